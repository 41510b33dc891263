"""Outlining the next batch in detail. Direction is always serial, whether or not the prose is."""

from typing import Any, cast, get_args

from inkledger.autopilot.foundation import add_foreshadows, add_people
from inkledger.autopilot.model import BATCH, Milestone, Record, SceneKind, Stretch
from inkledger.autopilot.pilot import Pilot, Question
from inkledger.autopilot.replies import Directed, DirectionReply
from inkledger.autopilot.run import OpenRun, Run
from inkledger.autopilot.story import outline_of, story_before, wishes
from inkledger.autopilot.working import shown_beliefs
from inkledger.changes.chapters import NewChapter, add_chapters, add_volume, update_chapter
from inkledger.changes.plans import set_volume_plan
from inkledger.changes.positions import follower
from inkledger.context.brief import size_in
from inkledger.manuscript.chapters import chapter_to_write, read_plans
from inkledger.manuscript.labels import following_label
from inkledger.manuscript.model import Heading, Plan
from inkledger.messages import Message
from inkledger.text.sentences import head

_SO_FAR = 700
_STRETCHES_SHOWN = 3


async def direct(pilot: Pilot) -> None:
    """The next batch; or, once the author has steered, what has not been begun of this one."""
    wanted, steered = await pilot.read(lambda run: (_wanted(run), len(run.state.steering)))
    replies: list[DirectionReply] = []
    missing = wanted
    while missing:
        question = await pilot.read(_question, missing, replies, steered)
        replies.append(await pilot.ask("writer", question, DirectionReply, lambda reply: _lack(reply, missing)))  # noqa: B023
        missing = [rank for rank in missing if rank not in _outlined(replies)]
    await pilot.write(_keep, wanted, replies, steered)


def _wanted(run: Run) -> list[int]:
    state = run.state
    if state.batch:
        records = run.records(state.batch)
        untouched = (one for one in run.headings(state.batch) if records[one.id].stage == "planned")
        return [one.number for one in untouched if one.number and not records[one.id].drafts]
    done = run.headings(state.chapters)
    first = (done[-1].number or 0) + 1 if done else min(state.first, run.contents.count + 1)
    return list(range(first, first + min(BATCH, state.granted - len(state.chapters))))


def _outlined(replies: list[DirectionReply]) -> dict[int, Directed]:
    """A chapter that is only a number and a row of dots does not count."""
    chapters = (one for reply in reversed(replies) for one in reply.chapters)
    return {one.number: one for one in chapters if any(map(str.isalnum, one.goal)) and any(one.beats)}


def _lack(reply: DirectionReply, wanted: list[int]) -> str:
    if _outlined([reply]).keys() & wanted:
        return ""
    return f"`chapters` must have chapters {', '.join(map(str, wanted))}, each with a goal and beats."


def _question(run: Run, wanted: list[int], earlier: list[DirectionReply], steered: int) -> Question:
    state, render = run.state, run.prompts.render
    ahead = [one for one in state.stretches if one.last >= wanted[0]][:_STRETCHES_SHOWN]
    course = [f"- {one.first}–{one.last} {one.title}: {one.course}" for one in ahead]
    near = [heading for rank in range(wanted[0], wanted[-1] + 3) if (heading := run.contents.numbered(rank))]
    plans = read_plans(run.session, near)
    fixed = [outline_of(one, plans[one.id]) for one in near if _is_the_authors(run, one, plans[one.id])]
    fixed += [f"- {one.number} {one.title}: {one.goal} / {one.hook}" for one in _outlined(earlier).values()]
    volume = run.contents.volume_plans.get(near[0].volume_id or "") if near else None
    about = "\n".join([*course[:1], *fixed, *state.steering[-2:]])
    marks = [f"- {rank}: {render(f'milestone.{name}')}" for rank in wanted for name in _milestones(run, rank)]
    sections = [
        *wishes(run),
        run.section("course", *course),
        run.section("volume", *((volume.goal, volume.promise, volume.payoff) if volume else ())),
        *story_before(run, wanted[0], about),
        shown_beliefs(run, about),
        run.section("rhythm", _rhythm(run)),
        run.section("fixed", *fixed),
        run.section("milestones", *marks),
        render("direct.parallel") if state.order.parallel else "",
        render("direct.task", chapters=", ".join(map(str, wanted)), length=run.length, hook=run.craft.closing_hook),
    ]
    return Question("direct", f"direct/{len(state.chapters)}/{steered}/{wanted}", sections)


