"""Bringing a book in. No model is called."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from importlib.resources import files
from pathlib import Path
from typing import Any

from sqlalchemy.orm import Session

from inkledger.actions.library import Library
from inkledger.actions.registry import action
from inkledger.changes.books import checked_name, free_name, update_book
from inkledger.changes.change import open_change
from inkledger.errors import BadInput
from inkledger.exchange.archive.restoring import read_manifest, restore
from inkledger.exchange.arrival import Arrival, arrive
from inkledger.exchange.bible_file import read_bible_source
from inkledger.exchange.bible_import import take_bible
from inkledger.exchange.encoding import USUAL_ENCODINGS
from inkledger.exchange.importer import REASON, Progress, create_book
from inkledger.exchange.package import Package
from inkledger.exchange.parts import Part, ReadOptions
from inkledger.exchange.reimport import Reimport, is_copy_of, stored_parts
from inkledger.exchange.report import HeadingPattern, ImportReport, chapters_of
from inkledger.exchange.source import Source
from inkledger.exchange.voice import with_voice
from inkledger.manuscript.books import list_books
from inkledger.manuscript.model import Book
from inkledger.messages import Language


@dataclass(frozen=True)
class ImportRequest:
    manuscript: Path | Sequence[Source]
    bible: Source | None = None
    book: str | None = None
    options: ReadOptions = field(default_factory=ReadOptions)
    dry_run: bool = False
    overwrite: bool = False
    """The file wins, also over chapters that were edited or published since."""
    show: int | None = None


class _Rehearsed(Exception):
    """Ends a dry run's transaction."""

    def __init__(self, report: ImportReport) -> None:
        self.report = report


def import_book(library: Library, request: ImportRequest, progress: Progress = lambda _: None) -> ImportReport:
    """Into the named book if it exists, or into the one of which this is plainly a newer copy; else as a new book."""
    bible = read_bible_source(request.bible) if request.bible else None
    arrival = arrive(request.manuscript, request.options)
    try:
        if isinstance(arrival, Package):
            return _restore(library, arrival, request)
        arrival.bible = bible or arrival.bible
        with library.database.read() as session:
            book = _existing(session, arrival, request.book)
            name = book.name if book else _new_name(session, request.book, _title(arrival))
        if book:
            return _update(library, book, arrival, request)
    except _Rehearsed as rehearsed:
        return rehearsed.report
    if not request.dry_run:
        create_book(library.database, arrival.manuscript, arrival.bible, name, progress)
    language = (arrival.bible and arrival.bible.language) or arrival.manuscript.language
    return _report(arrival, request, language, book=name, title=_title(arrival), action="created")


@action(writes=True)
def open_sample(library: Library, language: Language = "zh") -> ImportReport:
    """Add the bundled sample book, unless the library has it already. Its text has continuity errors to find."""
    folder = files("inkledger.evaluation").joinpath("cases", "xuanhuan" if language == "zh" else "harbour")
    manuscript, bible = (Source(name, folder.joinpath(name).read_bytes()) for name in ("manuscript.txt", "bible.yaml"))
    request = ImportRequest([manuscript], bible, dry_run=True)
    preview = import_book(library, request)
    return preview if preview.action == "updated" else import_book(library, replace(request, dry_run=False))


def _title(arrival: Arrival) -> str:
    return arrival.bible.title if arrival.bible else arrival.manuscript.title


def _new_name(session: Session, wanted: str | None, title: str) -> str:
    return free_name(session, title) if wanted is None else checked_name(session, wanted)


def _existing(session: Session, arrival: Arrival, name: str | None) -> Book | None:
    books, parts = list_books(session), arrival.manuscript.parts
    if name is not None:
        return next((book for book in books if name in (book.name, book.id)), None)
    namesakes = (book for book in books if book.title == _title(arrival))
    return next((book for book in namesakes if not parts or is_copy_of(session, book, parts)), None)


def _update(library: Library, book: Book, arrival: Arrival, request: ImportRequest) -> ImportReport:
    parts = arrival.manuscript.parts
    with open_change(library.database, book.id, REASON) as change:
        was_empty = not change.contents.written
        reimport = Reimport(change, parts, overwrite=request.overwrite)
        arrival.manuscript.warnings += reimport.run() if parts else []
        if arrival.bible:
            take_bible(change, arrival.bible)
        if was_empty:
            update_book(change, settings=with_voice(change.book.settings, parts, book.language))
        contents = change.contents
        placed = {index: (contents.number_of(one), reimport.outcomes[index]) for index, one in reimport.ids.items()}
        report = _report(
            arrival, request, book.language, placed, book=book.name, title=change.book.title, action="updated"
        )
        if request.dry_run:
            raise _Rehearsed(report)
    return report.model_copy(update={"change_id": change.id if change.steps else None, "affected": change.affected})


def _restore(library: Library, package: Package, request: ImportRequest) -> ImportReport:
    if request.bible:
        raise BadInput(
            "bible_with_archive",
            "An archive brings its own bible. Import it alone, then import the bible file into the book.",
            "存档自带设定。请先单独导入存档，再把设定文件导入这本书。",
        )
    with library.database.write() as session:
        book = restore(session, package, _new_name(session, request.book, read_manifest(package).name))
        parts = [part for part in stored_parts(session, book) if part.paragraphs]
        report = ImportReport(
            book=book.name, title=book.title, action="restored", **_contents(parts, request, book.language)
        )
        if request.dry_run:
            raise _Rehearsed(report)
    return report


def _report(
    arrival: Arrival, request: ImportRequest, language: Language, placed: Any = None, **about: Any
) -> ImportReport:
    manuscript, bible = arrival.manuscript, arrival.bible
    return ImportReport(
        encoding=manuscript.encoding,
        encodings=list(USUAL_ENCODINGS) if manuscript.encoding else [],
        pattern=manuscript.pattern,
        patterns=[HeadingPattern(**choice._asdict()) for choice in manuscript.patterns],
        entries=len(bible.entries) if bible else 0,
        planned=len(bible.outline) if bible else 0,
        warnings=[str(warning) for warning in manuscript.warnings + (bible.warnings if bible else [])],
        **_contents(manuscript.parts, request, language, placed),
        **about,
    )


def _contents(parts: Sequence[Part], request: ImportRequest, language: Language, placed: Any = None) -> dict[str, Any]:
    chapters = chapters_of(parts, language, placed)
    return {
        "dry_run": request.dry_run,
        "language": language,
        "chapters": chapters,
        "volumes": list(dict.fromkeys(chapter.volume for chapter in chapters if chapter.volume)),
        "length": sum(chapter.length for chapter in chapters),
        "paragraphs": parts[request.show - 1].paragraphs if request.show and 0 < request.show <= len(parts) else [],
    }
