"""Making, changing and removing whole books."""

import re
import time
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from inkledger.changes.record import Change
from inkledger.changes.settle import settle
from inkledger.errors import BadInput, Conflict
from inkledger.manuscript.books import book_of, find_book_row
from inkledger.manuscript.model import BookSettings
from inkledger.messages import Language
from inkledger.search.index import forget_book
from inkledger.store.database import Database
from inkledger.store.outbox import announce
from inkledger.store.tables.base import new_id
from inkledger.store.tables.manuscript import BookRow, ChapterRow

_LONGEST_NAME = 64
_UNFIT = re.compile(r"[/\\?#%\x00-\x1f\ud800-\udfff]|^[\s.-]|\s$")


@contextmanager
def open_new_book(
    database: Database,
    name: str | None,
    title: str,
    language: Language,
    settings: BookSettings | None = None,
    *,
    reason: str = "create",
) -> Iterator[Change]:
    """Without a name, a free one is made from the title."""
    with database.write() as session:
        row = BookRow(id=new_id("b"), title=title, language=language, contents_stamp="", bible_stamp="")
        row.name = free_name(session, title) if name is None else checked_name(session, name)
        row.settings = (settings or BookSettings()).model_dump(mode="json", exclude_defaults=True)
        session.add(row)
        session.flush()
        change = Change(session, row, book_of(row), reason, is_new_book=True, traces_impact=False)
        change.touch_contents()
        row.bible_stamp = new_id("s")
        yield change
        settle(change)


def free_name(session: Session, title: str) -> str:
    stem = "-".join(re.findall(r"[^\W_]+", title.lower()))[:40].strip("-") or "book"
    taken = set(session.scalars(select(BookRow.name).where(BookRow.name.startswith(stem))))
    return next(name for name in (stem, *(f"{stem}-{n}" for n in range(2, len(taken) + 3))) if name not in taken)


def update_book(change: Change, *, title: str | None = None, settings: BookSettings | None = None) -> None:
    row = change.row
    stored = row.settings if settings is None else settings.model_dump(mode="json", exclude_defaults=True)
    if (title or row.title, stored) != (row.title, row.settings):
        change.record("book", row.id, {"title": row.title, "settings": row.settings})
        row.title, row.settings = title or row.title, stored
        change.book = book_of(row)
        change.touch_contents()


def set_archived(change: Change, archived: bool) -> None:
    """No step of the book's history: undoing an edit must not put the book away again."""
    if archived != change.book.archived:
        change.row.archived_at = time.time() if archived else None
        change.touch_contents()


def delete_book(database: Database, book: str) -> None:
    """For good: only a backup brings it back."""
    with database.write() as session:
        row = find_book_row(session, book, lock=True)
        forget_book(session, book_of(row))
        session.execute(delete(ChapterRow).where(ChapterRow.book_id == row.id))
        session.delete(row)
        announce(session, "contents", row.id)


def checked_name(session: Session, name: str) -> str:
    if not name or len(name) > _LONGEST_NAME or _UNFIT.search(name):
        shown = name[:_LONGEST_NAME].encode(errors="replace").decode()
        raise BadInput(
            "bad_book_name",
            f"“{shown}” cannot name a book. Use 1 to {_LONGEST_NAME} characters, without / \\ ? # or %, "
            "that start with a letter, digit or Chinese character.",
            f"“{shown}”不能用作书的简称。请用 1 至 {_LONGEST_NAME} 个字符，以汉字、字母或数字开头，不含 / \\ ? # %。",
        )
    if session.scalar(select(BookRow.id).where(BookRow.name == name)):
        raise Conflict(
            "book_exists",
            f"There is already a book named “{name}”. Choose another name.",
            f"已有名为“{name}”的书，请换一个简称。",
        )
    return name
