"""Which stored requests must stop, and which may go on after waiting."""

import math
import time
from collections.abc import Collection

from sqlalchemy import func, select, update
from sqlalchemy.orm import Session, aliased

from inkledger.jobs.requests import announce_job
from inkledger.store.batches import batches
from inkledger.store.database import Database
from inkledger.store.tables.manuscript import ChapterRow
from inkledger.store.tables.models import PasteRow
from inkledger.store.tables.work import JobRow


def states_of(session: Session, job_ids: Collection[str]) -> dict[str, str]:
    """One that has been removed, with its book or its catch-up, counts as cancelled."""
    states = dict.fromkeys(job_ids, "cancelled")
    for batch in batches(job_ids):
        states.update(session.execute(select(JobRow.id, JobRow.state).where(JobRow.id.in_(batch))).all())
    return states


def next_due(session: Session, after: float) -> float:
    """When the first job that was put off until later than `after` may start."""
    put_off = select(func.min(JobRow.not_before)).where(JobRow.state == "queued", JobRow.not_before > after)
    return session.scalar(put_off) or math.inf


def cancel_outdated(database: Database) -> None:
    """Where a newer request is due, a job at work on an older text of the chapter gives way."""
    newer = aliased(JobRow)
    due = select(newer.chapter_id).where(
        newer.state == "queued", newer.batch_id.is_(None), newer.not_before <= time.time()
    )
    running = select(JobRow.id).join(ChapterRow).where(JobRow.state == "running", JobRow.batch_id.is_(None))
    with database.read() as session:
        outdated = session.scalars(
            running.where(JobRow.story_hash != ChapterRow.story_hash, ChapterRow.id.in_(due))
        ).all()
    if outdated:
        with database.write() as session:
            still = update(JobRow).where(JobRow.id.in_(outdated), JobRow.state == "running")
            session.execute(still.values(state="cancelled", finished_at=time.time()))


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
                if (job := session.get(JobRow, job_id, with_for_update=True)) and job.state == "waiting":
                    job.state, job.error = "cancelled" if None in replies else "queued", None
                    announce_job(session, job)
