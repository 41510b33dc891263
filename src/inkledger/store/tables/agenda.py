"""The agenda, its history, and how much was written when."""

from typing import Any

from sqlalchemy import Index
from sqlalchemy.orm import Mapped, mapped_column

from inkledger.store.tables.base import Base, BookId, ChapterId, Key, Moment, Serial


class AgendaItemRow(Base):
    __tablename__ = "agenda_items"

    id: Mapped[Key]
    data: Mapped[dict[str, Any]]
    revision: Mapped[int]


class AgendaRevisionRow(Base):
    """One item before and after one change; an empty side means that it did not exist."""

    __tablename__ = "agenda_revisions"
    __table_args__ = (Index(None, "change_id"),)

    id: Mapped[Serial]
    change_id: Mapped[str]
    item_id: Mapped[str]
    before: Mapped[dict[str, Any]]
    after: Mapped[dict[str, Any]]
    author: Mapped[str]
    reason: Mapped[str]
    trace_id: Mapped[str | None]
    undoes: Mapped[str | None]
    created_at: Mapped[Moment]


class TallyRow(Base):
    """The net length added to a chapter in a quarter of an hour: the unit at which every zone's day begins."""

    __tablename__ = "tallies"
    __table_args__ = (Index(None, "book_id", "quarter"),)

    chapter_id: Mapped[ChapterId] = mapped_column(primary_key=True)
    quarter: Mapped[int] = mapped_column(primary_key=True)
    book_id: Mapped[BookId]
    length: Mapped[int]
