"""The job that brings a book's memory up to date, has chapters read, and stores a report."""

import asyncio

from sqlalchemy import select

from inkledger.context.upkeep import Upkeep, keep_memory
from inkledger.errors import InkledgerError
from inkledger.insight.due import causes_after
from inkledger.insight.reading import ChapterReader
from inkledger.insight.scope import Scope, to_read
from inkledger.insight.stored import report_row
from inkledger.insight.survey import survey
from inkledger.insight.view import View
from inkledger.jobs.kinds import Work
from inkledger.jobs.requests import request_job
from inkledger.manuscript.model import Book, Heading
from inkledger.settings import load_settings
from inkledger.store.tables.work import JobRow

_ALL_PASSAGES = 10**9


async def run(work: Work) -> None:
    """The payload's keys are scopes, so that two requests which merge keep the wider. A report is stored either way."""
    scope: Scope = "everything" if "everything" in work.payload else "ends" if "ends" in work.payload else "audited"
    if scope == "audited" and not load_settings(work.home).auto_insight:
        return  # switched off while it was queued
    book, headings = await asyncio.to_thread(_wanted, work, scope)
    try:
        await ChapterReader(work.database, work.gateway, work.book_id, work.trace_id).read(headings)
        await (_all_memory(work, book) if scope == "everything" else _some_memory(work))
    except InkledgerError:
        await asyncio.to_thread(survey, work.database, work.book_id)
        raise
    await asyncio.to_thread(survey, work.database, work.book_id)


def follow_audit(work: Work, chapter_id: str) -> None:
    """A catch-up is followed by nothing: its price was accepted for audits alone."""
    if not load_settings(work.home).auto_insight:
        return
    with work.database.read() as session:
        if session.scalar(select(JobRow.batch_id).where(JobRow.id == work.job_id)):
            return
        view = View.open(work.database, session, work.book_id)
        followed = causes_after(view, chapter_id)
    if followed:
        with work.database.write() as session:
            report_row(session, view.book).followed = followed
            request_job(session, view.book, "insight", {"audited": True})


def _wanted(work: Work, scope: Scope) -> tuple[Book, list[Heading]]:
    """Nobody is handed requests to paste that they did not ask for."""
    with work.database.read() as session:
        view = View.open(work.database, session, work.book_id)
        return view.book, [] if scope == "audited" and work.gateway.by_paste("auditor") else to_read(view, scope)


async def _some_memory(work: Work) -> None:
    await keep_memory(work.database, work.gateway, work.book_id, work.trace_id)


async def _all_memory(work: Work, book: Book) -> None:
    upkeep = Upkeep(work.database, work.gateway, book, work.trace_id)
    for stretch in await asyncio.to_thread(upkeep.summaries_due):
        await upkeep.summarise(stretch)
    if await asyncio.to_thread(work.gateway.configured, "embedding"):
        await upkeep.embed(_ALL_PASSAGES)
