"""Reading and arranging chapters."""

from typing import Any

from pydantic import Field
from sqlalchemy import select, update

from inkledger.actions.editing import Changed
from inkledger.actions.library import Library
from inkledger.actions.opened import open_book
from inkledger.actions.registry import action
from inkledger.changes import chapters as changes
from inkledger.changes.change import Change, open_change
from inkledger.changes.statuses import refuse_blocked
from inkledger.changes.volumes import find_volume, join_volume, move_run
from inkledger.errors import BadInput, NotFound
from inkledger.jobs.status import AuditStatus, audit_states
from inkledger.manuscript.chapters import read_chapter
from inkledger.manuscript.contents import Contents
from inkledger.manuscript.labels import following_label, printed_number
from inkledger.manuscript.model import ChapterKind, ChapterStatus, Heading, Line, Paragraph, Plan, Value
from inkledger.store.outbox import announce
from inkledger.store.tables.manuscript import SetAsideRow


class SetAside(Value):
    """Text from a save that collided with another."""

    id: str
    body: str
    created_at: float


class ChapterView(Value):
    id: str
    kind: ChapterKind
    number: int | None
    label: str
    title: str
    status: ChapterStatus
    revision: int
    length: int
    volume_id: str | None
    paragraphs: list[Paragraph]
    plan: Plan
    audit: AuditStatus
    set_aside: list[SetAside]


class Arranged(ChapterView, Changed):
    pass


class ChapterBody(Value):
    id: str
    number: int | None
    label: str
    title: str
    length: int
    text: str


class NewChapter(Value):
    kind: ChapterKind = "chapter"
    label: Line | None = Field(default=None, description="By default it follows on from the chapter before.")
    title: Line = ""
    plan: Plan = Plan()
    before: str | None = Field(default=None, description="The chapter that it goes ahead of; by default, the end.")


class ChapterChanges(Value):
    kind: ChapterKind | None = None
    label: Line | None = None
    title: Line | None = None
    status: ChapterStatus | None = None
    plan: Plan | None = None
    volume_id: str | None = Field(default=None, description="It moves to the nearer end of that volume.")
    force: bool = Field(default=False, description="Make it final or published although blocking notes are open.")


class Move(Value):
    after: str | None = Field(default=None, description="Instead of `before`: the chapter that it is to follow.")
    before: str | None = Field(default=None, description="The chapter that it goes ahead of; by default, the end.")


class Split(Value):
    paragraph_id: str = Field(description="The paragraph that opens the new chapter.")
    title: Line = ""


@action(writes=False)
def get_chapter(library: Library, book: str, n: str) -> ChapterView:
    """A chapter with its paragraphs, its plan and the state of its audit."""
    with open_book(library, book) as (session, found, contents):
        chapter = read_chapter(session, heading := contents.find(n))
        audit = audit_states(session, found, [heading])[heading.id]
        query = select(SetAsideRow).where(SetAsideRow.chapter_id == heading.id, ~SetAsideRow.settled)
        aside = [SetAside(id=row.id, body=row.body, created_at=row.created_at) for row in session.scalars(query)]
    rest = {"paragraphs": chapter.paragraphs, "plan": chapter.plan, "audit": audit, "set_aside": aside}
    return ChapterView.model_validate(_fields(heading, ChapterView) | rest)


@action(writes=False)
def read_body(library: Library, book: str, n: str) -> ChapterBody:
    """A chapter's body as plain text."""
    with open_book(library, book) as (session, _, contents):
        chapter = read_chapter(session, heading := contents.find(n))
    if heading.status == "outline" and not heading.revision and not chapter.paragraphs:
        raise NotFound(
            "not_written",
            f"Chapter {n} is only planned. Write it with `inkledger write {book} --chapter {n}`.",
            f"章节 {n} 只有大纲，还没有正文。可用 `inkledger write {book} --chapter {n}` 来写。",
        )
    return ChapterBody(**_fields(heading, ChapterBody), text=chapter.body)


@action(writes=True)
def add_chapter(library: Library, book: str, new: NewChapter) -> Arranged:
    """Add an empty chapter."""
    with open_change(library.database, book, "add chapter") as change:
        contents = change.contents
        following = contents.find(new.before) if new.before else None
        earlier = contents.before(following) if following else contents.headings
        last = next((heading for heading in reversed(earlier) if heading.number), None)
        label = following_label(last.label if last else "", ((last and last.number) or 0) + 1, change.book.language)
        label = label * (new.kind == "chapter") if new.label is None else new.label
        chapter = changes.NewChapter(new.kind, label, new.title, plan=new.plan, volume_id=_volume(contents, following))
        [chapter_id] = changes.add_chapters(change, [chapter], following.id if following else None)
    return _arranged(library, change, chapter_id)


