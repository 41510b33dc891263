"""Requests that the author carries to a chat page by hand, and the replies they bring back."""

import time

from pydantic import BaseModel
from sqlalchemy import ColumnElement, delete, exists, select, true
from sqlalchemy.orm import Session

from inkledger.access.grants import current_grant, visible
from inkledger.errors import BadInput, Conflict, NotFound
from inkledger.llm.calls import Call
from inkledger.messages import Message
from inkledger.store.outbox import announce
from inkledger.store.tables.assistant import TurnRow
from inkledger.store.tables.base import new_id
from inkledger.store.tables.models import PasteRow
from inkledger.text.paragraphs import fingerprint

_REPLIES_KEPT_SECONDS = 30 * 24 * 3600


class PasteRequest(BaseModel):
    id: str
    role: str
    purpose: str
    book_id: str | None
    chapter_id: str | None
    text: str
    problem: str | None
    """Why the last reply could not be used."""
    created_at: float


def list_requests(session: Session) -> list[PasteRequest]:
    """Those that wait for a reply, oldest first."""
    waiting = select(PasteRow).where(PasteRow.reply.is_(None), _shown())
    rows = session.scalars(waiting.order_by(PasteRow.created_at))
    return [_value(row) for row in rows]


def show_request(session: Session, request_id: str) -> PasteRequest:
    return _value(find_request(session, request_id))


def is_waiting(session: Session, request_id: str) -> bool:
    """False once it is answered or withdrawn."""
    row = session.get(PasteRow, request_id)
    return row is not None and row.reply is None


def reply_to(session: Session, request_id: str, reply: str) -> PasteRequest:
    row = find_request(session, request_id)
    reply = reply.replace("\x00", "").encode(errors="ignore").decode().strip()
    if row.reply is not None:
        raise Conflict("already_answered", f"Request {row.id} already has its reply.", f"请求 {row.id} 已有回复。")
    if not reply or reply.split() == row.text.split():
        raise BadInput(
            "not_a_reply",
            "This is empty, or is the request itself. Copy the model's answer from the chat page, and paste that.",
            "粘贴的内容是空的，或就是请求本身。请从聊天页面复制模型的回答后再粘贴。",
        )
    row.reply, row.problem = reply, None
    _announce(session, row)
    return _value(row)


def withdraw(session: Session, request_id: str) -> None:
    if row := session.get(PasteRow, request_id):
        session.delete(row)
        _announce(session, row)


def open_request(session: Session, call: Call) -> PasteRow:
    """The request that this call made before, or a new one."""
    text = "\n\n".join(filter(None, (call.system, call.user)))
    key = fingerprint(call.role, call.purpose, call.book_id or "", call.chapter_id or "", call.key or text)
    if row := session.scalar(select(PasteRow).where(PasteRow.key == key)):
        row.trace_id = call.trace_id
        if row.reply is None and row.text != text:
            row.text = text
            _announce(session, row)
        return row
    stale = PasteRow.created_at < time.time() - _REPLIES_KEPT_SECONDS
    session.execute(delete(PasteRow).where(stale, PasteRow.reply.is_not(None)))
    row = PasteRow(id=new_id("p"), key=key, role=call.role, purpose=call.purpose, text=text)
    row.book_id, row.chapter_id, row.trace_id = call.book_id, call.chapter_id, call.trace_id
    session.add(row)
    _announce(session, row)
    return row


def ask_again(session: Session, request_id: str, problem: Message) -> None:
    row = find_request(session, request_id)
    row.reply, row.problem = None, list(problem)
    _announce(session, row)


def find_request(session: Session, request_id: str) -> PasteRow:
    if row := session.scalar(select(PasteRow).where(PasteRow.id == request_id, _shown())):
        return row
    raise NotFound(
        "no_such_request",
        f"There is no request {request_id}: it may have been used or withdrawn. `inkledger paste list` shows the rest.",
        f"没有请求 {request_id}：它可能已用过或已撤回。`inkledger paste list` 可列出仍在等待的请求。",
    )


def _shown() -> ColumnElement[bool]:
    """The conversation is the owner's, and its requests quote it even where they are about a member's book."""
    if current_grant().owner:
        return true()
    in_conversation = (PasteRow.role != "auditor") & exists().where(TurnRow.trace_id == PasteRow.trace_id)
    return visible(PasteRow.book_id) & ~in_conversation


def _announce(session: Session, row: PasteRow) -> None:
    announce(session, "paste", row.book_id, row.chapter_id)


def _value(row: PasteRow) -> PasteRequest:
    fields = {name: getattr(row, name) for name in PasteRequest.model_fields}
    return PasteRequest.model_validate(fields | {"problem": str(Message(*row.problem)) if row.problem else None})
