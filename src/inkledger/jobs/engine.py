"""DBOS: two queues of workflows that can be cancelled. Its database is made afresh at each start."""

import logging
import sqlite3
from collections.abc import Awaitable, Callable
from pathlib import Path

from dbos import DBOS, DBOSPortableJSONSerializer, WorkflowHandle
from sqlalchemy import URL, create_engine, event

from inkledger.jobs.kinds import AT_ONCE, CATCH_UP

_work: list[Callable[[str], Awaitable[None]]] = []
"""DBOS is one to a process, and its workflows carry only a job's id."""


@DBOS.step(name="job", preemptible=True)
async def _step(job_id: str) -> None:
    await _work[-1](job_id)


@DBOS.workflow(name="audit")
async def _workflow(job_id: str) -> None:
    await _step(job_id)


class Engine:
    def __init__(self, folder: Path, work: Callable[[str], Awaitable[None]], catch_up_at_once: int) -> None:
        """Only the holder of the worker lock may make one."""
        for file in folder.glob("jobs.db*"):
            file.unlink()
        self._database = create_engine(
            URL.create("sqlite", database=str(folder / "jobs.db")), connect_args={"timeout": 60}
        )
        event.listen(self._database, "connect", _configure)
        _work[:] = [work]
        logging.getLogger("dbos").handlers[:] = [logging.NullHandler()]  # or it adds its own, to standard error
        DBOS(
            config={
                "name": "inkledger",
                "system_database_url": "sqlite:///jobs.db",  # names the dialect; the engine below is what is used
                "system_database_engine": self._database,
                "application_version": "1",
                "serializer": DBOSPortableJSONSerializer(),
                "log_level": "CRITICAL",  # it reports each cancellation as an error; `run_job` logs real ones
                "enable_otlp": False,
            }
        )
        DBOS.launch()
        for queue, at_once in AT_ONCE.items():
            DBOS.register_queue(queue, worker_concurrency=at_once)
        self._catch_up_at_once = 0
        self.limit_catch_up(catch_up_at_once)

    def limit_catch_up(self, at_once: int) -> None:
        if at_once != self._catch_up_at_once:
            DBOS.register_queue(CATCH_UP, worker_concurrency=at_once, on_conflict="always_update")
            self._catch_up_at_once = at_once

    def enqueue(self, job_id: str, queue: str) -> str:
        """Returns the workflow's id."""
        handle: WorkflowHandle[object] = DBOS.enqueue_workflow(queue, _workflow, job_id)
        return handle.workflow_id

    def wake(self) -> None:
        for queue in (*AT_ONCE, CATCH_UP):
            DBOS.wake_queue(queue)

    def cancel(self, workflow_id: str) -> None:
        DBOS.cancel_workflow(workflow_id)

    def close(self) -> None:
        DBOS.destroy()
        self._database.dispose()


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = "IMMEDIATE"
    for pragma in ("journal_mode=WAL", "synchronous=OFF", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")
