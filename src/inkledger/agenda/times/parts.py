"""The pieces of which a time phrase is made, and the calendar arithmetic that both languages share."""

from calendar import monthrange
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from re import Match
from typing import Literal, NamedTuple

from inkledger.agenda.clock import DAY, elapsed, monday_of
from inkledger.text.numbers import number_in

Unit = Literal["minute", "hour", "day", "workday", "week", "month", "year"]
Daypart = Literal["small hours", "early", "morning", "noon", "afternoon", "dusk", "evening", "night"]
MonthPart = Literal["start", "middle", "end", "first third", "middle third", "last third", "whole"]
Mark = Literal["by", "before", "from", "to", "filler", "earlier", "later"]

WORKDAYS, WEEKEND = frozenset(range(5)), frozenset((5, 6))


class View(NamedTuple):
    """Where a date that names no week, month or year is looked for: from `now`, ahead or back."""

    now: datetime
    back: bool = False

    @property
    def today(self) -> date:
        return self.now.date()


class Days(NamedTuple):
    first: date
    last: date
    grain: Literal["day", "week", "month", "year", "stretch", "within"] = "day"


class Weekday(NamedTuple):
    """One that names no week."""

    number: int


class MonthDay(NamedTuple):
    """One that names no month."""

    number: int


class Clock(NamedTuple):
    hour: int
    minutes: int = 0
    """Below zero for “ten to”."""
    literal: bool = False
    """The hour needs no guess at morning or afternoon."""


class Part(NamedTuple):
    name: Daypart


class Every(NamedTuple):
    weekdays: frozenset[int] = frozenset(range(7))
    month_day: int | None = None

    def falls_on(self, one: date) -> bool:
        """A month that is too short has it on its last day."""
        if self.month_day:
            return one.day == min(self.month_day, monthrange(one.year, one.month)[1])
        return one.weekday() in self.weekdays


class Instant(NamedTuple):
    moment: datetime
    within: bool = False


@dataclass(frozen=True)
class Span:
    count: float
    unit: Unit

    @property
    def is_short(self) -> bool:
        return self.unit in ("minute", "hour")

    def after(self, moment: datetime, sign: int = 1) -> datetime:
        """Hours are real ones; days and longer keep the time on the clock."""
        count = self.count * sign
        if self.is_short:
            return elapsed(moment, timedelta(minutes=count * (60 if self.unit == "hour" else 1)))
        return datetime.combine(_shifted(moment.date(), count, self.unit), moment.timetz())


Piece = Days | Weekday | MonthDay | Clock | Part | Instant | Every | Span | Mark
Rule = tuple[str, Callable[[Match[str], View], Piece | list[Piece]]]
"""A pattern and what it means. A meaning that is impossible, such as 30 February, raises ValueError."""


def number(words: str) -> int:
    value = int(words) if words.isdecimal() else number_in(words)
    if value is None:
        raise ValueError(words)
    return value


def monthly(of_month: int) -> Every:
    if not 1 <= of_month <= 31:
        raise ValueError("no such day")
    return Every(month_day=of_month)


def day(one: date) -> Days:
    return Days(one, one)


def week(view: View, ahead: int) -> Days:
    monday = monday_of(view.today) + 7 * ahead * DAY
    return Days(monday, monday + 6 * DAY, "week")


def weekend(view: View, ahead: int) -> Days:
    sunday = week(view, ahead).last
    return Days(sunday - DAY, sunday, "stretch")


def month_start(view: View, ahead: int) -> date:
    return _shifted(view.today.replace(day=1), ahead, "month")


def month_part(first: date, part: MonthPart) -> Days:
    end = monthrange(first.year, first.month)[1]
    ends = {"start": (1, 1), "middle": (15, 15), "end": (end, end), "whole": (1, end)}
    ends |= {"first third": (1, 10), "middle third": (11, 20), "last third": (21, end)}
    since, until = (first.replace(day=one) for one in ends[part])
    return day(since) if since == until else Days(since, until, "month" if part == "whole" else "stretch")


def year(number: int) -> Days:
    return Days(date(number, 1, 1), date(number, 12, 31), "year")


def nearest(view: View, make: Callable[[int], Days]) -> Days:
    """The first of `make(0)`, `make(1)`… that is not over; looking back, the last that has begun."""
    for count in range(9):
        try:
            days = make(-count if view.back else count)
        except ValueError:  # such as the 31st in a month of 30 days
            continue
        if days.first <= view.today if view.back else days.last >= view.today:
            return days
    raise ValueError("no such date")


def dated(view: View, in_year: int | None, month: int, of_month: int) -> Days:
    """With no year, a date of the past few weeks is taken to be that one, not next year's."""
    if in_year:
        return day(date(in_year, month, of_month))
    lately = view if view.back else View(view.now - 30 * DAY)
    return nearest(lately, lambda ahead: day(date(lately.today.year + ahead, month, of_month)))


def named_month(view: View, in_year: int | None, month: int, part: MonthPart) -> Days:
    if in_year:
        return month_part(date(in_year, month, 1), part)
    found = nearest(view, lambda ahead: month_part(date(view.today.year + ahead, month, 1), "whole"))
    return month_part(found.first, part)


def nth_weekday(month: Days, count: int, weekday: int) -> Days:
    """`count` is -1 for the last."""
    days = [one for offset in range(month.last.day) if (one := month.first + offset * DAY).weekday() == weekday]
    if count > len(days):
        raise ValueError("no such weekday")
    return day(days[count - 1 if count > 0 else -1])


def hence(view: View, span: Span, sign: int = 1) -> Piece:
    moment = span.after(view.now, sign)
    return Instant(moment) if span.is_short else day(moment.date())


def within(view: View, span: Span) -> Piece:
    moment = span.after(view.now)
    return Instant(moment, within=True) if span.is_short else Days(view.today, moment.date(), "within")


def lately(view: View, span: Span) -> Days:
    return Days(min(span.after(view.now, -1).date() + DAY, view.today), view.today, "stretch")


def _shifted(start: date, count: float, unit: Unit) -> date:
    if unit == "workday":
        step = DAY if count > 0 else -DAY
        for _ in range(min(abs(round(count)), 5000)):
            start += step
            while start.weekday() > 4:
                start += step
        return start
    if unit in ("day", "week"):
        return start + int(count * (7 if unit == "week" else 1)) * DAY
    months = count * (12 if unit == "year" else 1)
    in_year, month = divmod(start.year * 12 + start.month - 1 + int(months), 12)
    landed = date(in_year, month + 1, min(start.day, monthrange(in_year, month + 1)[1]))
    return landed + round((months - int(months)) * 30) * DAY
