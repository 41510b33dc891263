"""A disk that is full or read-only: the refusal says so, all that was there stays, and the work goes on afterwards."""

import threading

import pytest
from sqlalchemy import event

from benchmarks.books import Serial
from inkledger.actions import background
from inkledger.jobs.worker import serve_jobs
from tests.support.api import read_events
from tests.trials.killing import assert_sound
from tests.trials.limits import no_room, read_only
from tests.trials.works import texts

pytestmark = pytest.mark.usefixtures("book")
BEFORE = [["雨下了一夜。", "船没有开。"], ["天亮了。"]]
LONG = Serial(length=20_000).paragraphs(1)
LITTLE = 40_000
"""Room for SQLite's shared memory, and a few pages of log."""


@pytest.fixture
def long_text(tmp_path):
    (file := tmp_path / "long.txt").write_text("\n".join(LONG), "utf-8")
    return file


@pytest.mark.parametrize("room", [0, LITTLE])
@pytest.mark.parametrize("command", [("edit", "book", 1), ("import",)], ids=["save", "import"])
def test_a_full_disk_takes_all_of_a_change_or_none(library, cli, refused, long_text, command, room):
    with no_room(room):
        code, message = refused(*command, long_text)
    assert (code, "Free some space" in message) == ("disk_full", True)
    assert_sound(library.database.file)
    assert (texts(library), len(cli("books", "--json").json["books"])) == (BEFORE, 1)
    assert cli(*command, long_text).status == 0


def test_a_server_says_that_the_disk_is_full_and_takes_the_same_save_once_there_is_room(library, client):
    def fill(connection, _record):
        connection.execute("PRAGMA max_page_count = 1")  # as many as it has

    library.close()
    event.listen(library.database.engine, "connect", fill)
    revision = client.get("/books/book/chapters/1").json()["revision"]
    save = {"base_revision": revision, "paragraphs": [{"id": f"p{n}", "text": text} for n, text in enumerate(LONG)]}
    response = client.put("/books/book/chapters/1/text", json=save)
    assert (response.status_code, response.json()["error"]["code"], texts(library)) == (503, "disk_full", BEFORE)
    event.remove(library.database.engine, "connect", fill)
    library.close()
    assert client.put("/books/book/chapters/1/text", json=save).is_success
    assert texts(library)[0] == LONG


def test_a_draft_that_cannot_be_saved_is_still_shown_and_says_so(library, cli, client, model):
    model.prose = "\n".join(Serial(length=3000).paragraphs(1))
    with no_room(LITTLE):
        ran = cli("write", "book", "--length", 3000)
        events = list(read_events(client.post("/books/book/chapters/3/draft", json={"length": 3000}).text.splitlines()))
    assert (ran.status, "Free some space" in ran.err) == (3, True)
    for shown in (ran.out.strip(), "".join(data["text"] for name, data in events if name == "text")):
        assert shown and model.prose.startswith(shown)  # the call is stopped once a save has failed
    assert (events[-1][0], events[-1][1]["code"], texts(library)) == ("error", "disk_full", BEFORE)
    assert cli("write", "book", "--length", 3000, "--no-wait").status == 0


def test_jobs_without_room_for_their_queue_say_so_once_and_wait(library, model, cli, caplog, monkeypatch):
    stop, tries = threading.Event(), []

    def work():
        tries.append(None)
        if len(tries) > 2:
            stop.set()
        serve_jobs(library.home, library.database, library.gateway, stop)

    monkeypatch.setattr(background, "_RETRY_SECONDS", 0)
    with no_room(LITTLE):
        background.persist(work, stop)
    assert [("Free some space" in one.message, one.exc_info) for one in caplog.records] == [(True, None)]
    assert cli("audit", "book", "--chapter", 1).status == 0


@pytest.mark.parametrize("kind", ["txt", "archive", "folder"])
def test_an_export_without_room_leaves_the_earlier_one_whole(cli, refused, long_text, tmp_path, kind):
    def files():
        return {path: path.read_bytes() for path in (tmp_path / "out").rglob("*") if path.is_file()}

    export = ("export", "book", "--format", kind, "--out", tmp_path / "out" / "book")
    assert cli(*export).status == 0
    earlier = files()
    long_text.write_text("\n".join(Serial(length=60_000).paragraphs(1) if kind == "archive" else LONG), "utf-8")
    assert cli("edit", "book", 1, long_text).status == 0
    with no_room(33_000):
        code, message = refused(*export)
    assert (code, "disk is full" in message) == ("cannot_write", True)
    assert files().keys() == earlier.keys()
    assert all(data == earlier[path] for path, data in files().items() if "0001" in path.name or kind != "folder")
    assert cli(*export).status == 0


def test_a_backup_or_a_restore_without_room_spares_the_library_and_the_backups(home, library, cli, refused):
    assert cli("backup").status == 0
    shelf = sorted((home.path / "backups").iterdir())
    with no_room(LITTLE):
        assert refused("backup")[0] == "backup_failed"
        assert refused("restore", "latest")[0] == "disk_full"
        read = cli("read", "book", 2)
    assert (read.status, read.out.strip(), "disk has room" in read.err) == (0, "天亮了。", True)
    assert (sorted((home.path / "backups").iterdir()), texts(library)) == (shelf, BEFORE)


def test_settings_that_cannot_be_written_stay_as_they_were(client):
    assert client.put("/settings", json={"daily_cap": 5}).is_success
    with no_room(10):
        response = client.put("/settings", json={"daily_cap": 6})
    assert (response.status_code, "disk is full" in response.json()["error"]["message"]) == (503, True)
    assert client.get("/settings").json()["daily_cap"] == 5


def test_a_read_only_library_can_be_read_and_exported_and_refuses_changes(library, cli, refused, long_text, tmp_path):
    with read_only(library.database.file):
        code, message = refused("edit", "book", 1, long_text)
        assert cli("export", "book", "--format", "txt", "--out", tmp_path / "book.txt").status == 0
    assert (code, "INKLEDGER_HOME" in message) == ("read_only", True)
    assert "船没有开。" in (tmp_path / "book.txt").read_text("utf-8")


@pytest.mark.parametrize(
    "command", [("read", "book", 1), ("backup",), ("restore", "latest"), ("model", "add", "paste")]
)
def test_a_read_only_home_is_named_as_the_cause(home, cli, refused, command):
    assert cli("backup").status == 0
    with read_only(home.path, *home.path.rglob("*")):
        message = refused(*command)[1]
    assert "read-only" in message


def test_a_home_that_turns_read_only_under_a_server_does_not_stop_reading(home, library, client, cli, long_text):
    assert texts(library) == BEFORE  # and the library stays open, as in a server
    with read_only(home.path):
        read = cli("read", "book", 2)
    assert (read.status, read.out.strip(), "read-only" in read.err) == (0, "天亮了。", True)
