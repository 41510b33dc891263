"""Reading and steering the working ledger."""

from pydantic import Field

from inkledger.actions.library import Library
from inkledger.actions.opened import open_book
from inkledger.actions.registry import action
from inkledger.changes.change import open_change
from inkledger.errors import BadInput
from inkledger.ledger import working
from inkledger.ledger.working import Beliefs, CoreChange, Line, OpenQuestion, Verified
from inkledger.manuscript.model import Value
from inkledger.store.outbox import announce


class VerifiedLine(Verified):
    label: str
    holds: bool = Field(description="False once its sentence has left the text, and for an entry that says so.")


class WorkingLedger(Value):
    beliefs: Beliefs | None = Field(description="Null until autopilot has planned.")
    verified: list[VerifiedLine]


class WorkingChanges(Value):
    """What is null stays. Verified cannot be edited."""

    goal: Line | None = None
    next: Line | None = None
    core: CoreChange | None = None
    opens: OpenQuestion | None = None
    settles: str | None = Field(default=None, description="An open question, to be struck out.")


@action(writes=False)
def get_working_ledger(library: Library, book: str) -> WorkingLedger:
    """What the writer believes: goal, core, verified, open and next."""
    with open_book(library, book) as (session, found, contents):
        entries = working.read_verified(session, found)
        standing = working.standing(entries)
        lost = working.lost_evidence(session, contents, standing)
        beliefs = working.read_beliefs(session, found)
    holding = {one.number for one in standing} - {one.number for one in lost}
    labels = {one.id: one.label or one.title for one in contents.headings}
    lines = [
        VerifiedLine(**dict(one), label=labels.get(one.chapter_id or "", ""), holds=one.number in holding)
        for one in entries
    ]
    return WorkingLedger(beliefs=beliefs, verified=lines)


@action(writes=True)
def steer_working_ledger(library: Library, book: str, changes: WorkingChanges) -> WorkingLedger:
    """The writer sees it at the next chapter boundary."""
    with open_change(library.database, book, "working ledger") as change:
        session, found = change.session, change.book
        if (beliefs := working.read_beliefs(session, found)) is None:
            raise BadInput(
                "no_working_ledger",
                "This book has no working ledger yet. Autopilot opens one when it plans.",
                "这本书还没有写作手账。自动写作在规划时会建立它。",
            )
        if changes.settles is not None and changes.settles not in (one.question for one in beliefs.open):
            raise BadInput(
                "no_such_question",
                "No open question reads like that. Give it exactly as the ledger has it.",
                "没有这样一条未决问题。请按手账里的原文给出。",
            )
        opened = [*(one for one in beliefs.open if one.question != changes.settles), *filter(None, [changes.opens])]
        update = {"goal": changes.goal or beliefs.goal, "next": changes.next or beliefs.next, "open": opened}
        beliefs = beliefs.model_copy(update=update)
        if changes.core:
            latest = change.contents.written[-1].id if change.contents.written else None
            beliefs = working.change_core(session, found, beliefs, changes.core, latest)
        working.store_beliefs(session, found, beliefs)
        announce(session, "autopilot", found.id)
    return get_working_ledger(library, book)
