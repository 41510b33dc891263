"""The files that a mirror should hold, given the book as it stands."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from sqlalchemy.orm import Session

from inkledger.bible.model import Entry
from inkledger.bible.storage import read_entries
from inkledger.exchange.mirror.cards import entry_text, plan_text, setting_text, title_of
from inkledger.exchange.mirror.chapter_file import chapter_name, chapter_text
from inkledger.exchange.mirror.layout import CHAPTERS, OUTLINE, SHEETS, Sheet
from inkledger.exchange.mirror.reports import reports
from inkledger.exchange.mirror.sections import caption_stamp, heading_line, stamp_of
from inkledger.exchange.mirror.sheets import parse_sheet
from inkledger.exchange.mirror.state import State
from inkledger.manuscript.chapters import read_chapters
from inkledger.manuscript.contents import read_contents
from inkledger.manuscript.model import Book
from inkledger.messages import Message


@dataclass
class Picture:
    state: State
    files: dict[str, str] = field(default_factory=dict)
    """By path inside the mirror."""
    paths: dict[str, str] = field(default_factory=dict)
    """Of each chapter that has text, by id."""


def picture_of(session: Session, book: Book) -> Picture:
    picture = Picture(State(book_id=book.id, title=book.title, language=book.language))
    contents = read_contents(session, book)
    volumes = {volume.id: volume for volume in contents.volumes}
    outline = [heading_line(1, title_of("book", "volumes", book.language))] * bool(volumes)
    starts = {one.volume_id: one.number for one in reversed(contents.headings) if one.volume_id and one.number}
    picture.state.volume_starts |= starts
    for one in contents.volumes:
        outline.append(plan_text(f"{one.label} {one.title}", one.id, contents.volume_plans[one.id], book.language))
    outline.append(heading_line(1, Message("Outline", "大纲").pick(book.language)))
    for place, chapter in enumerate(read_chapters(session, contents.headings), 1):
        heading = chapter.heading
        outline.append(plan_text(heading.caption, heading.id, chapter.plan, book.language))
        stamps = {"text": stamp_of(chapter.texts), "caption": caption_stamp(heading.caption), "status": heading.status}
        picture.state.stamps |= {f"{name}:{chapter.id}": stamp for name, stamp in stamps.items()}
        if chapter.paragraphs:
            path = picture.paths[chapter.id] = f"{CHAPTERS.pick(book.language)}/{chapter_name(place, chapter)}"
            picture.files[path] = chapter_text(chapter, volumes.get(heading.volume_id or ""))
    entries = [entry for entry in read_entries(session, book) if entry.status != "dismissed"]
    for sheet in SHEETS:
        sections = outline if sheet is OUTLINE else [*_settings(sheet, book), *_entries(sheet, book, entries)]
        text = picture.files[sheet.name.pick(book.language)] = "\n\n".join(sections) + "\n"
        picture.state.stamps |= parse_sheet(sheet, text).stamps
    for path, text in reports(session, book, contents, picture.paths).items():
        picture.files[path], picture.state.stamps[path] = text, stamp_of([text])
    return picture


def _settings(sheet: Sheet, book: Book) -> Iterator[str]:
    yield from (setting_text("settings", name, getattr(book.settings, name), book.language) for name in sheet.settings)
    yield from (setting_text("style", name, getattr(book.settings.style, name), book.language) for name in sheet.style)


def _entries(sheet: Sheet, book: Book, entries: list[Entry]) -> Iterator[str]:
    for kind in sheet.kinds:
        yield heading_line(1, title_of("kinds", kind, book.language))
        yield from (entry_text(entry, book.language) for entry in entries if entry.kind == kind)
