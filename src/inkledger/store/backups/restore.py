"""Putting a backup in the library's place. What was there is kept, as a backup that is never rotated away."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import text

from inkledger.errors import BadInput, Conflict, ServiceFailure
from inkledger.home import Home, replace_file
from inkledger.store.backups import backup_lock, write_backup
from inkledger.store.backups.rows import copy_rows, migrate_to
from inkledger.store.backups.shelf import LIBRARY_FILE, Backup, Shelf, default_folder
from inkledger.store.backups.snapshot import copy_file, open_file
from inkledger.store.backups.tokens import carry_tokens
from inkledger.store.database import Database
from inkledger.store.failures import explain, is_full
from inkledger.store.schema import stored_version, upgrade

_OTHER_CLIENTS = text(
    "SELECT count(*) FROM pg_stat_activity "
    "WHERE datname = current_database() AND application_name = 'inkledger' AND pid != pg_backend_pid()"
)


class Outcome(NamedTuple):
    replaced: Backup | None
    """Where the old library is, if there was one."""
    revoked: list[str]
    """The names of the backup's tokens that the old library could not vouch for."""


def restore(home: Home, database: Database, source: Path) -> Outcome:
    """`source` is a backup's folder or the file in it."""
    database.close()
    shelf = Shelf(default_folder(home), database)
    try:
        with backup_lock(home), tempfile.TemporaryDirectory(prefix=".restore-", dir=home.path) as scratch:
            ready = Path(scratch, LIBRARY_FILE)
            prepare_copy(source / LIBRARY_FILE if source.is_dir() else source, ready)
            if _is_in_use(database):
                raise in_use()
            revoked = carry_tokens(database, ready)
            replaced = _swap_files(shelf, database.file, ready) if database.file else _load_server(shelf, ready)
            return Outcome(replaced, revoked)
    except OSError as error:
        raise ServiceFailure(
            "restore_failed",
            f"The restore stopped at {error.filename} ({error.strerror}). Close any program that has it open, check "
            "that the disk has room, and run it again.",
            f"恢复在 {error.filename} 处中断（{error.strerror}）。请关闭正在使用它的程序、确认磁盘未满后重试。",
        ) from error


def in_use() -> Conflict:
    return Conflict(
        "library_in_use",
        "Inkledger is running on this library. Stop the server (Ctrl+C in its window) and any other command, then "
        "restore again. Nothing was changed.",
        "墨账正在使用这个书库。请先停止服务（在它的窗口按 Ctrl+C）和其他命令，再执行恢复。书库未作任何改动。",
    )


def prepare_copy(source: Path, ready: Path) -> None:
    """A checked copy with this version's tables."""
    if not source.is_file():
        raise _not_a_backup(source, "no such file")
    try:
        copy_file(source, ready)
    except sqlite3.Error as error:
        raise (explain(error, ready) if is_full(error) else _not_a_backup(source, str(error))) from error
    with closing(open_file(ready)) as copy:
        if stored_version(copy) is None:
            raise _not_a_backup(source, "not a library")
        upgrade(copy, back_up=lambda: None)


def _swap_files(shelf: Shelf, file: Path, ready: Path) -> Backup | None:
    """The old files are moved, not read, so it does not matter how damaged they are."""
    kept = None
    if old := [part for end in ("", "-wal", "-shm") if (part := Path(f"{file}{end}")).exists()]:
        kept = shelf.next_backup("replaced")
        kept.path.mkdir(parents=True)
        for part in old:
            replace_file(part, kept.path / part.name)
    replace_file(ready, file)
    return kept


def _is_in_use(database: Database) -> bool:
    if database.file:
        return not database.is_absent and is_open_elsewhere(database.file)
    with database.read() as session:
        return bool(session.scalar(_OTHER_CLIENTS))


def is_open_elsewhere(file: Path) -> bool:
    """In WAL mode every connection holds a shared lock for as long as it is open."""
    try:
        with closing(sqlite3.connect(file, timeout=1)) as connection:
            connection.execute("PRAGMA locking_mode=EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        return error.sqlite_errorname.startswith("SQLITE_BUSY")
    return False


def _load_server(shelf: Shelf, ready: Path) -> Backup | None:
    database = shelf.database
    kept = write_backup(shelf, "replaced") if stored_version(database) else None
    with closing(open_file(ready)) as copy, copy.read() as source, database.write() as target:
        migrate_to(target.connection(), "head")
        copy_rows(source.connection(), target.connection(), "head")
    return kept


def _not_a_backup(source: Path, cause: str) -> BadInput:
    return BadInput(
        "not_a_backup",
        f"{source} is not a sound backup ({cause}). Nothing was changed. `inkledger backup --list` shows others.",
        f"{source} 不是完好的备份（{cause}）。请从 `inkledger backup --list` 中另选一个。书库未作任何改动。",
    )
