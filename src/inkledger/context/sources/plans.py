"""What the author has planned around this chapter: its volume, its plotlines, and how its people stand together."""

from functools import partial

from inkledger.bible.model import Entry
from inkledger.context.brief import Brief
from inkledger.context.documents import Document
from inkledger.context.manifest import Excluded
from inkledger.context.sources.people import offer_entry
from inkledger.ledger.marks import parse_mark
from inkledger.messages import Message, say

_RELATIONSHIPS = {"lean": 4, "full": 8}
_TOUCHED = 3
_VOLUME = Message("in the outline of this chapter's volume", "本章所在卷的卷纲")


def offer_volume(brief: Brief) -> None:
    """Where the volume is going. Its turning points, ending and payoffs are the future, and stay out."""
    if not (plan := brief.contents.volume_plans.get(brief.chapter.heading.volume_id or "")):
        return
    fields = {name: getattr(plan, name).splitlines() for name in ("goal", "conflict", "promise")}
    for name, lines in (fields | {"avoid": plan.avoid}).items():
        if text := brief.listed(*(text for status, text in map(parse_mark, lines) if status != "refuted")):
            title = brief.prompts.render(f"plan.{name}")
            part = partial(Document, slot="volume", source="outline", why=_VOLUME)
            brief.offer(part(key=f"volume:{name}", title=title, label=brief.label(title), text=text))


def offer_relationships(brief: Brief) -> None:
    """Those within the cast; in a full context also those with someone else who is in the bible by now."""
    found = []
    for entry in brief.bible.of_kind("relationship"):
        pair = brief.bible.pair_of(entry)
        absent = pair - brief.cast.keys()
        is_near = not absent or (brief.full and len(absent) == 1 and all(map(brief.bible.named, absent)))
        if is_near and (entry.stage or entry.profile):
            found.append((len(absent), -((entry.stage and entry.stage.since) or 0), entry))
    ranked = [entry for *_, entry in sorted(found, key=lambda one: one[:2])]
    most = _RELATIONSHIPS[brief.profile]
    for entry in ranked[:most]:
        offer_entry(brief, entry, "profiles", Message("a relationship of the cast", "出场人物的关系"))
    reason = say("Other relationships changed more lately. Pin it to send it.", "其他关系的变化更近。固定后即可发送。")
    left_out = partial(Excluded, slot="profiles", reason=reason, dropped=False)
    brief.excluded += (left_out(key=f"entry:{one.id}", title=one.name) for one in ranked[most : 3 * most])


def offer_touched(brief: Brief) -> None:
    """Even a lean context has the plotlines marked for this chapter, and the system of a rank that its plan names."""
    marked = [entry for entry in brief.bible.of_kind("plotline") if brief.rank in entry.chapters]
    for entry in marked[:_TOUCHED]:
        offer_entry(brief, entry, "plotlines", Message("marked for this chapter", "标明涉及本章"))
    subject = brief.subject.casefold()
    systems = [
        one for one in brief.bible.of_kind("progression") if any(rank.casefold() in subject for rank in one.ranks)
    ]
    for entry in systems[:_TOUCHED]:
        offer_entry(
            brief, entry, "world", Message("the plan or guidance names one of its ranks", "计划或指示提到了其中的等级")
        )


def is_running(plotline: Entry, rank: int) -> bool:
    """Its state is today's. An earlier chapter goes by the chapters that it touches."""
    if plotline.chapters and rank <= max(plotline.chapters):
        return rank >= min(plotline.chapters)
    return plotline.state in (None, "active")
