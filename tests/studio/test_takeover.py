"""Workers that die or stall, on PostgreSQL. Their loops are stepped by hand."""

import asyncio
import json
import threading
from contextlib import ExitStack

import pytest
from sqlalchemy import select, update

from inkledger.actions import audits, jobs
from inkledger.actions.studio import get_studio
from inkledger.home import Home
from inkledger.jobs import crew, tickets
from inkledger.jobs.dispatch import Limits, choose, hand_out
from inkledger.jobs.running import run_job
from inkledger.jobs.worker import is_served
from inkledger.settings import update_settings
from inkledger.store.tables.studio import WorkerRow
from inkledger.store.tables.work import JobRow
from tests.support.auditor import told
from tests.support.books import entry, make_book
from tests.support.model_server import Reply
from tests.support.served import eventually

pytestmark = pytest.mark.usefixtures("on_postgres")


@pytest.fixture
def survivor(library, model, monkeypatch):
    """A worker beside a book that waits for an audit."""
    monkeypatch.setattr(crew, "BEAT_SECONDS", 0)
    make_book(library, "Ada has a key.", entries=[entry("Ada")])
    audits.request_audit(library, "book", "1")
    with crew.join(library.home, library.database, shares=True) as joined:
        joined.keep_up()
        yield joined


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


def joined(library, stack, home=None):
    member = stack.enter_context(crew.join(home or library.home, library.database, shares=True))
    member.keep_up()
    return member


def hand(library):
    with library.database.write() as session:
        [job] = choose(session, [], Limits({"audit": 1}, {"audit": 1}), None)
        return hand_out(session, job, None)


def change(library, table, *conditions, **values):
    with library.database.write() as session:
        session.execute(update(table).where(*conditions).values(**values))


def job(library):
    with library.database.read() as session:
        return session.scalars(select(JobRow)).one()


def run(library, member, ticket):
    async def once():
        await run_job(library.home, library.database, library.gateway, member.own_id, ticket)
        await library.gateway.aclose()

    asyncio.run(once())


def test_a_stalled_workers_job_is_taken_over_and_its_late_result_refused(library, model, survivor, stack, client):
    stalled, gate = joined(library, stack), threading.Event()
    model.server.say(Reply(json.dumps({"facts": [told("has a key", "Ada", "has", "late key")]}), gate=gate))
    late = threading.Thread(target=run, args=[library, stalled, hand(library)])
    late.start()
    eventually(lambda: model.calls)
    survivor.keep_up()
    assert (job(library).state, job(library).worker) == ("running", stalled.own_id)

    change(library, WorkerRow, WorkerRow.id == stalled.own_id, seen_at=WorkerRow.seen_at - crew.LEASE_SECONDS)
    survivor.keep_up()
    model.facts = [told("has a key", "Ada", "has", "key")]
    ticket = hand(library)
    gate.set()
    late.join()
    assert (client.get("/books/book/facts").json()["facts"], job(library).ticket) == ([], ticket)
    run(library, survivor, ticket)
    assert [fact["other"] for fact in client.get("/books/book/facts").json()["facts"]] == ["key"]
    assert (job(library).state, model.calls) == ("done", ["read", "read", "inspect"])
    assert len(client.get("/usage").json()["latest"]) == 3
    stalled.keep_up()
    assert stalled.sharing == {stalled.own_id, survivor.own_id}


def test_a_dead_workers_job_is_queued_at_once_until_it_has_killed_too_many(library, survivor):
    for _ in range(tickets.MOST_LOSSES):
        assert job(library).state == "queued"
        with ExitStack() as stack:
            hand(library)
            change(library, JobRow, state="running", worker=joined(library, stack).own_id)
        eventually(lambda: survivor.keep_up() or job(library).ticket is None, seconds=crew.LEASE_SECONDS - 1)
    [failed] = jobs.list_jobs(library).jobs
    assert (failed.state, "lost 5 times" in failed.message) == ("failed", True)


def test_a_ticket_that_nobody_claims_is_void(library, model, survivor):
    ticket = hand(library)
    survivor.keep_up()
    assert job(library).ticket == ticket
    change(library, JobRow, handed_at=JobRow.handed_at - crew.UNCLAIMED_SECONDS)
    survivor.keep_up()
    run(library, survivor, ticket)
    assert (job(library).state, job(library).ticket, model.calls) == ("queued", None, [])


def test_a_worker_with_other_settings_is_named(library, survivor, stack, tmp_path, cli):
    assert (get_studio(library).warnings, is_served(library.home, library.database)) == ([], True)
    update_settings(Home(tmp_path), daily_cap=0)
    other = joined(library, stack, Home(tmp_path))
    status = cli("studio", "status", "--json").json
    assert [(one["id"], one["same_setup"]) for one in status["workers"]] == [
        (survivor.own_id, True),
        (other.own_id, False),
    ]
    assert other.own_id in status["warnings"][0]
