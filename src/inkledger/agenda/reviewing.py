"""Looking back on a goal or a period. The figures come from the manuscript, not from ticked boxes."""

from datetime import date

from inkledger.agenda.capacity import capacity_for
from inkledger.agenda.clock import days_between, monday_of
from inkledger.agenda.model import AgendaRequest, Item, Outcome, Shelved, Situation, Tally, question
from inkledger.agenda.progress import daily_lengths, has_published, in_reserve
from inkledger.agenda.sizing import chapters_meant
from inkledger.agenda.times.resolving import resolve
from inkledger.agenda.wording import day_words, length_words, period_words
from inkledger.messages import say

_LISTED = 6


def written_for(goal: Item, situation: Situation) -> int:
    return max(0, sum(tally.length for tally in _tallies_for(goal, situation)))


def review_period(request: AgendaRequest, situation: Situation) -> Outcome:
    today, when = situation.today, resolve(request.when, situation.now, back=True)
    if request.when and (not when or when.start.date() > today):
        return question(
            "when", "Which days should I look back on? Say “last week”.", "要回顾过去的哪段时间？比如“上周”。"
        )
    first, last = (when.start.date(), min(when.last.date(), today)) if when else (monday_of(today), today)
    tallies = [tally for tally in situation.tallies if first <= tally.day <= last]
    tasks = [item for item in situation.items if item.kind == "todo" and item.touches(first, last)]
    lines = [period_words(first, last, situation.now), *_writing(tallies, first, last, situation)]
    lines += _tasks(tasks, situation)
    lines += [_reserve(book) for book in situation.books[:1]]
    return Outcome(kind="answer", text="\n".join(lines), items=tasks)


def review_goal(goal: Item, situation: Situation) -> Outcome:
    tasks, lines = situation.tasks_of(goal), [goal.title]
    if goal.book or goal.length:
        first = min(goal.start.date(), situation.today) if goal.start else situation.today
        lines += _writing(_tallies_for(goal, situation), first, situation.today, situation)
    if goal.length:
        lines.append(_outlook(goal, goal.length, situation))
    lines += _tasks(tasks, situation) or [say("It has no tasks due yet.", "还没有到期的任务。")]
    return Outcome(kind="answer", text="\n".join(lines), items=[goal, *tasks])


def _reserve(book: Shelved) -> str:
    count = len(in_reserve(book))
    en, zh = ("", "") if has_published(book) else (" (none is marked as published)", "（还没有章节标为已发布）")
    return say(f"{book.title}, chapters in reserve: {count}{en}.", f"《{book.title}》还有 {count} 章存稿{zh}。")


def _tallies_for(goal: Item, situation: Situation) -> list[Tally]:
    """Since it was set, in its book; and in its volume, if it names one that the book has."""
    chapters = {heading.id for heading in chapters_meant(goal.title, situation.book_named(goal.book)) or ()}
    first = goal.start.date() if goal.start else situation.today
    return [
        tally
        for tally in situation.tallies
        if tally.day >= first and goal.book in (None, tally.book) and (not chapters or tally.chapter_id in chapters)
    ]


def _writing(tallies: list[Tally], first: date, last: date, situation: Situation) -> list[str]:
    lines, count = [], (last - first).days + 1
    for book in situation.books:
        days = daily_lengths(tallies, book.name)
        if not days:
            continue
        total, active = length_words(days.total(), book), sum(length > 0 for length in days.values())
        mean = length_words(days.total() // count, book)
        touched = {tally.chapter_id for tally in tallies if tally.length > 0}
        captions = [heading.caption for heading in book.contents.headings if heading.id in touched]
        named = say(", ", "、").join(captions[:_LISTED]) + ("…" if captions[_LISTED:] else "")
        lines.append(
            say(
                f"{book.title}: {total} written, on {active} of {count} days; {mean} a day. {named}",
                f"《{book.title}》：实际写了 {total}，{count} 天里有 {active} 天动笔，日均 {mean}。{named}",
            ).strip()
        )
    return lines or [say("Nothing was written.", "没有写下新的正文。")]


def _tasks(tasks: list[Item], situation: Situation) -> list[str]:
    due = [one for one in tasks if one.status != "open" or (one.moment and one.moment.date() <= situation.today)]
    if not due:
        return []
    done = [task for task in due if task.status == "done"]
    lines = [say(f"Tasks done: {len(done)} of {len(due)}.", f"到期任务 {len(due)} 个，完成 {len(done)} 个。")]
    for task in done:
        written = daily_lengths(situation.tallies, task.book)[task.moment.date()] if task.moment else 0
        if task.length and written < task.length / 2:
            lines.append(
                say(
                    f"“{task.title}” is ticked, but that day has {written:,} of its {task.length:,}.",
                    f"“{task.title}”已勾选完成，但当天只写了 {written:,} 字，计划是 {task.length:,} 字。",
                )
            )
    remarks = [(task, one) for task in tasks for one in task.feedback if one.note]
    return lines + [f"{day_words(one.at.date(), situation.now)} · {task.title} · {one.note}" for task, one in remarks]


def _outlook(goal: Item, length: int, situation: Situation) -> str:
    capacity = capacity_for(situation, situation.book_named(goal.book))
    left = length - written_for(goal, situation)
    if left <= 0:
        return say("Its length has been reached.", "字数已经达成。")
    words, share = length_words(left, capacity.book), (length - left) / length
    lead = say(f"{share:.0%} is written; {words} remain. ", f"已完成 {share:.0%}，还差 {words}。")
    if not goal.due:
        return lead.strip()
    others = [item for item in situation.items if item.goal_id != goal.id]
    short = left - sum(capacity.room(day, others) for day in days_between(situation.today, goal.due.date()))
    verdict = say("That is enough to finish in time.", "照此可以按时完成。")
    if short > 0:
        verdict = capacity.shortfall(short, max(goal.due.date(), situation.today), others)
    return lead + capacity.basis() + say(" ", "") + verdict
