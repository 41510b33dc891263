"""Linking a book to a place in Feishu, making a book from its Base, and unlinking."""

import secrets

from pydantic import BaseModel, ValidationError
from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from inkledger.changes.books import open_new_book
from inkledger.errors import BadInput, Conflict
from inkledger.feishu.base import Base
from inkledger.feishu.cells import columns_of, read_cells, read_values
from inkledger.feishu.client import Client
from inkledger.feishu.drive import Place, find_base, find_place, list_files
from inkledger.feishu.links import FeishuOptions, Layout, find_link
from inkledger.feishu.schema import no_field, no_table
from inkledger.feishu.sheets.book import Work
from inkledger.feishu.sheets.sheet import Values, only
from inkledger.manuscript.books import find_book
from inkledger.manuscript.model import Book, BookSettings
from inkledger.messages import Language
from inkledger.settings import describe_invalid
from inkledger.store.database import Database
from inkledger.store.outbox import announce
from inkledger.store.tables.feishu import FeishuLinkRow, FeishuTwinRow


class _Work(BaseModel):
    title: str
    language: Language
    root: Place
    shelves: list[Place] = []


def link_book(database: Database, client: Client, book: Book, address: str, options: FeishuOptions) -> None:
    """Nothing is made until the first sync. The name's suffix tells this link's folder from an earlier one's."""
    place = find_place(client, address)
    list_files(client, place)
    with database.write() as session:
        if session.get(FeishuLinkRow, book.id):
            raise Conflict(
                "feishu_linked",
                f"“{book.title}” is linked to Feishu already. To link it elsewhere, unlink it first.",
                f"《{book.title}》已经关联了飞书。要关联到别处，请先解除关联。",
            )
        _add_link(session, book, options, Layout(place=place, name=f"{book.title[:60]} ({secrets.token_hex(2)})"))


def begin_rebuild(database: Database, client: Client, address: str, name: str | None, options: FeishuOptions) -> Book:
    """An empty book, linked to the Base. Its first sync fills it, and writes nothing until it has."""
    base = Base(client, find_base(client, address))
    with database.read() as session:
        for book_id, layout in session.execute(select(FeishuLinkRow.book_id, FeishuLinkRow.layout)):
            if layout["base"] == base.token:
                known = find_book(session, book_id).name
                raise Conflict(
                    "feishu_linked",
                    f"This Base is linked to the book “{known}”. Sync that book; a rebuild that broke off goes on so.",
                    f"该多维表格已关联到“{known}”。请同步那本书；中断的重建也会由此继续。",
                )
    values = _read_work(base)
    try:
        work, settings = _Work(**values), BookSettings(**only(values, BookSettings.model_fields))
    except ValidationError as error:
        raise _damaged(describe_invalid(error)) from error
    with open_new_book(database, name, work.title, work.language, settings, reason="feishu") as change:
        where = {"place": work.root, "root": work.root, "shelves": work.shelves, "name": work.title, "base": base.token}
        _add_link(
            change.session,
            change.book,
            options,
            Layout.model_validate(where | {"is_restoring": True, "spare_table": ""}),
        )
    return change.book


def unlink_book(session: Session, book: Book) -> None:
    session.delete(find_link(session, book, lock=True))
    session.execute(delete(FeishuTwinRow).where(FeishuTwinRow.book_id == book.id))
    announce(session, "feishu", book.id)


def _add_link(session: Session, book: Book, options: FeishuOptions, layout: Layout) -> None:
    stored = {"options": options.model_dump(), "layout": layout.model_dump(mode="json")}
    session.add(FeishuLinkRow(book_id=book.id, answers={}, outcome={}, **stored))
    announce(session, "feishu", book.id)


def _read_work(base: Base) -> Values:
    table = next((one for one in base.tables() if one.name in Work.name), None)
    if table is None:
        raise no_table(str(Work.name))
    language: Language = "zh" if table.name == Work.name.zh else "en"
    names = {field.field_name for field in base.fields(table.table_id)}
    for name in (column.name.pick(language) for column in columns_of(Work())):
        if name not in names:
            raise no_field(table.name, name)
    for record in base.records(table.table_id):
        values = read_values(Work(), read_cells(Work(), record, language), language, with_data=True)
        if "root" in values:
            return values
    raise _damaged(table.name)


def _damaged(fault: str) -> BadInput:
    return BadInput(
        "feishu_bad_base",
        f"The Base's record of the work is missing or damaged ({fault}). Finish a sync from the old library, or go "
        "back to an earlier version in the Base's history.",
        f"多维表格里的作品记录缺失或已损坏（{fault}）。请在原书库完成一次同步，或在多维表格的历史记录里恢复较早的版本。",
    )
