"""A worker: it hands due jobs to the engine, and runs those that the engine gives it."""

import asyncio
import logging
import threading
import time
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from inkledger.home import Home
from inkledger.jobs.crew import Crew, new_worker_id
from inkledger.jobs.dispatch import Entry, Limits, choose, hand_out, in_hand
from inkledger.jobs.kinds import per_book, per_worker
from inkledger.jobs.scheduling import cancel_outdated, resume_answered
from inkledger.jobs.tickets import take_back
from inkledger.llm.gateway import Gateway
from inkledger.settings import Settings, load_settings
from inkledger.store.database import Database
from inkledger.store.locks import hold
from inkledger.store.tables.work import JobRow

if TYPE_CHECKING:
    from inkledger.jobs.engine import Engine

_log = logging.getLogger(__name__)
TICK = 0.1
_STOP_SECONDS = 5
_PRUNE_SECONDS = 600


class Worker:
    _engine: "Engine"

    def __init__(
        self, home: Home, database: Database, gateway: Gateway, crew: Crew | None, only: Collection[str] | None
    ) -> None:
        """Without a crew, it is the library's one worker. With `only`, it runs no other jobs."""
        self.id = crew.own_id if crew else new_worker_id()
        self._home, self._database, self._gateway, self._crew, self._only = home, database, gateway, crew, only
        self._shares = crew is not None and crew.shares
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._interrupted: set[str] = set()
        self._broken: list[str] = []
        self._ended = threading.Event()
        self._pause = TICK
        self._next_prune = time.monotonic() + _PRUNE_SECONDS
        self._closing = False

    @contextmanager
    def working(self, folder: Path | None) -> Iterator["Worker"]:
        """`folder` holds queues of its own. At the end, what is running is stopped, and stays requested."""
        from inkledger.jobs.engine import open_engine

        if self._crew:
            self._crew.keep_up()  # a shared queue may bring work at once
        with open_engine(folder or self._database.url, self.id, self._run) as self._engine:
            try:
                yield self
            finally:
                self._stop()
                take_back(self._database, JobRow.worker == self.id)

    def tick(self) -> bool:
        """Stop what was cancelled or taken over, and start what is due. Returns whether anything is in hand."""
        self._ended.clear()
        settings = load_settings(self._home)
        self._engine.limit(per_worker(settings))
        if self._crew:
            self._crew.keep_up()
        resume_answered(self._database)
        cancel_outdated(self._database)
        begun = set(self._tasks)
        with self._database.read() as session:
            held = in_hand(session)
            wanted = choose(session, held, self._limits(held, settings), self._only)
        self._settle(begun, held)
        mine = [one for one in held if self._in_pool(one)] + (self._start(settings) if wanted else [])
        running = Counter(one.queue for one in mine if one.ticket in self._tasks)
        waiting = {one.queue for one in mine if one.state != "running" and one.ticket not in self._tasks}
        waking = [queue for queue in waiting if running[queue] < per_worker(settings)[queue]]
        for queue in waking:
            self._engine.wake(queue)
        self._pause = TICK / 3 if waking else TICK if mine else 2 * TICK
        if time.monotonic() > self._next_prune:
            self._next_prune = time.monotonic() + _PRUNE_SECONDS
            self._engine.prune(self._tasks)
        return bool(mine or self._tasks)

    def rest(self) -> None:
        """Until the next tick is due."""
        self._ended.wait(self._pause)

    def _in_pool(self, job: Entry) -> bool:
        """Whether it takes one of the places that this worker hands out."""
        if self._crew and self._shares:
            return job.worker is None or job.worker in self._crew.sharing
        return job.worker == self.id

    def _limits(self, held: Collection[Entry], settings: Settings) -> Limits:
        workers = len(self._crew.sharing) if self._crew and self._shares else 1
        taken = Counter(one.queue for one in held if self._in_pool(one))
        room = {queue: most * workers - taken[queue] for queue, most in per_worker(settings).items()}
        return Limits(room, per_book(settings))

    def _start(self, settings: Settings) -> list[Entry]:
        """The choice is made again under the lock, which is what makes the limits hold across processes."""
        with self._database.write() as session:
            hold(session, "dispatch", briefly=True)
            held = in_hand(session)
            chosen = choose(session, held, self._limits(held, settings), self._only)
            tickets = {hand_out(session, job, None if self._shares else self.id): job for job in chosen}
        for ticket, job in tickets.items():
            if ticket:
                self._engine.enqueue(ticket, job.queue)
        return [job._replace(ticket=ticket) for ticket, job in tickets.items() if ticket]

    def _settle(self, begun: set[str], held: Collection[Entry]) -> None:
        """`begun` is from before `held` was read. A job keeps its ticket, and so its place, until its run has ended."""
        self._interrupted &= begun
        for ticket in begun - {one.ticket for one in held if one.state != "cancelled"}:
            self._interrupt(ticket)
        own = [one.ticket for one in held if one.worker == self.id and one.state != "queued"]
        broken = [self._broken.pop() for _ in range(len(self._broken))]
        if ended := [ticket for ticket in own if ticket not in self._tasks] + broken:
            take_back(self._database, JobRow.ticket.in_(ended), lost=True)

    def _interrupt(self, ticket: str) -> None:
        """Once only, so that a run can tidy up."""
        if (task := self._tasks.get(ticket)) and ticket not in self._interrupted:
            self._interrupted.add(ticket)
            task.get_loop().call_soon_threadsafe(task.cancel)

    def _stop(self) -> None:
        self._closing = True
        deadline = time.monotonic() + _STOP_SECONDS
        while self._tasks and time.monotonic() < deadline:
            for ticket in list(self._tasks):
                self._interrupt(ticket)
            time.sleep(0.01)

    async def _run(self, ticket: str) -> None:
        from inkledger.jobs.running import run_job

        if self._closing:
            return
        run = run_job(self._home, self._database, self._gateway, self.id, ticket)
        task = self._tasks[ticket] = asyncio.ensure_future(run)
        try:
            await asyncio.wait([task])
            if not task.cancelled() and (error := task.exception()):
                _log.warning("A job's start or end could not be recorded: %s", error)
                self._broken.append(ticket)
        finally:
            task.cancel()
            del self._tasks[ticket]
            self._ended.set()
