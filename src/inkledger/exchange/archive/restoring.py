"""Reading an archive back. It always becomes a book of its own, and touches no other."""

import json
import re
from collections.abc import Iterator
from functools import cache
from itertools import chain
from typing import Any, cast

from pydantic import ConfigDict, TypeAdapter, ValidationError
from sqlalchemy import JSON, Column, Table, select
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from inkledger.bible.storage import read_bible
from inkledger.errors import BadInput
from inkledger.exchange.archive.format import TABLES, VERSION, Manifest, Versioned, columns_of, member_of
from inkledger.exchange.limits import check_chapter_count
from inkledger.exchange.package import ARCHIVE_MANIFEST, Package
from inkledger.exchange.source import damaged_file
from inkledger.ledger.queries import list_facts
from inkledger.manuscript.books import find_book
from inkledger.manuscript.chapters import read_chapters
from inkledger.manuscript.contents import read_contents
from inkledger.manuscript.model import Book
from inkledger.notes.queries import list_notes
from inkledger.search.index import update_index
from inkledger.search.references import index_references
from inkledger.store.batches import batches
from inkledger.store.outbox import announce
from inkledger.store.tables.base import new_id
from inkledger.store.tables.manuscript import BookRow

Row = dict[str, Any]

_ID = re.compile(r"\b[a-z]+_[0-9a-f]{12,}\b")
_MALFORMED = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError, IntegrityError)


def read_manifest(package: Package) -> Manifest:
    data = package.read(ARCHIVE_MANIFEST)
    try:
        version = Versioned.model_validate_json(data).version
        manifest = Manifest.model_validate_json(data) if version <= VERSION else None
    except ValidationError as error:
        raise damaged_file(package.name, ARCHIVE_MANIFEST) from error
    if manifest is None or manifest.rows.keys() - {table.name for table in TABLES}:
        raise BadInput(
            "newer_archive",
            f"{package.name} was written by a newer Inkledger (format {version}). Upgrade, then import it.",
            f"{package.name} 由更新版本的墨账写出（格式 {version}）。请先升级再导入。",
        )
    return manifest


def restore(session: Session, package: Package, name: str) -> Book:
    """Ids are kept, unless the library still has the book: then the copy gets new ones."""
    manifest = read_manifest(package)
    package.expect(package.members)
    try:
        rows = {table.name: list(_rows(package, table, manifest)) for table in TABLES if table.name in manifest.rows}
        [book_row] = rows["books"]
        book_row |= {"name": name, "contents_stamp": new_id("s"), "bible_stamp": new_id("s")}
        check_chapter_count(sum(not row["deleted"] for row in rows["chapters"]))
        _check_references(rows)
        is_copy = session.scalar(select(BookRow.id).where(BookRow.id == book_row["id"])) is not None
        fresh = _fresh_ids(rows) if is_copy else {}
        for table in TABLES:
            for batch in batches(rows.get(table.name, ())):
                session.execute(table.insert(), _renamed(batch, fresh))
        return _opened(session, find_book(session, name))
    except _MALFORMED as error:
        raise damaged_file(package.name, str(error).splitlines()[0][:120]) from error


def _rows(package: Package, table: Table, manifest: Manifest) -> Iterator[Row]:
    """A column that an older archive lacks takes its default."""
    lines = package.read(member_of(table)).splitlines()
    if len(lines) != manifest.rows[table.name]:
        raise ValueError(f"{member_of(table)} is incomplete")
    columns = {name: table.c[name] for name in columns_of(table)}
    for number, line in enumerate(lines, 1):
        row = json.loads(line)
        wrong = [name for name, value in row.items() if name not in columns or not _fits(columns[name], value)]
        wrong += [name for name, one in columns.items() if name not in row and one.default is None and not one.nullable]
        if wrong:
            raise ValueError(f"{member_of(table)}, line {number}: {wrong[0]}")
        yield row


def _fits(column: Column[Any], value: object) -> bool:
    if value is None:
        return bool(column.nullable)
    if isinstance(column.type, JSON):
        return isinstance(value, dict | list)
    return type(value) is column.type.python_type or (type(value), column.type.python_type) == (int, float)


def _check_references(rows: dict[str, list[Row]]) -> None:
    for table in TABLES:
        for key in table.foreign_keys:
            known = {None, *(row[key.column.name] for row in rows.get(key.column.table.name, ()))}
            if any(row[key.parent.name] not in known for row in rows.get(table.name, ())):
                raise ValueError(f"{member_of(table)}: {key.parent.name} points outside the archive")


def _fresh_ids(rows: dict[str, list[Row]]) -> dict[str, str]:
    """Those that only the history still names are among them."""
    ids = {row.get(key) for table in rows.values() for row in table for key in ("id", "change_id", "target_id")}
    return {old: new_id(old.partition("_")[0]) for old in ids if isinstance(old, str)}


def _renamed(rows: list[Row], fresh: dict[str, str]) -> list[Row]:
    """Ids also stand inside stored values, such as a note's evidence."""
    if not fresh:
        return rows
    renamed: list[Row] = json.loads(
        _ID.sub(lambda old: fresh.get(old[0], old[0]), json.dumps(rows, ensure_ascii=False))
    )
    return renamed


def _opened(session: Session, book: Book) -> Book:
    """Reads everything once, so that a malformed value is refused now and not met later."""
    contents = read_contents(session, book)
    for value in chain([book], read_chapters(session, contents.headings), list_facts(session, book)):
        _checker(cast(type, type(value))).validate_python([value])
    list_notes(session, book, contents, decided=True)
    update_index(session, book, contents, read_bible(session, book))
    index_references(session, book)
    announce(session, "contents", book.id)
    return book


@cache
def _checker(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(list[kind], config=ConfigDict(revalidate_instances="always"))  # type: ignore[valid-type]
