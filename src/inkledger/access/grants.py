"""What the caller may do. A door says so once, and whatever lists books, or finds one, keeps within it."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Literal, NamedTuple

from sqlalchemy import ColumnElement, true
from sqlalchemy.orm import InstrumentedAttribute

from inkledger.errors import Forbidden
from inkledger.store.acting import acting

Level = Literal["read", "write", "owner"]


class Grant(NamedTuple):
    name: str
    level: Level
    book_ids: frozenset[str] | None = None
    """None: every book, present and future."""

    @property
    def owner(self) -> bool:
        return self.level == "owner"

    @property
    def writes(self) -> bool:
        return self.level != "read"

    def sees(self, book_id: str | None) -> bool:
        """What belongs to no book is the owner's."""
        return self.owner or (book_id is not None and (self.book_ids is None or book_id in self.book_ids))

    def need_owner(self) -> None:
        if not self.owner:
            raise Forbidden(
                "owner_only",
                f"Only the library's owner may do this, and the token “{self.name}” is not an owner's. Ask the owner.",
                f"只有书库主人可以这样做，令牌“{self.name}”没有这项权限。请联系书库主人。",
            )

    def need_writing(self) -> None:
        if not self.writes:
            raise Forbidden(
                "read_only",
                f"The token “{self.name}” is read-only. Ask the library's owner for one that may write.",
                f"令牌“{self.name}”是只读的。请向书库主人申请可写的令牌。",
            )


OWNER = Grant("author", "owner")
"""Whoever has the home folder: the command line, background work, and the token that `serve` prints."""
_grant: ContextVar[Grant] = ContextVar("grant", default=OWNER)


@contextmanager
def holding(grant: Grant) -> Iterator[None]:
    """Revisions made inside carry its name."""
    token = _grant.set(grant)
    try:
        with acting(grant.name):
            yield
    finally:
        _grant.reset(token)


def current_grant() -> Grant:
    return _grant.get()


def visible(book_id: InstrumentedAttribute[str] | InstrumentedAttribute[str | None]) -> ColumnElement[bool]:
    """`Grant.sees`, as a condition on a column."""
    grant = current_grant()
    if grant.owner:
        return true()
    return book_id.is_not(None) if grant.book_ids is None else book_id.in_(grant.book_ids)
