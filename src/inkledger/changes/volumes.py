"""Arranging volumes. A volume is an unbroken run of chapters, and shows for as long as it has one."""

from collections.abc import Sequence
from itertools import groupby, takewhile

from inkledger.changes.chapters import move_together, update_chapter
from inkledger.changes.record import Change
from inkledger.errors import NotFound
from inkledger.manuscript.contents import Contents, as_rank
from inkledger.manuscript.model import Heading, Volume


def find_volume(contents: Contents, wanted: str) -> Volume:
    """By its id, its place among the volumes, or else a label or title that only it has."""
    rank, volumes = as_rank(wanted), contents.volumes
    found = [one for place, one in enumerate(volumes, 1) if one.id == wanted or place == rank]
    if len(found := found or [one for one in volumes if wanted and wanted in (one.label, one.title)]) == 1:
        return found[0]
    raise NotFound(
        "no_such_volume",
        f"There is no volume {wanted}. Give a volume's id, or its number: the book has {len(volumes)}.",
        f"没有分卷 {wanted}。请给出分卷的 id 或序号；本书共 {len(volumes)} 卷。",
    )


def chapters_in(contents: Contents, volume_id: str) -> list[Heading]:
    return [heading for heading in contents.headings if heading.volume_id == volume_id]


def start_volume(change: Change, volume_id: str, first: Heading) -> None:
    """It takes the chapters from `first` to the end of the volume that they were in."""
    rest = takewhile(lambda one: one.volume_id == first.volume_id, change.contents.after(first))
    _assign(change, [first, *rest], volume_id)


def dissolve_volume(change: Change, volume_id: str) -> None:
    """Its chapters stay where they are, in the volume before it if there is one."""
    own = chapters_in(change.contents, volume_id)
    earlier = change.contents.before(own[0])
    _assign(change, own, earlier[-1].volume_id if earlier else None)


def join_volume(change: Change, headings: Sequence[Heading], volume_id: str) -> None:
    """Chapters from before it go to its start, and later ones to its end, so that each moves as little as it can."""
    own = chapters_in(change.contents, volume_id)
    joining = sorted({one for one in headings if one.volume_id != volume_id}, key=lambda one: one.position)
    later = [one for one in joining if one.position > own[-1].position]
    following = next((one for one in change.contents.after(own[-1]) if one not in later), None)
    move_run(change, [one for one in joining if one.position < own[0].position], own[0])
    move_run(change, later, following)
    _assign(change, joining, volume_id)


def move_run(change: Change, headings: Sequence[Heading], before: Heading | None) -> None:
    """Put them, in reading order, just ahead of `before`, or at the end, unless that is where they are."""
    ahead = change.contents.before(before) if before else change.contents.headings
    if [one.id for one in ahead[-len(headings) :]] == [one.id for one in headings]:
        return
    moving = {one.id for one in headings}
    for moves, run in groupby([one.id for one in change.contents.headings], moving.__contains__):
        if moves:
            move_together(change, list(run), before.id if before else None)


def _assign(change: Change, headings: Sequence[Heading], volume_id: str | None) -> None:
    with change.session.no_autoflush:
        for heading in headings:
            update_chapter(change, heading.id, volume_id=volume_id)
    change.session.flush()
