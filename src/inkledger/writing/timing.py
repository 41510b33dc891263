"""How long the author waited for a draft, kept with the draft for the workbench's health."""

import time
from dataclasses import dataclass, field

from sqlalchemy import select
from sqlalchemy.orm import Session

from inkledger.store.tables.work import DraftRow
from inkledger.writing.events import Done, DraftEvent, Status, Text


@dataclass
class Stopwatch:
    """From the request, so the context, retries and the model's thinking all count."""

    _started: float = field(default_factory=time.monotonic)
    _first_word: float | None = None
    _by_paste: bool = False

    def see(self, event: DraftEvent) -> None:
        self._by_paste |= isinstance(event, Status) and event.kind == "paste"
        if isinstance(event, Text) and self._first_word is None:
            self._first_word = time.monotonic() - self._started

    def keep(self, session: Session, done: Done) -> None:
        own = select(DraftRow).filter_by(chapter_id=done.chapter_id, trace_id=done.trace_id)
        if not self._by_paste and (row := session.scalar(own.order_by(DraftRow.created_at.desc()).limit(1))):
            row.length, row.first_word_seconds = done.length, self._first_word
            row.seconds = time.monotonic() - self._started
