"""Having a model read chapters for the report: one call for one wording of one chapter, ever."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from inkledger.errors import ServiceFailure
from inkledger.insight.judgements import Reading, judgements, store_judgement
from inkledger.insight.replies import Reply, borne_out
from inkledger.insight.view import View
from inkledger.ledger.summaries import chapter_summaries
from inkledger.llm.calls import Call, Limits
from inkledger.llm.failures import AwaitingPaste, ContextTooLong, Declined, UnusableReply
from inkledger.llm.gateway import Gateway
from inkledger.llm.paste import ask_again, open_request
from inkledger.llm.prompts import load_prompts
from inkledger.manuscript.books import find_book_row
from inkledger.manuscript.chapters import read_chapter
from inkledger.manuscript.model import Book, Heading
from inkledger.store.database import Database
from inkledger.text.paragraphs import story_paragraphs
from inkledger.text.sentences import head, tail

_BEFORE = {"zh": 300, "en": 900}
_RULE_NOTE = {"zh": 120, "en": 360}
_MOST_RULES = 20
_FORM_TOKENS = 700
"""What the gateway adds to ask for JSON."""
_HOPELESS = 3
"""So many unusable replies in a row, and the rest are not paid for."""


class _Question(NamedTuple):
    call: Call
    book: Book
    heading: Heading
    paragraphs: list[str]
    rules: list[str]
    seen: float


@dataclass(frozen=True)
class ChapterReader:
    database: Database
    gateway: Gateway
    book_id: str
    trace_id: str

    async def read(self, headings: Sequence[Heading]) -> None:
        """What was read is kept whatever fails. Paste requests are all opened at once."""
        waiting, failures, in_a_row = None, [], 0
        for heading in headings:
            try:
                await self._read(heading.id)
                in_a_row = 0
            except AwaitingPaste as request:
                waiting = waiting or request
            except (UnusableReply, Declined, ContextTooLong) as error:
                failures.append((heading, error.message))
                if (in_a_row := in_a_row + 1) == _HOPELESS:
                    break
        if waiting:
            raise waiting
        if failures:
            first, cause = failures[0]
            raise ServiceFailure(
                "insight_incomplete",
                f"The model's reading of “{first.caption}” failed ({len(failures)} in all). {cause.en}",
                f"模型没能读完“{first.caption}”（共 {len(failures)} 章失败）。{cause.zh}",
            )

    async def _read(self, chapter_id: str, *, last_try: bool = False) -> None:
        if question := await asyncio.to_thread(self._question, chapter_id):
            try:
                reply = await self.gateway.ask(question.call, Reply)
            except ContextTooLong:
                if last_try:
                    raise
                await self._read(chapter_id, last_try=True)
            else:
                await asyncio.to_thread(self._keep, question, reply)

    def _keep(self, question: _Question, reply: Reply) -> None:
        try:
            reading = borne_out(reply, question.paragraphs, question.rules, question.seen)
        except UnusableReply as fault:
            if not self.gateway.by_paste("auditor"):
                raise
            with self.database.write() as session:
                ask_again(session, request_id := open_request(session, question.call).id, fault.message)
            raise AwaitingPaste(request_id) from fault
        with self.database.write() as session:
            find_book_row(session, self.book_id, lock=True)
            store_judgement(session, question.book, question.heading, reading)

    def _question(self, chapter_id: str) -> _Question | None:
        """None if the chapter has gone meanwhile, or this very text has been read."""
        limits = self.gateway.limits("auditor")
        with self.database.read() as session:
            view = View.open(self.database, session, self.book_id)
            heading = view.contents.by_id.get(chapter_id)
            if not (heading and heading.story_hash) or judgements(session, view.book, Reading, [heading]):
                return None
            paragraphs, before = _story(view, heading), _before(view, heading)
        book = view.book
        prompts = load_prompts(Path(__file__).with_name("prompts.yaml")).using(book.language, book.settings.prompts)
        bible = view.bible.as_of(heading.number or 0)
        rules = [*bible.of_kind("redline"), *bible.of_kind("rule")][:_MOST_RULES]
        lines = (f"{at}. {one.name} {head(one.note, _RULE_NOTE[book.language])}" for at, one in enumerate(rules, 1))
        system = prompts.render("insight.system")
        sections = [
            book.settings.genre and prompts.render("insight.genre", genre=book.settings.genre),
            prompts.render("insight.rules", rules="\n".join(map(str.strip, lines))) if rules else "",
            before and prompts.render("insight.before", text=before),
        ]
        room = limits.budget - _FORM_TOKENS - limits.tokens("".join([system, *sections]))
        parts, seen = _fitted("\n".join(paragraphs), limits, room)
        text = f"\n{prompts.render('insight.gap')}\n".join(map(str.strip, parts))
        sections.append(prompts.render("insight.chapter", caption=heading.caption, text=text))
        user = "\n\n".join(filter(None, sections))
        call = Call("auditor", "insight", system, user, self.trace_id, book.id, heading.id, heading.story_hash)
        return _Question(call, book, heading, paragraphs, [one.name for one in rules], seen)


def _story(view: View, heading: Heading) -> list[str]:
    return [text for _, text in story_paragraphs(read_chapter(view.session, heading).texts)]


def _before(view: View, heading: Heading) -> str:
    previous = view.contents.numbered((heading.number or 0) - 1)
    if not (previous and previous.story_hash):
        return ""
    summary = chapter_summaries(view.session, [previous]).get(previous.id, "")
    ending = tail("\n".join(_story(view, previous)), _BEFORE[view.book.language])
    return f"{summary}\n{ending}".strip()


def _fitted(text: str, limits: Limits, room: int) -> tuple[list[str], float]:
    """The whole text; or its opening, middle and end, with the share of it that they are."""
    if (tokens := limits.tokens(text)) <= room:
        return [text], 1
    each = len(text) * room // tokens // 3 - 20
    if each < 100:
        raise ContextTooLong(
            "context_too_long",
            "The auditor model's window is too small to judge a chapter. Give that role a model with a larger one.",
            "审稿模型的上下文窗口太小，放不下一章。请为审稿换一个窗口更大的模型。",
        )
    middle = (len(text) - each) // 2
    return [text[:each], text[middle : middle + each], text[-each:]], round(3 * each / len(text), 3)
