"""Queries that need no model: what was looked up, in words, with its sources."""

from collections.abc import Sequence
from dataclasses import dataclass

from inkledger.assistant.envelope import Envelope
from inkledger.assistant.intent import MOST_AT_ONCE
from inkledger.assistant.replies import SourceLink
from inkledger.assistant.seat import Seat
from inkledger.messages import say


@dataclass(frozen=True)
class Listing:
    heading: str
    rows: Sequence[tuple[str, SourceLink | None]] = ()
    """A line, its source, or both."""
    whole: SourceLink | None = None
    """The screen that has all of it."""
    caveat: str = ""
    next_steps: Sequence[str] = ()


async def report(seat: Seat, given: Listing) -> Envelope:
    shown, more = given.rows[:MOST_AT_ONCE], len(given.rows) - MOST_AT_ONCE
    rest = say(f"…and {more} more.", f"……另有 {more} 条。") * (more > 0)
    sources = list(dict.fromkeys(filter(None, [*(source for _, source in shown), given.whole])))
    lines = (line for line, _ in shown)
    return seat.answer(given.heading, *lines, rest, given.caveat, sources=sources, next_steps=given.next_steps)
