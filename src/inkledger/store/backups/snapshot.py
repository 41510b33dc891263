"""A consistent copy of the library as one SQLite file."""

import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import URL

from inkledger.errors import ServiceFailure
from inkledger.store.backups.rows import copy_rows, migrate_to
from inkledger.store.database import Database
from inkledger.store.schema import stored_version


def take_snapshot(database: Database, file: Path) -> None:
    try:
        if database.file:
            copy_file(database.file, file)
        else:
            _copy_server(database, file)
    except sqlite3.Error as error:
        raise ServiceFailure(
            "backup_failed",
            f"The library could not be backed up ({error}). Earlier backups are untouched. Check that the disk has "
            "room; if the library is damaged, run `inkledger restore latest`.",
            f"书库备份失败（{error}），此前的备份未受影响。请确认磁盘未满；"
            "若书库已损坏，请运行 `inkledger restore latest`。",
        ) from error


def copy_file(source: Path, target: Path) -> None:
    """SQLite's online backup, which lets others write meanwhile. A copy that turns out damaged is an error."""
    with closing(sqlite3.connect(source)) as original, closing(sqlite3.connect(target)) as copy:
        original.backup(copy)
        copy.execute("PRAGMA journal_mode=DELETE")
        (verdict,) = copy.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError(verdict.splitlines()[-1])


def open_file(file: Path) -> Database:
    return Database(URL.create("sqlite", database=str(file)))


def _copy_server(database: Database, file: Path) -> None:
    version = stored_version(database) or "head"
    with closing(open_file(file)) as copy, copy.write() as target, database.read() as source:
        snapshot = source.connection(execution_options={"isolation_level": "REPEATABLE READ"})
        migrate_to(target.connection(), version)
        copy_rows(snapshot, target.connection(), version)
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA journal_mode=DELETE")
