"""The agenda in words, in the interface language."""

from datetime import date, datetime

from inkledger.agenda.model import Item, ItemChange, Shelved
from inkledger.messages import say

_MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]
_WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]


def day_words(day: date, now: datetime) -> str:
    en, zh = ("", "") if day.year == now.year else (f" {day.year}", f"{day.year}年")
    return say(
        f"{_WEEKDAYS[day.weekday()]} {day.day} {_MONTHS[day.month - 1]}{en}",
        f"{zh}{day.month}月{day.day}日 周{'一二三四五六日'[day.weekday()]}",
    )


def period_words(first: date, last: date, now: datetime) -> str:
    return " – ".join(day_words(day, now) for day in dict.fromkeys((first, last)))


def time_words(item: Item, now: datetime) -> str:
    def moment(one: datetime) -> str:
        return day_words(one.date(), now) + ("" if item.all_day else f" {one:%H:%M}")

    start, due = item.start, item.due
    if due and (item.kind == "goal" or (not start and not item.all_day)):
        return say(f"by {moment(due)}", f"{moment(due)} 前")
    if start and due and not item.all_day and start.date() == due.date():
        return f"{moment(start)}–{due:%H:%M}"
    return " – ".join(dict.fromkeys(moment(one) for one in (start, due) if one)) or say("no date", "未定日期")


def length_words(length: int, book: Shelved | None = None) -> str:
    return say(f"{length:,} {'characters' if book and book.language == 'zh' else 'words'}", f"{length:,} 字")


def item_line(item: Item, now: datetime) -> str:
    return f"{item.title} · {_particulars(item, now)}"


def change_line(change: ItemChange, now: datetime) -> str:
    before, after = change.before, change.after
    if before and after:
        title = " → ".join(dict.fromkeys((before.title, after.title)))
        return f"~ {title} · " + " → ".join(dict.fromkeys(_particulars(one, now) for one in (before, after)))
    return f"+ {item_line(after, now)}" if after else f"- {item_line(before, now)}" if before else ""


def _particulars(item: Item, now: datetime) -> str:
    statuses = {
        "done": say("done", "已完成"),
        "missed": say("not finished", "未完成"),
        "moved": say("moved on", "已顺延"),
    }
    length = say(f"{item.length:,} to write", f"{item.length:,} 字") if item.length else ""
    return " · ".join(filter(None, (time_words(item, now), length, statuses.get(item.status))))
