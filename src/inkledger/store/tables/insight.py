"""Reports on a whole book, and what they are put together from."""

from typing import Any

from sqlalchemy import Index
from sqlalchemy.orm import Mapped, mapped_column

from inkledger.store.tables.base import Base, BookId, ChapterId, Key, Moment


class JudgementRow(Base):
    """What a model or an agent made of one wording of a chapter. Kept after it changes, so undo costs nothing."""

    __tablename__ = "chapter_judgements"

    book_id: Mapped[BookId] = mapped_column(primary_key=True)
    kind: Mapped[Key]
    story_hash: Mapped[Key]
    data: Mapped[dict[str, Any]]
    created_at: Mapped[Moment]


class SignsRow(Base):
    """One kind of thing that code has measured in a chapter. It is current only while its inputs give `stamp`."""

    __tablename__ = "chapter_signs"
    __table_args__ = (Index(None, "book_id", "kind"),)

    chapter_id: Mapped[ChapterId] = mapped_column(primary_key=True)
    kind: Mapped[Key]
    book_id: Mapped[BookId]
    stamp: Mapped[str]
    data: Mapped[str]


class ReportRow(Base):
    """A book's latest report."""

    __tablename__ = "insight_reports"

    book_id: Mapped[BookId] = mapped_column(primary_key=True)
    stamp: Mapped[str] = mapped_column(default="")
    """Of what it was made from."""
    data: Mapped[str] = mapped_column(default="")
    followed: Mapped[list[Any]] = mapped_column(default=list)
    """The audits and drifts that have already led to a report, so that none does twice."""
