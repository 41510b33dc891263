"""Backing up and restoring the library."""

import os
from contextlib import closing
from datetime import datetime
from pathlib import Path

from inkledger.actions.library import Library
from inkledger.actions.registry import action
from inkledger.errors import NotFound, ServiceFailure
from inkledger.home import Home
from inkledger.manuscript.model import Value
from inkledger.settings import update_settings
from inkledger.store.backups import back_up
from inkledger.store.backups.restore import in_use, restore
from inkledger.store.backups.shelf import Backup, Reason, backup_folders, backups_in, latest_backup
from inkledger.store.database import Database, database_url
from inkledger.store.location import location_warning


class StoredBackup(Value):
    name: str
    path: str
    made_at: datetime
    reason: Reason


class Backups(Value):
    folder: str
    backups: list[StoredBackup]


class Storage(Value):
    warnings: list[str]


class Restored(Value):
    source: str
    replaced: StoredBackup | None
    revoked_tokens: list[str]
    """Those of the backup that may have been revoked since, which the old library could not tell."""


@action(writes=False)
def list_backups(library: Library) -> Backups:
    """The backups in the chosen folder and the default one, newest first."""
    return find_backups(library.home)


@action(writes=False)
def check_storage(library: Library) -> Storage:
    """Whether the library is kept where it may be damaged: in a synced folder, or on a network share."""
    warning = library.database.file and location_warning(library.database.file)
    return Storage(warnings=[str(warning)] if warning else [])


@action(writes=True)
def make_backup(library: Library) -> StoredBackup:
    """Back up the library now, with a TXT copy of every book."""
    return _stored(back_up(library.home, library.database, "manual"))


def move_backups(library: Library, folder: Path) -> StoredBackup:
    """The folder is kept as the setting only if a backup can be made in it."""
    before = library.settings.backup_folder
    update_settings(library.home, backup_folder=str(folder.absolute()))
    try:
        return make_backup(library)
    except ServiceFailure:
        update_settings(library.home, backup_folder=before)
        raise


def find_backups(home: Home) -> Backups:
    """Takes no `Library`, like `restore_backup`: both must work when the library cannot be opened."""
    folders = backup_folders(home)
    return Backups(folder=str(folders[0]), backups=[_stored(backup) for backup in backups_in(*folders)])


def restore_backup(home: Home, which: str) -> Restored:
    """`which` is `latest`, a backup's name, or a path."""
    from inkledger.jobs.worker import is_served

    if is_served(home):  # the database's own locks cannot tell, once its file is damaged or gone
        raise in_use()
    with closing(Database(database_url(home))) as database:
        source = _find(home, database, which)
        replaced, revoked = restore(home, database, source)
    return Restored(source=str(source), replaced=_stored(replaced) if replaced else None, revoked_tokens=revoked)


def _find(home: Home, database: Database, which: str) -> Path:
    if which == "latest":
        found = latest_backup(home, database)
    elif os.path.lexists(which):
        return Path(which).resolve()
    else:
        found = next((backup for backup in backups_in(*backup_folders(home)) if backup.path.name == which), None)
    if found is None:
        raise NotFound(
            "no_such_backup",
            f"There is no backup “{which}” for this library. Give a name from `inkledger backup --list`, or a path.",
            f"这个书库没有备份“{which}”。请给出 `inkledger backup --list` 列出的名称，或备份的路径。",
        )
    return found.path


def _stored(backup: Backup) -> StoredBackup:
    return StoredBackup(name=backup.path.name, path=str(backup.path), made_at=backup.made_at, reason=backup.reason)
