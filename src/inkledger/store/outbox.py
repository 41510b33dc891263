"""The outbox: a row written with each change, so that pages hear of it whichever process made it."""

import time
from typing import Literal

from sqlalchemy import delete, event, func, select
from sqlalchemy.orm import Session

from inkledger.store.locks import hold
from inkledger.store.tables.work import EventRow

EventKind = Literal[
    "text",
    "insight",
    "feishu",
    "contents",
    "bible",
    "notes",
    "facts",
    "branches",
    "audit",
    "jobs",
    "paste",
    "agenda",
    "autopilot",
    "chat",
]
_KEPT_SECONDS = 24 * 3600


def announce(session: Session, kind: EventKind, book_id: str | None = None, chapter_id: str | None = None) -> None:
    """An event says only what to fetch again."""
    session.info.setdefault("announced", {})[kind, book_id, chapter_id] = None


@event.listens_for(Session, "before_commit")
def _post(session: Session) -> None:
    """Readers ask for what came after an id, so ids must be committed in order, which PostgreSQL does not promise.

    They are drawn last of all, under a lock that is held only through the commit.
    """
    if not session.in_nested_transaction() and (announced := session.info.pop("announced", None)):
        session.flush()
        hold(session, "outbox", briefly=True)
        session.add_all(EventRow(kind=kind, book_id=book, chapter_id=chapter) for kind, book, chapter in announced)


def latest_event(session: Session) -> int:
    return session.scalar(select(func.max(EventRow.id))) or 0


def events_after(session: Session, last: int) -> list[EventRow]:
    return list(session.scalars(select(EventRow).where(EventRow.id > last).order_by(EventRow.id).limit(1000)))


def prune_events(session: Session) -> None:
    session.execute(delete(EventRow).where(EventRow.created_at < time.time() - _KEPT_SECONDS))
