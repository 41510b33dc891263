"""Feeding the job engine from the stored requests. One process at a time does so for a home folder."""

import asyncio
import threading
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from filelock import FileLock, Timeout

from inkledger.home import Home
from inkledger.jobs.requests import PENDING
from inkledger.jobs.scheduling import Due, cancel_outdated, due_jobs, requeue_running, resume_answered, states_of
from inkledger.llm.gateway import Gateway
from inkledger.settings import load_settings
from inkledger.store.database import Database

TICK = 0.1
_STOP_SECONDS = 5


class _Enqueued(NamedTuple):
    job: Due
    workflow_id: str


class Worker:
    def __init__(self, home: Home, database: Database, gateway: Gateway, only: Collection[str] | None) -> None:
        from inkledger.jobs.engine import Engine

        self._home, self._database, self._gateway, self._only = home, database, gateway, only
        self._enqueued: dict[str, _Enqueued] = {}
        self._tasks: dict[str, asyncio.Task[object]] = {}
        self._ended: set[str] = set()
        self._closing = False
        self._engine = Engine(home.path, self._run, load_settings(home).catch_up_concurrency)

    def tick(self) -> bool:
        """Stop what was cancelled and start what is due. Returns whether anything is in hand."""
        resume_answered(self._database)
        while self._ended:
            self._enqueued.pop(self._ended.pop(), None)
        with self._database.read() as session:
            states = states_of(session, self._enqueued)
            due = [job for job in due_jobs(session) if job.id not in self._enqueued and self._is_mine(job)]
        for job_id in (job_id for job_id, state in states.items() if state == "cancelled"):
            self._engine.cancel(self._enqueued.pop(job_id).workflow_id)
            self._interrupt(job_id)
        self._start(due)
        if self._enqueued.keys() - self._tasks.keys():
            self._engine.wake()
        return bool(self._enqueued)

    def close(self) -> None:
        """What is running is stopped, and stays requested."""
        self._closing = True
        for job_id in list(self._tasks):
            self._interrupt(job_id)
        deadline = time.monotonic() + _STOP_SECONDS
        while self._tasks and time.monotonic() < deadline:
            time.sleep(0.01)
        self._engine.close()

    def _is_mine(self, job: Due) -> bool:
        return self._only is None or job.id in self._only

    def _start(self, due: list[Due]) -> None:
        """One job at a time for a chapter; a catch-up is fed a little at a time, so that pausing it is quick."""
        if not due:
            return
        at_once = load_settings(self._home).catch_up_concurrency
        self._engine.limit_catch_up(at_once)
        for job in due:
            in_hand = [one.job for one in self._enqueued.values()]
            if any(one.subject == job.subject for one in in_hand):
                if job.batch_id is None and job.chapter_id:
                    cancel_outdated(self._database, job.chapter_id)
            elif job.batch_id is None or sum(one.batch_id is not None for one in in_hand) < 2 * at_once:
                self._enqueued[job.id] = _Enqueued(job, self._engine.enqueue(job.id, job.queue))

    def _interrupt(self, job_id: str) -> None:
        """The engine would do so too, but up to a second later, while the model is still being paid."""
        if task := self._tasks.get(job_id):
            task.get_loop().call_soon_threadsafe(task.cancel)

    async def _run(self, job_id: str) -> None:
        from inkledger.jobs.running import run_job

        if self._closing:
            return
        task = self._tasks[job_id] = asyncio.ensure_future(run_job(self._home, self._database, self._gateway, job_id))
        try:
            await asyncio.wait([task])
            if not task.cancelled():
                task.result()
        finally:
            task.cancel()
            self._ended.add(job_id)
            del self._tasks[job_id]


@contextmanager
def take_over(
    home: Home, database: Database, gateway: Gateway, only: Collection[str] | None = None
) -> Iterator[Worker | None]:
    """None while another process holds the worker lock."""
    lock = FileLock(home.path / "worker.lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        yield None
        return
    try:
        requeue_running(database)
        worker = Worker(home, database, gateway, only)
        try:
            yield worker
        finally:
            worker.close()
            requeue_running(database)
    finally:
        lock.release()


def is_served(home: Home) -> bool:
    """Whether some process is doing jobs now."""
    try:
        with FileLock(home.path / "worker.lock", blocking=False):
            return False
    except Timeout:
        return True


def serve_jobs(home: Home, database: Database, gateway: Gateway, stop: threading.Event) -> None:
    """All jobs, until `stop` is set."""
    while not stop.is_set():
        with take_over(home, database, gateway) as worker:
            while worker and not stop.is_set():
                stop.wait(TICK if worker.tick() else 2 * TICK)
        stop.wait(2 * TICK)


def await_jobs(
    home: Home, database: Database, gateway: Gateway, job_ids: Collection[str], report: Callable[[dict[str, str]], None]
) -> None:
    """Until none of them is pending. They are run here, and no others, whenever no other process is the worker."""
    own = set(job_ids)

    def look() -> dict[str, str]:
        with database.read() as session:
            states = states_of(session, own)
        report(states)
        return states

    while (states := set(look().values())) & set(PENDING):
        resume_answered(database)
        with database.read() as session:
            ready = "running" in states or any(job.id in own for job in due_jobs(session))
        if ready:
            with take_over(home, database, gateway, own) as worker:
                while worker and worker.tick():
                    look()
                    time.sleep(TICK / 2)
        time.sleep(TICK / 2)
