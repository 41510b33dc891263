"""What models have cost, the work that the cap has paused, and the workbench's own health."""

from datetime import date, timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from inkledger.actions.audits import Requested
from inkledger.actions.library import Library
from inkledger.actions.registry import action
from inkledger.errors import BadInput
from inkledger.insight.health import Figure, figures
from inkledger.jobs.listing import is_capped
from inkledger.jobs.requests import resume_job
from inkledger.llm.spending import start_of
from inkledger.llm.usage import Usage, usage
from inkledger.manuscript.books import find_book, list_books
from inkledger.manuscript.model import Value
from inkledger.store.tables.work import JobRow

_MOST_DAYS = 3660


class Wellbeing(Value):
    days: int
    figures: list[Figure]


@action(writes=False)
def read_usage(library: Library, days: int = 7, trace_id: str | None = None, book: str | None = None) -> Usage:
    """Calls, tokens and cost by role and book: for the last days, today included, or for one trace.

    For one book, by chapter too.
    """
    _check(days)
    with library.database.read() as session:
        return usage(session, library.settings, days, trace_id, find_book(session, book).id if book else None)


@action(writes=False)
def read_health(library: Library, days: int = 30, book: str | None = None) -> Wellbeing:
    """How long drafts and notes have taken, and how notes and full mode are used, each beside its aim."""
    _check(days)
    with library.database.read() as session:
        books = [find_book(session, book)] if book else list_books(session)
        return Wellbeing(days=days, figures=figures(session, books, start_of(date.today() - timedelta(days - 1))))


@action(writes=True, owner=True)
def resume_capped(library: Library) -> Requested:
    """Queue again all the work that the daily cap paused. It pauses again if the cap still leaves no room."""
    with library.database.write() as session:
        stopped = [(find_book(session, book_id), job_id) for book_id, job_id in _capped(session)]
        return Requested(job_ids=[one for book, job_id in stopped for one in resume_job(session, book, job_id)])


def _capped(session: Session) -> list[tuple[str, str]]:
    """Books and jobs; a catch-up counts as one."""
    paused = session.scalars(select(JobRow).where(JobRow.state == "paused"))
    return list(dict.fromkeys((job.book_id, job.batch_id or job.id) for job in paused if is_capped(job)))


def _check(days: int) -> None:
    if not 1 <= days <= _MOST_DAYS:
        raise BadInput("bad_days", f"Give from 1 to {_MOST_DAYS} days.", f"天数应在 1 到 {_MOST_DAYS} 之间。")
