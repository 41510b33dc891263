"""Inspecting the paragraphs that have not been inspected."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy.orm import Session

from inkledger.audit.asking import Auditor
from inkledger.audit.briefing import Briefing, brief
from inkledger.audit.replies import InspectorReply
from inkledger.audit.target import Target
from inkledger.audit.verdicts import verified_findings
from inkledger.changes.change import open_change
from inkledger.finding import DIMENSIONS, Finding
from inkledger.ledger.readings import audit_row
from inkledger.llm.calls import Call
from inkledger.manuscript.chapters import read_chapter
from inkledger.notes.anchoring import follow_text
from inkledger.notes.recording import draft_note, record_inspection
from inkledger.store.tables.ledger import AuditRow
from inkledger.text.paragraphs import fingerprint

FULL_MARKS = 20
_WORDINGS_KEPT = 1500


@dataclass(frozen=True)
class Inspection:
    indexes: Sequence[int]
    findings: list[Finding]
    scores: dict[str, int]


def uninspected_paragraphs(session: Session, target: Target) -> list[int]:
    row = session.get(AuditRow, target.chapter.id)
    seen = set(row.inspected if row else ())
    return [index for index, text in target.story.items() if fingerprint(text) not in seen]


async def inspect(auditor: Auditor, target: Target, indexes: Sequence[int], *, keep: bool = True) -> list[Inspection]:
    """One for each part. With `keep`, each is stored as it arrives, so a later failure loses nothing paid for."""
    inspections = []

    async def ask(part: Sequence[int]) -> None:
        call, briefing = await asyncio.to_thread(inspection_call, auditor, target, part)
        reply = await auditor.gateway.ask(call, InspectorReply)
        findings = await asyncio.to_thread(verified_findings, target, part, briefing, reply.findings)
        scores = {name: min(FULL_MARKS, max(0, getattr(reply.scores, name))) for name in DIMENSIONS}
        inspections.append(Inspection(part, findings, {str(name): score for name, score in scores.items()}))
        if keep:
            await asyncio.shield(asyncio.to_thread(store_inspection, auditor, target, inspections[-1]))

    await auditor.in_parts(target, indexes, ask)
    return inspections


def inspection_call(auditor: Auditor, target: Target, indexes: Sequence[int]) -> tuple[Call, Briefing]:
    limits = auditor.gateway.limits("auditor")
    with auditor.database.read() as session:
        briefing = brief(session, target, indexes, limits)
    return auditor.call("inspect", target, indexes, briefing.sections), briefing


def store_inspection(auditor: Auditor, target: Target, inspection: Inspection) -> None:
    """The notes are put on the text that was inspected, then follow it to the text as it is now."""
    with open_change(auditor.database, target.book.id, "inspect") as change:
        session, book, chapter = change.session, change.book, target.chapter
        change.traces_impact = False
        change.restated.add(chapter.id)
        seen = [chapter.paragraphs[index] for index in inspection.indexes]
        drafts = [draft_note(book, chapter, finding, "inspector") for finding in inspection.findings]
        record_inspection(session, book, chapter.id, {paragraph.id for paragraph in seen}, drafts)
        if heading := change.contents.by_id.get(chapter.id):
            follow_text(session, book, [read_chapter(session, heading)], ())
        row = audit_row(session, book, chapter.id)
        row.scores = _blended(row, target, inspection)
        wordings = [*(fingerprint(paragraph.text) for paragraph in seen), *row.inspected]
        current = {fingerprint(text) for text in target.story.values()}
        kept = sorted(dict.fromkeys(wordings), key=lambda wording: wording not in current)
        row.inspected = kept[: len(current) + _WORDINGS_KEPT]


def _blended(row: AuditRow, target: Target, inspection: Inspection) -> dict[str, int]:
    """New scores count for the share of the inspected text that they were given for."""
    seen = set(row.inspected)
    new = sum(len(target.story[index]) for index in inspection.indexes)
    old = sum(
        len(text)
        for index, text in target.story.items()
        if fingerprint(text) in seen and index not in inspection.indexes
    )
    return row.scores | {
        name: round((score * new + row.scores.get(name, score) * old) / (new + old))
        for name, score in inspection.scores.items()
    }
