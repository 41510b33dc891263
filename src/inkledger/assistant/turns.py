"""The conversation as stored, and the lines of its audit log."""

from typing import Literal, NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from inkledger.assistant.intent import Intent
from inkledger.assistant.replies import ChatMessage, ChatReply
from inkledger.manuscript.model import Value
from inkledger.store.acting import actor
from inkledger.store.outbox import announce
from inkledger.store.tables.assistant import StepRow, TurnRow
from inkledger.store.tables.base import new_id

REMEMBERED = 20
"""Messages: the author's and the replies."""
StepKind = Literal[
    "message", "route", "call", "specialist", "reply", "proposal", "confirmed", "cancelled", "expired", "write"
]


class TurnState(Value):
    now: str
    intent: Intent | None = None
    addressed: str | None = None
    picks: dict[str, str] = {}
    slot: str = ""
    """What the reply asked about."""
    options: list[str] = []
    """The ids behind the reply's choices."""


class Turn(NamedTuple):
    trace_id: str
    message: ChatMessage
    state: TurnState
    reply: ChatReply | None


def remembered(session: Session) -> list[Turn]:
    """Oldest first."""
    query = select(TurnRow).where(TurnRow.answered).order_by(TurnRow.id.desc()).limit(REMEMBERED // 2)
    return [turn_of(row) for row in reversed(session.scalars(query).all())]


def begin(session: Session, message: ChatMessage, now: str) -> Turn:
    """The same words, sent while they are still unanswered, take up that turn again."""
    for row in session.scalars(select(TurnRow).where(~TurnRow.answered).order_by(TurnRow.id.desc())):
        if (turn := turn_of(row)).message == message:
            return turn
    state = TurnState(now=now)
    row = TurnRow(trace_id=new_id("t"), message=message.model_dump(mode="json"), state=state.model_dump(mode="json"))
    session.add(row)
    session.flush()
    record(session, row.trace_id, "message", message.text)
    return Turn(row.trace_id, message, state, None)


def find_turn(session: Session, trace_id: str) -> TurnRow | None:
    return session.scalar(select(TurnRow).where(TurnRow.trace_id == trace_id).with_for_update())


def record(session: Session, trace_id: str, kind: StepKind, detail: str, by: str | None = None) -> None:
    session.add(StepRow(trace_id=trace_id, kind=kind, actor=by or actor().name, detail=detail))
    announce(session, "chat")


def turn_of(row: TurnRow) -> Turn:
    reply = ChatReply.model_validate(row.reply) if row.answered else None
    return Turn(row.trace_id, ChatMessage.model_validate(row.message), TurnState.model_validate(row.state), reply)
