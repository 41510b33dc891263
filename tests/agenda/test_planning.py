from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st
from icalendar import Calendar

from inkledger.actions import agenda
from inkledger.actions.agenda import AgendaAsk, Tick
from inkledger.actions.chapters import delete_chapter
from inkledger.actions.editing import Body, redo_change, replace_body, undo_change
from inkledger.agenda import progress
from inkledger.agenda.capacity import share_out
from inkledger.changes.change import open_change
from inkledger.changes.chapters import add_volume, update_chapter
from inkledger.errors import Conflict
from inkledger.settings import update_settings
from tests.support.books import make_book

MONDAY = datetime(2027, 3, 8, 9, 0, tzinfo=ZoneInfo("Asia/Shanghai"))


class Author:
    def __init__(self, library, monkeypatch):
        self.library, self.now = library, MONDAY
        update_settings(library.home, time_zone="Asia/Shanghai")
        monkeypatch.setattr(progress, "time", self)

    def time(self):
        return self.now.timestamp()

    def asks(self, text, **more):
        return agenda.propose_agenda(self.library, AgendaAsk(text=text, now=self.now.isoformat(), **more))

    def does(self, text):
        reply = self.asks(text)
        agenda.apply_agenda(self.library, reply.plan)
        return reply

    def writes(self, chapter, length, days=0):
        self.now += timedelta(days=days)
        replace_body(self.library, "book", str(chapter), Body(text="字" * length))

    def week(self):
        return agenda.get_week(self.library, now=self.now.isoformat())

    @property
    def items(self):
        return agenda.list_agenda(self.library).items


@pytest.fixture
def author(library, monkeypatch):
    return Author(library, monkeypatch)


@pytest.fixture
def serial(author, library):
    """Two chapters of volume 1, written at 2,000 a day up to Monday; volume 2 is six planned chapters of 2,000."""
    make_book(library, "起。", *[""] * 8, target_length=2000)
    with open_change(library.database, "book", "volume") as change:
        volumes = [add_volume(change, label, "") for label in ("第一卷", "第二卷")]
        for heading in change.contents.headings:
            update_chapter(change, heading.id, volume_id=volumes[heading.number > 3])
    author.writes(2, 2000, days=-2)
    author.writes(3, 2000, days=1)
    author.now = MONDAY
    return author


def lengths(items):
    return {item.due and item.due.day: item.length for item in items if item.kind == "todo" and item.is_pending}


def test_moving_an_event_keeps_its_hour_and_length_and_can_be_undone(author, library):
    author.does("明天下午三点到五点开项目会")
    [made] = author.items
    author.does("把项目会改到周五")
    [moved] = author.items
    assert (moved.start.isoformat(), moved.due.hour) == ("2027-03-12T15:00:00+08:00", 17)
    author.does("取消项目会")
    assert [agenda.undo_agenda(library).reason for _ in range(2)] == ["delete", "change"]
    assert [item.start for item in author.items] == [made.start]
    agenda.redo_agenda(library)
    assert [item.start for item in author.items] == [moved.start]


def test_none_asks_and_several_are_a_choice(author):
    assert author.asks("把项目会改到周五").missing == "target"
    author.does("明天下午三点开项目会")
    assert "overlaps" in author.does("明天下午三点半开选题会").text
    choice = author.asks("取消明天的会")
    assert (choice.kind, choice.plan, len(choice.items)) == ("choice", None, 2)
    assert [one.title for one in author.asks("取消明天的会", chosen=choice.items[1].id).plan.changes] == ["开选题会"]
    assert author.asks("2月30日开年会").missing == "when"


def test_a_plan_applies_once_and_expires_with_its_target(either_library, monkeypatch):
    author = Author(either_library, monkeypatch)
    made = author.does("明天下午三点开项目会").plan
    moving = author.asks("把项目会改到周五").plan
    agenda.tick_item(either_library, author.items[0].id, Tick(done=True))
    for stale in (made, moving):
        with pytest.raises(Conflict):
            agenda.apply_agenda(either_library, stale)
    assert [(item.start.day, item.status) for item in author.items] == [(9, "done")]


def test_a_goal_is_split_around_events_at_the_measured_pace(serial):
    serial.does("周三到周四出差")
    serial.does("周二下午两点到六点开会")
    reply = serial.does("两周内写完第二卷")
    goal, shares = reply.plan.changes[0], lengths(serial.items)
    assert (goal.after.kind, goal.after.length, goal.due.isoformat()) == ("goal", 12_000, "2027-03-22T23:59:00+08:00")
    assert reply.plan.fits and "measured pace is 2,000" in reply.text
    assert sum(shares.values()) == 12_000 and not {10, 11} & shares.keys()
    assert shares[9] == pytest.approx(shares[8] / 2, abs=20)


def test_a_goal_that_cannot_fit_says_so_and_keeps_the_rest(serial):
    reply = serial.does("三天内写完第二卷")
    assert lengths(serial.items) == {8: 2000, 9: 2000, 10: 2000, 11: 2000, None: 4000}
    assert not reply.plan.fits and "4,000 characters are left" in reply.text and "Sat 13 Mar" in reply.text


