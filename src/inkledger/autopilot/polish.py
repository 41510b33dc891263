"""Phase 5: a read-through, the ledgers against the text, a last look, and the author's sign-off."""

import asyncio
from collections.abc import Iterator
from dataclasses import replace

from inkledger.autopilot.cross_check import cross_check
from inkledger.autopilot.drafting import is_own
from inkledger.autopilot.faults import noted, to_fix
from inkledger.autopilot.gates import approval
from inkledger.autopilot.model import BATCH, ReportLine
from inkledger.autopilot.pilot import Pilot, Question
from inkledger.autopilot.preferences import Learned, remember
from inkledger.autopilot.replies import LastLookReply
from inkledger.autopilot.run import OpenRun, Run
from inkledger.autopilot.story import wishes
from inkledger.autopilot.validation import repair, report_line, take_up, written
from inkledger.autopilot.working import shown_beliefs
from inkledger.changes.text import set_paragraphs
from inkledger.context.brief import size_in, story_text
from inkledger.context.extracts import gists, spread
from inkledger.ledger.derive import story_finder
from inkledger.ledger.foreshadows import foreshadow_states
from inkledger.ledger.working import withdraw_lost
from inkledger.manuscript.model import Style
from inkledger.messages import Message
from inkledger.text.sentences import head

_MOST_SHOWN, _GIST = 40, 120
_MOST_LESSONS = 5


async def polish(pilot: Pilot) -> None:
    state = await pilot.read(lambda run: run.state)
    if not state.read_through:
        for start in range(0, len(state.chapters), BATCH):
            await cross_check(pilot, state.chapters[start : start + BATCH])
        await pilot.write(_take_up_clashes)
    if state.style is None:
        await repair(pilot)
        question = await pilot.read(_last_look)
        await pilot.write(_close, await pilot.ask("auditor", question, LastLookReply) if question else None)
    await approval(pilot, "sign_off")
    await repair(pilot)
    if learned := await pilot.write(_hand_over):
        await asyncio.to_thread(remember, pilot.home, learned)


def _take_up_clashes(run: OpenRun) -> None:
    run.state.read_through = True
    for heading in written(run):
        if faults := to_fix(run, heading.id):
            take_up(run, heading.id, faults)


def _last_look(run: Run) -> Question | None:
    headings = [one for one in written(run) if one.story_hash]
    if not headings:
        return None
    shown, size = spread(headings, _MOST_SHOWN), size_in(run.book.language, _GIST)
    course = []
    for heading, (gist, _) in zip(shown, gists(run.session, run.bible, shown, size), strict=True):
        record = run.record(heading.id)
        marks = f"{record.grade.tension}/5; {record.grade.weakest}" if record.grade else ""
        course.append(f"- {heading.caption} ({heading.length}; {marks}): {head(gist, 2 * size)}")
    sections = [
        *wishes(run),
        shown_beliefs(run, run.state.sketch),
        run.section("written", *course),
        run.section("opening", story_text(run.chapter(headings[0].id))),
    ]
    return Question("close", "close", sections)


def _close(run: OpenRun, reply: LastLookReply | None) -> None:
    state = run.state
    notes = [report_line(one.id, fault) for one in written(run) for fault in noted(run, one.id, least=2)]
    still_open = {(line.chapter_id, line.quote) for line in notes}
    mended = (line for line in state.report if not (line.repaired and (line.chapter_id, line.quote) in still_open))
    state.report = [*notes, *mended, *_unreconciled(run)]
    state.style = Style(**dict(reply.style)) if reply else Style()
    if reply is None:
        return
    state.lessons = [lesson[:300] for lesson in reply.lessons if lesson][:_MOST_LESSONS]
    for check, text in (("goal", reply.goal), ("rhythm", reply.pacing)):
        state.report += [ReportLine(check=check, message=Message(text, text))] * bool(text)
    opening = run.chapter(written(run)[0].id)
    for one in reply.opening:
        if one.message and (found := story_finder(opening).find_nearest(one.quote)):
            message = Message(one.message, one.message)
            state.report.append(ReportLine(check="opening", chapter_id=opening.id, quote=found.quote, message=message))


def _unreconciled(run: OpenRun) -> Iterator[ReportLine]:
    for entry in withdraw_lost(run.session, run.book, run.contents):
        message = Message(f"No longer borne out by the text: {entry.text}", f"正文已不再支持这一条：{entry.text}")
        yield ReportLine(check="ledger", chapter_id=entry.chapter_id, message=message)
    state = run.state
    finished = bool(state.order.ending and state.last >= state.order.ending)
    for one in foreshadow_states(run.session, run.book, run.contents, run.bible):
        if one.entry and one.status != "paid" and (finished or (one.due or state.last + 1) <= state.last):
            planted = Message("planted but not paid off", "已埋下，但没有回收")
            how = (
                planted
                if one.status == "open"
                else Message("planned but not found in the text", "只在计划里，正文中没有找到")
            )
            message = Message(f"The foreshadow “{one.name}” is {how.en}.", f"伏笔“{one.name}”{how.zh}。")
            at = (one.plant.chapter_id, one.plant.quote) if one.plant else (None, "")
            yield ReportLine(check="ledger", chapter_id=at[0], quote=at[1], message=message)


def _hand_over(run: OpenRun) -> Learned | None:
    """Signing off accepts the text, so it is no longer dimmed."""
    for heading in written(run):
        record, paragraphs = run.record(heading.id), run.chapter(heading.id).paragraphs
        accepted = [replace(one, origin="author") if is_own(record, one) else one for one in paragraphs]
        set_paragraphs(run.change, heading.id, accepted)
    state, book = run.state, run.book
    style = (state.style or Style()).model_copy(update={"samples": list(filter(None, [state.sample]))})
    return (
        Learned(title=book.title, language=book.language, style=style, lessons=state.lessons) if state.lessons else None
    )
