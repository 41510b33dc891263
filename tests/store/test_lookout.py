"""A worker with nothing to do leaves the processor alone, and misses nothing by it."""

import threading
from contextlib import closing

import pytest

from inkledger.actions.chapters import get_chapter
from inkledger.actions.opened import open_book
from inkledger.jobs import worker
from inkledger.jobs.requests import request_audit
from inkledger.store.database import Database
from inkledger.store.lookout import lookout
from inkledger.store.outbox import announce, latest_event
from tests.support.books import make_book
from tests.support.served import eventually


def test_a_lookout_notices_each_commit_once_and_no_reading(database):
    with lookout(database) as stirred, closing(Database(database.url)) as other:
        assert (stirred(), stirred()) == (True, False)
        for writer in (database, other):
            with writer.read() as session:
                latest_event(session)
            with writer.write() as session:
                announce(session, "agenda")
                assert not stirred()
            assert (stirred(), stirred()) == (True, False)


@pytest.mark.parametrize("delay", [0, 2])
def test_a_dozing_worker_wakes_for_a_new_job_and_for_one_that_falls_due(library, model, monkeypatch, delay):
    make_book(library, "It rained.")
    dozing, stop, next_due = threading.Event(), threading.Event(), worker.next_due
    monkeypatch.setattr(worker, "_DOZE_SECONDS", 10**6)
    monkeypatch.setattr(worker, "next_due", lambda *given: dozing.set() or next_due(*given))
    serving = threading.Thread(target=worker.serve_jobs, args=[library.home, library.database, library.gateway, stop])
    serving.start()
    try:
        assert dozing.wait(120)
        with open_book(library, "book") as (_, book, contents), library.database.write() as session:
            request_audit(session, book, contents.find(1).id, delay=delay)
        eventually(lambda: get_chapter(library, "book", "1").audit.state == "audited")
    finally:
        stop.set()
        serving.join()
    assert sorted(model.calls) == ["inspect", "read"]
