"""Becoming a worker. On SQLite one process at a time is; on PostgreSQL any number are."""

import tempfile
import threading
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from inkledger.home import Home
from inkledger.jobs.crew import join, living
from inkledger.jobs.dispatch import any_ready
from inkledger.jobs.loop import TICK, Worker
from inkledger.jobs.requests import PENDING
from inkledger.jobs.scheduling import next_due, resume_answered, states_of
from inkledger.jobs.tickets import take_back
from inkledger.llm.gateway import Gateway
from inkledger.store.database import Database
from inkledger.store.lookout import lookout

_DOZE_SECONDS = 30


@contextmanager
def take_over(
    home: Home, database: Database, gateway: Gateway, only: Collection[str] | None = None
) -> Iterator[Worker | None]:
    """None while the jobs are another process's to run."""
    with ExitStack() as stack:
        if database.file and _lock(home, stack):
            take_back(database)
            yield stack.enter_context(Worker(home, database, gateway, None, only).working(home.path))
        elif database.file or (only is not None and is_served(home, database)):
            yield None
        else:
            crew = stack.enter_context(join(home, database, shares=only is None))
            folder = None if crew.shares else Path(stack.enter_context(_scratch()))
            yield stack.enter_context(Worker(home, database, gateway, crew, only).working(folder))


def is_served(home: Home, database: Database | None = None) -> bool:
    """Whether some process is doing jobs now. Without `database`, only the home's own library is asked about."""
    if database and not database.file:
        with database.read() as session:
            return any(worker.shares for worker in living(session))
    with ExitStack() as stack:
        return not _lock(home, stack)


def serve_jobs(home: Home, database: Database, gateway: Gateway, stop: threading.Event) -> None:
    """All jobs, until `stop` is set."""
    while not stop.is_set():
        with take_over(home, database, gateway) as worker:
            if worker:
                _serve(worker, database, stop)
        stop.wait(2 * TICK)


def _serve(worker: Worker, database: Database, stop: threading.Event) -> None:
    """With nothing in hand, it looks again only when something was written or a job falls due."""
    with lookout(database) as stirred:
        while not stop.is_set():
            began = time.time()
            busy = worker.tick()
            worker.rest()
            if busy or stirred():
                continue
            with database.read() as session:
                until = min(next_due(session, began), began + _DOZE_SECONDS)
            while began <= time.time() < until and not stop.wait(TICK) and not stirred():
                pass


def await_jobs(
    home: Home, database: Database, gateway: Gateway, job_ids: Collection[str], report: Callable[[dict[str, str]], None]
) -> None:
    """Until none of them is pending. They are run here, and no others, whenever no other process would run them."""
    own = set(job_ids)

    def look() -> dict[str, str]:
        with database.read() as session:
            states = states_of(session, own)
        report(states)
        return states

    while set(look().values()) & set(PENDING):
        resume_answered(database)
        if _is_ready(database, own):
            with take_over(home, database, gateway, own) as worker:
                while worker and (worker.tick() or _is_ready(database, own)):
                    look()
                    worker.rest()
        time.sleep(TICK / 2)


def _is_ready(database: Database, job_ids: Collection[str]) -> bool:
    with database.read() as session:
        return any_ready(session, job_ids)


def _lock(home: Home, stack: ExitStack) -> bool:
    try:
        stack.enter_context(FileLock(home.path / "worker.lock", blocking=False))
    except Timeout:
        return False
    return True


def _scratch() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix="inkledger-jobs-", ignore_cleanup_errors=True)