def _rhythm(run: Run) -> str:
    last = run.headings(run.state.chapters[-BATCH:])
    graded = ((one, record) for one in last if (record := run.record(one.id)).grade)
    return ", ".join(f"{one.number}: {record.kind} {record.grade and record.grade.tension}/5" for one, record in graded)


def _is_the_authors(run: Run, heading: Heading, plan: Plan) -> bool:
    return plan != Plan() and (heading.id not in run.state.batch or run.record(heading.id).plan != plan)


def _milestones(run: Run, rank: int) -> list[Milestone]:
    state, ending = run.state, run.state.order.ending
    here, following = run.contents.numbered(rank), run.contents.numbered(rank + 1)
    closes_volume = any(one.is_volume and one.last == rank for one in state.stretches)
    closes_volume |= bool(here and following and here.volume_id != following.volume_id)
    marks: dict[Milestone, bool] = {
        "opening": rank == 1,
        "midpoint": bool(ending and ending > 3 and rank == (ending + 1) // 2),
        "climax": bool(ending and rank == (ending - 1 if ending > 5 else ending)),
        "volume_end": (closes_volume or (state.order.volume and rank == state.last)) and rank != ending,
        "ending": rank == ending,
    }
    return [name for name, holds in marks.items() if holds]


def _keep(run: OpenRun, wanted: list[int], replies: list[DirectionReply], steered: int) -> None:
    state, outlined = run.state, _outlined(replies)
    ids = {rank: _chapter_at(run, rank) for rank in wanted}
    for rank, chapter_id in ids.items():
        _take(run, chapter_id, rank, outlined[rank])
    if not state.batch:
        state.batch = list(ids.values())
        state.chapters += [one for one in state.batch if one not in state.chapters]
    by_rank = {one.number: one.id for one in run.headings(state.batch)}
    for rank, chapter_id in ids.items():
        upstream = (one for one in outlined[rank].depends_on if one < rank and one in by_rank)
        run.record(chapter_id).depends_on = [by_rank[one] for one in upstream]
    for reply in replies:
        add_people(run, reply.characters)
        add_foreshadows(run, reply.foreshadows, wanted[0])
        state.so_far = head(reply.so_far, size_in(run.book.language, _SO_FAR)) or state.so_far
    state.steered = steered


def _take(run: OpenRun, chapter_id: str, rank: int, directed: Directed) -> None:
    """The author's own title and outline stay as they are."""
    chapter, record = run.chapter(chapter_id), run.record(chapter_id)
    record.kind = cast(SceneKind, directed.kind) if directed.kind in get_args(SceneKind) else Record().kind
    record.milestones = _milestones(run, rank)
    if directed.climax and "climax" not in record.milestones:
        record.milestones.append("climax")
    if chapter.paragraphs:
        record.stage = "yours"
    elif not _is_the_authors(run, chapter.heading, chapter.plan):
        given: dict[str, Any] = {name: value for name, value in directed if name in Plan.model_fields}
        plan = Plan(**{name: list(filter(None, one)) if isinstance(one, list) else one for name, one in given.items()})
        title = chapter.heading.title if record.plan is None and chapter.heading.title else directed.title[:60]
        update_chapter(run.change, chapter_id, plan=plan, title=title)
        record.plan = plan


def _chapter_at(run: OpenRun, rank: int) -> str:
    contents = run.contents
    if heading := contents.numbered(rank):
        return heading.id
    heading = chapter_to_write(run.session, run.book, contents, rank).heading
    opened = next((one for one in run.state.stretches if one.is_volume and one.first == rank), None)
    if run.state.order.volume and rank == run.state.first:
        opened = opened or run.state.stretches[0]
    volume_id = _open_volume(run, opened) if opened else heading.volume_id
    last = contents.numbered(contents.count)
    before = follower(run.change, run.change.chapter_row(last.id)) if last else None
    return add_chapters(run.change, [NewChapter(label=heading.label, volume_id=volume_id)], before)[0]


def _open_volume(run: OpenRun, stretch: Stretch) -> str:
    volumes, language = run.contents.volumes, run.book.language
    label = following_label(volumes[-1].label, 2, language) if volumes else ""
    if label in ("", following_label("", 2, language)):
        label = Message(f"Volume {len(volumes) + 1}", f"第{len(volumes) + 1}卷").pick(language)
    volume_id = add_volume(run.change, label, stretch.title)
    set_volume_plan(run.change, volume_id, Plan(goal=stretch.course))
    return volume_id
