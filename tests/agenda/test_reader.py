from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from inkledger.agenda.model import new_item
from inkledger.agenda.reader import read_request

NOW = datetime(2027, 3, 10, 10, 0, tzinfo=ZoneInfo("Asia/Shanghai"))
ITEMS = [
    new_item("event", "开项目会", start=NOW + timedelta(days=1)),
    new_item("todo", "写第三章", start=NOW - timedelta(hours=1)),
    new_item("goal", "写完第二卷", start=NOW, due=NOW + timedelta(days=14)),
    new_item("event", "Dentist", start=NOW + timedelta(days=2)),
]

READ = {
    "明天下午三点开项目会": "create title=开项目会 when=明天下午三点",
    "我下周三要去体检。": "create title=去体检 when=下周三",
    "每天早上七点跑步": "create title=跑步 when=每天早上七点",
    "Gym every Monday at 7": "create title=Gym when=every Monday at 7",
    "Pay rent on the first of next month": "create title=Pay rent when=on the first of next month",
    "月底前交稿": "create title=交稿 when=月底前",
    "今晚八点半提醒我更新": "create kind=todo title=更新 when=今晚八点半",
    "帮我安排后天上午十点和编辑通话": "create title=和编辑通话 when=后天上午十点",
    "周五之前把大纲发给她": "create title=把大纲发给她 when=周五之前",
    "下周三整理人物设定": "create title=整理人物设定 when=下周三",
    "评审会明天下午三点": "create title=评审会 when=明天下午三点",
    "月底前完成第三卷大纲": "create title=完成第三卷大纲 when=月底前",
    "Book club this Sunday evening": "create title=Book club when=this Sunday evening",
    "本周总结": "review when=本周",
    "添加待办：买墨水": "create kind=todo title=买墨水",
    "安排一个选题会": "create kind=event title=选题会",
    "Call with Anna next Friday 3pm": "create title=Call with Anna when=next Friday 3pm",
    "next Friday 3pm dentist": "create title=dentist when=next Friday 3pm",
    "Please remind me to pay rent by month-end": "create kind=todo title=pay rent when=by month-end",
    "Schedule a meeting with the editor tomorrow at 10": "create title=meeting with the editor when=tomorrow at 10",
    "两周内写完第二卷": "split title=写完第二卷 when=两周内",
    "帮我拆解一下：月底前整理好书房": "split title=整理好书房 when=月底前",
    "下周日更三千": "create title=写三千 when=下周每天",
    "下周日更新第三章": "create title=更新第三章 when=下周日",
    "明日更两章": "create title=更两章 when=明日",
    "把第二卷拆成每天的任务": "split target=第二卷",
    "write 20,000 words within two weeks": "split title=write 20,000 words when=within two weeks",
    "明天有什么安排？": "query when=明天",
    "看看我这周的日程": "query when=这周",
    "我还有哪些待办": "query kind=todo",
    "项目会是几点？": "query target=项目会",
    "What's on my agenda tomorrow?": "query when=tomorrow",
    "When is the dentist?": "query target=the dentist",
    "把项目会改到周五": "change when=周五 target=项目会",
    "明天的会推迟半小时": "change when=推迟半小时 target=明天的会",
    "把读书会挪到下周二晚上": "change when=下周二晚上 target=读书会",
    "Move the dentist to Monday 4pm": "change when=Monday 4pm target=the dentist",
    "postpone dentist by two days": "change when=two days later target=dentist",
    "把项目会改名为周会": "change title=周会 target=项目会",
    "第三章写完了": "complete target=第三章",
    "mark dentist as done": "complete target=dentist",
    "取消明天的项目会": "delete target=明天的项目会",
    "delete the dentist": "delete target=the dentist",
    "刚才那个任务没做完，因为临时开会": "feedback target=刚才那个任务 outcome=missed note=临时开会",
    "第三章只写了一半，卡文": "feedback target=第三章 outcome=partly note=卡文",
    "I didn't finish that task because I was ill": "feedback target=that task outcome=missed note=I was ill",
    "帮我重排一下这周": "replan when=这周",
    "把下周的任务重新安排一下": "replan when=下周",
    "replan my week": "replan when=my week",
    "复盘一下上周": "review when=上周",
    "今天写了多少字？": "review when=今天",
    "第二卷进度怎么样了": "review target=第二卷",
    "How much did I write last month?": "review when=last month",
}

DECLINED = """
明天写什么好？ | 今天天气真好 | 今天好累 | 把第三章改得紧凑一点 | 删除第三章 | 删掉林舟这个角色 | 林舟三天后到达京城
让主角明天出发 | 把决战改到三天后 | 三天后他回到了宗门
每隔一天跑步 | 他每天早上练剑 | 每周三次健身 | 春节前交稿 | 明天开会，然后把第五章改一下
总结一下第三章 | 回顾一下前面的剧情 | 把第三章拆成两章 | 续写 | 林舟的生日是哪天 | 昨天去了医院 | 明天三点或者四点开会
这段对话没写完 | 明天 | 安排一个反派出场 | 调整一下节奏 | 写一段今晚的夜景 | 明天别安排会了 | 加一个伏笔：三天后下雨
What happens tomorrow in the story? | Review chapter 3 | Delete chapter 4 | Move the duel scene to Friday | hello
十年后重逢 | 取消林舟和苏晚的婚约 | 今晚的打斗写得紧张一点 | Rewrite chapter 3 so it happens at night
She leaves on Friday | Split chapter 9 | Today was awful | Add a character called Friday | Gym every other Monday
"""


@pytest.mark.parametrize(("text", "expected"), READ.items())
def test_a_plain_request_is_read(text, expected):
    request = read_request(text, NOW, ITEMS)
    assert request, text
    fields = request.model_dump(exclude_defaults=True, exclude={"verb"})
    assert " ".join([request.verb, *(f"{name}={value}" for name, value in fields.items())]) == expected


def test_anything_else_is_left_to_the_model():
    texts = [text.strip() for text in DECLINED.strip().replace("\n", "|").split("|")]
    assert {text: request for text in texts if (request := read_request(text, NOW, ITEMS))} == {}
