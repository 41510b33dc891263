"""Changing what is planned: entries by name, a volume's outline, the book's direction."""

from collections.abc import Iterable
from typing import Any

from inkledger.bible.model import Bible, Entry
from inkledger.bible.patches import EntryPatch, find_target, patched
from inkledger.bible.storage import read_bible, read_entries
from inkledger.changes.bible import add_entries, refuse_namesake, update_entry
from inkledger.changes.books import update_book
from inkledger.changes.record import Change
from inkledger.manuscript.model import Plan
from inkledger.manuscript.outlines import Direction
from inkledger.store.tables.manuscript import VolumeRow


def upsert_entries(change: Change, patches: Iterable[EntryPatch]) -> list[str]:
    """Returns their ids. An entry that was only proposed is taken up and not doubled."""
    ids = []
    for patch in patches:
        bible = read_bible(change.session, change.book)
        entry = patched(bible, find_target(bible, patch) or _waiting(change, patch), patch)
        refuse_namesake(change, entry)
        if entry.id:
            update_entry(change, entry.model_copy(update={"status": "accepted"}))
        ids += [entry.id] if entry.id else add_entries(change, [entry])
    return list(dict.fromkeys(ids))


def _waiting(change: Change, patch: EntryPatch) -> Entry | None:
    proposed = Bible(one for one in read_entries(change.session, change.book) if one.status == "proposed")
    return find_target(proposed, patch)


def set_volume_plan(change: Change, volume_id: str, plan: Plan) -> None:
    row, stored = change.session.get_one(VolumeRow, volume_id), plan.model_dump(mode="json", exclude_defaults=True)
    if row.plan != stored:
        change.record("volume plan", volume_id, {"plan": row.plan})
        row.plan = stored
        change.touch_contents()


def set_direction(change: Change, direction: Direction) -> None:
    settings = change.book.settings
    given: dict[str, Any] = {name: value for name, value in direction if value is not None}
    if direction.style:
        given["style"] = settings.style.model_copy(update={name: part for name, part in direction.style if part})
    update_book(change, settings=settings.model_copy(update=given))
