"""The audit timeline, on the real job engine."""

import json
import threading
import time

import pytest

from inkledger.actions import audits, chapters, editing
from inkledger.actions.paste import PastedReply, drop_paste_request, list_paste_requests, reply_to_paste_request
from inkledger.jobs import requests
from inkledger.jobs.worker import take_over
from inkledger.settings import update_settings
from tests.support.auditor import purpose_of, raised, text_of, verdict
from tests.support.books import make_book
from tests.support.model_server import Reply, error


@pytest.fixture
def book(library):
    return make_book(library, *(f"This is chapter {number}." for number in range(1, 7)))


@pytest.fixture
def until(library):
    """Runs the worker until something is so."""
    with take_over(library.home, library.database, library.gateway) as worker:

        def run(condition):
            deadline = time.monotonic() + 60
            while (worker.tick(), condition())[1] is not True:
                assert time.monotonic() < deadline
                time.sleep(0.02)

        yield run


def held(model):
    """Replies wait until the returned event is set."""
    gate, answer = threading.Event(), model.answer
    model.server.answer = lambda request: Reply(json.dumps(answer(request)), gate=gate)
    return gate


def state(library, n):
    return chapters.get_chapter(library, "book", str(n)).audit.state


def edit(library, n, text):
    editing.replace_body(library, "book", str(n), editing.Body(text=text))


def asked(model):
    return [(purpose_of(request), text_of(request.prompt)[0]) for request in model.server.requests]


def test_two_run_at_once_and_a_command_leaves_the_jobs_to_the_worker(library, book, model, until):
    gate = held(model)
    for n in "1234":
        audits.request_audit(library, "book", n)
    until(lambda: len(model.calls) == 2)
    assert sorted(state(library, n) for n in "1234") == ["queued", "queued", "running", "running"]
    with take_over(library.home, library.database, library.gateway, None if library.database.file else []) as second:
        assert second is None
    gate.set()
    until(lambda: audits.audit_report(library, "book").unaudited == [5, 6])


def test_cancelling_closes_the_request(library, book, model, until):
    held(model)
    audits.request_audit(library, "book", "1")
    until(lambda: len(model.calls) == 1)
    assert audits.cancel_audit(library, "book", "1").state == "unaudited"
    until(model.server.requests[0].abandoned.is_set)


def test_a_job_on_an_older_text_gives_way_to_the_newest(library, book, model, until):
    update_settings(library.home, auto_audit=True, audit_pause_seconds=0)
    gate = held(model)
    edit(library, 1, "An older wording.")
    until(lambda: len(model.calls) == 1)
    edit(library, 1, "A passing wording.")
    edit(library, 1, "The newest wording.")
    until(model.server.requests[0].abandoned.is_set)
    gate.set()
    until(lambda: state(library, 1) == "audited")
    assert asked(model)[1:] == [("read", "The newest wording."), ("inspect", "The newest wording.")]


def test_an_edit_spends_nothing_unless_auto_audit_is_on_and_the_author_has_paused(library, book, model, until):
    edit(library, 1, "Changed.")
    update_settings(library.home, auto_audit=True, audit_pause_seconds=3600)
    edit(library, 2, "Changed too.")
    audits.request_audit(library, "book", "3")
    until(lambda: state(library, 3) == "audited")
    assert (state(library, 1), state(library, 2), len(model.calls)) == ("unaudited", "queued", 2)


def test_notes_land_on_the_text_as_it_is_when_the_reply_comes(library, book, model, until):
    model.findings = [raised("chapter 1")]
    gate = threading.Event()
    model.server.say({"facts": []}, Reply(json.dumps(verdict(*model.findings)), gate=gate))
    audits.request_audit(library, "book", "1")
    until(lambda: len(model.calls) == 2)
    edit(library, 1, "A new opening.\nWell. This is chapter 1.")
    gate.set()
    until(lambda: state(library, 1) == "unaudited")
    [note] = audits.audit_report(library, "book").notes
    assert (note.paragraph_id, note.start) == (chapters.get_chapter(library, "book", "1").paragraphs[1].id, 14)


def test_a_job_that_was_running_is_taken_up_by_the_next_worker(library, book, model):
    gate = held(model)
    [job_id] = audits.request_audit(library, "book", "1").job_ids
    with take_over(library.home, library.database, library.gateway) as worker:
        while not model.calls:
            worker.tick()
            time.sleep(0.02)
    assert state(library, 1) == "queued"
    gate.set()
    audits.wait_for_jobs(library, [job_id], lambda states: None)
    assert state(library, 1) == "audited"


def test_catching_up_does_the_newest_first_and_facts_before_inspections(library, book, model, until, monkeypatch):
    monkeypatch.setattr(requests, "NEWEST_FIRST", 2)
    price = audits.price_catch_up(library, "book")
    audits.start_catch_up(library, "book", audits.CatchUp())
    until(lambda: audits.get_catch_up(library, "book").state == "done")
    order = [(purpose, text[-2] in "56") for purpose, text in asked(model)]
    assert order == [("read", True)] * 2 + [("inspect", True)] * 2 + [("read", False)] * 4 + [("inspect", False)] * 4
    assert (price.chapters, price.calls, audits.price_catch_up(library, "book").calls) == (6, 12, 0)


def test_todays_chapter_goes_ahead_of_a_catch_up(library, book, model, until):
    update_settings(library.home, catch_up_concurrency=1)
    gate = threading.Event()
    model.server.say(Reply('{"facts": []}', gate=gate))
    audits.start_catch_up(library, "book", audits.CatchUp(facts_only=True))
    until(lambda: len(model.calls) == 1)
    audits.request_audit(library, "book", "6")
    until(lambda: state(library, 6) == "audited")
    assert audits.get_catch_up(library, "book").done == 0
    gate.set()


def test_a_catch_up_pauses_when_credit_runs_out_and_resumes_without_paying_twice(library, book, model, until):
    update_settings(library.home, catch_up_concurrency=1)
    model.server.say({"facts": []}, error(402, "Insufficient Balance"))
    audits.start_catch_up(library, "book", audits.CatchUp(facts_only=True))
    until(lambda: audits.get_catch_up(library, "book").state == "paused")
    progress = audits.get_catch_up(library, "book")
    assert (progress.done, progress.total, len(model.calls), bool(progress.message)) == (1, 6, 2, True)
    audits.start_catch_up(library, "book", audits.CatchUp(facts_only=True))
    until(lambda: audits.get_catch_up(library, "book").state == "done")
    assert model.calls == ["read"] * 7


def test_paste_requests_hold_no_slot_and_the_job_goes_on_with_each_reply(library, book, until, monkeypatch):
    monkeypatch.setenv("INKLEDGER_MODEL", "paste")
    for n in "123":
        audits.request_audit(library, "book", n)
    until(lambda: [state(library, n) for n in "123"] == ["waiting"] * 3)
    first, second = (chapters.get_chapter(library, "book", n).id for n in "12")
    for request in list_paste_requests(library).requests:
        if request.chapter_id == first:
            reply = {"facts": []} if request.purpose == "read" else verdict(raised("chapter 1"))
            reply_to_paste_request(library, request.id, PastedReply(reply=json.dumps(reply)))
        elif request.chapter_id == second:
            drop_paste_request(library, request.id)
    until(lambda: [state(library, n) for n in "123"] == ["audited", "unaudited", "waiting"])
    audits.cancel_audit(library, "book", "3")
    assert (len(audits.audit_report(library, "book").notes), list_paste_requests(library).requests) == (1, [])
