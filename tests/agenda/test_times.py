from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inkledger.agenda.clock import local_now
from inkledger.agenda.times.resolving import resolve, without
from inkledger.errors import BadInput

NOW = datetime(2027, 3, 10, 10, 0, tzinfo=ZoneInfo("Asia/Shanghai"))  # a Wednesday

PHRASES = """
明天下午三点 = 03-11 15:00 | 今晚八点半 = 03-10 20:30 | 下周三 = 03-17 | 两周内 = by 03-24 | 月底前 = by 03-31
大后天 = 03-13 | 前天 = 03-08 | 下下周一 = 03-22 | 下个礼拜天 = 03-21 | 周一 = 03-15 | 这周一 = 03-08 | 星期五 = 03-12
下周 = 03-15..03-21 | 周末 = 03-13..03-14 | 下周末 = 03-20..03-21 | 下周的周四 = 03-18 | 周三三点 = 03-10 15:00
周三早上八点 = 03-17 08:00 | 下周一下午两点 = 03-15 14:00 | 周一下午 = 03-15 14:00 | 周五前 = by 03-12
月初 = 04-01 | 月中 = 03-15 | 下月底 = 04-30 | 下个月中旬 = 04-11..04-20 | 年底 = 12-31 | 明年年初 = 2028-01-01
下个月5号 = 04-05 | 5号 = 04-05 | 三月十五日 = 03-15 | 1月3日 = 2028-01-03 | 2027年6月1日 = 06-01 | 五月底 = 05-31
下个月第一个周一 = 04-05 | 下个月前 = by 03-31 | 本周内 = 03-08..03-14 | 国庆前 = by 10-01 | 2月29日 = 2028-02-29
三天后 = 03-13 | 10天内 = by 03-20 | 半个月后 = 03-25 | 一个月内 = by 04-10 | 三个工作日后 = 03-15 | 三日内 = by 03-13
半小时后 = 03-10 10:30 | 一个半小时后 = 03-10 11:30 | 过二十分钟 = 03-10 10:20 | 两小时内 = by 03-10 12:00
三点一刻 = 03-10 15:15 | 四点三刻 = 03-10 16:45 | 差十分八点 = 03-10 19:50 | 明早八点差一刻 = 03-11 07:45
十一点零五分 = 03-10 11:05 | 下午两点二十 = 03-10 14:20 | 早上七点 = 03-11 07:00 | 九点 = 03-10 21:00
明天凌晨两点 = 03-11 02:00 | 中午一点 = 03-10 13:00 | 明天中午 = 03-11 12:00 | 今晚十二点 = 03-11 00:00
今晚一点 = 03-11 01:00 | 明晚7点 = 03-11 19:00 | 明天一点 = 03-11 13:00 | 后天傍晚六点 = 03-12 18:00
明天１５：３０ = 03-11 15:30 | ３月１２日下午３点 = 03-12 15:00 | 下週三晚上八點 = 03-17 20:00 | 明天 9:05 = 03-11 09:05
明天下午三点到五点 = 03-11 15:00..03-11 17:00 | 明天上午10点至下午2点 = 03-11 10:00..03-11 14:00
今晚十点到一点 = 03-10 22:00..03-11 01:00 | 明天下午3-5点 = 03-11 15:00..03-11 17:00 | 下周一到周三 = 03-15..03-17
4月5日到8日 = 04-05..04-08 | 明天九点开始两个小时 = 03-11 09:00..03-11 11:00 | 从明天起三天 = 03-11..03-13
明晚十点到十二点 = 03-11 22:00..03-12 00:00 | 明天下午五点前 = by 03-11 17:00 | 三天后上午十点 = 03-13 10:00
next Friday 3pm = 03-19 15:00 | Friday = 03-12 | this Saturday at 10 = 03-13 10:00 | last Monday = 03-08
tomorrow at 9:30 a.m. = 03-11 09:30 | tonight at eight = 03-10 20:00 | the day after tomorrow = 03-12
noon on Friday = 03-12 12:00 | by midnight = by 03-11 00:00 | half past four = 03-10 16:30 | 12am Friday = 03-12 00:00
quarter to five tomorrow = 03-11 16:45 | ten past 3 pm = 03-10 15:10 | tomorrow morning = 03-11 09:00
Tuesday next week = 03-16 | the week after next = 03-22..03-28 | this weekend = 03-13..03-14
in two weeks = 03-24 | within 10 days = by 03-20 | in an hour and a half = 03-10 11:30 | 3 days from now = 03-13
by the end of the month = by 03-31 | end of next month = 04-30 | by year-end = by 12-31 | early April = 04-01..04-10
March 15th = 03-15 | 2 April 2028 = 2028-04-02 | on the 5th = 04-05 | 4/20 = 04-20 | 2027-05-01T08:00 = 05-01 08:00
the 3rd of next month = 04-03 | the last Friday of April = 04-30 | Friday, March 12 at 4pm = 03-12 16:00
tomorrow 7-9pm = 03-11 19:00..03-11 21:00 | 11am to 1pm on Friday = 03-12 11:00..03-12 13:00
tomorrow from 2 to 4 = 03-11 14:00..03-11 16:00 | Monday to Wednesday = 03-15..03-17 | April 5-8 = 04-05..04-08
Friday 2pm for 90 minutes = 03-12 14:00..03-12 15:30 | 8 in the evening = 03-10 20:00 | due Friday = by 03-12
"""


