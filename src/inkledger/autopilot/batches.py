"""Phase 3: batches of five, one after another, their chapters written in turn or side by side."""

from inkledger.autopilot import chapter
from inkledger.autopilot.chapter import SETTLED
from inkledger.autopilot.cross_check import cross_check
from inkledger.autopilot.direction import direct
from inkledger.autopilot.faults import to_fix
from inkledger.autopilot.pilot import Pilot
from inkledger.autopilot.run import OpenRun, Run
from inkledger.autopilot.story import passage_of
from inkledger.ledger.working import withdraw_lost

_SAMPLE = 350


async def write_batches(pilot: Pilot) -> None:
    while True:
        state = await pilot.read(lambda run: run.state)
        if not state.batch and len(state.chapters) >= state.granted:
            return
        if not state.batch or state.steered < len(state.steering):
            await direct(pilot)
        elif state.order.parallel and (wave := await pilot.read(_next_wave)):
            await _write_together(pilot, wave)
        elif state.order.parallel and len(await pilot.read(_with_stage, "ready")) > 0:
            await _accept(pilot)
        elif waiting := await pilot.read(_unlocked):
            await chapter.finish(pilot, waiting[0])
        else:
            for chapter_id in await pilot.read(_with_stage, "yours"):
                await chapter.read_facts(pilot, chapter_id)
            await pilot.write(_close_batch)


def _with_stage(run: Run, *stages: str) -> list[str]:
    return [one.id for one in run.headings(run.state.batch) if run.record(one.id).stage in stages]


def _unlocked(run: Run) -> list[str]:
    return _with_stage(run, "planned", "drafted", "checking", "ready", "stuck")


def _next_wave(run: Run) -> list[str]:
    """Those that wait for no real ending upstream."""
    unsettled = [one.id for one in run.headings(run.state.batch) if run.record(one.id).stage not in SETTLED]
    return [one for one in unsettled if not set(run.record(one).depends_on) & set(unsettled)]


async def _write_together(pilot: Pilot, wave: list[str]) -> None:
    """Round one, the chapters' own checks. All facts are read before any is inspected, so each sees those before it."""

    def among(run: Run, stage: str) -> list[str]:
        return [one for one in _with_stage(run, stage) if one in wave]

    def put_all_in(run: OpenRun, chapter_ids: list[str]) -> None:
        for chapter_id in chapter_ids:
            chapter.put_in(run, chapter_id)

    planned = await pilot.read(among, "planned")
    await pilot.together(chapter.attempt(pilot, one) for one in planned)
    await pilot.write(put_all_in, planned)
    await pilot.together(chapter.tidy(pilot, one) for one in await pilot.read(among, "drafted"))
    await pilot.together(chapter.read_facts(pilot, one) for one in await pilot.read(among, "checking"))
    await pilot.together(chapter.bring_up(pilot, one) for one in wave)


async def _accept(pilot: Pilot) -> None:
    """Round two: the editor takes each chapter again, now that those before it stand. Round three reads them together.

    A chapter that either round finds fault with goes back to its own checks. Only then are they locked, in order.
    """
    batch = await pilot.read(lambda run: run.state.batch)
    await chapter.run_rules(pilot, *batch)
    if await pilot.write(_send_back):
        return
    await cross_check(pilot, batch)
    await pilot.write(lambda run: _send_back(run) or all(chapter.lock(run, one) for one in _with_stage(run, "ready")))


def _send_back(run: OpenRun) -> bool:
    ready = _with_stage(run, "ready")
    sent = [chapter.reopen(run, one, to_fix(run, one) if one in ready else ()) for one in _with_stage(run, *SETTLED)]
    return any(sent)


def _close_batch(run: OpenRun) -> None:
    """The next one starts only when every chapter here is locked, audited, free of blocking notes and booked."""
    records = {one.id: run.record(one.id) for one in run.headings(run.state.batch)}
    unbooked = [record for record in records.values() if record.stage == "locked" and not record.booked]
    for record in unbooked:
        record.stage = "checking"
    if _send_back(run) or unbooked:
        return
    if graded := {one: record.grade for one, record in records.items() if record.grade}:
        best = max(graded, key=lambda one: graded[one].total + graded[one].human)
        run.state.sample = passage_of(run, run.chapter(best), graded[best].best, _SAMPLE)
    withdraw_lost(run.session, run.book, run.contents)
    run.state.batch = []
