"""The outbox: a row written with each change, so that pages hear of it whichever process made it."""

import time
from typing import Literal

from sqlalchemy import delete, func, select
from sqlalchemy.orm import Session

from inkledger.store.tables.work import EventRow

EventKind = Literal["text", "insight", "contents", "bible", "notes", "facts", "branches", "audit", "jobs", "paste", "agenda", "autopilot"]
_KEPT_SECONDS = 24 * 3600


def announce(session: Session, kind: EventKind, book_id: str | None = None, chapter_id: str | None = None) -> None:
    """An event says only what to fetch again."""
    session.add(EventRow(kind=kind, book_id=book_id, chapter_id=chapter_id))


def latest_event(session: Session) -> int:
    return session.scalar(select(func.max(EventRow.id))) or 0


def events_after(session: Session, last: int) -> list[EventRow]:
    return list(session.scalars(select(EventRow).where(EventRow.id > last).order_by(EventRow.id).limit(1000)))


def prune_events(session: Session) -> None:
    session.execute(delete(EventRow).where(EventRow.created_at < time.time() - _KEPT_SECONDS))
