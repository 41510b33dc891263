"""One week of the agenda, beside what was really written in it."""

from datetime import date

from pydantic import Field

from inkledger.agenda.clock import DAY, days_between, monday_of
from inkledger.agenda.model import Item, Situation
from inkledger.agenda.progress import daily_lengths, daily_pace, has_published, in_reserve
from inkledger.agenda.reviewing import written_for
from inkledger.manuscript.model import Value


class Day(Value):
    day: date
    items: list[Item]
    written: int = Field(description="In all books, net of cuts. Imports do not count.")
    planned: int


class GoalProgress(Value):
    goal: Item
    written: int
    tasks: int
    done: int


class Reserve(Value):
    book: str
    title: str
    chapters: int
    has_published: bool = Field(description="If not, every written chapter counts.")


class Week(Value):
    today: date
    zone: str
    days: list[Day]
    goals: list[GoalProgress]
    waiting: list[Item] = Field(description="Unfinished to-dos that have no date, or are from before this week.")
    pace: int | None = Field(description="The daily mean of the last two weeks.")
    reserves: list[Reserve]


def week_of(day: date, situation: Situation) -> Week:
    monday, items = monday_of(day), situation.items
    written, days = daily_lengths(situation.tallies), []
    for one in days_between(monday, monday + 6 * DAY):
        on_it = [item for item in items if item.kind != "goal" and item.touches(one, one)]
        planned = sum(item.length or 0 for item in on_it if item.status != "moved")
        days.append(Day(day=one, items=on_it, written=written[one], planned=planned))
    goals = [item for item in items if item.kind == "goal" and (item.is_pending or item.touches(monday, days[-1].day))]
    since = min(monday, situation.today)
    todos = [item for item in items if item.kind == "todo" and item.is_pending]
    return Week(
        today=situation.today,
        zone=str(situation.now.tzinfo),
        days=days,
        goals=[_progress(goal, situation) for goal in goals],
        waiting=[item for item in todos if not item.moment or item.moment.date() < since],
        pace=daily_pace(situation.tallies, situation.today),
        reserves=[
            Reserve(book=one.name, title=one.title, chapters=len(in_reserve(one)), has_published=has_published(one))
            for one in situation.books
        ],
    )


def _progress(goal: Item, situation: Situation) -> GoalProgress:
    tasks = [task for task in situation.tasks_of(goal) if task.status != "moved"]
    done = sum(task.status == "done" for task in tasks)
    return GoalProgress(goal=goal, written=written_for(goal, situation), tasks=len(tasks), done=done)
