"""The end of a turn: its reply, its card and its lines in the log, stored together."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy.orm import Session

from inkledger.actions.library import Library
from inkledger.assistant.cards import card_of
from inkledger.assistant.envelope import Envelope, Result
from inkledger.assistant.numbering import Numbering
from inkledger.assistant.previews import preview, preview_agenda
from inkledger.assistant.replies import ChatReply
from inkledger.assistant.turns import Turn, find_turn, record
from inkledger.assistant.writes import ChangeAgenda, Write
from inkledger.errors import NotFound
from inkledger.manuscript.books import find_book
from inkledger.manuscript.contents import read_contents
from inkledger.manuscript.model import Book
from inkledger.store.tables.assistant import CardRow
from inkledger.store.tables.base import new_id


class Ending(NamedTuple):
    reply: ChatReply
    envelope: Envelope | None = None
    stamps: dict[str, str] = {}

    @classmethod
    def of(cls, envelope: Envelope, stamps: dict[str, str]) -> "Ending":
        result = envelope.result if envelope.isDisplayResult else None
        reply = ChatReply(
            kind="error" if envelope.isError else "proposal" if envelope.isNeedUser else "answer",
            agent_name=envelope.agent_name,
            function_name=envelope.function_name,
            **dict(result or Result(text=envelope.error_message or "")),
        )
        return cls(reply, envelope, stamps)


def close_turn(library: Library, turn: Turn, ending: Ending, book: Book | None, now: datetime) -> ChatReply:
    """If the same turn ran twice at once, the first reply stands, so there is never a second card."""
    trace_id, envelope = turn.trace_id, ending.envelope
    reply = ending.reply.model_copy(update={"trace_id": trace_id, "book": book and book.name})
    with library.database.write() as session:
        if not (row := find_turn(session, trace_id)):
            raise NotFound("no_such_trace", "That message was withdrawn.", "这条消息已撤回。")
        if row.answered:
            return ChatReply.model_validate(row.reply)
        row.book_id = find_book(session, book.id).id if book else None
        if envelope:
            told = envelope.model_dump_json(exclude={"result", "db_action", "agent_name"}, exclude_none=True)
            record(session, trace_id, "specialist", told, envelope.agent_name)
        if envelope and envelope.db_action:
            card = _card(session, envelope.db_action, book, now)
            card.trace_id, card.agent, card.stamps = trace_id, envelope.agent_name, ending.stamps
            session.add(card)
            reply = reply.model_copy(update={"proposal": card_of(card)})
            titles = " / ".join(change["title"] for change in card.changes)
            record(session, trace_id, "proposal", f"{titles} ({card.id})", card.agent)
        else:
            record(session, trace_id, "reply", f"[{reply.kind}] {reply.text}", reply.agent_name or "assistant")
        row.state, row.reply, row.answered = turn.state.model_dump(mode="json"), reply.model_dump(mode="json"), True
    return reply


def _card(session: Session, write: Write, book: Book | None, now: datetime) -> CardRow:
    if isinstance(write, ChangeAgenda):
        changes = preview_agenda(write, now)
    else:
        assert book
        changes = preview(write, Numbering(read_contents(session, book), book.language))
    shown = [change.model_dump(mode="json") for change in changes]
    return CardRow(id=new_id("k"), status="open", write=write.model_dump(mode="json"), changes=shown)
