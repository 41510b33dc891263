"""Requests about bible entries and states."""

from dataclasses import replace
from functools import partial

from inkledger.actions.facts import get_state
from inkledger.assistant.errand import Errand, Task, Unclear
from inkledger.assistant.gathering.material import entry_link, material_for, screen_of, text_link
from inkledger.assistant.gathering.queries import answer, listing, screen_link
from inkledger.assistant.intent import MOST_AT_ONCE
from inkledger.assistant.lookup import find_entry, find_place, find_rank, matching_entries, numbering
from inkledger.assistant.replies import SourceLink
from inkledger.assistant.roles import Role, resource_of
from inkledger.assistant.specialists import keeping
from inkledger.assistant.specialists.reporting import Listing
from inkledger.assistant.wording import as_lines, entry_fields, kind_name, word
from inkledger.bible.model import Entry, EntryKind
from inkledger.bible.patches import EntryPatch, find_target
from inkledger.bible.storage import read_bible
from inkledger.ledger.foreshadows import foreshadow_states
from inkledger.manuscript.model import Heading
from inkledger.messages import say

_GLIMPSE = 60


def show(errand: Errand) -> Task:
    intent = errand.intent
    if not intent.target or (intent.kind == "relationship" and not intent.other):
        return _list(errand, _kind(errand))
    entry = _named(errand) if _is_known(errand) else None
    if not entry:
        return answer(errand)
    role = errand.assign(resource_of(entry.kind), "query")
    text = "\n".join(as_lines(entry_fields(entry, numbering(errand))))
    return listing(errand, role, Listing(text, whole=entry_link(errand, entry)))


def state(errand: Errand) -> Task:
    """Where the ledger has nothing yet, the text is read instead."""
    _, book, contents = errand.opened
    intent, role = errand.intent, errand.assign("state", "query")
    name, before, when = _subject(errand), None, say("now", "目前")
    if intent.chapter and isinstance(place := find_place(errand, intent.chapter), Heading):
        before = next((one.id for one in contents.after(place)), None)
        when = say(f"at the end of {place.caption}", f"到{place.caption}结束时")
    found = get_state(errand.library, book.id, name, before)
    facts = [fact for fact in found.facts if fact.status == "written"]
    if not facts:
        return answer(errand)
    en = f"Chapters not yet read into the ledger: {len(found.unread)}. This may be out of date."
    caveat = say(en, f"还有 {len(found.unread)} 章没有读入台账，以上可能不是最新的。") * bool(found.unread)
    rows = [(f"• {fact.text}", text_link(errand, fact.chapter_id, fact.quote or "")) for fact in facts]
    heading = say(f"{name}, {when}:", f"{name}{when}的状态：")
    return listing(errand, role, Listing(heading, rows, screen_link(errand, "ledger"), caveat))


def create(errand: Errand) -> Task:
    intent, kind = errand.intent, _kind(errand)
    bible = read_bible(errand.opened.session, errand.opened.book)
    people = _pair(errand) if kind == "relationship" else ()
    count = 1 if people else min(intent.count or 1, MOST_AT_ONCE)
    name = intent.target * (count == 1 and not people)
    if not (name or people or intent.request):
        raise Unclear(say("What is it called, and what is it like?", "它叫什么，大致是怎样的？"), "request")
    if known := find_target(bible, EntryPatch(name=name, kind=kind, people=list(people))):
        return _change(errand, known)
    role = errand.assign(resource_of(kind), "upsert")
    given = replace(_keeping(errand, role, kind, name), people=people, count=count)
    return Task(role, "create", partial(keeping.put_entries, given=given), [(resource_of(kind), "upsert", "new")])


def change(errand: Errand) -> Task:
    return create(errand) if errand.intent.kind == "relationship" else _change(errand, _required(errand))


def delete(errand: Errand) -> Task:
    entry = _required(errand)
    role, scope = errand.assign(resource := resource_of(entry.kind), "delete"), f"entry:{entry.id}"
    return Task(role, "delete", partial(keeping.delete_entry, entry=entry), [(resource, "delete", scope)])


