"""Changing the bible."""

from collections.abc import Iterable
from typing import Any

from sqlalchemy import func, select

from inkledger.bible.model import NAMED_KINDS, Entry
from inkledger.bible.storage import find_entry, read_bible, read_entries, stored_entry
from inkledger.changes.record import Change
from inkledger.errors import BadInput, Conflict
from inkledger.store.tables.base import new_id
from inkledger.store.tables.manuscript import EntryRow


def add_entries(change: Change, entries: Iterable[Entry]) -> list[str]:
    """Add the chapters first, so that entries which name them follow them when they move. Returns the new ids."""
    contents = change.contents
    last = change.session.scalar(select(func.max(EntryRow.position)).where(EntryRow.book_id == change.book.id)) or 0
    added = {new_id("e"): entry for entry in entries}
    for position, (entry_id, entry) in enumerate(added.items(), last + 1):
        change.old_entries[entry_id] = None
        _write(change, entry_id, None, {"position": position, "data": stored_entry(entry, contents)})
    return list(added)


def update_entry(change: Change, entry: Entry) -> None:
    """A name that is given up is remembered, since facts are filed under it."""
    old = find_entry(change.session, change.book, entry.id)
    former = dict.fromkeys([*old.formerly, *entry.formerly, *[old.name] * (old.kind in NAMED_KINDS)])
    entry = entry.model_copy(update={"formerly": [name for name in former if name not in entry.spellings]})
    if entry != old:
        position = change.session.get_one(EntryRow, old.id).position
        put_entry(change, old.id, {"position": position, "data": stored_entry(entry, change.contents)})


def delete_entry(change: Change, entry_id: str) -> None:
    put_entry(change, find_entry(change.session, change.book, entry_id).id, None)


def refuse_namesake(change: Change, entry: Entry) -> None:
    if entry.kind == "relationship":
        _check_pair(change, entry)
    for other in read_entries(change.session, change.book):
        rivals = other.kind == entry.kind or {other.kind, entry.kind} <= set(NAMED_KINDS)
        if rivals and other.id != entry.id and other.status == "accepted" and other.name == entry.name:
            raise Conflict(
                "entry_exists",
                f"The bible already has “{entry.name}”. Change that entry, or choose another name.",
                f"设定里已有“{entry.name}”。请修改那一条，或换一个名字。",
            )


def _check_pair(change: Change, entry: Entry) -> None:
    bible = read_bible(change.session, change.book)
    if len(bible.pair_of(entry) - {""}) != 2:
        raise BadInput(
            "bad_relationship",
            "A relationship is between two different people. Name both.",
            "一段关系需要两个不同的人物，请写明双方。",
        )
    if (known := bible.relationship(*entry.people)) and known.id != entry.id:
        raise Conflict(
            "entry_exists",
            f"These two already have a relationship, “{known.name}”. Add a stage to that.",
            f"这两人已有一段关系“{known.name}”。请给它添加阶段。",
        )


def put_entry(change: Change, entry_id: str, stored: dict[str, Any] | None) -> None:
    """`stored` has the row's position and data; None removes it."""
    row = change.session.get(EntryRow, entry_id)
    if entry_id not in change.old_entries:
        change.old_entries[entry_id] = find_entry(change.session, change.book, entry_id) if row else None
    _write(change, entry_id, row, stored)


def _write(change: Change, entry_id: str, row: EntryRow | None, stored: dict[str, Any] | None) -> None:
    change.record("entry", entry_id, {"row": {"position": row.position, "data": row.data} if row else None})
    if row and stored:
        row.position, row.data = stored["position"], stored["data"]
    elif row:
        change.session.delete(row)
    elif stored:
        change.session.add(EntryRow(id=entry_id, book_id=change.book.id, **stored))
    change.row.bible_stamp = new_id("s")
