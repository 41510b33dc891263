"""Ways forward from a model. Code sees that they differ, and that the foreshadows they name are open."""

import asyncio
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, BeforeValidator

from inkledger.audit.replies import Text
from inkledger.context.surroundings import Section, fitted
from inkledger.llm.failures import AwaitingPaste, ModelFailure, UnusableReply
from inkledger.llm.gateway import Gateway
from inkledger.manuscript.branches import Way
from inkledger.manuscript.model import Value
from inkledger.messages import say
from inkledger.search.excerpts import outside_names
from inkledger.search.words import telling_terms
from inkledger.text.names import NameFinder
from inkledger.text.quotes import fold
from inkledger.writing.asking import Asker

WANTED = 3
_ROUNDS = 3
_DRIVERS = ("choice", "revelation", "opponent", "bond", "setback", "shift")
_ALIKE = 0.5
"""The share of the shorter way's telling words from which two are the same way."""
_SCHEMA_ROOM = " " * 2000


def _as_lines(value: Any) -> Any:
    return value.splitlines() if isinstance(value, str) else value or []


_Lines = Annotated[list[Text], BeforeValidator(_as_lines)]


class _Offered(BaseModel):
    driver: Text = ""
    title: Text = ""
    idea: Text = ""
    leads_to: Text = ""
    cost: Text = ""
    foreshadows: _Lines = []
    beats: _Lines = []
    hook: Text = ""
    ahead: _Lines = []


class _Reply(BaseModel):
    ways: list[_Offered]


class OpenForeshadow(Value):
    name: str
    note: str
    due: int | None


class Impasse(Value):
    asker: Asker
    chapter: str
    begun: bool
    question: str
    sections: list[Section]
    foreshadows: list[OpenForeshadow]
    known: list[Way]
    """Ways that the author has seen already."""
    names: dict[str, str]


class Found(NamedTuple):
    ways: list[Way]
    warnings: list[str]


async def find_ways(gateway: Gateway, impasse: Impasse) -> Found:
    """A way that fails a check is asked for again, with the reason; the sound ones are kept."""
    asker, limits = impasse.asker, await asyncio.to_thread(gateway.limits, "writer")
    system = asker.prompts.render("stuck.system", title=asker.title)
    kept, faults, warnings = list[_Offered](), list[str](), list[str]()
    for _ in range(_ROUNDS):
        task = _task(impasse, kept, faults)
        sections, warnings = fitted(impasse.sections, system + task + _SCHEMA_ROOM, limits)
        sections.sort(key=lambda section: section.slot == "preceding")
        try:
            reply = await gateway.ask(asker.call("stuck", system, *sections, task), _Reply)
        except ModelFailure as failure:
            if not kept or isinstance(failure, AwaitingPaste):
                raise
            warnings.append(str(failure))
            break
        for offered in reply.ways:
            if fault := next(_faults(impasse, offered, kept), None):
                faults.append(f"- {offered.idea or offered.title} {fault}")
            elif len(kept) < WANTED:
                kept.append(offered)
        if len(kept) == WANTED:
            break
    if not kept:
        raise UnusableReply(
            "no_ways",
            "The model gave no usable way forward. Say more about where you are stuck, or use another model.",
            "模型没有给出可用的路子。请多说说卡在哪里，或换一个模型。",
        )
    if len(kept) < WANTED:
        en = f"Only {len(kept)} of {WANTED} ways were sound and really different. Ask again for more."
        warnings.append(say(en, f"只得到 {len(kept)} 条站得住且真正不同的路子（应为 {WANTED} 条）。可以再问一次。"))
    return Found([_way(impasse, offered) for offered in kept], warnings)


def _task(impasse: Impasse, kept: Sequence[_Offered], faults: Sequence[str]) -> str:
    render = impasse.asker.prompts.render
    lines = (
        f"- “{one.name}” {render('stuck.due', due=one.due) if one.due else ''} {one.note}"
        for one in impasse.foreshadows
    )
    parts = [render("stuck.foreshadows", foreshadows="\n".join(lines) or render("revise.nothing"))]
    if known := [*(way.idea for way in impasse.known), *(way.idea for way in kept)]:
        parts.append(render("stuck.known", ways="\n".join(f"- {idea}" for idea in known)))
    if faults:
        parts.append(render("stuck.refused", faults="\n".join(faults)))
    if impasse.question:
        parts.append(render("stuck.question", question=impasse.question))
    where = render("stuck.from.middle" if impasse.begun else "stuck.from.start", chapter=impasse.chapter)
    free = ", ".join(driver for driver in _DRIVERS if all(one.driver.casefold() != driver for one in kept))
    return "\n\n".join([*parts, render("stuck.task", count=WANTED - len(kept), where=where, drivers=free)])


def _faults(impasse: Impasse, offered: _Offered, kept: Sequence[_Offered]) -> Iterator[str]:
    render, names = impasse.asker.prompts.render, NameFinder(impasse.names)
    if not (offered.idea and offered.leads_to and offered.cost):
        yield render("stuck.fault.incomplete")
    for name in filter(None, offered.foreshadows):
        if not _open_name(impasse, name):
            yield render("stuck.fault.foreshadow", name=name)
    others: list[Way | _Offered] = [*impasse.known, *kept]
    for other in others:
        if _alike(offered.idea, other.idea, names):
            yield render("stuck.fault.alike", other=other.title or other.idea)
    for sibling in kept:
        if offered.driver and offered.driver.casefold() == sibling.driver.casefold():
            yield render("stuck.fault.driver", other=sibling.title or sibling.idea)


def _alike(one: str, other: str, names: NameFinder) -> bool:
    """Names do not count: different ways share their people, and the same way may swap them."""
    mine, theirs = ({term.text for term in outside_names(telling_terms(text), text, names)} for text in (one, other))
    return fold(one) == fold(other) or len(mine & theirs) > _ALIKE * max(2, min(len(mine), len(theirs)))


def _open_name(impasse: Impasse, name: str) -> str | None:
    """A model may copy the remark that follows a name."""
    known = {fold(one.name): one.name for one in impasse.foreshadows}
    return known.get(fold(name)) or known.get(fold(name).partition("(")[0])


def _way(impasse: Impasse, offered: _Offered) -> Way:
    lists = {name: [line for line in getattr(offered, name) if line] for name in ("beats", "ahead")}
    used = dict.fromkeys(_open_name(impasse, name) for name in offered.foreshadows if name)
    return Way.model_validate(offered.model_dump(exclude={"driver"}) | lists | {"foreshadows": list(used)})
