"""From a request to an answer, a question, a choice or a proposal. Nothing here touches the database."""

import re
from datetime import datetime
from typing import Any

from inkledger.agenda.clock import END_OF_DAY, at
from inkledger.agenda.lookup import find_items, name_in, series_named
from inkledger.agenda.model import (
    AgendaRequest,
    Feedback,
    Item,
    ItemKind,
    Outcome,
    Situation,
    created,
    deleted,
    new_item,
    proposal,
    question,
    updated,
)
from inkledger.agenda.replanning import replan
from inkledger.agenda.reviewing import review_goal, review_period
from inkledger.agenda.sizing import book_for, is_writing, length_of
from inkledger.agenda.splitting import split
from inkledger.agenda.times.repeats import occurrences
from inkledger.agenda.times.resolving import When, resolve
from inkledger.agenda.wording import item_line, period_words
from inkledger.messages import say

_WORK = re.compile(
    r"写|改|修|交|读|码字|更新|整理|完成|做|发|买|准备|校对|续|背|复习"
    r"|\b(?:write|draft|finish|revise|edit|submit|send|read|buy|pay|outline|proofread|post|publish|prepare)\b",
    re.IGNORECASE,
)
_MEETING = re.compile(
    r"会|课|饭|餐|见|约|出差|旅|直播|\b(?:meet|meeting|with|lunch|dinner|class|trip)\b", re.IGNORECASE
)
_MOST_CHOICES = 12


def decide(request: AgendaRequest, situation: Situation, chosen: str | None = None) -> Outcome:
    """`chosen` is the id of the item that the author picked, when several matched."""
    if request.verb == "create":
        return _create(request, situation)
    if request.verb == "query":
        return _query(request, situation)
    if request.verb == "delete" and not chosen and (series := series_named(request, situation)):
        return _delete_series(series, situation)
    found = _meant(request, situation, chosen)
    if found is not None and len(found) != 1:
        return _unsure(request, found)
    item = found[0] if found else None
    if request.verb == "split":
        return split(request, situation, item)
    if request.verb == "replan":
        return replan(request, situation, item)
    if item is None:
        return review_period(request, situation)
    if request.verb == "review":
        return review_goal(item, situation)
    return {"change": _change, "delete": _delete}.get(request.verb, _report)(request, item, situation)


def _meant(request: AgendaRequest, situation: Situation, chosen: str | None) -> list[Item] | None:
    """None if the request is about no existing item."""
    if chosen:
        return [item for item in situation.items if item.id == chosen]
    if request.verb == "split" and (request.title or request.when):
        same = name_in(request.title or request.target)
        goals = [item for item in situation.items if item.kind == "goal" and item.is_pending]
        found = (
            [goal for goal in goals if name_in(goal.title) == same] if request.title else find_items(request, situation)
        )
        return found or None
    if request.verb in ("replan", "review") and not name_in(request.target) and request.kind != "goal":
        return None
    return find_items(request, situation)


def _unsure(request: AgendaRequest, found: list[Item]) -> Outcome:
    if 0 < len(found) <= _MOST_CHOICES:
        return Outcome(kind="choice", text=say("Which one do you mean?", "你指的是哪一个？"), items=found)
    if found:
        count = len(found)
        return question("target_when", f"{count} items match. Which day is it on?", f"有 {count} 项符合。是哪一天的？")
    named = f"{request.target_when} {request.target}".strip()
    en, zh = (f" “{named}”", f"“{named}”") if named else ("", "")
    return question(
        "target",
        f"Nothing on the agenda matches{en}. What is its name, its time or its type?",
        f"日程里没有找到{zh}。它叫什么、在什么时间，或是哪一类？",
    )


def _create(request: AgendaRequest, situation: Situation) -> Outcome:
    series = occurrences(request.when, situation.now)
    title, when = request.title.strip(), series[0] if series else resolve(request.when, situation.now)
    if not title:
        return question("title", "What should I put on the agenda?", "要记下什么事？")
    if not when and (request.when or request.kind == "event"):
        return _when_question(request.when, title)
    kind = request.kind or _kind_of(title, when)
    book = book_for(title, situation) if is_writing(title) or request.length or request.chapters else None
    size = {"book": book and book.name, "length": length_of(title, request, book)}
    kind = "todo" if series and kind == "goal" else kind
    times = [_times(kind, one, situation.now) for one in (when, *series[1:])]
    items = [new_item(kind, title, note=request.note, **size, **one) for one in times]
    lead = say(f"Add {_series_line(items, situation)}.", f"添加：{_series_line(items, situation)}。")
    warnings = [line for item in items for line in _warnings(item, situation)]
    return proposal("create", "\n".join([lead, *warnings]), list(map(created, items)))


def _series_line(items: list[Item], situation: Situation) -> str:
    first, last = item_line(items[0], situation.now), items[-1].moment
    if len(items) == 1 or last is None:
        return first
    end = period_words(last.date(), last.date(), situation.now)
    return say(
        f"{first}, {len(items)} times in all, the last on {end}", f"{first}，共 {len(items)} 次，最后一次在{end}"
    )


def _delete_series(items: list[Item], situation: Situation) -> Outcome:
    line = _series_line(items, situation)
    return proposal("delete", say(f"Delete {line}.", f"删除：{line}。"), list(map(deleted, items)))


