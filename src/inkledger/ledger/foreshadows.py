"""Where each foreshadow stands."""

from collections import defaultdict
from dataclasses import dataclass, replace
from typing import Literal

from sqlalchemy.orm import Session

from inkledger.bible.model import Bible, Entry
from inkledger.ledger.model import Fact
from inkledger.ledger.rows import IS_WRITTEN, earlier_than, latest_facts
from inkledger.manuscript.contents import Contents
from inkledger.manuscript.model import Book, Heading
from inkledger.store.tables.ledger import FactRow

GRACE = 3
"""Chapters by which a payoff may be late, and within which it counts as due soon."""
_NOTICED_KEPT = 120
_TOUCHES_KEPT = 2000


@dataclass(frozen=True, slots=True)
class Foreshadow:
    name: str
    note: str
    status: Literal["planned", "open", "paid"]
    planted: int | None
    """The rank of the chapter whose text plants it."""
    due: int | None
    """As the author planned it."""
    plant: Fact | None
    payoff: Fact | None
    entry: Entry | None
    """None for one that only the reader of the text has noticed."""

    def deadline(self, window: int) -> int | None:
        """The planned chapter, else `window` chapters after planting for one that the author tracks from its start."""
        if self.due or not (self.entry and self.planted) or self.entry.imported or self.entry.long_running:
            return self.due
        return self.planted + window


def foreshadow_states(
    session: Session, book: Book, contents: Contents, bible: Bible, before: Heading | None = None
) -> list[Foreshadow]:
    """All of the bible's, then those noticed lately in the text."""
    entries = {entry.name: entry for entry in bible.of_kind("foreshadow")}
    told = (FactRow.attribute == "foreshadow", IS_WRITTEN, earlier_than(before))
    facts = latest_facts(session, book, _NOTICED_KEPT, *told)
    if entries and len(facts) == _NOTICED_KEPT:
        older = FactRow.subject.in_(entries), FactRow.slot == "", FactRow.place < facts[-1].place
        facts += latest_facts(session, book, _TOUCHES_KEPT, *told, *older)
    touches: defaultdict[str, list[Fact]] = defaultdict(list, {name: [] for name in entries})
    for fact in reversed(facts):
        touches[fact.subject].append(fact)
    return [_state(name, touched, entries.get(name), contents) for name, touched in touches.items()]


def open_foreshadows(
    session: Session, book: Book, contents: Contents, bible: Bible, heading: Heading
) -> list[Foreshadow]:
    """Those planted and not paid off by the end of that chapter, as far as it is written."""
    after = replace(heading, position=heading.position + 1)
    states = foreshadow_states(session, book, contents, bible.as_of(contents.rank_at(heading)), after)
    return [one for one in states if one.status == "open"]


def _state(name: str, touches: list[Fact], entry: Entry | None, contents: Contents) -> Foreshadow:
    plant = next((fact for fact in touches if not fact.ended), None)
    payoff = next((fact for fact in touches if fact.ended and fact.telling in ("fact", "memory")), None)
    return Foreshadow(
        name=name,
        note=entry.note if entry else touches[0].value,
        status="paid" if payoff else "open" if plant else "planned",
        planted=contents.number_of(plant.chapter_id) if plant else None,
        due=entry.due if entry else None,
        plant=plant,
        payoff=payoff,
        entry=entry,
    )
