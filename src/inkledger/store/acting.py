"""On whose behalf work is done. A door says so once, and every revision and model call inside carries it."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

from inkledger.store.tables.base import new_id


class Actor(NamedTuple):
    name: str
    trace_id: str | None


_AUTHOR = Actor("author", None)
_actor: ContextVar[Actor] = ContextVar("actor", default=_AUTHOR)


@contextmanager
def acting(name: str | None = None, trace_id: str | None = None) -> Iterator[None]:
    """What is left out stays as it was."""
    outer = _actor.get()
    token = _actor.set(Actor(name or outer.name, trace_id or outer.trace_id))
    try:
        yield
    finally:
        _actor.reset(token)


def actor() -> Actor:
    return _actor.get()


def new_trace() -> str:
    """The trace that this work is part of, or else one of its own."""
    return _actor.get().trace_id or new_id("t")
