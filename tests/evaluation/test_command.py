import json
import re
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from inkledger.actions.evaluation import evaluate
from inkledger.actions.paste import PastedReply, drop_paste_request, list_paste_requests, reply_to_paste_request
from inkledger.evaluation.runner import EvaluationRequest
from inkledger.finding import DIMENSIONS
from inkledger.llm.presets import Price
from inkledger.llm.profiles import Profile
from inkledger.llm.roster import proposed_model, save_model
from inkledger.manuscript.books import list_books
from inkledger.settings import update_settings
from tests.support.cli import COMMAND
from tests.support.model_server import Reply, error

READ = {"facts": [], "summary": "Marta keeps the ferry."}


def is_inspection(prompt):
    return '"findings"' in prompt


def answer(prompt):
    """Finds the hens, and objects to the dream and to the river."""
    if not is_inspection(prompt):
        return READ
    raised = [
        ("her six hens", "quantity", 4),
        ("Ivo rowed her across", "dead_acts", 3),
        ("river was low", "location", 1),
    ]
    findings = [
        {"quote": quote, "kind": kind, "dimension": "continuity", "level": level, "message": "It cannot be."}
        | {"against": ["Her hens were one short of ten."]}
        for quote, kind, level in raised
        if quote in prompt
    ]
    return {"findings": findings, "scores": dict.fromkeys(DIMENSIONS, 80)}


@pytest.fixture
def ferry(write_case):
    return write_case()


@pytest.fixture
def auditor(model_server):
    model_server.answer = lambda request: Reply(json.dumps(answer(request.prompt)), usage=(1000, 100))
    return model_server


@pytest.fixture
def priced(auditor, home, monkeypatch):
    """Each call costs 1.1 yuan."""
    for name in auditor.environment:
        monkeypatch.delenv(name)
    profile = Profile(base_url=auditor.base_url, model="m", price=Price(input=1000, output=1000, currency="CNY"))
    save_model(home, proposed_model(home, "m", profile, None), ["auditor"])
    return auditor


def test_offline_scores_the_rules_and_leaves_nothing_behind(cli, ferry, library, home, model_server):
    ran = cli("eval", ferry, "--offline", "--details", "--json")
    assert ran.status == 0
    errors = ran.json["cases"][0]["details"]["errors"]
    assert {error["id"]: bool(error["notes"]) for error in errors} == {"E1": False, "E2": True}
    sound = re.sub(r"Chapter.*|\[.*\]|\s", "", (ferry / "manuscript.txt").read_text("utf-8").replace("six", "nine"))
    assert ran.json["scores"]["corrected"] == {"notes": 0, "characters": len(sound), "per_10000": 0}
    assert not model_server.requests
    assert not (home.path / "evaluation").exists()
    with library.database.read() as session:
        assert not list_books(session)


def test_a_model_is_scored_on_its_notes_and_never_sees_the_labels(cli, write_case, auditor):
    result = cli("eval", write_case(note="a secret of the labels"), "--json").json
    scores = result["scores"]
    assert (scores["overall"]["found"], scores["overall"]["false_alarms"]) == (2, 2)
    assert (scores["serious"]["false_alarms"], scores["decoys"]["count"], scores["corrected"]["notes"]) == (1, 1, 1)
    assert result["spending"] == {
        "calls": 8,
        "input_tokens": 8000,
        "output_tokens": 800,
        "cost": None,
        "currency": "CNY",
    }
    assert not any("a secret" in request.prompt for request in auditor.requests)


def test_all_reading_comes_first_and_the_corrected_copy_can_be_skipped(cli, ferry, auditor):
    assert cli("eval", ferry, "--no-corrected", "--json").json["scores"]["corrected"] is None
    assert [is_inspection(request.prompt) for request in auditor.requests] == [False, False, True, True]


