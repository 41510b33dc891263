"""What is remembered of a book's link between syncs."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal

from pydantic import BaseModel, Field
from sqlalchemy import delete, insert, select
from sqlalchemy.orm import Session

from inkledger.errors import NotFound
from inkledger.feishu.drive import Place
from inkledger.manuscript.model import Book, Value
from inkledger.messages import Message
from inkledger.store.batches import batches
from inkledger.store.tables.feishu import FeishuLinkRow, FeishuTwinRow

Choice = Literal["here", "feishu", "both"]
QuestionKind = Literal["conflict", "deleted", "published", "refused"]
DOCUMENTS = "documents"
"""Stands among the tables' keys for the chapters' documents."""


class FeishuOptions(Value):
    every: int = Field(default=0, ge=0, le=1440, description="Minutes between syncs; 0 is only on request.")
    feishu_wins: bool = Field(default=False, description="Take Feishu's side of a conflict without asking.")


class TableLayout(BaseModel):
    id: str
    fields: dict[str, str] = {}
    """Their ids, by column."""
    revision: int | None = None
    """When it was last read, if nothing is outstanding since."""
    others: int = 0
    """Records that stand for nothing in the book."""
    most: int | None = None
    """How many records it held when Feishu refused more."""


class Layout(BaseModel):
    """Where everything is in Feishu. It fills as a first sync makes things."""

    place: Place
    name: str
    root: Place | None = None
    shelves: list[Place] = []
    """The folders of chapters."""
    base: str = ""
    url: str = ""
    spare_table: str | None = None
    """The one that a new Base comes with: None until it is known, and empty once it is deleted."""
    tables: dict[str, TableLayout] = {}
    round: int = 0
    is_restoring: bool = False
    read_whole_at: float = 0


class Question(BaseModel):
    id: str
    kind: QuestionKind
    subject: str
    chapter_id: str | None = None
    here: str = ""
    there: str = ""
    reason: Message | None = None
    choices: list[Choice] = ["here", "feishu"]


class Outcome(BaseModel):
    synced_at: float | None = None
    pulled: int = 0
    pushed: int = 0
    requests: int = 0
    progress: tuple[int, int] | None = None
    questions: dict[str, list[Question]] = {}
    """By table."""
    warnings: list[Message] = []

    def open_questions(self, answers: dict[str, Any]) -> list[Question]:
        return list({one.id: one for own in self.questions.values() for one in own if one.id not in answers}.values())


@dataclass
class Twin:
    sheet: str
    key: str
    remote_id: str = ""
    marks: dict[str, Any] = field(default_factory=dict)
    sent: dict[str, Any] | None = None


def find_link(session: Session, book: Book, *, lock: bool = False) -> FeishuLinkRow:
    if row := session.get(FeishuLinkRow, book.id, with_for_update=lock):
        return row
    raise NotFound(
        "feishu_not_linked",
        f"“{book.title}” is not linked to Feishu. Run `inkledger feishu link {book.name} FOLDER_URL`.",
        f"《{book.title}》还没有关联飞书。请运行 `inkledger feishu link {book.name} 文件夹链接`。",
    )


def read_twins(session: Session, book: Book) -> list[Twin]:
    row = FeishuTwinRow
    query = select(row.sheet, row.key, row.remote_id, row.marks, row.sent).where(row.book_id == book.id)
    return [Twin(*found) for found in session.execute(query)]


def store_twins(session: Session, book: Book, twins: Iterable[Twin], text: list[Any] | None = None) -> None:
    """All of one table."""
    for batch in batches(twins):
        drop_twins(session, book, batch)
        session.execute(insert(FeishuTwinRow), [vars(one) | {"book_id": book.id, "text": text or []} for one in batch])


def drop_twins(session: Session, book: Book, twins: Iterable[Twin]) -> None:
    """All of one table."""
    for batch in batches(twins):
        own = FeishuTwinRow.book_id == book.id, FeishuTwinRow.sheet == batch[0].sheet
        session.execute(delete(FeishuTwinRow).where(*own, FeishuTwinRow.key.in_([one.key for one in batch])))
