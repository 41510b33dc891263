"""One request on its way to a specialist: who takes it, and what to do when it is not clear enough."""

from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from inkledger.actions.library import Library
from inkledger.actions.opened import Opened
from inkledger.assistant.envelope import Envelope
from inkledger.assistant.intent import MOST_AT_ONCE, Intent
from inkledger.assistant.replies import ChatMessage
from inkledger.assistant.roles import Resource, Role, Verb, find_role, story_roles
from inkledger.assistant.seat import Seat
from inkledger.assistant.turns import Turn
from inkledger.assistant.writes import Touch
from inkledger.manuscript.model import Book
from inkledger.messages import say


class Unclear(Exception):
    """The author must say more: answer a question about `slot`, or pick one of `options` (labels by id)."""

    def __init__(self, text: str, slot: str, options: Mapping[str, str] | None = None) -> None:
        super().__init__(text)
        self.text, self.slot, self.options = text, slot, dict(options or {})


class Task(NamedTuple):
    """A specialist's function with its complete input, and all that it may ask to have written."""

    role: Role
    function: str
    run: Callable[[Seat], Awaitable[Envelope]]
    scope: Collection[Touch] = ()


@dataclass
class Errand:
    library: Library
    intent: Intent
    message: ChatMessage
    now: datetime
    addressed: Role | None = None
    picks: Mapping[str, str] = field(default_factory=dict)
    """By slot, the ids of what the author has chosen. No model writes here."""
    history: Sequence[Turn] = ()
    book: Book | None = None
    opened: Opened = field(init=False)

    @property
    def request(self) -> str:
        return self.intent.request or self.message.text

    def assign(self, resource: Resource, verb: Verb, usual: str | None = None) -> Role:
        """Whoever was addressed, if they may; otherwise the usual one, or the first who writes such things."""
        keepers = (role for role in story_roles() if role.allows(resource, "upsert"))
        role = self.addressed or (find_role(usual) if usual else next(keepers))
        role.require(resource, verb)
        return role

    def choose(self, slot: str, options: Mapping[str, str]) -> str:
        """The only option, or the one that the author has picked."""
        if self.picks.get(slot) in options:
            return self.picks[slot]
        if len(options) == 1:
            return next(iter(options))
        text = say("Which one do you mean?", "你指的是哪一个？")
        if len(options) > MOST_AT_ONCE:
            more = len(options) - MOST_AT_ONCE
            text += say(f" If it is among the {more} not shown, say more.", f"另有 {more} 个未列出，可以说得再具体些。")
        raise Unclear(text, slot, dict(list(options.items())[:MOST_AT_ONCE]))
