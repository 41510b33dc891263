"""Renaming someone or something through the whole book, without paying to read it again."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any, NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from inkledger.bible.model import NAMED_KINDS, Bible, Entry
from inkledger.changes.bible import update_entry
from inkledger.changes.books import update_book
from inkledger.changes.chapters import update_chapter
from inkledger.changes.facts import put_fact
from inkledger.changes.plans import set_volume_plan
from inkledger.changes.record import Change
from inkledger.changes.text import set_paragraphs
from inkledger.ledger.model import Claim
from inkledger.ledger.readings import readings_of, store_readings
from inkledger.ledger.summaries import chapter_summaries, store_summary
from inkledger.manuscript.chapters import read_plans
from inkledger.manuscript.contents import Contents
from inkledger.manuscript.model import Chapter, Paragraph, Plan
from inkledger.manuscript.scanning import chapters_with
from inkledger.notes.anchoring import notes_of
from inkledger.store.tables.ledger import AuditRow
from inkledger.store.tables.manuscript import AuthorFactRow
from inkledger.text.names import NameFinder
from inkledger.text.paragraphs import fingerprint

_NOT_WORDS = ("id", "kind", "status", "state", "gender", "formerly", "attribute", "phase", "telling")


class Renamed(NamedTuple):
    chapter: Chapter
    paragraphs: dict[int, str]
    """The new text of each that changes, by index."""


class Renaming:
    def __init__(self, bible: Bible, new_names: Mapping[str, str]) -> None:
        """An old name that is part of a longer one in the bible is left alone there."""
        self._new = dict(new_names)
        known = (name for entry in bible.of_kind(*NAMED_KINDS) for name in entry.spellings)
        self._finder = NameFinder({name: name for name in (*known, *new_names.values(), *new_names)})

    def text(self, text: str) -> str:
        for name, start, end in reversed(self._finder.mentions(text)):
            if new := self._new.get(name):
                text = text[:start] + (new if text[start] == name[0] else new[0].upper() + new[1:]) + text[end:]
        return text

    def data(self, data: Any) -> Any:
        """Every text in stored data."""
        if isinstance(data, dict):
            return {key: value if key in _NOT_WORDS else self.data(value) for key, value in data.items()}
        if isinstance(data, list):
            return [self.data(item) for item in data]
        return self.text(data) if isinstance(data, str) else data

    def chapters(self, session: Session, contents: Contents) -> Iterator[Renamed]:
        for chapter in chapters_with(session, contents.headings, self._new):
            if changed := {index: new for index, old in enumerate(chapter.texts) if (new := self.text(old)) != old}:
                yield Renamed(chapter, changed)


def rename(change: Change, bible: Bible, renaming: Renaming, skipped: Collection[str]) -> int:
    """Published chapters and the `skipped` paragraphs stay as they are. Returns how many paragraphs changed."""
    change.traces_impact = False
    session, contents = change.session, change.contents
    summaries: dict[str, str] = {}
    quotes_changed: set[tuple[str, Paragraph]] = set()
    for chapter, paragraphs in list(renaming.chapters(session, contents)):
        chosen = {index: text for index, text in paragraphs.items() if chapter.paragraphs[index].id not in skipped}
        if chosen and chapter.heading.status != "published":
            summaries |= chapter_summaries(session, [chapter.heading])
            quotes_changed |= {(chapter.id, chapter.paragraphs[index]) for index in chosen}
            _rename_chapter(change, renaming, Renamed(chapter, chosen))
    for chapter_id, plan in read_plans(session, contents.headings).items():
        heading = contents.by_id[chapter_id]
        title = heading.title if heading.status == "published" else renaming.text(heading.title)
        if (new_plan := Plan.model_validate(renaming.data(plan.model_dump()))) != plan or title != heading.title:
            update_chapter(change, heading.id, plan=new_plan, title=title)
    _rename_direction(change, renaming, contents)
    for entry in bible.entries:
        if (new_entry := Entry.model_validate(renaming.data(entry.model_dump()))) != entry:
            update_entry(change, new_entry)
    _rename_stated(change, renaming, quotes_changed)
    for heading in (one for one in change.contents.headings if one.id in summaries):
        store_summary(session, change.book, heading, renaming.text(summaries[heading.id]))
    return len(quotes_changed)


def _rename_direction(change: Change, renaming: Renaming, contents: Contents) -> None:
    for volume_id, plan in contents.volume_plans.items():
        set_volume_plan(change, volume_id, Plan.model_validate(renaming.data(plan.model_dump())))
    settings = change.book.settings
    texts = {name: renaming.text(getattr(settings, name)) for name in ("intent", "focus", "background")}
    update_book(change, settings=settings.model_copy(update=texts))


def _rename_chapter(change: Change, renaming: Renaming, renamed: Renamed) -> None:
    """What was read and inspected passes to the new wording, except where a note quotes the old."""
    chapter, session = renamed.chapter, change.session
    new = {index: Paragraph(chapter.paragraphs[index].id, text) for index, text in renamed.paragraphs.items()}
    if audit := session.get(AuditRow, chapter.id):
        readings = readings_of(session, change.book, chapter)
        read = {
            paragraph: [Claim.model_validate(renaming.data(claim.model_dump())) for claim in reading.claims]
            for index, paragraph in new.items()
            if (reading := readings.get(index))
        }
        store_readings(session, change.book, chapter.id, read)
        noted = {note.paragraph_id for note in notes_of(session, chapter.id) if note.source == "inspector"}
        passed = (one for index, one in new.items() if fingerprint(chapter.paragraphs[index].text) in audit.inspected)
        audit.inspected = [*(fingerprint(one.text) for one in passed if one.id not in noted), *audit.inspected]
    set_paragraphs(change, chapter.id, [new.get(index, old) for index, old in enumerate(chapter.paragraphs)])


def _rename_stated(change: Change, renaming: Renaming, changed: set[tuple[str, Paragraph]]) -> None:
    for row in change.session.scalars(select(AuthorFactRow).where(AuthorFactRow.book_id == change.book.id)).all():
        data = renaming.data(row.data)
        if (quote := row.data.get("quote")) and not any(
            at == row.chapter_id and quote in one.text for at, one in changed
        ):
            data["quote"] = quote
        if data != row.data:
            put_fact(change, row.id, {"chapter_id": row.chapter_id, "data": data})
