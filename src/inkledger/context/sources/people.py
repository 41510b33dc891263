"""The cast and the chapter's things: who they are, and how they stand."""

from collections.abc import Sequence
from functools import partial

from inkledger.bible.model import Entry
from inkledger.context.brief import Brief
from inkledger.context.documents import Document
from inkledger.ledger.model import Fact
from inkledger.ledger.queries import state_of, unread
from inkledger.ledger.wording import describe
from inkledger.messages import Message
from inkledger.notes.queries import disputed_quotes
from inkledger.search.mentions import ends_of
from inkledger.search.passages import story_before

_BY_WEIGHT = ("death", "disability", "location", "rank", "injury", "possession", "relationship")
"""The attributes that are canon, the gravest first."""
_PASSING = ("location", "injury", "feeling")
_FEELING_LASTS = 2
_RECENT = 10
_OF_ONE_KIND = {"lean": 4, "full": 6}
_MOST_STATEMENTS = 4
_LEAST_LINES = 2
_LEAN_STATE = 500
_CANON = 700
_FURTHER_STATE = 700


def offer_profiles(brief: Brief) -> None:
    for name, why in brief.cast.items():
        if entry := brief.bible.named(name):
            offer_entry(brief, entry, "profiles", why)
        else:
            brief.lacks("profiles", f"The bible has no entry for {name} yet.", f"设定里还没有“{name}”。")
    if not brief.cast:
        brief.lacks(
            "profiles",
            "No character of the bible is named in the outline, the guidance or the preceding text.",
            "大纲、指示和上文都没有提到设定里的人物。",
        )


def offer_entry(brief: Brief, entry: Entry, slot: str, why: Message, remark: str = "") -> None:
    """What the bible says of it. Of the statements that the story has added, only the latest and most relevant."""
    render = brief.prompts.render
    aliases = Message(", ", "、").pick(brief.book.language).join(alias.text for alias in entry.aliases)
    remarks = brief.aside(
        render(f"cast.{entry.gender}") if entry.gender else "",
        render("cast.aliases", aliases=aliases) if aliases else "",
        render("cast.unmet") if entry.kind == "character" and _is_unmet(brief, entry) else "",
        remark,
    )
    planned = {"stage": entry.stage and entry.stage.text, "motive": entry.motive, "voice": entry.voice}
    planned["ranks"] = " < ".join(entry.ranks)
    details = [brief.label(render(f"cast.{name}")) + value for name, value in planned.items() if value]
    details += [brief.label(name) + value for name, value in entry.details.items() if value]
    lines = [entry.note, *(statement.text for statement in entry.statements if not statement.since), *details]
    text = "\n".join(filter(None, lines))
    label = f"- {brief.label(entry.name + remarks) if text else entry.name + remarks}"
    part = partial(Document, title=entry.name, source="bible", why=why)
    brief.offer(part(slot=slot, key=f"entry:{entry.id}", label=label, text=text))
    dated = sorted((one for one in entry.statements if one.since), key=lambda one: one.since or 0)
    kept = sorted(dated, key=lambda one: (brief.relevance(one.text), one.since))[-_MOST_STATEMENTS:]
    if text := "\n".join(one.text for one in dated if one in kept):
        label, original = f"- {brief.label(entry.name)}", sum(len(one.text) + 1 for one in dated) - 1
        later = partial(part, slot="state" if slot == "profiles" else slot, keep="end", grown=True, original=original)
        brief.offer(later(key=f"statements:{entry.id}", label=label, text=text))


