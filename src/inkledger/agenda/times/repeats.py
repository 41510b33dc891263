"""Times that come round again: 每晚八点, every Monday until March."""

from collections.abc import Iterator
from datetime import date, datetime, time

from inkledger.agenda.clock import DAY, at
from inkledger.agenda.times import parts
from inkledger.agenda.times.parts import Clock, Every, Part, Span, View
from inkledger.agenda.times.resolving import When, time_tokens, when_of
from inkledger.agenda.times.scanning import Token

_USUAL_DAYS, _USUAL_DAYS_OF_MONTHLY = 28, 183
_MOST_DAYS = 366


def repeat_in(text: str, now: datetime) -> Every | None:
    return next((token.piece for token in time_tokens(text, View(now)) if isinstance(token.piece, Every)), None)


def occurrences(text: str, now: datetime) -> list[When]:
    """Those still to come, within the period named or a usual one, and a year at most. Empty if it is no such time."""
    view = View(now)
    tokens = time_tokens(text, view)
    rounds = [token.piece for token in tokens if isinstance(token.piece, Every)]
    if len(rounds) != 1:
        return []
    hours, period = _divided(text, [token for token in tokens if not isinstance(token.piece, Every)])
    usual = _USUAL_DAYS_OF_MONTHLY if rounds[0].month_day else _USUAL_DAYS
    days = filter(rounds[0].falls_on, _days(period, view, usual))
    dawn = View(at(view.today, time(), now.tzinfo))  # so that a bare hour means today what it means on other days
    found = [when_of([Token(0, 0, parts.day(day)), *hours], dawn) for day in days]
    return [when for when in found if when and when.last >= now]


def _divided(text: str, tokens: list[Token]) -> tuple[list[Token], list[Token]]:
    """Into the time of day and the period. A linking word goes with what follows it, unless it closes, as 前 does."""
    hours, period = list[Token](), list[Token]()
    waiting, last = list[Token](), period
    for token in tokens:
        piece = token.piece
        if not isinstance(piece, str):
            last = hours if isinstance(piece, Clock | Part) or (isinstance(piece, Span) and piece.is_short) else period
            last += [*waiting, token]
            waiting = []
        elif piece == "to" or text[token.start].isascii() or not (hours or period):
            waiting.append(token)
        else:
            last.append(token)
    return hours, period


def _days(period: list[Token], view: View, usual: int) -> Iterator[date]:
    first, count = view.today, usual
    if named := [token.piece for token in period if token.piece != "filler"]:
        if (when := when_of(period, view)) is None:
            return
        ends_there = when.deadline or named[0] == "to"
        first = view.today if ends_there else max(when.start.date(), view.today)
        if ends_there or "to" in named or "from" not in named:
            count = (when.last.date() - first).days + 1
    yield from (first + ahead * DAY for ahead in range(min(count, _MOST_DAYS)))
