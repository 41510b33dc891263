from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from inkledger.agenda.deciding import decide
from inkledger.agenda.model import Situation
from inkledger.agenda.reader import read_request
from inkledger.agenda.times.repeats import occurrences
from inkledger.agenda.times.resolving import resolve

WEDNESDAY = datetime(2027, 3, 10, 10, 0, tzinfo=ZoneInfo("Asia/Shanghai"))

REPEATS = {
    "每天晚上八点": (28, "03-10 20:00", "04-06 20:00"),
    "每早七点": (27, "03-11 07:00", "04-06 07:00"),
    "每晚十一点前": (28, "03-10 23:00", "04-06 23:00"),
    "每周三下午三点到五点": (4, "03-10 17:00", "03-31 17:00"),
    "每周一三五八点": (11, "03-12 08:00", "04-05 08:00"),
    "每周一到周五 9:00": (19, "03-11 09:00", "04-06 09:00"),
    "下周每天": (7, "03-15 23:59", "03-21 23:59"),
    "从下周一起每个工作日": (20, "03-15 23:59", "04-09 23:59"),
    "月底前每天晚上九点": (22, "03-10 21:00", "03-31 21:00"),
    "每天晚上九点直到周日": (5, "03-10 21:00", "03-14 21:00"),
    "每月31号": (6, "03-31 23:59", "08-31 23:59"),
    "every Monday and Thursday at 6pm": (8, "03-11 18:00", "04-05 18:00"),
    "every evening 7-9pm until Friday": (3, "03-10 21:00", "03-12 21:00"),
    "at noon every day next week": (7, "03-15 12:00", "03-21 12:00"),
    "on the 1st of every month": (6, "04-01 23:59", "09-01 23:59"),
}


@pytest.mark.parametrize(("words", "expected"), REPEATS.items())
def test_a_repeating_time_gives_its_count_and_ends(words, expected):
    found = occurrences(words, WEDNESDAY)
    assert (len(found), *(f"{one.last:%m-%d %H:%M}" for one in (found[0], found[-1]))) == expected
    assert resolve(words, WEDNESDAY) is None


@pytest.mark.parametrize("words", ["明天三点", "每月32号", "每天25点", "每天每周三", "上周每天"])
def test_what_does_not_come_round_gives_none(words):
    assert occurrences(words, WEDNESDAY) == []


def test_a_series_is_added_and_cancelled_whole_or_for_one_day():
    def ask(text, items):
        return decide(read_request(text, WEDNESDAY, items), Situation(WEDNESDAY, items))

    added = ask("每天晚上八点写两千字", [])
    items = [change.after for change in added.plan.changes]
    assert "28" in added.text
    assert {(item.kind, item.title, item.length) for item in items} == {("todo", "写两千字", 2000)}
    assert len({item.id for item in items}) == 28
    for text, count in {"取消每天的写两千字": 28, "取消每周日的写两千字": 4, "取消明天的写两千字": 1}.items():
        assert [change.action for change in ask(text, items).plan.changes] == ["delete"] * count
