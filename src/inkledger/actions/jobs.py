"""Background jobs: seeing them, stopping them, and going on with those that stopped."""

from inkledger.actions.audits import Requested
from inkledger.actions.library import Library
from inkledger.actions.registry import action
from inkledger.jobs import requests
from inkledger.jobs.listing import Job, jobs_of
from inkledger.manuscript.books import find_book, list_books
from inkledger.manuscript.model import Value


class JobList(Value):
    jobs: list[Job]


@action(writes=False)
def list_jobs(library: Library, book: str | None = None, finished: bool = False) -> JobList:
    """The jobs of a book, or of all books, that are not over. `finished` adds the latest that are."""
    with library.database.read() as session:
        books = [find_book(session, book)] if book else list_books(session)
        return JobList(jobs=jobs_of(session, books, finished=finished))


@action(writes=True)
def cancel_job(library: Library, book: str, job_id: str) -> JobList:
    """Stop a job, or put away one that failed. What it has stored so far is kept."""
    with library.database.write() as session:
        requests.cancel_job(session, find_book(session, book), job_id)
    return list_jobs(library, book)


@action(writes=True)
def resume_job(library: Library, book: str, job_id: str) -> Requested:
    """Queue again a job that paused or failed. Nothing is paid for twice."""
    with library.database.write() as session:
        return Requested(job_ids=requests.resume_job(session, find_book(session, book), job_id))
