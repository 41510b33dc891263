"""The fewest calls that make a document say what a chapter says, and what it says after each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from rapidfuzz.distance import Indel

from inkledger.feishu.blocks import Call, Document, Prose, new_block, reworded
from inkledger.manuscript.model import Paragraph
from inkledger.store.batches import batches
from inkledger.text.paragraphs import scene_title

_MOST_CHILDREN = 50
_MOST_UPDATES = 200


@dataclass
class _Slot:
    block: Prose | None
    """None is the start of the document."""
    has: list[Paragraph]
    keeps: list[Paragraph]
    followers: list[Paragraph]
    """To be put in new blocks after it."""
    added: int = 0


def rewriting(
    document: Document, has: Sequence[Paragraph], wanted: Sequence[Paragraph]
) -> Iterator[tuple[Call, list[Paragraph]]]:
    """`has` gives the document's paragraphs their ids. Working from the end keeps earlier indexes true."""
    slots = _slots(document, has, wanted)

    def said() -> list[Paragraph]:
        return [one for slot in slots for one in (*slot.has, *slot.followers[: slot.added])]

    changed = [(slot, slot.block) for slot in slots if slot.block and _is_reworded(slot, document)]
    for batch in batches(changed, _MOST_UPDATES):
        requests = []
        for slot, block in batch:
            slot.has = slot.keeps
            elements = reworded(block, _texts(slot.keeps))
            requests.append({"block_id": block.id, "update_text_elements": {"elements": elements}})
        yield Call("PATCH", "batch_update", {"requests": requests}), said()
    moved = {one.id: slot.block for slot in slots for one in slot.has if slot.block and slot.block.texts == [one.text]}
    for at, run in _runs(slots, document):
        if _is_deleted(slot := run[0], document):
            tops = [one.block.top for one in run if one.block]
            for one in run:
                one.has = []
            body = {"start_index": min(tops), "end_index": max(tops) + 1}
            yield Call("DELETE", f"{document.id}/children/batch_delete", body), said()
            continue
        parent, index = _after(slot.block, [one.block for one in slots[at + 1 :] if one.keeps], document)
        for some in batches(slot.followers, _MOST_CHILDREN):
            likes = [like if (like := moved.get(one.id)) and like.texts == [one.text] else None for one in some]
            children = [new_block(one.text, like) for one, like in zip(some, likes, strict=True)]
            call = Call("POST", f"{parent}/children", {"children": children, "index": index + slot.added})
            slot.added += len(some)
            yield call, said()


def _slots(document: Document, has: Sequence[Paragraph], wanted: Sequence[Paragraph]) -> list[_Slot]:
    rest = iter(has)
    slots = [_Slot(None, [], [], [])]
    slots += [_Slot(block, [next(rest) for _ in block.texts], [], []) for block in document.prose]
    homes = [slot for slot in slots for _ in slot.has]
    old, new = ([(one.id, bool(scene_title(one.text))) for one in side] for side in (has, wanted))
    staying = {
        step.dest_start + offset: homes[step.src_start + offset]
        for step in Indel.opcodes(old, new)
        if step.tag == "equal"
        for offset in range(step.dest_end - step.dest_start)
    }
    last = slots[0]
    for index, paragraph in enumerate(wanted):
        if (home := staying.get(index)) is None:
            last.followers.append(paragraph)
        else:  # what falls between two lines of one block goes into it
            home.keeps, home.followers, last = [*home.keeps, *home.followers, paragraph], [], home
    return slots


def _runs(slots: list[_Slot], document: Document) -> Iterator[tuple[int, list[_Slot]]]:
    """From the end: each slot alone, or deleted ones together where no other block stands between them."""

    def run_of(placed: tuple[int, _Slot]) -> tuple[bool, int]:
        at, slot = placed
        return (True, slot.block.top - at) if slot.block and _is_deleted(slot, document) else (False, at)

    runs = [list(run) for _, run in groupby(enumerate(slots), run_of)]
    return ((run[0][0], [slot for _, slot in run]) for run in reversed(runs))


def _after(block: Prose | None, later: list[Prose | None], document: Document) -> tuple[str, int]:
    """The parent and the index for what follows a block."""
    if block is None:
        return document.id, document.prose[0].top if document.prose else 0
    if later and (following := later[0]) and following.top == block.top:
        return following.parent, following.index
    return document.id, block.top + 1


def _is_deleted(slot: _Slot, document: Document) -> bool:
    """Any other block that loses its words is emptied, since more than words would go with it."""
    return bool(slot.block and not slot.keeps and slot.block.is_bare and slot.block.parent == document.id)


def _is_reworded(slot: _Slot, document: Document) -> bool:
    return _texts(slot.has) != _texts(slot.keeps) and not _is_deleted(slot, document)


def _texts(paragraphs: list[Paragraph]) -> list[str]:
    return [paragraph.text for paragraph in paragraphs]
