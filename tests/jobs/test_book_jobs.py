"""Jobs on a whole book, and the list of jobs."""

import sys
from types import SimpleNamespace

import pytest

from inkledger.actions import audits, jobs
from inkledger.errors import Conflict, NotFound
from inkledger.jobs.requests import request_job
from inkledger.jobs.status import job_status
from inkledger.llm.failures import Paused
from inkledger.manuscript.books import find_book
from inkledger.store.acting import acting, actor
from tests.support.books import make_book


@pytest.fixture
def book(library):
    return make_book(library, "One.", "Two.")


def runs_as(monkeypatch, kind, run):
    monkeypatch.setitem(sys.modules, f"inkledger.jobs.{kind}", SimpleNamespace(run=run))


def ask(library, kind, payload=None, book="book", **options):
    with library.database.write() as session:
        return request_job(session, find_book(session, book), kind, payload, **options)


def status(library, kind, book="book"):
    with library.database.read() as session:
        return job_status(session, find_book(session, book), kind)


def test_requests_merge_and_a_paused_job_resumes_in_the_askers_name(library, book, monkeypatch):
    seen = []

    async def run(work):
        seen.append((work.payload, actor().name))
        if len(seen) == 1:
            raise Paused("daily_cap", "The cap is reached.", "已达上限。")

    runs_as(monkeypatch, "insight", run)
    with acting("Mei"):
        job_id = ask(library, "insight", {"a": 1, "b": 1}, delay=3600)
    assert ask(library, "insight", {"b": 2}) == job_id
    audits.wait_for_jobs(library, [job_id], lambda states: None)
    [listed] = jobs.list_jobs(library).jobs
    assert (listed.state, listed.message, listed.book) == ("paused", "The cap is reached.", "book")
    audits.wait_for_jobs(library, jobs.resume_job(library, "book", job_id).job_ids, lambda states: None)
    assert (status(library, "insight").state, seen) == ("done", [({"a": 1, "b": 2}, "Mei")] * 2)
    with pytest.raises(Conflict):
        jobs.resume_job(library, "book", job_id)


def test_a_catch_up_is_one_line_and_is_cancelled_whole(library, book, model):
    audits.start_catch_up(library, "book", audits.CatchUp())
    audits.request_audit(library, "book", "2")
    whole, single = jobs.list_jobs(library, "book").jobs
    assert (whole.kind, whole.total, single.kind, bool(single.chapter_label)) == ("catch-up", 4, "audit", True)
    assert jobs.cancel_job(library, "book", whole.id).jobs == [single]
    assert jobs.list_jobs(library, finished=True).jobs[-1].state == "cancelled"
    with pytest.raises(NotFound):
        jobs.cancel_job(library, "book", "j_none")
