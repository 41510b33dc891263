"""Moving a library's rows between SQLite and PostgreSQL."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from sqlalchemy import (
    JSON,
    Boolean,
    Connection,
    MetaData,
    Row,
    Table,
    TableClause,
    Text,
    cast,
    column,
    create_engine,
    func,
    select,
    table,
    text,
)

from inkledger.store.schema import alembic_config

_BATCH = 200


def migrate_to(connection: Connection, version: str) -> None:
    from alembic import command

    config = alembic_config()
    config.attributes["connection"] = connection
    command.upgrade(config, version)


def copy_rows(source: Connection, target: Connection, version: str) -> None:
    """Replace all that `target` holds. Both sides have the tables of `version`."""
    tables = tables_of(version)
    for each in reversed(tables):
        target.execute(_untyped(each).delete())
    for each in tables:
        plain = _untyped(each)
        for rows in stored_rows(source, each):
            target.execute(plain.insert(), [dict(zip(each.c.keys(), row, strict=True)) for row in rows])
        if target.dialect.name == "postgresql" and (serial := each.autoincrement_column) is not None:
            sequence = func.pg_get_serial_sequence(each.name, serial.name)
            target.execute(select(func.setval(sequence, func.max(plain.c[serial.name]))))


def stored_rows(source: Connection, original: Table) -> Iterator[Sequence[Row[*tuple[Any, ...]]]]:
    """In batches, and alike from either kind of database."""
    plain = _untyped(original)
    fields = (cast(plain.c[c.name], Text) if isinstance(c.type, JSON) else plain.c[c.name] for c in original.c)
    return source.execute(select(*fields).execution_options(yield_per=_BATCH)).partitions()


@cache
def tables_of(version: str) -> list[Table]:
    """Parents first. Full-text tables are left out: they differ by database, and are derived from the others."""
    engine, metadata = create_engine("sqlite://"), MetaData()
    with engine.begin() as connection:
        migrate_to(connection, version)
        virtual = connection.scalars(text("SELECT name FROM sqlite_master WHERE sql LIKE 'CREATE VIRTUAL%'")).all()
        parts = ("", "_data", "_idx", "_content", "_docsize", "_config")
        left_out = {"alembic_version", *(name + part for name in virtual for part in parts)}
        metadata.reflect(connection, only=lambda name, _: name not in left_out)
    engine.dispose()
    return metadata.sorted_tables


def _untyped(original: Table) -> TableClause:
    """Values pass as the drivers give them, so that JSON `null` and SQL NULL stay apart."""
    return table(original.name, *(column(c.name, Boolean if isinstance(c.type, Boolean) else None) for c in original.c))
