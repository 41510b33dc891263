"""One attempt at a chapter: its prompt, its text, and its place in the book."""

import asyncio
from dataclasses import replace

from rapidfuzz import fuzz

from inkledger.autopilot.model import Attempt, Record
from inkledger.autopilot.pilot import Pilot
from inkledger.autopilot.run import OpenRun, Run
from inkledger.autopilot.story import outline_of, passage_of
from inkledger.autopilot.working import shown_beliefs
from inkledger.changes.text import set_paragraphs
from inkledger.context.assemble import Context, Request, assemble
from inkledger.errors import BadInput
from inkledger.llm.calls import Call, Limits, ProseGoal
from inkledger.llm.failures import ContextTooLong
from inkledger.manuscript.chapters import read_plans
from inkledger.manuscript.model import Chapter, Paragraph
from inkledger.manuscript.modes import refuse_coach
from inkledger.store.tables.base import new_id
from inkledger.store.tables.work import DraftRow
from inkledger.text.paragraphs import fingerprint, split_paragraphs

_THE_SAME = 90
"""How alike (of 100) two drafts must be to count as one attempt."""
_STEERING_SHOWN = 6


def is_own(record: Record, paragraph: Paragraph) -> bool:
    """Once the author has touched or accepted a paragraph, it is theirs."""
    return paragraph.origin == "model" and fingerprint(paragraph.text) in record.own


def all_own(record: Record, chapter: Chapter) -> bool:
    return all(is_own(record, paragraph) for paragraph in chapter.paragraphs)


def put_text(run: OpenRun, chapter_id: str, paragraphs: list[Paragraph]) -> None:
    """Those that the chapter does not have yet are the run's own."""
    record, known = run.record(chapter_id), set(run.chapter(chapter_id).paragraphs)
    record.own = [fingerprint(one.text) for one in paragraphs if one not in known or is_own(record, one)]
    set_paragraphs(run.change, chapter_id, paragraphs)


async def draft(pilot: Pilot, chapter_id: str) -> None:
    """The text is kept as a reply, and `place` puts it in: chapters drafted together do not see each other."""
    step, kept, free = await pilot.read(_standing, chapter_id)
    if kept is not None or not free:
        return
    for last_try in (False, True):
        limits = await asyncio.to_thread(pilot.gateway.limits, "writer")
        context, call, goal = await pilot.read(_prepare, chapter_id, limits)
        try:
            text = await pilot.prose(call, goal)
            break
        except ContextTooLong:
            if last_try:
                raise

    def keep(run: OpenRun) -> None:
        run.keep_reply(step, text)
        manifest = context.manifest.model_dump(mode="json")
        row = DraftRow(id=new_id("d"), chapter_id=chapter_id, mode="autopilot", manifest=manifest, trace_id=run.id)
        run.session.add(row)

    await pilot.write(keep)


def place(run: OpenRun, chapter_id: str) -> bool:
    """False if the draft is one that was set aside before, which is not paid for again."""
    record, (step, text, free) = run.record(chapter_id), _standing(run, chapter_id)
    if not free or text is None:
        record.stage, record.accepted = "checking" if record.drafts else "yours", True
        return True
    record.drafts, record.fixes, record.grade = record.drafts + 1, 0, None
    lines = split_paragraphs(text)
    earlier = [run.reply(f"{step.rpartition('/')[0]}/{turn}") or "" for turn in range(record.drafts - 1)]
    if any(fuzz.ratio(text, one, score_cutoff=_THE_SAME) for one in earlier):
        return False
    put_text(run, chapter_id, [Paragraph("", line, "model") for line in lines])
    record.stage, record.booked = "drafted", False
    return True


def _standing(run: Run, chapter_id: str) -> tuple[str, str | None, bool]:
    """The step, its reply if that has come, and whether the chapter may be written over."""
    record = run.record(chapter_id)
    step = f"draft/{chapter_id}/{record.drafts}"
    return step, run.reply(step), all_own(record, run.chapter(chapter_id))


def _prepare(run: Run, chapter_id: str, limits: Limits) -> tuple[Context, Call, ProseGoal]:
    """The full context, or the lean one where the model's window has no room for that."""
    refuse_coach(run.book)
    book, record, chapter = run.book, run.record(chapter_id), run.chapter(chapter_id)
    blank = replace(chapter, heading=replace(chapter.heading, length=0, story_hash=""), paragraphs=())
    about = outline_of(chapter.heading, chapter.plan)
    request = Request(
        profile="full",
        guidance="\n".join([*run.state.steering[-_STEERING_SHOWN:], *record.guidance]),
        length=run.length,
        working=shown_beliefs(run, about, chapter.heading.position),
        direction="\n\n".join(filter(None, _direction(run, chapter, record))),
    )
    try:
        context = assemble(run.session, book, blank, request, limits)
    except BadInput:
        context = assemble(run.session, book, blank, replace(request, profile="lean"), limits)
    key = f"{run.id}/{chapter_id}/{record.drafts}"
    call = Call("writer", "draft", context.system, context.user, run.id, book.id, chapter_id, key)
    return context, call, ProseGoal(run.length, book.language, chapter.heading.caption, context.preceding)


def _direction(run: Run, chapter: Chapter, record: Record) -> list[str]:
    state, render = run.state, run.prompts.render
    others = [one for one in run.headings(state.batch) if one.id != chapter.id and chapter.id in state.batch]
    plans = read_plans(run.session, others)
    skipped = [one for one in others if one.position < chapter.heading.position and not one.story_hash]
    craft = [
        render(f"craft.{record.kind}"),
        *(render(f"milestone.{name}") for name in record.milestones),
        render("craft.always"),
    ]
    return [
        run.section("likes", state.likes),
        run.section("batch", *(outline_of(one, plans[one.id], whole=one in skipped) for one in others)),
        render("skipped", chapters=", ".join(str(one.number) for one in skipped)) if skipped else "",
        run.section("sample", state.sample),
        run.section("craft", *craft),
        *_way_out(run, record),
    ]


def _way_out(run: Run, record: Record) -> list[str]:
    render = run.prompts.render
    sections = [run.section("failed", *(f"- {line}" for line in _complaints(record.attempts[-2:])))]
    if record.way != "first":
        sections.append(run.section("standard", render("way.anchor"), _anchor_text(run)))
    if record.way == "route" and (route := record.route):
        scenes = "\n".join(f"{turn}. {scene}" for turn, scene in enumerate(route.scenes, 1))
        sections.append(render("way.route", jobs=" / ".join(route.jobs), opening=route.opening, scenes=scenes))
    return sections


def _complaints(attempts: list[Attempt]) -> list[str]:
    return list(dict.fromkeys(fault for attempt in attempts for fault in attempt.faults))[-10:]


def _anchor_text(run: Run) -> str:
    anchor = run.state.anchor_id
    return passage_of(run, run.chapter(anchor), "", 900) if anchor in run.contents.by_id and anchor else ""
