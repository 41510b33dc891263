"""Changing a chapter's text, and undo."""

from pydantic import Field

from inkledger.actions.library import Library
from inkledger.actions.registry import action
from inkledger.changes import saving
from inkledger.changes.change import Change, open_change
from inkledger.changes.text import paragraphs_in, set_body
from inkledger.changes.undo import redo, undo
from inkledger.errors import Conflict
from inkledger.jobs.edits import audit_changed
from inkledger.manuscript.model import Paragraph, Value
from inkledger.notes.model import Affected


class Changed(Value):
    change_id: str = Field(description="By which it can be undone.")
    affected: list[Affected] = Field(description="Later sentences that relied on what the change took away.")


class Saved(Changed):
    revision: int
    length: int
    paragraphs: list[Paragraph] | None = Field(default=None, description="Given when other changes were merged in.")


class Undone(Changed):
    reason: str = Field(description="What kind of change it was.")


class Undo(Value):
    change_id: str | None = Field(default=None, description="By default, the latest.")


class Save(Value):
    base_revision: int = Field(ge=0, lt=2**31)
    paragraphs: list[Paragraph]


class Body(Value):
    text: str = Field(description="One paragraph a line.")
    force: bool = Field(default=False, description="Even if the chapter is published.")


@action(writes=True)
def save_text(library: Library, book: str, n: str, save: Save) -> Saved:
    """Save an editor's paragraphs. One that collides with a later change is refused, and its text is set aside."""
    with open_change(library.database, book, "edit") as change:
        chapter_id = change.contents.find(n).id
        outcome = saving.save_text(change, chapter_id, save.base_revision, save.paragraphs)
        merged = list(paragraphs_in(change, chapter_id)) if outcome == "merged" else None
        row = change.chapter_row(chapter_id)
        audit_edits(library, change)
    if outcome == "set_aside":
        raise Conflict(
            "stale_save",
            "The same passage was changed elsewhere meanwhile. Both texts are kept: yours is set aside with the "
            "chapter, to compare and take from.",
            "同一段文字刚在别处被改过。两份都已保留：你的这份另存在本章旁，可以对照取用。",
            revision=row.revision,
        )
    return Saved(
        revision=row.revision, length=row.length, paragraphs=merged, affected=change.affected, change_id=change.id
    )


@action(writes=True)
def replace_body(library: Library, book: str, n: str, body: Body) -> Saved:
    """Replace a chapter's text. Paragraphs that are still there keep their facts and notes."""
    with open_change(library.database, book, "new text") as change:
        change.force = body.force
        row = change.chapter_row(change.contents.find(n).id)
        set_body(change, row.id, [body.text])
        audit_edits(library, change)
    return Saved(revision=row.revision, length=row.length, affected=change.affected, change_id=change.id)


@action(writes=True)
def undo_change(library: Library, book: str, which: Undo | None = None) -> Undone:
    """Take back a change to the text, contents, bible or facts, with all that followed from it."""
    with open_change(library.database, book, "undo") as change:
        reason = undo(change, which.change_id if which else None)
    return Undone(reason=reason, affected=change.affected, change_id=change.id)


@action(writes=True)
def redo_change(library: Library, book: str) -> Undone:
    """Make again the change that was last undone."""
    with open_change(library.database, book, "redo") as change:
        reason = redo(change)
    return Undone(reason=reason, affected=change.affected, change_id=change.id)


def audit_edits(library: Library, change: Change) -> None:
    if (settings := library.settings).auto_audit:  # otherwise the gateway is never loaded
        audit_changed(settings, library.gateway, change)
