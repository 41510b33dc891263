"""Reading the conversation and its audit log."""

from typing import Annotated

from pydantic import Field
from sqlalchemy import select
from sqlalchemy.orm import Session

from inkledger.actions.library import Library
from inkledger.actions.registry import action
from inkledger.assistant.cards import card_now
from inkledger.assistant.replies import ChatTurn
from inkledger.assistant.roles import Resource, Verb, story_roles
from inkledger.assistant.turns import StepKind, Turn, find_turn, turn_of
from inkledger.errors import NotFound
from inkledger.llm.paste import withdraw
from inkledger.manuscript.model import Value
from inkledger.store.outbox import announce
from inkledger.store.tables.assistant import StepRow, TurnRow
from inkledger.store.tables.models import CallRow, PasteRow

_Limit = Annotated[int, Field(ge=1, le=1000)]


class Chat(Value):
    turns: list[ChatTurn] = Field(description="Oldest first.")
    more: bool


class LogStep(Value):
    kind: StepKind
    actor: str
    detail: str
    at: float


class LogTrace(Value):
    trace_id: str
    steps: list[LogStep]


class AuditLog(Value):
    traces: list[LogTrace] = Field(description="Oldest first.")


class SpecialistCard(Value):
    name: str
    title: str
    persona: str
    when: str
    example: str
    may: dict[Verb, list[Resource]]


class Specialists(Value):
    specialists: list[SpecialistCard]


@action(writes=False)
def get_chat(library: Library, limit: _Limit = 20) -> Chat:
    """The end of the one conversation, with each card as it now stands."""
    with library.database.read() as session:
        rows = session.scalars(select(TurnRow).order_by(TurnRow.id.desc()).limit(limit + 1)).all()
        shown = [(with_card_now(session, turn_of(row)), row.created_at) for row in reversed(rows[:limit])]
    turns = [ChatTurn(trace_id=one.trace_id, message=one.message, reply=one.reply, created_at=at) for one, at in shown]
    return Chat(turns=turns, more=len(rows) > limit)


@action(writes=True)
def withdraw_message(library: Library, trace_id: str) -> Chat:
    """Give up on a message that is still unanswered, and on the paste request that it waits for."""
    with library.database.write() as session:
        if (row := find_turn(session, trace_id)) and not row.answered:
            for request_id in session.scalars(select(PasteRow.id).where(PasteRow.trace_id == trace_id)).all():
                withdraw(session, request_id)
            session.delete(row)
            announce(session, "chat")
    return get_chat(library)


@action(writes=False)
def get_audit_log(library: Library, trace_id: str | None = None, limit: _Limit = 20) -> AuditLog:
    """Under each message's trace id: how it was understood, its model calls, the author's decision and the write."""
    query = select(TurnRow.trace_id).order_by(TurnRow.id.desc()).limit(limit)
    with library.database.read() as session:
        ids = session.scalars(query.where(TurnRow.trace_id == trace_id) if trace_id else query).all()
        if trace_id and not ids:
            raise NotFound(
                "no_such_trace",
                f"No message has the trace id {trace_id}. `inkledger log` lists the latest.",
                f"没有追踪号为 {trace_id} 的消息。`inkledger log` 会列出最近的记录。",
            )
        return AuditLog(traces=[LogTrace(trace_id=one, steps=_steps(session, one)) for one in reversed(ids)])


@action(writes=False)
def list_specialists(library: Library) -> Specialists:
    """The story specialists, and what each may do."""
    worded = ("title", "persona", "when", "example")
    cards = (dict(role) | {name: str(getattr(role, name)) for name in worded} for role in story_roles())
    return Specialists(specialists=[SpecialistCard.model_validate(card) for card in cards])


def with_card_now(session: Session, turn: Turn) -> Turn:
    if not (turn.reply and turn.reply.proposal):
        return turn
    return turn._replace(reply=turn.reply.model_copy(update={"proposal": card_now(session, turn.reply.proposal.id)}))


def _steps(session: Session, trace_id: str) -> list[LogStep]:
    rows = session.scalars(select(StepRow).where(StepRow.trace_id == trace_id).order_by(StepRow.id))
    steps = [
        LogStep.model_validate({"kind": r.kind, "actor": r.actor, "detail": r.detail, "at": r.created_at}) for r in rows
    ]
    for call in session.scalars(select(CallRow).where(CallRow.trace_id == trace_id).order_by(CallRow.id)):
        cost = f" · {call.cost:.4f} {call.currency}" if call.cost else ""
        detail = f"{call.purpose} · {call.input_tokens} → {call.output_tokens} tokens · {call.seconds:.1f} s{cost}"
        steps.append(LogStep(kind="call", actor=call.model, detail=f"{detail} · {call.outcome}", at=call.created_at))
    return sorted(steps, key=lambda step: step.at)
