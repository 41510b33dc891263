"""The world as far as this chapter needs it: its things, rules, ranks, timeline, plotlines and foreshadows."""

from collections.abc import Iterable
from functools import partial

from inkledger.bible.model import Entry
from inkledger.context.brief import Brief
from inkledger.context.documents import Document
from inkledger.context.manifest import Excluded
from inkledger.context.sources.people import offer_entry
from inkledger.context.sources.plans import is_running
from inkledger.ledger.foreshadows import GRACE, Foreshadow, foreshadow_states
from inkledger.ledger.rows import HAPPENED, earlier_than, latest_facts
from inkledger.ledger.wording import describe
from inkledger.messages import Message, say
from inkledger.store.tables.ledger import FactRow

_RELATED = 3
"""The relevance from which something counts as touched by the chapter."""
_FORESHADOWS = {"lean": 3, "full": 5}
_STANDING_RULES = 1500
_PLOTLINES = 400
_EVENTS = 300
_NEARBY_THINGS = 4
_TIMES = 3
_NAMED = Message("named in the plan, guidance or last lines", "计划、指示或上文末尾提到")


def offer_things(brief: Brief) -> None:
    for entry in brief.things:
        if entry.profile or entry.details:
            offer_entry(brief, entry, "world", _NAMED)


def offer_world(brief: Brief) -> None:
    counted = brief.bible.names.count(brief.own_text or brief.previous_text).most_common()
    nearby = [entry for name, _ in counted if (entry := brief.bible.named(name)) and entry.kind != "character"]
    for entry in [entry for entry in nearby if entry.profile][:_NEARBY_THINGS]:
        offer_entry(brief, entry, "world", Message("appears in the preceding text", "上文出现过"))
    for entry in _most_relevant(brief, "world", brief.bible.of_kind("progression", "rule"), _STANDING_RULES):
        offer_entry(brief, entry, "world", Message("a rule of the world", "世界的规则"))
    running = (entry for entry in brief.bible.of_kind("plotline") if is_running(entry, brief.rank))
    active = [entry for entry in running if (entry.due or brief.rank) + GRACE >= brief.rank]
    for entry in _most_relevant(brief, "plotlines", active, _PLOTLINES):
        offer_entry(brief, entry, "plotlines", Message("an active plotline", "进行中的情节线"))
    _offer_timeline(brief)


def offer_foreshadows(brief: Brief) -> None:
    states = foreshadow_states(brief.session, brief.book, brief.contents, brief.bible, brief.horizon)
    touched = [(*merit, one) for one in states if (merit := _touch(brief, one))]
    for _, why, foreshadow in sorted(touched, key=lambda found: found[0])[: _FORESHADOWS[brief.profile]]:
        label = f"- {brief.label(foreshadow.name + brief.aside(_standing(brief, foreshadow)))}"
        entry, plant = foreshadow.entry, foreshadow.plant
        key = f"entry:{entry.id}" if entry else f"foreshadow:{foreshadow.name}"
        part = partial(Document, slot="foreshadows", source="bible" if entry else "ledger", keep="whole", grown=True)
        text = foreshadow.note or (plant.quote if plant else "")
        brief.offer(part(key=key, title=foreshadow.name, why=why, label=label, text=text))


def _touch(brief: Brief, foreshadow: Foreshadow) -> tuple[tuple[int, int], Message] | None:
    """How much this chapter has to do with it, lower being more, and why. None: nothing."""
    planned_for = foreshadow.entry.planted if foreshadow.entry else None
    is_open = foreshadow.status == "open"
    if foreshadow.status == "paid" or (not is_open and (planned_for or 0) > brief.rank):
        return None
    if foreshadow.name.casefold() in brief.subject.casefold():
        return (0, 0), _NAMED
    if not is_open and planned_for == brief.rank:
        return (1, 0), Message("to be planted in this chapter", "计划在本章埋下")
    deadline = foreshadow.deadline(brief.craft.foreshadow_window)
    if deadline and (abs(deadline - brief.rank) <= GRACE if is_open else deadline == brief.rank):
        return (2, abs(deadline - brief.rank)), Message("due about now", "临近回收期限")
    if is_open and (relevance := brief.relevance(f"{foreshadow.name} {foreshadow.note}")) >= _RELATED:
        return (3, -relevance), Message("shares words with the plan or guidance", "与计划或指示有相同的词语")
    return None


def _standing(brief: Brief, foreshadow: Foreshadow) -> str:
    if foreshadow.status == "open":
        state = "due" if foreshadow.due and foreshadow.due <= brief.rank else "open"
    else:
        state = "plant" if foreshadow.entry and foreshadow.entry.planted == brief.rank else "unconfirmed"
    return brief.prompts.render(f"foreshadow.{state}")


def _offer_timeline(brief: Brief) -> None:
    """The bible's events are plans, unless they are dated as holding already. What has happened is in the ledger."""

    def is_at_hand(entry: Entry) -> bool:
        if entry.due:
            return 0 <= brief.rank - entry.due <= GRACE
        return bool(entry.since) or brief.relevance(entry.name) >= _RELATED

    events = list(filter(is_at_hand, brief.bible.of_kind("event")))
    for entry in _most_relevant(brief, "world", events, _EVENTS):
        remark = "" if entry.since and not entry.due else brief.prompts.render("event.planned")
        offer_entry(brief, entry, "world", Message("on the timeline", "时间线上的事件"), remark)
    told = FactRow.attribute == "time", HAPPENED, earlier_than(brief.horizon)
    facts = latest_facts(brief.session, brief.book, _TIMES, *told)
    text = "\n".join(f"- {describe(fact, brief.book.language)}" for fact in reversed(facts))
    part = partial(Document, slot="world", source="ledger", keep="end", grown=True)
    why = Message("the story's latest marks of time", "正文里最近的时间标记")
    brief.offer(part(key="time", title=say("Time", "时间"), why=why, text=text))


def _most_relevant(brief: Brief, slot: str, entries: Iterable[Entry], allowance: int) -> list[Entry]:
    """As many as the allowance has room for, and at least one."""
    ranked = sorted(entries, key=lambda entry: -brief.relevance(f"{entry.name} {entry.profile}"))
    room = brief.size(allowance)
    for turn, entry in enumerate(ranked):
        room -= len(entry.name) + len(entry.profile) + sum(map(len, (*entry.details.values(), *entry.ranks)))
        if room < 0 and turn:
            reason = say(
                "Less relevant to this chapter than the others. Pin it to send it.",
                "与本章的关联不如其他条目。固定后即可发送。",
            )
            left_out = partial(Excluded, slot=slot, reason=reason, dropped=False)
            brief.excluded += (left_out(key=f"entry:{one.id}", title=one.name) for one in ranked[turn:])
            return ranked[:turn]
    return ranked
