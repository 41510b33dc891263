"""DBOS: the queues that carry tickets to workers.

A studio's are in the library's PostgreSQL, in the schema `dbos`. Otherwise they are in a new file at each start.
Nothing is ever recovered from them: a job whose run was lost gets a new ticket.
"""

import logging
import secrets
import sqlite3
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

import sqlalchemy
from dbos import DBOS, DBOSPortableJSONSerializer, SetWorkflowID
from sqlalchemy import URL, create_engine, event
from sqlalchemy.exc import OperationalError

from inkledger.store.failures import explain

_KEPT = timedelta(days=1)
_POLL_SECONDS = 10
"""Only a fallback: a worker wakes a queue for as long as a ticket waits in it."""
_work: list[Callable[[str], Awaitable[None]]] = []
"""DBOS is one to a process, and its workflows carry only a ticket."""


@DBOS.step(name="run")
async def _step(ticket: str) -> None:
    await _work[-1](ticket)


@DBOS.workflow(name="job")
async def _workflow(ticket: str) -> None:
    await _step(ticket)


class Engine:
    def __init__(self) -> None:
        self._at_once: dict[str, int] = {}

    def limit(self, at_once: Mapping[str, int]) -> None:
        """For each worker, by queue."""
        for queue, most in at_once.items() - self._at_once.items():
            DBOS.register_queue(
                queue, worker_concurrency=most, polling_interval_sec=_POLL_SECONDS, on_conflict="always_update"
            )
        self._at_once = dict(at_once)

    def enqueue(self, ticket: str, queue: str) -> None:
        with SetWorkflowID(ticket):
            DBOS.enqueue_workflow(queue, _workflow, ticket)

    def wake(self, queue: str) -> None:
        DBOS.wake_queue(queue)

    def prune(self, keep: Mapping[str, object]) -> None:
        """DBOS keeps every workflow until it is told otherwise."""
        before = (datetime.now(UTC) - _KEPT).isoformat()
        old = DBOS.list_workflows(end_time=before, limit=5000, load_input=False, load_output=False)
        if over := [one.workflow_id for one in old if one.workflow_id not in keep]:
            DBOS.delete_workflows(over)


@contextmanager
def open_engine(where: Path | URL, worker_id: str, work: Callable[[str], Awaitable[None]]) -> Iterator[Engine]:
    """`where` is a folder that no other engine uses, or the studio's database."""
    database = _own_file(where) if isinstance(where, Path) else _shared(where)
    _work[:] = [work]
    logging.getLogger("dbos").handlers[:] = [logging.NullHandler()]  # or it adds its own, to standard error
    try:
        DBOS(
            config={
                "name": "inkledger",
                # This names the dialect; the engine below is what is used.
                "system_database_url": "sqlite:///jobs.db" if isinstance(where, Path) else "postgresql://user@host/db",
                "system_database_engine": database,
                "executor_id": worker_id,
                "application_version": "1",
                "use_listen_notify": False,
                "serializer": DBOSPortableJSONSerializer(),
                "log_level": "CRITICAL",  # `run_job` logs what breaks
                "enable_otlp": False,
            }
        )
        DBOS.launch()
        yield Engine()
    except OperationalError as error:
        raise explain(error.orig, where) from error
    finally:
        DBOS.destroy()
        database.dispose()


def _shared(url: URL) -> sqlalchemy.Engine:
    named = {"application_name": "inkledger"}
    return create_engine(url, connect_args=named, pool_pre_ping=True, pool_size=3, max_overflow=5)


def _own_file(folder: Path) -> sqlalchemy.Engine:
    """Windows cannot delete a file that a scanner or the last worker still has open, so each start has a new name."""
    for old in folder.glob("jobs-*.db*"):
        with suppress(PermissionError):
            old.unlink(missing_ok=True)
    file = folder / f"jobs-{secrets.token_hex(4)}.db"
    database = create_engine(URL.create("sqlite", database=str(file)), connect_args={"timeout": 60})
    event.listen(database, "connect", _configure)
    return database


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = "IMMEDIATE"
    for pragma in ("journal_mode=WAL", "synchronous=OFF", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")
