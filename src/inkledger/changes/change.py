"""Opening a change."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from sqlalchemy import select

from inkledger.changes.record import Change
from inkledger.changes.settle import settle
from inkledger.manuscript.books import book_of, find_book_row
from inkledger.store.acting import actor
from inkledger.store.database import Database
from inkledger.store.tables.manuscript import RevisionRow

__all__ = ["Change", "open_change", "rehearse_change"]


class _Rehearsed(Exception):
    """Rolls the transaction back."""


@contextmanager
def open_change(
    database: Database,
    book: str,
    reason: str,
    *,
    author: str | None = None,
    trace_id: str | None = None,
    continues: str | None = None,
) -> Iterator[Change]:
    """`book` is a name or an id. With `continues`, the change joins that one for undo, if none has come between."""
    with database.write() as session:
        row = find_book_row(session, book, lock=True)
        change = Change(session, row, book_of(row), reason, author or actor().name, trace_id or actor().trace_id)
        latest = select(RevisionRow.change_id).where(RevisionRow.book_id == row.id).order_by(RevisionRow.id.desc())
        if continues and session.scalar(latest.limit(1)) == continues:
            change.id = continues
        yield change
        settle(change)


@contextmanager
def rehearse_change(database: Database, book: str, reason: str) -> Iterator[Change]:
    """A change that is worked out in full, with what it affects, and then not made."""
    with suppress(_Rehearsed), open_change(database, book, reason) as change:
        yield change
        settle(change)
        raise _Rehearsed
