"""Chinese time words. At each place in a text the longest match wins."""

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

_DIGIT = "零〇一二两三四五六七八九十廿"
_N = rf"(?:\d{{1,4}}|[{_DIGIT}百]{{1,5}})"
_SMALL = rf"(?:\d{{1,2}}|[{_DIGIT}]{{1,3}})"
_WEEK = "(?:周|星期|礼拜)"
_WEEKDAY = "[一二三四五六日天1-7]"
_WHICH = "(下+|上+|这|本)一?个?"
_YEAR = rf"(?:(今|明|后|去|\d{{4}} ?|[{_DIGIT}]{{4}})年的? ?)"
_MONTH = rf"{_YEAR}?({_SMALL}|元) ?月份? ?"
_OF_MONTH = r" ?(?:日|号(?![线楼机馆厅房门院位]|会议室))"
_MONTH_PART = "(底|末|尾|初|中旬|上旬|下旬|中(?!午)|最后一天|第一天)"
_TO = "(?:到|至|[-~—–]+)"
_UNIT = "(分钟|小时|钟头|刻钟|工作日|天|周|星期|礼拜|月|年)"
_SPAN = rf"(半|\d+\.\d+|{_N}) ?(个)?(半)? ?{_UNIT}(半)?(?:零?({_SMALL})分钟?)?"
_HOUR = rf"({_SMALL}) ?(?:点|时(?![间候]))钟?"
_BEFORE = "(?:之前|以前|前(?![往去台门来端厅传言]))"

_RELATIVE = {"今": 0, "明": 1, "后": 2, "昨": -1, "去": -1, "前": -2}
_UNITS: dict[str, Unit] = {"分钟": "minute", "刻钟": "minute", "小时": "hour", "钟头": "hour", "天": "day"}
_UNITS |= {"工作日": "workday", "周": "week", "星期": "week", "礼拜": "week", "月": "month", "年": "year"}
_MONTH_PARTS: dict[str | None, MonthPart] = {"底": "end", "末": "end", "尾": "end", "最后一天": "end", None: "whole"}
_MONTH_PARTS |= {"初": "start", "第一天": "start", "中": "middle"}
_MONTH_PARTS |= {"上旬": "first third", "中旬": "middle third", "下旬": "last third"}
_DAYPARTS: dict[str, Daypart] = {
    "凌晨": "small hours",
    "早上|早晨|清晨|清早|一大早|一早": "early",
    "上午": "morning",
    "中午|正午|晌午": "noon",
    "下午|午后": "afternoon",
    "傍晚|黄昏": "dusk",
    "晚上|晚间|夜晚": "evening",
    "夜里|夜间|深夜|半夜|午夜": "night",
}
_HOLIDAYS = {"元旦": (1, 1), "情人节": (2, 14), "劳动节|五一": (5, 1), "国庆节?": (10, 1), "圣诞节?": (12, 25)}


def _ahead(which: str | None) -> int:
    return (which or "").count("下") - (which or "").count("上")


def _weekday(name: str) -> int:
    return 6 if name in "日天" else number(name) - 1


def _year(name: str | None, view: View) -> int | None:
    if not name:
        return None
    return view.today.year + _RELATIVE[name] if name in _RELATIVE else number(name.strip())


def _month(name: str) -> int:
    return 1 if name == "元" else number(name)


def _span(match: Match[str]) -> Span:
    amount, classifier, half, unit, half_after, minutes = match.groups()[-6:]
    if unit == "月" and not classifier and amount != "半":
        raise ValueError("a month's name, not a length of time")
    count = 0.5 if amount == "半" else float(amount) if "." in amount else number(amount)
    count += (0.5 if half or half_after else 0) + (number(minutes) / 60 if minutes else 0)
    return Span(count * (15 if unit == "刻钟" else 1), _UNITS[unit])


def _relative_day(match: Match[str], view: View) -> list[Piece]:
    ahead = _RELATIVE[match[2]]
    found = day(view.today + (ahead + len(match[1]) * (1 if ahead > 0 else -1)) * DAY)
    return [found, *([Part("early" if match[3][0] in "早晨" else "evening")] if match[3][0] in "早晨晚夜" else [])]


