"""Phase 4: every chapter is checked again now that all of them stand, repaired where it can be, and reported on."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from inkledger.autopilot import chapter
from inkledger.autopilot.faults import Fault, length_faults, obstacles, prose_checks, repeats
from inkledger.autopilot.fixing import fix
from inkledger.autopilot.model import ReportLine
from inkledger.autopilot.pilot import Pilot
from inkledger.autopilot.run import OpenRun, Run
from inkledger.manuscript.model import Heading
from inkledger.messages import Message

_LEVEL_FOR = 4
"""So many chapters running at one tension are a flat stretch."""


async def validate(pilot: Pilot) -> None:
    await chapter.run_rules(pilot, *await pilot.read(lambda run: run.state.chapters))
    for chapter_id, faults in (await pilot.read(_repeated)).items():
        if await pilot.write(take_up, chapter_id, faults):
            await fix(pilot, chapter_id, faults)
            await chapter.finish(pilot, chapter_id)
    await repair(pilot)
    await pilot.write(_report)


async def repair(pilot: Pilot) -> None:
    """In reading order, since mending one chapter can raise notes on those after it."""
    for heading in await pilot.read(written):
        if faults := await pilot.read(obstacles, heading.id):
            await pilot.write(take_up, heading.id, faults)
        if await chapter.stage_of(pilot, heading.id) != "locked":
            await chapter.finish(pilot, heading.id)


def written(run: Run) -> list[Heading]:
    """The chapters that the run wrote."""
    records = run.records(run.state.chapters)
    return [one for one in run.headings(run.state.chapters) if records[one.id].stage != "yours"]


def _repeated(run: Run) -> dict[str, list[Fault]]:
    """What only shows across the whole run. A chapter gets one round of fixes for it."""
    headings = [one for one in written(run) if one.story_hash]
    tried = {line.chapter_id for line in run.state.report if line.check == "repetition"}
    checks = prose_checks(run, headings) if headings else []
    found = {heading.id: repeats(check) for heading, check in zip(headings, checks, strict=True)}
    return {one: faults for one, faults in found.items() if faults and (one not in tried or _is_open(run, one))}


def _is_open(run: Run, chapter_id: str) -> bool:
    record = run.record(chapter_id)
    return record.stage == "checking" and not record.fixes


def take_up(run: OpenRun, chapter_id: str, faults: Sequence[Fault]) -> bool:
    if chapter.reopen(run, chapter_id, faults):
        run.state.report += (report_line(chapter_id, fault, repaired=True) for fault in faults)
    return _is_open(run, chapter_id)


def report_line(chapter_id: str, fault: Fault, *, repaired: bool = False) -> ReportLine:
    message = Message(fault.message, fault.message)
    return ReportLine(check=fault.check, chapter_id=chapter_id, quote=fault.quote, message=message, repaired=repaired)


def _report(run: OpenRun) -> None:
    headings = [one for one in written(run) if one.story_hash]
    lines = list(_rhythm(run, headings))
    for heading, check in zip(headings, prose_checks(run, headings) if headings else [], strict=True):
        grade = run.record(heading.id).grade
        remarks = [one for one in (grade.objections if grade else ()) if one.check != "length"]
        faults = [
            *length_faults(run, heading),
            *repeats(check),
            *(Fault(one.check, one.message, quote=one.quote) for one in remarks),
        ]
        lines += (report_line(heading.id, fault) for fault in faults)
    left = {(line.check, line.chapter_id, line.quote) for line in lines}
    mended = (one for one in run.state.report if one.repaired and (one.check, one.chapter_id, one.quote) not in left)
    run.state.report = [*(one for one in run.state.report if one.check == "false_alarm"), *mended, *lines]


def _rhythm(run: Run, headings: list[Heading]) -> Iterator[ReportLine]:
    tensions = {one.id: grade.tension for one in headings if (grade := run.record(one.id).grade)}
    for tension, group in groupby((one for one in headings if one.id in tensions), key=lambda one: tensions[one.id]):
        first, *rest = group
        if len(rest) + 1 >= _LEVEL_FOR:
            message = Message(
                f"Tension stays at {tension} of 5 from “{first.caption}” to “{rest[-1].caption}”.",
                f"从“{first.caption}”到“{rest[-1].caption}”，张力一直停在 {tension}（满分 5）。",
            )
            yield ReportLine(check="rhythm", chapter_id=first.id, message=message)
