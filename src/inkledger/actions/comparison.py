"""Measuring what the full context gains over the lean one."""

import asyncio
from contextlib import ExitStack

from pydantic import Field

from inkledger.actions.library import Library
from inkledger.actions.registry import action
from inkledger.evaluation.auditing import Tell
from inkledger.evaluation.case import load_cases
from inkledger.evaluation.contexts import Comparing, Comparison, Scene, choose_scenes
from inkledger.evaluation.scratch import import_copy, passing_library
from inkledger.llm.failures import NoModel
from inkledger.manuscript.books import find_book
from inkledger.manuscript.model import Book, Value
from inkledger.messages import say
from inkledger.store.acting import new_trace
from inkledger.store.database import Database


class ComparisonRequest(Value):
    book: str | None = Field(default=None, description="One of the author's books, instead of cases.")
    cases: list[str] = Field(default=[], description="Names of bundled cases, or folders; empty is all the bundled.")
    scenes: int = Field(default=20, ge=1, le=200)
    length: int = Field(default=500, ge=100, le=5000, description="Of each draft.")


@action(writes=True)
def compare_contexts(library: Library, request: ComparisonRequest, tell: Tell = lambda _: None) -> Comparison:
    """Draft the same scenes from the lean and the full context, and have them judged blind. No book is touched."""
    gateway = library.gateway
    for role in ("writer", "auditor"):
        if not gateway.configured(role):
            raise NoModel(role)
    scenes = scenes_for(library, request)
    tell(say(f"Calls to make: {3 * len(scenes)}.", f"需调用 {3 * len(scenes)} 次。"))
    return asyncio.run(Comparing(gateway, new_trace(), library.settings.catch_up_concurrency, tell).run(scenes))


def scenes_for(library: Library, request: ComparisonRequest) -> list[Scene]:
    """Shared evenly among the books."""
    limits = library.gateway.limits("writer"), library.gateway.limits("auditor")
    with ExitStack() as stack:
        books: list[tuple[Database, Book]] = []
        if request.book is not None:
            with library.database.read() as session:
                books.append((library.database, find_book(session, request.book)))
        else:
            scratch = stack.enter_context(passing_library())
            cases = load_cases(request.cases)
            books += ((scratch, import_copy(scratch, case, case.corrected(), case.name).book) for case in cases)
        scenes: list[Scene] = []
        for turn, (database, book) in enumerate(books):
            if count := (request.scenes - len(scenes)) // (len(books) - turn):
                with database.read() as session:
                    scenes += choose_scenes(session, book, count, request.length, *limits)
    return scenes
