"""Putting what a bible file says into a book. What the file does not mention stays as it is."""

from collections.abc import Sequence
from typing import TypeVar

from inkledger.bible.model import Entry
from inkledger.bible.storage import read_entries
from inkledger.changes.bible import add_entries, update_entry
from inkledger.changes.books import update_book
from inkledger.changes.change import Change
from inkledger.changes.chapters import NewChapter, add_chapters, update_chapter
from inkledger.exchange.bible_file import BibleFile, OutlineEntry
from inkledger.exchange.bible_volumes import take_volumes
from inkledger.exchange.limits import check_reach
from inkledger.manuscript.chapters import read_plans
from inkledger.manuscript.labels import following_label
from inkledger.manuscript.model import Plan, Value

V = TypeVar("V", bound=Value)


def take_bible(change: Change, bible: BibleFile) -> None:
    update_book(change, title=bible.title, settings=_overlaid(change.book.settings, bible.settings))
    take_outline(change, bible.outline)
    if (last_start := max((one.since or 0 for one in bible.volumes), default=0)) > change.contents.count:
        take_outline(change, [OutlineEntry(last_start, "", Plan())])
    take_volumes(change, bible.volumes)
    _take_entries(change, bible.entries)


def take_outline(change: Change, outline: Sequence[OutlineEntry]) -> None:
    """A written chapter keeps its title. Chapters are planned as far as the outline reaches."""
    contents = change.contents
    existing = {one.number: heading for one in outline if (heading := contents.numbered(one.number))}
    plans = read_plans(change.session, existing.values())
    for number, title, plan in outline:
        if heading := existing.get(number):
            title = (heading.title or title) if heading.story_hash else (title or heading.title)
            plan = _overlaid(plans[heading.id], plan)
            if (title, plan) != (heading.title, plans[heading.id]):
                update_chapter(change, heading.id, title=title, plan=plan)
    further = {one.number: one for one in outline if one.number not in existing}
    check_reach(max(further, default=0), contents.count + len(further))
    last = contents.numbered(contents.count)
    label, volume_id = (last.label, last.volume_id) if last else ("", None)
    planned = []
    for number in range(contents.count + 1, max(further, default=0) + 1):
        _, title, plan = further.get(number, (number, "", Plan()))
        label = following_label(label, number, change.book.language)
        planned.append(NewChapter("chapter", label, title, plan=plan, volume_id=volume_id))
    following = contents.after(last) if last else ()
    add_chapters(change, planned, following[0].id if following else None)


def _take_entries(change: Change, entries: Sequence[Entry]) -> None:
    """A foreshadow that arrives with text already written was planted on the author's own schedule."""
    known = {(entry.kind, entry.name.casefold()): entry for entry in read_entries(change.session, change.book)}
    is_under_way = bool(change.contents.written)
    added = []
    for entry in entries:
        if old := known.get((entry.kind, entry.name.casefold())):
            if (updated := _overlaid(old.model_copy(update={"status": "accepted"}), entry)) != old:
                update_entry(change, updated)
        elif entry.kind == "foreshadow" and "imported" not in entry.model_fields_set:
            added.append(entry.model_copy(update={"imported": is_under_way}))
        else:
            added.append(entry)
    add_entries(change, added)


def _overlaid(old: V, new: V) -> V:
    stated = {name: getattr(new, name) for name in new.model_fields_set - {"id"}}
    inner = {
        name: _overlaid(getattr(old, name), value)
        for name, value in stated.items()
        if isinstance(value, Value) and getattr(old, name)
    }
    return old.model_copy(update=stated | inner)
