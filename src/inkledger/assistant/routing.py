"""Finding what the author wants: by code where that is sure, otherwise with one model call.

The model is shown the author's own words and prompts and none of the story, so no story can start or steer a request.
"""

import re
from collections.abc import Mapping, Sequence
from datetime import datetime

from inkledger.agenda.model import Item
from inkledger.agenda.reader import read_request
from inkledger.agenda.times.resolving import time_spans, without
from inkledger.assistant.intent import Intent
from inkledger.assistant.numbering import number_in
from inkledger.assistant.replies import ChatMessage
from inkledger.assistant.roles import Role, find_role, story_roles
from inkledger.assistant.seat import PROMPTS
from inkledger.assistant.turns import Turn, TurnState
from inkledger.llm.calls import Call
from inkledger.llm.gateway import Gateway
from inkledger.llm.prompts import Prompts, load_prompts
from inkledger.messages import interface_language
from inkledger.text.quotes import fold

_LONGEST_RECALLED = 300
_LONGEST_TITLE = 40


def addressee(text: str) -> tuple[Role | None, str]:
    """The specialist named first with `@`, and the rest. An unknown name is an error only where it opens the text."""
    names = "|".join(f"{role.name}(?![a-z])|{role.title.zh}" for role in story_roles())
    found = re.search(rf"(?<![A-Za-z0-9._-])[@＠]({names})[\s,，:：]*", text, re.IGNORECASE)
    if found := found or re.match(r"[@＠]([A-Za-z]+|\w+(?=\s|$))", text):
        return find_role(found[1]), (text[: found.start()] + text[found.end() :]).strip()
    return None, text


def picked(text: str, last: Turn | None) -> TurnState | None:
    """The request that offered a choice, if the text names one of its options."""
    if not (last and last.reply and last.reply.choices):
        return None
    state, labels = last.state, [fold(label) for label in last.reply.choices]
    named = [turn for turn, label in enumerate(labels, 1) if fold(text) in label]
    number = number_in(text) if text.isdecimal() or len(named) != 1 else None
    number = number or (named[0] if len(named) == 1 else 0)
    if not 0 < number <= len(labels):
        return None
    return state.model_copy(update={"picks": state.picks | {state.slot: state.options[number - 1]}})


def read_plainly(text: str, now: datetime, items: list[Item], last: Turn | None, has_model: bool) -> TurnState | None:
    """A plain agenda request, or the answer to a question about one."""
    request, state = read_request(text, now, items), last.state if last else None
    if last and last.reply and last.reply.kind == "question" and state and state.intent and state.intent.agenda:
        is_time = not without(text, time_spans(text, now)).strip("吧。.!！ ")
        if is_time or not (request or has_model or len(text) > _LONGEST_TITLE):
            slot = "target_when" if is_time and state.slot == "target" else state.slot
            agenda = state.intent.agenda.model_copy(update={state.slot: ""} | {slot: text})
            return state.model_copy(update={"intent": state.intent.model_copy(update={"agenda": agenda})})
    if request is None:
        return None
    may_correct_card = last and last.reply and last.reply.proposal and request.verb == "change" and not request.target
    if may_correct_card and has_model:
        return None
    return TurnState(now=now.isoformat(), intent=Intent(function="agenda", agenda=request))


async def route(gateway: Gateway, turn: Turn, history: Sequence[Turn], own_prompts: Mapping[str, str]) -> Intent:
    prompts = load_prompts(PROMPTS).using(interface_language(), own_prompts)
    specialists = "\n".join(f"- @{role.name} ({role.title}): {role.when}" for role in story_roles())
    said = "\n".join(line for one in history for line in _recalled(one, prompts))
    scene = _scene(turn.message, prompts)
    user = prompts.render("assistant.message", history=said or "-", scene=scene, message=turn.message.text)
    system = prompts.render("assistant.route", specialists=specialists)
    return await gateway.ask(Call("assistant", "route", system, user, turn.trace_id, key=turn.trace_id), Intent)


def _scene(message: ChatMessage, prompts: Prompts) -> str:
    return prompts.render("assistant.selected" if message.selection else "assistant.unselected")


def _recalled(turn: Turn, prompts: Prompts) -> list[str]:
    """A reply's words are repeated only if they cannot have come from a book."""
    intent, reply = turn.state.intent, turn.reply
    assert reply
    parts = [reply.kind, turn.state.slot, reply.proposal.status if reply.proposal else ""]
    note = f"[{' '.join(filter(None, parts))}]"
    if intent:
        note += f" {intent.model_dump_json(exclude_defaults=True, exclude={'reply'})[: 2 * _LONGEST_RECALLED]}"
    if intent and intent.function in ("chat", "clarify"):
        note += f" {_line(reply.text)}"
    return [
        prompts.render("assistant.author", text=_line(turn.message.text)),
        prompts.render("assistant.you", text=note),
    ]


def _line(text: str) -> str:
    return " ".join(text.split())[:_LONGEST_RECALLED]
