"""The full-text table: FTS5 on SQLite, `tsvector` on PostgreSQL. Both are given ready-made terms and only list ids."""

import json
from collections.abc import Iterable, Sequence

from sqlalchemy import TextClause, func, select, text
from sqlalchemy.orm import Session

from inkledger.search.terms import index_terms
from inkledger.store.batches import batches
from inkledger.store.database import Database
from inkledger.store.tables.search import IndexedBookRow, PassageRow

_EVERY_ROW = "0passage0"

_ADD = {
    "sqlite": text("INSERT INTO passage_terms (rowid, terms) VALUES (:id, :terms)"),
    "postgresql": text("INSERT INTO passage_terms VALUES (:id, CAST(:terms AS tsvector))"),
}
_REMOVE = {
    # FTS5 keeps no copy of the terms, so it must be told them again.
    "sqlite": text("INSERT INTO passage_terms (passage_terms, rowid, terms) VALUES ('delete', :id, :terms)"),
    "postgresql": text("DELETE FROM passage_terms WHERE id = :id"),
}
_LIST = {
    "sqlite": text("""
        SELECT (SELECT group_concat(id) FROM (
            SELECT rowid AS id FROM passage_terms
            WHERE passage_terms MATCH asked.value AND rowid BETWEEN :low AND :high LIMIT :most))
        FROM json_each(:queries) AS asked ORDER BY asked.key"""),
    "postgresql": text("""
        SELECT (SELECT string_agg(CAST(id AS text), ',') FROM (
            SELECT id FROM (SELECT id FROM passage_terms WHERE terms @@ CAST(asked.value AS tsquery) OFFSET 0) AS found
            WHERE id BETWEEN :low AND :high LIMIT :most) AS kept)
        FROM json_array_elements_text(CAST(:queries AS json)) WITH ORDINALITY AS asked (value, turn) ORDER BY turn"""),
}


def add_terms(session: Session, passages: Iterable[tuple[int, str]]) -> None:
    _write(session, _ADD, passages)


def remove_terms(session: Session, passages: Iterable[tuple[int, str]]) -> None:
    _write(session, _REMOVE, passages)


def passages_with(session: Session, queries: Sequence[Sequence[str]], ids: range, most: int) -> list[list[int]]:
    """For each query, up to `most` passages in the range that have all its terms."""
    connection = session.connection()
    dialect = connection.dialect.name
    joined = [
        " ".join(f'"{term}"' for term in terms) if dialect == "sqlite" else " & ".join(terms) for terms in queries
    ]
    values = {"queries": json.dumps(joined, ensure_ascii=False), "low": ids.start, "high": ids.stop - 1, "most": most}
    return [json.loads(f"[{found}]") if found else [] for found in connection.scalars(_LIST[dialect], values)]


def refill_terms(database: Database) -> None:
    """A backup carries no full-text table from one kind of database to another, nor out of PostgreSQL."""

    def is_empty(session: Session) -> bool:
        first = session.scalar(select(func.min(PassageRow.id)))
        return first is not None and not _has_terms(session, first)

    with database.read() as session:
        if not is_empty(session):
            return
    with database.write() as session:
        session.execute(select(IndexedBookRow.number).with_for_update())
        if is_empty(session):
            fill_terms(session)


def fill_terms(session: Session) -> None:
    """Into an empty full-text table."""
    rows = session.execute(select(PassageRow.id, PassageRow.text).order_by(PassageRow.id))
    add_terms(session, [(row.id, row.text) for row in rows])


def _has_terms(session: Session, passage_id: int) -> bool:
    return bool(passages_with(session, [[_EVERY_ROW]], range(passage_id, passage_id + 1), 1)[0])


def _write(session: Session, statements: dict[str, TextClause], passages: Iterable[tuple[int, str]]) -> None:
    connection = session.connection()
    for batch in batches(passages):
        rows = [{"id": passage_id, "terms": f"{index_terms(words)} {_EVERY_ROW}"} for passage_id, words in batch]
        connection.execute(statements[connection.dialect.name], rows)
