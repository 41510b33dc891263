"""Taking turns between processes. On SQLite a writer is alone anyway, so these do nothing."""

import hashlib
import time

from sqlalchemy import BigInteger, BindParameter, func, literal, select
from sqlalchemy.orm import Session

_STALL = "20s"


def is_shared(session: Session) -> bool:
    return session.get_bind().dialect.name == "postgresql"


def lock_key(name: str) -> BindParameter[int]:
    return literal(int.from_bytes(hashlib.sha256(name.encode()).digest()[:8], signed=True), BigInteger)


def hold(session: Session, name: str, *, briefly: bool = False) -> None:
    """Until the transaction ends. With `briefly`, as after `hurry`."""
    if is_shared(session):
        limit = [func.set_config("idle_in_transaction_session_timeout", _STALL, True)] if briefly else []
        session.execute(select(*limit, func.pg_advisory_xact_lock(lock_key(name))))


def try_hold(session: Session, name: str) -> bool:
    return not is_shared(session) or bool(session.scalar(select(func.pg_try_advisory_xact_lock(lock_key(name)))))


def hurry(session: Session) -> None:
    """If this process stalls, the server ends its transaction, so that its locks do not stop the others."""
    if is_shared(session):
        session.execute(select(func.set_config("idle_in_transaction_session_timeout", _STALL, True)))


def shared_time(session: Session) -> float:
    """Seconds since the epoch, by the one clock that every machine of a studio can read."""
    if is_shared(session):
        return float(session.execute(select(func.extract("epoch", func.clock_timestamp()))).scalar_one())
    return time.time()
