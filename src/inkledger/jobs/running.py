"""Doing one job, and recording how it ended."""

import asyncio
import logging
import time
from collections import Counter
from functools import partial
from importlib import import_module
from typing import Any

from sqlalchemy import func, select, update
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import Session

from inkledger.errors import InkledgerError, NotFound, ServiceFailure
from inkledger.home import Home
from inkledger.jobs.kinds import KINDS, Work
from inkledger.jobs.requests import PENDING, STOPPED, announce_job
from inkledger.jobs.tickets import JobLost, check_ticket
from inkledger.llm.failures import AwaitingPaste, ContextTooLong, Declined, Paused, UnusableReply
from inkledger.llm.gateway import Gateway
from inkledger.store.acting import acting
from inkledger.store.database import Database
from inkledger.store.locks import hurry
from inkledger.store.outbox import announce
from inkledger.store.tables.manuscript import ChapterRow
from inkledger.store.tables.models import PasteRow
from inkledger.store.tables.work import JobRow

_log = logging.getLogger(__name__)
_ONE_CHAPTERS_FAULT = (UnusableReply, Declined, ContextTooLong)
_DEADLOCK = "40P01"
_HOPELESS = 6
"""A catch-up pauses once this many steps have failed and fewer have succeeded."""


async def run_job(home: Home, database: Database, gateway: Gateway, worker_id: str, ticket: str) -> None:
    """One that ends here unrecorded, still holding its ticket, is queued again by its worker."""
    job = await asyncio.to_thread(_claim, database, worker_id, ticket)
    if job is None:
        return
    payload = {"chapter_id": job.chapter_id, "kind": job.kind} if job.chapter_id else job.payload or {}
    failure: InkledgerError | None = None
    try:
        runner = await asyncio.to_thread(import_module, KINDS[job.kind].runner)
        with acting(job.requested_by, job.trace_id), database.fenced(partial(check_ticket, ticket)):
            await runner.run(Work(home, database, gateway, job.id, job.book_id, payload, job.trace_id))
    except JobLost:
        return
    except InkledgerError as error:
        if _was_cut_off(error):
            return
        failure = error
    except Exception as error:  # noqa: BLE001 (logged; a fault of ours must not leave the job looking busy for ever)
        _log.exception("Job %s (%s) broke", job.id, job.kind)
        failure = _broken(job, error)
    await asyncio.to_thread(_finish, database, ticket, failure)


def _was_cut_off(error: InkledgerError) -> bool:
    """PostgreSQL restarted, or ended the transaction. That is no fault of the job's."""
    cause = error.__cause__
    return isinstance(cause, DBAPIError) and (
        cause.connection_invalidated or getattr(cause.orig, "sqlstate", None) == _DEADLOCK
    )


def _holder(session: Session, ticket: str) -> JobRow | None:
    hurry(session)
    return session.scalar(select(JobRow).where(JobRow.ticket == ticket).with_for_update())


def _claim(database: Database, worker_id: str, ticket: str) -> JobRow | None:
    with database.write() as session:
        job = _holder(session, ticket)
        if job is None or job.state == "running":
            return None
        if job.state != "queued" or job.not_before > time.time():
            job.ticket = None
            return None
        job.state, job.error, job.worker, job.started_at = "running", None, worker_id, time.time()
        job.story_hash = session.scalar(select(ChapterRow.story_hash).where(ChapterRow.id == job.chapter_id)) or ""
        announce_job(session, job)
        return job


def _finish(database: Database, ticket: str, error: InkledgerError | None) -> None:
    with database.write() as session:
        if (job := _holder(session, ticket)) is None:
            return
        job.ticket, job.losses = None, 0
        if job.state != "running":
            return
        job.state, job.finished_at = _outcome(error), time.time()
        job.error = _described(session, job, error) if error else None
        if error is None and job.kind == "audit":
            earlier = JobRow.chapter_id == job.chapter_id, JobRow.state.in_(STOPPED)
            session.execute(update(JobRow).where(*earlier).values(state="done", error=None))
        if (
            job.batch_id
            and job.state in STOPPED
            and (not isinstance(error, _ONE_CHAPTERS_FAULT) or _hopeless(session, job))
        ):
            rest = JobRow.batch_id == job.batch_id, JobRow.state == "queued"
            session.execute(update(JobRow).where(*rest).values(state="paused", error=job.error))
            announce(session, "audit", job.book_id)
        announce_job(session, job)


def _outcome(error: InkledgerError | None) -> str:
    outcomes = ((AwaitingPaste, "waiting"), (Paused, "paused"), (NotFound, "cancelled"), (InkledgerError, "failed"))
    return next((state for kind, state in outcomes if isinstance(error, kind)), "done")


def _described(session: Session, job: JobRow, error: InkledgerError) -> dict[str, Any]:
    described: dict[str, Any] = {"code": error.code, "en": error.message.en, "zh": error.message.zh}
    if isinstance(error, AwaitingPaste) and job.chapter_id is None:
        unanswered = PasteRow.book_id == job.book_id, PasteRow.trace_id == job.trace_id, PasteRow.reply.is_(None)
        others = set(session.scalars(select(PasteRow.id).where(*unanswered))) - {error.request_id}
        described |= {"requests": [error.request_id], "related": sorted(others)}
    elif isinstance(error, AwaitingPaste):
        unanswered = PasteRow.chapter_id == job.chapter_id, PasteRow.role == "auditor", PasteRow.reply.is_(None)
        described["requests"] = sorted({error.request_id, *session.scalars(select(PasteRow.id).where(*unanswered))})
    return described


def _hopeless(session: Session, job: JobRow) -> bool:
    query = select(JobRow.state, func.count()).where(JobRow.batch_id == job.batch_id, JobRow.state.notin_(PENDING))
    counts = Counter(dict(session.execute(query.group_by(JobRow.state)).all()))
    return counts["failed"] >= _HOPELESS and counts["failed"] > counts["done"]


def _broken(job: JobRow, error: Exception) -> InkledgerError:
    name, label = type(error).__name__, KINDS[job.kind].label
    return ServiceFailure(
        "job_broke",
        f"{label.en} stopped on a fault in Inkledger ({name}); the log has the details. The text is unharmed.",
        f"{label.zh}因墨账自身的故障（{name}）中止，详情见日志。正文不受影响。",
    )
