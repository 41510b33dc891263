"""What each of the Base's tables has in common."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, get_args

from sqlalchemy.orm import Session

from inkledger.bible.model import Bible
from inkledger.bible.storage import read_bible
from inkledger.changes.change import Change
from inkledger.exchange.bible_fields import word_for
from inkledger.feishu.columns import Column, Form
from inkledger.feishu.links import Layout, Twin
from inkledger.ledger.model import Fact
from inkledger.ledger.queries import list_facts
from inkledger.manuscript.contents import Contents, read_contents
from inkledger.manuscript.model import Book
from inkledger.messages import Message

Values = dict[str, Any]
"""By column. A link is a list of the book's own ids."""


class Row(NamedTuple):
    values: Values
    extras: Values
    """Needed only by a rebuild."""
    is_derived: bool = False
    """It comes back without a question if its record is deleted, and gives way if the table is full."""


@dataclass
class View:
    """The book at one moment."""

    session: Session
    book: Book
    layout: Layout
    twins: Mapping[str, Mapping[str, Twin]]

    @cached_property
    def contents(self) -> Contents:
        return read_contents(self.session, self.book)

    @cached_property
    def bible(self) -> Bible:
        return read_bible(self.session, self.book)

    @cached_property
    def facts(self) -> list[Fact]:
        return list_facts(self.session, self.book)

    def characters(self, *names: str) -> list[str]:
        return [one.id for one in map(self.bible.named, names) if one and one.kind == "character"]

    def chapters(self, *ranks: int | None) -> list[str]:
        return [heading.id for rank in ranks if rank and (heading := self.contents.numbered(rank))]


class Sheet:
    """`add` and `update` refuse before they change anything, so that the rest of a change can stand."""

    key: str
    name: Message
    columns: tuple[Column, ...]
    """The first names the record."""
    identity: tuple[str, ...] = ()
    """A new record and a new row that agree in these are the same thing."""
    needs_text = False
    """A rebuild reads it after the documents."""
    takes_cells_together = False
    """Otherwise each is taken or refused on its own."""
    returns_if_edited = False
    """Deleted here but edited in Feishu, it is taken in again."""

    def rows(self, view: View) -> dict[str, Row]:
        """By key; the last are the first to give way."""
        raise NotImplementedError

    def add(self, change: Change, values: Values) -> str | None:
        """The new row's key, or None if this table takes no new records."""
        return None

    def update(self, change: Change, key: str, values: Values) -> str:
        """Of editable columns. Returns the row's key, which may be new."""
        raise NotImplementedError

    def remove(self, change: Change, key: str) -> None:
        """Of a row that is not derived."""
        raise NotImplementedError

    def finish(self, change: Change) -> None:
        """After the last edit of one change."""


def worded(section: str, name: str) -> Message:
    """As the bible file and the folder mirror word it."""
    return Message(name.replace("_", " ").capitalize(), word_for(section, name, "zh"))


def fields(section: str, **forms: Form) -> tuple[Column, ...]:
    return tuple(Column(name, worded(section, name), form) for name, form in forms.items())


def choices(literal: object, section: str = "choices") -> dict[str, Message]:
    return {name: worded(section, name) for name in get_args(literal)}


def link(key: str, name: Message, target: str, *, is_editable: bool = False) -> Column:
    return Column(key, name, "link", is_editable, target=target)


def only(values: Values, names: Mapping[str, object]) -> Values:
    return {name: value for name, value in values.items() if name in names}


WORK = link("work", Message("Work", "所属作品"), "work")
CHAPTER = link("chapter", Message("Chapter", "章节"), "chapters", is_editable=True)
