"""From time words to moments."""

from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta

from inkledger.agenda.clock import DAY, END_OF_DAY, at, in_zone
from inkledger.agenda.times import parts
from inkledger.agenda.times.parts import Clock, Daypart, Days, Every, Instant, MonthDay, Part, Span, View, Weekday
from inkledger.agenda.times.scanning import Token, runs, scan

_USUAL_HOURS: dict[Daypart, tuple[int, int]] = {
    "small hours": (1, 6),
    "early": (8, 10),
    "morning": (9, 12),
    "noon": (12, 13),
    "afternoon": (14, 18),
    "dusk": (18, 19),
    "evening": (20, 24),
    "night": (23, 24),
}
"""When something set for that part of the day begins, and when the part is over."""


@dataclass(frozen=True)
class When:
    start: datetime
    end: datetime | None
    """Given for whole days, a range, a duration, and “within”."""
    timed: bool
    """It names an hour, not only days."""
    deadline: datetime | None = None
    """Given if it is a time by which, and not at which."""
    spans: tuple[tuple[int, int], ...] = ()
    """Where its words stand in the text."""

    @property
    def last(self) -> datetime:
        return self.deadline or self.end or self.start


@dataclass
class _Point:
    days: Days | None = None
    weekday: Weekday | None = None
    month_day: MonthDay | None = None
    part: Part | None = None
    clock: Clock | None = None
    instant: Instant | None = None

    @property
    def is_dated(self) -> bool:
        return bool(self.days or self.weekday or self.month_day)

    @property
    def is_timed(self) -> bool:
        return bool(self.clock or self.part or self.instant)


@dataclass
class _Phrase:
    points: list[_Point] = field(default_factory=lambda: [_Point()])
    span: Span | None = None
    marks: set[str] = field(default_factory=set)


_SLOTS = {Days: "days", Weekday: "weekday", MonthDay: "month_day", Part: "part", Clock: "clock", Instant: "instant"}


def resolve(text: str, now: datetime, *, back: bool = False, like: datetime | None = None) -> When | None:
    """None if the text has no time, an impossible one, one that repeats, or two that disagree.

    `back` looks for an unqualified date in the past. `like` is the time being changed: it gives the day if only an
    hour is named, and is what “two days later” counts from."""
    view = View(now, back)
    tokens = time_tokens(text, view)
    when = when_of(tokens, view, like)
    return when and replace(when, spans=tuple((run[0].start, run[-1].end) for run in runs(text, tokens)))


def when_of(tokens: list[Token], view: View, like: datetime | None = None) -> When | None:
    try:
        when = _settle(_phrase_of(tokens), view, like)
    except (ValueError, OverflowError):
        return None
    return when if 1971 <= when.start.year <= when.last.year <= 2999 else None


def time_spans(text: str, now: datetime) -> list[tuple[int, int]]:
    """Where the time words stand, whether or not they make sense."""
    return [(run[0].start, run[-1].end) for run in runs(text, time_tokens(text, View(now)))]


def without(text: str, spans: tuple[tuple[int, int], ...] | list[tuple[int, int]]) -> str:
    """What remains of the text."""
    edges = [0, *(edge for span in spans for edge in span), len(text)]
    rest = ""
    for piece in (text[start:end].strip() for start, end in zip(edges[::2], edges[1::2], strict=True)):
        rest += " " * bool(rest[-1:].isascii() and piece[:1].isascii()) + piece
    return rest.strip(" ,，、:：;；.。!！")


def time_tokens(text: str, view: View) -> list[Token]:
    """A link that leads from a time to something else, as in 三点到机场 or “at 3 for lunch”, is part of the title."""
    used = []
    for run in runs(text, scan(text, view)):
        while _leads_on(text, run[-1]):
            run.pop()
        used += run
    return used


def _leads_on(text: str, last: Token) -> bool:
    words = text[last.start : last.end]
    if not isinstance(last.piece, str) or words.lower() in ("'s", "’s", "sharp", "的", "的时候", "左右"):
        return False
    return last.piece in ("to", "filler") or (words.isascii() and bool(text[last.end :].strip(" .!")))


def _phrase_of(tokens: list[Token]) -> _Phrase:
    phrase = _Phrase()
    for piece in (token.piece for token in tokens):
        point = phrase.points[-1]
        if piece is None or isinstance(piece, Every) or (isinstance(piece, Span) and phrase.span):
            raise ValueError("not a time")
        if piece == "to" and (point.is_dated or point.is_timed):
            phrase.points.append(_Point())
        elif isinstance(piece, str):
            phrase.marks.add(piece)
        elif isinstance(piece, Span):
            phrase.span = piece
        elif getattr(point, _SLOTS[type(piece)]) in (None, piece):
            setattr(point, _SLOTS[type(piece)], piece)
        else:
            raise ValueError("two times")
    if len(phrase.points) > 2 or not (phrase.span or phrase.points[-1] != _Point()):
        raise ValueError("no time")
    return phrase


def _settle(phrase: _Phrase, view: View, like: datetime | None) -> When:
    first, last = phrase.points[0], phrase.points[-1]
    if first == _Point():
        return _from_span(phrase, view, like)
    if first.instant:
        moment = first.instant.moment
        if first.instant.within:
            return When(view.now, moment, True, moment)
        return When(moment, phrase.span.after(moment) if phrase.span else None, True)
    if last is not first and last.is_dated and not (first.is_dated or last.clock is None):
        first, last = replace(last, clock=first.clock, part=first.part), _Point(clock=last.clock, part=last.part)
    when = _from_point(_with_half_of(first, last), view, like)
    if len(phrase.points) > 1:
        return replace(when, end=_range_end(when, last))
    if phrase.marks & {"by", "before"}:
        return replace(when, deadline=_deadline(when, first, "before" in phrase.marks, view))
    if phrase.span and (when.timed or not phrase.span.is_short):
        end = phrase.span.after(when.start)
        return replace(when, end=end if when.timed else max(end - timedelta(minutes=1), when.start))
    return when


