"""The second half of phase 2: the first outlines, and a chapter whose voice the author approves."""

from dataclasses import replace

from inkledger.autopilot import chapter
from inkledger.autopilot.direction import direct
from inkledger.autopilot.foundation import lay_foundation
from inkledger.autopilot.gates import approval
from inkledger.autopilot.pilot import Pilot
from inkledger.autopilot.run import OpenRun, Run
from inkledger.autopilot.story import passage_of
from inkledger.changes.books import update_book

_READ_FIRST = 3
_SAMPLE = 350


async def plan(pilot: Pilot) -> None:
    for chapter_id in await pilot.read(_leading_up):
        await chapter.read_facts(pilot, chapter_id)
    await lay_foundation(pilot)
    if not await pilot.read(lambda run: run.state.chapters):
        await direct(pilot)
    if anchor_id := await pilot.write(_choose_anchor):
        await chapter.bring_up(pilot, anchor_id)
        await approval(pilot, "anchor", anchor_id)
        await pilot.write(_accept, anchor_id)
        await chapter.finish(pilot, anchor_id)
        await pilot.write(_take_voice, anchor_id)


def _leading_up(run: Run) -> list[str]:
    """The last chapters of a book that is under way, so that the plan knows how its people stand."""
    return [one.id for one in run.contents.written if one.id not in run.state.chapters][-_READ_FIRST:]


def _choose_anchor(run: OpenRun) -> str | None:
    """None where the book has text already: the author's chosen or latest chapter is then the standard."""
    state, known = run.state, run.contents.by_id
    own = [one for one in (*_leading_up(run), *run.book.settings.prose.anchors) if one in known]
    written = [one.id for one in run.headings(state.chapters)]
    state.anchor_id = own[-1] if own else next(iter(written), None)
    if own:
        state.approved = list(dict.fromkeys([*state.approved, "anchor"]))
    return None if own else state.anchor_id


def _accept(run: OpenRun, anchor_id: str) -> None:
    """What the author has read and approved is never drafted again."""
    run.record(anchor_id).accepted |= not run.state.order.unattended


def _take_voice(run: OpenRun, anchor_id: str) -> None:
    settings, record = run.book.settings, run.record(anchor_id)
    sample = passage_of(run, run.chapter(anchor_id), record.grade.best if record.grade else "", _SAMPLE)
    notes = "\n".join(dict.fromkeys(filter(None, [*settings.style.notes.splitlines(), *record.guidance])))
    style = settings.style.model_copy(update={"samples": settings.style.samples or [sample], "notes": notes})
    prose = replace(settings.prose, anchors=settings.prose.anchors or (anchor_id,))
    update_book(run.change, settings=settings.model_copy(update={"style": style, "prose": prose}))
