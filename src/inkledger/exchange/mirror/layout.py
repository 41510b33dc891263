"""Which file of a mirror holds what."""

from typing import NamedTuple

from inkledger.bible.model import EntryKind
from inkledger.messages import Message


class Sheet(NamedTuple):
    """A file that the author owns, other than a chapter."""

    name: Message
    settings: tuple[str, ...] = ()
    style: tuple[str, ...] = ()
    kinds: tuple[EntryKind, ...] = ()


OUTLINE = Sheet(Message("01-outline.md", "01-大纲.md"))
SHEETS = (
    Sheet(Message("00-characters.md", "00-人物档案.md"), kinds=("character", "relationship")),
    OUTLINE,
    Sheet(
        Message("04-world.md", "04-世界观.md"),
        settings=("background",),
        kinds=("redline", "rule", "place", "faction", "item", "term", "foreshadow", "plotline", "event"),
    ),
    Sheet(Message("06-progression.md", "06-成长体系.md"), kinds=("progression",)),
    Sheet(
        Message("07-style.md", "07-文风.md"),
        settings=("genre", "target_length", "tone", "avoid", "intent", "focus"),
        style=("vocabulary", "syntax", "rhetoric", "perspective", "emotion", "dialogue", "samples", "notes"),
    ),
)
PLAN = Message("02-writing-plan.json", "02-写作计划.json")
STATE_LEDGER = Message("03-state-ledger.md", "03-状态台账.md")
WORKING_LEDGER = Message("05-working-ledger.md", "05-创作台账.md")
CHAPTERS = Message("chapters", "正文")
CONFLICTS = Message("conflicts", "冲突")
REPORTS = (PLAN, STATE_LEDGER, WORKING_LEDGER)
