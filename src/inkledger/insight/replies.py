"""The form in which a model judges a chapter, and what of its answer the chapter's own words bear out."""

from collections.abc import Sequence
from typing import get_args

from pydantic import BaseModel

from inkledger.audit.replies import Quotes, Text
from inkledger.insight.judgements import Reaction, ReaderName, Reading, Strain, Tension
from inkledger.llm.failures import UnusableReply
from inkledger.text.quotes import QuoteFinder

_TOP_HOOK, _TOP = 5, 10


class _Rated(BaseModel, allow_inf_nan=False):
    quote: Text = ""
    level: float


class _Reader(BaseModel, allow_inf_nan=False):
    quote: Text = ""
    reason: Text = ""
    urge: float
    stops: bool = False


class _Strain(BaseModel):
    rule: Text = ""
    quote: Text = ""
    reason: Text = ""


class Reply(BaseModel):
    hook: _Rated
    payoffs: Quotes = []
    rewards: Quotes = []
    opening: _Rated
    middle: _Rated
    end: _Rated
    casual: _Reader
    picky: _Reader
    writer: _Reader
    strains: list[_Strain] = []


class _Checker:
    def __init__(self, paragraphs: Sequence[str]) -> None:
        self._finder = QuoteFinder(paragraphs)
        self.found = self.unfounded = 0

    def __call__(self, quote: str) -> str:
        """The chapter's own wording, or nothing."""
        located = self._finder.find_nearest(quote)
        self.found += bool(located)
        self.unfounded += not located
        return located.quote if located else ""

    def each(self, quotes: Sequence[str]) -> list[str] | None:
        """None if there were some and all were invented, which is not the same as there being none."""
        found = list(dict.fromkeys(filter(None, map(self, quotes))))
        return found if found or not quotes else None


def borne_out(reply: Reply, paragraphs: Sequence[str], rules: Sequence[str], seen: float) -> Reading:
    check = _Checker(paragraphs)
    hook_quote, thirds = check(reply.hook.quote), (reply.opening, reply.middle, reply.end)
    quotes = [check(third.quote) for third in thirds]
    opening, middle, end = (_within(third.level, _TOP) for third in thirds)
    readers: dict[ReaderName, _Reader] = {name: getattr(reply, name) for name in get_args(ReaderName)}
    numbered = {str(number): rule for number, rule in enumerate(rules, 1)} | {rule: rule for rule in rules}
    reading = Reading(
        hook=_within(reply.hook.level, _TOP_HOOK) / _TOP_HOOK if hook_quote else None,
        hook_quote=hook_quote,
        payoffs=check.each(reply.payoffs),
        rewards=check.each(reply.rewards),
        tension=Tension(opening=opening, middle=middle, end=end, quotes=quotes) if all(quotes) else None,
        reactions=[
            Reaction(reader=name, urge=_within(one.urge, _TOP), stops=one.stops, quote=quote, reason=one.reason)
            for name, one in readers.items()
            if (quote := check(one.quote))
        ],
        strains=[
            Strain(rule=numbered[one.rule], quote=quote, reason=one.reason)
            for one in reply.strains
            if one.rule in numbered and (quote := check(one.quote))
        ],
        seen=seen,
        unfounded=check.unfounded,
    )
    if not check.found:
        raise UnusableReply(
            "unfounded_reply",
            "None of the model's quotes is in the chapter. Try again, or use another model.",
            "模型给出的引文在本章里一句也找不到。请重试，或换一个模型。",
        )
    return reading


def _within(level: float, top: int) -> float:
    return min(max(level, 0), top)
