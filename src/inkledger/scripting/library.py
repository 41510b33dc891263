"""A library and its books, for scripts. Each method loads its actions when it is first called."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Literal, Self

from inkledger.actions import library as opening
from inkledger.errors import BadInput
from inkledger.home import Home
from inkledger.manuscript import model
from inkledger.manuscript.books import find_book, list_books
from inkledger.messages import use_language
from inkledger.scripting.calling import checking_arguments, follow_draft, log, wait_for
from inkledger.scripting.copying import copies, copy
from inkledger.scripting.results import (
    AuditResult,
    Chapter,
    CheckResult,
    Draft,
    EditResult,
    Estimate,
    ExportResult,
    ImportedChapter,
    ImportResult,
    Note,
    Passage,
)


def open_library(home: str | os.PathLike[str] | None = None) -> "Library":
    """Open the library in a home folder, creating it if need be. The default is the one that the commands use."""
    return Library(opening.Library.open(Home.find(home)))


class Library:
    """The books of one home folder, from `open_library`. Close it, or use it in a `with` block."""

    def __init__(self, opened: opening.Library) -> None:
        self._home = opened.home.path
        self._opened: opening.Library | None = opened

    def __repr__(self) -> str:
        return f"<inkledger.Library in {self._home}>"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def home(self) -> Path:
        return self._home

    def close(self) -> None:
        """Make the day's backup if it is due, and let go of the database."""
        opened, self._opened = self._opened, None
        if opened:
            try:
                if warning := opened.back_up_daily():
                    log.warning(warning)
            finally:
                opened.close()

    def books(self) -> tuple["Book", ...]:
        """All of them, the most recently changed first."""
        with self._use().database.read() as session:
            return tuple(Book(self, book) for book in list_books(session))

    def book(self, name: str) -> "Book":
        """By its short name."""
        with self._use().database.read() as session:
            return Book(self, find_book(session, name))

    def import_book(
        self,
        file: str | os.PathLike[str],
        *,
        book: str | None = None,
        bible: str | os.PathLike[str] | None = None,
        encoding: str | None = None,
        dry_run: bool = False,
    ) -> ImportResult:
        """Import a manuscript, a folder of chapters, a bible file or an archive, all or nothing. No model is called.

        `book` is its short name. If that book exists, it is updated.
        """
        from inkledger.actions.importing import ImportRequest, import_book
        from inkledger.exchange.parts import ReadOptions
        from inkledger.exchange.source import load_source

        bible_file = None if bible is None else load_source(Path(bible))
        report = import_book(self._use(), ImportRequest(Path(file), bible_file, book, ReadOptions(encoding), dry_run))
        chapters, affected = copies(ImportedChapter, report.chapters), copies(Passage, report.affected)
        return copy(ImportResult, report, chapters=chapters, affected=affected)

    def _use(self) -> opening.Library:
        if self._opened is None:
            raise BadInput(
                "library_closed",
                "This library has been closed. Open it again with `inkledger.open_library`.",
                "书库已经关闭。请用 `inkledger.open_library` 重新打开。",
            )
        use_language(self._opened.settings.language)
        return self._opened


