"""The workbench's own health, from the library's records. Nothing leaves the machine."""

import math
from collections.abc import Sequence
from typing import Literal

from pydantic import Field
from sqlalchemy import exists, or_, select
from sqlalchemy.orm import Session

from inkledger.manuscript.model import Book, Value
from inkledger.store.tables.ledger import NoteRow
from inkledger.store.tables.manuscript import ChapterRow
from inkledger.store.tables.models import CallRow
from inkledger.store.tables.work import DraftRow, JobRow

FigureName = Literal["first_word", "finished_draft", "notes", "notes_handled", "full_mode"]
_PASSAGE = {"zh": 800, "en": 500}
"""The longest draft that counts as a passage."""
_AIMS: dict[FigureName, float] = {
    "first_word": 15,
    "finished_draft": 15,
    "notes": 90,
    "notes_handled": 0.4,
    "full_mode": 0.2,
}


class Figure(Value):
    name: FigureName
    unit: Literal["seconds", "share"] = Field(description="Seconds are the 95th percentile; a share is from 0 to 1.")
    value: float | None = Field(description="Null while there is nothing to measure.")
    samples: int
    aim: float
    better: Literal["lower", "higher"]
    met: bool | None


def figures(session: Session, books: Sequence[Book], since: float) -> list[Figure]:
    longest = {book.id: _PASSAGE[book.language] for book in books}
    columns = DraftRow.mode, DraftRow.length, DraftRow.first_word_seconds, DraftRow.seconds, ChapterRow.book_id
    query = select(*columns).join(ChapterRow).where(ChapterRow.book_id.in_(longest), DraftRow.created_at >= since)
    drafts = session.execute(query.where(DraftRow.mode != "autopilot")).all()
    passages = [one for one in drafts if one.mode != "full" and (one.length or math.inf) <= longest[one.book_id]]
    return [
        _slowest("first_word", [one.first_word_seconds for one in drafts if one.first_word_seconds is not None]),
        _slowest("finished_draft", [one.seconds for one in passages]),
        _slowest("notes", _audit_seconds(session, list(longest), since)),
        _share("notes_handled", _handled(session, list(longest), since), "higher"),
        _share("full_mode", [one.mode == "full" for one in drafts], "lower"),
    ]


def _audit_seconds(session: Session, book_ids: list[str], since: float) -> list[float]:
    """From when it was due, so the queue counts. Catching up and pasting by hand are not waited for."""
    pasted = exists().where(CallRow.trace_id == JobRow.trace_id, CallRow.model == "paste")
    query = select(JobRow.finished_at, JobRow.not_before).filter_by(kind="audit", state="done", batch_id=None)
    rows = session.execute(query.where(JobRow.book_id.in_(book_ids), JobRow.finished_at >= since, ~pasted))
    return [max(0, (finished or 0) - due) for finished, due in rows]


def _handled(session: Session, book_ids: list[str], since: float) -> list[bool]:
    """A note is handled by deciding on it, or by changing its words."""
    query = select(or_(NoteRow.state != "open", NoteRow.standing == "lapsed"))
    shown = NoteRow.source != "prose", NoteRow.standing != "merged"
    return list(session.scalars(query.where(NoteRow.book_id.in_(book_ids), NoteRow.created_at >= since, *shown)))


def _slowest(name: FigureName, seconds: list[float]) -> Figure:
    value = round(sorted(seconds)[math.ceil(0.95 * len(seconds)) - 1], 2) if seconds else None
    met = None if value is None else value <= _AIMS[name]
    return Figure(
        name=name, unit="seconds", value=value, samples=len(seconds), aim=_AIMS[name], better="lower", met=met
    )


def _share(name: FigureName, cases: list[bool], better: Literal["lower", "higher"]) -> Figure:
    value = round(sum(cases) / len(cases), 3) if cases else None
    met = None if value is None else value > _AIMS[name] if better == "higher" else value < _AIMS[name]
    return Figure(name=name, unit="share", value=value, samples=len(cases), aim=_AIMS[name], better=better, met=met)
