"""Drafting with a model."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing
from functools import partial

from inkledger.actions.library import Library
from inkledger.actions.registry import action
from inkledger.context.manifest import Manifest
from inkledger.jobs.requests import request_audit
from inkledger.llm.failures import NoModel
from inkledger.writing.drafting import Drafting
from inkledger.writing.events import Done, DraftEvent
from inkledger.writing.preflight import DraftRequest, Prepared, prepare
from inkledger.writing.timing import Stopwatch


class Preview(Manifest):
    hints: list[str]


@action(writes=False)
def preview_draft(library: Library, book: str, n: str | None, request: DraftRequest) -> Preview:
    """What a draft would send, and what the author should know first. No model is called."""
    prepared = _prepare(library, book, n, request)
    return Preview(**dict(prepared.context.manifest), hints=prepared.hints)


@action(writes=True)
def write_draft(library: Library, book: str, n: str | None, request: DraftRequest) -> AsyncGenerator[DraftEvent, None]:
    """Write the next chapter, or go on with one. It is saved as it streams, and its audit is then requested."""
    watch = Stopwatch()
    prepared = _prepare(library, book, n, request)
    if not library.gateway.configured("writer"):
        raise NoModel("writer")
    again = partial(_prepare, library, book, prepared.chapter.id or str(prepared.chapter.heading.number), request)
    return _then_audited(library, prepared, Drafting(library.database, library.gateway, prepared, again), watch)


def _prepare(library: Library, book: str, n: str | None, request: DraftRequest) -> Prepared:
    limits = library.gateway.limits("writer")
    with library.database.read() as session:
        return prepare(session, book, n, request, limits)


async def _then_audited(
    library: Library, prepared: Prepared, drafting: Drafting, watch: Stopwatch
) -> AsyncGenerator[DraftEvent, None]:
    def request(done: Done) -> Done:
        with library.database.write() as session:
            watch.keep(session, done)
            if prepared.mode == "fast":
                return done
            job_id = request_audit(session, prepared.book, done.chapter_id, trace_id=done.trace_id)
        return done.model_copy(update={"job_id": job_id})

    async with aclosing(drafting.events()) as events:
        async for event in events:
            watch.see(event)
            yield await asyncio.to_thread(request, event) if isinstance(event, Done) else event
