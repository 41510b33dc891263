"""A chapter's earlier versions, what its drafts were given, and the book's latest changes."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Annotated

from pydantic import Field
from sqlalchemy import func, select

from inkledger.actions.editing import Saved, audit_edits
from inkledger.actions.library import Library
from inkledger.actions.opened import Opened, open_book
from inkledger.actions.registry import action
from inkledger.changes.change import open_change
from inkledger.changes.history import Stage, side_by_side, stages_of, text_at
from inkledger.changes.reasons import author_name, reason_name
from inkledger.changes.text import set_paragraphs
from inkledger.context.manifest import Manifest
from inkledger.errors import NotFound
from inkledger.manuscript.chapters import read_chapter
from inkledger.manuscript.model import Value
from inkledger.store.tables.manuscript import ChapterRow, RevisionRow
from inkledger.store.tables.work import DraftRow
from inkledger.text.paragraphs import story_length

_CHAPTERS_NAMED = 3


class Made(Value):
    author: str
    reason: str
    who: str = Field(description="The author, in the interface's language.")
    what: str = Field(description="The reason, likewise.")


class Version(Made):
    revision: int
    previous: int | None = Field(description="The revision of the version before it.")
    created_at: float | None = Field(description="Unknown for the text that the chapter began with.")
    length: int
    gained: int = Field(description="In length, since the version before; negative for a cut.")
    draft_id: str | None = Field(description="For a model's draft: by which its manifest can be read.")


class History(Value):
    versions: list[Version] = Field(description="The latest, which is the present text, first.")


class ComparedLine(Value):
    before: str
    after: str


class VersionText(Value):
    revision: int
    text: str
    lines: list[ComparedLine] = Field(description="Each paragraph in the version compared with, and in this one.")


class Restore(Value):
    revision: int
    force: bool = Field(default=False, description="Even if the chapter is published.")


class BookChange(Made):
    change_id: str
    created_at: float
    chapters: list[str] = Field(description="The headings of the first few that it touched.")
    chapter_count: int
    undone: bool


class RecentChanges(Value):
    changes: list[BookChange]


@action(writes=False)
def list_history(library: Library, book: str, n: str, every: bool = False) -> History:
    """A chapter's versions, with who made each and how. Ten minutes' typing is one, unless `every` save is wanted."""
    with open_book(library, book) as (session, found, contents):
        chapter = read_chapter(session, contents.find(n))
        stages = list(stages_of(session, chapter, every=every))
        query = select(DraftRow.id, DraftRow.trace_id, DraftRow.created_at).where(DraftRow.chapter_id == chapter.id)
        drafts = list(session.execute(query.order_by(DraftRow.created_at)))
        lengths = {one.revision: story_length([each.text for each in one.paragraphs], found.language) for one in stages}
        versions = [
            Version(
                **_made(
                    *(
                        (stage.step.author, stage.step.reason, stage.step.asked_by)
                        if stage.step
                        else ("author", "start")
                    )
                ),
                revision=stage.revision,
                previous=earlier.revision if earlier else None,
                created_at=stage.step.created_at if stage.step else None,
                length=lengths[stage.revision],
                gained=lengths[stage.revision] - (lengths[earlier.revision] if earlier else 0),
                draft_id=_draft_of(stage, drafts),
            )
            for stage, earlier in pairwise([*stages, None])
            if stage and (stage.step or stage.paragraphs)
        ]
    return History(versions=versions)


@action(writes=False)
def get_version(library: Library, book: str, n: str, revision: int, against: int | None = None) -> VersionText:
    """An earlier text of a chapter, compared with the revision `against`: by default, the present text."""
    with open_book(library, book) as (session, _, contents):
        chapter = read_chapter(session, contents.find(n))
        paragraphs = text_at(session, chapter, revision)
        other = chapter.paragraphs if against is None else text_at(session, chapter, against)
    lines = [ComparedLine(before=before, after=after) for before, after in side_by_side(other, paragraphs)]
    return VersionText(revision=revision, text="\n".join(one.text for one in paragraphs), lines=lines)


@action(writes=True)
def restore_version(library: Library, book: str, n: str, restore: Restore) -> Saved:
    """Bring back an earlier text, with its facts and notes. The present one stays in the history."""
    with open_change(library.database, book, "restore") as change:
        change.force = restore.force
        chapter = read_chapter(change.session, change.contents.find(n))
        set_paragraphs(change, chapter.id, text_at(change.session, chapter, restore.revision))
        row = change.chapter_row(chapter.id)
        audit_edits(library, change)
    return Saved(revision=row.revision, length=row.length, affected=change.affected, change_id=change.id)


@action(writes=False)
def get_manifest(library: Library, book: str, n: str, draft_id: str) -> Manifest:
    """The prompt that a past draft sent, and the account of it."""
    with open_book(library, book) as (session, _, contents):
        row = session.get(DraftRow, draft_id)
        if row is None or row.chapter_id != contents.find(n).id:
            raise NotFound(
                "no_such_draft",
                f"This chapter has no draft {draft_id}. Its history gives the id of each.",
                f"本章没有编号为 {draft_id} 的起草记录。历史版本里列有每次起草的编号。",
            )
        return Manifest.model_validate(row.manifest)


@action(writes=False)
def list_changes(library: Library, book: str, limit: Annotated[int, Field(ge=1, le=500)] = 50) -> RecentChanges:
    """The book's latest changes, apart from typing. Any of them can be undone by its id."""
    row = RevisionRow
    columns = row.change_id, row.author, row.asked_by, row.reason, row.undoes
    query = select(*columns, func.max(row.created_at)).group_by(*columns).order_by(func.max(row.id).desc())
    with open_book(library, book) as opened:
        found = opened.session.execute(query.where(row.book_id == opened.book.id, row.reason != "edit").limit(limit))
        undone: set[str | None] = set()
        changes = []
        for change_id, author, asked_by, reason, undoes, created_at in found.all():
            undone |= set() if change_id in undone else {undoes}
            touched = _touched(opened, change_id)
            changes.append(
                BookChange(
                    **_made(author, reason, asked_by),
                    change_id=change_id,
                    created_at=created_at,
                    chapters=touched[:_CHAPTERS_NAMED],
                    chapter_count=len(touched),
                    undone=change_id in undone,
                )
            )
    return RecentChanges(changes=changes)


def _made(author: str, reason: str, asked_by: str | None = None) -> dict[str, str]:
    who = f"{author_name(author)} ({author_name(asked_by)})" if asked_by else author_name(author)
    return {"author": author, "reason": reason, "who": who, "what": reason_name(reason)}


def _draft_of(stage: Stage, drafts: Sequence[tuple[str, str, float]]) -> str | None:
    """One run may draft a chapter several times. A draft is recorded with its first words."""
    if not (step := stage.step) or step.reason != "draft":
        return None
    own = [(draft_id, at) for draft_id, trace_id, at in drafts if trace_id == step.trace_id]
    begun = [draft_id for draft_id, at in own if at <= step.created_at]
    return begun[-1] if begun else next((draft_id for draft_id, _ in own), None)


def _touched(opened: Opened, change_id: str) -> list[str]:
    """Deleted chapters too, since those are the ones that an author comes looking for."""
    targets = select(RevisionRow.target_id).where(RevisionRow.change_id == change_id)
    query = select(ChapterRow.label, ChapterRow.title).where(ChapterRow.id.in_(targets)).order_by(ChapterRow.position)
    return [f"{label} {title}".strip() for label, title in opened.session.execute(query)]
