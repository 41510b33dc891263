"""Giving unfinished tasks new days. Events and deadlines stay where they are."""

from datetime import date, timedelta

from inkledger.agenda.capacity import capacity_for, free_share, share_out
from inkledger.agenda.clock import DAY, END_OF_DAY, at, days_between, monday_of
from inkledger.agenda.model import AgendaRequest, Item, Outcome, Situation, created, proposal, question, updated
from inkledger.agenda.progress import daily_lengths
from inkledger.agenda.splitting import task_of
from inkledger.agenda.times.resolving import resolve
from inkledger.agenda.wording import period_words
from inkledger.messages import say

_TASKS_A_DAY = 3
_LONGEST = timedelta(days=366)


def replan(request: AgendaRequest, situation: Situation, only: Item | None) -> Outcome:
    """This week by default; a goal, up to its deadline."""
    today, when = situation.today, resolve(request.when, situation.now)
    last = only.due.date() if only and only.due and only.due.date() >= today else monday_of(today) + 6 * DAY
    first, last = (max(when.start.date(), today), when.last.date()) if when else (today, last)
    if (request.when and not when) or not today <= last <= today + _LONGEST:
        return question(
            "when", "Which days ahead should I replan? Say “this week”.", "要重排今后的哪几天？比如“这周”。"
        )
    plan = _Replan(situation, days_between(first, last), only)
    for goal in sorted((one for one in situation.items if one.kind == "goal"), key=lambda one: str(one.due or "z")):
        plan.share_writing(goal)
    plan.move_tasks()
    return plan.outcome()


