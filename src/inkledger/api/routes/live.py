"""What streams: a draft, and word of changes."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import ExitStack, aclosing, suppress
from typing import Annotated

from fastapi import APIRouter, Depends, Request

from inkledger.access.grants import current_grant
from inkledger.actions.background import Background, Happening
from inkledger.actions.books import book_names
from inkledger.actions.drafts import write_draft
from inkledger.actions.notes import get_notes
from inkledger.actions.opened import open_book
from inkledger.api.expose import CurrentLibrary
from inkledger.api.streams import EventStream, event
from inkledger.errors import InkledgerError
from inkledger.notes.model import Note
from inkledger.writing.events import DraftEvent, Start
from inkledger.writing.preflight import DraftRequest

router = APIRouter()
_QUIET_SECONDS = 0.5
_PING_EVERY = 30


async def _background(request: Request) -> Background:
    background: Background = request.app.state.background
    return background


CurrentBackground = Annotated[Background, Depends(_background)]


@router.post("/books/{book}/chapters/{n}/draft", response_class=EventStream, operation_id="write_draft")
async def draft(
    library: CurrentLibrary, background: CurrentBackground, book: str, n: str, request: DraftRequest | None = None
) -> EventStream:
    """`n` may be the next number. Events: `start`, `status`, `text`, `reset`, then `done` or `error`.

    The draft is saved as it arrives. Closing the connection stops it, and keeps what has come.
    """
    library.database.precedence.take()
    with ExitStack() as waiting:
        waiting.enter_context(background.checker.standing_back())
        events = await asyncio.to_thread(write_draft, library, book, n, request or DraftRequest())
        return EventStream(_draft_events(events, waiting.pop_all()))


async def _draft_events(events: AsyncGenerator[DraftEvent, None], waiting: ExitStack) -> AsyncGenerator[str, None]:
    try:
        with waiting:
            async with aclosing(events):
                async for one in events:
                    yield event(one.name, one.model_dump(mode="json"))
                    if not isinstance(one, Start):
                        waiting.close()
    except InkledgerError as error:
        problem = {"code": error.code, "message": str(error)}
        yield event("error", problem | {"error": problem})


@router.get("/books/{book}/chapters/{n}/notes", operation_id="get_notes")
def notes(
    library: CurrentLibrary, background: CurrentBackground, book: str, n: str, decided: bool = False
) -> list[Note]:
    """A chapter's open notes. The free rules are run on it afresh, and a `notes` event tells if they find more."""
    with open_book(library, book) as (_, found, contents):
        background.checker.request(found.id, contents.find(n).id)
    return get_notes(library, book, n, decided)


@router.get("/events", response_class=EventStream, operation_id="events")
async def events(library: CurrentLibrary, background: CurrentBackground) -> EventStream:
    """`ready`, then a `change` whenever something should be fetched again: `{kind, book, book_id, chapter_id}`.

    `kind` is text, contents, bible, notes, facts, audit or paste. Without `chapter_id`, any chapter may have changed.
    """
    grant = current_grant()

    async def stream() -> AsyncGenerator[str, None]:
        loop, heard = asyncio.get_running_loop(), asyncio.Queue[list[Happening]]()

        def listen(happenings: list[Happening]) -> None:
            if own := [one for one in happenings if grant.sees(one.book_id)]:
                loop.call_soon_threadsafe(heard.put_nowait, own)

        background.listeners.add(listen)
        names: dict[str | None, str] = {}
        quiet = 0
        try:
            yield event("ready", {})
            while not background.stopping.is_set():
                with suppress(TimeoutError):
                    happenings = await asyncio.wait_for(heard.get(), _QUIET_SECONDS)
                    if any(one.book_id and one.book_id not in names for one in happenings):
                        names.update(await asyncio.to_thread(book_names, library))
                    yield "".join(
                        event("change", one._asdict() | {"book": names.get(one.book_id)}) for one in happenings
                    )
                if not (quiet := (quiet + 1) % _PING_EVERY):
                    yield ": still here\n\n"
        finally:
            background.listeners.discard(listen)

    return EventStream(stream())
