"""Listing and counting notes."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Any, Literal, NamedTuple

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from inkledger.finding import severity_of
from inkledger.manuscript.contents import Contents
from inkledger.manuscript.craft import Craft, craft_of
from inkledger.manuscript.model import Book, Heading
from inkledger.notes.likeness import same_matter
from inkledger.notes.model import Debt, Note, Passage
from inkledger.notes.weighing import dimension_ranks
from inkledger.store.tables.ledger import NoteRow

_REMIND_ABOVE, _ALARM_ABOVE, _ALARM_ABOVE_HIGH = 10, 30, 10
_SHOWN = (NoteRow.state == "open") & (NoteRow.standing == "live")


class Tally(NamedTuple):
    debt: Debt
    open: Counter[str]
    """By chapter id."""
    high: Counter[str]


def list_notes(
    session: Session, book: Book, contents: Contents, chapter_id: str | None = None, *, decided: bool = False
) -> list[Note]:
    """Open notes by chapter, and within one in the preset's order. With `decided`, those on record as well."""
    query = select(NoteRow).where(NoteRow.chapter_id == chapter_id if chapter_id else NoteRow.book_id == book.id)
    query = query.where(
        (NoteRow.state == "open") & (NoteRow.standing != "lapsed") | (NoteRow.state != "open") & decided
    )
    rows = [row for row in session.scalars(query.order_by(NoteRow.created_at)) if row.chapter_id in contents.by_id]
    merged = [row for row in rows if row.standing == "merged"]
    craft = craft_of(book)
    notes = [note_of(row, contents, craft, merged) for row in rows if row.standing != "merged"]
    rank = dimension_ranks(craft)
    return sorted(notes, key=lambda note: (contents.by_id[note.chapter_id].position, rank[note.dimension], -note.level))


def disputed_quotes(session: Session, book: Book, paragraph_ids: Collection[str]) -> list[tuple[str, str]]:
    """The paragraph and the words of each high note on them that the author has yet to decide."""
    query = select(NoteRow.paragraph_id, NoteRow.quote).where(NoteRow.book_id == book.id, _SHOWN, NoteRow.level >= 4)
    return [(at, quote) for at, quote in session.execute(query.where(NoteRow.paragraph_id.in_(paragraph_ids)))]


def note_of(row: NoteRow, contents: Contents, craft: Craft, merged: Sequence[NoteRow] = ()) -> Note:
    """With the evidence and, if it has none, the rewrite of the notes merged into it."""
    group = [row, *(other for other in merged if same_matter(row, other))]
    cited = {(one["chapter_id"], one["quote"]): None for note in group for one in note.against if not one.get("gone")}
    fields: dict[str, Any] = {name: getattr(row, name) for name in Note.model_fields if hasattr(row, name)}
    heading = contents.by_id[row.chapter_id]
    return Note.model_validate(
        fields
        | passage_of(heading, row.quote).model_dump()
        | {
            "severity": severity_of(row.level),
            "blocking": row.level >= craft.blocking_level and row.source != "prose",
            "rewrite": next((note.rewrite for note in group if note.rewrite and note.quote == row.quote), None),
            "against": [passage_of(contents.by_id[at], quote) for at, quote in cited if at in contents.by_id],
        }
    )


def passage_of(heading: Heading, quote: str) -> Passage:
    return Passage(chapter=heading.number, chapter_id=heading.id, label=heading.label or heading.title, quote=quote)


def tally(session: Session, book: Book, contents: Contents) -> Tally:
    grouped = NoteRow.chapter_id, NoteRow.dimension, NoteRow.level
    query = select(*grouped, func.count()).where(NoteRow.book_id == book.id, _SHOWN, NoteRow.source != "prose")
    opened: Counter[str] = Counter()
    high: Counter[str] = Counter()
    weights: Counter[Any] = Counter()
    for chapter_id, dimension, level, count in session.execute(query.group_by(*grouped)):
        if (heading := contents.by_id.get(chapter_id)) and heading.status != "published":
            opened[chapter_id] += count
            high[chapter_id] += count * (severity_of(level) == "high")
            weights[dimension] += count * level
    worst = max(weights, key=weights.__getitem__, default=None)
    mood = _debt_level(opened.total(), high.total())
    return Tally(Debt(open=opened.total(), high=high.total(), worst_dimension=worst, level=mood), opened, high)


def _debt_level(opened: int, high: int) -> Literal["ok", "remind", "alarm"]:
    if opened > _ALARM_ABOVE or high > _ALARM_ABOVE_HIGH:
        return "alarm"
    return "remind" if opened > _REMIND_ABOVE else "ok"
