"""Finding books. Those outside the caller's grant are not there."""

from typing import cast

from sqlalchemy import or_, select
from sqlalchemy.orm import Session

from inkledger.access.grants import visible
from inkledger.errors import NotFound
from inkledger.manuscript.model import Book, BookSettings
from inkledger.messages import Language
from inkledger.store.tables.manuscript import BookRow


def list_books(session: Session) -> list[Book]:
    """The most recently changed first."""
    query = select(BookRow).where(visible(BookRow.id)).order_by(BookRow.changed_at.desc())
    return [book_of(row) for row in session.scalars(query)]


def find_book(session: Session, name_or_id: str) -> Book:
    return book_of(find_book_row(session, name_or_id))


def find_book_row(session: Session, name_or_id: str, *, lock: bool = False) -> BookRow:
    """With `lock`, other writers of this book wait until the transaction ends."""
    wanted = name_or_id.replace("\x00", "").encode(errors="replace").decode()
    query = select(BookRow).where(or_(BookRow.name == wanted, BookRow.id == wanted), visible(BookRow.id))
    if row := session.scalar(query.with_for_update(key_share=True) if lock else query):
        return row
    latest = select(BookRow.name).where(visible(BookRow.id)).order_by(BookRow.changed_at.desc()).limit(8)
    if names := ", ".join(session.scalars(latest)):
        en, zh = f"The library has: {names}.", f"书库里有：{names}。"
    else:
        en, zh = "Add one with `inkledger import FILE`.", "请先用 `inkledger import 文件` 导入一本。"
    raise NotFound("no_such_book", f"There is no book named “{wanted}”. {en}", f"没有名为“{wanted}”的书。{zh}")


def book_of(row: BookRow) -> Book:
    language, settings = cast(Language, row.language), BookSettings.model_validate(row.settings)
    return Book(row.id, row.name, row.title, language, settings, row.changed_at, row.archived_at is not None)
