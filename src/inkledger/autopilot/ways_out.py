"""When an attempt will not do: the anchor chapter's standard, then another route, then asking the author."""

from collections.abc import Sequence
from typing import get_args

from rapidfuzz import fuzz

from inkledger.autopilot.drafting import all_own, put_text
from inkledger.autopilot.faults import Fault
from inkledger.autopilot.model import Attempt, Confidence, Record, Route
from inkledger.autopilot.pilot import Pilot, Question
from inkledger.autopilot.replies import RouteReply
from inkledger.autopilot.run import OpenRun, Run
from inkledger.autopilot.story import outline_of, passage_of, seam_before
from inkledger.manuscript.model import Paragraph
from inkledger.messages import Message

RETRIES = 3
"""This retry is not made: the author is asked instead."""
_JOBS = 3
_THE_SAME = 80


def set_aside(run: OpenRun, chapter_id: str, faults: Sequence[Fault], *, repeated: bool = False) -> None:
    """With `repeated`, the attempt was a copy of an earlier one and never reached the chapter."""
    record, chapter = run.record(chapter_id), run.chapter(chapter_id)
    grade = record.grade if record.grade and record.grade.story_hash == chapter.heading.story_hash else None
    lines = [fault.line for fault in faults]
    if grade and not repeated:
        lines += [grade.weakest, *(Fault("", one.message, quote=one.quote).line for one in grade.objections)]
    attempt = Attempt(way=record.way, grade=grade, faults=list(dict.fromkeys(lines)), hard=len(faults))
    attempt.paragraphs = [] if repeated else [(one.id, one.text) for one in chapter.paragraphs]
    record.attempts.append(attempt)
    record.retries, record.route = record.retries + 1, None
    free = all_own(record, chapter)
    # A deadline in the bible is the author's to move, and no other draft would be any better.
    hopeless = record.accepted or (bool(faults) and all(fault.check == "reminder" for fault in faults))
    record.stage = "planned" if record.retries < RETRIES and free and not hopeless else "stuck"
    best = max((one for one in record.attempts if one.paragraphs), key=_merit, default=None)
    if record.stage == "stuck" and best and free and not hopeless:
        put_text(run, chapter_id, [Paragraph(one, text, "model") for one, text in best.paragraphs])
        record.grade = best.grade


def _merit(attempt: Attempt) -> tuple[int, int, int]:
    grade = attempt.grade
    if grade is None:
        return -attempt.hard, -1, 0
    return -attempt.hard, get_args(Confidence).index(grade.confidence), grade.total + grade.human


def reasons(run: Run, chapter_id: str) -> list[Message]:
    """What to tell the author of a chapter that is stuck."""
    record, caption = run.record(chapter_id), run.heading(chapter_id).caption
    told = [
        Message(
            f"“{caption}” did not pass, and the best draft is in the chapter. Accept it, edit it yourself, or say "
            "what to do differently.",
            f"“{caption}”没能通过，最好的一稿已留在章节里。可以接受它、亲手修改，或告诉我该怎么改。",
        )
    ]
    for turn, attempt in enumerate(record.attempts[-record.retries :], 1):
        grade, faults = attempt.grade, " ".join(attempt.faults[:3])
        marks = Message("", "")
        if grade:
            marks = Message(
                f"rubric {grade.total}/80, {grade.human}/11 answers human. ",
                f"评分 {grade.total}/80，十一问中 {grade.human} 问像人写的。",
            )
        told.append(Message(f"Attempt {turn}: {marks.en}{faults}", f"第 {turn} 稿：{marks.zh}{faults}"))
    return told


async def find_route(pilot: Pilot, chapter_id: str) -> None:
    if request := await pilot.read(_request, chapter_id):
        question, beats = request
        reply = await pilot.ask("writer", question, RouteReply, lambda reply: _lack(reply, beats))
        await pilot.write(_keep, chapter_id, Route(jobs=reply.jobs[:_JOBS], opening=reply.opening, scenes=reply.scenes))


def _request(run: Run, chapter_id: str) -> tuple[Question, list[str]] | None:
    record, chapter = run.record(chapter_id), run.chapter(chapter_id)
    if record.way != "route" or record.route:
        return None
    sections = [
        run.section("outline", outline_of(chapter.heading, chapter.plan)),
        run.section("seam", seam_before(run, chapter.heading)),
        run.section("steering", *run.state.steering[-3:], *record.guidance),
        run.section("failed", *(f"- {fault}" for attempt in record.attempts[-2:] for fault in attempt.faults[:6])),
        run.section("old_opening", passage_of(run, chapter, "", 300)),
    ]
    return Question("route", f"route/{chapter_id}/{record.drafts}", sections, chapter_id), chapter.plan.beats


def _lack(reply: RouteReply, beats: list[str]) -> str:
    if len(list(filter(None, reply.jobs))) < _JOBS or not reply.opening or not any(reply.scenes):
        return f"It needs {_JOBS} `jobs`, an `opening` and `scenes`."
    if fuzz.ratio(" ".join(reply.scenes), " ".join(beats)) >= _THE_SAME:
        return "`scenes` repeats the outline. Take another order."
    return ""


def _keep(run: OpenRun, chapter_id: str, route: Route) -> None:
    run.record(chapter_id).route = route


def start_afresh(record: Record, guidance: str) -> None:
    """The author has been asked, so all three ways are open again."""
    record.stage, record.retries, record.route, record.accepted = "planned", 0, None, False
    record.guidance += filter(None, [guidance])