def _clock(match: Match[str], _: View) -> Clock:
    hour, minutes = number(match[1]), match[2] or ""
    short, minutes = minutes.startswith("差"), minutes.lstrip("差过 ").rstrip("分钟 ")
    count = {"": 0, "整": 0, "半": 30, "一刻": 15, "1刻": 15, "三刻": 45, "3刻": 45}.get(minutes)
    count = number(minutes) if count is None else count
    return Clock(hour, -count if short else count, hour == 0 or match[1].startswith("0"))


def _short_of(match: Match[str], _: View) -> Clock:
    return Clock(number(match[2]), -(15 if "刻" in match[1] else number(match[1].rstrip("分钟"))))


def _nth_weekday(match: Match[str], view: View) -> Days:
    month = parts.month_part(parts.month_start(view, _ahead(match[1])), "whole")
    return parts.nth_weekday(month, number(match[2]) if match[2] else -1, _weekday(match[3]))


def _year_part(match: Match[str], view: View) -> Days:
    month, of_month = {"初": (1, 1), "中": (6, 30)}.get(match[2], (12, 31))
    in_year = _year(match[1], view)
    if in_year:
        return day(date(in_year, month, of_month))
    return parts.nearest(view, lambda ahead: day(date(view.today.year + ahead, month, of_month)))


def _weekly(match: Match[str], _: View) -> Every:
    days = [_weekday(name) for name in findall(_WEEKDAY, match[1])]
    return Every(frozenset(range(days[0], days[-1] + 1) if {"到", "至"} & set(match[1]) else days))


def _daypart(pattern: str, name: Daypart) -> Rule:
    return pattern, lambda *_: Part(name)


def _holiday(pattern: str, month: int, of_month: int) -> Rule:
    return rf"{_YEAR}?(?:{pattern})(?![礼晚联假])", lambda m, view: parts.dated(
        view, _year(m[1], view), month, of_month
    )


