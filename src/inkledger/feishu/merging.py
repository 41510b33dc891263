"""Merging Feishu's text with the book's where some paragraphs may collide."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from inkledger.changes.alignment import align
from inkledger.changes.merging import merge_edits
from inkledger.feishu.links import Choice
from inkledger.manuscript.model import Paragraph
from inkledger.store.tables.base import new_id

Text = Sequence[Paragraph]
Chooser = Callable[[str, str], Choice | None]
"""Given the two versions, here and in Feishu. None leaves each side as it is."""


class Merged(NamedTuple):
    text: list[Paragraph]
    base: list[Paragraph]
    """What the next merge starts from: Feishu's text, but for its side of each collision that stands."""
    is_settled: bool


def identify(base: Text, texts: Sequence[str], mine: Text) -> list[Paragraph]:
    """Feishu's paragraphs with ids. One that stands where another has vanished is its rewrite, however unlike."""
    found = align(base, texts, mine)
    known, kept = {one.id for one in (*base, *mine)}, {one.id for one in found}
    following = dict(zip(["", *(one.id for one in base)], (one.id for one in base), strict=False))
    for index, paragraph in enumerate(found):
        vanished = following.get(found[index - 1].id if index else "")
        if paragraph.id not in known and vanished and vanished not in kept:
            found[index] = Paragraph(vanished, paragraph.text)
    return found


def merge(base: Text, mine: Text, theirs: Text, choose: Chooser) -> Merged:
    """A collision is taken out of `merge_edits`' way by making one side seem not to have changed."""
    was, ours, others = ({one.id: one for one in side} for side in (base, mine, theirs))
    start, incoming, is_settled = list(base), list(theirs), True
    for key, old in was.items():
        here, there = (side[key].text if key in side else "" for side in (ours, others))
        if len({old.text, here, there}) < 3:
            continue
        choice = choose(here, there)
        if choice is None:
            incoming, is_settled = _with(incoming, key, old, base), False
        elif choice == "feishu" or (choice == "both" and not here):
            start = _with(start, key, ours.get(key), base)
        elif choice == "here" or not there:
            start = _with(start, key, others.get(key), base)
        else:
            incoming = _with(incoming, key, old, base)
            incoming.insert(incoming.index(old) + 1, Paragraph(new_id("p"), there))
    if (merged := merge_edits(start, mine, incoming)) is None:  # both have changed the order
        choice = choose(*("\n".join(one.text for one in side) for side in (mine, theirs)))
        if choice is None:
            return Merged(list(mine), list(base), False)
        order = {one.id: index for index, one in enumerate(mine if choice == "feishu" else incoming)}
        start.sort(key=lambda one: order.get(one.id, 0))
        merged = merge_edits(start, mine, incoming)
    assert merged is not None
    return Merged(merged, list(theirs) if is_settled else incoming, is_settled)


def merge_lines(base: str, mine: str, theirs: str) -> str | None:
    """For a cell of several lines."""
    was = align([], base.splitlines())
    ours = identify(was, mine.splitlines(), [])
    merged = merge_edits(was, ours, identify(was, theirs.splitlines(), ours)) if len(was) > 1 else None
    return None if merged is None else "\n".join(one.text for one in merged)


def _with(text: list[Paragraph], key: str, version: Paragraph | None, order: Text) -> list[Paragraph]:
    """With that paragraph replaced, taken out, or put back after the nearest one that was before it."""
    ids = [one.id for one in text]
    if key in ids:
        return [kept for one in text if (kept := version if one.id == key else one)]
    earlier = [one.id for one in order]
    at = next((ids.index(one) + 1 for one in reversed(earlier[: earlier.index(key)]) if one in ids), 0)
    return [*text[:at], *filter(None, [version]), *text[at:]]
