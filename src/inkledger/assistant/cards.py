"""A proposed write: applied once if the author confirms it, and only while its target stands as it did."""

from pydantic import Field, TypeAdapter
from sqlalchemy import select
from sqlalchemy.orm import Session

from inkledger.actions.library import Library
from inkledger.actions.opened import Opened
from inkledger.actions.registry import action
from inkledger.agenda.storage import is_current
from inkledger.assistant.applying import apply
from inkledger.assistant.replies import WriteCard
from inkledger.assistant.stamps import stamp
from inkledger.assistant.turns import record
from inkledger.assistant.writes import ChangeAgenda, Rewrite, Write
from inkledger.errors import Conflict, NotFound
from inkledger.manuscript.books import book_of, find_book, find_book_row
from inkledger.manuscript.contents import read_contents
from inkledger.manuscript.modes import refuse_coach
from inkledger.store.acting import acting
from inkledger.store.joined import Joined
from inkledger.store.tables.assistant import CardRow, TurnRow

_WRITE: TypeAdapter[Write] = TypeAdapter(Write)


class DecidedCard(WriteCard):
    trace_id: str
    repeated: bool = Field(description="It had been decided so already, and nothing was done now.")


@action(writes=True)
def confirm_card(library: Library, card_id: str) -> DecidedCard:
    """Apply a proposal. Confirming it again does nothing."""
    try:
        with library.database.write() as session:
            row = _locked(session, card_id)
            repeated = row.status == "applied"
            if row.status == "open":
                _apply(Library(library.home, Joined(library.database, session)), session, row)
    except Conflict as conflict:
        with library.database.write() as session:
            if (row := _locked(session, card_id)).status == "open":
                row.status = "expired"
                record(session, row.trace_id, "expired", str(conflict))
        repeated = True
    if row.status != "applied":
        raise _closed(row)
    return _decided(row, repeated)


@action(writes=True)
def cancel_card(library: Library, card_id: str) -> DecidedCard:
    """Drop a proposal. Only the conversation remains."""
    with library.database.write() as session:
        row = _locked(session, card_id)
        if was_open := row.status == "open":
            row.status = "cancelled"
            record(session, row.trace_id, "cancelled", row.id)
    if row.status == "applied":
        raise _closed(row)
    return _decided(row, not was_open)


def card_now(session: Session, card_id: str) -> WriteCard:
    """One whose target has changed is shown as expired before anyone tries it."""
    row = session.get_one(CardRow, card_id)
    is_stale = row.status == "open" and not _stands(session, row)
    return card_of(row).model_copy(update={"status": "expired"} if is_stale else {})


def card_of(row: CardRow) -> WriteCard:
    return WriteCard.model_validate({name: getattr(row, name) for name in WriteCard.model_fields})


def _apply(library: Library, session: Session, row: CardRow) -> None:
    book_id, write = _book_id(session, row), _WRITE.validate_python(row.write)
    book = book_of(find_book_row(session, book_id, lock=True)) if book_id else None
    if not _stands(session, row):
        raise _closed(row)
    if book and isinstance(write, Rewrite):
        refuse_coach(book)
    record(session, row.trace_id, "confirmed", row.id)
    with acting(row.agent, row.trace_id):
        row.change_id = apply(library, book_id or "", write)
        titles = " / ".join(change["title"] for change in row.changes)
        record(session, row.trace_id, "write", f"{titles} ({row.change_id})" if row.change_id else titles)
    row.status = "applied"


def _stands(session: Session, row: CardRow) -> bool:
    if isinstance(write := _WRITE.validate_python(row.write), ChangeAgenda):
        return is_current(session, write.plan)
    book = find_book(session, _book_id(session, row) or "")
    opened = Opened(session, book, read_contents(session, book))
    return all(stamp(opened, target) == was for target, was in row.stamps.items())


def _book_id(session: Session, row: CardRow) -> str | None:
    return session.scalar(select(TurnRow.book_id).where(TurnRow.trace_id == row.trace_id))


def _locked(session: Session, card_id: str) -> CardRow:
    wanted = card_id.strip().replace("\x00", "").encode(errors="replace").decode()
    if row := session.get(CardRow, wanted, with_for_update=True):
        return row
    raise NotFound(
        "no_such_proposal",
        f"There is no proposal {wanted}. `inkledger chat` shows the latest, with their ids.",
        f"没有编号为 {wanted} 的提议。`inkledger chat` 会列出最近的提议及其编号。",
    )


def _closed(row: CardRow) -> Conflict:
    code, en, zh = {
        "applied": ("already_applied", "It has been applied. Undo takes it back.", "它已经生效，可以用“撤销”收回。"),
        "cancelled": (
            "proposal_cancelled",
            "It was cancelled. Ask again for a new one.",
            "它已取消，需要的话请重新提出。",
        ),
    }.get(row.status) or (
        "proposal_expired",
        "It has expired, since what it would change has changed meanwhile. Nothing was written; ask again.",
        "它要改的内容在此期间已有变动，提议已过期。未写入任何内容，请重新提出。",
    )
    return Conflict(code, f"Proposal {row.id}: {en}", f"提议 {row.id}：{zh}", id=row.id, trace_id=row.trace_id)


def _decided(row: CardRow, repeated: bool) -> DecidedCard:
    return DecidedCard(**dict(card_of(row)), trace_id=row.trace_id, repeated=repeated)
