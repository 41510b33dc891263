"""The most calls that are made to one provider at once, counted across every process on the library."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit

from sqlalchemy import delete, select, update

from inkledger.errors import ServiceFailure
from inkledger.home import Home
from inkledger.llm.profiles import Model
from inkledger.settings import load_settings
from inkledger.store.database import Database
from inkledger.store.locks import hold, shared_time
from inkledger.store.tables.base import new_id
from inkledger.store.tables.studio import PlaceRow

LEASE_SECONDS = 30
"""The place of a process that died is free again after this."""
_ASK_SECONDS = 0.2
_ONE_KEPT_FROM = 3
"""With at least this many places, jobs leave one free, so that an author does not wait for them."""


def provider_of(model: Model) -> str:
    """Its host, and its port if one is given: a provider counts all of an account's models together."""
    return urlsplit(model.address.root).netloc.lower()


@asynccontextmanager
async def place_at(home: Home, database: Database, model: Model) -> AsyncIterator[None]:
    """Waits its turn: authors before jobs, then in the order of asking. Without a limit it costs no query."""
    limits = load_settings(home).provider_limits
    if not limits or not (most := limits.get(provider_of(model))):
        yield
        return
    place = _Place(database, provider_of(model))
    renewing = None
    try:
        while not await asyncio.shield(place.ask(most)):
            await asyncio.sleep(_ASK_SECONDS)
        renewing = asyncio.create_task(place.keep())
        yield
    finally:
        if renewing:
            renewing.cancel()
        await asyncio.shield(place.leave())


class _Place:
    """Its writes are made outside the caller's context: a job that was taken over must still give up its place."""

    def __init__(self, database: Database, provider: str) -> None:
        self._database, self._provider = database, provider
        self._id, self._background = new_id("q"), database.is_fenced
        self._loop = asyncio.get_running_loop()
        self._left = False

    def ask(self, most: int) -> asyncio.Future[bool]:
        return self._loop.run_in_executor(None, self._ask, most)

    async def keep(self) -> None:
        while True:
            await asyncio.sleep(LEASE_SECONDS / 3)
            await self._loop.run_in_executor(None, self._renew)

    def leave(self) -> asyncio.Future[None]:
        self._left = True
        return self._loop.run_in_executor(None, self._leave)

    def _ask(self, most: int) -> bool:
        with self._database.write() as session:
            hold(session, f"provider {self._provider}", briefly=True)
            if self._left:
                return False
            now, here = shared_time(session), PlaceRow.provider == self._provider
            session.execute(delete(PlaceRow).where(here, PlaceRow.expires_at < now))
            own = session.get(PlaceRow, self._id) or PlaceRow(id=self._id, taken=False, asked_at=now)
            own.provider, own.background, own.expires_at = self._provider, self._background, now + LEASE_SECONDS
            session.add(own)
            order = PlaceRow.taken.desc(), PlaceRow.background, PlaceRow.asked_at, PlaceRow.id
            ahead = session.scalars(select(PlaceRow.id).where(here).order_by(*order)).all().index(self._id)
            own.taken = ahead < most - (self._background and most >= _ONE_KEPT_FROM)
            return own.taken

    def _renew(self) -> None:
        with suppress(ServiceFailure), self._database.write() as session:  # there is time for two more tries
            own = update(PlaceRow).where(PlaceRow.id == self._id)
            session.execute(own.values(expires_at=shared_time(session) + LEASE_SECONDS))

    def _leave(self) -> None:
        with suppress(ServiceFailure), self._database.write() as session:  # it expires, and the reply is not lost
            hold(session, f"provider {self._provider}", briefly=True)
            session.execute(delete(PlaceRow).where(PlaceRow.id == self._id))
