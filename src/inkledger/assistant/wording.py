"""Entries and outlines as labelled fields, for an answer or a card."""

from inkledger.assistant.numbering import Numbering
from inkledger.bible.model import Dated, Entry
from inkledger.manuscript.model import Plan
from inkledger.messages import Message, say

_KINDS = {
    "character": Message("character", "人物"),
    "place": Message("place", "地点"),
    "item": Message("item", "物品"),
    "faction": Message("faction", "势力"),
    "term": Message("term", "术语"),
    "rule": Message("rule", "规则"),
    "redline": Message("red line", "红线"),
    "foreshadow": Message("foreshadow", "伏笔"),
    "plotline": Message("plotline", "情节线"),
    "progression": Message("progression", "力量体系"),
    "event": Message("event", "事件"),
    "relationship": Message("relationship", "关系"),
}
_WORDS = {
    "male": Message("male", "男"),
    "female": Message("female", "女"),
    "planned": Message("planned", "计划中"),
    "active": Message("active", "进行中"),
    "paused": Message("paused", "暂停"),
    "resolved": Message("resolved", "已完结"),
    "open": Message("open", "未回收"),
    "paid": Message("paid off", "已回收"),
}


def kind_name(kind: str) -> str:
    return str(_KINDS[kind])


def word(name: str | None) -> str:
    return str(_WORDS[name]) if name else ""


def entry_fields(entry: Entry, numbering: Numbering) -> dict[str, str]:
    def chapter(rank: int | None) -> str:
        return numbering.label(rank) if rank else ""

    def dated(parts: list[Dated], between: str) -> str:
        return between.join(f"{one.text} ({chapter(one.since)})" if one.since else one.text for one in parts)

    own = {
        say("Name", "名称"): entry.name,
        say("Aliases", "别名"): dated(entry.aliases, " / "),
        say("Gender", "性别"): word(entry.gender),
        say("About", "说明"): entry.note,
        say("Also", "补充"): dated(entry.statements, " "),
        say("Voice", "口吻"): entry.voice,
        say("Motive", "动机"): entry.motive,
        say("People", "相关人物"): " / ".join(entry.people) * (entry.kind != "relationship"),
        say("Stages", "阶段"): dated(entry.stages, " → "),
        say("Ranks", "等级"): " < ".join(entry.ranks),
        say("State", "状态"): word(entry.state),
        say("From", "始于"): chapter(entry.since),
        say("Planted", "埋设"): chapter(entry.planted),
        say("Due", "兑现"): chapter(entry.due),
    }
    return own | {f"{name}*" if name in own else name: text for name, text in entry.details.items()}


def plan_fields(title: str, plan: Plan) -> dict[str, str]:
    return plan.custom | {
        say("Title", "标题"): title,
        say("Goal", "目标"): plan.goal,
        say("Conflict", "冲突"): plan.conflict,
        say("Cast", "出场"): " / ".join(plan.cast),
        say("Viewpoint", "视角"): plan.viewpoint,
        say("Beats", "情节点"): " / ".join(plan.beats),
        say("Avoid", "避免"): " / ".join(plan.avoid),
        say("Hook", "钩子"): plan.hook,
        say("Promise", "许诺"): plan.promise,
        say("Payoff", "兑现"): plan.payoff,
    }


def as_lines(fields: dict[str, str]) -> list[str]:
    return [say(f"{label}: {text}", f"{label}：{text}") for label, text in fields.items() if text]
