"""An open library: what every action works on."""

from functools import cached_property
from typing import TYPE_CHECKING, Self

from inkledger.errors import InkledgerError
from inkledger.home import Home, file_failure
from inkledger.search.fulltext import refill_terms
from inkledger.settings import Settings, load_settings
from inkledger.store.database import Database, database_url
from inkledger.store.schema import upgrade

if TYPE_CHECKING:
    from inkledger.llm.gateway import Gateway


class Library:
    def __init__(self, home: Home, database: Database) -> None:
        self.home = home
        self.database = database

    @classmethod
    def open(cls, home: Home | None = None) -> Self:
        """Creates it on first use. An older one is backed up and migrated."""
        from inkledger.store.backups import back_up, refuse_if_lost

        home = home or Home.find()
        database = Database(database_url(home))
        refuse_if_lost(home, database)
        upgrade(database, lambda: back_up(home, database, "migration"))
        refill_terms(database)
        return cls(home, database)

    @property
    def settings(self) -> Settings:
        """Read anew each time, since another process may have changed them."""
        return load_settings(self.home)

    @cached_property
    def gateway(self) -> "Gateway":
        from inkledger.llm.gateway import Gateway

        return Gateway(self.home, self.database)

    def back_up_daily(self) -> str | None:
        """Make the day's backup if it is due. A failure must not stop the author, so it is returned as a warning."""
        from inkledger.store.backups import back_up_if_due

        try:
            backup = back_up_if_due(self.home, self.database)
        except InkledgerError as failure:
            return str(failure)
        except OSError as error:
            return str(file_failure(error))
        return backup.warning if backup else None

    def close(self) -> None:
        self.database.close()