def _kind_of(title: str, when: When | None) -> ItemKind:
    if when is None or when.deadline:
        return "todo"
    if _MEETING.search(title):
        return "event"
    return "todo" if _WORK.search(title) or not (when.timed or when.start.date() < when.last.date()) else "event"


def _times(kind: ItemKind, when: When | None, now: datetime) -> dict[str, Any]:
    if when is None:
        return {"start": now if kind == "goal" else None}
    if kind == "goal":
        return {"start": min(now, when.last), "due": when.last, "all_day": not when.timed}
    if kind == "todo" and (when.deadline or not when.timed):
        return {"start": None, "due": when.last, "all_day": not when.timed}
    return {"start": when.start, "due": when.end, "all_day": not when.timed}


def _change(request: AgendaRequest, item: Item, situation: Situation) -> Outcome:
    fields: dict[str, Any] = {"title": request.title.strip(), "note": request.note, "length": request.length}
    fields = {name: value for name, value in fields.items() if value and value != getattr(item, name)}
    if request.when or not fields:
        when = resolve(request.when, situation.now, like=item.moment)
        if when is None:
            return _when_question(request.when, item.title)
        fields |= _moved(item, when, situation.now) | ({"status": "open"} if item.status == "missed" else {})
    change = updated(item, **fields)
    assert change.after
    lead = say(
        f"Change to {item_line(change.after, situation.now)}.", f"改为：{item_line(change.after, situation.now)}。"
    )
    return proposal("change", "\n".join([lead, *_warnings(change.after, situation)]), [change])


def _moved(item: Item, when: When, now: datetime) -> dict[str, Any]:
    """What the author did not mention stays: the hour if only a day is named, and how long it lasts."""
    if item.kind == "goal":
        return _times("goal", when, item.start or now)
    is_range = when.end and (when.timed or when.end.date() > when.start.date())
    if not item.moment or when.deadline or (is_range and (when.timed or item.all_day)) or (when.timed and item.all_day):
        return _times(item.kind, when, now)
    moment = when.start if when.timed else at(when.start.date(), item.moment.time(), now.tzinfo)
    if not item.start:
        return {"due": moment, "all_day": moment.time() == END_OF_DAY and item.all_day}
    return {"start": moment, "due": item.due and moment + (item.due - item.start)}


def _delete(_: AgendaRequest, item: Item, situation: Situation) -> Outcome:
    tasks, line = situation.tasks_of(item), item_line(item, situation.now)
    en, zh = (f", with its {len(tasks)} tasks", f"，连同它的 {len(tasks)} 个任务") if tasks else ("", "")
    return proposal(
        "delete", say(f"Delete {line}{en}.", f"删除：{line}{zh}。"), [deleted(one) for one in (item, *tasks)]
    )


def _report(request: AgendaRequest, item: Item, situation: Situation) -> Outcome:
    outcome = "done" if request.verb == "complete" else request.outcome or "missed"
    feedback = [*item.feedback, Feedback(at=situation.now, outcome=outcome, note=request.note.strip())]
    change = updated(item, status="done" if outcome == "done" else "missed", feedback=feedback)
    if outcome == "done":
        rest = [updated(task, status="done") for task in situation.tasks_of(item) if task.is_pending]
        return proposal(
            request.verb, say(f"Mark “{item.title}” done.", f"把“{item.title}”记为已完成。"), [change, *rest]
        )
    en, zh = (f": {request.note}", f"，原因：{request.note}") if request.note else ("", "")
    text = say(
        f"Record that “{item.title}” was not finished{en}. Say “replan this week” to give it another day.",
        f"记下“{item.title}”没有完成{zh}。之后说“重排这周”，就能给它另找时间。",
    )
    return proposal("feedback", text, [change])


def _query(request: AgendaRequest, situation: Situation) -> Outcome:
    words, now = request.when or request.target_when, situation.now
    when = resolve(words, now)
    if words and not when:
        return question("when", "Which day or period? Say “tomorrow”.", "要查哪一天或哪段时间？比如“明天”。")
    name = request.target or request.title
    items = find_items(request.model_copy(update={"target": name}), situation) if name_in(name) else situation.items
    if when:
        items = [item for item in items if item.touches(when.start.date(), when.last.date())]
    elif not name_in(name):
        items = [
            one for one in items if one.is_pending and (one.kind != "event" or one.touches(now.date(), now.max.date()))
        ]
    items = [item for item in items if request.kind in (None, item.kind) and item.status != "moved"]
    lines = [item_line(item, now) for item in items] or [say("Nothing is on the agenda.", "没有安排。")]
    heading = [period_words(when.start.date(), when.last.date(), now)] if when else []
    return Outcome(kind="answer", text="\n".join([*heading, *lines]), items=items)


def _when_question(words: str, title: str) -> Outcome:
    en, zh = (f"I cannot tell one time from “{words}”. ", f"从“{words}”看不出一个确切的时间。") if words else ("", "")
    return question(
        "when", f"{en}When is “{title}”? Say “tomorrow 3pm”.", f"{zh}“{title}”定在什么时候？比如“明天下午三点”。"
    )


def _warnings(item: Item, situation: Situation) -> list[str]:
    clashes = [
        item_line(other, situation.now) for other in situation.items if other.is_pending and item.overlaps(other)
    ]
    lines = [say(f"It overlaps {line}.", f"与此时间冲突：{line}。") for line in clashes]
    end = item.due or item.start
    return lines + ([say("That time has passed.", "这个时间已经过去了。")] if end and end < situation.now else [])
