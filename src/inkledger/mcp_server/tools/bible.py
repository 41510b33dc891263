"""Tools for the bible: settings, characters, relationships, foreshadows and plotlines."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from inkledger.actions.facts import get_state, list_foreshadows
from inkledger.actions.opened import open_book
from inkledger.actions.plans import Advance, PlanChanges, Relation, advance_stage, change_plan, relate
from inkledger.assistant.roles import Resource, resource_of
from inkledger.bible.model import Bible, Dated, Entry, EntryKind, PlotlineState, Rank
from inkledger.bible.patches import EntryPatch, find_target
from inkledger.bible.storage import read_bible
from inkledger.errors import BadInput, NotFound
from inkledger.manuscript.model import Value
from inkledger.mcp_server.tool import Caller, tool

_PAGE = 50
_BRIEF = 120
_Lines = list[Annotated[Dated, BeforeValidator(lambda one: {"text": one} if isinstance(one, str) else one)]]


class Lookup(Value):
    name: str = Field(default="", description="A name or alias. Without it, a query lists them all.")
    as_of: Rank | None = Field(default=None, description="Query: leave out what holds only after this chapter.")
    offset: int = Field(default=0, ge=0, description="Query: how many of the list to skip.")


class Named(Value):
    name: str = Field(min_length=1, description="A name or alias. Without it, a query lists them all.")
    note: str | None = Field(default=None, description="Its profile or description.")


class Described(Named):
    aliases: _Lines | None = Field(default=None, description="`since` is the chapter from which one holds.")
    statements: _Lines | None = Field(default=None, description="Further truths, each from its own chapter.")
    since: Rank | None = Field(default=None, description="The chapter from which the entry holds.")


class Setting(Described):
    kind: Literal["place", "item", "faction", "term", "rule", "redline", "progression"] | None = Field(
        default=None, description="A new one is a term by default. A redline's name is the rule that no text may break."
    )
    ranks: list[str] | None = Field(default=None, description="Of a progression, the lowest first.")


class Character(Described):
    gender: Literal["male", "female"] | None = None
    voice: str | None = Field(default=None, description="How they speak.")
    motive: str | None = None
    stages: _Lines | None = Field(default=None, description="Their arc. One without `since` is still ahead.")


class Foreshadow(Named):
    planted: Rank | None = Field(default=None, description="The chapter meant to plant it.")
    due: Rank | None = Field(default=None, description="The chapter meant to pay it off.")
    long_running: bool | None = None


class Plotline(Named):
    state: PlotlineState | None = None
    people: list[str] | None = None
    stages: _Lines | None = Field(default=None, description="Milestones. One without `since` is still ahead.")
    chapters: list[Rank] | None = Field(default=None, description="Those that touch it.")


class Pair(Value):
    people: list[str] = Field(min_length=2, max_length=2, description="Two known characters.")
    stage: str = Field(min_length=1, description="How they stand, such as “rivals”.")
    chapter: Rank | None = Field(default=None, description="From which it holds. Default: the next.")


class ArcStep(Advance):
    character: str


@tool("manage_setting", "setting", "query")
def query_setting(caller: Caller, given: Lookup) -> dict[str, Any]:
    """The world: places, items, factions, terms, rules, red lines and progression systems."""
    return _listing(caller, given, "setting")


@tool("manage_setting", "setting", "upsert")
def upsert_setting(caller: Caller, given: Setting) -> dict[str, Any]:
    """Add one, or change the one of that name. Fields left out stay; a list replaces the old list."""
    namesakes = _matching(_bible(caller), given.name, "setting")
    return upsert_entry(caller, given, given.kind or (namesakes[0].kind if namesakes else "term"))


@tool("manage_character", "character", "query")
def query_character(caller: Caller, given: Lookup) -> dict[str, Any]:
    """The cast; with a name, the profile, voice, arc and present state."""
    found = _listing(caller, given, "character")
    if given.name and caller.may("state", "query"):
        state = get_state(caller.library, caller.book, given.name, _before(caller, given))
        found["state"] = [{"chapter": one.chapter, "fact": one.text, "quote": one.quote} for one in state.facts]
    return found


@tool("manage_character", "character", "upsert")
def upsert_character(caller: Caller, given: Character) -> dict[str, Any]:
    """Add a character or change a profile. Fields left out stay. What happens to them is a state, not a profile."""
    return upsert_entry(caller, given, "character")


@tool("manage_relation", "relation", "query")
def query_relation(caller: Caller, given: Lookup) -> dict[str, Any]:
    """Relationships and how they changed; with a name, that character's."""
    return _listing(caller, given, "relation")


@tool("manage_relation", "relation", "upsert")
def upsert_relation(caller: Caller, given: Pair) -> dict[str, Any]:
    """Say how two people stand from a chapter on. Earlier chapters keep the earlier stage."""
    changed = relate(caller.library, caller.book, Relation(**dict(given)))
    return {"entry": _shown(changed.entry), "affected": changed.affected}


