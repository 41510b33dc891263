"""Ways that the story could go."""

from typing import Any

from sqlalchemy import Index
from sqlalchemy.orm import Mapped

from inkledger.store.tables.base import Base, BookId, Key, Moment


class BranchRow(Base):
    __tablename__ = "branches"
    __table_args__ = (Index(None, "book_id"),)

    id: Mapped[Key]
    book_id: Mapped[BookId]
    chapter_id: Mapped[str | None]
    follows_id: Mapped[str | None]
    """For a chapter that did not exist yet: the one that it would follow."""
    way: Mapped[dict[str, Any]]
    status: Mapped[str]
    source: Mapped[str]
    created_at: Mapped[Moment]
