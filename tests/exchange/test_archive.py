import contextlib
import json
import random

import pytest

from inkledger.actions.importing import ImportRequest, import_book
from inkledger.actions.library import Library
from inkledger.changes.books import delete_book
from inkledger.changes.chapters import delete_chapter
from inkledger.errors import BadInput
from inkledger.exchange.archive.format import TABLES
from inkledger.exchange.archive.packing import rows_of
from inkledger.exchange.source import Source
from inkledger.search.references import add_reference
from inkledger.store.tables.base import Base
from tests.support.manuscripts import mutated, unzipped, zipped

REBUILT = {
    "chapter_signs",
    "insight_reports",
    "indexed_books",
    "indexed_chapters",
    "passages",
    "vectors",
    "observations",
}
OF_THE_LIBRARY = {"autopilot_chapters", "autopilot_runs", "chat_turns", "feishu_links", "feishu_twins", "jobs"}


@pytest.fixture
def archive(ferry):
    ferry.annotate()
    ferry.edit(2, "斗笠", "草帽")
    with ferry.change() as change:
        add_reference(change.session, change.book, "水文", "汛期在七月。")
        delete_chapter(change, change.contents.find(4).id)
    ferry.run("export", "ferry", "--out", ferry.folder / "a.zip")
    return ferry.folder / "a.zip"


def everything(session, book):
    rows = {table.name: list(rows_of(session, book, table)) for table in TABLES}
    del rows["books"][0]["contents_stamp"], rows["books"][0]["bible_stamp"]
    return {name: sorted(map(repr, found)) for name, found in rows.items()}


def test_every_table_of_a_book_is_archived_or_known_not_to_be():
    of_books = {
        table.name
        for table in Base.metadata.sorted_tables
        if any(key.column.table.name in ("books", "chapters") for key in table.foreign_keys)
    }
    assert of_books - {table.name for table in TABLES} <= REBUILT | OF_THE_LIBRARY


def test_an_archive_imports_back_to_an_equal_book(ferry, archive):
    before = ferry.look(everything)
    assert all(before[name] for name in ("revisions", "facts", "notes", "bible_entries", "volumes"))
    delete_book(ferry.library.database, "ferry")
    assert ferry.run("import", archive)["book"] == "ferry"
    assert ferry.look(everything) == before
    assert ferry.run("search", "ferry", "草帽")["hits"][0]["chapter"] == 2
    assert ferry.run("search", "ferry", "汛期")["hits"][0]["label"] == "水文"


def test_an_archive_moves_a_book_to_postgresql(ferry, archive, postgres_url, monkeypatch):
    before = ferry.look(everything)
    monkeypatch.setenv("INKLEDGER_DATABASE_URL", postgres_url)
    with contextlib.closing(Library.open()) as ferry.library:
        ferry.run("import", archive)
        assert ferry.look(everything) == before
        ferry.run("undo", "ferry")
        assert len(ferry.chapters()) == 4


def test_beside_its_original_it_is_a_book_of_its_own(ferry, archive):
    original = ferry.look(everything)
    assert ferry.run("import", archive)["book"] == "ferry-2"
    assert ferry.story("ferry-2") == ferry.story()
    [note] = ferry.notes("ferry-2")
    assert note.against[0].chapter_id == ferry.chapters("ferry-2")[0].id != ferry.chapters()[0].id
    assert ferry.entries("ferry-2")["沈舟"].aliases == ferry.entries()["沈舟"].aliases
    for _ in range(3):
        ferry.run("undo", "ferry-2")
    assert ("斗笠" in ferry.chapters("ferry-2")[1].body, ferry.facts("ferry-2")) == (True, [])
    assert ferry.look(everything) == original


def test_an_archive_never_replaces_a_book(ferry, archive):
    assert ferry.refusal("import", archive, "--book", "ferry")["code"] == "book_exists"
    assert len(ferry.run("import", archive, "--dry-run")["chapters"]) == 3
    assert ferry.names() == ["ferry"]


@pytest.mark.parametrize(
    ("member", "old", "new", "code"),
    [
        ("inkledger.json", b'"version": 1', b'"version": 2', "newer_archive"),
        ("inkledger.json", b'"notes": 1', b'"notes": 2', "damaged_file"),
        ("tables/chapters.jsonl", b'"deleted": false', b'"deleted": "no"', "damaged_file"),
        ("tables/chapters.jsonl", b'"status": "draft"', b'"status": "odd"', "damaged_file"),
        ("tables/notes.jsonl", b'"book_id": "b_', b'"book_id": "x_', "damaged_file"),
        ("tables/chapter_texts.jsonl", b'"author"]', b'"author", 1]', "damaged_file"),
    ],
)
def test_a_newer_or_altered_archive_is_refused_whole(ferry, archive, member, old, new, code):
    members = unzipped(archive.read_bytes())
    assert old in members[member]
    archive.write_bytes(zipped(members | {member: members[member].replace(old, new)}))
    assert (ferry.refusal("import", archive)["code"], ferry.names()) == (code, ["ferry"])


def test_a_members_path_is_never_used_on_disk(ferry, archive):
    archive.write_bytes(zipped(unzipped(archive.read_bytes()) | {"../escaped.txt": "x"}))
    assert ferry.run("import", archive)["action"] == "restored"
    assert not list(ferry.folder.parent.rglob("escaped.txt"))


def test_a_mangled_archive_is_read_or_refused_but_never_crashes(ferry, archive):
    members, chance, refused = unzipped(archive.read_bytes()), random.Random(2), 0
    for _ in range(80):
        name = chance.choice([name for name in sorted(members) if members[name]])
        data = mutated(members[name], chance)
        if name.endswith("jsonl") and chance.random() < 0.6:
            first, *rest = members[name].splitlines()
            row = json.loads(first)
            row[chance.choice(sorted(row))] = chance.choice([None, "", "\ud800", -1, 2**70, [], [[]], {"a": 1}])
            data = b"\n".join([json.dumps(row).encode(), *rest])
        try:
            import_book(ferry.library, ImportRequest([Source("a.zip", zipped(members | {name: data}))], dry_run=True))
        except BadInput:
            refused += 1
    assert (40 < refused < 80, ferry.names()) == (True, ["ferry"])
