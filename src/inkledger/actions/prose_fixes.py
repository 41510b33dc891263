"""Asking a model to rewrite flagged sentences. It proposes; code judges; the author applies."""

import asyncio
from collections.abc import Sequence
from pathlib import Path

from pydantic import BaseModel

from inkledger.actions.editing import Changed, audit_edits
from inkledger.actions.library import Library
from inkledger.actions.opened import open_book
from inkledger.actions.prose import open_prose
from inkledger.actions.registry import action
from inkledger.changes.change import open_change
from inkledger.changes.text import replace_quote
from inkledger.ledger.queries import list_facts
from inkledger.llm.calls import Call
from inkledger.llm.prompts import load_prompts
from inkledger.manuscript.model import Book
from inkledger.manuscript.modes import refuse_coach
from inkledger.prose.check import Checker
from inkledger.prose.report import ChapterText
from inkledger.prose.rewrites import Fix, Fixes, Flagged, Rewriter
from inkledger.store.acting import new_trace

_CONTEXT = 100
"""Characters of its paragraph that are shown on each side of a sentence."""


class _Rewrite(BaseModel):
    number: int
    rewrite: str


class _Rewrites(BaseModel):
    rewrites: list[_Rewrite]


@action(writes=True)
async def propose_fixes(library: Library, book: str, n: str) -> Fixes:
    """Rewrites of a chapter's flagged sentences, as diffs, in one model call. The chapter is not changed."""
    prose = await asyncio.to_thread(open_prose, library, book, n)
    found, facts = await asyncio.to_thread(_facts, library, book, n)
    return await fix_text(library, prose.texts[0], prose.checker, found, facts)


def _facts(library: Library, book: str, n: str) -> tuple[Book, list[str]]:
    """The words in which the ledger holds what this chapter established."""
    with open_book(library, book) as (session, found, contents):
        facts = list_facts(session, found, chapter_id=contents.find(n).id)
    return found, [words for fact in facts for words in (fact.subject, fact.other, fact.value) if words]


async def fix_text(
    library: Library, text: ChapterText, checker: Checker, book: Book | None = None, facts: Sequence[str] = ()
) -> Fixes:
    if book:
        refuse_coach(book)
    rewriter = await asyncio.to_thread(Rewriter, text, checker.options, checker.bands(text.language), facts)
    if not rewriter.flagged:
        return rewriter.judge({})
    prompts = load_prompts(Path(__file__).with_suffix(".yaml")).using(
        text.language, book.settings.prompts if book else None
    )
    user = "\n\n".join(
        prompts.render("fix.sentence", number=number, sentence=rewriter.quote(flagged), **_described(flagged, text))
        for number, flagged in enumerate(rewriter.flagged, 1)
    )
    call = Call("writer", "fix", prompts.render("fix.system"), user, new_trace(), book.id if book else None, text.id)
    answer = await library.gateway.ask(call, _Rewrites)
    return await asyncio.to_thread(rewriter.judge, {each.number - 1: each.rewrite for each in answer.rewrites})


def _described(flagged: Flagged, text: ChapterText) -> dict[str, str]:
    start, end = flagged.span
    return {
        "context": text.paragraphs[flagged.paragraph][max(0, start - _CONTEXT) : end + _CONTEXT],
        "habits": " ".join(dict.fromkeys(f"“{each.quote}”: {each.message}" for each in flagged.findings)),
    }


def apply_fixes(library: Library, book: str, n: str, fixes: Sequence[Fix]) -> Changed:
    """As one change that can be undone. If any of the sentences has changed meanwhile, none is replaced."""
    with open_change(library.database, book, "edit") as change:
        chapter_id = change.contents.find(n).id
        for fix in sorted(fixes, key=lambda each: -each.start):
            replace_quote(change, chapter_id, fix.paragraph_id or "", fix.start, fix.quote, fix.rewrite)
        audit_edits(library, change)
    return Changed(change_id=change.id, affected=change.affected)
