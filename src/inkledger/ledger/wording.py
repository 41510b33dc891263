"""A fact as one line of text, for prompts, notes and listings."""

from inkledger.ledger.model import Claim, Fact
from inkledger.messages import Language, Message

_ATTRIBUTES = {
    "location": (Message("is at", "位于"), Message("has left", "已离开")),
    "injury": (Message("is hurt", "受伤"), Message("has recovered", "已痊愈")),
    "disability": (Message("has lost the use of", "残缺"), Message("has regained", "已恢复")),
    "feeling": (Message("feels", "心情"), Message("no longer feels", "不再感到")),
    "possession": (Message("has", "持有"), Message("no longer has", "不再持有")),
    "appearance": (Message("looks", "外貌"), Message("no longer looks", "外貌已变")),
    "number": (Message("figure", "数目"), Message("former figure", "旧数目")),
    "ability": (Message("has the skill", "能力"), Message("lacks the skill", "不会或已失去")),
    "rank": (Message("rank", "境界身份"), Message("lost rank", "已失去身份")),
    "knowledge": (Message("knows", "知道"), Message("does not know", "不知道")),
    "relationship": (Message("relation to", "关系"), Message("broken with", "关系已断")),
    "death": (Message("is dead", "已死"), Message("is alive after all", "其实未死")),
    "time": (Message("time", "时间"),) * 2,
    "foreshadow": (Message("planted", "伏笔已埋"), Message("paid off", "伏笔已收")),
    "event": (Message("event", "事件"),) * 2,
    "use": (Message("uses", "使用"),) * 2,
    "name": (Message("first named", "名称"),) * 2,
    "profile": (Message("profile", "档案"),) * 2,
    "plan": (Message("plan", "计划"),) * 2,
}
_WITH_OTHER = {
    "appearance": ("{}'s {}", "{}'s former {}"),
    "number": ("{}'s {}", "{}'s former {}"),
    "ability": ("{} has the skill of {}", "{} lacks the skill of {}"),
    "injury": ("{} is hurt in the {}", "{} has recovered in the {}"),
}
"""Where English cannot just put the words side by side, as Chinese can."""
_TELLINGS = {
    "memory": Message("in a memory", "回忆"),
    "dream": Message("in a dream", "梦境"),
    "lie": Message("a lie", "谎言"),
    "rumour": Message("a rumour", "传闻"),
}


def describe(fact: Fact | Claim, language: Language) -> str:
    known = _ATTRIBUTES.get(fact.attribute)
    verb = known[fact.phase == "ends"].pick(language) if known else fact.attribute
    other = "" if fact.attribute in ("location", "time") or fact.other in fact.value else fact.other
    line = " ".join(filter(None, (fact.subject, verb, other)))
    if language == "en" and other and fact.subject and (phrase := _WITH_OTHER.get(fact.attribute)):
        line = phrase[fact.phase == "ends"].format(fact.subject, other)
    if fact.value and fact.value != fact.subject:
        line += Message(": ", "：").pick(language) + fact.value
    if fact.telling != "fact":
        line += Message(" ({})", "（{}）").pick(language).format(_TELLINGS[fact.telling].pick(language))
    return line
