from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select, update
from sqlalchemy.exc import IntegrityError

from inkledger.errors import BadInput, ServiceFailure
from inkledger.store.database import Database, database_url
from inkledger.store.outbox import announce, events_after, latest_event, prune_events
from inkledger.store.schema import stored_version
from inkledger.store.tables.manuscript import VolumeRow
from inkledger.store.tables.work import EventRow
from tests.support.tools import free_port


def test_a_write_that_fails_leaves_nothing_and_foreign_keys_hold(either):
    with pytest.raises(IntegrityError), either.write() as session:
        announce(session, "text")
        session.flush()
        session.add(VolumeRow(id="v", book_id="no such book", label="", title=""))
    with either.read() as session:
        assert latest_event(session) == 0


def test_sqlite_writers_on_separate_connections_take_turns(home, database):
    def write(_):
        own = Database(database_url(home))
        for _ in range(10):
            with own.write() as session:
                announce(session, "text", book_id=str(latest_event(session)))
        own.close()

    with ThreadPoolExecutor(3) as pool:
        list(pool.map(write, range(3)))
    with database.read() as session:
        assert [event.book_id for event in events_after(session, 0)] == [str(seen) for seen in range(30)]


def test_an_event_number_is_not_used_again_after_pruning(either):
    with either.write() as session:
        announce(session, "text")
    with either.write() as session:
        seen = latest_event(session)
        session.execute(update(EventRow).values(created_at=0))
        prune_events(session)
        announce(session, "notes")
        prune_events(session)
    with either.read() as session:
        assert session.scalars(select(EventRow.kind)).all() == ["notes"]
        assert [event.kind for event in events_after(session, seen)] == ["notes"]


@pytest.mark.parametrize("url", ["mysql://me:secret@localhost/x", "secret", "postgresql://me:secret@localhost:port/x"])
def test_a_wrong_url_is_refused_without_repeating_it(home, monkeypatch, url):
    monkeypatch.setenv("INKLEDGER_DATABASE_URL", url)
    with pytest.raises(BadInput, match="postgresql://") as refusal:
        database_url(home)
    assert "secret" not in str(refusal.value)


def test_a_server_that_is_down_is_named_without_its_password(home, monkeypatch):
    monkeypatch.setenv("INKLEDGER_DATABASE_URL", f"postgres://me:secret@127.0.0.1:{free_port()}/novels")
    with pytest.raises(ServiceFailure, match="novels") as failure:
        stored_version(Database(database_url(home)))
    assert "secret" not in str(failure.value)


def test_a_damaged_file_points_to_restore(home):
    (home.path / "library.db").write_bytes(b"not a database" * 100)
    with pytest.raises(ServiceFailure, match="inkledger restore"):
        stored_version(Database(database_url(home)))
