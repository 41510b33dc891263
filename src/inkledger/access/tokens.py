"""Storing tokens and recognising them. A secret is 256 random bits, so one fast hash is enough to keep it."""

import hashlib
import secrets
import time
from collections.abc import Collection
from typing import cast

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from inkledger.access.grants import OWNER, Grant, Level
from inkledger.errors import BadInput, Conflict, NotFound
from inkledger.store.database import Database
from inkledger.store.locks import hold
from inkledger.store.tables.base import new_id
from inkledger.store.tables.studio import TokenRow

_PREFIX = "ink_"
_LONGEST_NAME = 40
_RESERVED = (OWNER.name, "model", "assistant", "agent", "autopilot", "feishu")
"""Revisions carry these names already."""
_USE_NOTED_SECONDS = 600


def add_token(session: Session, name: str, level: Level, book_ids: Collection[str] | None) -> tuple[TokenRow, str]:
    """Returns it with its secret, which cannot be had again."""
    name = _checked(name)
    hold(session, "tokens")
    if any(row.name.casefold() == name.casefold() for row in stored_tokens(session) if row.revoked_at is None):
        raise Conflict(
            "token_exists",
            f"A token is already named “{name}”. Revoke it first, or choose another name.",
            f"已有名为“{name}”的令牌。请先撤销它，或换一个名字。",
        )
    secret = _PREFIX + secrets.token_urlsafe(32)
    row = TokenRow(id=new_id("k"), name=name, digest=_digest(secret), level=level, created_at=time.time())
    row.book_ids = None if book_ids is None else sorted(set(book_ids))
    session.add(row)
    return row, secret


def stored_tokens(session: Session) -> list[TokenRow]:
    return list(session.scalars(select(TokenRow).order_by(TokenRow.created_at)))


def revoke_token(session: Session, name_or_id: str) -> None:
    for row in stored_tokens(session):
        if row.revoked_at is None and name_or_id.casefold() in (row.id, row.name.casefold()):
            row.revoked_at = time.time()
            return
    raise NotFound(
        "no_such_token",
        f"No token in use is named “{name_or_id}”. `inkledger token list` shows them.",
        f"没有名为“{name_or_id}”的有效令牌。`inkledger token list` 可列出全部令牌。",
    )


def grant_of(database: Database, secret: str) -> Grant | None:
    if not secret.startswith(_PREFIX):
        return None
    with database.read() as session:
        row = session.scalar(select(TokenRow).where(TokenRow.digest == _digest(secret), TokenRow.revoked_at.is_(None)))
    if row is None:
        return None
    if (row.used_at or 0) < time.time() - _USE_NOTED_SECONDS:
        with database.write() as session:
            session.execute(update(TokenRow).where(TokenRow.id == row.id).values(used_at=time.time()))
    return Grant(row.name, cast(Level, row.level), None if row.book_ids is None else frozenset(row.book_ids))


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def _checked(name: str) -> str:
    name = " ".join(name.split())
    if not (0 < len(name) <= _LONGEST_NAME and name.isprintable()) or name.casefold() in _RESERVED:
        raise BadInput(
            "bad_token_name",
            f"Name the token after its holder, in 1 to {_LONGEST_NAME} characters. Not {', '.join(_RESERVED)}.",
            f"请用持有人的名字为令牌命名，1 到 {_LONGEST_NAME} 个字符，不能是 {'、'.join(_RESERVED)}。",
        )
    return name
