"""Undo and redo. Each is a change of its own, so history only grows."""

from typing import Any

from sqlalchemy import func, select

from inkledger.changes.bible import put_entry
from inkledger.changes.books import update_book
from inkledger.changes.branches import put_branch
from inkledger.changes.chapters import move_together, update_chapter, update_volume
from inkledger.changes.facts import put_fact
from inkledger.changes.merging import merge_edits
from inkledger.changes.notes import put_decision
from inkledger.changes.plans import set_volume_plan
from inkledger.changes.record import Change
from inkledger.changes.splices import go_back
from inkledger.changes.text import paragraphs_at, paragraphs_in, set_paragraphs
from inkledger.errors import BadInput, Conflict
from inkledger.manuscript.model import BookSettings, Plan
from inkledger.store.tables.manuscript import RevisionRow

_REACH = 2000
"""How many changes back, undos among them, one can go."""


def undo(change: Change, wanted: str | None = None) -> str:
    """Take back the latest change that stands, or the one `wanted`. Returns its reason."""
    undone = set()
    for change_id, reason, undoes in _history(change):
        if change_id in undone:
            continue
        if reason == "undo":
            undone.add(undoes)
        elif wanted in (None, change_id):
            return _take_back(change, change_id, "undo")
    raise BadInput("nothing_to_undo", "There is nothing to undo.", "没有可撤销的改动。")


def redo(change: Change) -> str:
    """Take back the latest undo, if nothing else has been done since."""
    redone = set()
    for change_id, reason, undoes in _history(change):
        if reason == "undo" and change_id not in redone:
            return _take_back(change, change_id, "redo")
        if reason not in ("undo", "redo"):
            break
        redone.add(undoes)
    raise BadInput("nothing_to_redo", "There is nothing to redo.", "没有可重做的改动。")


def _history(change: Change) -> list[tuple[str, str, str | None]]:
    columns = RevisionRow.change_id, RevisionRow.reason, RevisionRow.undoes
    query = select(*columns).where(RevisionRow.book_id == change.book.id).group_by(*columns)
    return list(change.session.execute(query.order_by(func.max(RevisionRow.id).desc()).limit(_REACH)))


def _take_back(change: Change, change_id: str, reason: str) -> str:
    change.undoes, change.reason, change.force = change_id, reason, True
    query = select(RevisionRow).where(RevisionRow.change_id == change_id).order_by(RevisionRow.id.desc())
    steps = change.session.scalars(query).all()
    for step in steps:
        _reverse(change, step)
    return steps[0].reason


def _reverse_text(change: Change, step: RevisionRow) -> None:
    """What has been written in other paragraphs since stays."""
    after = paragraphs_at(change, step.target_id, step.number or 0)
    now = paragraphs_in(change, step.target_id)
    merged = None if after is None else merge_edits(after, go_back(after, step.before["splices"]), now)
    if merged is None:
        raise _overtaken()
    set_paragraphs(change, step.target_id, merged)


def _refuse_losing_text(change: Change, step: RevisionRow) -> None:
    """Taking back the making of a chapter must not take with it what was written there later."""
    is_making = step.before == {"deleted": True} and not step.undoes
    made = paragraphs_at(change, step.target_id, 0) if is_making else None
    if made is not None and [one.text for one in made] != [one.text for one in paragraphs_in(change, step.target_id)]:
        raise _overtaken()


def _overtaken() -> Conflict:
    return Conflict(
        "cannot_undo",
        "The same text has been changed since. Undo the later changes first. Nothing was changed.",
        "同一处文字后来又改过。请先撤销后面的改动。未作任何修改。",
    )


def _reverse(change: Change, step: RevisionRow) -> None:
    target_id, before = step.target_id, step.before
    match step.kind:
        case "text":
            _reverse_text(change, step)
        case "chapter":
            _refuse_losing_text(change, step)
            plan = {"plan": Plan.model_validate(before["plan"])} if "plan" in before else {}
            fields: Any = before | plan
            update_chapter(change, target_id, **fields)
        case "move":
            move_together(change, [target_id, *before.get("with", ())], before["before"])
        case "volume":
            update_volume(change, target_id, before["label"], before["title"])
        case "volume plan":
            set_volume_plan(change, target_id, Plan.model_validate(before["plan"]))
        case "entry":
            put_entry(change, target_id, before["row"])
        case "fact":
            put_fact(change, target_id, before["row"])
        case "branch":
            put_branch(change, target_id, before["row"])
        case "note":
            put_decision(change, target_id, before["state"])
        case "book":
            update_book(change, title=before["title"], settings=BookSettings.model_validate(before["settings"]))
