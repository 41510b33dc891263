"""The promises that the outlines make to the reader, each joined to the outline that pays it off."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from pydantic import Field
from rapidfuzz import fuzz, process

from inkledger.ledger.marks import parse_mark
from inkledger.manuscript.contents import Contents
from inkledger.manuscript.model import Plan, Value

_ALIKE = 85
_SHORTEST_PART = 4


class Place(Value):
    id: str = Field(description="Of a chapter or a volume.")
    caption: str
    chapter: int = Field(description="A volume promises at its first chapter, and pays off at its last.")
    is_volume: bool
    written: bool


class Promise(Value):
    text: str
    made: Place | None = Field(description="Null: a payoff that no earlier outline promised.")
    paid: Place | None
    status: Literal["planned", "open", "overdue", "scheduled", "paid", "unpromised"] = Field(
        description="By the outlines and which chapters have text; the audit checks the text itself."
    )


class _Line(NamedTuple):
    text: str
    place: Place


def track_promises(contents: Contents, plans: Mapping[str, Plan], window: int) -> list[Promise]:
    """In order. A chapter's promise is overdue `window` chapters on; a volume's, once the book has left that volume."""
    made, payoffs = (list(_lines(contents, plans, field)) for field in ("promise", "payoff"))
    made.sort(key=lambda line: line.place.chapter)
    payoffs.sort(key=lambda line: (line.place.is_volume, line.place.chapter))
    folded = [_letters(line.text) for line in made]
    paid: dict[int, Place] = {}
    strays = []
    for text, place in payoffs:
        earlier = [index for index in _alike(_letters(text), folded) if made[index].place.chapter <= place.chapter]
        if (index := next((one for one in earlier if one not in paid), None)) is not None:
            paid[index] = place
        elif not earlier:
            strays.append(Promise(text=text, made=None, paid=place, status="unpromised"))
    ends = {one.volume_id: one.number for one in contents.headings if one.number}
    promises = []
    for index, (text, place) in enumerate(made):
        deadline = (ends.get(place.id) or 0) + 1 if place.is_volume else place.chapter + window
        status = _status(place, paid.get(index), contents.next_number > deadline)
        promises.append(Promise(text=text, made=place, paid=paid.get(index), status=status))
    return promises + strays


def _status(made: Place, paid: Place | None, late: bool) -> Literal["planned", "open", "overdue", "scheduled", "paid"]:
    if paid:
        return "paid" if paid.written else "scheduled"
    return "planned" if not made.written else "overdue" if late else "open"


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold())) or text


def _alike(payoff: str, promises: list[str]) -> list[int]:
    """A payoff may repeat the promise and go on to say how it is kept. Only the closest wording counts."""
    if found := [index for index, one in enumerate(promises) if one == payoff]:
        return found
    if found := [index for index, one in enumerate(promises) if len(one) >= _SHORTEST_PART and one in payoff]:
        return sorted(found, key=lambda index: -len(promises[index]))
    return [index for _, _, index in process.extract(payoff, promises, scorer=fuzz.ratio, score_cutoff=_ALIKE, limit=1)]


def _lines(contents: Contents, plans: Mapping[str, Plan], field: str) -> Iterator[_Line]:
    numbered = [one for one in contents.headings if one.number]
    anchors = {one.volume_id: one for one in (numbered if field == "payoff" else reversed(numbered))}
    sources = [(one.id, one.caption, one, plans[one.id]) for one in numbered if one.id in plans]
    for volume in (one for one in contents.volumes if one.id in anchors):
        caption = f"{volume.label} {volume.title}".strip()
        sources.append((volume.id, caption, anchors[volume.id], contents.volume_plans[volume.id]))
    for owner, caption, heading, plan in sources:
        for status, text in map(parse_mark, getattr(plan, field).splitlines()):
            if text and status != "refuted":
                rank, written = heading.number or 0, bool(heading.story_hash)
                place = Place(id=owner, caption=caption, chapter=rank, is_volume=owner != heading.id, written=written)
                yield _Line(text, place)
