"""llama.cpp's own server drafts and audits a chapter. What its tiny model says is nonsense, and must do no harm."""

import pytest

from tests.support.cli import run_apart

MANUSCRIPT = """Chapter 1

Mara Quill kept the lighthouse on Gull Rock. She had lost her left hand to a winch.

Chapter 2

The supply boat came late. Mara hung the brass key on its nail and lit the lamp.
"""
BIBLE = """title: Gull Rock
characters:
  - {name: Mara Quill, aliases: [Mara], profile: The lighthouse keeper.}
"""
LONGEST_REPLY = 48
"""In tokens. The model may never stop, and then every continuation and every retry in halves is this long."""


@pytest.mark.timeout(600)
def test_a_chapter_is_drafted_and_audited_and_nothing_is_corrupted(llama_server, cli, home, tmp_path):
    (manuscript := tmp_path / "book.txt").write_text(MANUSCRIPT, "utf-8")
    (bible := tmp_path / "bible.yaml").write_text(BIBLE, "utf-8")
    cli("import", manuscript, "--bible", bible, "--book", "rock")
    before = [cli("read", "rock", n).out for n in (1, 2)]
    served = ["--base-url", llama_server.base_url, "--model", llama_server.model, "--window", 8192]
    assert cli("model", "add", "llamacpp", *served, "--max-output", LONGEST_REPLY).status == 0

    written = run_apart("write", "rock", "--length", 100, "--guidance", "A storm comes.", "--json", timeout=540)
    assert written.status == 0, written
    assert "Traceback" not in written.err
    chapter = cli("read", "rock", 3).out
    assert chapter.split() == written.json["text"].split() != []
    assert [cli("read", "rock", n).out for n in (1, 2)] == before

    calls = cli("model", "usage", "--trace", written.json["trace_id"], "--json").json["latest"]
    assert {call["purpose"] for call in calls} == {"draft", "read", "inspect"}
    assert {call["outcome"] for call in calls} <= {"ok", "length", "cancelled"}
    assert all(note["quote"] in chapter for note in written.json["notes"])
    facts = cli("facts", "rock", "--json").json["facts"]
    assert all(fact["quote"] in chapter for fact in facts if fact["status"] == "written")
    assert [one["state"] for one in written.json["unfinished"]] == ["failed"] * len(written.json["unaudited"])
    assert cli("doctor", "--offline").status == 0
    assert (cli("undo", "rock").status, cli("books", "--json").json["books"][0]["chapter_count"]) == (0, 2)