def record_state(errand: Errand) -> Task:
    role, name = errand.assign("state", "upsert"), _subject(errand)
    run = partial(keeping.record_state, given=_keeping(errand, role, "character", name))
    return Task(role, "record_state", run, [("state", "upsert", f"state:{name}")])


def _change(errand: Errand, entry: Entry) -> Task:
    role = errand.assign(resource := resource_of(entry.kind), "upsert")
    given = replace(_keeping(errand, role, entry.kind, entry.name), entry=entry)
    given = replace(given, people=tuple(entry.people)) if entry.kind == "relationship" else given
    return Task(role, "change", partial(keeping.put_entries, given=given), [(resource, "upsert", f"entry:{entry.id}")])


def _keeping(errand: Errand, role: Role, kind: EntryKind, name: str) -> keeping.Keeping:
    session, book, contents = errand.opened
    material = material_for(errand, role, f"{name} {errand.intent.other} {errand.request}")
    since = find_rank(errand, errand.intent.chapter) if errand.intent.chapter else None
    given = keeping.Keeping(book, errand.request, material, read_bible(session, book), numbering(errand), kind, name)
    return replace(given, since=since or None, present=max(1, contents.next_number - 1))


def _kind(errand: Errand) -> EntryKind:
    if errand.intent.kind:
        return errand.intent.kind
    en = "What type is it: a character, place, item, faction, rule, foreshadow, plotline or event?"
    raise Unclear(say(en, "是哪一类：人物、地点、物品、势力、规则、伏笔、情节线，还是事件？"), "kind")


def _subject(errand: Errand) -> str:
    """The ledger also knows people whom the bible lacks."""
    words = errand.intent.target
    if words and not matching_entries(errand, words, "character"):
        return words
    return find_entry(errand, words, errand.intent.kind or "character").name


def _pair(errand: Errand) -> tuple[str, ...]:
    intent = errand.intent
    return tuple(find_entry(errand, getattr(intent, slot), "character", slot).name for slot in ("target", "other"))


def _is_known(errand: Errand) -> bool:
    intent = errand.intent
    names = (intent.target, intent.other) if intent.kind == "relationship" else (intent.target,)
    return all(matching_entries(errand, name, intent.kind) for name in names)


def _named(errand: Errand) -> Entry | None:
    if errand.intent.kind != "relationship":
        return find_entry(errand, errand.intent.target, errand.intent.kind)
    return read_bible(errand.opened.session, errand.opened.book).relationship(*_pair(errand))


def _required(errand: Errand) -> Entry:
    if entry := _named(errand):
        return entry
    en = "The bible has no relationship between those two. Whose do you mean?"
    raise Unclear(say(en, "设定里没有这两个人的关系。你指的是谁和谁？"), "target")


def _list(errand: Errand, kind: EntryKind) -> Task:
    session, book, contents = errand.opened
    role, bible = errand.assign(resource_of(kind), "query"), read_bible(session, book)
    rows: list[tuple[str, SourceLink | None]] = []
    if kind == "foreshadow":
        labels, order = numbering(errand), ("open", "planned", "paid")
        for one in sorted(foreshadow_states(session, book, contents, bible), key=lambda one: order.index(one.status)):
            due = say(f", due {labels.label(one.due)}", f"，计划{labels.label(one.due)}回收") if one.due else ""
            source = text_link(errand, one.plant.chapter_id, one.plant.quote) if one.plant else None
            rows.append((f"• {one.name} ({word(one.status)}{due})", source))
    else:
        person = bible.main_name(errand.intent.target)
        for entry in (one for one in bible.of_kind(kind) if not person or person in bible.pair_of(one)):
            rows.append((f"• {entry.name}  {entry.stage.text if entry.stage else entry.note[:_GLIMPSE]}".strip(), None))
    heading = say(f"Entries of the type {kind_name(kind)}: {len(rows)}.", f"{kind_name(kind)}共 {len(rows)} 条。")
    return listing(errand, role, Listing(heading, rows, screen_link(errand, screen_of(kind))))
