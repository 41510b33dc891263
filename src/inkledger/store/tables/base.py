"""What all tables share."""

import secrets
import time
from typing import Annotated, Any

from sqlalchemy import JSON, BigInteger, Double, ForeignKey, Integer, MetaData
from sqlalchemy.orm import DeclarativeBase, mapped_column

from inkledger.store.storable import StorableText

Key = Annotated[str, mapped_column(primary_key=True)]
Serial = Annotated[int, mapped_column(BigInteger().with_variant(Integer, "sqlite"), primary_key=True)]
BookId = Annotated[str, mapped_column(ForeignKey("books.id", ondelete="CASCADE"))]
ChapterId = Annotated[str, mapped_column(ForeignKey("chapters.id", ondelete="CASCADE"))]
Moment = Annotated[float, mapped_column(default=lambda: time.time())]
"""Seconds since the epoch; now, unless given."""


class Base(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "pk": "pk_%(table_name)s",
        }
    )
    type_annotation_map = {str: StorableText, float: Double, dict[str, Any]: JSON, list[Any]: JSON}


def new_id(prefix: str) -> str:
    """Never numeric, so that it cannot be taken for a chapter's rank."""
    return f"{prefix}_{secrets.token_hex(6)}"
