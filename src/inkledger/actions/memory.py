"""The search index, vectors and long summaries of a book: how they stand, and bringing them up to date."""

import asyncio
from collections.abc import Callable

from pydantic import Field

from inkledger.actions.library import Library
from inkledger.actions.opened import open_book
from inkledger.actions.registry import action
from inkledger.bible.storage import read_bible
from inkledger.context.upkeep import Upkeep
from inkledger.llm.failures import NoModel
from inkledger.manuscript.books import book_of, find_book_row
from inkledger.manuscript.contents import read_contents
from inkledger.manuscript.model import Value
from inkledger.search.index import forget_book, update_index
from inkledger.search.passages import open_index
from inkledger.search.references import index_references
from inkledger.search.vectors import count_without_vectors, stored_model
from inkledger.store.acting import new_trace


class Memory(Value):
    passages: int = Field(description="In the full-text index, which is always up to date.")
    vectors_due: int | None = Field(description="Passages with no vector yet; null without an embedding model.")
    summaries_due: int = Field(description="Model calls that the next chapter's long summaries would take.")


class MemoryWork(Value):
    vectors: bool = False
    summaries: bool = False


@action(writes=False)
def show_memory(library: Library, book: str) -> Memory:
    """What is indexed, and what model work is outstanding."""
    model = library.gateway.embedding_model()
    with open_book(library, book) as (session, found, _):
        passages = open_index(session, found).size
        due = count_without_vectors(session, found) if stored_model(session, found) == model else passages
    summaries = _upkeep(library, book).summaries_due()
    return Memory(passages=passages, vectors_due=due if model else None, summaries_due=len(summaries))


@action(writes=True)
async def build_memory(library: Library, book: str, work: MemoryWork) -> Memory:
    """Make all outstanding vectors or long summaries now. What is done is kept if a later call fails."""
    return await build_reporting(library, book, work, lambda done, total: None)


async def build_reporting(library: Library, book: str, work: MemoryWork, report: Callable[[int, int], None]) -> Memory:
    upkeep = await asyncio.to_thread(_upkeep, library, book)
    before = await asyncio.to_thread(show_memory, library, book)
    if work.vectors:
        if before.vectors_due is None:
            raise NoModel("embedding")
        await upkeep.embed(before.passages, lambda done: report(done, max(done, before.vectors_due or 0)))
    if work.summaries:
        due = await asyncio.to_thread(upkeep.summaries_due)
        for done, stretch in enumerate(due, 1):
            await upkeep.summarise(stretch)
            report(done, len(due))
    return await asyncio.to_thread(show_memory, library, book)


@action(writes=True)
def rebuild_index(library: Library, book: str) -> Memory:
    """Index the book's text anew. Vectors and summaries are kept, and no model is called."""
    with library.database.write() as session:
        found = book_of(find_book_row(session, book, lock=True))
        forget_book(session, found)
        update_index(session, found, read_contents(session, found), read_bible(session, found))
        index_references(session, found)
    return show_memory(library, book)


def _upkeep(library: Library, book: str) -> Upkeep:
    with open_book(library, book) as (_, found, _):
        return Upkeep(library.database, library.gateway, found, new_trace())
