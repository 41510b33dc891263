"""The book that a caller used last. It is kept in the home folder, apart for each token."""

from contextlib import suppress
from pathlib import Path

from inkledger.access.grants import current_grant
from inkledger.actions.library import Library
from inkledger.home import write_file
from inkledger.manuscript.books import list_books
from inkledger.manuscript.model import Book
from inkledger.text.paragraphs import fingerprint


def known_books(library: Library) -> list[Book]:
    with library.database.read() as session:
        return list_books(session)


def book_meant(library: Library, named: str | None) -> Book | None:
    """By name, id or title. With none named: the one last used, or the only one there is."""
    books = known_books(library)
    if named:
        titled = [book for book in books if book.title == named.strip("《》")]
        return next((book for book in books if named in (book.name, book.id)), titled[0] if len(titled) == 1 else None)
    last = _last(library)
    return next((book for book in books if book.id == last), books[0] if len(books) == 1 else None)


def remember(library: Library, book_id: str) -> None:
    if _last(library) != book_id:
        write_file(_file(library), book_id.encode())


def _last(library: Library) -> str:
    with suppress(FileNotFoundError):
        return _file(library).read_text("utf-8", "replace")
    return ""


def _file(library: Library) -> Path:
    return library.home.path / "last-book" / fingerprint(current_grant().name)
