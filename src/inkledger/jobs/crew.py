"""The workers of a library on PostgreSQL, and how the living take over from the dead.

Each holds a lock on a connection of its own, which the server frees the moment the process dies. One that is frozen or
cut off keeps its lock, so each also renews a lease.
"""

import os
import secrets
import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, delete, func, select
from sqlalchemy.orm import Session

from inkledger.home import Home
from inkledger.jobs.tickets import take_back
from inkledger.llm.profiles import MODELS_FILE, model_from_environment
from inkledger.settings import load_settings
from inkledger.store.database import Database
from inkledger.store.locks import hurry, lock_key, shared_time, try_hold
from inkledger.store.tables.studio import WorkerRow
from inkledger.store.tables.work import JobRow
from inkledger.text.paragraphs import fingerprint

BEAT_SECONDS = 2
LEASE_SECONDS = 30
UNCLAIMED_SECONDS = 15
"""A ticket that nobody has claimed by then went down with the process that was handing it out or taking it up."""
_SHARED_FILES = (MODELS_FILE, "feishu.toml", "autopilot.toml")
_OF_ONE_MACHINE = {"language", "backup_folder", "backups_kept"}


def new_worker_id() -> str:
    return f"{socket.gethostname()}:{os.getpid()}:{secrets.token_hex(3)}"


def setup_of(home: Home) -> str:
    """Workers that differ in this do the same job in different ways."""
    given = model_from_environment()
    settings = load_settings(home).model_dump_json(exclude=_OF_ONE_MACHINE)
    files = [file.read_text("utf-8-sig", "replace") for name in _SHARED_FILES if (file := home.path / name).is_file()]
    lines = sorted(line for text in files for line in text.splitlines() if not line.startswith("key_id"))
    return fingerprint(settings, given.profile.model_dump_json() if given else "", *filter(None, lines))


def living(session: Session) -> list[WorkerRow]:
    return [worker for worker, alive in _roll_call(session) if alive]


class Crew:
    def __init__(self, home: Home, database: Database, line: Connection, shares: bool) -> None:
        self.own_id, self.shares = new_worker_id(), shares
        self.sharing: set[str] = set()
        """The living workers that take from the shared queues."""
        self._home, self._database, self._line = home, database, line
        self._next_beat = 0.0
        line.execute(select(func.pg_advisory_lock(lock_key(self.own_id))))

    def keep_up(self) -> None:
        """Renew this worker's lease, and queue again what the dead were doing."""
        if time.monotonic() < self._next_beat:
            return
        self._next_beat = time.monotonic() + BEAT_SECONDS
        self._line.execute(select(1))  # without its lock a worker counts as dead, so it must fail and join afresh
        setup = setup_of(self._home)
        with self._database.write() as session:
            hurry(session)
            now = shared_time(session)
            own = session.get(WorkerRow, self.own_id, with_for_update=True) or WorkerRow(id=self.own_id)
            own.shares, own.setup, own.seen_at = self.shares, setup, now
            session.add(own)
            called = _roll_call(session)
            self.sharing = {worker.id for worker, alive in called if alive and worker.shares}
            if dead := [worker.id for worker, alive in called if not alive]:
                free = select(WorkerRow.id).where(WorkerRow.id.in_(dead)).with_for_update(skip_locked=True)
                session.execute(delete(WorkerRow).where(WorkerRow.id.in_(free)))
        take_back(self._database, JobRow.worker.is_not(None), JobRow.worker.not_in(select(WorkerRow.id)), lost=True)
        since = now - UNCLAIMED_SECONDS if self.sharing else now
        take_back(self._database, JobRow.worker.is_(None), func.coalesce(JobRow.handed_at, 0) < since)


@contextmanager
def join(home: Home, database: Database, *, shares: bool) -> Iterator[Crew]:
    """Leaving frees the lock, which is all that the others need."""
    with database.line() as line:
        yield Crew(home, database, line, shares)


def _roll_call(session: Session) -> list[tuple[WorkerRow, bool]]:
    since = shared_time(session) - LEASE_SECONDS
    workers = session.scalars(select(WorkerRow).order_by(WorkerRow.created_at)).all()
    return [(worker, worker.seen_at > since and not try_hold(session, worker.id)) for worker in workers]
