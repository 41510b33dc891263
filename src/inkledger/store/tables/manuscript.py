"""What the author owns: books, their text and bible, and every revision of them."""

from typing import Any

from sqlalchemy import BigInteger, ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column

from inkledger.store.tables.base import Base, BookId, ChapterId, Key, Moment, Serial


class BookRow(Base):
    __tablename__ = "books"

    id: Mapped[Key]
    name: Mapped[str] = mapped_column(unique=True)
    title: Mapped[str]
    language: Mapped[str]
    settings: Mapped[dict[str, Any]]
    contents_stamp: Mapped[str]
    """Drawn anew whenever a heading changes; what is cached under an old stamp is never seen again."""
    bible_stamp: Mapped[str]
    created_at: Mapped[Moment]
    changed_at: Mapped[Moment]
    archived_at: Mapped[float | None]


class VolumeRow(Base):
    __tablename__ = "volumes"
    __table_args__ = (Index(None, "book_id"),)

    id: Mapped[Key]
    book_id: Mapped[BookId]
    label: Mapped[str]
    title: Mapped[str]
    plan: Mapped[dict[str, Any]] = mapped_column(default=dict, server_default="{}")


class ChapterRow(Base):
    __tablename__ = "chapters"
    __table_args__ = (Index(None, "book_id", "position"),)

    id: Mapped[Key]
    book_id: Mapped[BookId]
    volume_id: Mapped[str | None] = mapped_column(ForeignKey("volumes.id"))
    position: Mapped[int] = mapped_column(BigInteger)
    kind: Mapped[str]
    label: Mapped[str]
    title: Mapped[str]
    status: Mapped[str]
    length: Mapped[int] = mapped_column(default=0)
    revision: Mapped[int] = mapped_column(default=0)
    """Counts changes to the text."""
    story_hash: Mapped[str] = mapped_column(default="")
    """The fingerprint of the story paragraphs. Whatever was derived under another one is stale."""
    deleted: Mapped[bool] = mapped_column(default=False)


class ChapterTextRow(Base):
    """Apart from `chapters`, so that listing a long book reads none of its text."""

    __tablename__ = "chapter_texts"

    chapter_id: Mapped[ChapterId] = mapped_column(primary_key=True)
    plan: Mapped[dict[str, Any]]
    paragraphs: Mapped[list[Any]]
    """`[id, text, origin]` for each."""


class EntryRow(Base):
    __tablename__ = "bible_entries"
    __table_args__ = (Index(None, "book_id", "position"),)

    id: Mapped[Key]
    book_id: Mapped[BookId]
    position: Mapped[int]
    data: Mapped[dict[str, Any]]


class AuthorFactRow(Base):
    """A fact that the author stated or corrected. Its standing in the ledger is derived, in `facts`."""

    __tablename__ = "author_facts"
    __table_args__ = (Index(None, "book_id", "chapter_id"),)

    id: Mapped[Key]
    book_id: Mapped[BookId]
    chapter_id: Mapped[str | None]
    data: Mapped[dict[str, Any]]
    created_at: Mapped[Moment]


class RevisionRow(Base):
    """One step of one change, with what it takes to go back."""

    __tablename__ = "revisions"
    __table_args__ = (Index(None, "book_id", "id"), Index(None, "target_id", "id"), Index(None, "change_id"))

    id: Mapped[Serial]
    book_id: Mapped[BookId]
    change_id: Mapped[str]
    kind: Mapped[str]
    target_id: Mapped[str]
    number: Mapped[int | None]
    """For text: the chapter's revision number that this step made."""
    before: Mapped[dict[str, Any]]
    author: Mapped[str]
    asked_by: Mapped[str | None]
    """Where the author is a model: the name of the token that set it to work."""
    reason: Mapped[str]
    trace_id: Mapped[str | None]
    undoes: Mapped[str | None]
    created_at: Mapped[Moment]


class SetAsideRow(Base):
    """Text from a save that was refused as stale, kept until the author has dealt with it."""

    __tablename__ = "set_aside"
    __table_args__ = (Index(None, "chapter_id"),)

    id: Mapped[Key]
    chapter_id: Mapped[ChapterId]
    base_revision: Mapped[int]
    body: Mapped[str]
    settled: Mapped[bool] = mapped_column(default=False)
    created_at: Mapped[Moment]
