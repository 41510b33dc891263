"""Entries as stored. A chapter is kept as its id, so that it survives renumbering; one not yet made, as its rank."""

from collections.abc import Callable, Iterator
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session

from inkledger.bible.model import Bible, Entry
from inkledger.errors import NotFound
from inkledger.manuscript.contents import Contents, read_contents
from inkledger.manuscript.model import Book
from inkledger.store.recent import Recent
from inkledger.store.tables.manuscript import BookRow, ChapterRow, EntryRow

_CHAPTER_FIELDS = ("since", "planted", "due")
_DATED_FIELDS = ("aliases", "statements", "stages")
_Stored = list[dict[str, Any]]

_stored: Recent[tuple[_Stored, list[str]]] = Recent(8)
_resolved: Recent[tuple[list[Entry], Bible]] = Recent(8)


def read_bible(session: Session, book: Book) -> Bible:
    return _read(session, book)[1]


def read_entries(session: Session, book: Book) -> list[Entry]:
    """Of every status, in the author's order."""
    return list(_read(session, book)[0])


def find_entry(session: Session, book: Book, id_or_name: str) -> Entry:
    entries, bible = _read(session, book)
    if entry := next((one for one in entries if id_or_name in (one.id, one.name)), None) or bible.named(id_or_name):
        return entry
    raise NotFound(
        "no_such_entry",
        f"The bible has no entry “{id_or_name}”. `inkledger bible list {book.name}` shows what it has.",
        f"设定里没有“{id_or_name}”。可用 `inkledger bible list {book.name}` 查看。",
    )


def stored_entry(entry: Entry, contents: Contents) -> dict[str, Any]:
    data = entry.model_dump(mode="json", exclude={"id"}, exclude_defaults=True)
    return _with_chapters(data, lambda rank: heading.id if (heading := contents.numbered(rank)) else rank)


def _read(session: Session, book: Book) -> tuple[list[Entry], Bible]:
    key = book.id, session.scalar(select(BookRow.bible_stamp).where(BookRow.id == book.id))
    stored, chapter_ids = _stored.get(key, lambda: _load(session, book))
    ranks = _ranks(session, book, chapter_ids)

    def resolve() -> tuple[list[Entry], Bible]:
        entries = [Entry.model_validate(_with_chapters(data, lambda ref: ranks.get(ref, ref))) for data in stored]
        return entries, Bible(entry for entry in entries if entry.status == "accepted")

    return _resolved.get((key, *ranks.values()), resolve)


def _load(session: Session, book: Book) -> tuple[_Stored, list[str]]:
    query = select(EntryRow.id, EntryRow.data).where(EntryRow.book_id == book.id).order_by(EntryRow.position)
    stored = [data | {"id": entry_id} for entry_id, data in session.execute(query)]
    return stored, sorted({ref for data in stored for ref in _chapters(data) if isinstance(ref, str)})


def _ranks(session: Session, book: Book, chapter_ids: list[str]) -> dict[Any, int]:
    """A chapter that was deleted, or is no longer numbered, gives way to the one that follows it."""
    if not chapter_ids:
        return {}
    contents = read_contents(session, book)

    def following(chapter_id: str) -> int:
        position = session.scalar(select(ChapterRow.position).where(ChapterRow.id == chapter_id)) or 0
        return 1 + sum(1 for heading in contents.headings if heading.number and heading.position < position)

    return {chapter_id: contents.number_of(chapter_id) or following(chapter_id) for chapter_id in chapter_ids}


def _chapters(data: dict[str, Any]) -> Iterator[Any]:
    yield from (data[name] for name in _CHAPTER_FIELDS if data.get(name))
    yield from data.get("chapters", ())
    for name in _DATED_FIELDS:
        for dated in data.get(name, ()):
            yield from _chapters(dated)


def _with_chapters(data: dict[str, Any], convert: Callable[[Any], Any]) -> dict[str, Any]:
    chapters = {name: convert(data[name]) for name in _CHAPTER_FIELDS if data.get(name)}
    dated = {name: [_with_chapters(one, convert) for one in data[name]] for name in _DATED_FIELDS if name in data}
    if touched := data.get("chapters"):
        chapters["chapters"] = list(dict.fromkeys(map(convert, touched)))
    return data | chapters | dated
