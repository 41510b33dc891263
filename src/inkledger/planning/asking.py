"""One question to the planning model, with as much of the brief as its window holds."""

import asyncio
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator

from inkledger.errors import BadInput
from inkledger.llm.calls import Call, Limits
from inkledger.llm.failures import UnusableReply
from inkledger.llm.gateway import Gateway
from inkledger.llm.prompts import Prompts, load_prompts
from inkledger.llm.replies.answers import Answer, schema_instruction
from inkledger.messages import Language, say
from inkledger.planning.brief import PARTS, StoryBrief
from inkledger.store.acting import new_trace
from inkledger.text.paragraphs import split_paragraphs

_MARGIN = 200


def _lines(value: Any) -> list[str]:
    if isinstance(value, dict):
        return [" ".join(line for part in value.values() for line in _lines(part))]
    if isinstance(value, list):
        return [line for item in value for line in _lines(item)]
    return [line for line in split_paragraphs("" if value is None else str(value)) if any(map(str.isalnum, line))]


def _number(value: Any) -> int | None:
    digits = "".join(one if one.isdecimal() else " " for one in str(value)).split()
    return int(digits[0]) if len(digits) == 1 and len(digits[0]) < 7 else None


def objects(value: Any) -> Any:
    """A model that skips part of a list puts an ellipsis in its place."""
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else value


Words = Annotated[str, BeforeValidator(lambda value: "\n".join(_lines(value)))]
Lines = Annotated[list[str], BeforeValidator(_lines)]
Number = Annotated[int | None, BeforeValidator(_number)]


def planning_prompts(language: Language, overrides: dict[str, str]) -> Prompts:
    return load_prompts(Path(__file__).with_name("prompts.yaml")).using(language, overrides)


def nothing_usable() -> UnusableReply:
    return UnusableReply(
        "nothing_proposed",
        "The model proposed nothing that can be used. Say more about what you want, or try another model.",
        "模型没有给出可用的建议。请把要求说得具体些，或换一个模型。",
    )


@dataclass
class Planner:
    gateway: Gateway
    brief: StoryBrief
    trace_id: str = field(default_factory=new_trace)
    warnings: list[str] = field(default_factory=list)

    @property
    def prompts(self) -> Prompts:
        return planning_prompts(self.brief.language, self.brief.prompts)

    async def limits(self) -> Limits:
        return await asyncio.to_thread(self.gateway.limits, "assistant")

    def warn(self, warning: str) -> None:
        self.warnings += [warning] * (warning not in self.warnings)

    async def ask(self, purpose: str, task: str, guidance: str, schema: type[Answer], role: str = "planner") -> Answer:
        render, brief = self.prompts.render, self.brief
        system = render(f"{role}.system", title=brief.title)
        if brief.redlines:
            system += f"\n\n{self._part('redlines', brief.redlines)}"
        if guidance.strip():
            task += f"\n\n{render('planner.guidance', guidance=guidance.strip())}"
        limits = await self.limits()
        room = limits.budget - limits.tokens(system + task + schema_instruction(schema, brief.language)) - _MARGIN
        if room < 0:
            raise BadInput(
                "context_too_large",
                "The red lines and this request do not fit the assistant model's window. Shorten the request, or "
                "choose a model with a larger window.",
                "红线加上这次的要求超出了助手模型的上下文窗口。请精简要求，或换用窗口更大的模型。",
            )
        parts = [self._part(name, lines) for name, lines in self._fitted(limits, room).items() if lines]
        call = Call("assistant", purpose, system, "\n\n".join([*parts, task]), self.trace_id, brief.book_id)
        return await self.gateway.ask(call, schema)

    def _part(self, name: str, lines: list[str]) -> str:
        in_order = reversed(lines) if name == "story" else lines
        return "\n".join([self.prompts.render(f"planner.{name}"), *(f"- {line}" for line in in_order)])

    def _fitted(self, limits: Limits, room: int) -> dict[str, list[str]]:
        """The largest part gives up its last line, until all fit."""
        parts: dict[str, list[str]] = {name: list(getattr(self.brief, name)) for name in PARTS}
        sizes = {name: sum(limits.tokens(f"- {line}\n") for line in lines) for name, lines in parts.items()}
        while sum(sizes.values()) > room:
            largest = max(sizes, key=sizes.__getitem__)
            sizes[largest] -= limits.tokens(f"- {parts[largest].pop()}\n")
            self.warn(
                say(
                    "The model's window is small, so it saw only part of the bible and the story so far.",
                    "模型的上下文窗口较小，只看到了部分设定和前情。",
                )
            )
        return parts
