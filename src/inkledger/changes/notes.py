"""Decisions on notes, as steps that can be undone."""

from inkledger.changes.record import Change
from inkledger.notes.decisions import decide
from inkledger.notes.model import NoteState
from inkledger.store.tables.ledger import NoteRow


def put_decision(change: Change, note_id: str, state: NoteState) -> None:
    """A note that a later audit has taken away is passed over."""
    row = change.session.get(NoteRow, note_id)
    if row and row.state != state:
        change.record("note", note_id, {"state": row.state})
        decide(change.session, change.book, row, state)
