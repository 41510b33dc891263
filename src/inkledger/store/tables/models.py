"""Model calls, what they have taught about each model, and requests waiting for a pasted reply."""

from typing import Any

from sqlalchemy import Index
from sqlalchemy.orm import Mapped, mapped_column

from inkledger.store.tables.base import Base, Key, Moment, Serial


class CallRow(Base):
    """One request to a model. It outlives its book, because the money stays spent."""

    __tablename__ = "model_calls"
    __table_args__ = (Index(None, "created_at"), Index(None, "trace_id"), Index(None, "model_key", "id"))

    id: Mapped[Serial]
    trace_id: Mapped[str]
    book_id: Mapped[str | None]
    chapter_id: Mapped[str | None]
    role: Mapped[str]
    purpose: Mapped[str]
    model: Mapped[str]
    model_key: Mapped[str]
    input_tokens: Mapped[int]
    output_tokens: Mapped[int]
    estimated: Mapped[bool]
    """The server did not report the tokens."""
    seconds: Mapped[float]
    first_word_seconds: Mapped[float | None]
    cost: Mapped[float | None]
    currency: Mapped[str | None]
    outcome: Mapped[str]
    """`ok`, `length`, `cancelled`, or the code of the failure."""
    created_at: Mapped[Moment]


class TraitsRow(Base):
    __tablename__ = "model_traits"

    model_key: Mapped[Key]
    traits: Mapped[dict[str, Any]]


class PasteRow(Base):
    __tablename__ = "paste_requests"

    id: Mapped[Key]
    key: Mapped[str] = mapped_column(index=True)
    role: Mapped[str]
    purpose: Mapped[str]
    book_id: Mapped[str | None]
    chapter_id: Mapped[str | None]
    trace_id: Mapped[str | None]
    text: Mapped[str]
    reply: Mapped[str | None]
    problem: Mapped[list[Any] | None]
    """Why the last reply could not be used, in English and Chinese."""
    created_at: Mapped[Moment]
