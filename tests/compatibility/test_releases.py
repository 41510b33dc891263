"""What each release stored opens whole, reads as it did then, and can be written to."""

import json
import re
import shutil
import zipfile

import pytest

from inkledger import __version__
from tests.compatibility.living import SAMPLES, TOKEN, run, summarising, workbench
from tests.compatibility.record import RELEASES, empty_tables, read, serve_model
from tests.support.auditor import Model, text_of
from tests.support.novelist import Novelist

BOOKS = ("ferry", "light")
pytestmark = pytest.mark.parametrize("release", sorted(RELEASES.iterdir()), ids=lambda folder: folder.name)


def differences(then, now, path=""):
    """Fields may have been added since."""
    if isinstance(then, dict) and isinstance(now, dict):
        for name, one in then.items():
            yield from differences(one, now[name], f"{path}.{name}") if name in now else [f"{path}.{name} is gone"]
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for at, pair in enumerate(zip(then, now, strict=True)):
            yield from differences(*pair, f"{path}[{at}]")
    elif then != now:
        yield f"{path} was {then!r} and is {now!r}"


def expected(release):
    return json.loads((release / "expected.json").read_text("utf-8"))


def changes(readings, client=None):
    assert readings
    return [one for request, then in readings.items() for one in differences(then, read(request, client), request)]


def texts(book):
    return [run(f"read {book} {one['id']}")["text"] for one in run(f"chapters {book}")["chapters"] if one["length"]]


@pytest.fixture
def old_home(release, home):
    shutil.copytree(release / "home", home.path, dirs_exist_ok=True)
    return home


@pytest.fixture
def server(old_home):
    with serve_model(old_home.path) as server:
        yield server


def test_every_table_has_rows_and_nothing_names_a_machine(release):
    assert (RELEASES / __version__).is_dir(), "Record this version: python -m tests.compatibility.record"
    assert empty_tables(release / "home" / "library.db") == set()
    contents = [file.read_bytes() for file in release.rglob("*") if file.is_file() and file.suffix != ".zip"]
    for file in release.glob("*.zip"):
        with zipfile.ZipFile(file) as archive:
            contents += map(archive.read, archive.namelist())
    assert not [
        mark for mark in (b"/tmp/", b"/home/", b"/Users/", b":\\\\Users") if any(mark in one for one in contents)
    ]


def test_a_home_folder_reads_as_it_did(release, old_home):
    with workbench() as client:
        assert [one for readings in expected(release).values() for one in changes(readings, client)] == []
        shelf = client.get("/books", headers={"Authorization": f"Bearer ink_{TOKEN}"}).json()
    assert [book["name"] for book in shelf["books"]] == ["ferry"]


def test_a_loss_would_be_noticed(release, old_home):
    run("reference delete ferry 漕运考")
    readings = expected(release)["ferry"]
    assert len(changes({"reference list ferry": readings["reference list ferry"]})) == 1
    assert list(differences({"a": [{"b": 1, "c": 2}]}, {"a": [{"b": 0, "d": 2}]})) == [
        ".a[0].b was 1 and is 0",
        ".a[0].c is gone",
    ]


def test_archives_read_as_they_did_and_keep_their_undo(release, client):
    for book in BOOKS:
        run("import", release / f"{book}.inkledger.zip")
        assert changes(expected(release)[book], client) == []
    assert run("search ferry 小舟")["hits"]

    latest, undone = texts("light"), 0
    while client.get("/books/light").json()["volumes"]:  # starting one was the first change after the import
        assert client.post("/books/light/undo").is_success
        undone += 1
    imported = (SAMPLES / "light.txt").read_text("utf-8").strip()
    assert texts("light") == [body.strip() for body in re.split(r"Chapter \d: .*", imported)[1:]]
    for _ in range(undone):
        assert client.post("/books/light/redo").is_success
    assert texts("light") == latest


def test_work_goes_on_where_it_was_left(release, server, tmp_path):
    model = summarising(Model(server))
    [queued] = run("jobs list")["jobs"]
    assert run("audit light --chapter", queued["chapter_id"])["unaudited"] == []
    assert not any("asleep on the stair" in line for prompt in model.prompts("read") for line in text_of(prompt))
    assert run("jobs list")["jobs"] == []

    run("confirm", run("chat")["turns"][-1]["reply"]["proposal"]["id"])
    assert run("bible show light Saltmarsh")
    assert run("plan accept light")["chapters"] == [6]
    run("agenda undo")
    assert sorted(item["title"] for item in run("agenda")["items"]) == ["Dentist", "交稿"]

    mirror = shutil.copytree(release / "mirror", tmp_path / "mirror")
    [file] = mirror.glob("chapters/0003*")
    file.write_text(file.read_text("utf-8").replace("the fog", "the mist"), "utf-8")
    assert run("sync light", mirror)["conflicts"] == []
    assert "the mist" in run("read light 3")["text"]

    assert run("write light --length 3 --no-wait")["chapter"] == 5
    assert any("The keeper has lost his memory" in prompt for prompt in model.prompts("write"))
    assert run("check --book ferry --chapter 2 --baseline", release / "baseline.json")["baseline"] == "calibrated"

    summarising(Novelist(server))
    before = texts("ferry")
    assert run("autopilot ferry --yes")["status"] == "done"
    assert texts("ferry")[:-1] == before


def test_its_library_restores_as_a_backup(release, tmp_path):
    run("restore", shutil.copytree(release / "home", tmp_path / "backup"))
    assert changes({"books": expected(release)["library"]["books"]}) == []
