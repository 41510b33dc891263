"""A long run that is killed again and again ends with the book of one that never was."""

import multiprocessing
import os
import random
import time
from contextlib import closing

import pytest

from inkledger.actions.audits import wait_for_jobs
from inkledger.actions.autopilot import autopilot_job
from inkledger.actions.bible import list_entries
from inkledger.actions.facts import list_facts
from inkledger.actions.library import Library
from inkledger.actions.working import get_working_ledger
from inkledger.home import Home
from tests.autopilot.flying import Flight
from tests.support.auditor import raised
from tests.support.model_server import ModelServer
from tests.support.novelist import Novelist, number_of

FLAW = "他用早已丢掉的钥匙开了门。"


def work(home, environment):
    os.environ.update(environment, INKLEDGER_HOME=str(home))
    library = Library.open()
    wait_for_jobs(library, [autopilot_job(library, "book")], lambda states: None)


class Wayward(Novelist):
    """Some chapters need a fix, and some a second or third attempt."""

    def __init__(self, server):
        super().__init__(server)
        self.faults = [raised(FLAW)]
        self.points = lambda prompt: 5 if "草草" in prompt.rpartition("# 本章正文")[2] else 9

    def draft(self, prompt):
        number = number_of(prompt)
        weak = (number % 31 == 3 and "前几稿" not in prompt) or (number == 6 and "换一条路" not in prompt)
        return "\n".join([super().draft(prompt), FLAW * (number % 17 == 4), "草草收场。" * weak])


def as_written(library):
    """Without ids, which differ from one library to another."""
    flight, ledger = Flight(library), get_working_ledger(library, "book")
    return {
        "chapters": [(one.heading.caption, one.heading.status, one.plan, one.body) for one in flight.chapters],
        "grades": [(one.grade.total, one.retries) for one in flight.board.chapters],
        "bible": [one.model_dump(exclude={"id"}) for one in list_entries(library, "book").entries],
        "facts": [(one.chapter, one.status, one.value, one.quote) for one in list_facts(library, "book").facts],
        "working": (ledger.beliefs, [(one.number, one.label, one.text) for one in ledger.verified]),
    }


@pytest.mark.timeout(900)
@pytest.mark.parametrize(("chapters", "kills"), [(8, 6), pytest.param(100, 20, marks=pytest.mark.long)])
def test_a_killed_run_ends_with_the_same_book(library, model_server, tmp_path, chapters, kills):
    forks = "forkserver" in multiprocessing.get_all_start_methods()
    processes = multiprocessing.get_context("forkserver" if forks else "spawn")
    if forks:  # so that a restart need not import it all again
        processes.set_forkserver_preload([__name__, "inkledger.jobs.autopilot", "inkledger.jobs.engine"])
    chance = random.Random(9)
    moments = sorted(chance.sample(range(1, 4 * chapters), kills))
    Wayward(model_server)
    (tmp_path / "unbroken").mkdir()
    with ModelServer() as calm, closing(Library.open(Home(tmp_path / "unbroken"))) as unbroken:
        Wayward(calm)
        for one in (library, unbroken):
            Flight.new(one, chapters=chapters, length=150)
        reference = processes.Process(target=work, args=(unbroken.home.path, calm.environment), daemon=True)
        reference.start()
        for moment in [*moments, None]:
            worker = processes.Process(target=work, args=(library.home.path, model_server.environment), daemon=True)
            worker.start()
            while moment and len(model_server.requests) < moment:
                assert worker.is_alive()
                time.sleep(0.005)
            if moment:
                time.sleep(chance.random() / 10)  # in that call, or in the steps after it
                worker.kill()
            worker.join()
        reference.join()
        expected = as_written(unbroken)

    assert Flight(library).board.status == "done"
    assert as_written(library) == expected
    assert [status for _, status, _, _ in expected["chapters"]] == ["final"] * chapters
    assert sum(retries for _, retries in expected["grades"]) >= 3
    assert len(calm.requests) <= len(model_server.requests) <= len(calm.requests) + kills
