"""A restore takes the books back in time, and must not take back the revoking of a token."""

import time
from contextlib import closing
from pathlib import Path
from typing import Any

from sqlalchemy import delete, insert, inspect, select, update

from inkledger.errors import ServiceFailure
from inkledger.store.backups.snapshot import open_file
from inkledger.store.database import Database
from inkledger.store.tables.studio import TokenRow


def carry_tokens(present: Database, ready: Path) -> list[str]:
    """Put the library's tokens into the copy that will replace it.

    One that the library cannot vouch for may have been revoked since, so it is revoked. Returns the names of those.
    """
    known = _tokens_of(present)
    with closing(open_file(ready)) as copy, copy.write() as session:
        for token in known:
            session.execute(delete(TokenRow).where(TokenRow.id == token["id"]))
        doubtful = TokenRow.revoked_at.is_(None)
        names = session.scalars(select(TokenRow.name).where(doubtful).order_by(TokenRow.created_at)).all()
        session.execute(update(TokenRow).where(doubtful).values(revoked_at=time.time()))
        for token in known:
            session.execute(insert(TokenRow).values(token))
    return list(names)


def _tokens_of(database: Database) -> list[dict[str, Any]]:
    if database.is_absent:
        return []
    try:
        with database.read() as session:
            if not inspect(session.connection()).has_table(TokenRow.__tablename__):
                return []
            return [dict(row) for row in session.execute(TokenRow.__table__.select()).mappings()]
    except ServiceFailure:  # a damaged library vouches for none
        return []
    finally:
        if database.file:
            database.close()  # its files are about to be moved