RULES: list[Rule] = [
    ("(大*)(今|明|后|昨|前)(天|日|儿个?|早上?|晨|晚上?|夜)(?![报记])", _relative_day),
    (f"{_WHICH}{_WEEK}的?({_WEEKDAY})", lambda m, v: day(parts.week(v, _ahead(m[1])).first + _weekday(m[2]) * DAY)),
    (f"{_WEEK}({_WEEKDAY})(?![早共下]|次|起|点(?![半钟])(?=[^一二三四五\\d]))|{_WEEK}({_WEEKDAY})(?=早|下|起)",
     lambda m, _: Weekday(_weekday(m[1] or m[2]))),
    (f"(?:{_WHICH})?(?:{_WEEK}的?)?周末", lambda m, v: parts.weekend(v, _ahead(m[1]))),
    (f"{_WHICH}{_WEEK}(?:之?内|里)?", lambda m, v: parts.week(v, _ahead(m[1]))),
    (f"{_WHICH}月的?({_SMALL}){_OF_MONTH}",
     lambda m, v: day(parts.month_start(v, _ahead(m[1])).replace(day=number(m[2])))),
    (f"{_WHICH}月的?(?:第({_SMALL})|最后一)个{_WEEK}({_WEEKDAY})", _nth_weekday),
    (f"{_WHICH}月份?(?:的?月?{_MONTH_PART}|之?内|里)?",
     lambda m, v: parts.month_part(parts.month_start(v, _ahead(m[1])), _MONTH_PARTS[m[2]])),
    (f"月{_MONTH_PART}",
     lambda m, v: parts.nearest(v, lambda ahead: parts.month_part(parts.month_start(v, ahead), _MONTH_PARTS[m[1]]))),
    (f"{_MONTH}({_SMALL})(?:{_OF_MONTH}|(?![\\d{_DIGIT}点个章]))",
     lambda m, v: parts.dated(v, _year(m[1], v), _month(m[2]), number(m[3]))),
    (f"{_MONTH}(?:的?月?{_MONTH_PART}|之?内|里)?",
     lambda m, v: parts.named_month(v, _year(m[1], v), _month(m[2]), _MONTH_PARTS[m[3]])),
    (f"({_SMALL})(?:{_OF_MONTH}(?!内|后)|(?={_TO}{_SMALL}{_OF_MONTH}))", lambda m, _: MonthDay(number(m[1]))),
    (f"(?:{_YEAR}年?|年)(底|末|尾|初|中(?!旬))(?![稿总])", _year_part),
    (f"{_YEAR}(?:之?内)?|年内", lambda m, v: parts.year(_year(m[1], v) or v.today.year)),
    ("每一?[天日]|天天", lambda *_: Every()),
    ("每(早|晚)上?", lambda m, _: [Every(), Part("early" if m[1] == "早" else "evening")]),
    ("每个?工作日", lambda *_: Every(parts.WORKDAYS)),
    ("每个?周末", lambda *_: Every(parts.WEEKEND)),
    (f"每个?{_WEEK}({_WEEKDAY}(?:[、和到至]?{_WEEK}?{_WEEKDAY}(?![点:\\d次个]))*)(?![次个])", _weekly),
    (f"每个?月的?({_SMALL}){_OF_MONTH}", lambda m, _: parts.monthly(number(m[1]))),
    ("每个?月的?月?[底末]", lambda *_: parts.monthly(31)),
    *(_holiday(pattern, *when) for pattern, when in _HOLIDAYS.items()),
    *(_daypart(pattern, name) for pattern, name in _DAYPARTS.items()),
    (f"(早|晚)(?={_SMALL}(?:点|:))", lambda m, _: Part("early" if m[1] == "早" else "evening")),
    (rf"{_HOUR}(整|半|[差过]?[一三13]刻钟?|[差过]? ?{_SMALL} ?分钟?|(?:\d\d|零[{_DIGIT}]|[二三四五]?十[{_DIGIT}]?)"
     rf"(?![\d{_DIGIT}号个章楼人百千万]))?", _clock),
    (f"差(一刻钟?|{_SMALL}分钟?){_HOUR}", _short_of),
    (f"({_SMALL})(?={_TO}{_SMALL}点)", lambda m, _: Clock(number(m[1]))),
    (f"{_SPAN}(?:之后|以后|后)", lambda m, v: parts.hence(v, _span(m))),
    (f"再?过{_SPAN}", lambda m, v: parts.hence(v, _span(m))),
    (f"{_SPAN}{_BEFORE}", lambda m, v: parts.hence(v, _span(m), -1)),
    (f"{_SPAN}(?:之内|以内|内|里)", lambda m, v: parts.within(v, _span(m))),
    (f"(?:未来|接下来|今后)的?{_SPAN}[内里]?", lambda m, v: parts.within(v, _span(m))),
    (f"({_N})日(?:之内|以内|内)", lambda m, v: parts.within(v, Span(number(m[1]), "day"))),
    (f"({_N})日后", lambda m, v: parts.hence(v, Span(number(m[1]), "day"))),
    (f"(?:最近|过去|近)的?{_SPAN}[内里来]?", lambda m, v: parts.lately(v, _span(m))),
    (f"这{_SPAN}", lambda m, v: parts.lately(v, _span(m)) if v.back else parts.within(v, _span(m))),
    ("最近|这几天|近期", lambda _, v: parts.lately(v, Span(7, "day")) if v.back else parts.within(v, Span(7, "day"))),
    (f"(?:持续|时长|为期|用|花)?{_SPAN}", lambda m, _: _span(m)),
    (_BEFORE, lambda *_: "before"),
    ("截止到?|截至|最[晚迟]|不[晚迟]于|为止|赶在|之?内(?![容部测])", lambda *_: "by"),
    ("从|开始|起(?![床草飞名])", lambda *_: "from"),
    (f"一?直到|{_TO}", lambda *_: "to"),
    ("提前|提早|[往向]前[挪推移调]", lambda *_: "earlier"),
    ("推迟|延后|延期|顺延|推后|延迟|[往向]后[挪推移调延]", lambda *_: "later"),
    ("在|的时候|的|左右", lambda *_: "filler"),
]  # fmt: skip
