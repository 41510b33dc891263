"""Several pieces of work in one transaction."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from sqlalchemy.orm import Session

from inkledger.store.database import Database


class Joined(Database):
    """Whatever is read or written through it is part of an open write, and stands or falls with that."""

    def __init__(self, database: Database, session: Session) -> None:
        vars(self).update(vars(database))
        self._session = session

    @contextmanager
    def write(self) -> Iterator[Session]:
        yield self._session
        self._session.flush()

    def read(self) -> AbstractContextManager[Session]:  # type: ignore[override]
        return self.write()
