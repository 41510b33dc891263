"""Moving a library from its SQLite file to an empty PostgreSQL database: all of it, checked, or nothing."""

import hashlib
from collections.abc import Callable

from sqlalchemy import Connection, Table, inspect, select, table, text
from sqlalchemy.orm import Session

from inkledger.errors import BadInput, Conflict, ServiceFailure
from inkledger.store.backups.rows import copy_rows, migrate_to, stored_rows, tables_of
from inkledger.store.database import Database
from inkledger.store.locks import hold
from inkledger.store.schema import stored_version

_PASSING = {"alembic_version", "workers", "outbox"}
"""What a server that was only started once leaves behind."""


def move_rows(source: Database, target: Database, index: Callable[[Session], None]) -> dict[str, int]:
    """`source` has this version's tables, and `index` fills the full-text table. Returns each table's rows."""
    stored_version(target)  # refuses one from a newer version
    with source.read() as old, target.write() as new:
        hold(new, "move")
        _check_target(new.connection())
        migrate_to(new.connection(), "head")
        copy_rows(old.connection(), new.connection(), "head")
        counts = {each.name: _compare(each, old.connection(), new.connection()) for each in tables_of("head")}
        index(new)
        new.execute(text("ANALYZE"))
    return counts


def _check_target(target: Connection) -> None:
    if (encoding := target.scalar(text("SHOW server_encoding"))) != "UTF8":
        raise BadInput(
            "target_not_utf8",
            f"The database's encoding is {encoding}. Create one with `createdb -E UTF8 -T template0`.",
            f"该数据库的编码是 {encoding}。请用 `createdb -E UTF8 -T template0` 另建一个。",
        )
    names = sorted(set(inspect(target).get_table_names()) - _PASSING)
    if used := ", ".join(name for name in names if target.scalar(select(1).select_from(table(name)).limit(1))):
        raise Conflict(
            "target_not_empty",
            f"The database already has rows (in {used}). Give an empty one. Nothing was changed.",
            f"该数据库里已有数据（{used}）。请换一个空的数据库。两边都未作改动。",
        )


def _compare(each: Table, source: Connection, target: Connection) -> int:
    if (found := _summed(each, target)) != _summed(each, source):
        raise ServiceFailure(
            "move_differs",
            f"The table {each.name} read back differently from PostgreSQL, so the move was undone. Go on with SQLite.",
            f"表 {each.name} 从 PostgreSQL 读回的内容不一致，迁移已撤销。请继续使用 SQLite。",
        )
    return found[0]


def _summed(each: Table, connection: Connection) -> tuple[int, int]:
    """How many rows, and a digest of their values that does not depend on their order."""
    count = total = 0
    for rows in stored_rows(connection, each):
        count += len(rows)
        total += sum(int.from_bytes(hashlib.sha256(repr(tuple(row)).encode()).digest()) for row in rows)
    return count, total
