"""Spending by book, chapter and role; the cap; and the workbench's health."""

import time

import pytest
from sqlalchemy import select, update

from inkledger.actions import audits, usage
from inkledger.actions.jobs import list_jobs
from inkledger.actions.notes import Decision, decide_note
from inkledger.llm.presets import Price
from inkledger.llm.profiles import Profile
from inkledger.llm.roster import proposed_model, save_model
from inkledger.store.tables.work import DraftRow, JobRow
from tests.insight.test_reading import work
from tests.support.auditor import raised
from tests.support.books import make_book


@pytest.fixture
def priced(home, model, monkeypatch):
    for name in model.server.environment:
        monkeypatch.delenv(name)
    profile = Profile(base_url=model.server.base_url, model="m", price=Price(input=10, output=10, currency="CNY"))
    save_model(home, proposed_model(home, "m", profile, None), [])
    model.prose = " ".join(f"The miller lifted sack {n}." for n in range(20))
    return model


def queued(library):
    return [job.id for job in list_jobs(library).jobs]


def test_spending_is_shown_by_role_book_and_chapter(either_library, priced, cli):
    for name in ("mill", "ferry"):
        make_book(either_library, "It rained.", name=name)
    assert cli("write", "mill", "--length", 100, "--no-wait").status == 0
    work(either_library, [*queued(either_library), *audits.request_audit(either_library, "ferry", "1").job_ids])
    used = usage.read_usage(either_library)
    assert {line.role: line.calls for line in used.lines} == {"writer": 1, "auditor": 4}
    assert [(share.key, share.calls) for share in used.books] == [("mill", 3), ("ferry", 2)]
    assert sum(share.cost for share in used.books) == pytest.approx(used.cost)
    own = cli("model", "usage", "--book", "mill", "--json").json
    assert [(share["label"], share["calls"]) for share in own["chapters"]] == [("Chapter 2", 3)]
    assert own["cost"] == pytest.approx(used.books[0].cost)


def test_the_cap_pauses_background_work_until_it_is_resumed(library, priced, cli, client):
    make_book(library, "It rained.")
    cli("model", "cap", 0.0001)
    work(library, audits.request_audit(library, "book", "1").job_ids)
    work(library, client.post("/usage/resume").json()["job_ids"])
    assert ([job.state for job in list_jobs(library).jobs], priced.calls) == (["paused"], [])
    assert cli("model", "cap", 5, "--resume").status == 0
    assert audits.audit_report(library, "book").unaudited == []


def test_health_sets_five_figures_beside_their_aims(library, priced, cli):
    def figures():
        found = cli("health", "--json").json["figures"]
        return {one["name"]: (one["value"], one["samples"], one["met"]) for one in found}

    make_book(library, "It rained.")
    assert set(figures().values()) == {(None, 0, None)}
    priced.findings = [raised(f"The miller lifted sack {n}.", kind=f"kind{n}") for n in (1, 9)]
    for mode in ("sliced", "fast"):
        cli("write", "book", "--length", 100, "--no-wait", "--mode", mode)
        priced.prose = " ".join(f"A barge went under bridge {n}." for n in range(20))
    work(library, queued(library))
    decide_note(library, "book", audits.audit_report(library, "book").notes[0].id, Decision(decision="ignored"))
    with library.database.write() as session:
        first, second = session.scalars(select(DraftRow).order_by(DraftRow.created_at))
        assert 0 < first.first_word_seconds < first.seconds
        first.first_word_seconds, first.seconds = 2, 20
        second.first_word_seconds, second.seconds, second.mode = 3, 200, "full"
        session.execute(update(JobRow).values(not_before=(now := time.time()) - 40, finished_at=now))
    assert figures() == {
        "first_word": (3, 2, True),
        "finished_draft": (20, 1, False),
        "notes": (40, 1, True),
        "notes_handled": (0.5, 2, True),
        "full_mode": (0.5, 2, False),
    }
    assert "missed" in cli("health", "book").out
