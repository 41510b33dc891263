"""Which jobs start: the limits for each book, and turns between books."""

from collections import Counter

import pytest
from sqlalchemy import update

from inkledger.actions import audits
from inkledger.jobs.dispatch import Limits, choose, hand_out, in_hand
from inkledger.jobs.kinds import per_book
from inkledger.jobs.requests import request_job
from inkledger.jobs.tickets import take_back
from inkledger.settings import Settings
from inkledger.store.tables.work import JobRow
from tests.support.books import make_book

pytestmark = pytest.mark.usefixtures("model")


def busy_book(library, name, chapters):
    book = make_book(library, *(f"Chapter {n} of {name}." for n in range(chapters)), name=name)
    for n in range(chapters):
        audits.request_audit(library, name, str(n + 1))
    return book


def start(library, room):
    with library.database.write() as session:
        chosen = choose(session, in_hand(session), Limits(room, per_book(Settings())), None)
        assert all(hand_out(session, job, None) for job in chosen)
    return chosen


def finish(library, jobs):
    with library.database.write() as session:
        ended = update(JobRow).where(JobRow.id.in_([job.id for job in jobs]))
        session.execute(ended.values(state="done", ticket=None))


def test_books_take_turns_however_much_one_of_them_asked_for_first(library):
    names = {busy_book(library, name, chapters).id: name for name, chapters in {"a": 5, "b": 2, "c": 1}.items()}
    order = ""
    while started := start(library, {"audit": 1}):
        order += names[started[0].book_id]
        finish(library, started)
    assert order == "abcabaaa"


def test_a_job_whose_worker_was_lost_goes_before_books_that_have_waited_longer(library):
    for name in "abc":
        busy_book(library, name, 2)
    [job] = start(library, {"audit": 1})
    with library.database.write() as session:
        session.execute(update(JobRow).where(JobRow.id == job.id).values(state="running"))
    take_back(library.database, lost=True)
    again, following = start(library, {"audit": 2})
    assert again.id == job.id
    assert following.book_id != job.book_id


def test_a_books_limits_hold_however_many_workers_have_room(library):
    first, second = busy_book(library, "a", 8), busy_book(library, "b", 1)
    audits.start_catch_up(library, "a", audits.CatchUp())
    room = {"audit": 20, "catch-up": 20}
    started = start(library, room)
    counts = Counter((job.book_id, job.queue) for job in started)
    assert counts == {(first.id, "audit"): 2, (second.id, "audit"): 1, (first.id, "catch-up"): 4}
    assert len({job.chapter_id for job in started}) == len(started)
    assert start(library, room) == []


def test_a_long_job_takes_no_audits_place_and_is_not_run_beside_itself(library):
    book = busy_book(library, "a", 2)
    for expected in (["audit", "audit", "autopilot"], []):
        with library.database.write() as session:
            request_job(session, book, "autopilot")
        assert sorted(job.kind for job in start(library, {"audit": 2, "autopilot": 2})) == expected
        with library.database.write() as session:
            session.execute(update(JobRow).where(JobRow.ticket.is_not(None)).values(state="running"))