class _Replan:
    def __init__(self, situation: Situation, days: list[date], only: Item | None) -> None:
        self.situation, self.days = situation, days
        self.items = {item.id: item for item in situation.items}
        """As they will be."""
        self.misfits: list[str] = []
        finished = {item.id for item in situation.items if item.kind == "goal" and item.status == "done"}
        self.tasks = [
            item
            for item in situation.items
            if item.is_pending
            and (item.kind == "todo" or (item.kind, item.status) == ("event", "missed"))
            and item.goal_id not in finished
            and (only is None or only.id in (item.id, item.goal_id))
            and (self._is_behind(item) or item.touches(days[0], days[-1]))
        ]

    def share_writing(self, goal: Item) -> None:
        """A goal's writing is poured into the days again, so a lost day is made up a little at a time."""
        tasks = [task for task in self.tasks if task.goal_id == goal.id and task.length]
        capacity = capacity_for(self.situation, self.situation.book_named(goal.book))
        others = [item for item in self.items.values() if item not in tasks]
        rooms = {day: capacity.room(day, others) for day in self._days_for(goal)}
        standing = {task.due.date(): task for task in tasks if task.due and not self._is_behind(task)}
        if len(standing) == len(tasks) and all((one.length or 0) <= rooms.get(day, 0) for day, one in standing.items()):
            return
        for task in self.situation.tasks_of(goal):
            if task.status in ("missed", "moved") and task.due and task.due.date() not in standing:
                rooms.pop(task.due.date(), None)
        shares, left = share_out(sum(self._unwritten(task) for task in tasks), rooms)
        spare = [
            task
            for task in tasks
            if not (task.due and standing.get(task.due.date()) is task and task.due.date() in shares)
        ]
        placing: list[tuple[date | None, int]] = [*shares.items(), *([(None, left)] if left else [])]
        for day, length in placing:
            kept = standing.get(day) if day else next((task for task in spare if not task.due), None)
            task = kept or (spare[0] if spare else task_of(goal, goal.title, day, length, self.situation))
            spare = [one for one in spare if one is not task]
            due = day and at(day, END_OF_DAY, self.situation.now.tzinfo)
            times = {} if kept else {"start": None, "due": due, "all_day": True}
            self._set(task, length=length, status="open", **times)
        for task in spare:
            self._set(task, status="moved" if self._unwritten(task) else "done")
        if left:
            later = [item for item in self.items.values() if item.due]
            shortfall = capacity.shortfall(left, max(rooms, default=self.days[0]), later)
            self.misfits.append(
                say(f"“{goal.title}”: {capacity.basis()} {shortfall}", f"“{goal.title}”：{capacity.basis()}{shortfall}")
            )

    def move_tasks(self) -> None:
        for task in self.tasks:
            if (task.goal_id and task.length) or not (self._is_behind(task) or self._is_blocked(task)):
                continue
            if moved := next((one for one in self._placings(task) if self._has_room(one)), None):
                self.items[task.id] = moved
            else:
                self.misfits.append(
                    say(f"“{task.title}” does not fit: no day has room.", f"“{task.title}”排不下：没有哪天还有空。")
                )

    def outcome(self) -> Outcome:
        before = {item.id: item for item in self.situation.items}
        changes = [
            updated(before[item.id], **dict(item)) if item.id in before else created(item)
            for item in self.items.values()
            if item != before.get(item.id)
        ]
        period = period_words(self.days[0], self.days[-1], self.situation.now)
        if not changes:
            calm = say(f"Nothing needs moving in {period}.", f"{period} 没有需要调整的任务。")
            return Outcome(kind="answer", text="\n".join(self.misfits) or calm, items=self.tasks)
        lead = say(f"A new plan for {period}. Events stay where they are.", f"{period} 的新安排如下，已有的日程不动。")
        return proposal("replan", "\n".join([lead, *self.misfits]), changes, not self.misfits)

    def _set(self, task: Item, **fields: object) -> None:
        self.items[task.id] = task.model_copy(update=fields)

    def _is_behind(self, task: Item) -> bool:
        end = task.hours[1] if task.hours else task.due
        return task.status == "missed" or (end < self.situation.now if end else bool(task.goal_id))

    def _is_blocked(self, task: Item) -> bool:
        items = list(self.items.values())
        if task.hours:
            return any(item.kind == "event" and task.overlaps(item) for item in items)
        return bool(
            task.due
            and task.due.date() > self.situation.today
            and not free_share(task.due.date(), items, self.situation)
        )

    def _unwritten(self, task: Item) -> int:
        """What was really written on a lost day need not be written again."""
        if not (task.due and self._is_behind(task)):
            return task.length or 0
        written = daily_lengths(self.situation.tallies, task.book)[task.due.date()]
        return max(0, (task.length or 0) - max(written, 0))

    def _days_for(self, goal: Item | None) -> list[date]:
        deadline = goal.due.date() if goal and goal.due and goal.due >= self.situation.now else date.max
        return [day for day in self.days if day <= deadline]

    def _placings(self, task: Item) -> list[Item]:
        """A deadline that is still ahead may only come forward."""
        is_deadline = not (task.goal_id or task.start or self._is_behind(task))
        days = self._days_for(task if is_deadline else self.items.get(task.goal_id or ""))
        lost = task.moment.date() if task.moment else None
        zone, placings = self.situation.now.tzinfo, []
        for day in (one for one in (reversed(days) if is_deadline else days) if one != lost):
            times: dict[str, object] = {"start": None, "due": at(day, END_OF_DAY, zone), "all_day": True}
            if task.start and not task.all_day:
                start = at(day, task.start.time(), zone)
                times = {"start": start, "due": task.due and start + (task.due - task.start)}
            placings.append(task.model_copy(update=times | {"status": "open"}))
        return placings

    def _has_room(self, task: Item) -> bool:
        assert task.moment
        day = task.moment.date()
        others = [item for item in self.items.values() if item.id != task.id and item.status in ("open", "done")]
        if task.moment < self.situation.now or any(task.overlaps(item) for item in others):
            return False
        if task.length:
            return task.length <= capacity_for(self.situation, self.situation.book_named(task.book)).room(day, others)
        load = sum(item.kind == "todo" and item.status == "open" and item.touches(day, day) for item in others)
        return load + 1 <= round(_TASKS_A_DAY * free_share(day, others, self.situation))
