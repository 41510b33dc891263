"""How much a note matters to this book, by its preset's weights."""

from inkledger.manuscript.craft import Craft
from inkledger.notes.model import Note

_FIRST = ("memory", "continuity", "logic")
_BY_KIND = {
    **dict.fromkeys(("redline", "possession", "quantity", "ability"), "setting"),
    **dict.fromkeys(("appearance", "injury", "knowledge", "relationship", "name_slip", "gender_slip"), "character"),
    **dict.fromkeys(("dead_acts", "location"), "presence"),
    "time_order": "timeline",
}
_BY_DIMENSION = {"character": "character", "foreshadow": "foreshadow", "pacing": "timeline"}


def dimension_ranks(craft: Craft) -> dict[str, int]:
    """Memory, continuity and logic, then the rest by weight."""
    rest = sorted(_BY_DIMENSION, key=lambda name: -getattr(craft.weights, _BY_DIMENSION[name]))
    return {name: rank for rank, name in enumerate([*_FIRST, *rest, "style"])}


def weight_of(note: Note, craft: Craft) -> float:
    """Its level, times the weight of what it concerns."""
    aspect = _BY_KIND.get(note.kind) or _BY_DIMENSION.get(note.dimension, "setting")
    weight: float = getattr(craft.weights, aspect)
    return note.level * weight
