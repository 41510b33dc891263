"""The insight report: reading the stored one, making one for free, and asking for a model's part in it."""

from pydantic import Field

from inkledger.actions.audits import Requested
from inkledger.actions.library import Library
from inkledger.actions.memory import show_memory
from inkledger.actions.opened import open_book
from inkledger.actions.registry import action
from inkledger.audit.estimate import Price
from inkledger.context.upkeep import PASSAGES_A_RUN, SUMMARIES_A_RUN
from inkledger.insight.report import Report
from inkledger.insight.scope import price_of, to_read
from inkledger.insight.stored import stored_report
from inkledger.insight.view import View
from inkledger.jobs.requests import request_job
from inkledger.jobs.status import JobStatus, job_status
from inkledger.llm.failures import NoModel
from inkledger.manuscript.books import find_book
from inkledger.manuscript.model import Value


class Insight(Value):
    report: Report | None
    outdated: bool = Field(description="The book has changed since the report was made.")


class InsightRequest(Value):
    everything: bool = Field(
        default=False,
        description="Have every chapter read, and make all vectors and long summaries. Ask for the price first. "
        "Otherwise the first 3 chapters and the latest 10 are read, and memory gets a bounded share.",
    )


@action(writes=False)
def get_insight(library: Library, book: str) -> Insight:
    """The book's latest report, as it was stored."""
    with open_book(library, book) as (session, found, _):
        report, outdated = stored_report(session, found)
    return Insight(report=report, outdated=outdated)


@action(writes=False)
def survey_book(library: Library, book: str) -> Report:
    """Make a report now, without a model: heuristics, and whatever readings are already stored."""
    from inkledger.insight.survey import survey

    return survey(library.database, book)


@action(writes=False)
def insight_status(library: Library, book: str) -> JobStatus:
    """Where the latest request for a report stands, and why it paused or failed if it did."""
    with library.database.read() as session:
        return job_status(session, find_book(session, book), "insight")


@action(writes=False)
def price_insight(library: Library, book: str, everything: bool = False) -> Price:
    """What a report with a model would cost. Text that has been read before costs nothing."""
    with library.database.read() as session:
        view = View.open(library.database, session, book)
        headings = to_read(view, "everything" if everything else "ends")
    memory = show_memory(library, book)
    summaries, passages = memory.summaries_due, memory.vectors_due or 0
    if not everything:
        summaries, passages = min(summaries, SUMMARIES_A_RUN), min(passages, PASSAGES_A_RUN)
    embedded = sum(one.length for one in view.contents.written) * passages // max(1, memory.passages)
    return price_of(library.gateway, view.book.language, headings, summaries, embedded)


@action(writes=True)
def request_insight(library: Library, book: str, request: InsightRequest) -> Requested:
    """Ask for a report in which a model judges chapters and plays three readers. It is made in the background."""
    with library.database.write() as session:
        found = find_book(session, book)
        if not library.gateway.configured("auditor"):
            raise NoModel("auditor")
        scope = "everything" if request.everything else "ends"
        return Requested(job_ids=[request_job(session, found, "insight", {scope: True})])