def _from_span(phrase: _Phrase, view: View, like: datetime | None) -> When:
    """A length of time alone moves the time being changed, or else runs from now."""
    assert phrase.span
    if like or "later" in phrase.marks:
        if not phrase.marks & {"earlier", "later"}:
            raise ValueError("no direction")
        moved = phrase.span.after(like or view.now, -1 if "earlier" in phrase.marks else 1)
        if phrase.span.is_short:
            return When(moved, None, True)
        return _whole_days(parts.day(moved.date()), view)
    if phrase.span.is_short:
        raise ValueError("no start")
    when = _whole_days(Days(view.today, phrase.span.after(view.now).date(), "within"), view)
    return replace(when, deadline=when.end)


def _from_point(point: _Point, view: View, like: datetime | None) -> When:
    days = _days_of(point, view) or parts.day(like.date() if like else view.today)
    if not point.is_timed:
        when = _whole_days(days, view)
        return replace(when, deadline=when.end) if days.grain == "within" else when
    on = days.last if days.grain == "within" else days.first
    on = view.today if days.first < view.today <= days.last and not view.back else on
    moments = [_moment(on, hour, point, view) for hour in _hours(point)]
    if like and not point.is_dated:
        return When(min(moments, key=lambda one: abs(one - like) + DAY * (one.hour < 6)), None, True)
    ahead = [one for one in moments if one >= view.now or view.back or (point.clock is None and on == view.today)]
    if not ahead and not point.days and not point.month_day:
        ahead = [_moment(on + DAY * (7 if point.weekday else 1), _hours(point)[0], point, view)]
    start = (ahead or moments)[0]
    return When(start, None, True, start if days.grain == "within" else None)


def _days_of(point: _Point, view: View) -> Days | None:
    days = point.days
    if (of_month := point.month_day) and days:
        days = parts.day(days.first.replace(day=of_month.number)) if days.grain == "month" else None
        if days is None:
            raise ValueError("two dates")
    elif of_month:
        days = parts.nearest(view, lambda ahead: parts.day(parts.month_start(view, ahead).replace(day=of_month.number)))
    if not (weekday := point.weekday):
        return days
    if days is None:
        return parts.nearest(view, lambda ahead: parts.day(parts.week(view, ahead).first + weekday.number * DAY))
    found = days.first + (weekday.number - days.first.weekday()) % 7 * DAY
    if found > days.last:
        raise ValueError("that date is another weekday")
    return parts.day(found)


def _whole_days(days: Days, view: View) -> When:
    return When(at(days.first, time(), view.now.tzinfo), at(days.last, END_OF_DAY, view.now.tzinfo), False)


def _hours(point: _Point) -> list[int]:
    """What the hour may be, the likeliest first. Past 23 it is in the following night."""
    part = point.part.name if point.part else None
    if point.clock is None:
        return [_USUAL_HOURS[part or "morning"][0]]
    hour = point.clock.hour
    if part in ("evening", "night") and (hour < 5 or hour == 12) and (hour < 12 or not point.clock.literal):
        return [24 + hour % 12]
    if hour > 12 or (point.clock.literal and part not in ("afternoon", "dusk", "evening")):
        return [hour]
    match part:
        case None:
            return [hour % 12 + 12, hour % 12] if hour <= 6 else [hour] if hour == 12 else [hour, hour + 12]
        case "small hours":
            return [hour % 12]
        case "early" | "morning":
            return [hour]
        case "noon":
            return [hour if hour >= 10 else hour + 12]
    return [hour % 12 + 12]


def _moment(on: date, hour: int, point: _Point, view: View) -> datetime:
    since_midnight = timedelta(hours=hour, minutes=point.clock.minutes if point.clock else 0)
    return in_zone(datetime.combine(on, time()) + since_midnight, view.now.tzinfo)


def _with_half_of(first: _Point, last: _Point) -> _Point:
    """In “7-9pm” the first hour is in the same half of the day as the second, if that keeps them in order."""
    if last is first or not (first.clock and last.clock and last.clock.literal) or first.clock.literal or first.part:
        return first
    hour = first.clock.hour + (12 if first.clock.hour + 12 <= last.clock.hour else 0)
    return replace(first, clock=Clock(hour, first.clock.minutes, literal=True))


def _range_end(start: When, point: _Point) -> datetime:
    view = View(start.start)
    days = _days_of(point, view)
    if not point.is_timed:
        end = at(days.last if days else view.today, END_OF_DAY, view.now.tzinfo)
    else:
        hours = _hours(point) if point.clock or not point.part else [_USUAL_HOURS[point.part.name][1]]
        hours += [0, 24] if hours == [12] and point.clock and not (point.clock.literal or point.part) else []
        on = [days.last] if days else [view.today, view.today + DAY]
        ends = [one for day in on for hour in hours if (one := _moment(day, hour, point, view)) > start.start]
        end = ends[0] if days and days.last > view.today and ends else min(ends)
    if end <= start.start:
        raise ValueError("it ends before it begins")
    return end


def _deadline(when: When, point: _Point, before: bool, view: View) -> datetime:
    """“Before Friday” includes Friday, as people mean it; “before next month” ends with this one."""
    if when.end is None:
        return when.start
    is_period = point.days and point.days.grain in ("week", "month", "year") and not (point.weekday or point.month_day)
    if before and is_period and when.start > view.now:
        return at(when.start.date() - DAY, END_OF_DAY, view.now.tzinfo)
    return when.end
