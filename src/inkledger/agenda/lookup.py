"""Which items the author means: none, one or several."""

import re
from datetime import datetime, time, timedelta

from inkledger.agenda.model import AgendaRequest, Item, Situation
from inkledger.agenda.times.repeats import repeat_in
from inkledger.agenda.times.resolving import resolve, time_spans, without
from inkledger.agenda.times.scanning import folded
from inkledger.text.length import HAN
from inkledger.text.numbers import number_in

_POINTERS = re.compile(
    r"^(?:我的|刚才|刚刚|方才|之前|上一?个|[那这]一?[个件项条场次]|的|它)+|的?(?:[那这]个)?(?:任务|日程|待办|安排|目标|计划|事情?|事项)$"
    r"|\b(?:the|my|that|this|it|a|an|one|last|previous|just now|task|event|to-?do|goal|item|appointment|with|to)\b"
)
_NUMBER = re.compile(r"\d{1,9}|[零一二两三四五六七八九十百]+")
_WORD = re.compile(rf"\d+|[{HAN}]|[^\W\d{HAN}]+")
_LATELY = timedelta(days=2)


def find_items(request: AgendaRequest, situation: Situation) -> list[Item]:
    target, when_words = request.target, request.target_when
    found = _named(target, situation.items) if name_in(target) else []
    if not found and not when_words and (when := resolve(target, situation.now)):
        target, when_words = without(target, when.spans), " ".join(target[start:end] for start, end in when.spans)
    if not found:
        found = _named(target, situation.items) if name_in(target) else situation.items
    if request.verb in ("split", "review"):
        found = [item for item in found if item.kind != "event" and not item.goal_id]
    found = [item for item in found if item.kind == request.kind] or found
    if when_words:
        found = _at(when_words, found, situation.now)
    elif not name_in(target):
        return _just_now(request, found, situation)
    goals = {item.id for item in found if item.kind == "goal"}
    if request.verb in ("feedback", "complete") and request.kind != "goal" and when_words:
        found = [item for item in found if item.kind != "goal"] or found
    else:
        found = [item for item in found if item.goal_id not in goals]
    return [item for item in found if item.is_pending] or found


def series_named(request: AgendaRequest, situation: Situation) -> list[Item]:
    """What is still to come of the one thing that “每天的跑步” or “the gym every Monday” names."""
    words, now = f"{request.target_when} {request.target}", situation.now
    every, name = repeat_in(words, now), without(words, time_spans(words, now))
    if every is None or not name_in(name):
        return []
    dated = [(item, item.moment) for item in _named(name, situation.items) if item.is_pending and item.moment]
    found = [item for item, moment in dated if moment >= now and every.falls_on(moment.date())]
    return found if len({item.title for item in found}) == 1 else []


def name_in(target: str) -> list[str]:
    """Its words, without those that only point, as “that task” does. Numbers are in figures."""
    return _words(_POINTERS.sub(" ", folded(target).strip()))


def _words(text: str) -> list[str]:
    text = folded(text).replace("会议", "会").replace("的", "")
    text = _NUMBER.sub(lambda match: f" {number_in(match[0]) or match[0]} ", text)
    return [word.removesuffix("s") or word for word in _WORD.findall(text)]


def _named(target: str, items: list[Item]) -> list[Item]:
    """A title that is the name beats one that holds it, and that beats one that has its words apart."""
    name = name_in(target)
    titles = [(item, _words(item.title)) for item in items]
    run = f" {' '.join(name)} "
    holding = [item for item, title in titles if run in f" {' '.join(title)} "]
    exact = [item for item in holding if item.is_pending and name_in(item.title) == name]
    same = {item.id for item in exact}
    return (
        [item for item in holding if item.id in same or item.goal_id in same]
        or holding
        or [item for item, title in titles if set(name) <= set(title)]
    )


def _at(words: str, items: list[Item], now: datetime) -> list[Item]:
    for back in (False, True):
        if when := resolve(words, now, back=back):
            found = [item for item in items if item.touches(when.start.date(), when.last.date())]
            found = [item for item in found if item.kind != "goal"] or found
            if when.timed:
                near = [one for one in found if one.moment and abs(one.moment - when.start) <= timedelta(hours=4)]
                found = [item for item in found if item.moment == when.start] or near
            if found:
                return found
    return []


def _just_now(request: AgendaRequest, items: list[Item], situation: Situation) -> list[Item]:
    """“That task” in feedback is the one that began last; elsewhere, the one last changed."""
    pending = [item for item in items if item.is_pending]
    if request.verb in ("feedback", "complete"):
        pending = [item for item in pending if item.kind != "goal" or request.kind == "goal"]
        now = situation.now
        begun = [(began, item) for item in pending if (began := _began(item)) and now - _LATELY <= began <= now]
        if begun:
            latest = max(began for began, _ in begun)
            return [item for began, item in begun if began == latest]
    touched = [item for item in pending if item.id in situation.last_touched]
    return [item for item in touched if item.kind == "goal"] or touched or pending


def _began(item: Item) -> datetime | None:
    return item.start or (item.due and datetime.combine(item.due.date(), time(), item.due.tzinfo))
