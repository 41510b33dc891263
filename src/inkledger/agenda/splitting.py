"""Turning a goal into dated tasks, around the author's events and at their pace."""

from datetime import date

from inkledger.agenda.capacity import capacity_for, free_share, share_out
from inkledger.agenda.clock import END_OF_DAY, at, days_between
from inkledger.agenda.model import (
    AgendaRequest,
    Item,
    Outcome,
    Situation,
    created,
    deleted,
    new_item,
    proposal,
    question,
    updated,
)
from inkledger.agenda.reviewing import written_for
from inkledger.agenda.sizing import book_for, is_writing, length_of
from inkledger.agenda.times.resolving import resolve
from inkledger.agenda.wording import day_words, length_words
from inkledger.messages import say

_LONGEST_DAYS = 366
_UNSIZED_DAYS = 31
"""How far ahead a goal of unknown length is planned."""


def split(request: AgendaRequest, situation: Situation, existing: Item | None) -> Outcome:
    """Splitting a goal again replaces its unfinished tasks."""
    goal = _goal(request, situation, existing)
    if isinstance(goal, Outcome):
        return goal
    assert goal.start and goal.due
    old = [task for task in situation.tasks_of(goal) if task.is_pending]
    others = [item for item in situation.items if item not in old]
    days = days_between(max(goal.start.date(), situation.today), goal.due.date())
    if request.steps or not (goal.length or is_writing(goal.title)):
        tasks, remarks = _steps(goal, request.steps, days, others, situation)
    else:
        tasks, remarks = _writing(goal, days, others, situation, again=existing is not None)
    until, count = day_words(goal.due.date(), situation.now), sum(bool(task.due) for task in tasks)
    lead = say(
        f"“{goal.title}” by {until}, in {count} tasks.", f"“{goal.title}”，{until} 前完成，拆成 {count} 个任务。"
    )
    first = updated(existing, **dict(goal)) if existing else created(goal)
    changes = [first, *map(deleted, old), *map(created, tasks)]
    return proposal("split", say(" ", "").join([lead, *remarks]), changes, all(task.due for task in tasks))


def task_of(goal: Item, title: str, day: date | None, length: int | None, situation: Situation) -> Item:
    due = day and at(day, END_OF_DAY, situation.now.tzinfo)
    return new_item("todo", title, due=due, all_day=True, goal_id=goal.id, book=goal.book, length=length)


def _goal(request: AgendaRequest, situation: Situation, existing: Item | None) -> Item | Outcome:
    goal = existing or new_item("goal", request.title.strip() or request.target.strip())
    if not goal.title:
        return question("title", "What is the goal?", "目标是什么？")
    when = resolve(request.when, situation.now)
    due = when.last if when else None if request.when else goal.due
    if due is None or due < situation.now:
        return question(
            "when", f"By what day ahead should “{goal.title}” be done?", f"“{goal.title}”要在今后的哪天之前完成？"
        )
    if (due - situation.now).days > _LONGEST_DAYS:
        return question(
            "when",
            "Goals are split a year ahead at most. Give a nearer date.",
            "最多拆分一年内的目标，请给一个近些的日期。",
        )
    is_period = when and not when.deadline and when.start.date() < due.date()
    start = when.start if when and is_period else goal.start or situation.now
    fields = {"kind": "goal", "start": min(start, due), "due": due, "all_day": due.time() == END_OF_DAY}
    if request.length or request.chapters or is_writing(goal.title):
        book = situation.book_named(goal.book) or book_for(goal.title, situation)
        stated = request.length or request.chapters or not goal.length
        length = length_of(goal.title, request, book) if stated else goal.length
        return goal.model_copy(update=fields | {"book": book and book.name, "length": length})
    return goal.model_copy(update=fields)


def _writing(
    goal: Item, days: list[date], others: list[Item], situation: Situation, *, again: bool
) -> tuple[list[Item], list[str]]:
    capacity = capacity_for(situation, situation.book_named(goal.book))
    rooms = {day: capacity.room(day, others) for day in (days if goal.length else days[:_UNSIZED_DAYS])}
    wanted = goal.length - (written_for(goal, situation) if again else 0) if goal.length else sum(rooms.values())
    shares, left = share_out(max(wanted, 0), rooms)
    tasks = [
        task_of(goal, f"{goal.title} ({count}/{len(shares)})", day, length, situation)
        for count, (day, length) in enumerate(shares.items(), 1)
    ]
    total = length_words(max(wanted, 0), capacity.book)
    size = say(f"There are {total} to write.", f"要写 {total}。")
    if not goal.length:
        size = say(
            f"Nothing says how long it is, so the free days of a month at most are filled, with {total}. "
            "Outline its chapters or give a length to learn whether it fits.",
            f"还不知道它有多长，先把最多一个月里空闲的日子排满，共 {total}。列出章纲或给出字数，才能判断来不来得及。",
        )
    if left or not (tasks or goal.length):
        tasks.append(task_of(goal, goal.title, None, left or None, situation))
    return tasks, [size, capacity.basis(), *([capacity.shortfall(left, days[-1], others)] if left else [])]


def _steps(
    goal: Item, steps: list[str], days: list[date], others: list[Item], situation: Situation
) -> tuple[list[Item], list[str]]:
    """Evenly over the free days. With no steps named, there is a sitting every other free day, up to ten."""
    free = [day for day in days if free_share(day, others, situation) >= 0.5]
    count = min(10, (len(free) + 1) // 2) or 1
    titles = [one.strip() for one in steps if one.strip()] or [f"{goal.title} ({n + 1}/{count})" for n in range(count)]
    if not free:
        full = say("It does not fit: no day before then is free.", "排不下：在那之前没有空闲的日子。")
        return [task_of(goal, title, None, None, situation) for title in titles], [full]
    spread = (free[((index + 1) * len(free) - 1) // len(titles)] for index in range(len(titles)))
    return [task_of(goal, title, day, None, situation) for title, day in zip(titles, spread, strict=True)], []