def brief(when):
    def stamp(moment):
        return moment.strftime("%Y-%m-%d %H:%M" if when.timed else "%Y-%m-%d").removeprefix("2027-")

    if when.deadline:
        return f"by {stamp(when.deadline)}"
    return "..".join(dict.fromkeys(stamp(one) for one in (when.start, when.end) if one))


@pytest.mark.parametrize("line", PHRASES.strip().splitlines())
def test_a_phrase_is_resolved_whole(line):
    expected = dict(case.split(" = ") for case in line.split(" | "))
    found = {phrase: resolve(phrase, NOW) for phrase in expected}
    assert {phrase: when and brief(when) + without(phrase, when.spans) for phrase, when in found.items()} == expected


@pytest.mark.parametrize(
    ("text", "time", "rest"),
    [
        ("明天下午三点开项目会", "03-11 15:00", "开项目会"),
        ("明天三点到机场接人", "03-11 15:00", "到机场接人"),
        ("明天前往北京", "03-11", "前往北京"),
        ("明天写一点第三章", "03-11", "写一点第三章"),
        ("周五读《明天会更好》", "03-12", "读《明天会更好》"),
        ("明天十点坐5号线去3号楼", "03-11 10:00", "坐5号线去3号楼"),
        ("明天开会，下午三点", "03-11 15:00", "开会"),
        ("Lunch with May on Friday at noon", "03-12 12:00", "Lunch with May"),
        ("Finish chapter 12 by Friday", "by 03-12", "Finish chapter 12"),
        ("tomorrow at 3 at the cafe", "03-11 15:00", "at the cafe"),
    ],
)
def test_the_title_is_what_remains(text, time, rest):
    when = resolve(text, NOW)
    assert (brief(when), without(text, when.spans)) == (time, rest)


@pytest.mark.parametrize(
    "text",
    ["", "写第三章", "2月30日", "明天25点", "明天或后天", "七八天后", "3月12日周一", "9999年后", "32号", "快一点"],
)
def test_what_is_no_one_time_is_not_guessed(text):
    assert resolve(text, NOW) is None


def test_a_change_counts_from_the_time_being_changed():
    like = NOW.replace(day=12, hour=19)
    moves = {"八点": "03-12 20:00", "推迟半小时": "03-12 19:30", "提前两天": "03-10", "an hour earlier": "03-12 18:00"}
    assert {words: brief(resolve(words, NOW, like=like)) for words in moves} == moves


def test_looking_back_finds_the_last_one():
    periods = {"周五": "03-05", "最近七天": "03-04..03-10", "一月": "01-01..01-31", "the past week": "03-04..03-10"}
    assert {words: brief(resolve(words, NOW, back=True)) for words in periods} == periods


def test_summer_time_moves_neither_the_clock_nor_the_hours():
    eve = datetime(2027, 3, 13, 23, 0, tzinfo=ZoneInfo("America/New_York"))
    assert resolve("tomorrow 3pm", eve).start.isoformat() == "2027-03-14T15:00:00-04:00"
    assert resolve("in 4 hours", eve).start.isoformat() == "2027-03-14T04:00:00-04:00"
    assert resolve("tomorrow 2:30am", eve).start.isoformat() == "2027-03-14T03:30:00-04:00"


def test_now_is_in_the_authors_zone():
    assert local_now("Asia/Tokyo", "2027-03-10T20:00Z").isoformat() == "2027-03-11T05:00:00+09:00"
    assert local_now("Asia/Tokyo", "2027-03-10T20:00").isoformat() == "2027-03-10T20:00:00+09:00"
    assert local_now(None, "2027-03-10T20:00+05:45").isoformat() == "2027-03-10T20:00:00+05:45"
    with pytest.raises(BadInput, match="ISO 8601"):
        local_now(None, "soon")


WORDS = "明天 下周 三 十 点 半 到 前 后 内 月 底 号 个 小时 天 晚上 0 31 99 : - next friday at pm in for days to ß İ"


@settings(max_examples=150, deadline=None)
@given(st.lists(st.sampled_from([*WORDS.split(), " "]), max_size=7).map("".join), st.booleans())
def test_any_words_give_a_time_in_order_or_none(text, changing):
    when = resolve(text, NOW, like=NOW if changing else None)
    assert when is None or (when.start <= (when.end or when.start) and when.spans[-1][1] <= len(text))
