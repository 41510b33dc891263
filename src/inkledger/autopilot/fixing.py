"""Mending the faulty passages, and no others."""

from collections.abc import Sequence

from inkledger.autopilot.drafting import is_own, put_text
from inkledger.autopilot.faults import Fault
from inkledger.autopilot.model import ReportLine
from inkledger.autopilot.pilot import Pilot, Question
from inkledger.autopilot.replies import FixReply
from inkledger.autopilot.run import OpenRun, Run
from inkledger.autopilot.story import outline_of
from inkledger.manuscript.model import Paragraph
from inkledger.manuscript.modes import refuse_coach
from inkledger.messages import Message
from inkledger.notes.decisions import decide
from inkledger.store.tables.ledger import NoteRow
from inkledger.text.paragraphs import fingerprint, split_paragraphs

_MOST_FAULTS = 16
_LONGEST_SHARE = 0.4
"""Of a chapter's paragraphs, how many a change of length may touch."""


async def fix(pilot: Pilot, chapter_id: str, faults: Sequence[Fault]) -> None:
    """Counts as a round, and moves a fresh draft on to its checks, even if none of the faults could be touched."""
    rewrites: dict[Paragraph, str] = {}
    disputed: list[tuple[Fault, str]] = []
    if request := await pilot.read(_request, chapter_id, faults[:_MOST_FAULTS]):
        question, allowed, most = request
        reply = await pilot.ask("writer", question, FixReply)
        rewrites = dict([(allowed[one.number], one.text) for one in reply.paragraphs if one.number in allowed][:most])
        reasons = {allowed[one.number].id: one.text for one in reply.mistaken if one.number in allowed and one.text}
        disputed = [
            (one, reasons[one.paragraph_id or ""]) for one in faults if one.doubtful and one.paragraph_id in reasons
        ]
    await pilot.write(_apply, chapter_id, rewrites, disputed)


def _request(run: Run, chapter_id: str, faults: Sequence[Fault]) -> tuple[Question, dict[int, Paragraph], int] | None:
    """Also the paragraphs that may change, by number, and how many of them."""
    chapter, record = run.chapter(chapter_id), run.record(chapter_id)
    own = {number: one for number, one in enumerate(chapter.paragraphs, 1) if is_own(record, one)}
    numbers = {paragraph.id: number for number, paragraph in own.items()}
    local = [fault for fault in faults if fault.paragraph_id in numbers]
    whole = [fault for fault in faults if fault.paragraph_id is None and own]
    if not (local or whole):
        return None
    refuse_coach(run.book)
    faulty = {numbers[fault.paragraph_id or ""] for fault in local}
    allowed = own if whole else {number: own[number] for number in faulty}
    most = len(faulty) + (max(2, round(len(own) * _LONGEST_SHARE)) if whole else 0)
    listed = [f"- [{numbers[fault.paragraph_id or '']}] {fault.line}" for fault in local]
    listed += [f"- {fault.message} {run.prompts.render('fix.anywhere', most=most)}" for fault in whole]
    sections = [
        run.section("red_lines", *(f"- {entry.name}" for entry in run.bible.of_kind("redline"))),
        run.section("outline", outline_of(chapter.heading, chapter.plan)),
        run.section("text", *(f"[{number}] {text}" for number, text in enumerate(chapter.texts, 1))),
        run.section("faults", *listed),
    ]
    step = f"fix/{chapter_id}/{record.drafts}/{record.fixes}/{fingerprint(chapter.body, *listed)}"
    return Question("mend", step, sections, chapter_id), allowed, most


def _apply(run: OpenRun, chapter_id: str, rewrites: dict[Paragraph, str], disputed: list[tuple[Fault, str]]) -> None:
    """A paragraph that the author has changed meanwhile no longer matches, and stays."""
    for fault, reason in disputed:
        _dismiss(run, chapter_id, fault, reason)
    record, paragraphs = run.record(chapter_id), list[Paragraph]()
    for paragraph in run.chapter(chapter_id).paragraphs:
        lines = split_paragraphs(rewrites.get(paragraph, paragraph.text))
        paragraphs += (
            Paragraph("" if turn else paragraph.id, line, paragraph.origin) for turn, line in enumerate(lines)
        )
    if paragraphs and rewrites:
        put_text(run, chapter_id, paragraphs)
    record.fixes += record.stage != "drafted"
    record.stage = "checking"


def _dismiss(run: OpenRun, chapter_id: str, fault: Fault, reason: str) -> None:
    """A rule only guesses. When the inspector and the writer both see nothing wrong, the author is told instead."""
    if note := run.session.get(NoteRow, fault.doubtful):
        decide(run.session, run.book, note, "rejected")
        told = f"{fault.message} → {reason}"
        line = ReportLine(check="false_alarm", chapter_id=chapter_id, quote=fault.quote, message=Message(told, told))
        run.state.report.append(line)
