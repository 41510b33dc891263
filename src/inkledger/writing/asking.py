"""What revisions, completions and ways forward share: their prompts, and who is asking."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from pathlib import Path
from typing import Self

from inkledger.llm.calls import Call, Event, ProseGoal, Status
from inkledger.llm.failures import AwaitingPaste
from inkledger.llm.gateway import Gateway
from inkledger.llm.prompts import Prompts, load_prompts
from inkledger.manuscript.model import Book, Value
from inkledger.messages import Language
from inkledger.store.acting import new_trace


class Asker(Value):
    """As much of a book as a call needs."""

    title: str
    language: Language
    trace_id: str
    book_id: str | None = None
    chapter_id: str | None = None
    own_prompts: dict[str, str] = {}

    @classmethod
    def of(cls, book: Book, chapter_id: str) -> Self:
        ids = {"trace_id": new_trace(), "book_id": book.id, "chapter_id": chapter_id or None}
        return cls.model_validate(
            ids | {"title": book.title, "language": book.language, "own_prompts": book.settings.prompts}
        )

    @property
    def prompts(self) -> Prompts:
        return load_prompts(Path(__file__).with_name("revising.yaml")).using(self.language, self.own_prompts)

    def call(self, purpose: str, system: str, *parts: object) -> Call:
        user = "\n\n".join(filter(None, map(str, parts)))
        return Call("writer", purpose, system, user, self.trace_id, self.book_id, self.chapter_id)


async def prose_events(gateway: Gateway, call: Call, goal: ProseGoal) -> AsyncGenerator[Event, None]:
    """Does not wait for a pasted reply: the same call, made again, finds it."""
    async with aclosing(gateway.write(call, goal)) as events:
        async for event in events:
            if isinstance(event, Status) and event.kind == "paste":
                raise AwaitingPaste(event.detail)
            yield event
