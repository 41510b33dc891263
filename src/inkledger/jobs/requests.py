"""Asking for an audit, and taking the request back. Nothing here loads the job engine."""

import time
from collections.abc import Sequence
from typing import Literal

from sqlalchemy import ColumnElement, delete, select, update
from sqlalchemy.orm import Session

from inkledger.llm.paste import is_waiting, withdraw
from inkledger.manuscript.model import Book, Heading
from inkledger.store.acting import new_trace
from inkledger.store.outbox import announce
from inkledger.store.tables.base import new_id
from inkledger.store.tables.manuscript import ChapterRow
from inkledger.store.tables.work import JobRow

JobKind = Literal["read", "audit"]
"""Facts only, or facts and an inspection."""

PENDING = ("queued", "running", "waiting")
"""`waiting` is for a pasted reply. `paused` and `failed` go on only when asked again; `done` and `cancelled` never."""
STOPPED = ("paused", "failed")
NEWEST_FIRST = 30


def request_audit(
    session: Session, book: Book, chapter_id: str, *, delay: float = 0, trace_id: str | None = None
) -> str:
    """Returns the job's id. If one has been asked for and has not started, that one is put off by `delay` instead."""
    own = JobRow.chapter_id == chapter_id, JobRow.batch_id.is_(None)
    session.execute(delete(JobRow).where(*own, JobRow.state.in_(("done", "cancelled")), _older_than_an_hour()))
    _cancel(session, JobRow.chapter_id == chapter_id, JobRow.state.in_(STOPPED))
    story_hash = session.scalar(select(ChapterRow.story_hash).where(ChapterRow.id == chapter_id))
    _cancel(session, JobRow.chapter_id == chapter_id, JobRow.state == "waiting", JobRow.story_hash != story_hash)
    session.execute(update(JobRow).where(*own, JobRow.state == "waiting").values(state="queued"))
    job = session.scalar(select(JobRow).where(*own, JobRow.state == "queued"))
    if job is None:
        job = JobRow(id=new_id("j"), book_id=book.id, chapter_id=chapter_id, kind="audit", state="queued")
        job.trace_id = trace_id or new_trace()
        session.add(job)
        announce(session, "audit", book.id, chapter_id)
    job.not_before = time.time() + delay
    return job.id


def request_catch_up(
    session: Session, book: Book, unread: Sequence[Heading], uninspected: Sequence[Heading]
) -> list[str]:
    """Replaces any earlier catch-up. The newest chapters go first, and facts are read before they are needed."""
    session.execute(delete(JobRow).where(JobRow.book_id == book.id, JobRow.batch_id.is_not(None)))
    batch_id, trace_id = new_id("u"), new_trace()
    positions = sorted({heading.position for heading in (*unread, *uninspected)})
    newest = set(positions[-NEWEST_FIRST:])
    stages: list[tuple[JobKind, Sequence[Heading]]] = [("read", unread), ("audit", uninspected)]
    jobs = []
    for stage, (kind, headings) in enumerate(stages):
        for heading in headings:
            job = JobRow(id=new_id("j"), book_id=book.id, chapter_id=heading.id, kind=kind, state="queued")
            job.batch_id, job.trace_id, job.turn = batch_id, trace_id, stage + 2 * (heading.position not in newest)
            jobs.append(job)
    session.add_all(jobs)
    announce(session, "audit", book.id)
    return [job.id for job in jobs]


def cancel_chapter(session: Session, book: Book, chapter_id: str) -> None:
    _cancel(session, JobRow.chapter_id == chapter_id, JobRow.state.in_((*PENDING, "paused")))
    announce(session, "audit", book.id, chapter_id)


def cancel_catch_up(session: Session, book: Book) -> None:
    _cancel(session, JobRow.book_id == book.id, JobRow.batch_id.is_not(None), JobRow.state.in_((*PENDING, "paused")))
    announce(session, "audit", book.id)


def _cancel(session: Session, *conditions: ColumnElement[bool]) -> None:
    for error in session.scalars(select(JobRow.error).where(*conditions, JobRow.state == "waiting")).all():
        for request_id in (error or {}).get("requests", ()):
            if is_waiting(session, request_id):
                withdraw(session, request_id)
    session.execute(update(JobRow).where(*conditions).values(state="cancelled", finished_at=time.time()))


def _older_than_an_hour() -> ColumnElement[bool]:
    """A command may still be waiting to hear how a recent one ended."""
    return JobRow.finished_at < time.time() - 3600
