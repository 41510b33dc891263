"""Carrying out a write that the author has confirmed."""

from inkledger.actions import audits, branches, facts, passages
from inkledger.actions.library import Library
from inkledger.agenda.storage import apply_plan
from inkledger.assistant import writes
from inkledger.changes import bible
from inkledger.changes.branches import add_branches
from inkledger.changes.change import Change, open_change
from inkledger.changes.chapters import update_chapter
from inkledger.changes.passages import PassageEdit
from inkledger.changes.text import paragraphs_in, set_paragraphs
from inkledger.exchange.bible_file import OutlineEntry
from inkledger.exchange.bible_import import take_outline
from inkledger.jobs.requests import request_audit
from inkledger.manuscript.chapters import chapter_to_write
from inkledger.manuscript.model import Paragraph, Plan
from inkledger.manuscript.modes import refuse_coach
from inkledger.store.acting import new_trace
from inkledger.store.tables.base import new_id
from inkledger.store.tables.work import DraftRow
from inkledger.text.paragraphs import split_paragraphs
from inkledger.writing.keeper import add_next_chapter, with_draft


def apply(library: Library, book: str, write: writes.Write) -> str | None:
    """Returns the id by which it can be undone."""
    match write:
        case writes.ChangeAgenda():
            with library.database.write() as session:
                return apply_plan(session, write.plan)
        case writes.AddState():
            stated = write.model_dump(exclude={"type", "chapter_id"})
            return facts.add_fact(library, book, facts.NewFact(**stated, chapter=write.chapter_id)).change_id
        case writes.Rewrite():
            edit = PassageEdit(operation="replace", address=write.address, text=write.after, expected=write.before)
            return passages.edit_passage(library, book, write.chapter_id, edit).change_id
        case writes.AdoptBranch():
            return branches.adopt_branch(library, book, write.branch_id).change_id
        case writes.RequestAudit():
            audits.request_audit(library, book, write.chapter_id)
            return None
    reason = {"entries": "bible", "outlines": "outline", "draft": "draft", "branches": "branch"}[write.type]
    with open_change(library.database, book, reason) as change:
        match write:
            case writes.PutEntries():
                _put_entries(change, write)
            case writes.PutOutlines():
                _put_outlines(change, write)
            case writes.AddDraft():
                _add_draft(library, change, write)
            case writes.KeepBranches():
                heading = chapter_to_write(change.session, change.book, change.contents, write.chapter).heading
                add_branches(change, heading, write.ways, "model")
    return change.id


def _put_entries(change: Change, write: writes.PutEntries) -> None:
    for edit in write.edits:
        if edit.after:
            bible.refuse_namesake(change, edit.after)
        if edit.before and edit.after:
            bible.update_entry(change, edit.after)
        elif edit.after:
            bible.add_entries(change, [edit.after])
        elif edit.before:
            bible.delete_entry(change, edit.before.id)


def _put_outlines(change: Change, write: writes.PutOutlines) -> None:
    contents, further = change.contents, []
    for edit in write.edits:
        if heading := contents.numbered(edit.before.rank):
            update_chapter(change, heading.id, title=edit.title, plan=edit.plan)
        else:
            further.append(OutlineEntry(edit.before.rank, edit.title, Plan(**dict(edit.plan))))
    take_outline(change, further)


def _add_draft(library: Library, change: Change, write: writes.AddDraft) -> None:
    refuse_coach(change.book)
    session, trace_id = change.session, new_trace()
    change.traces_impact = False
    chapter_id = chapter_to_write(session, change.book, change.contents, write.chapter).id or add_next_chapter(change)
    draft = [Paragraph(new_id("p"), line, "model") for line in split_paragraphs(write.text)]
    set_paragraphs(change, chapter_id, with_draft(paragraphs_in(change, chapter_id), [], draft))
    session.add(
        DraftRow(id=new_id("d"), chapter_id=chapter_id, mode="sliced", manifest=write.manifest, trace_id=trace_id)
    )
    if library.gateway.configured("auditor"):
        request_audit(session, change.book, chapter_id, trace_id=trace_id)
