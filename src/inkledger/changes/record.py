"""A change in the making: its revisions, and what it has touched."""

from dataclasses import dataclass, field
from typing import Any, Literal

from sqlalchemy.orm import Session

from inkledger.bible.model import Entry
from inkledger.errors import NotFound
from inkledger.manuscript.contents import Contents, read_contents
from inkledger.manuscript.model import Book, Paragraph
from inkledger.notes.model import Affected
from inkledger.store.acting import actor
from inkledger.store.tables.base import new_id
from inkledger.store.tables.manuscript import BookRow, ChapterRow, ChapterTextRow, RevisionRow

StepKind = Literal["text", "chapter", "move", "volume", "volume plan", "entry", "fact", "branch", "note", "book"]


@dataclass
class Change:
    session: Session
    row: BookRow
    book: Book
    reason: str
    author: str = "author"
    trace_id: str | None = None
    id: str = field(default_factory=lambda: new_id("r"))
    undoes: str | None = None
    force: bool = False
    """Published chapters may be changed."""
    is_new_book: bool = False
    traces_impact: bool = True
    affected: list[Affected] = field(default_factory=list)
    """Once the change is made: the later sentences that relied on what it took away."""

    steps: int = 0
    old_texts: dict[str, tuple[Paragraph, ...]] = field(default_factory=dict)
    """For each chapter whose text changed, appeared or went."""
    old_order: list[str] | None = None
    """Chapter ids in reading order, if any moved."""
    moved: set[str] = field(default_factory=set)
    restated: set[str | None] = field(default_factory=set)
    """Chapters whose facts must be derived again though their text stands; None is the book itself."""
    old_entries: dict[str, Entry | None] = field(default_factory=dict)
    contents_changed: bool = False

    @property
    def contents(self) -> Contents:
        """As they stand now. Reading them again after each step is slow in a long book."""
        return read_contents(self.session, self.book)

    def record(self, kind: StepKind, target_id: str, before: dict[str, Any], number: int | None = None) -> None:
        """The making of a book is not a step that can be undone."""
        self.steps += 1
        if not self.is_new_book:
            step = RevisionRow(book_id=self.book.id, change_id=self.id, kind=kind, target_id=target_id, before=before)
            step.number, step.author, step.reason = number, self.author, self.reason
            step.trace_id, step.undoes = self.trace_id, self.undoes
            step.asked_by = None if actor().name in (self.author, "author") else actor().name
            self.session.add(step)

    def touch_contents(self) -> None:
        self.contents_changed = True
        self.row.contents_stamp = new_id("s")

    def chapter_row(self, chapter_id: str, *, deleted_too: bool = False) -> ChapterRow:
        row = self.session.get(ChapterRow, chapter_id)
        if row is None or row.book_id != self.book.id or (row.deleted and not deleted_too):
            name = f"{row.label} {row.title}".strip() if row and row.book_id == self.book.id else ""
            raise NotFound(
                "no_such_chapter",
                f"“{name or chapter_id}” is no longer in the book. First undo the change that deleted or joined it.",
                f"“{name or chapter_id}”已不在书中。请先撤销删除或合并它的那次改动。",
            )
        return row

    def text_row(self, chapter_id: str) -> ChapterTextRow:
        return self.session.get_one(ChapterTextRow, chapter_id)
