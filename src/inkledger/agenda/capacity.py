"""How much the author can write on each day, given their pace and what is already on the agenda."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date, time, timedelta

from inkledger.agenda.clock import DAY, END_OF_DAY, at
from inkledger.agenda.model import Item, Shelved, Situation
from inkledger.agenda.progress import daily_pace
from inkledger.agenda.wording import day_words, length_words
from inkledger.messages import say

_FULL_DAY = timedelta(hours=8)
"""Events that take this long leave no time to write."""
_SITTING = timedelta(hours=4)
"""With less of today left than this, today counts in proportion."""
_USUAL_CHAPTER = 2500
_STEP = 10
_HORIZON = 3650


@dataclass(frozen=True)
class Capacity:
    situation: Situation
    book: Shelved | None
    pace: int
    measured: bool

    def room(self, day: date, items: Sequence[Item], leaving_out: Collection[str] = ()) -> int:
        """What is left of the day's pace after its events and its other writing."""
        others = [item for item in items if item.id not in leaving_out and item.touches(day, day)]
        taken = sum(item.length or 0 for item in others if item.kind == "todo" and item.status in ("open", "done"))
        return max(0, round(self.pace * free_share(day, others, self.situation)) - taken)

    def basis(self) -> str:
        pace = length_words(self.pace, self.book)
        if self.measured:
            return say(f"Your measured pace is {pace} a day.", f"你实测的速度是每天 {pace}。")
        return say(f"No pace is measured yet, so this assumes {pace} a day.", f"还没有实测速度，暂按每天 {pace}估算。")

    def shortfall(self, left: int, last: date, items: Sequence[Item]) -> str:
        words, day = length_words(left, self.book), last
        while left > 0 and (day - last).days < _HORIZON:
            day += DAY
            left -= self.room(day, items)
        end = day_words(day, self.situation.now) if left <= 0 else say("years from now", "多年以后")
        return say(
            f"It does not fit: {words} are left without a day. At this pace the work would end {end}. "
            "Move the deadline, cut the goal or free some days.",
            f"排不下：还有 {words}没有着落，照这个速度要到 {end} 才能写完。可以推迟期限、缩小目标，或腾出几天。",
        )


def capacity_for(situation: Situation, book: Shelved | None) -> Capacity:
    """A new book is written at the pace of the author's others. With nothing measured, a chapter a day."""
    own = daily_pace(situation.tallies, situation.today, book.name) if book else None
    pace = own or daily_pace(situation.tallies, situation.today)
    is_first_day = daily_pace((one for one in situation.tallies if one.day < situation.today), situation.today) is None
    if is_first_day and pace and pace < chapter_length(book):  # the day is not over
        pace = None
    return Capacity(situation, book, pace or chapter_length(book), pace is not None)


def chapter_length(book: Shelved | None) -> int:
    return book.chapter_length if book else _USUAL_CHAPTER


def free_share(day: date, items: Sequence[Item], situation: Situation) -> float:
    """From 1 for a day with no events to 0 for one that they fill."""
    events = [item for item in items if item.kind == "event" and item.status != "missed" and item.touches(day, day)]
    if any(event.all_day for event in events):
        return 0
    reached, end = (at(day, clock, situation.now.tzinfo) for clock in (time(), END_OF_DAY))
    busy = timedelta()
    for since, until in sorted(hours for event in events if (hours := event.hours)):
        busy += max(min(until, end) - max(since, reached), timedelta())
        reached = max(reached, until)
    return max(0, min(1 - busy / _FULL_DAY, (end - situation.now) / _SITTING))


def share_out(length: int, rooms: dict[date, int]) -> tuple[dict[date, int], int]:
    """In proportion to each day's room, and never beyond it. Also returns what is left over.

    A little work is not spread so thin that a day gets under a third of its room: it is finished early instead."""
    chosen: dict[date, int] = {}
    for day, room in rooms.items():
        if room > 0 and (sum(chosen.values()) < length or sum(chosen.values()) + room <= 3 * length):
            chosen[day] = room
    total = sum(chosen.values())
    if total <= length:
        return chosen, length - total
    shares = {day: room * length // total // _STEP * _STEP for day, room in chosen.items()}
    for day, room in chosen.items():
        shares[day] += min(room - shares[day], length - sum(shares.values()), _STEP)
    return {day: share for day, share in shares.items() if share}, 0
