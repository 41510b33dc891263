"""Proposed entries for the bible: new ones, or an existing one developed."""

from functools import cache
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, create_model

from inkledger.bible.model import Dated, Entry, EntryKind
from inkledger.bible.patches import EntryPatch
from inkledger.planning.asking import Lines, Number, Planner, Words, nothing_usable, objects
from inkledger.planning.wording import entry_line

_THING = ("name", "aliases", "note")
_FIELDS: dict[EntryKind, tuple[str, ...]] = {
    "character": (*_THING, "gender", "voice", "motive", "stages"),
    "relationship": ("people", "note", "stages"),
    "progression": ("name", "note", "ranks"),
    "plotline": ("name", "note", "people", "stages"),
    "foreshadow": ("name", "note", "planted", "due"),
    "event": ("name", "note", "people", "due"),
    "rule": ("name", "note"),
    "redline": ("name", "note"),
}
_TYPES: dict[str, Any] = dict.fromkeys(("aliases", "stages", "people", "ranks"), (Lines, []))
_TYPES |= dict.fromkeys(("planted", "due"), (Number, None))
_GENDERS = {"male": "male", "男": "male", "female": "female", "女": "female"}


@cache
def _schema(kind: EntryKind) -> type[BaseModel]:
    fields: dict[str, Any] = {name: _TYPES.get(name, (Words, "")) for name in _FIELDS.get(kind, _THING)}
    item: Any = create_model("Entry", **fields)
    return create_model("Entries", entries=(Annotated[list[item], BeforeValidator(objects)], ...))


async def propose_entries(
    planner: Planner, kind: EntryKind, guidance: str = "", count: int = 3, target: Entry | None = None
) -> list[EntryPatch]:
    """With a `target`, one patch that develops it. Its name, its aliases and the stages it has reached are kept."""
    render, now = planner.prompts.render, planner.brief.next_chapter
    if target:
        task = render("planner.develop", entry=entry_line(target, planner.prompts), chapter=now)
    else:
        task = render("planner.new", count=count, kind=kind, chapter=now)
    answer = await planner.ask("plan_entries", f"{task}\n{render(f'planner.kind.{kind}')}", guidance, _schema(kind))
    given = [_tidied(fields, now) for fields in answer.model_dump()["entries"]]
    if target:
        given.sort(key=lambda fields: fields.get("name") != target.name)
        patches = [patch for fields in given[:1] if (patch := _developed(target, fields))]
    else:
        patches = [patch for fields in given if (patch := _new(kind, fields, now))][:count]
    if not patches:
        raise nothing_usable()
    return patches


def _tidied(fields: dict[str, Any], now: int) -> dict[str, Any]:
    """Nothing is planned for a chapter that is already written, and nothing pays off before it is planted."""
    fields["name"] = " ".join(fields.get("name", "").split())
    fields["gender"] = _GENDERS.get(fields.get("gender", "").lower())
    if (fields.get("planted") or 0) < now:
        fields["planted"] = None
    if (fields.get("due") or 0) < max(now, (fields["planted"] or 0) + 1):
        fields["due"] = None
    for name in fields.keys() & {"aliases", "stages"}:
        fields[name] = [Dated(text=text) for text in dict.fromkeys(fields[name]) if text != fields["name"]]
    return {name: value for name, value in fields.items() if value}


def _new(kind: EntryKind, fields: dict[str, Any], now: int) -> EntryPatch | None:
    """What is invented now does not reach back into the chapters already written."""
    if kind in ("relationship", "plotline") and now > 1:
        fields["since"] = now
    if kind == "plotline":
        fields["state"] = "planned"
    if kind != "relationship":
        return EntryPatch(kind=kind, **fields) if "name" in fields else None
    if len(set(people := fields.get("people", ()))) != 2:
        return None
    if stages := fields.get("stages"):
        stages[0] = Dated(text=stages[0].text, since=now)
    return EntryPatch(kind=kind, name=" & ".join(dict.fromkeys(people)), **fields)


def _developed(target: Entry, fields: dict[str, Any]) -> EntryPatch | None:
    settled = ["name", "gender" * bool(target.gender), "planted" * bool(target.planted)]
    settled.append("people" * (target.kind == "relationship"))
    fields = {name: value for name, value in fields.items() if name not in settled}
    if "aliases" in fields:
        fields["aliases"] = [*target.aliases, *(one for one in fields["aliases"] if one.text not in target.spellings)]
    if "stages" in fields:
        reached = [one for one in target.stages if one.since]
        ahead = [one for one in fields["stages"] if not any(one.text.startswith(old.text) for old in reached)]
        fields["stages"] = [*reached, *ahead] if ahead else target.stages
    changed = {name: value for name, value in fields.items() if value != getattr(target, name)}
    return EntryPatch(name=target.name, kind=target.kind, **changed) if changed else None
