"""Which stored requests start now. Only as many are handed out as can start, so that the choice is made late."""

import time
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from sqlalchemy import func, select, update
from sqlalchemy.orm import Session

from inkledger.jobs.kinds import CATCH_UP, KINDS
from inkledger.jobs.requests import PENDING
from inkledger.jobs.tickets import HANDED
from inkledger.store.batches import batches
from inkledger.store.locks import shared_time
from inkledger.store.tables.base import new_id
from inkledger.store.tables.manuscript import BookRow, ChapterRow
from inkledger.store.tables.work import JobRow

_LOOKED_AHEAD = 64


class Entry(NamedTuple):
    id: str
    book_id: str
    chapter_id: str | None
    batch_id: str | None
    kind: str
    state: str
    ticket: str | None
    worker: str | None

    @property
    def queue(self) -> str:
        return CATCH_UP if self.batch_id else KINDS[self.kind].queue

    @property
    def subject(self) -> str:
        """Jobs on one subject run one at a time."""
        return self.chapter_id or f"{self.book_id} {self.kind}"


class Limits(NamedTuple):
    """By queue."""

    room: Mapping[str, int]
    per_book: Mapping[str, int]


_ENTRIES = select(*(getattr(JobRow, name) for name in Entry._fields))
_UNHANDED = _ENTRIES.where(JobRow.state == "queued", JobRow.ticket.is_(None))


def in_hand(session: Session) -> list[Entry]:
    """What has been handed out and has not ended, in any process."""
    return [Entry(*row) for row in session.execute(_ENTRIES.where(HANDED))]


def choose(session: Session, held: Collection[Entry], limits: Limits, only: Collection[str] | None) -> list[Entry]:
    """Each free place goes to the book with the fewest jobs in that queue, and of those to the longest unserved.

    A job whose worker was lost has had its turn taken from it, so it goes before them all.
    """
    chosen: list[Entry] = []
    busy = {one.subject for one in held}
    lost = [Entry(*row) for row in session.execute(_UNHANDED.where(JobRow.losses > 0))]
    for queue, lines in _lines(session, [queue for queue, room in limits.room.items() if room > 0]).items():
        load = Counter(one.book_id for one in held if one.queue == queue)
        served = _last_served(session, lines, queue) if len(lines) > 1 else {}
        room = limits.room[queue]
        owed = Counter(one.book_id for one in lost if one.queue == queue)
        while room and (books := [book_id for book_id in lines if load[book_id] < limits.per_book[queue]]):
            book_id = min(books, key=lambda each: (owed[each] <= 0, load[each], served.get(each, 0)))
            free = (one for one in lines[book_id] if one.subject not in busy and (only is None or one.id in only))
            if (job := next(free, None)) is None:
                del lines[book_id]
                continue
            chosen.append(job)
            busy.add(job.subject)
            load[book_id] += 1
            owed[book_id] -= 1
            room -= 1
    return chosen


def any_ready(session: Session, job_ids: Collection[str]) -> bool:
    """Whether one of them is in hand, or would start if there were room."""
    one_each = dict.fromkeys((CATCH_UP, *(kind.queue for kind in KINDS.values())), 1)
    begun = session.scalars(select(JobRow.id).where(HANDED))
    return any(job_id in job_ids for job_id in begun) or bool(choose(session, [], Limits(one_each, one_each), job_ids))


def hand_out(session: Session, job: Entry, worker: str | None) -> str | None:
    """Returns its ticket, unless it has just been cancelled. `worker` is None if any may take it."""
    ticket = new_id("w")
    free = select(JobRow.id).where(JobRow.id == job.id, JobRow.state == "queued").with_for_update(skip_locked=True)
    handed = update(JobRow).where(JobRow.id.in_(free))
    handed = handed.values(ticket=ticket, queue=job.queue, worker=worker, handed_at=shared_time(session))
    return session.scalar(handed.returning(JobRow.ticket).execution_options(synchronize_session=False))


def _lines(session: Session, queues: Collection[str]) -> dict[str, dict[str, Iterator[Entry]]]:
    """What is due, by queue and book. Today's chapters come before a catch-up's."""
    kinds = [name for name, kind in KINDS.items() if kind.queue in queues]
    single = _UNHANDED.where(JobRow.batch_id.is_(None), JobRow.not_before <= time.time(), JobRow.kind.in_(kinds))
    due: dict[str, dict[str, list[Entry]]] = defaultdict(lambda: defaultdict(list))
    for job in map(Entry._make, session.execute(single.order_by(JobRow.losses.desc(), JobRow.not_before))):
        due[job.queue][job.book_id].append(job)
    lines = {queue: {book_id: iter(jobs) for book_id, jobs in books.items()} for queue, books in due.items()}
    if CATCH_UP in queues:
        behind = select(JobRow.book_id).where(JobRow.state == "queued", JobRow.batch_id.is_not(None)).distinct()
        lines[CATCH_UP] = {book_id: _present_turn(session, book_id) for book_id in session.scalars(behind)}
    return lines


def _present_turn(session: Session, book_id: str) -> Iterator[Entry]:
    """Read only if the book is chosen."""
    own = JobRow.book_id == book_id, JobRow.batch_id.is_not(None)
    turn = session.scalar(select(func.min(JobRow.turn)).where(*own, JobRow.state.in_(PENDING)))
    present = _UNHANDED.where(*own, JobRow.turn == turn).join(ChapterRow).order_by(ChapterRow.position)
    yield from map(Entry._make, session.execute(present.limit(_LOOKED_AHEAD)).all())


def _last_served(session: Session, book_ids: Iterable[str], queue: str) -> dict[str, float]:
    latest = select(func.max(JobRow.handed_at)).where(JobRow.book_id == BookRow.id, JobRow.queue == queue)
    query = select(BookRow.id, latest.scalar_subquery())
    rows = (row for batch in batches(book_ids) for row in session.execute(query.where(BookRow.id.in_(batch))))
    return {book_id: handed_at or 0 for book_id, handed_at in rows}
