"""The model work that memory and search gain from: summaries of long stretches, and vectors. No draft waits for it."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pydantic import BaseModel, Field
from sqlalchemy.orm import Session

from inkledger.context.brief import Brief, Request, prompts_of, size_in
from inkledger.context.stretches import Stretch, layers, store_stretch_summary, stretch_summaries
from inkledger.ledger.summaries import chapter_summaries
from inkledger.llm.calls import Call
from inkledger.llm.gateway import Gateway
from inkledger.manuscript.books import find_book
from inkledger.manuscript.chapters import chapter_to_write
from inkledger.manuscript.contents import read_contents
from inkledger.manuscript.model import Book
from inkledger.search import vectors
from inkledger.store.database import Database
from inkledger.text.paragraphs import split_paragraphs
from inkledger.text.sentences import head

SUMMARIES_A_RUN = 4
PASSAGES_A_RUN = 400
_EMBEDDED_AT_ONCE = 100
_MOST_MATERIAL = 16_000
_WORDS_PER_CHARACTER = {"zh": 1, "en": 0.5}


class _Summary(BaseModel):
    summary: str = Field(pattern=r"\S")


@dataclass(frozen=True)
class Upkeep:
    database: Database
    gateway: Gateway
    book: Book
    trace_id: str

    def summaries_due(self) -> list[Stretch]:
        """What the next chapter's context lacks, each after those it is made from.

        A stretch waits until its chapters have been read, so nothing is spent on text that the author has not paid
        to have read.
        """
        with self.database.read() as session:
            brief = self._next_brief(session)
            return [one for top in layers(brief.past, brief.chapter.heading) for one in _due(session, [top])]

    async def summarise(self, stretch: Stretch) -> None:
        call = await asyncio.to_thread(self._summary_call, stretch)
        answer = await self.gateway.ask(call, _Summary)
        await asyncio.to_thread(self._store_summary, stretch, " ".join(split_paragraphs(answer.summary)))

    async def embed(self, most: int, progress: Callable[[int], None] = lambda done: None) -> int:
        """The next chapter's query, then up to `most` passages, the newest first. Returns how many passages."""
        done = 0
        if texts := await asyncio.to_thread(self._query_due):
            await self._embed(texts)
        while done < most and (texts := await asyncio.to_thread(self._passages_due, most - done)):
            await self._embed(texts)
            progress(done := done + len(texts))
        if texts := await asyncio.to_thread(self._query_due):  # it went with the old vectors if the size changed
            await self._embed(texts)
        return done

    def _next_brief(self, session: Session) -> Brief:
        chapter = chapter_to_write(session, self.book, read_contents(session, self.book), None)
        return Brief(session, self.book, chapter, Request())

    def _summary_call(self, stretch: Stretch) -> Call:
        with self.database.read() as session:
            material = material_of(session, stretch)
        limits, language = self.gateway.limits("auditor"), self.book.language
        whole = "".join(text for _, text in material)
        fits = min(
            size_in(language, _MOST_MATERIAL), len(whole) * limits.budget * 2 // 3 // max(1, limits.tokens(whole))
        )
        each = max(len(text) for _, text in material) if len(whole) <= fits else fits // len(material)
        lines = "\n".join(f"[{caption}] {head(text, each) or text[:each]}" for caption, text in material)
        prompts, length = prompts_of(self.book), round(stretch.size * _WORDS_PER_CHARACTER[language])
        user = prompts.render("summarise.user", material=lines, stretch=stretch.caption, length=length)
        return Call("auditor", "summary", prompts.render("summarise.system"), user, self.trace_id, self.book.id)

    def _store_summary(self, stretch: Stretch, text: str) -> None:
        with self.database.write() as session:
            store_stretch_summary(session, find_book(session, self.book.id), stretch, text)

    def _query_due(self) -> list[str]:
        with self.database.read() as session:
            query = self._next_brief(session).standing_query
            is_current = vectors.stored_model(session, self.book) == self.gateway.embedding_model()
            is_made = is_current and vectors.stored_vector(session, self.book, query) is not None
            return [query] if query and not is_made else []

    def _passages_due(self, most: int) -> list[str]:
        with self.database.read() as session:
            return vectors.without_vectors(session, self.book, min(most, _EMBEDDED_AT_ONCE))

    async def _embed(self, texts: Sequence[str]) -> None:
        model = self.gateway.embedding_model() or ""
        made = await self.gateway.embed(texts, self.trace_id, self.book.id)

        def store() -> None:
            with self.database.write() as session:
                vectors.store_vectors(session, self.book, model, texts, made)

        await asyncio.to_thread(store)


async def keep_memory(database: Database, gateway: Gateway, book_id: str, trace_id: str) -> None:
    """A bounded share of the work, for after each audit. It never asks the author to paste anything."""

    def begin() -> tuple[Upkeep, bool, list[Stretch]]:
        with database.read() as session:
            upkeep = Upkeep(database, gateway, find_book(session, book_id), trace_id)
        summarises = gateway.configured("auditor") and not gateway.by_paste("auditor")
        return upkeep, gateway.configured("embedding"), upkeep.summaries_due() if summarises else []

    upkeep, embeds, due = await asyncio.to_thread(begin)
    for stretch in due[:SUMMARIES_A_RUN]:
        await upkeep.summarise(stretch)
    if embeds:
        await upkeep.embed(PASSAGES_A_RUN)


def _due(session: Session, stretches: Sequence[Stretch]) -> list[Stretch]:
    """Those that lack a summary and can be given one, after whatever they lack themselves."""
    summaries = stretch_summaries(session, stretches)
    lacking = [stretch for stretch, summary in zip(stretches, summaries, strict=True) if summary is None]
    if not lacking:
        return []
    read = chapter_summaries(session, (heading for stretch in lacking for heading in stretch.headings))
    ready = [stretch for stretch in lacking if all(heading.id in read for heading in stretch.headings)]
    return [*_due(session, [part for stretch in ready for part in stretch.parts]), *ready]


def material_of(session: Session, stretch: Stretch) -> list[tuple[str, str]]:
    """Captions and summaries. The book's is folded from its own last one and the volume since, where it can be."""
    parts = stretch.parts
    if not parts:
        summaries = chapter_summaries(session, stretch.headings)
        return [(heading.caption, summaries.get(heading.id, "")) for heading in stretch.headings]
    if stretch.kind == "book" and len(parts) > 1:
        earlier = Stretch("book", stretch.headings[: -len(parts[-1].headings)])
        if stretch_summaries(session, [earlier])[0]:
            parts = [earlier, parts[-1]]
    return [(part.caption, text or "") for part, text in zip(parts, stretch_summaries(session, parts), strict=True)]
