"""Audits: of one chapter, of all that are behind, or by the rules alone."""

from collections.abc import Callable, Collection, Sequence

from pydantic import Field

from inkledger.actions.library import Library
from inkledger.actions.opened import Opened, open_book
from inkledger.actions.registry import action
from inkledger.audit.estimate import Price, price_of
from inkledger.errors import ServiceFailure
from inkledger.jobs import requests
from inkledger.jobs.status import AuditStatus, Progress, audit_states, catch_up_progress, uninspected
from inkledger.ledger.queries import unread
from inkledger.llm.failures import NoModel
from inkledger.manuscript.books import find_book
from inkledger.manuscript.contents import read_contents
from inkledger.manuscript.model import Heading, Value
from inkledger.messages import say
from inkledger.notes.model import Debt, Note
from inkledger.notes.queries import list_notes, tally


class Unfinished(Value):
    chapter: int | None
    chapter_id: str
    label: str
    state: str
    message: str | None


class AuditReport(Value):
    notes: list[Note]
    unaudited: list[int | str] = Field(description="Ranks; an unnumbered part by its id.")
    unfinished: list[Unfinished] = Field(description="Those of them that were asked for, and why they are not done.")
    debt: Debt


class CatchUp(Value):
    facts_only: bool = Field(default=False, description="Read the facts and leave out the inspection.")


class Requested(Value):
    job_ids: list[str]


@action(writes=False)
def audit_report(library: Library, book: str, n: str | None = None) -> AuditReport:
    """The open notes of a chapter or of the book, and the chapters whose audit is not complete."""
    with open_book(library, book) as opened:
        session, found, contents = opened
        headings = [contents.find(n)] if n else contents.written
        notes = list_notes(session, found, contents, headings[0].id if n else None)
        states, debt = audit_states(session, found, headings), tally(*opened).debt
    behind = [(one, states[one.id]) for one in headings if states[one.id].state not in ("none", "audited")]
    unfinished = [
        Unfinished(chapter=one.number, chapter_id=one.id, label=one.caption, state=audit.state, message=audit.message)
        for one, audit in behind
        if audit.state != "unaudited"
    ]
    return AuditReport(
        notes=notes, unaudited=[one.number or one.id for one, _ in behind], unfinished=unfinished, debt=debt
    )


@action(writes=False)
def check_rules(library: Library, book: str, n: str | None = None) -> AuditReport:
    """Run the rules, which are free, on a chapter or the whole book."""
    from inkledger.audit.offline import check_book

    with open_book(library, book) as (_, found, contents):
        chapter_ids = [contents.find(n).id] if n else None
    check_book(library.database, found, chapter_ids)
    return audit_report(library, book, n)


@action(writes=True)
def request_audit(library: Library, book: str, n: str) -> Requested:
    """Ask for a chapter's audit. Only what has changed since the last one is sent."""
    with open_book(library, book) as (session, found, contents):
        heading = contents.find(n)
        if audit_states(session, found, [heading])[heading.id].state in ("none", "audited"):
            return Requested(job_ids=[])
    _need_model(library)
    with library.database.write() as session:
        return Requested(job_ids=[requests.request_audit(session, found, heading.id)])


@action(writes=True)
def cancel_audit(library: Library, book: str, n: str) -> AuditStatus:
    """Stop a chapter's audit. What it has found so far is kept."""
    with library.database.write() as session:
        found = find_book(session, book)
        heading = read_contents(session, found).find(n)
        requests.cancel_chapter(session, found, heading.id)
        return audit_states(session, found, [heading])[heading.id]


@action(writes=False)
def price_catch_up(library: Library, book: str, facts_only: bool = False) -> Price:
    """What it would cost, and how long it would take, to audit every chapter that is behind."""
    with open_book(library, book) as opened:
        behind = _behind(opened, facts_only)
    return price_of(library.gateway, opened.book.language, *behind, library.settings.catch_up_concurrency)


@action(writes=True)
def start_catch_up(library: Library, book: str, catch_up: CatchUp) -> Requested:
    """Audit every chapter that is behind, the newest first. Starting again resumes: nothing is paid for twice."""
    with open_book(library, book) as opened:
        behind = _behind(opened, catch_up.facts_only)
    if any(behind):
        _need_model(library)
    with library.database.write() as session:
        return Requested(job_ids=requests.request_catch_up(session, opened.book, *behind))


@action(writes=False)
def get_catch_up(library: Library, book: str) -> Progress:
    """How far the latest catch-up has got."""
    with open_book(library, book) as (session, found, _):
        return catch_up_progress(session, found)


@action(writes=True)
def cancel_catch_up(library: Library, book: str) -> Progress:
    """Stop the catch-up. What it has read and found is kept."""
    with library.database.write() as session:
        requests.cancel_catch_up(session, find_book(session, book))
    return get_catch_up(library, book)


def rules_behind(library: Library, book: str) -> int:
    """How many chapters the rules must go through before they can check one."""
    from inkledger.audit.offline import chapters_behind

    with open_book(library, book) as opened:
        return chapters_behind(library.database, opened.book)


def wait_for_jobs(library: Library, job_ids: Collection[str], report: Callable[[dict[str, str]], None]) -> None:
    """`report` is given each job's state, several times a second."""
    from inkledger.jobs.worker import await_jobs

    await_jobs(library.home, library.database, library.gateway, job_ids, report)


def why_incomplete(library: Library, book: str, n: str | None, facts_only: bool = False) -> ServiceFailure | None:
    """Once the jobs are over: why the audit of a chapter, or of the book, is not complete, if it is not."""
    report = audit_report(library, book, n)
    if not (left := price_catch_up(library, book, True).chapters if facts_only else len(report.unaudited)):
        return None
    cause = next((one.message for one in report.unfinished if one.message), None)
    cause = cause or say("It was cancelled, or the text changed meanwhile.", "审稿被取消了，或正文在此期间又有改动。")
    return ServiceFailure(
        "audit_incomplete",
        f"Chapters still unaudited: {left}. {cause} Running this again resumes.",
        f"还有 {left} 章未审完。{cause}再次运行即可继续。",
    )


def _behind(opened: Opened, facts_only: bool) -> tuple[Sequence[Heading], Sequence[Heading]]:
    session, book, contents = opened
    return unread(session, book, contents.written), [] if facts_only else uninspected(session, book, contents.written)


def _need_model(library: Library) -> None:
    if not library.gateway.configured("auditor"):
        raise NoModel("auditor")
