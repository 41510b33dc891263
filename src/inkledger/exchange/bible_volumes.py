"""The volumes of a bible file or a mirror: finding each in the book, or starting it, and giving it its outline."""

from collections.abc import Sequence
from typing import NamedTuple

from inkledger.changes.change import Change
from inkledger.changes.chapters import add_volume, update_chapter
from inkledger.changes.plans import set_volume_plan
from inkledger.errors import BadInput
from inkledger.manuscript.contents import Contents
from inkledger.manuscript.model import Plan
from inkledger.manuscript.outlines import laid_over
from inkledger.text.quotes import fold


class VolumeEntry(NamedTuple):
    label: str
    title: str
    since: int | None
    """Its first chapter, needed only if the book does not have the volume yet."""
    plan: Plan


def take_volumes(change: Change, volumes: Sequence[VolumeEntry]) -> None:
    for entry in sorted(volumes, key=lambda one: one.since or 0):
        volume_id = _known(change.contents, entry) or _started(change, entry)
        set_volume_plan(change, volume_id, laid_over(change.contents.volume_plans[volume_id], entry.plan))


def _known(contents: Contents, entry: VolumeEntry) -> str | None:
    names = {fold(name) for name in (entry.label + entry.title, entry.label, entry.title)} - {""}
    whole = (one.id for one in contents.volumes if fold(one.label + one.title) in names)
    in_part = (one.id for one in contents.volumes if names & {fold(one.label), fold(one.title)})
    if found := next(whole, None) or next(in_part, None):
        return found
    first, before = (contents.numbered((entry.since or 0) - back) for back in (0, 1))
    return first.volume_id if first and not (before and before.volume_id == first.volume_id) else None


def _started(change: Change, entry: VolumeEntry) -> str:
    """It takes its first chapter and the rest of the volume, or of the book, that had that chapter."""
    contents = change.contents
    if not (first := contents.numbered(entry.since or 0)):
        name = f"{entry.label} {entry.title}".strip()
        raise BadInput(
            "no_such_volume",
            f"The book has no volume “{name}”. To start it, give its first chapter, as in “from: 21”.",
            f"本书没有分卷“{name}”。要新建这一卷，请写明起始章，如“起始章: 21”。",
        )
    volume_id = add_volume(change, entry.label, entry.title)
    for heading in (first, *contents.after(first)):
        if heading.volume_id != first.volume_id:
            break
        update_chapter(change, heading.id, volume_id=volume_id)
    return volume_id
