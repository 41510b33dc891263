"""The jobs of a library, as an author sees them: a catch-up is one line, however many steps it has."""

from collections.abc import Sequence
from typing import Literal

from pydantic import Field
from sqlalchemy import func, select
from sqlalchemy.orm import Session

from inkledger.jobs.kinds import CATCH_UP, KINDS
from inkledger.jobs.requests import PENDING, STOPPED
from inkledger.jobs.status import JobState, catch_up_progress, message_of
from inkledger.manuscript.contents import read_contents
from inkledger.manuscript.model import Book, Value
from inkledger.messages import say
from inkledger.store.tables.work import JobRow

_FINISHED_SHOWN = 30


class Job(Value):
    id: str
    book: str = Field(description="The book's short name.")
    book_title: str
    kind: Literal["read", "audit", "catch-up", "insight", "feishu", "autopilot"]
    label: str
    chapter_id: str | None = None
    chapter_label: str | None = None
    state: JobState
    message: str | None = Field(description="Why it is waiting, paused or failed.")
    capped: bool = Field(default=False, description="The daily cap paused it.")
    done: int | None = Field(default=None, description="Of a catch-up's steps.")
    total: int | None = None
    trace_id: str
    requested_by: str | None
    worker: str | None = Field(default=None, description="The process that last ran it.")
    created_at: float
    not_before: float
    started_at: float | None = None
    finished_at: float | None


def jobs_of(session: Session, books: Sequence[Book], *, finished: bool) -> list[Job]:
    """Those that are not over, oldest first; then, if asked for, the latest that are."""
    by_id = {book.id: book for book in books}
    single = select(JobRow).where(JobRow.book_id.in_(by_id), JobRow.batch_id.is_(None))
    unfinished = JobRow.state.in_((*PENDING, *STOPPED))
    rows = list(session.scalars(single.where(unfinished)))
    if finished:
        rows += session.scalars(single.where(~unfinished).order_by(JobRow.finished_at.desc()).limit(_FINISHED_SHOWN))
    captions = {
        heading.id: heading.caption
        for book_id in {row.book_id for row in rows if row.chapter_id}
        for heading in read_contents(session, by_id[book_id]).headings
    }
    batched = select(JobRow.book_id).where(JobRow.book_id.in_(by_id), JobRow.batch_id.is_not(None)).distinct()
    jobs = [_job(row, by_id[row.book_id], captions) for row in rows]
    jobs += [_catch_up(session, by_id[book_id]) for book_id in session.scalars(batched)]
    over = [job for job in jobs if job.state in ("done", "cancelled")]
    ahead = sorted((job for job in jobs if job not in over), key=lambda job: job.created_at)
    return ahead + (sorted(over, key=lambda job: -(job.finished_at or 0)) if finished else [])


def is_capped(row: JobRow) -> bool:
    return row.state == "paused" and (row.error or {}).get("code") == "daily_cap"


def _job(row: JobRow, book: Book, captions: dict[str, str]) -> Job:
    same = {name: getattr(row, name) for name in Job.model_fields if hasattr(JobRow, name)}
    described = {"label": str(KINDS[row.kind].label), "chapter_label": captions.get(row.chapter_id or "")}
    return Job.model_validate(
        same
        | described
        | {"book": book.name, "book_title": book.title, "message": message_of(row), "capped": is_capped(row)}
    )


def _catch_up(session: Session, book: Book) -> Job:
    own = JobRow.book_id == book.id, JobRow.batch_id.is_not(None)
    first = session.scalars(select(JobRow).where(*own).limit(1)).one()
    progress = catch_up_progress(session, book)
    state = progress.state if progress.state != "stopped" else "failed" if progress.failed else "cancelled"
    ended = None if state in PENDING else session.scalar(select(func.max(JobRow.finished_at)).where(*own))
    whole: dict[str, object] = {
        "id": first.batch_id,
        "kind": CATCH_UP,
        "label": say("Catching up", "补审"),
        "state": state,
    }
    whole |= {"chapter_id": None, "worker": None, "started_at": None, "finished_at": ended}
    paused = session.scalar(select(JobRow).where(*own, JobRow.state == "paused").limit(1))
    whole["capped"] = paused is not None and is_capped(paused)
    return _job(first, book, {}).model_copy(update=whole | progress.model_dump(include={"done", "total", "message"}))