def test_replies_are_reused_until_fresh_is_asked_for_or_the_model_changes(cli, ferry, auditor, monkeypatch):
    first = cli("eval", ferry, "--no-corrected")
    again = cli("eval", ferry, "--no-corrected")
    assert (again.out, len(auditor.requests)) == (first.out, 4)
    assert "--fresh" in again.err
    cli("eval", ferry, "--no-corrected", "--fresh")
    assert len(auditor.requests) == 8
    monkeypatch.setenv("INKLEDGER_MODEL", "another")
    cli("eval", ferry, "--no-corrected")
    assert len(auditor.requests) == 12


def test_the_authors_book_of_the_same_text_is_untouched(cli, ferry, auditor, library):
    cli("import", ferry / "manuscript.txt", "--book", "ferry")
    before = cli("read", "ferry", 2).out
    assert cli("eval", ferry).status == 0
    assert cli("read", "ferry", 2).out == before
    with library.database.read() as session:
        assert [book.name for book in list_books(session)] == ["ferry"]


@pytest.mark.parametrize("stage", ["reading", "inspection", "corrected"])
def test_a_failed_audit_is_incomplete_and_resumes(cli, ferry, auditor, stage):
    sound = auditor.answer
    fails = {
        "reading": lambda prompt: not is_inspection(prompt),
        "inspection": is_inspection,
        "corrected": lambda prompt: is_inspection(prompt) and "counted her nine" in prompt,
    }[stage]
    auditor.answer = lambda request: error(401, "bad key") if fails(request.prompt) else sound(request)
    ran = cli("eval", ferry, "--json")
    assert (ran.status, ran.json["error"]["code"]) == (3, "evaluation_incomplete")
    assert (ran.json["scores"], ran.json["cases"][0]["scores"]) == (None, None)
    assert ran.json["failures"]
    assert re.search(r"ferry +incomplete", cli("eval", ferry).out)
    auditor.answer = sound
    resumed = cli("eval", ferry, "--json").json
    assert (resumed["scores"]["overall"]["found"], resumed["spending"]["output_tokens"]) == (2, 800)


def test_a_chapter_that_cannot_be_read_holds_back_its_own_book_alone(cli, ferry, auditor, tmp_path):
    other = tmp_path / "other"
    other.mkdir()
    for file in ferry.iterdir():
        (other / file.name).write_text(file.read_text("utf-8").replace("Oxbow", "Elbow"), "utf-8")
    sound = auditor.answer
    auditor.answer = lambda request: Reply("{", finish="length") if "Elbow" in request.prompt else sound(request)
    ran = cli("eval", other, ferry, "--no-corrected", "--json")
    assert (ran.status, ran.json["scores"]) == (3, None)
    assert [case["complete"] for case in ran.json["cases"]] == [False, True]
    assert sum(is_inspection(request.prompt) for request in auditor.requests) == 2


def test_spending_counts_against_the_authors_cap(cli, ferry, priced, home):
    update_settings(home, daily_cap=2, catch_up_concurrency=1)
    ran = cli("eval", ferry, "--json")
    assert (ran.status, [failure["code"] for failure in ran.json["failures"]]) == (3, ["daily_cap"])
    assert 0 < len(priced.requests) <= 2
    assert cli("model", "usage", "--json").json["today"] == pytest.approx(ran.json["spending"]["cost"])
    update_settings(home, daily_cap=0)
    assert "Cost: ¥8.80" in cli("eval", ferry).out


def waiting(library, purpose, count, process=None):
    """The open requests, once they are `count` of this purpose."""
    deadline = time.monotonic() + 120
    while True:
        requests = list_paste_requests(library).requests
        if [request.purpose for request in requests] == [purpose] * count:
            return requests
        assert time.monotonic() < deadline, requests
        assert process is None or process.poll() is None
        time.sleep(0.05)


def reply(library, request):
    reply_to_paste_request(library, request.id, PastedReply(reply=json.dumps(answer(request.text))))


