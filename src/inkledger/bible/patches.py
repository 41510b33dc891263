"""Changing an entry by name: what is given changes, and the rest stays."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal

from pydantic import Field

from inkledger.bible.model import NAMED_KINDS, Bible, Dated, Entry, EntryKind, PlotlineState, Rank
from inkledger.errors import BadInput, NotFound
from inkledger.manuscript.model import Value


class EntryPatch(Value):
    """Null leaves a field as it is. A list replaces the old one, whose dates are kept; `details` is merged."""

    name: str = Field(default="", description="A name or alias. A relationship is known by its `people` instead.")
    kind: EntryKind | None = Field(default=None, description="By default the known entry's, or `character`.")
    aliases: list[Dated] | None = None
    note: str | None = None
    statements: list[Dated] | None = None
    gender: Literal["male", "female"] | None = None
    voice: str | None = None
    motive: str | None = None
    people: list[str] | None = None
    stages: list[Dated] | None = None
    ranks: list[str] | None = None
    state: PlotlineState | None = None
    chapters: list[Rank] | None = None
    details: dict[str, str] | None = None
    since: Rank | None = None
    planted: Rank | None = None
    due: Rank | None = None
    long_running: bool | None = None


def find_target(bible: Bible, patch: EntryPatch) -> Entry | None:
    """The entry that it would change."""
    if patch.kind == "relationship" and patch.people and (known := bible.relationship(*patch.people)):
        return known
    name = patch.name.strip().casefold()
    namesakes = [one for one in bible.entries if one.name.casefold() == name and patch.kind in (None, one.kind)]
    if len(namesakes) > 1:
        kinds = ", ".join(one.kind for one in namesakes)
        raise BadInput(
            "ambiguous_entry",
            f"“{patch.name}” names several entries ({kinds}). Give its kind too. Nothing was changed.",
            f"“{patch.name}”对应多个条目（{kinds}）。请同时指明类别。未作任何修改。",
        )
    if namesakes or patch.kind not in (None, *NAMED_KINDS):
        return next(iter(namesakes), None)
    return bible.named(name)


def patched(bible: Bible, old: Entry | None, patch: EntryPatch) -> Entry:
    given: dict[str, Any] = {name: value for name, value in patch if value is not None and name != "name"}
    if patch.ranks:
        given["ranks"] = [rank.strip() for rank in patch.ranks if rank.strip()]
    if patch.people:
        given["people"] = list(dict.fromkeys(bible.main_name(name) for name in patch.people if name.strip()))
    if old is None:
        is_pair = patch.kind == "relationship"
        if not (name := " ".join(patch.name.split()) or " & ".join(given.get("people", ())) * is_pair):
            raise BadInput("no_name", "Give the entry a name.", "请给条目起个名字。")
        return Entry.model_validate({"kind": "character", "name": name} | given)
    for field in given.keys() & {"aliases", "statements", "stages"}:
        given[field] = _with_dates(given[field], getattr(old, field))
    given["details"] = {key: text for key, text in (old.details | (patch.details or {})).items() if text}
    return old.model_copy(update=given)


def _with_dates(new: Iterable[Dated], old: Sequence[Dated]) -> list[Dated]:
    """A date that was lost would let a secret into earlier chapters."""
    left, dated = list(old), []
    for one in new:
        if same := next((known for known in left if known.text == one.text), None):
            left.remove(same)
        dated.append(same if same and not one.since else one)
    return dated


def advanced(entry: Entry, stage: str, chapter: int) -> Entry:
    """With that stage, or the next, reached in `chapter`. A stage that was not planned is put in."""
    stages, now = list(entry.stages), entry.stage
    after = max(index for index, one in enumerate(stages) if one == now) + 1 if now else 0
    ahead = (index for index, one in enumerate(stages) if not one.since)
    at = next((index for index in ahead if (stages[index].text == stage if stage else index >= after)), None)
    if at is not None:
        stages[at] = Dated(text=stages[at].text, since=chapter)
    elif not stage:
        raise NotFound(
            "no_next_stage",
            f"“{entry.name}” has no stage left to reach. Say what the new stage is.",
            f"“{entry.name}”没有尚未到达的阶段了。请写明新的阶段是什么。",
        )
    elif (reached := Dated(text=stage, since=chapter)) not in stages:
        earlier = (index + 1 for index, one in enumerate(stages) if one.since and one.since <= chapter)
        stages.insert(max(earlier, default=0), reached)
    return entry.model_copy(update={"stages": stages, "state": "active" if entry.state == "planned" else entry.state})
