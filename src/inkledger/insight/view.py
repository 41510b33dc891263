"""A book opened for a report, and measuring its chapters once for each wording."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from inkledger.bible.model import Bible
from inkledger.bible.storage import read_bible
from inkledger.insight.judgements import Reading, judgements
from inkledger.insight.report import Spot
from inkledger.ledger.model import Fact
from inkledger.manuscript.books import find_book, find_book_row
from inkledger.manuscript.chapters import read_chapters, story_hash
from inkledger.manuscript.contents import Contents, read_contents
from inkledger.manuscript.craft import Craft, craft_of
from inkledger.manuscript.model import Book, Chapter, Heading, Value
from inkledger.notes.model import Note
from inkledger.notes.queries import list_notes
from inkledger.store.batches import batches
from inkledger.store.database import Database
from inkledger.store.tables.insight import SignsRow
from inkledger.store.tables.ledger import NoteRow

_Signs = TypeVar("_Signs", bound=Value)
_BETWEEN_QUERIES = 8
"""Chapters. Each query gives way to a draft that is starting."""
_BETWEEN_SAVES = 100


@dataclass(frozen=True)
class View:
    database: Database
    session: Session
    book: Book
    contents: Contents
    bible: Bible

    @classmethod
    def open(cls, database: Database, session: Session, book_name: str) -> "View":
        book = find_book(session, book_name)
        return cls(database, session, book, read_contents(session, book), read_bible(session, book))

    @cached_property
    def numbered(self) -> list[Heading]:
        return [heading for heading in self.contents.written if heading.number]

    @cached_property
    def latest(self) -> int:
        return self.contents.next_number - 1

    @cached_property
    def craft(self) -> Craft:
        return craft_of(self.book)

    @cached_property
    def notes(self) -> list[Note]:
        """Open or decided, while their words are in the text."""
        query = select(NoteRow.id).where(NoteRow.book_id == self.book.id, ~NoteRow.anchored)
        adrift = set(self.session.scalars(query))
        return [one for one in list_notes(self.session, self.book, self.contents, decided=True) if one.id not in adrift]

    @cached_property
    def readings(self) -> dict[str, Reading]:
        return judgements(self.session, self.book, Reading, self.numbered)

    def spot(self, chapter_id: str, quote: str) -> Spot:
        heading = self.contents.by_id[chapter_id]
        label, rank = heading.label or heading.title, self.contents.rank_at(heading)
        return Spot(chapter=heading.number, chapter_id=chapter_id, label=label, quote=quote, at=rank)

    def spot_of(self, fact: Fact | None) -> Spot | None:
        heading = self.contents.by_id.get(fact.chapter_id or "") if fact else None
        return self.spot(heading.id, fact.quote) if fact and heading else None

    def measured(
        self,
        kind: type[_Signs],
        stamp: str,
        measure: Callable[[Chapter], _Signs],
        headings: Sequence[Heading] | None = None,
    ) -> dict[str, _Signs]:
        """By chapter id, in order. `stamp` stands for all that `measure` depends on, besides the chapter's story."""
        headings = self.contents.written if headings is None else headings
        wanted = {heading.id: heading.story_hash + stamp for heading in headings}
        query = select(SignsRow.chapter_id, SignsRow.stamp, SignsRow.data).where(SignsRow.kind == kind.__name__)
        found = {
            chapter_id: kind.model_validate_json(data)
            for batch in batches(wanted)
            for chapter_id, stored, data in self.session.execute(query.where(SignsRow.chapter_id.in_(batch)))
            if stored == wanted[chapter_id]
        }
        for due in batches([heading for heading in headings if heading.id not in found], _BETWEEN_SAVES):
            rows = {}
            for few in batches(due, _BETWEEN_QUERIES):
                for chapter in read_chapters(self.session, few):
                    found[chapter.id] = measure(chapter)
                    rows[chapter.id] = story_hash(chapter.texts) + stamp, found[chapter.id].model_dump_json()
            self._keep(kind.__name__, rows)
        return {chapter_id: found[chapter_id] for chapter_id in wanted}

    def _keep(self, kind: str, rows: dict[str, tuple[str, str]]) -> None:
        with self.database.write() as session:
            find_book_row(session, self.book.id, lock=True)
            session.execute(delete(SignsRow).where(SignsRow.kind == kind, SignsRow.chapter_id.in_(rows)))
            session.add_all(
                SignsRow(chapter_id=chapter_id, kind=kind, book_id=self.book.id, stamp=stamp, data=data)
                for chapter_id, (stamp, data) in rows.items()
            )


def line_of(heading: Heading) -> dict[str, Any]:
    """The fields of a `Line`."""
    return {"chapter": heading.number, "chapter_id": heading.id, "label": heading.caption}
