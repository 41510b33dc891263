"""A book's link to Feishu, and what the two sides last agreed on."""

from typing import Any

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from inkledger.store.tables.base import Base, BookId, Key


class FeishuLinkRow(Base):
    __tablename__ = "feishu_links"

    book_id: Mapped[str] = mapped_column(ForeignKey("books.id", ondelete="CASCADE"), primary_key=True)
    options: Mapped[dict[str, Any]]
    answers: Mapped[dict[str, Any]]
    """The author's, by question. A sync writes only the other columns while it runs, so none is lost."""
    layout: Mapped[dict[str, Any]]
    outcome: Mapped[dict[str, Any]]


class FeishuTwinRow(Base):
    """One record or document, and the thing in the book that it stands for."""

    __tablename__ = "feishu_twins"

    book_id: Mapped[BookId] = mapped_column(primary_key=True)
    sheet: Mapped[Key]
    key: Mapped[Key]
    remote_id: Mapped[str]
    """Empty while Feishu's answer to its creation is awaited."""
    marks: Mapped[dict[str, Any]]
    """For a record, its cells; for a document, what tells whether either side has changed."""
    sent: Mapped[dict[str, Any] | None]
    """What a write that is under way will have made of it."""
    text: Mapped[list[Any]]
    """A document's paragraphs."""
