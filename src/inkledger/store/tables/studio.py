"""What a team shares: its tokens, its workers, and the places at each model provider."""

from typing import Any

from sqlalchemy import Index
from sqlalchemy.orm import Mapped, mapped_column

from inkledger.store.tables.base import Base, Key, Moment


class TokenRow(Base):
    __tablename__ = "tokens"

    id: Mapped[Key]
    name: Mapped[str]
    digest: Mapped[str] = mapped_column(unique=True)
    """SHA-256 of the secret, which is stored nowhere."""
    level: Mapped[str]
    book_ids: Mapped[list[Any] | None]
    created_at: Mapped[Moment]
    used_at: Mapped[float | None]
    revoked_at: Mapped[float | None]


class WorkerRow(Base):
    """A process that does jobs. Only a library on PostgreSQL has these."""

    __tablename__ = "workers"

    id: Mapped[Key]
    """Its host and process id, and a part that is never used twice."""
    shares: Mapped[bool]
    """It takes from the shared queues, unlike a command that runs only its own jobs."""
    setup: Mapped[str]
    """A fingerprint of its settings and models."""
    created_at: Mapped[Moment]
    seen_at: Mapped[float]
    """By the database's clock."""


class PlaceRow(Base):
    """A call that is being made to a provider with a limit, or that waits its turn."""

    __tablename__ = "provider_places"
    __table_args__ = (Index(None, "provider"),)

    id: Mapped[Key]
    provider: Mapped[str]
    background: Mapped[bool]
    taken: Mapped[bool]
    asked_at: Mapped[float]
    expires_at: Mapped[float]
    """By the database's clock, like `asked_at`."""
