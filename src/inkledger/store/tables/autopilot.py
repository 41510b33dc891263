"""Autopilot's runs, and the writer's working ledger."""

from typing import Any

from sqlalchemy import ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column

from inkledger.store.tables.base import Base, BookId, ChapterId, Key, Moment


class RunRow(Base):
    __tablename__ = "autopilot_runs"
    __table_args__ = (Index(None, "book_id", "created_at"),)

    id: Mapped[Key]
    book_id: Mapped[BookId]
    state: Mapped[dict[str, Any]]
    created_at: Mapped[Moment]


class RunChapterRow(Base):
    """Apart from the run, so that a step costs the same at chapter 1,000 as at chapter 1."""

    __tablename__ = "autopilot_chapters"

    run_id: Mapped[str] = mapped_column(ForeignKey("autopilot_runs.id", ondelete="CASCADE"), primary_key=True)
    chapter_id: Mapped[ChapterId] = mapped_column(primary_key=True)
    book_id: Mapped[BookId]
    record: Mapped[dict[str, Any]]


class RunReplyRow(Base):
    """A model's reply to one step, kept until the run ends so that a restart does not pay for it again."""

    __tablename__ = "autopilot_replies"

    run_id: Mapped[str] = mapped_column(ForeignKey("autopilot_runs.id", ondelete="CASCADE"), primary_key=True)
    step: Mapped[Key]
    reply: Mapped[str]


class WorkingRow(Base):
    __tablename__ = "working_ledgers"

    book_id: Mapped[BookId] = mapped_column(primary_key=True)
    beliefs: Mapped[dict[str, Any]]


class VerifiedRow(Base):
    """Only ever added."""

    __tablename__ = "working_verified"

    book_id: Mapped[BookId] = mapped_column(primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    text: Mapped[str]
    chapter_id: Mapped[str | None]
    quote: Mapped[str]
    withdraws: Mapped[int | None]
