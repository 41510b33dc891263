"""A library that is damaged, lost or from a newer version, and the way back by the commands that the messages give."""

import sqlite3
import zipfile
from contextlib import closing

import pytest

from benchmarks.books import Serial
from inkledger.actions.access import NewToken, add_token, authenticate, revoke_token
from inkledger.errors import Unauthorized
from tests.support.books import make_book
from tests.trials.killing import assert_sound

BODY = "\n".join(Serial(length=6000).paragraphs(1))
PAGE = 4096


def overwrite(file, start, data):
    with file.open("r+b") as opened:
        opened.seek(start)
        opened.write(data)


def page_of_texts(file):
    with closing(sqlite3.connect(file)) as connection:
        (root,) = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'chapter_texts'").fetchone()
    overwrite(file, (root - 1) * PAGE, b"\xa5" * PAGE)


def inside_a_text(rubbish):
    """SQLite's own checks do not see this."""

    def damage(file):
        file.write_bytes(file.read_bytes().replace(b'","author"],[', rubbish * 13))

    return damage


DAMAGE = {
    "header": lambda file: overwrite(file, 0, bytes(100)),
    "middle page": page_of_texts,
    "zeros in a text": inside_a_text(b"\0"),
    "rubbish in a text": inside_a_text(b"\xff"),
    "truncated": lambda file: file.write_bytes(file.read_bytes()[: file.stat().st_size // 2 + 100]),
    "zero bytes": lambda file: file.write_bytes(b""),
    "deleted": lambda file: file.unlink(),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_damage_is_named_and_the_restore_that_it_suggests_works(home, library, cli, refused, tmp_path, kind):
    make_book(library, BODY)
    library.close()
    assert cli("backup").status == 0
    DAMAGE[kind](file := library.database.file)
    ruin = file.read_bytes() if file.exists() else None

    for command in (("read", "book", 1), ("backup",)):
        assert "`inkledger restore latest`" in refused(*command)[1]
    assert refused("doctor", "--offline")[0] == "unhealthy"
    assert len(cli("backup", "--list", "--json").json["backups"]) == 1

    replaced = cli("restore", "latest", "--json").json["replaced"]
    assert (replaced and (home.path / "backups" / replaced["name"] / "library.db").read_bytes()) == ruin
    assert_sound(file)
    assert cli("read", "book", 1).out.split() == BODY.split()
    assert cli("search", "book", BODY[-12:], "--json").json["total_exact"] == 1
    (new := tmp_path / "new.txt").write_text("雨停了。", "utf-8")
    assert cli("edit", "book", 1, new).status == 0


def test_a_lost_library_can_be_started_afresh_as_its_message_says(home, library, book, cli, refused):
    assert cli("backup").status == 0
    library.database.file.unlink()
    assert f"move {home.path / 'backups'} elsewhere" in refused("books")[1]
    (home.path / "backups").rename(home.path / "old backups")
    assert cli("books", "--json").json["books"] == []


def test_a_newer_library_is_refused_by_every_door_and_keeps_its_bytes(library, book, refused, tmp_path):
    with closing(sqlite3.connect(library.database.file)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    before = library.database.file.read_bytes()
    (file := tmp_path / "new.txt").write_text("雨停了。", "utf-8")
    for command in (("books",), ("edit", "book", 1, file), ("import", file), ("backup",)):
        assert refused(*command, status=2)[0] == "newer_library"
    assert library.database.file.read_bytes() == before


def test_a_newer_archive_is_known_as_one_even_if_its_manifest_has_another_shape(library, cli, refused, tmp_path):
    with zipfile.ZipFile(file := tmp_path / "a.inkledger.zip", "w") as archive:
        archive.writestr("inkledger.json", '{"version": 99, "books": []}')
    assert refused("import", file, status=2)[0] == "newer_archive"
    assert cli("books", "--json").json["books"] == []


def works(library, token):
    try:
        return bool(authenticate(library, token.secret))
    except Unauthorized:
        return False


def test_a_restore_leaves_the_tokens_as_they_are_now(either_library, cli):
    library = either_library
    kept, gone = (add_token(library, NewToken(name=name, level="owner")) for name in ("Kai", "Gone"))
    assert cli("backup").status == 0
    revoke_token(library, "Gone")
    later = add_token(library, NewToken(name="Gone", level="owner"))
    library.close()
    assert cli("restore", "latest", "--json").json["revoked_tokens"] == []
    assert [works(library, token) for token in (kept, gone, later)] == [True, False, True]


@pytest.mark.parametrize("kind", ["header", "deleted"])
def test_tokens_that_a_ruined_library_cannot_vouch_for_are_revoked_and_named(library, cli, kind):
    token = add_token(library, NewToken(name="Kai", level="owner"))
    assert cli("backup").status == 0
    library.close()
    DAMAGE[kind](library.database.file)
    assert "Kai. `inkledger token add`" in cli("restore", "latest").out
    assert not works(library, token)
