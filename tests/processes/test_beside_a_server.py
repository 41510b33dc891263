"""The whole loop by command while a server runs on the same home folder, on each database."""

import os

import pytest

from tests.support.api import read_events
from tests.support.cli import run_apart
from tests.support.served import eventually, served


@pytest.fixture(params=["sqlite", "postgresql"])
def either(request, monkeypatch):
    if request.param == "postgresql":
        monkeypatch.setenv("INKLEDGER_DATABASE_URL", request.getfixturevalue("postgres_url"))


@pytest.mark.usefixtures("either", "book")
def test_write_audit_edit_undo_back_up_and_restore(model, cli, tmp_path):
    with served() as server, server.api.stream("GET", "/events") as response:
        events = read_events(response.iter_lines())
        assert next(events)[0] == "ready"
        written = run_apart("write", "book", "--length", 300, "--json").json
        assert (written["text"], written["unaudited"]) == (model.prose, [])
        assert model.calls == ["write", "read", "inspect"]
        assert ("notes", written["chapter_id"]) in ((data["kind"], data["chapter_id"]) for _, data in events)
        assert model.findings[0]["message"] in [
            note["message"] for note in server.api.get("/books/book/chapters/3/notes").json()
        ]

        def facts():
            return [
                fact["quote"] for fact in cli("facts", "book", "--json").json["facts"] if fact["status"] == "written"
            ]

        assert (before := facts())
        (file := tmp_path / "new.txt").write_text("雨停了。", "utf-8")
        assert cli("edit", "book", 3, file).status == 0
        assert (server.api.get("/books/book/chapters/3").json()["length"], facts()) == (4, [])
        assert (cli("undo", "book").status, facts()) == (0, before)
        assert cli("audit", "book", "--json").json["unaudited"] == []

        assert cli("backup").status == 0
        assert cli("edit", "book", 3, file).status == 0
        assert run_apart("restore", "latest", "--json").json["error"]["code"] == "library_in_use"
    assert server.process.returncode == 0 or os.name == "nt"  # where terminating is killing
    assert run_apart("restore", "latest").status == 0
    assert (cli("read", "book", 3).out.strip(), facts()) == (model.prose, before)
    assert cli("search", "book", model.prose[-12:-1], "--json").json["hits"][0]["chapter"] == 3


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot rename an open file")
@pytest.mark.usefixtures("book")
def test_a_server_is_noticed_even_when_its_library_is_damaged(model, cli, home):
    with served() as server:
        server.api.post("/books/book/chapters/1/audit")
        eventually(lambda: model.calls)
        (home.path / "library.db").rename(home.path / "moved.db")
        assert cli("restore", "latest", "--json").json["error"]["code"] == "library_in_use"
