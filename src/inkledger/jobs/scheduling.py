"""Which stored requests may start now, and which must stop."""

import time
from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import func, select, update
from sqlalchemy.orm import Session

from inkledger.jobs.kinds import CATCH_UP, KINDS
from inkledger.jobs.requests import PENDING, announce_job
from inkledger.store.batches import batches
from inkledger.store.database import Database
from inkledger.store.tables.manuscript import ChapterRow
from inkledger.store.tables.models import PasteRow
from inkledger.store.tables.work import JobRow

_LOOKED_AHEAD = 64


class Due(NamedTuple):
    id: str
    book_id: str
    chapter_id: str | None
    batch_id: str | None
    kind: str

    @property
    def queue(self) -> str:
        return CATCH_UP if self.batch_id else KINDS[self.kind].queue

    @property
    def subject(self) -> str:
        """Jobs on one subject run one at a time."""
        return self.chapter_id or f"{self.book_id} {self.kind}"


def due_jobs(session: Session) -> list[Due]:
    """Today's chapters first; then, of each catch-up, the next jobs of its present turn."""
    queued = select(*(getattr(JobRow, name) for name in Due._fields)).where(JobRow.state == "queued")
    queries = [queued.where(JobRow.batch_id.is_(None), JobRow.not_before <= time.time()).order_by(JobRow.not_before)]
    turns = select(JobRow.batch_id, func.min(JobRow.turn)).where(
        JobRow.batch_id.is_not(None), JobRow.state.in_(PENDING)
    )
    for batch_id, turn in session.execute(turns.group_by(JobRow.batch_id)):
        present = queued.where(JobRow.batch_id == batch_id, JobRow.turn == turn).join(ChapterRow)
        queries.append(present.order_by(ChapterRow.position).limit(_LOOKED_AHEAD))
    return [Due(*row) for query in queries for row in session.execute(query)]


def states_of(session: Session, job_ids: Collection[str]) -> dict[str, str]:
    """One that has been removed, with its book or its catch-up, counts as cancelled."""
    states = dict.fromkeys(job_ids, "cancelled")
    for batch in batches(job_ids):
        states.update(session.execute(select(JobRow.id, JobRow.state).where(JobRow.id.in_(batch))).all())
    return states


def cancel_outdated(database: Database, chapter_id: str) -> None:
    """A newer request is due, so a job at work on an older text of the chapter gives way."""
    newest = select(ChapterRow.story_hash).where(ChapterRow.id == chapter_id).scalar_subquery()
    outdated = JobRow.chapter_id == chapter_id, JobRow.state == "running", JobRow.story_hash != newest
    with database.read() as session:
        if not session.scalar(select(JobRow.id).where(*outdated, JobRow.batch_id.is_(None))):
            return
    with database.write() as session:
        session.execute(update(JobRow).where(*outdated).values(state="cancelled", finished_at=time.time()))


def resume_answered(database: Database) -> None:
    """Queue again the jobs that have had a pasted reply, and cancel those whose request was withdrawn."""
    with database.read() as session:
        waiting = session.execute(select(JobRow.id, JobRow.error).where(JobRow.state == "waiting")).all()
        if not waiting:
            return
        answered = dict(session.execute(select(PasteRow.id, PasteRow.reply.is_not(None))).all())
    for job_id, error in waiting:
        replies = [answered.get(request_id) for request_id in (error or {}).get("requests", ())]
        others = [answered.get(request_id, True) for request_id in (error or {}).get("related", ())]
        if None in replies or any(replies) or any(others):
            with database.write() as session:
                if (job := session.get(JobRow, job_id)) and job.state == "waiting":
                    job.state, job.error = "cancelled" if None in replies else "queued", None
                    announce_job(session, job)


def requeue_running(database: Database) -> None:
    """For whoever holds the worker lock: a job marked running was left by a worker that has gone."""
    with database.write() as session:
        for job in session.scalars(select(JobRow).where(JobRow.state == "running")):
            job.state = "queued"
            announce_job(session, job)
