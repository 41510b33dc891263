"""The job that reads a chapter's facts and inspects it."""

import asyncio
import logging

from sqlalchemy import select

from inkledger.audit.run import audit_chapter
from inkledger.context.upkeep import keep_memory
from inkledger.errors import InkledgerError
from inkledger.jobs.insight import follow_audit
from inkledger.jobs.kinds import Work
from inkledger.manuscript.books import find_book
from inkledger.store.tables.work import JobRow

_log = logging.getLogger(__name__)


async def run(work: Work) -> None:
    chapter_id, facts_only = work.payload["chapter_id"], work.payload["kind"] == "read"
    await audit_chapter(work.database, work.gateway, work.book_id, chapter_id, work.trace_id, facts_only)
    try:
        if await asyncio.to_thread(_wants_memory, work):
            await keep_memory(work.database, work.gateway, work.book_id, work.trace_id)
    except InkledgerError as error:  # the audit itself is done, and the next one tries this again
        _log.warning("%s", error)
    await asyncio.to_thread(follow_audit, work, chapter_id)


def _wants_memory(work: Work) -> bool:
    """Long summaries and vectors are paid for only where the book uses them, and in a catch-up only at its end."""
    with work.database.read() as session:
        batch_id = session.scalar(select(JobRow.batch_id).where(JobRow.id == work.job_id))
        others = JobRow.batch_id == batch_id, JobRow.state == "queued"
        if batch_id and session.scalar(select(JobRow.id).where(*others).limit(1)):
            return False
        full = find_book(session, work.book_id).settings.context_profile == "full"
    return full or work.gateway.configured("embedding")
