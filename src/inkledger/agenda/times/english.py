"""English time words, and dates and times in figures. The text is in lower case."""

from datetime import date
from re import Match, findall

from inkledger.agenda.clock import DAY
from inkledger.agenda.times import parts
from inkledger.agenda.times.parts import (
    Clock,
    Daypart,
    Days,
    Every,
    MonthDay,
    MonthPart,
    Part,
    Piece,
    Rule,
    Span,
    Unit,
    View,
    Weekday,
    day,
    number,
)

_WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_WEEKDAY = r"((?:mon|tues|wednes|thurs|fri|satur|sun)day|mon|tues?|wed|thu(?:rs?)?|fri|sat|(?<!the )sun)\b\.?"
_MONTH = (
    r"(jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?"
    r"|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
_ONES = "one|two|three|four|five|six|seven|eight|nine"
_HOUR = rf"(\d{{1,2}}|{_ONES}|ten|eleven|twelve)"
_TEENS = "(?:thir|four|fif|six|seven|eigh|nine)teen|ten|eleven|twelve"
_WORDS = rf"(?:twen|thir|for|fif|six|nine)ty(?:[- ](?:{_ONES}))?|{_TEENS}|{_ONES}"
_NTH = r"(\d{1,2})(?:st|nd|rd|th)?"
_YEAR = r"(?:,? (20\d\d))?"
_WHICH = "(this|next|last|the)"
_HALF = r" ?([ap])\.?m\b\.?"
_SPAN = (
    rf"(half an?|an?|a couple of|\d+(?:\.\d+)?|{_WORDS})( and a half)?[- ]?"
    r"(min(?:ute)?|h(?:ou)?r|(?:working|business) day|day|week|fortnight|month|year)s?( and a half)?"
    r"(?:(?: and)? (\d{1,2}) ?min(?:ute)?s?)?"
)
_TO = "(?: ?[-–—~] ?| to | until | till | and )"
_COUNTED = r"(?! ?(?:words?|chapters?|pages?|people|[,.]\d|[a-z]+ (?:street|st|road|avenue)))"
_UNITS: dict[str, Unit] = {"mi": "minute", "ho": "hour", "hr": "hour", "wo": "workday", "bu": "workday", "da": "day"}
_UNITS |= {"we": "week", "fo": "week", "mo": "month", "ye": "year"}
_EDGE = "(?:the )?(end|start|beginning|middle)(?: of)?"
_EDGES: dict[str, MonthPart] = {"end": "end", "start": "start", "beginning": "start", "middle": "middle"}
_EDGES |= {"early": "first third", "mid": "middle", "late": "last third"}
_DAYPARTS: dict[str, Daypart] = {"morning": "morning", "afternoon": "afternoon", "evening": "evening"}
_DAYPARTS |= {"night": "evening"}
_AHEAD = {"next": 1, "last": -1}
_HOLIDAYS = {"christmas eve": (12, 24), "christmas(?: day)?": (12, 25), "new year'?s eve": (12, 31)}


def _weekday(name: str) -> int:
    return _WEEKDAYS.index(name[:3])


def _month(name: str) -> int:
    return _MONTHS.index(name[:3]) + 1


def _year(words: str | None) -> int | None:
    return int(words) if words else None


def _span(match: Match[str]) -> Span:
    amount, half, unit, half_after, minutes = match.groups()[-5:]
    count = {"half a": 0.5, "half an": 0.5, "a": 1, "an": 1, "a couple of": 2}.get(amount)
    count = count or (float(amount) if amount[0].isdecimal() else number(amount))
    count += (0.5 if half or half_after else 0) + (int(minutes) / 60 if minutes else 0)
    return Span(count * (2 if unit == "fortnight" else 1), _UNITS[unit[:2]])


def _named_weekday(match: Match[str], view: View) -> Piece:
    """“Next Friday” is that of next week; “last Friday” is the latest one."""
    weekday = _weekday(match[2])
    if match[1] == "next":
        return day(parts.week(view, 1).first + weekday * DAY)
    if match[1] == "last":
        return day(view.today - ((view.today.weekday() - weekday) % 7 or 7) * DAY)
    return Weekday(weekday)


def _period(view: View, which: str | None, unit: str) -> Days:
    ahead = _AHEAD.get(which or "", 0)
    if unit.startswith("week"):
        return (parts.week if unit == "week" else parts.weekend)(view, ahead)
    return parts.year(view.today.year + ahead) if unit == "year" else _whole_month(view, ahead)


def _whole_month(view: View, ahead: int) -> Days:
    return parts.month_part(parts.month_start(view, ahead), "whole")


def _edge(match: Match[str], view: View) -> Days:
    def edge(period: Days) -> Days:
        if period.grain == "month":
            return parts.month_part(period.first, _EDGES[match[1]])
        middle = period.first + (period.last - period.first) // 7 * 3
        return day({"end": period.last, "late": period.last, "middle": middle}.get(match[1], period.first))

    found = edge(_period(view, match[2], match[3]))
    is_over = found.last < view.today and match[2] in (None, "the") and not view.back
    return edge(_period(view, "next", match[3])) if is_over else found


def _month_edge(view: View, which: str | None, part: MonthPart) -> Days:
    if which:
        return parts.month_part(parts.month_start(view, _AHEAD.get(which, 0)), part)
    return parts.nearest(view, lambda ahead: parts.month_part(parts.month_start(view, ahead), part))


def _clock(hour: str, minutes: str | None, half: str | None) -> Clock:
    count = number(hour)
    if half and 0 < count <= 12:
        count = count % 12 + (12 if half == "p" else 0)
    return Clock(count, number(minutes) if minutes else 0, bool(half) or hour.startswith("0"))


def _past_or_to(match: Match[str], _: View) -> Clock:
    minutes = {"half": 30, "quarter": 15}.get(match[1]) or number(match[1])
    return _clock(match[3], None, match[4])._replace(minutes=minutes if match[2] in ("past", "after") else -minutes)


def _slashed(match: Match[str], view: View) -> Days:
    """Month first, unless that is impossible."""
    month, of_month = sorted((int(match[1]), int(match[2])), key=lambda one: one > 12)
    return parts.dated(view, _year(match[3]), month, of_month)


def _nth_weekday(match: Match[str], view: View) -> Days:
    ahead = _AHEAD.get(match[3], 0)
    month = parts.named_month(view, None, _month(match[4]), "whole") if match[4] else _whole_month(view, ahead)
    return parts.nth_weekday(month, -1 if match[1] == "last" else number(match[1]), _weekday(match[2]))


def _holiday(pattern: str, month: int, of_month: int) -> Rule:
    return rf"(?:(?<=by )|(?<=on )|(?<=before )){pattern}", lambda _, view: parts.dated(view, None, month, of_month)


RULES: list[Rule] = [
    (r"(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})t?", lambda m, _: day(date(int(m[1]), int(m[2]), int(m[3])))),
    (r"(\d{1,2})/(\d{1,2})(?:/(\d{4}))?", _slashed),
    (r"(\d{1,2}):(\d\d)(?::\d\d)?", lambda m, _: _clock(m[1], m[2], None)),
    (rf"{_HOUR}(?:[:. ](\d\d|fifteen|thirty|forty[- ]five))?{_HALF}", lambda m, _: _clock(m[1], m[2], m[3])),
    (rf"{_HOUR} ?o['’]?clock", lambda m, _: _clock(m[1], None, None)),
    (rf"(?:(?<=\bat )|(?<=\bby )|(?<=@)|(?<=\buntil )|(?<=\baround ))"
     rf"{_HOUR}(?: (fifteen|thirty|forty[- ]five))?\b{_COUNTED}",
     lambda m, _: _clock(m[1], m[2], None)),
    (rf"(?<!chapter )(?<!chapters ){_HOUR}"
     rf"(?={_TO}{_HOUR}(?::\d\d|{_HALF})| in the (?:morn|after|even)| tonight| at night)",
     lambda m, _: _clock(m[1], None, None)),
    (rf"(?:(?<=\bfrom )|(?<=\bbetween )){_HOUR}{_TO}{_HOUR}(?![:\d]|{_HALF}){_COUNTED}",
     lambda m, _: [_clock(m[1], None, None), "to", _clock(m[2], None, None)]),
    (rf"(?:(?<=^to )|(?<= to )|^){_HOUR}$", lambda m, _: _clock(m[1], None, None)),
    (rf"(?:a )?(half|quarter|\d\d?|{_WORDS})(?: minutes)? (past|after) {_HOUR}(?:{_HALF})?", _past_or_to),
    (rf"(?<!from )(?:a )?(quarter|five|ten|twenty(?:[- ]five)?|\d\d?(?= minutes))(?: minutes)?"
     rf" (to) {_HOUR}(?:{_HALF})?",
     _past_or_to),
    ("(?:12 )?(?:noon|midday)", lambda *_: Clock(12, literal=True)),
    ("(?:12 )?midnight", lambda *_: Clock(24, literal=True)),
    ("today|(?:the )?end of (?:the )?day|eod", lambda _, v: day(v.today)),
    ("tomorrow|tmrw?", lambda _, v: day(v.today + DAY)),
    ("yesterday", lambda _, v: day(v.today - DAY)),
    ("(?:the )?day after tomorrow", lambda _, v: day(v.today + 2 * DAY)),
    ("(?:the )?day before yesterday", lambda _, v: day(v.today - 2 * DAY)),
    ("tonight", lambda _, v: [day(v.today), Part("evening")]),
    ("last night", lambda _, v: [day(v.today - DAY), Part("evening")]),
    ("this (morning|afternoon|evening)", lambda m, v: [day(v.today), Part(_DAYPARTS[m[1]])]),
    (r"(?:in the |(?<=day )|(?<=tomorrow )|(?<=\bat )|^(?=\w+$))(morning|afternoon|evening|night)",
     lambda m, _: Part(_DAYPARTS[m[1]])),
    (f"(?:(this coming|this|coming|next|last) )?{_WEEKDAY}", _named_weekday),
    (f"{_WEEKDAY} after next", lambda m, v: day(parts.week(v, 2).first + _weekday(m[1]) * DAY)),
    ("(this|next|last|the(?= weekend)) (weekend|week|month|year)", lambda m, v: _period(v, m[1], m[2])),
    ("(?:my|the) (week|month)$", lambda m, v: _period(v, None, m[1])),
    ("(?:the )?week after next", lambda _, v: parts.week(v, 2)),
    (f"{_EDGE} (?:{_WHICH} )?(week|month|year)", _edge),
    (f"(early|mid|late)[- ](?:{_WHICH} )?(week|month|year)", _edge),
    ("(month|year)[- ]end", lambda m, v: day(_period(v, None, m[1]).last)),
    (f"(?:{_EDGE}|(early|mid|late))[- ]{_MONTH}{_YEAR}",
     lambda m, v: parts.named_month(v, _year(m[4]), _month(m[3]), _EDGES[m[1] or m[2]])),
    (rf"(?:the )?(first|second|third|fourth|last) {_WEEKDAY} (?:of|in) (?:{_WHICH} month|{_MONTH})", _nth_weekday),
    (rf"{_MONTH} (?:the )?{_NTH}(?![:\d]|{_HALF})(?:,? (?P<year>20\d\d))?",
     lambda m, v: parts.dated(v, _year(m["year"]), _month(m[1]), int(m[2]))),
    (rf"{_MONTH} {_NTH} ?[-–] ?{_NTH}(?![:\d]| ?[ap]\.?m)",
     lambda m, v: [parts.dated(v, None, _month(m[1]), int(m[2])), "to", MonthDay(int(m[3]))]),
    (f"(?<!chapter )(?:the )?{_NTH} (?:of )?{_MONTH}{_YEAR}",
     lambda m, v: parts.dated(v, _year(m[3]), _month(m[2]), int(m[1]))),
    (rf"(?:in |(?<=by )|(?<=before )|(?<=for )|(?<=review )|^(?=\w+$)){_MONTH}{_YEAR}",
     lambda m, v: parts.named_month(v, _year(m[2]), _month(m[1]), "whole")),
    (r"the (\d{1,2})(?:st|nd|rd|th)(?: of(?= (?:this|next|last) month))?(?! (?:draft|chapter|volume|book|floor|scene))",
     lambda m, _: MonthDay(int(m[1]))),
    ("the (first|last)(?: day)? of (?:(this|next) month|the month)",
     lambda m, v: _month_edge(v, m[2], "start" if m[1] == "first" else "end")),
    ("(?:every|each) ?day|daily$|daily(?= (?:at|until|for|from) )", lambda *_: Every()),
    ("(?:every|each) (morning|afternoon|evening|night)", lambda m, _: [Every(), Part(_DAYPARTS[m[1]])]),
    ("(?:every|each) week(day|end)", lambda m, _: Every(parts.WORKDAYS if m[1] == "day" else parts.WEEKEND)),
    (f"(?:every|each) {_WEEKDAY}(?:(?:,| and|, and) {_WEEKDAY})*",
     lambda m, _: Every(frozenset(map(_weekday, findall(_WEEKDAY, m[0]))))),
    (f"the (?:{_NTH}|(first)|last day) of (?:every|each) month",
     lambda m, _: parts.monthly(int(m[1] or bool(m[2]) or 31))),
    *(_holiday(pattern, *when) for pattern, when in _HOLIDAYS.items()),
    (f"(?:in|after) {_SPAN}(?:['’]s? time)?", lambda m, v: parts.hence(v, _span(m))),
    (f"{_SPAN} from (?:now|today)", lambda m, v: parts.hence(v, _span(m))),
    (f"{_SPAN} from tomorrow", lambda m, v: parts.hence(View(v.now + DAY), _span(m))),
    (f"{_SPAN} ago", lambda m, v: parts.hence(v, _span(m), -1)),
    (f"(?:within|(?:(?:with)?in |over |for )?(?:the )?(?:next|coming)) {_SPAN}",
     lambda m, v: parts.within(v, _span(m))),
    (f"(?:in |over |for )?(?:the )?(?:last|past) {_SPAN}", lambda m, v: parts.lately(v, _span(m))),
    ("(?:in |over )?the (?:last|past) (week|month)", lambda m, v: parts.lately(v, Span(1, _UNITS[m[1][:2]]))),
    (f"(?:for |lasting )?{_SPAN}", lambda m, _: _span(m)),
    ("by|due(?: by| on)?|no later than|deadline", lambda *_: "by"),
    ("before", lambda *_: "before"),
    ("from|between|starting", lambda *_: "from"),
    ("to|until|till|through|[-–—~]|and(?= \\d)", lambda *_: "to"),
    ("earlier|sooner|forward", lambda *_: "earlier"),
    ("later|back|postpone|delay", lambda *_: "later"),
    ("at|on|for|of|around|about|over|sharp|@|,|['’]s", lambda *_: "filler"),
]  # fmt: skip
