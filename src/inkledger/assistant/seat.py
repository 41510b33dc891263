"""What a specialist works with: its role, a model, and the material that it was given."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from pydantic import Field

from inkledger.assistant.envelope import Envelope, Result
from inkledger.assistant.intent import Said
from inkledger.assistant.replies import SourceLink
from inkledger.assistant.roles import Role
from inkledger.assistant.writes import Write
from inkledger.llm.calls import Call
from inkledger.llm.gateway import Gateway
from inkledger.llm.prompts import load_prompts
from inkledger.manuscript.model import Book
from inkledger.messages import interface_language
from inkledger.text.quotes import QuoteFinder

PROMPTS = Path(__file__).with_name("prompts.yaml")
_FENCE = re.compile(r"<(?=\s*/?\s*material)", re.IGNORECASE)


class Work(Said):
    problem: str = Field(default="", description="Only if it cannot be done: why. Then leave the rest empty.")


_Work = TypeVar("_Work", bound=Work)


@dataclass
class Material:
    """Pieces of the book. Those of the manuscript are kept apart, so that a quote can be traced to its chapter."""

    lines: list[str] = field(default_factory=list)
    passages: list[SourceLink] = field(default_factory=list)
    entries: list[SourceLink] = field(default_factory=list)
    caveats: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        """Nothing in it can close the fence that it stands in."""
        return _FENCE.sub("‹", "\n".join(self.lines))

    def trace(self, quote: str) -> SourceLink | None:
        """In the manuscript's own wording; None if it was invented."""
        found = QuoteFinder([passage.quote for passage in self.passages]).find_nearest(quote)
        return self.passages[found.paragraph].model_copy(update={"quote": found.quote}) if found else None


@dataclass(frozen=True)
class Seat:
    role: Role
    function: str
    gateway: Gateway
    trace_id: str

    async def ask(self, book: Book, task: str, schema: type[_Work], material: Material, **values: object) -> _Work:
        prompts = load_prompts(PROMPTS).using(interface_language(), book.settings.prompts)
        system = prompts.render("assistant.specialist", persona=self.role.persona, material=material.text)
        user = prompts.render(f"assistant.{task}", **values)
        call = Call("assistant", task, system, user, self.trace_id, book.id, key=self.trace_id)
        return await self.gateway.ask(call, schema)

    def answer(
        self,
        *lines: str,
        sources: Sequence[SourceLink] = (),
        next_steps: Sequence[str] = (),
        write: Write | None = None,
    ) -> Envelope:
        result = Result(text="\n".join(filter(None, lines)), sources=list(sources), next_steps=list(next_steps))
        return Envelope(
            agent_name=self.role.name,
            function_name=self.function,
            isNeedUser=write is not None,
            result=result,
            db_action=write,
        )

    def fail(self, message: str) -> Envelope:
        return Envelope(
            agent_name=self.role.name,
            function_name=self.function,
            isDisplayResult=False,
            isError=True,
            error_message=message,
        )
