"""A server and two workers, each a process, on PostgreSQL."""

import json
import subprocess
import threading
from contextlib import ExitStack

import pytest

from tests.support.api import read_events
from tests.support.auditor import raised
from tests.support.books import make_book
from tests.support.cli import COMMAND
from tests.support.model_server import Reply
from tests.support.served import eventually, served


@pytest.mark.usefixtures("on_postgres")
def test_workers_share_the_queues_and_take_over_from_one_that_is_killed(library, model):
    gate, names = threading.Event(), ["a", "b", "c"]
    model.findings = [raised("It rains")]
    model.server.answer = lambda request: Reply(json.dumps(model.answer(request)), gate=gate)
    for name in names:
        make_book(library, f"It rains on {name}.", name=name)
    with ExitStack() as stack:
        workers = [stack.enter_context(subprocess.Popen([*COMMAND, "worker"], stdout=subprocess.DEVNULL)) for _ in "12"]
        for worker in workers:
            stack.callback(worker.kill)
        api = stack.enter_context(served(0, "--no-worker")).api
        events = read_events(stack.enter_context(api.stream("GET", "/events")).iter_lines())
        assert next(events)[0] == "ready"
        for name in names:
            api.post(f"/books/{name}/chapters/1/audit").raise_for_status()
        eventually(lambda: len(model.calls) == 3)
        assert sorted(one["running"] for one in api.get("/studio").json()["workers"]) == [1, 2]
        workers[0].kill()
        gate.set()
        noted = set()
        while len(noted) < len(names):
            noted |= {data["book"] for _, data in [next(events)] if data["kind"] == "notes"}
        eventually(lambda: not api.get("/jobs").json()["jobs"])
        for name in names:
            report = api.get(f"/books/{name}/audit").json()
            assert (report["unaudited"], [note["quote"] for note in report["notes"]]) == ([], ["It rains"])
        assert model.calls.count("inspect") == 3
