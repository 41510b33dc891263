"""The connection to the library, and its transactions."""

import json
import os
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError, ProgrammingError
from sqlalchemy.orm import Session

from inkledger.errors import BadInput
from inkledger.home import Home
from inkledger.store.failures import damaged, explain, out_of_range
from inkledger.store.locks import hurry
from inkledger.store.precedence import Precedence
from inkledger.store.storable import storable_json

_LOCK_WAIT_SECONDS = 60


def database_url(home: Home) -> URL:
    given = os.environ.get("INKLEDGER_DATABASE_URL")
    return postgres_url(given) if given else URL.create("sqlite", database=str(home.path / "library.db"))


def postgres_url(given: str) -> URL:
    try:
        url = make_url(given)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() not in ("postgres", "postgresql"):
        raise BadInput(
            "bad_database_url",
            "INKLEDGER_DATABASE_URL must look like postgresql://user:password@host/name. Unset it to use SQLite.",
            "INKLEDGER_DATABASE_URL 应形如 postgresql://user:password@host/name；取消该变量则使用 SQLite。",
        )
    return url.set(drivername="postgresql+psycopg")


class Database:
    def __init__(self, url: URL) -> None:
        self.url = url
        self.file = Path(url.database or "") if url.get_backend_name() == "sqlite" else None
        self._where = self.file or url.render_as_string(hide_password=True)
        self.engine = create_engine(
            url,
            json_serializer=storable_json,
            json_deserializer=self._read_json,
            connect_args={"timeout": _LOCK_WAIT_SECONDS} if self.file else {"application_name": "inkledger"},
            pool_pre_ping=not self.file,
            max_overflow=60 if self.file else 25,
            hide_parameters=True,
        )
        self.precedence = Precedence()
        self._fence: ContextVar[Callable[[Session], None] | None] = ContextVar("fence", default=None)
        event.listen(self.engine, "before_cursor_execute", self.precedence.give_way)
        self._writer = self.engine.execution_options(writes=True)
        # SQLite's own wait for its one writer polls with long sleeps; within a process, threads queue here instead.
        self._turn: AbstractContextManager[object] = threading.RLock() if self.file else nullcontext()
        if self.file:
            event.listen(self.engine, "connect", _configure_sqlite)
        event.listen(self.engine, "begin", _begin_sqlite if self.file else _begin_postgresql)

    @property
    def is_absent(self) -> bool:
        """SQLite takes an empty file, like a missing one, for a new database, and deletes the log beside it."""
        return self.file is not None and not (self.file.exists() and self.file.stat().st_size)

    @contextmanager
    def read(self) -> Iterator[Session]:
        with self._explained(), Session(self.engine) as session:
            yield session

    @contextmanager
    def write(self) -> Iterator[Session]:
        """All or nothing. Keep it short, and never wait for a model inside it."""
        with self._turn, self._explained(), Session(self._writer, expire_on_commit=False) as session, session.begin():
            if check := self._fence.get():
                hurry(session)
            yield session
            if check:
                check(session)

    @contextmanager
    def fenced(self, check: Callable[[Session], None]) -> Iterator[None]:
        """Every write inside, on any thread that inherits the context, ends with `check`, which may refuse it."""
        token = self._fence.set(check)
        try:
            yield
        finally:
            self._fence.reset(token)

    @property
    def is_fenced(self) -> bool:
        return self._fence.get() is not None

    @contextmanager
    def line(self) -> Iterator[Connection]:
        """A connection outside any transaction that is really closed at the end, and with it the locks it holds."""
        with self._explained(), self.engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
            try:
                yield connection
            finally:
                connection.invalidate()

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (IntegrityError, ProgrammingError):
            raise
        except DBAPIError as error:
            raise explain(error.orig, self._where) from error
        except OverflowError as error:
            raise out_of_range() from error

    def _read_json(self, stored: str | bytes) -> Any:
        try:
            return json.loads(stored)
        except ValueError as error:
            raise damaged(self._where, error) from error


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # `_begin_sqlite` starts transactions, not the driver
    _use_wal(connection)
    for pragma in ("synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _use_wal(connection: sqlite3.Connection) -> None:
    """When two processes switch a new file at once, SQLite refuses one of them without waiting."""
    deadline = time.monotonic() + _LOCK_WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def _begin_postgresql(connection: Connection) -> None:
    """A machine that loses power in the middle of a change must not keep its book locked for hours."""
    if connection.get_execution_options().get("writes"):
        connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = '5min'")


def _begin_sqlite(connection: Connection) -> None:
    """A writer takes the lock at once: upgrading a read lock later fails instead of waiting."""
    connection.exec_driver_sql("BEGIN IMMEDIATE" if connection.get_execution_options().get("writes") else "BEGIN")
