"""The conversation, the writes that it proposes, and its audit log."""

from typing import Annotated, Any

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from inkledger.store.tables.base import Base, Key, Moment, Serial

Trace = Annotated[str, mapped_column(ForeignKey("chat_turns.trace_id", ondelete="CASCADE"), index=True)]


class TurnRow(Base):
    """One message of the author's, and the reply."""

    __tablename__ = "chat_turns"

    id: Mapped[Serial]
    trace_id: Mapped[str] = mapped_column(unique=True)
    book_id: Mapped[str | None] = mapped_column(ForeignKey("books.id", ondelete="CASCADE"))
    """Set if the reply drew on a book, so that it goes when the book does."""
    message: Mapped[dict[str, Any]]
    state: Mapped[dict[str, Any]]
    """What was understood, and what is still to be said."""
    answered: Mapped[bool] = mapped_column(default=False, index=True)
    reply: Mapped[dict[str, Any] | None]
    created_at: Mapped[Moment]


class CardRow(Base):
    __tablename__ = "chat_cards"

    id: Mapped[Key]
    trace_id: Mapped[Trace]
    status: Mapped[str]
    agent: Mapped[str]
    write: Mapped[dict[str, Any]]
    stamps: Mapped[dict[str, Any]]
    """How each of its targets stood before the specialist was asked."""
    changes: Mapped[list[Any]]
    change_id: Mapped[str | None]


class StepRow(Base):
    """A line of the audit log. Model calls are in `model_calls`, under the same trace."""

    __tablename__ = "chat_steps"

    id: Mapped[Serial]
    trace_id: Mapped[Trace]
    kind: Mapped[str]
    actor: Mapped[str]
    detail: Mapped[str]
    created_at: Mapped[Moment]
