"""A proposed intent, focus, background or style."""

from typing import Literal

from pydantic import BaseModel

from inkledger.manuscript.model import Style
from inkledger.manuscript.outlines import Direction
from inkledger.planning.asking import Planner, Words, nothing_usable

Aspect = Literal["intent", "focus", "background", "style"]


class _Text(BaseModel):
    text: Words


class _Style(BaseModel):
    """Without samples: those are the author's own words."""

    vocabulary: Words = ""
    syntax: Words = ""
    rhetoric: Words = ""
    perspective: Words = ""
    emotion: Words = ""
    dialogue: Words = ""


async def propose_direction(
    planner: Planner, aspect: Aspect, guidance: str = "", style: Style | None = None
) -> Direction:
    """`style` is the book's present one, which a proposed style develops."""
    if aspect != "style":
        task = planner.prompts.render(f"planner.{aspect}")
        if text := (await planner.ask("plan_direction", task, guidance, _Text)).text:
            return Direction.model_validate({aspect: text})
        raise nothing_usable()
    present = (style or Style()).model_dump(exclude_defaults=True, exclude={"samples"})
    lines = "\n".join(f"- {name}: {text}" for name, text in present.items())
    task = planner.prompts.render("planner.style", present=lines or "-")
    proposed = Style(**(await planner.ask("plan_direction", task, guidance, _Style)).model_dump())
    if proposed == Style():
        raise nothing_usable()
    return Direction(style=proposed)
