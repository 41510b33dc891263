"""Scenes and passages: listing, reading and changing them. No model is called."""

from pydantic import Field

from inkledger.actions.editing import audit_edits
from inkledger.actions.library import Library
from inkledger.actions.opened import open_book
from inkledger.actions.registry import action
from inkledger.changes.change import open_change, rehearse_change
from inkledger.changes.passages import PassageEdit, edited
from inkledger.changes.text import set_paragraphs
from inkledger.manuscript.addresses import Address, Layout, Selection, locate
from inkledger.manuscript.chapters import read_chapter
from inkledger.manuscript.model import Value
from inkledger.manuscript.scenes import scenes_of
from inkledger.notes.model import Affected
from inkledger.text.diffs import DiffPiece, coarse_diff
from inkledger.text.length import count_length

_OPENING = 40


class SceneParagraph(Value):
    number: int = Field(description="From 1, in its scene.")
    id: str
    opening: str


class SceneView(Value):
    title: str = Field(description="Empty for the text ahead of the first `## title` line.")
    paragraph_id: str = Field(description="Of its title line, or else of its first paragraph.")
    length: int
    paragraphs: list[SceneParagraph]


class Scenes(Value):
    chapter_id: str
    revision: int
    scenes: list[SceneView]


class PassageView(Value):
    chapter_id: str
    revision: int
    text: str
    selection: Selection


class Edited(Value):
    before: str
    after: str
    diff: list[DiffPiece]
    revision: int = Field(description="The chapter's, as it now stands.")
    change_id: str | None = Field(description="By which it can be undone; null in a dry run, or if nothing differs.")
    affected: list[Affected] = Field(description="Later sentences that relied on what it takes away.")


@action(writes=False)
def list_scenes(library: Library, book: str, n: str) -> Scenes:
    """A chapter's scenes and their paragraphs, with the titles, numbers and ids by which a passage is addressed."""
    with open_book(library, book) as (session, found, contents):
        chapter = read_chapter(session, contents.find(n))
    scenes = []
    for scene in scenes_of(chapter.texts):
        prose = [chapter.paragraphs[index] for index in scene.prose]
        listed = [SceneParagraph(number=at, id=one.id, opening=one.text[:_OPENING]) for at, one in enumerate(prose, 1)]
        length = sum(count_length(one.text, found.language) for one in prose)
        first = prose[0] if scene.line is None else chapter.paragraphs[scene.line]
        scenes.append(SceneView(title=scene.title, paragraph_id=first.id, length=length, paragraphs=listed))
    return Scenes(chapter_id=chapter.id, revision=chapter.heading.revision, scenes=scenes)


@action(writes=False)
def read_passage(library: Library, book: str, n: str, address: Address) -> PassageView:
    """The text at an address. One that could mean several passages is refused, with the candidates."""
    with open_book(library, book) as (session, _, contents):
        chapter = read_chapter(session, contents.find(n))
    span, revision = locate(chapter, address).span, chapter.heading.revision
    selection = Layout(chapter).selection(span)
    return PassageView(chapter_id=chapter.id, revision=revision, text=span.of(chapter.body), selection=selection)


@action(writes=True)
def edit_passage(library: Library, book: str, n: str, edit: PassageEdit) -> Edited:
    """Replace, expand, patch or delete a passage. A dry run gives the diff and what it would affect, and no change."""
    with (rehearse_change if edit.dry_run else open_change)(library.database, book, "revise") as change:
        chapter = read_chapter(change.session, change.contents.find(n))
        before, after, paragraphs = edited(chapter, edit)
        set_paragraphs(change, chapter.id, paragraphs)
        audit_edits(library, change)
    made = bool(change.steps) and not edit.dry_run
    return Edited(
        before=before,
        after=after,
        diff=coarse_diff(before, after),
        revision=chapter.heading.revision + made,
        change_id=change.id if made else None,
        affected=change.affected,
    )
