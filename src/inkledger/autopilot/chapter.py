"""One chapter's way from its outline to its lock: draft, audit, fix, grade."""

import asyncio
from collections.abc import Sequence

from inkledger.audit.offline import check_book
from inkledger.audit.run import audit_chapter
from inkledger.autopilot import ways_out
from inkledger.autopilot.drafting import draft, place
from inkledger.autopilot.faults import Fault, all_faults, is_audited, obstacles, to_fix
from inkledger.autopilot.fixing import fix
from inkledger.autopilot.gates import ask_for_help
from inkledger.autopilot.grading import grade
from inkledger.autopilot.model import Stage
from inkledger.autopilot.pilot import Pilot
from inkledger.autopilot.replies import GradeReply
from inkledger.autopilot.run import OpenRun, Run
from inkledger.autopilot.working import write_back
from inkledger.changes.bible import update_entry
from inkledger.changes.chapters import update_chapter
from inkledger.ledger.foreshadows import GRACE, foreshadow_states
from inkledger.ledger.queries import unread

MOST_FIXES = 2
"""Rounds after the audit, for each attempt."""
SETTLED: tuple[Stage, ...] = ("ready", "locked", "yours")


async def bring_up(pilot: Pilot, chapter_id: str) -> None:
    """Until it is ready to be locked, or the author must be asked."""
    while (stage := await stage_of(pilot, chapter_id)) not in SETTLED:
        if stage == "planned":
            await attempt(pilot, chapter_id)
            await pilot.write(put_in, chapter_id)
        elif stage == "drafted":
            await tidy(pilot, chapter_id)
        elif stage == "checking":
            await _check(pilot, chapter_id)
        else:
            raise await ask_for_help(pilot, chapter_id, await pilot.read(ways_out.reasons, chapter_id))
    if stage == "yours":
        await read_facts(pilot, chapter_id)


async def stage_of(pilot: Pilot, chapter_id: str) -> Stage:
    return await pilot.read(lambda run: run.record(chapter_id).stage)


async def attempt(pilot: Pilot, chapter_id: str) -> None:
    await ways_out.find_route(pilot, chapter_id)
    await draft(pilot, chapter_id)


def put_in(run: OpenRun, chapter_id: str) -> None:
    if place(run, chapter_id):
        _postpone_foreshadows(run, run.heading(chapter_id).number or 0)
    else:
        ways_out.set_aside(run, chapter_id, [Fault("repetition", run.prompts.render("fault.same"))], repeated=True)


async def tidy(pilot: Pilot, chapter_id: str) -> None:
    """What the free checks find is mended before the audit is paid for."""
    await run_rules(pilot, chapter_id)
    faults = await pilot.read(all_faults, chapter_id)
    await fix(pilot, chapter_id, [fault for fault in faults if fault.check != "reminder"])


async def read_facts(pilot: Pilot, chapter_id: str) -> None:
    if await pilot.read(lambda run: unread(run.session, run.book, [run.heading(chapter_id)])):
        await _audit(pilot, chapter_id, facts_only=True)


async def _check(pilot: Pilot, chapter_id: str) -> None:
    if not await pilot.read(lambda run: is_audited(run, run.heading(chapter_id))):
        await _audit(pilot, chapter_id)
    await run_rules(pilot, chapter_id)
    faults, record = await pilot.read(lambda run: (to_fix(run, chapter_id), run.record(chapter_id)))
    if faults and record.fixes < MOST_FIXES:
        await fix(pilot, chapter_id, faults)
    elif faults:
        await pilot.write(ways_out.set_aside, chapter_id, faults)
    elif failed := await grade(pilot, chapter_id):
        await (
            fix(pilot, chapter_id, failed) if await pilot.read(_may_polish, chapter_id) else _judge(pilot, chapter_id)
        )
    else:
        await _judge(pilot, chapter_id)


def _may_polish(run: Run, chapter_id: str) -> bool:
    """A passage that failed a special check gets one fix, unless the whole attempt is to go."""
    record = run.record(chapter_id)
    return not (record.fixes or record.accepted or (record.grade and record.grade.confidence == "shaky"))


async def _judge(pilot: Pilot, chapter_id: str) -> None:
    def judge(run: OpenRun) -> None:
        record = run.record(chapter_id)
        if not record.grade or record.grade.story_hash != run.heading(chapter_id).story_hash:
            return  # the author has typed meanwhile, and the text is checked again
        if record.grade.confidence == "shaky" and not record.accepted:
            ways_out.set_aside(run, chapter_id, [])
        else:
            record.stage = "ready"

    await pilot.write(judge)


async def _audit(pilot: Pilot, chapter_id: str, *, facts_only: bool = False) -> None:
    length = await pilot.read(lambda run: run.heading(chapter_id).length)
    await pilot.may_spend("auditor", 10_000 + 3 * length, 2 * length)
    await audit_chapter(pilot.database, pilot.gateway, pilot.book_id, chapter_id, pilot.run_id, facts_only)


async def run_rules(pilot: Pilot, *chapter_ids: str) -> None:
    await asyncio.to_thread(check_book, pilot.database, await pilot.read(lambda run: run.book), chapter_ids)


def reopen(run: OpenRun, chapter_id: str, faults: Sequence[Fault] = ()) -> bool:
    """Send a chapter back to its checks if anything would keep it from being locked now. A published one stays."""
    record, heading = run.record(chapter_id), run.heading(chapter_id)
    if record.stage not in ("ready", "locked") or heading.status == "published":
        return False
    if not (faults or obstacles(run, chapter_id)):
        return False
    if heading.status == "final":
        update_chapter(run.change, chapter_id, status="revising")
    record.stage = "checking"
    return True


def lock(run: OpenRun, chapter_id: str) -> bool:
    """False if the chapter has gone back to its checks instead."""
    record = run.record(chapter_id)
    if record.stage != "ready":
        return record.stage in SETTLED
    if reopen(run, chapter_id):
        return False
    if run.heading(chapter_id).status != "published":
        update_chapter(run.change, chapter_id, status="final")
    if not record.booked and record.grade and record.seen and (reply := run.reply(record.grade.step)):
        write_back(run, run.chapter(chapter_id), GradeReply.model_validate_json(reply).ledger, record.seen)
        record.booked = True
    record.stage, record.seen, record.fixes = "locked", None, 0
    for earlier in record.attempts:
        earlier.paragraphs = []  # the chapter's history has them
    return True


async def finish(pilot: Pilot, chapter_id: str) -> None:
    await bring_up(pilot, chapter_id)
    while not await pilot.write(lock, chapter_id):
        await bring_up(pilot, chapter_id)


def _postpone_foreshadows(run: OpenRun, rank: int) -> None:
    """Only those that the run planned itself, and only once the outline has let their deadline pass."""
    for one in foreshadow_states(run.session, run.book, run.contents, run.bible):
        if one.entry and one.entry.id in run.state.foreshadows and one.status != "paid" and (one.due or rank) < rank:
            update_entry(
                run.change, one.entry.model_copy(update={"due": min(rank + GRACE, run.state.order.ending or 10**6)})
            )