@tool("manage_foreshadow", "foreshadow", "query")
def query_foreshadow(caller: Caller, given: Lookup) -> dict[str, Any]:
    """Foreshadows: planned, open or paid, with the chapter by which each is due."""
    found = [
        one.model_dump(exclude={"plant", "payoff"})
        | {"plant": one.plant and one.plant.quote, "payoff": one.payoff and one.payoff.quote}
        for one in list_foreshadows(caller.library, caller.book, _before(caller, given))
        if given.name.casefold() in one.name.casefold()
    ]
    found.sort(key=lambda one: one["status"] == "paid")
    return {"foreshadows": found[given.offset : given.offset + _PAGE], "total": len(found)}


@tool("manage_foreshadow", "foreshadow", "upsert")
def upsert_foreshadow(caller: Caller, given: Foreshadow) -> dict[str, Any]:
    """Plan one. It is planted or paid only once novel_record_event quotes the text that does so."""
    return upsert_entry(caller, given, "foreshadow")


@tool("manage_plotline", "plotline", "query")
def query_plotline(caller: Caller, given: Lookup) -> dict[str, Any]:
    """Plotlines, with their state and milestones."""
    return _listing(caller, given, "plotline")


@tool("manage_plotline", "plotline", "upsert")
def upsert_plotline(caller: Caller, given: Plotline) -> dict[str, Any]:
    """Add a plotline or change one. Fields left out stay."""
    return upsert_entry(caller, given, "plotline")


@tool("advance_character_arc", "character", "upsert")
def advance_character_arc(caller: Caller, given: ArcStep) -> dict[str, Any]:
    """Move a character on to the next stage of their arc, or to a new one, from a chapter on."""
    [entry, *_] = _one(_bible(caller), given.character, "character")
    changed = advance_stage(caller.library, caller.book, entry.id, Advance(stage=given.stage, chapter=given.chapter))
    return {"entry": _shown(changed.entry), "affected": changed.affected}


def upsert_entry(caller: Caller, given: Value, kind: EntryKind) -> dict[str, Any]:
    """One tool must not reach, by a name, what another tool and another role are in charge of."""
    patch = EntryPatch(**dict(given) | {"kind": kind})
    known = find_target(_bible(caller), patch)
    if known and (owner := resource_of(known.kind)) != resource_of(kind):
        raise BadInput(
            "other_kind",
            f"“{patch.name}” is a {known.kind}. Change it with novel_manage_{owner}, or choose another name.",
            f"“{patch.name}”已是 {known.kind} 条目。请用 novel_manage_{owner} 修改，或换个名字。",
        )
    changed = change_plan(caller.library, caller.book, PlanChanges(entries=[patch]))
    return {"entry": _shown(changed.entries[0]), "created": known is None, "affected": changed.affected}


def _bible(caller: Caller) -> Bible:
    with open_book(caller.library, caller.book) as (session, book, _):
        return read_bible(session, book)


def _before(caller: Caller, given: Lookup) -> str | None:
    with open_book(caller.library, caller.book) as (_, _, contents):
        return str(given.as_of + 1) if given.as_of and given.as_of < contents.count else None


def _listing(caller: Caller, given: Lookup, resource: Resource) -> dict[str, Any]:
    bible = _bible(caller).as_of(given.as_of) if given.as_of else _bible(caller)
    if given.name:
        return {"entries": [_shown(entry) for entry in _one(bible, given.name, resource)]}
    entries = [entry for entry in bible.entries if resource_of(entry.kind) == resource]
    listed = [
        {"name": one.name, "kind": one.kind, "note": _brief(one.note), "stage": one.stage and one.stage.text}
        for one in entries[given.offset : given.offset + _PAGE]
    ]
    return {"entries": listed, "total": len(entries)}


def _matching(bible: Bible, name: str, resource: Resource) -> list[Entry]:
    wanted = {name.strip().casefold(), bible.main_name(name).casefold()}
    return [
        entry
        for entry in bible.entries
        if resource_of(entry.kind) == resource
        and wanted & {one.casefold() for one in (*entry.spellings, *(entry.people * (resource == "relation")))}
    ]


def _one(bible: Bible, name: str, resource: Resource) -> list[Entry]:
    if found := _matching(bible, name, resource):
        return found
    names = ", ".join([entry.name for entry in bible.entries if resource_of(entry.kind) == resource][:_PAGE])
    raise NotFound(
        "no_such_entry",
        f"There is no {resource} “{name}”. Known: {names or 'none yet'}.",
        f"没有名为“{name}”的 {resource} 条目。已有：{names or '无'}。",
    )


def _shown(entry: Entry) -> dict[str, Any]:
    return entry.model_dump(exclude_defaults=True, exclude={"id", "imported", "formerly"})


def _brief(note: str) -> str:
    return note if len(note) <= _BRIEF else f"{note[:_BRIEF]}…"
