"""Reading a plain agenda request with no model. What it is not sure of, it declines."""

import re
from datetime import datetime
from functools import cache
from pathlib import Path

from inkledger.agenda.lookup import find_items, name_in, series_named
from inkledger.agenda.model import AgendaRequest, Item, ItemKind, Result, Situation, Verb
from inkledger.agenda.sizing import is_writing
from inkledger.agenda.times.repeats import occurrences, repeat_in
from inkledger.agenda.times.resolving import When, resolve, time_spans, without
from inkledger.agenda.times.scanning import folded
from inkledger.llm.datafile import read_yaml
from inkledger.manuscript.model import Value

_LONGEST = 120
_FURTHEST_DAYS = 730
_SHORT_NAME = 6
_REPEATS = re.compile(r"每|\b(?:every|daily|weekly)\b")
_DAILY_QUOTA = re.compile(
    r"(?:(?<=[本这下]周)|(?<![周期拜今明昨每\d一二三四五六七八九十]))日更(?= ?[\d一二两三四五六七八九十万])"
)
"""日更三千 is so much every day, so 下周日更三千 does not name a Sunday."""
_CLAUSES = re.compile(r"[;。!\n]|,.*,")
_CHAPTER = re.compile(r"第.{1,6}[章卷]|\b(?:chapter|volume) \w+")
_LEAD = re.compile(
    r"^(?:我们|我|要|得|需要|必须|记得|有一?[个场]|有|安排一?[个场下]?|提醒我|to |i (?:have|need) to |i have |an? )+",
    re.I,
)


class _Pattern(Value):
    verb: Verb
    match: str
    kind: ItemKind | None = None
    outcome: Result | None = None
    known: bool = False
    named: bool = False
    """The request must speak of the agenda, or name something on it that is no part of the book."""
    timed: bool = False
    later: bool = False


class _Grammar(Value):
    courtesies: dict[str, str]
    story: str
    agenda: str
    doubts: str
    hesitations: str
    exact: str
    work: str
    kinds: dict[ItemKind, str]
    patterns: list[_Pattern]


def read_request(text: str, now: datetime, items: list[Item]) -> AgendaRequest | None:
    grammar, text = _grammar(), _DAILY_QUOTA.sub("每天写", text.strip())
    if len(text) > _LONGEST:
        return None
    core = re.fullmatch(f"{grammar.courtesies['before']}(.+?){grammar.courtesies['after']}", folded(text))
    if core is None:
        return None
    text = text[core.start(1) : core.end(1)]
    for pattern in grammar.patterns:
        if match := re.fullmatch(pattern.match, core[1]):
            found = (name for name, words in match.groupdict().items() if words)
            slots = {name.rstrip("_"): text[match.start(name) : match.end(name)].strip() for name in found}
            if request := _filled(pattern, slots, text, Situation(now, items)):
                return request
    return None


def _filled(pattern: _Pattern, slots: dict[str, str], text: str, situation: Situation) -> AgendaRequest | None:
    when = slots.get("when", "")
    if when and without(when, time_spans(when, situation.now)):
        return None
    kinds = (kind for kind, words in _grammar().kinds.items() if re.match(words, slots.get("kind", "").lower()))
    request = AgendaRequest(
        verb=pattern.verb,
        kind=pattern.kind or next(kinds, None),
        when=f"{when} later" if pattern.later else when,
        target=slots.get("target", "").strip('“”"「」'),
        title=slots.get("name", "").strip('“”"「」'),
        outcome=pattern.outcome,
        note=slots.get("note", ""),
    )
    if pattern.verb == "query" and slots.get("kind") in ("日程", "行程"):
        return request.model_copy(update={"kind": None})
    if pattern.verb in ("create", "split"):
        return _new(pattern, request, slots.get("title", ""), situation)
    if "target" not in slots:
        return request
    return _about_item(pattern, request, text, situation)


def _about_item(pattern: _Pattern, request: AgendaRequest, text: str, situation: Situation) -> AgendaRequest | None:
    target, found = request.target, find_items(request, situation)
    if _has("goal", target):
        request = request.model_copy(update={"kind": "goal"})
    if pattern.verb == "delete" and repeat_in(target, situation.now):
        found = series_named(request, situation)
    if _CLAUSES.search(folded(target)) or "," in folded(target):
        return None
    if _has("agenda", target) or re.search("agenda|calendar|schedule", text, re.I):
        return request
    if pattern.named:
        is_dated = bool(time_spans(target, situation.now))
        is_ours = name_in(target) and not (_has("story", target) or _CHAPTER.search(folded(target)))
        return request if found and (is_dated or is_ours) else None
    if found and (name_in(target) or pattern.verb in ("change", "feedback", "complete", "delete")):
        return request
    is_foreign = _has("story", target) or _has("doubts", target) or _CHAPTER.search(folded(target))
    is_short = len(name_in(without(target, time_spans(target, situation.now)))) <= _SHORT_NAME
    return request if is_short and not (pattern.known or is_foreign) else None


def _new(pattern: _Pattern, request: AgendaRequest, words: str, situation: Situation) -> AgendaRequest | None:
    spans = time_spans(words, situation.now)
    title = _LEAD.sub("", without(words, spans)).strip('“”"「」 ')
    when_words = " ".join(filter(None, [request.when, *(words[start:end] for start, end in spans)]))
    repeats = repeat_in(when_words, situation.now)
    when = next(iter(occurrences(when_words, situation.now)), None) if repeats else resolve(when_words, situation.now)
    request = request.model_copy(update={"title": title, "when": when_words})
    if pattern.verb == "split":
        if when and title and not repeats and not _has("story", title):
            return request
        about = request.model_copy(update={"title": "", "target": words})
        goals = [
            item for item in find_items(about, situation) if item.kind == "goal" or not _CHAPTER.search(folded(words))
        ]
        return about if goals or _has("goal", words) else None
    if pattern.timed and not _is_plain(words, spans, title, when, situation):
        return None
    if pattern.named and (spans or not _has("agenda", title) or _has("story", title) or _has("doubts", title)):
        return None
    if _REPEATS.search(folded(title)):
        return None
    if not repeats and when and when.end and (when.last.date() - situation.today).days > 1 and is_writing(title):
        is_period = when.deadline or when.start.date() < when.last.date() or when_words.lower().startswith("in ")
        return request.model_copy(update={"verb": "split"}) if is_period and request.kind != "todo" else request
    return request


def _is_plain(words: str, spans: list[tuple[int, int]], title: str, when: When | None, situation: Situation) -> bool:
    """Whether a time and a thing, with no word that says “add”, are meant for the agenda."""
    if not (spans and title) or _has("doubts", title) or _CLAUSES.search(folded(title)):
        return False
    is_exact = any(_has("exact", words[start:end]) for start, end in spans)
    leads = not _LEAD.sub("", words[: spans[0][0]])
    closes = is_exact and spans[-1][1] == len(words)
    if not (leads or closes or title.isascii()) or (_has("hesitations", title) and not is_exact):
        return False
    if _has("story", title) and not ((leads or is_exact) and _has("work", title)):
        return False
    return 0 <= (when.last.date() - situation.today).days <= _FURTHEST_DAYS if when else len(spans) == 1


def _has(words: str, text: str) -> bool:
    grammar = _grammar()
    pattern = grammar.kinds["goal"] if words == "goal" else getattr(grammar, words)
    return bool(re.search(pattern.replace(" |", "|"), folded(text)))


@cache
def _grammar() -> _Grammar:
    return _Grammar.model_validate(read_yaml(Path(__file__).with_name("requests.yaml")))
