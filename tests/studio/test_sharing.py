"""What processes share through the database: a provider's limit, and the order of the outbox."""

import asyncio
import threading
from contextlib import AsyncExitStack, closing

import pytest
from sqlalchemy import event, text, update
from sqlalchemy.orm import Session

from inkledger.llm import places
from inkledger.llm.calls import Call
from inkledger.llm.gateway import Gateway
from inkledger.manuscript.model import Value
from inkledger.store.database import Database
from inkledger.store.outbox import announce, events_after
from inkledger.store.tables.studio import PlaceRow
from tests.support.model_server import Reply
from tests.support.served import eventually


class Said(Value):
    word: str


@pytest.fixture(autouse=True)
def _quick(monkeypatch):
    monkeypatch.setattr(places, "_ASK_SECONDS", 0.02)


@pytest.mark.usefixtures("on_either")
def test_a_providers_limit_holds_across_connections_and_keeps_a_place_for_authors(library, model_server, cli, client):
    assert cli("studio", "limit", "nobody", 3, "--json").json["error"]["code"] == "no_such_provider"
    assert cli("studio", "limit", "environment", 3).status == 0
    gate, said = threading.Event(), []
    model_server.answer = lambda request: Reply('{"word": "rain"}', gate=gate)

    def call(as_job):
        async def ask():
            with closing(Database(library.database.url)) as own, own.fenced((lambda session: None) if as_job else None):
                gateway = Gateway(library.home, own)
                said.append(await gateway.ask(Call("auditor", "test", "", "Say a word.", "t_1"), Said))
                await gateway.aclose()

        (thread := threading.Thread(target=asyncio.run, args=[ask()])).start()
        return thread

    def counts():
        [provider] = client.get("/studio").json()["providers"]
        return len(model_server.requests), provider["calls"], provider["waiting"]

    threads = [call(as_job=True) for _ in range(4)]
    eventually(lambda: counts() == (2, 2, 2))
    threads.append(call(as_job=False))
    eventually(lambda: counts() == (3, 3, 2))
    gate.set()
    for thread in threads:
        thread.join()
    assert (len(said), counts()) == (5, (5, 0, 0))


def test_a_dead_processs_place_expires_and_a_cancelled_wait_leaves_nothing(library, model_server, cli, client):
    cli("studio", "limit", "environment", 1)

    def place():
        return places.place_at(library.home, library.database, library.gateway.model("writer"))

    async def story():
        async with AsyncExitStack() as held:
            await held.enter_async_context(place())
            with pytest.raises(TimeoutError):
                await asyncio.wait_for(held.enter_async_context(place()), 0.1)
            assert client.get("/studio").json()["providers"][0]["waiting"] == 0
            with library.database.write() as session:
                session.execute(update(PlaceRow).values(expires_at=0))
            await held.enter_async_context(place())

    asyncio.run(story())


@pytest.mark.usefixtures("on_postgres")
def test_no_event_is_missed_when_transactions_overlap(database):
    heard, last = [], 0

    def listen():
        nonlocal last
        with database.read() as session:
            for row in events_after(session, last):
                heard.append(row.book_id)
                last = row.id

    def write(name):
        with database.write() as session:
            announce(session, "text", name)

    def is_waiting():
        with database.read() as session:
            return session.scalar(text("SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND NOT granted"))

    def overtake(session: Session, _context):
        """The slow one has drawn its id, and has yet to commit."""
        if last and not late.ident:
            late.start()
            eventually(lambda: is_waiting() or not late.is_alive())
            listen()

    late = threading.Thread(target=write, args=["late"])
    with database.write() as slow:
        announce(slow, "text", "slow")
        slow.flush()
        write("quick")
        listen()
        event.listen(slow, "after_flush_postexec", overtake)
    late.join()
    listen()
    assert heard == ["quick", "slow", "late"]
