"""Mending what an edit broke, and renaming, as diffs for the author to accept."""

import asyncio
from collections.abc import Sequence

from pydantic import Field

from inkledger.actions.editing import Changed, audit_edits
from inkledger.actions.library import Library
from inkledger.actions.opened import open_book
from inkledger.actions.registry import action
from inkledger.bible.model import Bible
from inkledger.bible.storage import find_entry, read_bible
from inkledger.changes import renaming
from inkledger.changes.change import open_change
from inkledger.changes.text import replace_quote
from inkledger.errors import BadInput, Conflict
from inkledger.manuscript.model import Book, Heading, Line, Paragraph, Value
from inkledger.manuscript.modes import refuse_coach
from inkledger.messages import say
from inkledger.notes.decisions import decide, find_note
from inkledger.notes.queries import list_notes
from inkledger.store.tables.ledger import NoteRow
from inkledger.text.diffs import DiffPiece, diff
from inkledger.writing.repairs import Rewrites, Site, repair_call, sites_of


class Rewrite(Value):
    chapter_id: str
    paragraph_id: str
    before: str
    after: str
    note_ids: list[str] = Field(default=[], description="The notes that it settles.")


class Repair(Rewrite):
    chapter: int | None
    label: str
    published: bool
    diff: list[DiffPiece]


class Repairs(Value):
    repairs: list[Repair]
    warnings: list[str]


class RepairRequest(Value):
    note_ids: list[str] | None = Field(default=None, description="By default, the open notes on what edits broke.")


class Rename(Value):
    entry: str = Field(description="Its id or name.")
    name: Line
    aliases: dict[str, str] = Field(default={}, description="Aliases that change too, from old to new.")
    skip: list[str] = Field(default=[], description="Ids of paragraphs to leave as they are.")


class RenameDone(Changed):
    paragraphs: int
    left: list[Repair] = Field(description="Paragraphs that keep the old name: skipped, or published.")


@action(writes=True)
async def propose_repairs(library: Library, book: str, request: RepairRequest) -> Repairs:
    """Ask the model for the smallest rewrite of each paragraph at fault. The text is not changed."""
    found, sites, warnings = await asyncio.to_thread(_sites, library, book, request)
    refuse_coach(found)
    if not sites:
        return Repairs(repairs=[], warnings=warnings)
    call, count = repair_call(found, sites, await asyncio.to_thread(library.gateway.limits, "writer"))
    rewritten = {one.number: one.text for one in (await library.gateway.ask(call, Rewrites)).paragraphs}
    repairs = [
        _repair(site.heading, site.paragraph, after, [note.id for note in site.notes])
        for number, site in enumerate(sites[:count], 1)
        if (after := rewritten.get(number)) and after != site.paragraph.text
    ]
    if same := count - len(repairs):
        warnings.append(
            say(f"Paragraphs for which the model proposed no change: {same}.", f"有 {same} 段模型未提出修改。")
        )
    if more := len(sites) - count:
        warnings.append(
            say(f"{more} more remain: ask again once these are settled.", f"还有 {more} 段，处理完这些再继续。")
        )
    return Repairs(repairs=repairs, warnings=warnings)


@action(writes=True)
def accept_repair(library: Library, book: str, rewrite: Rewrite) -> Changed:
    """Put one proposed rewrite into the text, if its paragraph is still as it was."""
    with open_change(library.database, book, "repair") as change:
        replace_quote(change, rewrite.chapter_id, rewrite.paragraph_id, 0, rewrite.before, rewrite.after)
        for note_id in (one for one in rewrite.note_ids if change.session.get(NoteRow, one)):
            note = find_note(change.session, change.book, note_id)
            if note.chapter_id == rewrite.chapter_id:
                note.start, note.quote, note.rewrite = 0, rewrite.before, rewrite.after  # so that undo reopens it
            decide(change.session, change.book, note, "accepted")
        audit_edits(library, change)
    return Changed(change_id=change.id, affected=change.affected)


@action(writes=False)
def preview_rename(library: Library, book: str, request: Rename) -> Repairs:
    """Each paragraph that renaming would change. No model is called."""
    with open_book(library, book) as (session, found, contents):
        bible = read_bible(session, found)
        plan = _renaming(bible, find_entry(session, found, request.entry).name, request)
        repairs = [
            _repair(chapter.heading, chapter.paragraphs[index], text, [])
            for chapter, paragraphs in plan.chapters(session, contents)
            for index, text in paragraphs.items()
        ]
    published = sum(repair.published for repair in repairs)
    warning = say(
        f"{published} are in published chapters, and will stay.", f"其中 {published} 段在已发布的章节里，不会改动。"
    )
    return Repairs(repairs=repairs, warnings=[warning] * bool(published))


@action(writes=True)
def rename(library: Library, book: str, request: Rename) -> RenameDone:
    """Rename in the text, the outline, the bible and the ledger, as one change that can be undone."""
    with open_change(library.database, book, "rename") as change:
        bible = read_bible(change.session, change.book)
        plan = _renaming(bible, find_entry(change.session, change.book, request.entry).name, request)
        count = renaming.rename(change, bible, plan, set(request.skip))
        left = [
            _repair(chapter.heading, chapter.paragraphs[index], text, [])
            for chapter, paragraphs in plan.chapters(change.session, change.contents)
            for index, text in paragraphs.items()
        ]
    return RenameDone(change_id=change.id, affected=change.affected, paragraphs=count, left=left)


def _sites(library: Library, book: str, request: RepairRequest) -> tuple[Book, list[Site], list[str]]:
    with open_book(library, book) as (session, found, contents):
        wanted = {find_note(session, found, note_id).id for note_id in request.note_ids or ()}
        notes = list_notes(session, found, contents)
        chosen = [
            note for note in notes if (note.source == "impact" if request.note_ids is None else note.id in wanted)
        ]
        sites, homeless = sites_of(session, contents, chosen)
    warnings = [
        say(
            f"{note.label} is published, with no later chapter to change. Mend this in the next: “{note.quote}”",
            f"{note.label}已发布，后面也还没有可改的章节。请在下一章里圆回来：“{note.quote}”",
        )
        for note in homeless
    ]
    return found, sites, warnings


def _renaming(bible: Bible, old_name: str, request: Rename) -> renaming.Renaming:
    names = {old.strip(): " ".join(new.split()) for old, new in ({old_name: request.name} | request.aliases).items()}
    if not all([*names, *names.values()]):
        raise BadInput("no_name", "Give the new name.", "请给出新的名字。")
    for new in names.values():
        if (other := bible.named(new)) and other.name != old_name and new in other.spellings:
            raise Conflict(
                "entry_exists",
                f"“{new}” is taken by another entry ({other.name}). Choose another name.",
                f"设定里另一个条目（{other.name}）已在用“{new}”，请换一个名字。",
            )
    return renaming.Renaming(bible, names)


def _repair(heading: Heading, paragraph: Paragraph, after: str, note_ids: Sequence[str]) -> Repair:
    return Repair(
        chapter=heading.number,
        chapter_id=heading.id,
        label=heading.label or heading.title,
        published=heading.status == "published",
        paragraph_id=paragraph.id,
        before=paragraph.text,
        after=after,
        note_ids=list(note_ids),
        diff=diff(paragraph.text, after),
    )
