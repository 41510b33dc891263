"""What a server does unasked: the stored jobs, the free rules, the daily backup, and watching the outbox."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from inkledger.actions.books import list_shelf
from inkledger.actions.drafts import preview_draft
from inkledger.actions.library import Library
from inkledger.errors import InkledgerError
from inkledger.home import file_failure
from inkledger.jobs.checker import Checker
from inkledger.jobs.worker import serve_jobs
from inkledger.store.lookout import lookout
from inkledger.store.outbox import events_after, latest_event, prune_events
from inkledger.writing.preflight import DraftRequest

_log = logging.getLogger(__name__)
_WATCH_SECONDS = 0.05
_TIDY_SECONDS = 600
_RETRY_SECONDS = 5


class Happening(NamedTuple):
    kind: str
    book_id: str | None
    chapter_id: str | None


class Background:
    def __init__(self, library: Library) -> None:
        self.stopping = threading.Event()
        self.checker = Checker(library.database, self.stopping)
        self.listeners: set[Callable[[list[Happening]], None]] = set()
        """Each is called, from another thread, with what has happened in any process."""
        self._library = library
        with library.database.read() as session:
            self._heard = latest_event(session)

    @contextmanager
    def running(self, *, jobs: bool = True) -> Iterator[None]:
        """Without `jobs`, those are left to other processes."""
        self._does_jobs = jobs
        tasks = (self._watch, self._work, self.checker.run, self._tidy)
        threads = [
            threading.Thread(target=persist, args=[task, self.stopping], name=task.__name__, daemon=True)
            for task in tasks
        ]
        for thread in threads:
            thread.start()
        try:
            yield
        finally:
            self.stopping.set()
            for thread in threads:
                thread.join(_RETRY_SECONDS * 2)

    def _work(self) -> None:
        library = self._library
        _rehearse_draft(library)
        if self._does_jobs:
            serve_jobs(library.home, library.database, library.gateway, self.stopping)
        self.stopping.wait()

    def _watch(self) -> None:
        with lookout(self._library.database) as stirred:
            more = False
            while not self.stopping.wait(_WATCH_SECONDS):
                if stirred() or more:
                    more = self._pass_on_events()

    def _pass_on_events(self) -> bool:
        """Returns whether there were any, in which case there may be more."""
        with self._library.database.read() as session:
            rows = events_after(session, self._heard)
        if not rows:
            return False
        self._heard = rows[-1].id
        happenings = list(dict.fromkeys(Happening(row.kind, row.book_id, row.chapter_id) for row in rows))
        for kind, book_id, chapter_id in happenings:
            if kind in ("text", "facts") and book_id and chapter_id:
                self.checker.request(book_id, chapter_id, edited=kind == "text")
        for listener in list(self.listeners):
            listener(happenings)
        return True

    def _tidy(self) -> None:
        pause = _RETRY_SECONDS
        while not self.stopping.wait(pause):
            pause = _TIDY_SECONDS
            if warning := self._library.back_up_daily():
                _log.warning("%s", warning)
            with self._library.database.write() as session:
                prune_events(session)


def persist(task: Callable[[], None], stop: threading.Event) -> None:
    """A full disk or a lost database may be mended while the process runs. A failure that lasts is told once."""
    said = ""
    while not stop.is_set():
        try:
            task()
        except (InkledgerError, OSError) as error:
            if said != (said := str(file_failure(error) if isinstance(error, OSError) else error)):
                _log.warning("%s", said)
        except Exception:  # noqa: BLE001 (logged; without this thread no audit would ever run again)
            _log.exception("Background work broke, and will start again")
        stop.wait(_RETRY_SECONDS)


def _rehearse_draft(library: Library) -> None:
    """Load now what the first draft would wait for. No model is called."""
    library.gateway.warm()
    with suppress(InkledgerError):  # a real draft reports it
        for book in list_shelf(library).books[:1]:
            preview_draft(library, book.id, None, DraftRequest())