def test_a_missed_task_is_made_up_less_what_was_really_written(serial):
    serial.does("周六前写一万字")
    planned = lengths(serial.items)
    assert serial.asks("帮我重排一下这周").kind == "answer"
    serial.writes(4, 1000)
    serial.now += timedelta(hours=12)
    [feedback] = serial.does("刚才那个任务没做完，因为临时开会").plan.changes
    assert (feedback.due.day, feedback.after.status, feedback.after.feedback[0].note) == (8, "missed", "临时开会")
    replanned = serial.does("帮我重排一下这周").plan
    shares = lengths(serial.items)
    assert replanned.fits and sum(shares.values()) == 9000 and list(shares) == [9, 10, 11, 12, 13]
    assert {one.due.day: one.before.length for one in replanned.changes} == planned
    serial.does("周四到周五出差")
    crowded = serial.does("帮我重排一下这周")
    assert lengths(serial.items) == {9: 2000, 10: 2000, 13: 2000, None: 3000}
    assert not crowded.plan.fits and "does not fit" in crowded.text
    assert "临时开会" in serial.asks("复盘一下这周").text


def test_a_replan_moves_no_event_and_no_deadline_later(author):
    for text in ("今天晚上八点改大纲", "周四交稿", "周三到周四出差", "周二晚上八点和编辑吃饭"):
        author.does(text)
    author.now += timedelta(days=1)
    changes = author.asks("重排这周").plan.changes
    assert {one.title: f"{one.after.moment:%d %H}" for one in changes} == {"改大纲": "12 20", "交稿": "09 23"}


def test_only_real_writing_is_counted(author, library, cli, tmp_path):
    file = tmp_path / "book.txt"
    for chapters in (2, 3):
        file.write_text("".join(f"第{n}章 题\n{'旧文。' * 100 * n}\n" for n in range(1, chapters + 1)), "utf-8")
        assert cli("import", file, "--book", "book").status == 0
    delete_chapter(library, "book", "3")
    undo_change(library, "book")
    assert author.week().days[0].written == 0
    author.writes(1, 800)
    undo_change(library, "book")
    assert author.week().days[0].written == 0
    redo_change(library, "book")
    author.writes(1, 900, days=15 / 24)
    assert [day.written for day in author.week().days[:2]] == [500, 100]


def test_a_review_trusts_the_manuscript_over_a_tick(serial, library):
    serial.does("两周内写完第二卷")
    serial.does("刚才那个任务做完了")
    serial.writes(3, 2100)
    serial.writes(4, 1200, days=1)
    text = serial.asks("第二卷进度怎么样").text
    assert "1,200 characters written" in text and "10% is written" in text and "is ticked, but" in text
    with open_change(library.database, "book", "chapter") as change:
        update_chapter(change, change.contents.find(2).id, status="published")
    assert [reserve.chapters for reserve in serial.week().reserves] == [2]


def test_a_day_keeps_its_date_and_a_meeting_its_instant_in_another_zone(author, library):
    author.does("明天上午九点开会")
    author.does("周五交稿")
    update_settings(library.home, time_zone="America/Los_Angeles")
    assert [f"{item.moment:%d %H:%M}" for item in author.items] == ["08 17:00", "12 23:59"]
    meeting, deadline = Calendar.from_ical(agenda.export_agenda(library)).events
    assert (meeting["summary"], meeting.start) == ("开会", MONDAY + timedelta(days=1))
    assert (str(deadline.start), str(deadline.end)) == ("2027-03-12", "2027-03-13")


@given(st.integers(0, 50_000), st.lists(st.integers(0, 5000), max_size=20))
def test_sharing_out_loses_nothing_and_overfills_no_day(length, rooms):
    shares, left = share_out(length, dict(enumerate(rooms)))
    assert sum(shares.values()) + left == length and left == max(0, length - sum(rooms))
    assert all(0 < share <= rooms[day] for day, share in shares.items())


def test_the_commands(library, cli, tmp_path):
    now = ("--now", "2027-03-08T09:00")
    assert cli("agenda", "zone", "Mars/Olympus").status == 2
    assert cli("agenda", "zone", "Europe/London").out == "Europe/London\n"
    assert cli("agenda", "add", "Dentist", "--when", "next Friday 3pm", *now).status == 0
    [item] = cli("agenda", "--json").json["items"]
    assert (item["title"], item["start"][:19], item["status"]) == ("Dentist", "2027-03-19T15:00:00", "open")
    assert cli("agenda", "set", item["id"], "--when", "whenever", *now).status == 2
    assert cli("agenda", "add", "x", "--kind", "party").status == 2
    steps = ("--step", "Pack", "--step", "Drive")
    split = cli("agenda", "split", "Move house", "--when", "by Thursday", *steps, *now, "--json").json
    assert [(one["title"], one["due"][:10]) for one in split["changes"][1:]] == [
        ("Pack", "2027-03-09"),
        ("Drive", "2027-03-11"),
    ]
    assert cli("agenda", "missed", "pack", "--because", "no boxes", *now).status == 0
    assert "Tue 9 Mar · not finished → " in cli("agenda", "replan", *now).out
    assert "no boxes" in cli("agenda", "review", "--goal", "move house", *now).out
    assert "Drive" in cli("agenda", "week", *now).out
    assert cli("agenda", "delete", "move house").status == cli("agenda", "done", "dentist").status == 0
    assert [one["status"] for one in cli("agenda", "--json").json["items"]] == ["done"]
    assert cli("agenda", "export", "--out", tmp_path / "a.ics").status == 0
    assert b"DTSTART:20270319T150000Z" in (tmp_path / "a.ics").read_bytes()


def test_a_few_words_on_the_first_day_are_not_taken_for_the_pace(author, library):
    make_book(library, "雨。", target_length=2000)
    author.writes(1, 30)
    reply = author.asks("这周写一万字")
    assert reply.plan.fits and "assumes 2,000" in reply.text
