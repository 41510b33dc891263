"""What the conversation says for itself, with no model."""

import re

from inkledger.assistant.replies import ChatReply, WriteCard
from inkledger.assistant.roles import Role, story_roles
from inkledger.messages import say

_HELP = r"help|\?|hi|hello|what can you do|帮助|你好|你能做什么|你会什么|怎么用"
_YES = r"y|yes|ok|okay|confirm|do it|go ahead|apply|确认|确定|好|好的|可以|行|是|是的|没问题"
_NO = r"no|cancel|never ?mind|forget it|取消|算了|不用了|不要了?"


def asks_for_help(text: str) -> bool:
    return _is(_HELP, text)


def agrees(text: str) -> bool:
    return _is(_YES, text)


def withdraws(text: str) -> bool:
    return _is(_NO, text)


def _is(forms: str, text: str) -> bool:
    return bool(re.fullmatch(rf"(?:{forms})[吧啊呀]?[\s.!?。！？]*", text, re.IGNORECASE))


def introduction(role: Role | None) -> ChatReply:
    if role:
        return ChatReply(kind="answer", text=f"{role.title}: {role.when}", next_steps=[f"@{role.name} {role.example}"])
    lead = say(
        "Ask about your story, have something changed, or plan your days. Nothing is written until you confirm it.",
        "可以问书里的事、改设定和正文，也可以安排日程。任何改动都要你确认后才写入。",
    )
    lines = (f"@{one.name} ({one.title}): {one.when}" for one in story_roles())
    return ChatReply(kind="answer", text="\n".join([lead, *lines]))


def how_to_confirm(card: WriteCard) -> ChatReply:
    en = f"Nothing is written yet. Press Confirm on the card, or run `inkledger confirm {card.id}`."
    return ChatReply(
        kind="answer", text=say(en, f"还没有写入。请点卡片上的“确认”，或运行 `inkledger confirm {card.id}`。")
    )
