import io
import json
import os
import subprocess

import pytest

from inkledger.llm import paste
from inkledger.llm.calls import Call
from tests.support.cli import COMMAND
from tests.support.model_server import ModelServer, Reply, error


@pytest.fixture
def server():
    with ModelServer(lambda _: Reply("The rain stopped.", usage=(10, 5))) as server:
        yield server


def pipe_in(monkeypatch, content):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(content), "utf-8"))


def test_a_model_is_added_with_a_piped_key_tested_priced_and_removed(cli, server, monkeypatch):
    pipe_in(monkeypatch, b"sk-piped\r\n")
    where = ["--base-url", server.origin, "--model", "m"]
    added = cli("model", "add", "custom", *where, "--key", "-", "--input-price", 1000, "--json")
    assert (added.status, added.json["roles"]) == (0, {"writer": "custom"})
    assert "m answered" in cli("model", "test").out
    assert {request.headers["authorization"] for request in server.requests} == {"Bearer sk-piped"}
    assert cli("model", "available", "custom", "--base-url", server.origin).out == "scripted\n"
    assert cli("model", "role", "auditor", "custom").out == "custom\tm\twriter, auditor\n"
    assert "2 calls (0 failed)" in cli("model", "usage").out

    assert "Daily cap: ¥0.01" in cli("model", "cap", 0.01).out
    assert cli("model", "test", "--json").json["error"]["code"] == "daily_cap"
    assert "model add" in cli("model", "delete", "custom").out


def test_at_a_terminal_the_key_is_asked_for(cli, monkeypatch):
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr("typer.prompt", lambda *_, hide_input, err: "sk-typed" if hide_input else None)
    assert cli("model", "add", "deepseek", "--no-test", "--json").json["models"][0]["has_key"]


def test_a_model_that_fails_its_test_does_not_replace_one_that_works(cli, server):
    add = ["model", "add", "custom", "--base-url", server.origin, "--model"]
    cli(*add, "good")
    server.say(error(404, "No such model"))
    assert cli(*add, "typo").status == 3
    assert "good" in cli("model", "list").out


def test_an_embedding_model_is_tested_with_a_vector(cli, server):
    cli("model", "add", "custom", "--base-url", server.origin, "--model", "e", "--role", "embedding")
    assert cli("model", "test", "custom", "--json").json["dimensions"] == server.dimensions
    assert {request.path for request in server.requests} == {"/v1/embeddings"}


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ("add deepseek", "no_key"),
        ("add nobody", "unknown_provider"),
        ("add ollama", "no_model_name"),
        ("add paste --role cook", "usage"),
        ("add paste --window 1", "usage"),
        ("add paste --name a/b", "usage"),
        ("add paste --output-price 1", "usage"),
        ("test", "no_model"),
        ("role writer nobody", "no_such_model"),
        ("cap nan", "usage"),
        ("usage --days 0", "bad_days"),
        ("local missing.gguf", "no_such_weights"),
    ],
)
def test_bad_input_is_refused(cli, arguments, code):
    ran = cli("model", *arguments.split(), "--json")
    assert (ran.status, ran.json["error"]["code"]) == (2, code)


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send the signal")
def test_a_local_model_is_the_writer_only_while_it_runs(cli, llama_files):
    cli("model", "add", "paste")
    command = [*COMMAND, "model", "local", llama_files.model, "--window", "1024", "--json"]
    environment = os.environ | {"PATH": str(llama_files.program.parent), "LLAMA_ARG_THREADS": "1"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
        try:
            started = json.loads(b"".join(process.stdout.readline() for _ in range(4)))
            assert cli("model", "test", "--json").json["model"] == started["model"]
        finally:
            process.terminate()
    assert (process.returncode, cli("model", "list").out) == (0, "paste\twriter\n")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "gbk", "utf-16", "stdin"])
def test_a_request_is_listed_shown_and_answered(cli, database, tmp_path, monkeypatch, encoding):
    with database.write() as session:
        request = paste.open_request(session, Call("writer", "draft", "红线。", "写下一章。", "t", "elsewhere")).id
    assert [(one["id"], one["role"]) for one in cli("paste", "list", "--json").json["requests"]] == [
        (request, "writer")
    ]
    assert cli("paste", "show", request).out == "红线。\n\n写下一章。\n"
    reply, file = "雨停了，他推开门走了出去。", tmp_path / "reply.txt"
    if encoding == "stdin":
        pipe_in(monkeypatch, reply.encode())
    else:
        file.write_text(reply, encoding)
    assert cli("paste", "reply", request, file if file.exists() else "-").status == 0
    with database.read() as session:
        assert paste.find_request(session, request).reply == reply
    assert cli("paste", "list", "--json").json == {"requests": []}
    assert [cli("paste", "drop", request).status for _ in range(2)] == [0, 2]
