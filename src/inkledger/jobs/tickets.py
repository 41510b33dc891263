"""Tickets. A job gets a new one each time it is handed to the engine, and only the run that holds it may write."""

import time

from sqlalchemy import ColumnElement, select
from sqlalchemy.orm import Session

from inkledger.jobs.requests import announce_job
from inkledger.store.database import Database
from inkledger.store.locks import hurry
from inkledger.store.tables.work import JobRow

HANDED = (JobRow.ticket > "") | (JobRow.state == "running")
"""A range uses the index, as IS NOT NULL may not. An older version left running jobs without tickets."""
MOST_LOSSES = 5
_GIVEN_UP = {
    "code": "job_lost",
    "en": f"Its worker was lost {MOST_LOSSES} times in a row. Look at the workers' logs and memory, then resume it.",
    "zh": f"执行它的工作进程连续 {MOST_LOSSES} 次中断。请检查工作进程的日志和内存，再继续这个任务。",
}


class JobLost(Exception):
    """The job has been taken over or removed, so this run of it must change nothing more."""


def check_ticket(ticket: str, session: Session) -> None:
    """The last act of each of a job's transactions. The lock holds back a takeover until it has committed."""
    if session.scalar(select(JobRow.id).where(JobRow.ticket == ticket).with_for_update(read=True)) is None:
        raise JobLost


def take_back(database: Database, *conditions: ColumnElement[bool], lost: bool = False) -> None:
    """Void the tickets of these jobs. Those that were running are queued again, unless they are `lost` too often."""
    held = select(JobRow).where(HANDED, *conditions)
    with database.read() as session:
        if session.scalar(held.limit(1)) is None:
            return
    with database.write() as session:
        hurry(session)
        for job in session.scalars(held.with_for_update(skip_locked=True)).all():
            job.ticket = None
            if job.state == "running":
                job.state, job.losses = "queued", job.losses + lost
                if job.losses >= MOST_LOSSES:
                    job.state, job.error, job.finished_at, job.losses = "failed", _GIVEN_UP, time.time(), 0
                announce_job(session, job)
