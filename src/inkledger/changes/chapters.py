"""Adding, arranging and removing chapters and volumes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, TypedDict, Unpack

from inkledger.changes.positions import follower, make_room
from inkledger.changes.record import Change
from inkledger.changes.text import measure, paragraphs_in, refuse_published, set_paragraphs, tidy
from inkledger.errors import BadInput, NotFound
from inkledger.ledger.readings import inherit
from inkledger.manuscript.chapters import paragraphs_of, stored_form
from inkledger.manuscript.labels import following_label
from inkledger.manuscript.model import ChapterKind, ChapterStatus, Paragraph, Plan
from inkledger.store.tables.base import new_id
from inkledger.store.tables.manuscript import ChapterRow, ChapterTextRow, VolumeRow


@dataclass(frozen=True)
class NewChapter:
    kind: ChapterKind = "chapter"
    label: str = ""
    title: str = ""
    texts: Sequence[str] = ()
    paragraphs: Sequence[Paragraph] = ()
    """Instead of `texts`, where ids and origins are to be kept."""
    plan: Plan = field(default_factory=Plan)
    status: ChapterStatus | None = None
    """By default `draft` with text, `outline` without."""
    volume_id: str | None = None


class ChapterFields(TypedDict, total=False):
    kind: ChapterKind
    label: str
    title: str
    status: ChapterStatus
    volume_id: str | None
    plan: Plan
    deleted: bool


def add_volume(change: Change, label: str, title: str) -> str:
    """It shows in the contents once a chapter is in it."""
    row = VolumeRow(id=new_id("v"), book_id=change.book.id, label=label, title=title)
    change.session.add(row)
    change.session.flush()
    return row.id


def update_volume(change: Change, volume_id: str, label: str, title: str) -> None:
    row = _volume_row(change, volume_id)
    if (row.label, row.title) != (label, title):
        change.record("volume", volume_id, {"label": row.label, "title": row.title})
        row.label, row.title = label, title
        change.touch_contents()


def add_chapters(change: Change, chapters: Sequence[NewChapter], before: str | None = None) -> list[str]:
    """Ahead of the chapter `before`, or at the end. Returns their ids."""
    texts = []
    for volume_id in {chapter.volume_id for chapter in chapters if chapter.volume_id}:
        _volume_row(change, volume_id)
    for chapter, position in zip(chapters, make_room(change, len(chapters), before), strict=True):
        paragraphs = tidy(chapter.paragraphs or (Paragraph("", text) for text in chapter.texts))
        row = ChapterRow(id=new_id("c"), book_id=change.book.id, position=position, volume_id=chapter.volume_id)
        row.kind, row.label, row.title = chapter.kind, chapter.label, chapter.title
        row.status = chapter.status or ("draft" if paragraphs else "outline")
        measure(change, row, [paragraph.text for paragraph in paragraphs])
        change.session.add(row)
        change.record("chapter", row.id, {"deleted": True})
        change.old_texts[row.id] = ()
        texts.append(ChapterTextRow(chapter_id=row.id, plan=_stored(chapter.plan), paragraphs=stored_form(paragraphs)))
    change.session.flush()
    change.session.add_all(texts)
    change.session.flush()
    return [text.chapter_id for text in texts]


def update_chapter(change: Change, chapter_id: str, **fields: Unpack[ChapterFields]) -> None:
    row = change.chapter_row(chapter_id, deleted_too="deleted" in fields)
    if volume_id := fields.get("volume_id"):
        _volume_row(change, volume_id)
    before: dict[str, Any] = {}
    for name, given in fields.items():
        holder, value = (change.text_row(chapter_id), _stored(given)) if isinstance(given, Plan) else (row, given)
        if getattr(holder, name) != value:
            before[name] = getattr(holder, name)
            setattr(holder, name, value)
    if "deleted" in before:
        stored = change.text_row(chapter_id).paragraphs if row.deleted else ()
        change.old_texts.setdefault(chapter_id, paragraphs_of(stored))
    if before:
        change.record("chapter", chapter_id, before)
        change.touch_contents()


def delete_chapter(change: Change, chapter_id: str) -> None:
    refuse_published(change, change.chapter_row(chapter_id))
    update_chapter(change, chapter_id, deleted=True)


def move_chapter(change: Change, chapter_id: str, before: str | None = None) -> None:
    """Ahead of the chapter `before`, or to the end. It stays in its volume."""
    move_together(change, [chapter_id], before)


def move_together(change: Change, chapter_ids: Sequence[str], before: str | None) -> None:
    """Chapters that follow one another, as one step: put in one by one, they would use up the room between two."""
    rows = [change.chapter_row(chapter_id) for chapter_id in chapter_ids]
    if before in (*chapter_ids, was_before := follower(change, rows[-1])):
        return
    for row in rows:
        refuse_published(change, row)
    if change.old_order is None:
        change.old_order = [heading.id for heading in change.contents.headings]
    others = {"with": list(chapter_ids[1:])} if len(rows) > 1 else {}
    change.record("move", chapter_ids[0], {"before": was_before, **others})
    for row, position in zip(rows, make_room(change, len(rows), before), strict=True):
        row.position = position
    change.moved.update(chapter_ids)
    change.touch_contents()


def split_chapter(change: Change, chapter_id: str, paragraph_id: str, title: str = "") -> str:
    """That paragraph opens a new chapter, whose id is returned."""
    row, paragraphs = change.chapter_row(chapter_id), paragraphs_in(change, chapter_id)
    at = next((index for index, paragraph in enumerate(paragraphs) if paragraph.id == paragraph_id), 0)
    if not at:
        raise BadInput(
            "cannot_split",
            "Choose a paragraph of this chapter, other than its first, to open the new one.",
            "请选本章除第一段以外的某一段，作为新一章的开头。",
        )
    heading = change.contents.by_id[chapter_id]
    label = following_label(row.label, heading.number + 1, change.book.language) if heading.number else row.label
    set_paragraphs(change, chapter_id, paragraphs[:at])
    rest = NewChapter(heading.kind, label, title, paragraphs=paragraphs[at:], volume_id=row.volume_id)
    [rest_id] = add_chapters(change, [rest], follower(change, row))
    inherit(change.session, change.book, chapter_id, rest_id)
    return rest_id


def merge_chapters(change: Change, chapter_id: str, next_id: str) -> None:
    """The second's text and beats go on the end of the first."""
    plan, later = (Plan.model_validate(change.text_row(one).plan) for one in (chapter_id, next_id))
    set_paragraphs(change, chapter_id, [*paragraphs_in(change, chapter_id), *paragraphs_in(change, next_id)])
    joined = {
        "beats": [*plan.beats, *filter(None, [later.goal]), *later.beats],
        "cast": list(dict.fromkeys([*plan.cast, *later.cast])),
        "hook": later.hook or plan.hook,
    }
    update_chapter(change, chapter_id, plan=plan.model_copy(update=joined))
    delete_chapter(change, next_id)
    inherit(change.session, change.book, next_id, chapter_id)


def _stored(plan: Plan) -> dict[str, Any]:
    return plan.model_dump(mode="json", exclude_defaults=True)


def _volume_row(change: Change, volume_id: str) -> VolumeRow:
    row = change.session.get(VolumeRow, volume_id)
    if row is None or row.book_id != change.book.id:
        raise NotFound(
            "no_such_volume",
            f"The book has no volume {volume_id}. Its contents list the volumes with their ids.",
            f"本书没有分卷 {volume_id}。目录里列有各卷的 id。",
        )
    return row