@action(writes=True)
def update_chapter(library: Library, book: str, n: str, changed: ChapterChanges) -> ChapterView:
    """Change a chapter's heading, status, volume or plan."""
    with open_change(library.database, book, "chapter") as change:
        heading = change.contents.find(n)
        if not changed.force:
            refuse_blocked(change, heading.id, changed.status)
        if changed.volume_id:
            join_volume(change, [heading], find_volume(change.contents, changed.volume_id).id)
        fields: Any = {
            name: given for name, given in changed if given is not None and name not in ("force", "volume_id")
        }
        changes.update_chapter(change, heading.id, **fields)
    return get_chapter(library, book, heading.id)


@action(writes=True)
def delete_chapter(library: Library, book: str, n: str) -> Changed:
    """Take a chapter out of the book. Undo brings it back."""
    with open_change(library.database, book, "delete chapter") as change:
        changes.delete_chapter(change, change.contents.find(n).id)
    return Changed(change_id=change.id, affected=change.affected)


@action(writes=True)
def move_chapter(library: Library, book: str, n: str, move: Move) -> Changed:
    """Move a chapter. It joins the volume that it lands in."""
    with open_change(library.database, book, "move chapter") as change:
        contents = change.contents
        heading, following = contents.find(n), contents.find(move.before) if move.before else None
        volume_id = _volume(contents, following)
        if move.after and not move.before:
            previous = contents.find(move.after)
            following, volume_id = next(iter(contents.after(previous)), None), previous.volume_id
        if following != heading:
            move_run(change, [heading], following)
        changes.update_chapter(change, heading.id, volume_id=volume_id)
    return Changed(change_id=change.id, affected=change.affected)


@action(writes=True)
def renumber_chapters(library: Library, book: str, n: str) -> Changed:
    """Count the labels on from this chapter's, up to a volume that starts again at 1. Published ones stay."""
    with open_change(library.database, book, "renumber") as change:
        previous = change.contents.find(n)
        label = previous.label if previous.number else ""
        for heading in (one for one in change.contents.after(previous) if one.number):
            if previous.number and heading.volume_id != previous.volume_id and printed_number(heading.label) == 1:
                break
            following = following_label(label, heading.number or 0, change.book.language)
            label, previous = heading.label if heading.status == "published" else following, heading
            if label != heading.label:
                changes.update_chapter(change, heading.id, label=label)
    return Changed(change_id=change.id, affected=change.affected)


@action(writes=True)
def split_chapter(library: Library, book: str, n: str, split: Split) -> Arranged:
    """Split a chapter in two, and give the second. Facts and notes go with their paragraphs."""
    with open_change(library.database, book, "split chapter") as change:
        rest_id = changes.split_chapter(change, change.contents.find(n).id, split.paragraph_id, split.title)
    return _arranged(library, change, rest_id)


@action(writes=True)
def merge_chapters(library: Library, book: str, n: str) -> Arranged:
    """Join the next chapter to the end of this one."""
    with open_change(library.database, book, "merge chapters") as change:
        heading = change.contents.find(n)
        if not (later := change.contents.after(heading)):
            raise BadInput("cannot_merge", "No chapter follows this one.", "这一章后面没有可合并的章节。")
        changes.merge_chapters(change, heading.id, later[0].id)
    return _arranged(library, change, heading.id)


@action(writes=True)
def settle_set_aside(library: Library, book: str, n: str, set_aside_id: str) -> ChapterView:
    """Stop showing a text that was set aside. It stays in the library."""
    with open_change(library.database, book, "edit") as change:
        heading = change.contents.find(n)
        query = update(SetAsideRow).where(SetAsideRow.id == set_aside_id, SetAsideRow.chapter_id == heading.id)
        change.session.execute(query.values(settled=True))
        announce(change.session, "text", change.book.id, heading.id)
    return get_chapter(library, book, heading.id)


def _arranged(library: Library, change: Change, chapter_id: str) -> Arranged:
    chapter = get_chapter(library, change.book.id, chapter_id)
    return Arranged(**dict(chapter), change_id=change.id, affected=change.affected)


def _fields(heading: Heading, view: type[Value]) -> dict[str, Any]:
    return {name: getattr(heading, name) for name in view.model_fields if hasattr(heading, name)}


def _volume(contents: Contents, following: Heading | None) -> str | None:
    neighbour = following or (contents.headings[-1] if contents.headings else None)
    return neighbour.volume_id if neighbour else None
