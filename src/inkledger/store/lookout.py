"""Noticing that the library was written to, at almost no cost, so that an idle server spares a laptop's battery."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import cast

from inkledger.store.database import Database


@contextmanager
def lookout(database: Database) -> Iterator[Callable[[], bool]]:
    """Gives a test: may any process have committed since it was last made? Only SQLite ever says no."""
    if not database.file:
        yield lambda: True
        return
    with database.line() as line:
        own = cast(sqlite3.Connection, line.connection.driver_connection)
        seen = None

        def stirred() -> bool:
            nonlocal seen
            before = seen
            try:
                seen = own.execute("PRAGMA data_version").fetchall()
            except sqlite3.Error:  # the caller's own query will meet it too, and explain it
                return True
            return seen != before

        yield stirred
