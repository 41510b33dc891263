"""Requested work, and the outbox that tells other processes what happened."""

from typing import Any

from sqlalchemy import ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column

from inkledger.store.tables.base import Base, BookId, ChapterId, Key, Moment, Serial


class JobRow(Base):
    """A stored request for model work. The job engine's own tables are filled from these."""

    __tablename__ = "jobs"
    __table_args__ = (
        Index(None, "state", "not_before"),
        Index(None, "chapter_id"),
        Index(None, "book_id", "batch_id"),
        Index(None, "book_id", "queue", "handed_at"),
        Index(None, "ticket"),
    )

    id: Mapped[Key]
    book_id: Mapped[BookId]
    chapter_id: Mapped[str | None] = mapped_column(ForeignKey("chapters.id", ondelete="CASCADE"))
    """None for a job on the whole book."""
    kind: Mapped[str]
    payload: Mapped[dict[str, Any] | None]
    requested_by: Mapped[str | None]
    batch_id: Mapped[str | None]
    """Set for the jobs of a catch-up, which have their own queue."""
    turn: Mapped[int] = mapped_column(default=0)
    """Within a catch-up, a job waits for those of earlier turns."""
    state: Mapped[str]
    story_hash: Mapped[str] = mapped_column(default="")
    """The chapter's when the job last started."""
    not_before: Mapped[Moment]
    error: Mapped[dict[str, Any] | None]
    trace_id: Mapped[str]
    ticket: Mapped[str | None]
    """Drawn each time the job is handed to the engine. Only the run that holds it may write."""
    queue: Mapped[str | None]
    handed_at: Mapped[float | None]
    """By the database's clock."""
    worker: Mapped[str | None]
    losses: Mapped[int] = mapped_column(default=0, server_default="0")
    """How often in a row its worker died, or lost the database, while running it."""
    created_at: Mapped[Moment]
    started_at: Mapped[float | None]
    finished_at: Mapped[float | None]


class EventRow(Base):
    __tablename__ = "outbox"
    __table_args__ = {"sqlite_autoincrement": True}

    id: Mapped[Serial]
    book_id: Mapped[str | None]
    kind: Mapped[str]
    chapter_id: Mapped[str | None]
    created_at: Mapped[Moment]


class DraftRow(Base):
    """One run of the writer, with the manifest of what it was given."""

    __tablename__ = "drafts"
    __table_args__ = (Index(None, "chapter_id"),)

    id: Mapped[Key]
    chapter_id: Mapped[ChapterId]
    mode: Mapped[str]
    manifest: Mapped[dict[str, Any]]
    length: Mapped[int | None]
    first_word_seconds: Mapped[float | None]
    seconds: Mapped[float | None]
    """These three are known only of a draft that finished, and was not pasted."""
    trace_id: Mapped[str]
    created_at: Mapped[Moment]
