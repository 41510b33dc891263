"""Making backups. Each is a folder: the library as one SQLite file, whatever holds it, and every book as plain text."""

import shutil
import sqlite3
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import select

from inkledger.errors import ServiceFailure
from inkledger.home import Home, replace_file
from inkledger.messages import say
from inkledger.settings import load_settings
from inkledger.store.backups.plain_text import write_books
from inkledger.store.backups.shelf import (
    LIBRARY_FILE,
    Backup,
    Reason,
    Shelf,
    backup_folders,
    default_folder,
    latest_backup,
)
from inkledger.store.backups.snapshot import take_snapshot
from inkledger.store.database import Database
from inkledger.store.failures import damaged
from inkledger.store.tables.manuscript import BookRow


def back_up(home: Home, database: Database, reason: Reason) -> Backup:
    """Works on tables of any version, and while others write."""
    with backup_lock(home):
        return _back_up(home, database, reason)


def back_up_if_due(home: Home, database: Database) -> Backup | None:
    """The day's backup, unless it is made or being made. An empty library must not push out backups of a full one."""
    with suppress(Timeout), backup_lock(home).acquire(blocking=False):
        made = (each for folder in backup_folders(home) for each in Shelf(folder, database).own("daily"))
        if any(each.made_at.date() == date.today() for each in made):
            return None
        with database.read() as session:
            if session.scalar(select(BookRow.id).limit(1)) is None:
                return None
        return _back_up(home, database, "daily")
    return None


def refuse_if_lost(home: Home, database: Database) -> None:
    """A library that has been emptied or deleted must not pass for a new one."""
    if not database.is_absent:
        return
    if backup := latest_backup(home, database):
        raise ServiceFailure(
            "library_lost",
            f"The library {database.file} is missing or empty. Run `inkledger restore latest` to go back to the backup "
            f"of {backup.made_at}. To start with no books instead, move {backup.path.parent} elsewhere.",
            f"书库 {database.file} 不见了，或被清空了。运行 `inkledger restore latest` 可恢复到 "
            f"{backup.made_at} 的备份。若想从空书库重新开始，请把 {backup.path.parent} 移到别处。",
        )


def backup_lock(home: Home) -> FileLock:
    return FileLock(home.path / "backup.lock")


def write_backup(shelf: Shelf, reason: Reason) -> Backup:
    """It gets its name only when it is whole."""
    try:
        shutil.rmtree(shelf.draft, ignore_errors=True)
        shelf.draft.mkdir(parents=True)
        take_snapshot(shelf.database, shelf.draft / LIBRARY_FILE)
        try:
            write_books(shelf.draft / LIBRARY_FILE, shelf.draft)
        except (sqlite3.Error, ValueError) as error:  # SQLite's check does not look inside a value
            raise damaged(shelf.database.file, "unreadable text") from error
        backup = shelf.next_backup(reason)
        replace_file(shelf.draft, backup.path)
    except OSError as error:
        raise _unusable(shelf.folder, error) from error
    finally:
        shutil.rmtree(shelf.draft, ignore_errors=True)
    return backup


def _back_up(home: Home, database: Database, reason: Reason) -> Backup:
    """An automatic backup does not go unmade because the chosen drive is unplugged."""
    shelf = Shelf(backup_folders(home)[0], database)
    try:
        backup = write_backup(shelf, reason)
    except ServiceFailure as failure:
        if reason == "manual" or shelf.folder == default_folder(home):
            raise
        shelf = Shelf(default_folder(home), database)
        instead = say(f" This backup is in {shelf.folder} instead.", f"本次备份已改存到 {shelf.folder}。")
        backup = replace(write_backup(shelf, reason), warning=f"{failure}{instead}")
    older = [each for each in shelf.own(reason) if each.path != backup.path]
    for each in older[load_settings(home).backups_kept - 1 :]:
        shutil.rmtree(each.path, ignore_errors=True)  # one that is open elsewhere goes next time
    return backup


def _unusable(folder: Path, error: OSError) -> ServiceFailure:
    return ServiceFailure(
        "backup_failed",
        f"Cannot write a backup in {folder} ({error.strerror}). Connect its drive or make room, or choose another "
        "folder in the settings or with `inkledger backup --folder PATH`.",
        f"无法在 {folder} 写入备份（{error.strerror}）。请接好磁盘或腾出空间，"
        "或在设置中（或用 `inkledger backup --folder 路径`）另选文件夹。",
    )
