import shutil
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import MetaData, Table, select, text

from inkledger.actions.library import Library
from inkledger.errors import BadInput, Conflict, ServiceFailure
from inkledger.settings import update_settings
from inkledger.store.backups import back_up, back_up_if_due, backup_lock, snapshot
from inkledger.store.backups.restore import restore
from inkledger.store.backups.rows import migrate_to
from inkledger.store.backups.shelf import backup_folders, backups_in
from inkledger.store.database import Database, database_url
from inkledger.store.outbox import announce, latest_event
from inkledger.store.schema import known_versions, stored_version
from inkledger.store.tables.base import Base
from inkledger.store.tables.manuscript import BookRow, ChapterRow, ChapterTextRow, VolumeRow
from inkledger.store.tables.models import PasteRow


def add_book(database, name, title="雨夜"):
    """The tables may be an older version's, so only the columns that they have are written."""
    with database.write() as session:

        def add(row, **values):
            stored = Table(row.__tablename__, MetaData(), autoload_with=session.connection(), resolve_fks=False)
            columns = [one for one in row.__table__.c if one.name in stored.c and one.default]
            defaults = {
                one.name: one.default.arg(None) if one.default.is_callable else one.default.arg for one in columns
            }
            session.execute(stored.insert().values(defaults | values))

        add(
            BookRow,
            id=name,
            name=name,
            title=title,
            language="zh",
            settings={"tone": "冷"},
            contents_stamp="",
            bible_stamp="",
        )
        add(VolumeRow, id=name, book_id=name, label="卷一", title="北行")
        for position, label, deleted in [(2, "第二章", False), (1, "第一章", False), (3, "第三章", True)]:
            heading = {"kind": "chapter", "label": label, "title": "雨", "status": "draft"}
            add(
                ChapterRow,
                id=name + label,
                book_id=name,
                volume_id=name,
                position=position << 40,
                deleted=deleted,
                **heading,
            )
            paragraphs = [["a", f"{label}的𠮷。", "author"], ["b", '他说"走"。', "model"]]
            add(ChapterTextRow, chapter_id=name + label, plan={}, paragraphs=paragraphs)
        add(PasteRow, id=name, key="", role="writer", purpose="draft", text="写。")
        announce(session, "text", name)


def everything(database):
    with database.read() as session:
        return {
            name: sorted(map(repr, session.execute(table.select()))) for name, table in Base.metadata.tables.items()
        }


def books(database):
    with database.read() as session:
        return sorted(session.scalars(select(BookRow.name)))


def reasons(home):
    return [backup.reason for backup in backups_in(*backup_folders(home))]


def damage_a_page(file):
    with closing(sqlite3.connect(file)) as connection:
        (page,) = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'notes'").fetchone()
    with file.open("r+b") as raw:
        raw.seek((page - 1) * 4096)
        raw.write(b"\xff" * 64)


def test_a_backup_holds_the_library_and_each_book_as_plain_text(home, either):
    add_book(either, "a", "谁? / CON")
    add_book(either, "b", "谁? / CON")
    folder = back_up(home, either, "manual").path
    assert sorted(file.name for file in folder.iterdir()) == ["1 谁 CON.txt", "2 谁 CON.txt", "library.db"]
    assert (folder / "1 谁 CON.txt").read_text("utf-8-sig") == (
        '谁? / CON\n\n卷一 北行\n\n第一章 雨\n\n第一章的𠮷。\n他说"走"。\n\n第二章 雨\n\n第二章的𠮷。\n他说"走"。\n'
    )


def test_restoring_brings_back_every_row_and_can_itself_be_undone(home, either):
    add_book(either, "a")
    first, backup = everything(either), back_up(home, either, "manual")
    add_book(either, "b")
    second = everything(either)
    replaced = restore(home, either, backup.path).replaced
    assert everything(either) == first
    restore(home, either, replaced.path / "library.db")
    assert everything(either) == second
    assert reasons(home) == ["replaced", "replaced", "manual"]


def test_a_backup_moves_a_library_to_postgresql(home, database, postgres_url, monkeypatch):
    add_book(database, "a")
    backup = back_up(home, database, "manual")
    monkeypatch.setenv("INKLEDGER_DATABASE_URL", postgres_url)
    with closing(Database(database_url(home))) as server:
        assert restore(home, server, backup.path).replaced is None
        assert everything(server) == everything(database)
        add_book(server, "b")
        with server.read() as session:
            assert latest_event(session) == 2


def test_a_postgresql_backup_is_of_one_moment(home, postgres_url, monkeypatch, database):
    def meddle(source, *rest):
        source.execute(text("SELECT count(*) FROM books"))
        add_book(server, "late")
        copy_rows(source, *rest)

    monkeypatch.setenv("INKLEDGER_DATABASE_URL", postgres_url)
    add_book(database, "a")
    copy_rows = snapshot.copy_rows
    monkeypatch.setattr(snapshot, "copy_rows", meddle)
    with closing(Database(database_url(home))) as server:
        restore(home, server, back_up(home, database, "manual").path)
        with closing(snapshot.open_file(back_up(home, server, "manual").path / "library.db")) as copy:
            assert (books(copy), books(server)) == (["a"], ["a", "late"])


