"""Record what this release stores, for every later one to open: python -m tests.compatibility.record

Run it once, just before a release. It writes releases/VERSION, and never replaces one.
"""

import json
import shutil
import sqlite3
import sys
import tempfile
from contextlib import chdir, closing, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from inkledger import __version__
from tests.compatibility.living import live, run, workbench
from tests.support.feishu import Feishu
from tests.support.isolation import isolate
from tests.support.model_server import ModelServer

RELEASES = Path(__file__).with_name("releases")
MODEL_HOST = "models.example"
"""Stands in the settings for the scripted server, whose port is never the same."""

_OF_A_BOOK = [
    "chapters {}",
    "volume list {}",
    "history {}",
    "bible list {}",
    "plan show {}",
    "plan promises {}",
    "facts {}",
    *(f"review {{}} --state {state} --sort chapter" for state in ("open", "accepted", "ignored")),
    "branch list {}",
    "reference list {}",
    "word-lists {}",
    "working-ledger {}",
    "audit {} --price",
    "insight {} --price",
]
_OF_THE_LIBRARY = [
    "books",
    "agenda",
    "chat",
    "log",
    "settings",
    "model list",
    "token list",
    "paste list",
    "jobs list",
    "studio status",
    "autopilot ferry --status",
    "feishu status ferry",
    "GET /autopilot/preferences",
]
_NOT_STORED = {
    *("genre_name", "debt", "blocking", "tolerance", "who", "what", "lines", "remaining", "checklist", "app"),
    *("facts.text", "models.title", "jobs.label", "chapters.audit", "audit.state", ".calls"),
    *("input_tokens", "output_tokens", "cost", "seconds"),
}
"""Fields that are worked out or worded on reading, so a later release may give them differently."""
_NOT_KEPT = ("backups", "token", "mirrors.toml", "*.lock", "jobs*.db*", "*-wal", "*-shm")
"""What names this machine, is a secret, or is made afresh."""
_EMPTY_AT_REST = {"workers", "provider_places"}


def read(request, client):
    """A command's JSON, or that of a route."""
    path = request.removeprefix("GET ")
    return run(request) if path == request else client.get(path).raise_for_status().json()


def empty_tables(library):
    """The full-text table cannot be scanned, and is derived from `passages`."""
    tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'passage_terms%'"
    with closing(sqlite3.connect(f"{library.as_uri()}?immutable=1", uri=True)) as database:
        names = [name for (name,) in database.execute(tables)]
        return {name for name in names if not database.execute(f"SELECT 1 FROM {name}").fetchone()} - _EMPTY_AT_REST


@contextmanager
def serve_model(home):
    """The model that the settings name, in a copy of a recorded home folder."""
    with ModelServer() as server:
        for file in home.glob("*.toml"):
            file.write_text(file.read_text("utf-8").replace(MODEL_HOST, urlsplit(server.origin).netloc), "utf-8")
        yield server


def record(folder):
    """Scratch files go in the current folder."""
    home = Path("home").resolve()
    with ModelServer() as server, pytest.MonkeyPatch.context() as monkeypatch:
        isolate(home, monkeypatch)
        monkeypatch.setattr("socket.gethostname", lambda: "desk")
        live(server, Feishu().stand_in(monkeypatch), monkeypatch)
        folder.mkdir()
        run("export light --format folder --out", folder / "mirror")
        expected = {"library": _readings(_OF_THE_LIBRARY)}
        for book in ("ferry", "light"):
            run(f"export {book} --format archive --out", folder / f"{book}.inkledger.zip")
            expected[book] = _readings(_requests_for(book))
    with closing(sqlite3.connect(home / "library.db")) as database:
        database.execute("VACUUM")
    if empty := empty_tables(home / "library.db"):
        sys.exit(f"Nothing was written to {', '.join(sorted(empty))}. Use each in living.py.")
    shutil.copytree(home, folder / "home", ignore=shutil.ignore_patterns(*_NOT_KEPT))
    shutil.copy("baseline.json", folder)
    parts = (f"{json.dumps(part)}: {{\n" + ",\n".join(lines) + "\n}" for part, lines in expected.items())
    (folder / "expected.json").write_text("{\n" + ",\n".join(parts) + "\n}\n", "utf-8")
    for file in [folder / "expected.json", *(folder / "home").glob("*.toml")]:
        text = file.read_text("utf-8").replace(urlsplit(server.origin).netloc, MODEL_HOST)
        file.write_text(text, "utf-8", newline="\n")


def _requests_for(book):
    yield from (request.format(book) for request in _OF_A_BOOK)
    for chapter in run(f"chapters {book}")["chapters"]:
        yield f"GET /books/{book}/chapters/{chapter['id']}"
        yield (history := f"history {book} {chapter['id']} --all")
        for version in run(history)["versions"]:
            yield f"history {book} {chapter['id']} --read {version['revision']}"


def _readings(requests):
    """One a line."""
    with workbench() as client:
        return [f"{json.dumps(one)}: {json.dumps(_stored(read(one, client)), ensure_ascii=False)}" for one in requests]


def _stored(value, within=""):
    if isinstance(value, dict):
        return {name: _stored(one, name) for name, one in value.items() if not {name, f"{within}.{name}"} & _NOT_STORED}
    return [_stored(one, within) for one in value] if isinstance(value, list) else value


if __name__ == "__main__":
    if (target := RELEASES / __version__).exists():
        sys.exit(f"{target} exists, and what a release wrote is never changed. Raise the version first.")
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        record(Path("release").resolve())
        shutil.copytree("release", target)
