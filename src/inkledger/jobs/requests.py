"""Asking for a job, and taking the request back. Nothing here loads the job engine."""

import time
from collections.abc import Mapping, Sequence
from typing import Any, Literal

from sqlalchemy import ColumnElement, delete, or_, select, update
from sqlalchemy.orm import Session

from inkledger.errors import Conflict, NotFound
from inkledger.jobs.kinds import KINDS
from inkledger.llm.paste import is_waiting, withdraw
from inkledger.manuscript.model import Book, Heading
from inkledger.store.acting import actor, new_trace
from inkledger.store.locks import hold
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


def request_job(
    session: Session,
    book: Book,
    kind: str,
    payload: Mapping[str, Any] | None = None,
    *,
    delay: float = 0,
    trace_id: str | None = None,
) -> str:
    """Ask for a job on the whole book, and return its id.

    If one of that kind has not started, or waits for a pasted reply, the two merge: the earlier time holds, and the
    newer payload's keys replace the older's. One that paused or failed is put away.
    """
    if kind not in KINDS:
        raise ValueError(f"There is no kind of job named {kind}")
    hold(session, f"request {book.id}")
    own = JobRow.book_id == book.id, JobRow.kind == kind
    session.execute(delete(JobRow).where(*own, JobRow.state.in_(("done", "cancelled")), _older_than_an_hour()))
    _cancel(session, *own, JobRow.state.in_(STOPPED))
    job = session.scalar(select(JobRow).where(*own, JobRow.state.in_(("queued", "waiting"))).with_for_update())
    if job is None:
        job = JobRow(id=new_id("j"), book_id=book.id, kind=kind, not_before=time.time() + delay)
        job.trace_id, job.requested_by = new_trace(), actor().name
        session.add(job)
    job.state, job.error, job.trace_id = "queued", None, trace_id or job.trace_id
    job.payload, job.not_before = {**(job.payload or {}), **(payload or {})}, min(job.not_before, time.time() + delay)
    announce(session, "jobs", book.id)
    return job.id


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
    job = session.scalar(select(JobRow).where(*own, JobRow.state == "queued").with_for_update())
    if job is None:
        job = JobRow(id=new_id("j"), book_id=book.id, chapter_id=chapter_id, kind="audit", state="queued")
        job.trace_id, job.requested_by = trace_id or new_trace(), actor().name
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
            job.requested_by = actor().name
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


def cancel_jobs(session: Session, book: Book, kind: str) -> None:
    _cancel(session, JobRow.book_id == book.id, JobRow.kind == kind, JobRow.state.in_((*PENDING, *STOPPED)))
    announce(session, "jobs", book.id)


def cancel_job(session: Session, book: Book, job_id: str) -> None:
    """`job_id` may name a catch-up."""
    _cancel(session, _named(session, book, job_id), JobRow.state.in_((*PENDING, *STOPPED)))
    _announce_any(session, book)


def resume_job(session: Session, book: Book, job_id: str) -> list[str]:
    """`job_id` may name a catch-up. Returns the ids of what was queued again."""
    stopped = update(JobRow).where(_named(session, book, job_id), JobRow.state.in_(STOPPED))
    resumed = list(session.scalars(stopped.values(state="queued", error=None, finished_at=None).returning(JobRow.id)))
    if not resumed:
        raise Conflict(
            "job_not_stopped",
            f"Job {job_id} has neither paused nor failed, so there is nothing to resume.",
            f"任务 {job_id} 没有暂停，也没有失败，无需继续。",
        )
    _announce_any(session, book)
    return resumed


def announce_job(session: Session, job: JobRow) -> None:
    announce(session, "audit" if job.chapter_id else "jobs", job.book_id, job.chapter_id)


def _announce_any(session: Session, book: Book) -> None:
    announce(session, "audit", book.id)
    announce(session, "jobs", book.id)


def _named(session: Session, book: Book, job_id: str) -> ColumnElement[bool]:
    named = (JobRow.book_id == book.id) & or_(JobRow.id == job_id, JobRow.batch_id == job_id)
    if session.scalar(select(JobRow.id).where(named).limit(1)) is None:
        raise NotFound(
            "no_such_job",
            f"This book has no job {job_id}. `inkledger jobs` lists them.",
            f"这本书没有任务 {job_id}。`inkledger jobs` 可列出全部任务。",
        )
    return named


def _cancel(session: Session, *conditions: ColumnElement[bool]) -> None:
    for error in session.scalars(select(JobRow.error).where(*conditions, JobRow.state == "waiting")).all():
        for request_id in (*(error or {}).get("requests", ()), *(error or {}).get("related", ())):
            if is_waiting(session, request_id):
                withdraw(session, request_id)
    session.execute(update(JobRow).where(*conditions).values(state="cancelled", finished_at=time.time()))


def _older_than_an_hour() -> ColumnElement[bool]:
    """A command may still be waiting to hear how a recent one ended."""
    return JobRow.finished_at < time.time() - 3600