def test_paste_waits_and_resumes_after_being_killed(cli, ferry, library, home, monkeypatch):
    monkeypatch.setenv("INKLEDGER_MODEL", "paste")
    update_settings(home, catch_up_concurrency=1)
    command = [*COMMAND, "eval", str(ferry), "--no-corrected", "--json"]
    with subprocess.Popen(command) as first:
        try:
            readings = waiting(library, "read", 2, first)
            assert len(cli("paste", "list", "--json").json["requests"]) == 2
            assert cli("eval", ferry, "--fresh", "--json").json["error"]["code"] == "evaluation_running"
        finally:
            first.kill()
    for request in readings:
        reply(library, request)
    with subprocess.Popen(command, stdout=subprocess.PIPE) as second:
        try:
            inspections = waiting(library, "inspect", 2, second)
            reply_to_paste_request(library, inspections[0].id, PastedReply(reply="Here is a poem instead."))
            assert any(request.problem for request in waiting(library, "inspect", 2, second))
            for request in inspections:
                reply(library, request)
            result = json.loads(second.communicate(timeout=120)[0])
        finally:
            second.kill()
    assert (result["model"], result["scores"]["overall"]["found"], result["spending"]["calls"]) == ("paste", 2, 4)


def test_dropping_the_requests_ends_the_wait_unscored(ferry, library, monkeypatch):
    monkeypatch.setenv("INKLEDGER_MODEL", "paste")
    with ThreadPoolExecutor() as pool:
        running = pool.submit(evaluate, library, EvaluationRequest(cases=[str(ferry)], corrected=False))
        for request in waiting(library, "read", 2):
            drop_paste_request(library, request.id)
        result = running.result()
    assert (result.scores, {failure.code for failure in result.failures}) == (None, {"request_dropped"})


def test_fresh_withdraws_the_requests_of_the_run_that_it_replaces(ferry, library, monkeypatch):
    def stop_on_waiting(line):
        if "waiting" in line:
            raise InterruptedError

    monkeypatch.setenv("INKLEDGER_MODEL", "paste")
    opened = []
    for fresh in (False, False, True):
        with pytest.raises(InterruptedError):
            evaluate(library, EvaluationRequest(cases=[str(ferry)], corrected=False, fresh=fresh), stop_on_waiting)
        opened.append({request.id for request in list_paste_requests(library).requests})
    assert opened[0] == opened[1]
    assert len(opened[2]) == len(opened[2] - opened[0]) == 2


def test_a_damaged_working_copy_is_cured_by_fresh(cli, ferry, auditor, home):
    cli("eval", ferry, "--no-corrected")
    next(home.path.glob("evaluation/*/case.db")).write_bytes(b"not a database" * 100)
    ran = cli("eval", ferry, "--no-corrected")
    assert (ran.status, "--fresh" in ran.err) == (3, True)
    assert cli("eval", ferry, "--no-corrected", "--fresh").status == 0


def test_no_model_and_bad_cases_are_refused_before_anything_is_spent(cli, ferry, request):
    assert cli("eval", ferry, "--json").json["error"]["code"] == "no_model"
    server = request.getfixturevalue("auditor")
    assert (cli("eval", ferry, "nowhere").status, server.requests) == (2, [])


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("en", ["missed E1 (quantity)", "false alarm D1 (dead_acts, medium)", "on the corrected text"]),
        ("zh", ["漏报 E1 (quantity)", "误报 D1 (dead_acts, medium)", "改正稿误报"]),
    ],
)
def test_misses_and_false_alarms_are_listed_on_request(cli, write_case, auditor, monkeypatch, language, lines):
    monkeypatch.setenv("INKLEDGER_LANGUAGE", language)
    folder = write_case(quote="Nobody came", fix="Everybody came")
    plain, detailed = cli("eval", folder).out, cli("eval", folder, "--details").out
    assert re.search(r"ferry +1/2 +3 +0\.25 +0\.50 +0\.33 +1/1 +1/1 ", plain)
    assert all(line in detailed for line in lines)
    assert "Nobody came" not in plain
