"""The bible as values. Chapters appear here as ranks; storage keeps them as ids."""

from bisect import bisect_right
from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from inkledger.manuscript.model import Value
from inkledger.text.names import NameFinder
from inkledger.text.paragraphs import fingerprint

EntryKind = Literal[
    "character",
    "place",
    "item",
    "faction",
    "term",
    "rule",
    "redline",
    "foreshadow",
    "plotline",
    "progression",
    "event",
    "relationship",
]
PlotlineState = Literal["planned", "active", "paused", "resolved"]
Rank = Annotated[int, Field(ge=1, le=1_000_000)]
EntryStatus = Literal["accepted", "proposed", "dismissed"]
NAMED_KINDS: tuple[EntryKind, ...] = ("character", "place", "item", "faction", "term")
"""The kinds whose names appear in the prose."""


class Dated(Value):
    """An alias, a statement or a stage, and the chapter from which it holds."""

    text: str = Field(min_length=1)
    since: int | None = Field(default=None, ge=1)


class Entry(Value):
    id: str = ""
    kind: EntryKind
    name: str = Field(min_length=1, description="For a red line, the rule itself.")
    aliases: list[Dated] = []
    note: str = Field(default="", description="A character's profile, or what the thing is.")
    statements: list[Dated] = []
    gender: Literal["male", "female"] | None = None
    voice: str = Field(default="", description="How a character speaks.")
    motive: str = Field(default="", description="What a character wants, and why.")
    people: list[str] = Field(default=[], description="The two of a relationship; those in a plotline or event.")
    stages: list[Dated] = Field(
        default=[], description="Of an arc, relationship or plotline, in order. One without `since` is still ahead."
    )
    ranks: list[str] = Field(default=[], description="Of a progression system, the lowest first.")
    state: PlotlineState | None = Field(default=None, description="Of a plotline; active unless given.")
    chapters: list[Rank] = Field(default=[], description="Those that touch a plotline.")
    details: dict[str, str] = Field(default={}, description="The author's own fields.")
    since: int | None = Field(default=None, ge=1)
    planted: int | None = Field(default=None, ge=1, description="A foreshadow: the chapter meant to plant it.")
    due: int | None = Field(default=None, ge=1, description="A foreshadow or event: the chapter meant to deliver it.")
    long_running: bool = Field(default=False, description="A foreshadow that gets no default deadline.")
    imported: bool = False
    status: EntryStatus = "accepted"
    formerly: list[str] = Field(default=[], description="Names it had before, under which facts may be filed.")

    @property
    def spellings(self) -> list[str]:
        return [self.name, *(alias.text for alias in self.aliases)]

    @property
    def profile(self) -> str:
        return " ".join(filter(None, [self.note, *(statement.text for statement in self.statements)]))

    @property
    def stage(self) -> Dated | None:
        """The one reached last."""
        return max((one for one in reversed(self.stages) if one.since), key=lambda one: one.since or 0, default=None)


class Bible:
    """A book's accepted entries."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self.entries = tuple(entries)
        self._stages: dict[int, Bible] = {}

    def of_kind(self, *kinds: EntryKind) -> list[Entry]:
        return [entry for entry in self.entries if entry.kind in kinds]

    def as_of(self, number: int) -> "Bible":
        """Only what holds by the chapter of that rank: nothing from its future."""
        stage = bisect_right(self._dates, number)
        if stage == len(self._dates):
            return self
        if stage not in self._stages:
            self._stages[stage] = Bible(_as_of(entry, number) for entry in self.entries if (entry.since or 0) <= number)
        return self._stages[stage]

    def named(self, spelling: str) -> Entry | None:
        """The person or thing with this name or alias."""
        return self._by_spelling.get(spelling.strip().casefold())

    def pair_of(self, relationship: Entry) -> frozenset[str]:
        return frozenset(map(self.main_name, relationship.people))

    def relationship(self, *people: str) -> Entry | None:
        pair = frozenset(map(self.main_name, people))
        return next((entry for entry in self.of_kind("relationship") if self.pair_of(entry) == pair), None)

    def main_name(self, spelling: str) -> str:
        return entry.name if (entry := self.named(spelling)) else spelling.strip()

    def filed_under(self, spelling: str) -> list[str]:
        """Every name by which facts may know this person or thing."""
        entry = self.named(spelling)
        return [*entry.spellings, *entry.formerly] if entry else [spelling.strip()]

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint(*(entry.model_dump_json(exclude={"id"}) for entry in self.entries))

    @cached_property
    def names(self) -> NameFinder:
        return NameFinder(self.main_names)

    @cached_property
    def main_names(self) -> dict[str, str]:
        """By each name and alias."""
        named = self.of_kind(*NAMED_KINDS)
        aliases = {alias.text: entry.name for entry in named for alias in entry.aliases}
        return aliases | {entry.name: entry.name for entry in named}

    @cached_property
    def _by_spelling(self) -> dict[str, Entry]:
        named = self.of_kind(*NAMED_KINDS)
        former = {name.casefold(): entry for entry in named for name in entry.formerly}
        aliases = {alias.text.casefold(): entry for entry in named for alias in entry.aliases}
        return former | aliases | {entry.name.casefold(): entry for entry in named}

    @cached_property
    def _dates(self) -> list[int]:
        parts = (one.since for entry in self.entries for one in (*entry.aliases, *entry.statements, *entry.stages))
        return sorted(set(filter(None, [*parts, *(entry.since for entry in self.entries)])))


def _as_of(entry: Entry, number: int) -> Entry:
    cut = {
        name: kept
        for name, dated in (("aliases", entry.aliases), ("statements", entry.statements), ("stages", entry.stages))
        if dated and len(kept := [one for one in dated if (one.since or 0) <= number]) < len(dated)
    }
    return entry.model_copy(update=cut) if cut else entry
