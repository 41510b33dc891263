"""Where each chapter's audit, and each job on a book, stands. One that did not finish says so until it has."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, Literal

from pydantic import Field
from sqlalchemy import func, select
from sqlalchemy.orm import Session

from inkledger.finding import Dimension
from inkledger.jobs.requests import PENDING, STOPPED
from inkledger.manuscript.model import Book, Heading, Value
from inkledger.messages import Message
from inkledger.store.tables.ledger import AuditRow
from inkledger.store.tables.work import JobRow

AuditState = Literal["none", "unaudited", "queued", "running", "waiting", "paused", "failed", "audited"]
JobState = Literal["queued", "running", "waiting", "paused", "failed", "done", "cancelled"]
_PRECEDENCE = ("running", "waiting", "queued", "paused", "failed")


class AuditStatus(Value):
    state: AuditState = Field(description="`none`: no story text. `waiting`: for a pasted reply.")
    message: str | None = Field(default=None, description="Why it is waiting, paused or failed.")
    scores: dict[Dimension, int] = Field(default={}, description="The inspector's, each out of 20.")


class JobStatus(Value):
    state: JobState | Literal["none"] = Field(description="`waiting`: for a pasted reply.")
    message: str | None = Field(default=None, description="Why it is waiting, paused or failed.")
    job_id: str | None = None
    not_before: float | None = None


class Progress(Value):
    """Of the latest catch-up, in steps: reading a chapter is one, and inspecting it another."""

    total: int
    done: int
    failed: int
    state: Literal["none", "running", "waiting", "paused", "stopped", "done"]
    message: str | None


def audit_states(session: Session, book: Book, headings: Sequence[Heading]) -> dict[str, AuditStatus]:
    """By chapter id. Scores are given only when one chapter is asked for."""
    audits = select(AuditRow.chapter_id, AuditRow.read_hash, AuditRow.inspected_hash).where(AuditRow.book_id == book.id)
    jobs = select(JobRow).where(JobRow.book_id == book.id, JobRow.state.in_((*PENDING, *STOPPED)))
    scores = None
    if len(headings) == 1:
        audits, jobs = (audits.where(AuditRow.chapter_id == headings[0].id), jobs.filter_by(chapter_id=headings[0].id))
        scores = session.scalar(select(AuditRow.scores).where(AuditRow.chapter_id == headings[0].id))
    hashes = {chapter_id: {read, inspected} for chapter_id, read, inspected in session.execute(audits)}
    ordered = sorted(session.scalars(jobs), key=lambda job: (_PRECEDENCE.index(job.state), -job.created_at))
    leading = {job.chapter_id: job for job in reversed(ordered)}
    return {one.id: _status(one, hashes.get(one.id), leading.get(one.id), scores or {}) for one in headings}


def job_status(session: Session, book: Book, kind: str) -> JobStatus:
    """Of the job of that kind that is furthest from over, or else of the latest."""
    jobs = session.scalars(select(JobRow).where(JobRow.book_id == book.id, JobRow.kind == kind))
    ranks = {state: rank for rank, state in enumerate(_PRECEDENCE)}
    job = min(jobs, key=lambda job: (ranks.get(job.state, len(ranks)), -job.created_at), default=None)
    if job is None:
        return JobStatus(state="none")
    fields = {"state": job.state, "message": message_of(job), "job_id": job.id, "not_before": job.not_before}
    return JobStatus.model_validate(fields)


def uninspected(session: Session, book: Book, headings: Sequence[Heading]) -> list[Heading]:
    query = select(AuditRow.chapter_id, AuditRow.inspected_hash).where(AuditRow.book_id == book.id)
    inspected = dict(session.execute(query).all())
    return [one for one in headings if one.story_hash and inspected.get(one.id) != one.story_hash]


def catch_up_progress(session: Session, book: Book) -> Progress:
    own = JobRow.book_id == book.id, JobRow.batch_id.is_not(None)
    query = select(JobRow.state, func.count()).where(*own).group_by(JobRow.state)
    counts = Counter(dict(session.execute(query).all()))
    state: Any = next((name for name in ("running", "waiting", "paused") if counts[name]), None)
    state = state or ("running" if counts["queued"] else "done" if counts["done"] == counts.total() else "stopped")
    cause = session.scalar(select(JobRow).where(*own, JobRow.state.in_(STOPPED)).order_by(JobRow.state.desc()).limit(1))
    return Progress(
        total=counts.total(),
        done=counts["done"],
        failed=counts["failed"],
        state=state if counts else "none",
        message=message_of(cause) if cause else None,
    )


def message_of(job: JobRow) -> str | None:
    if job.error and job.error.get("code") == "awaiting_paste":  # its own words are for one command, and one moment
        en, zh = (
            "Copy its request into a chat page, and paste the reply back.",
            "请把请求复制到聊天页面，再把回复粘贴回来。",
        )
        return str(Message(en, zh)) if job.state == "waiting" else None
    return str(Message(job.error["en"], job.error["zh"])) if job.error else None


def _status(heading: Heading, hashes: set[str] | None, job: JobRow | None, scores: dict[Any, int]) -> AuditStatus:
    if not heading.story_hash or heading.kind == "front":
        return AuditStatus(state="none")
    if hashes == {heading.story_hash}:
        return AuditStatus(state="audited", scores=scores)
    if job is None:
        return AuditStatus(state="unaudited", scores=scores)
    return AuditStatus.model_validate({"state": job.state, "message": message_of(job), "scores": scores})
