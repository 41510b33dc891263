"""Through the command, the job engine and the stored requests."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from inkledger.actions import autopilot
from inkledger.actions.audits import wait_for_jobs
from inkledger.llm import paste, retries
from inkledger.llm.failures import AwaitingPaste, Paused
from tests.autopilot.flying import Flight
from tests.support.books import make_book
from tests.support.model_server import Reply, Request, error

SMALL = ("--chapters", 1, "--length", 200, "--json")


def test_without_a_terminal_it_waits_at_a_gate_and_yes_passes_them(library, novelist, cli):
    assert cli("autopilot", "river", *SMALL).json["error"]["code"] == "no_such_book"
    waiting = cli("autopilot", "river", "--idea", "一个货郎沿河查账", *SMALL)
    assert (waiting.status, waiting.json["status"], waiting.json["chapters"], novelist.calls) == (0, "waiting", [], [])
    assert "--approve" in cli("autopilot", "river").out
    done = cli("autopilot", "river", "--yes", "--json")
    assert (done.status, done.json["status"]) == (0, "done")
    assert [(one["number"], one["status"]) for one in done.json["chapters"]] == [(1, "final")]
    assert cli("autopilot", "river", "--pause").status == 2


@pytest.mark.parametrize("sound", [(), ("sketch", "plan", "direct", "draft")])
def test_a_model_that_answers_nonsense_stops_it_soon(library, novelist, cli, sound):
    make_book(library, "")
    for purpose in {"sketch", "plan", "direct", "draft", "read", "inspect", "grade"} - set(sound):
        setattr(novelist, purpose, lambda prompt: "呜啦呜啦。")
    stopped = cli("autopilot", "book", "--chapters", 100, "--length", 200, "--parallel", "--yes", "--json")
    assert (stopped.status, stopped.json["status"]) == (3, "stopped")
    assert "model" in stopped.json["error"]["message"] and len(novelist.calls) <= 24
    assert "final" not in [one["status"] for one in stopped.json["chapters"]]


@pytest.mark.parametrize("refusal", [error(402, "Insufficient Balance"), error(429, "Slow down")])
def test_spent_credit_and_rate_limits_pause_it(library, novelist, cli, monkeypatch, refusal):
    monkeypatch.setattr(retries, "RATE_WAITS", (0,))
    make_book(library, "天亮了。")
    grade, novelist.grade = novelist.grade, lambda prompt: refusal
    paused = cli("autopilot", "book", *SMALL, "--yes")
    assert (paused.status, paused.json["status"], paused.json["state"]) == (3, "stopped", "paused")
    novelist.grade = grade
    assert cli("autopilot", "book", "--json").json["status"] == "waiting"
    assert cli("autopilot", "book", "--resume", "--json").json["status"] == "done"
    assert novelist.calls.count("draft") == 1


@pytest.mark.parametrize("stop", [autopilot.pause_autopilot, autopilot.cancel_autopilot])
def test_pausing_or_cancelling_closes_the_call_in_flight(library, novelist, stop):
    asked, draft = threading.Event(), novelist.draft
    novelist.draft = lambda prompt: asked.set() or Reply("雨", then="hang")
    flight = Flight.new(library, chapters=1)
    with ThreadPoolExecutor() as pool:
        working = pool.submit(wait_for_jobs, library, [autopilot.autopilot_job(library, "book")], lambda states: None)
        assert asked.wait(120)
        board = stop(library, "book")
        working.result()
    assert novelist.server.requests[-1].abandoned.wait(120)
    assert flight.chapters[0].body == ""
    novelist.draft = draft
    if stop is autopilot.pause_autopilot:
        assert (board.state, flight.resume().state) == ("paused", "done")
    else:
        assert (board.state, flight.start(chapters=1).fly().state) == ("cancelled", "done")


def test_it_pauses_before_passing_its_budget(library, novelist, cli, monkeypatch):
    for name in novelist.server.environment:
        monkeypatch.delenv(name)
    priced = (
        "--base-url",
        novelist.server.base_url,
        "--model",
        "scripted",
        "--input-price",
        10,
        "--output-price",
        10,
        "--no-test",
    )
    assert cli("model", "add", "custom", *priced).status == 0
    flight = Flight.new(library, chapters=3, budget=0.3)
    with pytest.raises(Paused, match="this run's budget"):
        flight.fly()
    assert 0.1 < flight.board.spent.cost <= 0.3
    assert flight.resume(budget=5).status == "done"


def test_by_paste_it_holds_no_place_while_it_waits(library, novelist, monkeypatch):
    monkeypatch.setenv("INKLEDGER_MODEL", "paste")
    flight, rounds = Flight.new(library, chapters=1), 0
    while flight.board.state != "done":
        try:
            flight.fly()
        except AwaitingPaste:
            rounds += 1
        with library.database.write() as session:
            for request in paste.list_requests(session):
                reply = novelist.answer(Request("", {}, {"system": request.text}))
                paste.reply_to(session, request.id, reply if isinstance(reply, str) else json.dumps(reply))
    assert (rounds, novelist.server.requests, flight.chapters[0].heading.status) == (7, [], "final")