def offer_state(brief: Brief) -> None:
    """In a full context the gravest facts are protected, as canon."""
    names = [*brief.cast, *(entry.name for entry in brief.things)]
    states = state_of(brief.session, brief.book, brief.bible, names, brief.horizon, most=_OF_ONE_KIND[brief.profile])
    taken: set[str] = set()
    ranked = {}
    for name, facts in states.items():
        if own := [fact for fact in facts if fact.id not in taken and _still_holds(brief, fact)]:
            ranked[name] = sorted(own, key=partial(_merit, brief))
            taken |= {fact.id for fact in own}
    offer = partial(_offer_facts, brief, _disputed(brief, [fact for facts in ranked.values() for fact in facts]))
    for name, facts in ranked.items():
        if brief.full:
            grave = [fact for fact in facts if fact.attribute in _BY_WEIGHT]
            canon = {fact.id for fact in offer("canon", name, grave, _CANON // len(ranked))}
            further = [fact for fact in facts if fact.id not in canon]
            offer("state", name, further, _FURTHER_STATE // len(ranked))
        else:
            offer("state", name, facts, _LEAN_STATE // len(ranked))
    if behind := unread(brief.session, brief.book, brief.past[-_RECENT:]):
        brief.lacks(
            "state",
            f"{len(behind)} of the last {len(brief.past[-_RECENT:])} chapters have not been read for facts, so the "
            "cast's state may be behind the text. Audit them to bring it up to date.",
            f"最近 {len(brief.past[-_RECENT:])} 章中有 {len(behind)} 章还没有读出事实，"
            "人物现状可能落后于正文。审稿后即可更新。",
        )


def _disputed(brief: Brief, facts: Sequence[Fact]) -> set[str]:
    """They are marked and not left out, because the note may be the one that is wrong."""
    places = {fact.paragraph_id for fact in facts if fact.paragraph_id}
    notes = disputed_quotes(brief.session, brief.book, places) if places else []
    return {
        fact.id
        for at, quote in notes
        for fact in facts
        if fact.paragraph_id == at and (quote in fact.quote or fact.quote in quote)
    }


def _offer_facts(
    brief: Brief, disputed: set[str], slot: str, name: str, facts: Sequence[Fact], allowance: int
) -> Sequence[Fact]:
    """Returns those that the allowance has room for."""
    lines, room = list[str](), brief.size(allowance)
    for line in (f"- {_line(brief, fact, fact.id in disputed)}" for fact in facts):
        if (room := room - len(line) - 1) < 0 and len(lines) >= _LEAST_LINES:
            break
        lines.append(line)
    why = Message(
        f"from the ledger: the {len(lines)} of {len(facts)} present facts that matter most here",
        f"取自账本：{len(facts)} 条现状中与本章最相关的 {len(lines)} 条",
    )
    part = partial(Document, source="ledger", why=why, grown=True)
    brief.offer(part(slot=slot, key=f"{slot}:{name}", title=name, text="\n".join(lines)))
    return facts[: len(lines)]


def _line(brief: Brief, fact: Fact, disputed: bool) -> str:
    heading = brief.contents.by_id.get(fact.chapter_id or "")
    when = heading.label if heading and fact.attribute in _PASSING else ""
    doubt = brief.prompts.render("cast.disputed") if disputed else ""
    return describe(fact, brief.book.language) + brief.aside(when, doubt)


def _merit(brief: Brief, fact: Fact) -> tuple[int, int, int]:
    """Lower is better: what cannot be undone, then what this chapter touches, then by attribute, the latest first."""
    weight = _BY_WEIGHT.index(fact.attribute) if fact.attribute in _BY_WEIGHT else len(_BY_WEIGHT)
    touched = fact.other in brief.cast or brief.relevance(f"{fact.other} {fact.value}") > 0
    return (0 if weight < 3 else 1 if touched else 2), weight, -fact.place


def _still_holds(brief: Brief, fact: Fact) -> bool:
    if fact.attribute != "feeling":
        return True
    return fact.chapter_id in (brief.chapter.id, *(heading.id for heading in brief.past[-_FEELING_LASTS:]))


def _is_unmet(brief: Brief, entry: Entry) -> bool:
    """A first-person narrator may go unnamed for long."""
    if not brief.past or brief.bible.main_name(brief.chapter.plan.viewpoint) == entry.name:
        return False
    if any(spelling in brief.previous_text or spelling in brief.own_text for spelling in entry.spellings):
        return False
    return not ends_of(brief.index, entry, story_before(brief.horizon).stop)
