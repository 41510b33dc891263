"""A model's rewrite of a passage, and its completion of a sentence. Neither changes the text."""

import asyncio

from pydantic import Field

from inkledger.actions.library import Library
from inkledger.actions.opened import open_book
from inkledger.actions.registry import action
from inkledger.bible.storage import read_bible
from inkledger.changes.passages import PassageEdit
from inkledger.context.brief import story_text
from inkledger.context.surroundings import Section, around_passage, at_caret
from inkledger.errors import BadInput
from inkledger.manuscript.addresses import Address, Layout, Place, locate_again
from inkledger.manuscript.chapters import read_chapter
from inkledger.manuscript.model import Chapter, Value
from inkledger.manuscript.modes import refuse_coach
from inkledger.text.diffs import DiffPiece, coarse_diff
from inkledger.text.length import count_length
from inkledger.writing.asking import Asker
from inkledger.writing.completing import complete
from inkledger.writing.revising import Job, Rewritten, Wish, rewrite


class RevisionRequest(Wish):
    address: Address
    expected: str | None = Field(default=None, description="Refuse if the passage no longer reads so.")


class Revision(Value):
    before: str
    after: str
    diff: list[DiffPiece]
    length_before: int
    length_after: int
    warnings: list[str]
    edit: PassageEdit = Field(description="Accepts it, if the passage still reads as it did.")


class Caret(Value):
    before: str | None = Field(default=None, max_length=20_000, description="By default, all of the chapter's text.")
    automatic: bool = Field(default=False, description="Prompted by a pause in typing, so it needs `ghost_text` on.")


class Completion(Value):
    text: str = Field(description="To stand directly after the caret.")


@action(writes=True)
async def propose_revision(library: Library, book: str, n: str, request: RevisionRequest) -> Revision:
    """Have the model rewrite, expand or shorten a passage, or change its viewpoint, person or style, as a diff."""
    chapter, place, job = await asyncio.to_thread(prepare_revision, library, book, n, request)
    return revision_of(chapter, place, job, await rewrite(library.gateway, job))


@action(writes=True)
async def complete_text(library: Library, book: str, n: str, caret: Caret) -> Completion:
    """Have the model finish the sentence at the caret, or suggest the next. The text is not changed."""
    return Completion(text=await complete(library.gateway, *await asyncio.to_thread(_at, library, book, n, caret)))


def prepare_revision(library: Library, book: str, n: str, request: RevisionRequest) -> tuple[Chapter, Place, Job]:
    limits = library.gateway.limits("writer")
    with open_book(library, book) as (session, found, contents):
        refuse_coach(found)
        chapter = read_chapter(session, contents.find(n))
        _refuse_published(chapter)
        place = locate_again(chapter, request.address, request.expected)
        if not (passage := place.span.of(chapter.body)):
            raise BadInput(
                "no_text", "This scene has no text yet. Write some first.", "这个场景还没有正文，请先写一些。"
            )
        around = around_passage(session, found, chapter, place.span, request.instruction, limits)
        names = read_bible(session, found).main_names
    wish = Wish(**request.model_dump(include=set(Wish.model_fields)))
    job = Job(asker=Asker.of(found, chapter.id), wish=wish, passage=passage, surroundings=around, names=names)
    return chapter, place, job


def revision_of(chapter: Chapter, place: Place, job: Job, rewritten: Rewritten) -> Revision:
    address = Address(selection=Layout(chapter).selection(place.span))
    return Revision(
        before=job.passage,
        after=rewritten.text,
        diff=coarse_diff(job.passage, rewritten.text),
        length_before=job.length_now,
        length_after=count_length(rewritten.text, job.asker.language),
        warnings=rewritten.warnings,
        edit=PassageEdit(operation="replace", address=address, text=rewritten.text, expected=job.passage),
    )


def _at(library: Library, book: str, n: str, caret: Caret) -> tuple[Asker, list[Section], str]:
    with open_book(library, book) as (session, found, contents):
        refuse_coach(found)
        if caret.automatic:
            _refuse_unasked(library)
        chapter = read_chapter(session, contents.find(n))
        _refuse_published(chapter)
        before = story_text(chapter) if caret.before is None else caret.before.encode(errors="ignore").decode()
        if not before.strip():
            raise BadInput("no_text", "Write a few words first, to go on from.", "请先写几个字，才好往下接。")
        return Asker.of(found, chapter.id), at_caret(session, found, chapter, before), before


def _refuse_unasked(library: Library) -> None:
    if not library.settings.ghost_text:
        raise BadInput(
            "ghost_text_off",
            "Suggestions while typing are off. Switch them on in the Revise panel.",
            "打字时的续写提示未开启。可在“改写”面板里打开。",
        )
    if library.gateway.by_paste("writer"):
        raise BadInput(
            "ghost_text_by_paste",
            "With copy and paste, suggestions do not come by themselves. Press Alt+/ to ask for one.",
            "复制粘贴模式下不会自动提示。需要时请按 Alt+/。",
        )


def _refuse_published(chapter: Chapter) -> None:
    if chapter.heading.status == "published":
        raise BadInput(
            "published",
            f"“{chapter.heading.caption}” is published. Set its status to “revising” first.",
            f"“{chapter.heading.caption}”已发布。请先把它的状态改为“修改中”。",
        )
