"""Turning findings into notes."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session

from inkledger.finding import Finding
from inkledger.manuscript.model import Book, Chapter
from inkledger.notes.anchoring import notes_of
from inkledger.notes.likeness import REMINDERS, dismisses, merge, same_matter
from inkledger.notes.model import NoteSource
from inkledger.store.batches import batches
from inkledger.store.outbox import announce
from inkledger.store.tables.base import new_id
from inkledger.store.tables.ledger import NoteRow
from inkledger.text.paragraphs import fingerprint

_RAISED_ONCE = ("paragraph_id", "source", "quote", "cause")
_RESTATED = ("paragraph_id", "start", "quote", "kind", "dimension", "level", "message", "rewrite", "against", "wording")


def draft_note(
    book: Book, chapter: Chapter, finding: Finding, source: NoteSource, cause: dict[str, Any] | None = None
) -> NoteRow:
    paragraph = chapter.paragraphs[finding.paragraph]
    return NoteRow(
        id=new_id("n"),
        book_id=book.id,
        chapter_id=chapter.id,
        paragraph_id=paragraph.id,
        start=finding.start,
        quote=finding.quote,
        kind=finding.kind,
        dimension=finding.dimension,
        level=finding.level,
        message=finding.message,
        rewrite=finding.rewrite if finding.rewrite != finding.quote else None,
        against=[{"chapter_id": one.chapter_id, "quote": one.quote, "gone": False} for one in finding.against],
        source=source,
        cause=cause,
        wording=fingerprint(paragraph.text),
        superseded=False,
        anchored=True,
        state="open",
        standing="live",
    )


def replace_checked(session: Session, book: Book, chapter_id: str, drafts: Sequence[NoteRow]) -> None:
    """The rules and the prose check say the same whenever they run, so their open notes are exactly `drafts`.

    One whose evidence has gone stays, lapsed, since what brings that back does not check this chapter again.
    """
    rows = notes_of(session, chapter_id)
    before = _seen(rows)
    old = {_identity(row): row for row in rows if row.source in ("rule", "prose") and row.state == "open"}
    stale = [row for row in rows if row.source in ("rule", "prose") and row.state == "open"]
    elsewhere = _reminders_elsewhere(session, book, chapter_id) if any(one.kind in REMINDERS for one in drafts) else []
    stale += [row for row in elsewhere if row.state == "open"]
    for draft in _undecided([*rows, *elsewhere], drafts):
        if row := old.pop(_identity(draft), None):
            _restate(row, draft)
            stale.remove(row)
        else:
            session.add(draft)
    for row in stale:
        if row.standing != "lapsed" or not row.anchored or row.kind in REMINDERS:
            session.delete(row)
    session.flush()
    merge(rows := notes_of(session, chapter_id))
    if _seen(rows) != before:
        announce(session, "notes", book.id, chapter_id)


def record_inspection(
    session: Session, book: Book, chapter_id: str, paragraph_ids: Collection[str], drafts: Sequence[NoteRow]
) -> None:
    """The inspector has seen these paragraphs. What it said of an earlier wording now holds for that wording alone."""
    rows = notes_of(session, chapter_id)
    old = [row for row in rows if row.source == "inspector" and row.state == "open"]
    for row in old:
        row.superseded = row.superseded or row.paragraph_id in paragraph_ids
    for draft in _undecided(rows, drafts):
        if repeated := next((row for row in old if row.anchored and same_matter(row, draft)), None):
            _restate(repeated, draft)
            old.remove(repeated)
        else:
            session.add(draft)
    session.flush()
    announce(session, "notes", book.id, chapter_id)


def add_notes(session: Session, drafts: Sequence[NoteRow]) -> None:
    """Beside those that are there, leaving out any that the same source has raised already."""
    by_chapter: defaultdict[str, list[NoteRow]] = defaultdict(list)
    for batch in batches({draft.chapter_id for draft in drafts}):
        for row in session.scalars(select(NoteRow).where(NoteRow.chapter_id.in_(batch))):
            by_chapter[row.chapter_id].append(row)
    for draft in drafts:
        rows = by_chapter[draft.chapter_id]
        raised = any(all(getattr(row, name) == getattr(draft, name) for name in _RAISED_ONCE) for row in rows)
        if not raised and _undecided(rows, [draft]):
            rows.append(draft)
            session.add(draft)
    for rows in by_chapter.values():
        merge(rows)


def _reminders_elsewhere(session: Session, book: Book, chapter_id: str) -> list[NoteRow]:
    query = select(NoteRow).where(NoteRow.book_id == book.id, NoteRow.chapter_id != chapter_id)
    return list(session.scalars(query.where(NoteRow.kind.in_(REMINDERS))))


def _undecided(rows: Sequence[NoteRow], drafts: Iterable[NoteRow]) -> list[NoteRow]:
    decided = [row for row in rows if row.state != "open"]
    return [draft for draft in drafts if not any(dismisses(row, draft) for row in decided)]


def _identity(row: NoteRow) -> tuple[object, ...]:
    return row.source, row.kind, row.paragraph_id, row.start, row.quote, row.message


def _restate(row: NoteRow, draft: NoteRow) -> None:
    for name in (*_RESTATED, "superseded", "anchored", "standing"):
        setattr(row, name, getattr(draft, name))


def _seen(rows: Sequence[NoteRow]) -> set[tuple[object, ...]]:
    return {(row.id, row.standing, row.message, row.level, row.rewrite) for row in rows}