@pytest.mark.parametrize("postgresql", [False, True])
@pytest.mark.parametrize("version", known_versions()[:-1])
def test_an_older_library_is_backed_up_as_it_was_and_that_backup_can_be_restored(
    request, home, monkeypatch, version, postgresql
):
    if postgresql:
        monkeypatch.setenv("INKLEDGER_DATABASE_URL", request.getfixturevalue("postgres_url"))
    with closing(Database(database_url(home))) as old:
        with old.write() as session:
            migrate_to(session.connection(), version)
        add_book(old, "a")
    with closing(Library.open()) as library:
        [backup] = backups_in(*backup_folders(home))
        with closing(snapshot.open_file(backup.path / "library.db")) as copy:
            assert (backup.reason, stored_version(copy)) == ("migration", version)
        assert "第一章的" in (backup.path / "1 雨夜.txt").read_text("utf-8-sig")
        add_book(library.database, "b")
        restore(home, library.database, backup.path)
        assert (books(library.database), stored_version(library.database)) == (["a"], known_versions()[-1])


def test_a_backup_does_not_wait_for_a_writer(home, database):
    add_book(database, "a")
    with database.write() as session:
        session.execute(text("DELETE FROM chapter_texts"))
        folder = back_up(home, database, "manual").path
    assert "第一章的" in (folder / "1 雨夜.txt").read_text("utf-8-sig")


def test_the_daily_backup_is_made_once_a_day_and_never_of_an_empty_library(home, database):
    assert back_up_if_due(home, database) is None
    add_book(database, "a")
    with backup_lock(home):
        assert back_up_if_due(home, database) is None
    folder = back_up_if_due(home, database).path
    assert back_up_if_due(home, database) is None
    folder.rename(folder.with_name("2001-02-03" + folder.name[10:]))
    assert back_up_if_due(home, database).reason == "daily"


def test_rotation_spares_other_kinds_other_libraries_and_the_authors_files(home, database, tmp_path):
    folder = tmp_path / "网盘"
    update_settings(home, backup_folder=str(folder), backups_kept=2)
    spared = [folder / "2001-02-03_040506_daily_abcdef", folder / "2001_my_notes"]
    for path in spared:
        path.mkdir(parents=True)
    spared.append(back_up(home, database, "migration").path)
    made = [back_up(home, database, "daily").path for _ in range(4)]
    assert set(folder.iterdir()) == {*spared, *made[2:]}


def test_with_the_chosen_folder_out_of_reach_an_automatic_backup_goes_home_and_says_so(home, database, tmp_path):
    (tmp_path / "drive").touch()
    update_settings(home, backup_folder=str(tmp_path / "drive" / "backups"))
    add_book(database, "a")
    with pytest.raises(ServiceFailure, match="drive"):
        back_up(home, database, "manual")
    backup = back_up_if_due(home, database)
    assert backup.path.parent == home.path / "backups"
    assert str(tmp_path / "drive") in backup.warning


def test_a_damaged_library_never_pushes_out_a_sound_backup(home, database):
    update_settings(home, backups_kept=1)
    sound = back_up(home, database, "daily")
    database.close()
    damage_a_page(database.file)
    with pytest.raises(ServiceFailure, match="inkledger restore"):
        back_up(home, database, "daily")
    assert list(sound.path.parent.iterdir()) == [sound.path]


@pytest.mark.parametrize("damage", [damage_a_page, lambda file: file.write_bytes(b"ruin" * 2000)])
def test_a_damaged_library_is_restored_and_kept_as_it_was(home, database, damage):
    add_book(database, "a")
    backup = back_up(home, database, "manual")
    database.close()
    damage(database.file)
    ruin = database.file.read_bytes()
    replaced = restore(home, database, backup.path).replaced
    assert (books(database), (replaced.path / "library.db").read_bytes()) == (["a"], ruin)


def test_a_log_left_by_a_deleted_library_is_not_applied_to_the_restored_one(home, database):
    add_book(database, "a")
    backup = back_up(home, database, "manual")
    add_book(database, "b")
    log = home.path / "library.db-wal"
    left = log.read_bytes()
    database.close()
    database.file.unlink()
    log.write_bytes(left)
    restore(home, database, backup.path)
    assert books(database) == ["a"]


def test_restoring_is_refused_while_another_has_the_library_open(home, either):
    backup = back_up(home, either, "manual")
    add_book(either, "a")
    with closing(Database(either.url)) as other:
        assert books(other) == ["a"]
        with pytest.raises(Conflict, match="Stop the server"):
            restore(home, either, backup.path)
    assert (books(either), reasons(home)) == (["a"], ["manual"])


def from_the_future(file):
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")


@pytest.mark.parametrize(
    "spoil",
    [
        damage_a_page,
        from_the_future,
        lambda file: file.write_bytes(b""),
        lambda file: file.write_bytes(file.read_bytes()[:20_000]),
        lambda file: file.write_text("第一章" * 100, "utf-8"),
        lambda file: shutil.rmtree(file.parent),
    ],
)
def test_an_unusable_backup_changes_nothing(home, database, spoil):
    backup = back_up(home, database, "manual")
    add_book(database, "a")
    spoil(backup.path / "library.db")
    with pytest.raises(BadInput, match="othing was changed"):
        restore(home, database, backup.path)
    assert books(database) == ["a"]
    assert "replaced" not in reasons(home)
