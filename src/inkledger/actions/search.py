"""Searching a book."""

import asyncio
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from inkledger.actions.library import Library
from inkledger.actions.opened import open_book
from inkledger.actions.registry import action
from inkledger.bible.storage import read_bible
from inkledger.errors import BadInput, InkledgerError
from inkledger.manuscript.chapters import chapter_to_write
from inkledger.manuscript.contents import Contents
from inkledger.manuscript.model import Value
from inkledger.messages import say
from inkledger.search.find import Found, find_exact, find_related
from inkledger.search.passages import EVERYWHERE, open_index, story_before
from inkledger.search.query import Query
from inkledger.search.references import reference_names
from inkledger.search.vectors import stored_model
from inkledger.store.acting import new_trace
from inkledger.text.paragraphs import split_paragraphs

if TYPE_CHECKING:
    from inkledger.llm.embeddings import Vectors

_LONGEST_QUERY = 500
_EMBEDDING_SECONDS = 5


class Hit(Value):
    key: str = Field(description="Pins the passage to the context.")
    chapter: int | None
    chapter_id: str | None
    label: str = Field(description="The chapter's heading, or the reference's name.")
    reference: str | None = Field(description="The id of the reference that it is from.")
    quote: str = Field(description="An exact piece of one paragraph.")
    match: str = Field(description="The piece of `quote` that was asked for; empty if the hit is only related.")
    exact: bool


class Hits(Value):
    hits: list[Hit] = Field(description="Exact ones in reading order, then related ones, the best first.")
    total_exact: int
    warnings: list[str]


@action(writes=False)
async def search_book(
    library: Library,
    book: str,
    query: str,
    limit: Annotated[int, Field(ge=1, le=1000)] = 20,
    offset: Annotated[int, Field(ge=0)] = 0,
    before: str | None = None,
) -> Hits:
    """Find words under any alias, and passages related to them, in the story and the references."""
    text = " ".join(split_paragraphs(query))
    if not text or len(text) > _LONGEST_QUERY:
        raise BadInput(
            "bad_query",
            f"Give something to search for, in at most {_LONGEST_QUERY} characters.",
            f"请输入要查找的内容，不超过 {_LONGEST_QUERY} 字。",
        )
    vector, warnings = await _query_vector(library, book, text)

    def search() -> Hits:
        with open_book(library, book) as (session, found, contents):
            index, bible = open_index(session, found), read_bible(session, found)
            places = EVERYWHERE
            if before is not None:
                heading = chapter_to_write(session, found, contents, before).heading
                places, bible = story_before(heading, references=True), bible.as_of(contents.rank_at(heading))
            exact = find_exact(index, bible, text, places)
            page = exact[offset : offset + limit]
            if len(page) < limit and offset <= len(exact):
                page += find_related(Query(index, bible, text, places), vector, exact, limit - len(page))
            names = reference_names(session, found)
            return Hits(hits=[_hit(one, contents, names) for one in page], total_exact=len(exact), warnings=warnings)

    return await asyncio.to_thread(search)


async def _query_vector(library: Library, book: str, text: str) -> tuple["Vectors | None", list[str]]:
    """Without one the search still runs, and says what it went without."""

    def models() -> tuple[str, str | None, str | None]:
        with open_book(library, book) as (session, found, _):
            return found.id, stored_model(session, found), library.gateway.embedding_model()

    book_id, stored, configured = await asyncio.to_thread(models)
    if configured is None:
        return None, []
    cause = say("The book has no vectors from this embedding model yet.", "本书还没有这个向量模型生成的向量。")
    if stored == configured:
        try:
            async with asyncio.timeout(_EMBEDDING_SECONDS):
                return (await library.gateway.embed([text], new_trace(), book_id))[0], []
        except TimeoutError:
            cause = say("The embedding model did not answer in time.", "向量模型没有及时回应。")
        except InkledgerError as error:
            cause = str(error)
    return None, [say(f"Searched by words and names alone. {cause}", f"本次只按词语和名字检索。{cause}")]


def _hit(found: Found, contents: Contents, references: dict[str, str]) -> Hit:
    source_id = found.passage.source_id
    heading = contents.by_id.get(source_id)
    return Hit(
        key=f"passage:{found.passage.digest}",
        chapter=heading.number if heading else None,
        chapter_id=heading.id if heading else None,
        label=heading.caption if heading else references.get(source_id, ""),
        reference=source_id if source_id in references else None,
        quote=found.quote,
        match=found.match,
        exact=bool(found.match),
    )