class Book:
    """One book, from `Library.book`. A `chapter` is a rank among the numbered chapters, from 1, or a chapter's id."""

    def __init__(self, library: Library, book: model.Book) -> None:
        self._library = library
        self._name = book.name

    def __repr__(self) -> str:
        return f"<inkledger.Book {self._name}>"

    @property
    def name(self) -> str:
        """The short name, as commands take it."""
        return self._name

    @property
    def title(self) -> str:
        with self._library._use().database.read() as session:
            return find_book(session, self._name).title

    def chapters(self) -> tuple[Chapter, ...]:
        """In reading order, with those that are only planned."""
        from inkledger.actions.opened import open_book

        with open_book(self._library._use(), self._name) as opened:
            return copies(Chapter, opened.contents.headings)

    def read(self, chapter: int | str) -> str:
        """A chapter's body, one paragraph a line."""
        from inkledger.actions.chapters import read_body

        return read_body(self._library._use(), self._name, str(chapter)).text

    def edit(self, chapter: int | str, text: str) -> EditResult:
        """Replace a chapter's body, as one change that can be undone."""
        from inkledger.actions.editing import Body, replace_body

        with checking_arguments():
            body = Body(text=text)
        saved = replace_body(self._library._use(), self._name, str(chapter), body)
        return EditResult(affected=copies(Passage, saved.affected))

    def check(self, *, chapter: int | str | None = None, baseline: str | os.PathLike[str] = "default") -> CheckResult:
        """The prose check, with the book's own word lists and anchor chapters. No model is called."""
        from inkledger.actions.prose import open_prose
        from inkledger.actions.prose_files import read_baseline
        from inkledger.scripting.checking import checked

        return checked(
            open_prose(self._library._use(), self._name, _named(chapter), read_baseline(os.fspath(baseline)))
        )

    def estimate_audit(self) -> Estimate:
        """What `audit()` of the whole book would cost now, on the high side. No model is called."""
        from inkledger.actions.audits import price_catch_up

        return copy(Estimate, price_catch_up(self._library._use(), self._name))

    def audit(self, *, chapter: int | str | None = None, offline: bool = False) -> AuditResult:
        """Audit what has changed in a chapter or in the whole book, wait for it, and give the open notes.

        This spends money without asking, up to the daily cap; `offline` runs only the rules, which are free. An audit
        that cannot finish raises `audit_incomplete`. What it has found is kept, and calling it again resumes.
        """
        from inkledger.actions import audits

        library, n = self._library._use(), _named(chapter)
        if not offline:
            if n is None:
                requested = audits.start_catch_up(library, self._name, audits.CatchUp())
            else:
                requested = audits.request_audit(library, self._name, n)
            wait_for(library, requested.job_ids)
            if failure := audits.why_incomplete(library, self._name, n):
                raise failure
        report = audits.check_rules(library, self._name, n)
        notes = [copy(Note, note, against=copies(Passage, note.against)) for note in report.notes]
        return copy(AuditResult, report, notes=notes)

    def write(
        self,
        *,
        chapter: int | str | None = None,
        guidance: str | None = None,
        length: int | None = None,
        mode: Literal["sliced", "full", "fast"] = "sliced",
        on_text: Callable[[str], object] | None = None,
        on_reset: Callable[[], object] | None = None,
    ) -> Draft:
        """Draft the next chapter, or go on with `chapter`. Its audit is queued, for a server or for `audit` to run.

        `on_text` is given each piece as it arrives, and `on_reset` is called when all pieces so far are taken back.
        The draft is saved as it arrives, so what had come stays if the model or a callback fails.
        """
        from inkledger.actions.drafts import write_draft
        from inkledger.writing.preflight import DraftRequest

        with checking_arguments():
            request = DraftRequest(length=length, guidance=guidance, mode=mode)
        library = self._library._use()
        events = write_draft(library, self._name, _named(chapter), request)
        return copy(Draft, follow_draft(library, events, on_text, on_reset))

    def export(
        self, out: str | os.PathLike[str], *, format: Literal["txt", "md", "docx", "epub", "folder", "archive", "bible"]
    ) -> ExportResult:
        """Write the book to the file or folder `out`."""
        from inkledger.actions.exporting import ExportOptions, export_book

        with checking_arguments():
            options = ExportOptions(format=format)
        done = export_book(self._library._use(), self._name, options, Path(out))
        return copy(ExportResult, done, path=Path(done.path))


def _named(chapter: int | str | None) -> str | None:
    if chapter == "":  # the actions would take it for the whole book, and audit all of that
        raise BadInput("usage", "The chapter is empty. Give its number or id.", "章节不能为空。请给出序号或 id。")
    return None if chapter is None else str(chapter)
