"""The slots of each profile, in the prompt's order. What changes least comes first, for providers' prefix caches."""

from dataclasses import dataclass, replace
from typing import Literal

from inkledger.manuscript.model import ContextSettings
from inkledger.messages import Message

Profile = Literal["lean", "full"]

LEAN_BUNDLE_TOKENS = 3000
"""All of a lean prompt but the preceding text. Only protected slots may take it further."""

TITLES = {
    "redlines": Message("Red lines", "红线"),
    "role": Message("Instructions", "写作要求"),
    "intent": Message("Intent", "创作意图"),
    "background": Message("Background", "故事背景"),
    "focus": Message("Creative focus", "当前重心"),
    "genre": Message("Genre", "题材"),
    "style": Message("Style", "文风"),
    "volumes": Message("Earlier volumes", "前卷梗概"),
    "sections": Message("The story so far", "前情"),
    "world": Message("World", "世界设定"),
    "volume": Message("This volume's outline", "本卷卷纲"),
    "plotlines": Message("Plotlines", "情节线"),
    "profiles": Message("Cast", "出场人物"),
    "canon": Message("Canon", "既成事实"),
    "state": Message("Present state", "人物现状"),
    "foreshadows": Message("Foreshadows", "伏笔"),
    "references": Message("Reference material", "参考资料"),
    "recall": Message("Recalled passages", "前文摘录"),
    "working": Message("Working ledger", "写作手账"),
    "direction": Message("Direction", "本章导写"),
    "plan": Message("This chapter's plan", "本章计划"),
    "scenes": Message("Scenes so far", "已写场景"),
    "guidance": Message("Guidance", "作者指示"),
    "earlier": Message("Earlier chapters", "更早的正文"),
    "preceding": Message("Preceding text", "上文"),
    "task": Message("Task", "任务"),
}


@dataclass(frozen=True, slots=True)
class Slot:
    name: str
    share: float | None = None
    """Of the room that protected slots leave, relative to the other shares. None: the slot is protected."""
    system: bool = False
    headed: bool = True
    in_turn: bool = False
    """Its documents are ranked: when room is short the first stay whole, instead of all being cut alike."""

    @property
    def protected(self) -> bool:
        return self.share is None


_LEAN = (
    Slot("redlines", system=True),
    Slot("role", system=True, headed=False),
    Slot("intent", 0.1),
    Slot("background", 0.2),
    Slot("focus", 0.05),
    Slot("volume", 0.06),
    Slot("plotlines", 0.04, in_turn=True),
    Slot("profiles", 0.3),
    Slot("state", 0.25),
    Slot("working", headed=False),
    Slot("plan"),
    Slot("guidance"),
    Slot("genre", 0.1),
    Slot("style", 0.08, in_turn=True),
    Slot("foreshadows", 0.1, in_turn=True),
    Slot("world", 0.07),
    Slot("references", 0.02, in_turn=True),
    Slot("recall", 0.1, in_turn=True),
    Slot("preceding", 1, in_turn=True),
    Slot("direction", headed=False),
    Slot("task", headed=False),
)
_FULL = (
    Slot("redlines", system=True),
    Slot("role", system=True, headed=False),
    Slot("intent", system=True),
    Slot("background", system=True),
    Slot("genre", 0.03, system=True),
    Slot("style", 0.12, system=True),
    Slot("focus"),
    Slot("volumes", 0.08),
    Slot("sections", 0.08, in_turn=True),
    Slot("volume", 0.03),
    Slot("plotlines", 0.03, in_turn=True),
    Slot("world", 0.08),
    Slot("profiles", 0.13),
    Slot("canon"),
    Slot("state", 0.04),
    Slot("foreshadows"),
    Slot("references", 0.04, in_turn=True),
    Slot("recall", 0.12, in_turn=True),
    Slot("working", headed=False),
    Slot("plan"),
    Slot("scenes"),
    Slot("guidance"),
    Slot("earlier", 0, in_turn=True),
    Slot("preceding", 0.18, in_turn=True),
    Slot("direction", headed=False),
    Slot("task", headed=False),
)


def slots_of(profile: Profile, settings: ContextSettings) -> dict[str, Slot]:
    if profile == "lean":
        return {slot.name: slot for slot in _LEAN}
    return {slot.name: replace(slot, share=settings.style_share) if slot.name == "style" else slot for slot in _FULL}
