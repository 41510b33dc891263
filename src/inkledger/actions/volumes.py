"""Dividing a book into volumes."""

from pydantic import Field

from inkledger.actions.editing import Changed
from inkledger.actions.library import Library
from inkledger.actions.opened import open_book
from inkledger.actions.registry import action
from inkledger.changes import chapters, volumes
from inkledger.changes.change import Change, open_change
from inkledger.errors import BadInput
from inkledger.manuscript.chapters import chapter_to_write
from inkledger.manuscript.contents import Contents
from inkledger.manuscript.labels import following_volume_label
from inkledger.manuscript.model import Heading, Line, Value, Volume


class VolumeView(Value):
    id: str
    number: int
    label: str
    title: str
    first_chapter_id: str
    chapters: list[int] = Field(description="The ranks of its numbered chapters.")
    length: int


class Volumes(Value):
    volumes: list[VolumeView]


class VolumeChanged(VolumeView, Changed):
    pass


class NewVolume(Value):
    label: Line | None = Field(default=None, description="By default it follows on from the volume before.")
    title: Line = ""
    first: str | None = Field(default=None, description="The chapter that opens it; by default a new one, at the end.")


class VolumeChanges(Value):
    label: Line | None = None
    title: Line | None = None


class VolumeMove(Value):
    before: str | None = Field(default=None, description="The volume that it goes ahead of; by default, the end.")


class Joining(Value):
    chapters: list[str] = Field(min_length=1, description="Ids or numbers.")


@action(writes=False)
def list_volumes(library: Library, book: str) -> Volumes:
    """The volumes in reading order, each with its chapters."""
    with open_book(library, book) as (_, _, contents):
        return Volumes(volumes=[_view(contents, volume) for volume in contents.volumes])


@action(writes=True)
def add_volume(library: Library, book: str, new: NewVolume) -> VolumeChanged:
    """Start a volume at a chapter. It takes the rest of the volume that the chapter was in."""
    with open_change(library.database, book, "volume") as change:
        first = change.contents.find(new.first) if new.first else _new_chapter(change)
        passed = {one.volume_id for one in change.contents.before(first)}
        earlier = [one for one in change.contents.volumes if one.id in passed]
        if first.volume_id and first.volume_id not in passed:
            raise BadInput(
                "volume_exists",
                f"“{first.caption}” already opens a volume. Rename that one, or choose a later chapter.",
                f"“{first.caption}”已经是一卷的开头。可以给那一卷改名，或另选后面的章节。",
            )
        label = following_volume_label(earlier[-1].label if earlier else "", len(earlier) + 1, change.book.language)
        volume_id = chapters.add_volume(change, *_words(label if new.label is None else new.label, new.title))
        volumes.start_volume(change, volume_id, first)
    return _changed(library, change, volume_id)


@action(writes=True)
def update_volume(library: Library, book: str, volume: str, changed: VolumeChanges) -> VolumeChanged:
    """Change a volume's label or title."""
    with open_change(library.database, book, "volume") as change:
        found = volumes.find_volume(change.contents, volume)
        label = found.label if changed.label is None else changed.label
        title = found.title if changed.title is None else changed.title
        chapters.update_volume(change, found.id, *_words(label, title))
    return _changed(library, change, found.id)


@action(writes=True)
def delete_volume(library: Library, book: str, volume: str) -> Changed:
    """Take away a volume's heading. Its chapters stay, and join the volume before."""
    with open_change(library.database, book, "volume") as change:
        volumes.dissolve_volume(change, volumes.find_volume(change.contents, volume).id)
    return Changed(change_id=change.id, affected=change.affected)


@action(writes=True)
def move_volume(library: Library, book: str, volume: str, move: VolumeMove) -> VolumeChanged:
    """Move a volume with all its chapters."""
    with open_change(library.database, book, "volume") as change:
        contents = change.contents
        found = volumes.find_volume(contents, volume)
        following = volumes.find_volume(contents, move.before) if move.before else None
        if following != found:
            before = volumes.chapters_in(contents, following.id)[0] if following else None
            volumes.move_run(change, volumes.chapters_in(contents, found.id), before)
    return _changed(library, change, found.id)


@action(writes=True)
def move_into_volume(library: Library, book: str, volume: str, joining: Joining) -> VolumeChanged:
    """Move chapters into a volume: earlier ones to its start, later ones to its end."""
    with open_change(library.database, book, "volume") as change:
        found = volumes.find_volume(change.contents, volume)
        volumes.join_volume(change, [*map(change.contents.find, joining.chapters)], found.id)
    return _changed(library, change, found.id)


def _words(label: str, title: str) -> tuple[str, str]:
    if not (label + title).strip():
        raise BadInput("no_title", "Give the volume a label or a title.", "请给这一卷写上卷号或卷名。")
    return " ".join(label.split()), " ".join(title.split())


def _new_chapter(change: Change) -> Heading:
    following = chapter_to_write(change.session, change.book, change.contents, change.contents.count + 1).heading
    [chapter_id] = chapters.add_chapters(change, [chapters.NewChapter(label=following.label)])
    return change.contents.by_id[chapter_id]


def _view(contents: Contents, volume: Volume) -> VolumeView:
    own = volumes.chapters_in(contents, volume.id)
    return VolumeView(
        id=volume.id,
        number=contents.volumes.index(volume) + 1,
        label=volume.label,
        title=volume.title,
        first_chapter_id=own[0].id,
        chapters=[one.number for one in own if one.number],
        length=sum(one.length for one in own),
    )


def _changed(library: Library, change: Change, volume_id: str) -> VolumeChanged:
    with open_book(library, change.book.id) as (_, _, contents):
        view = _view(contents, volumes.find_volume(contents, volume_id))
    return VolumeChanged(**dict(view), change_id=change.id, affected=change.affected)
