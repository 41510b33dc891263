"""Text as both databases can hold it: without NULs and halves of surrogate pairs, which are no part of any word."""

import json
import re
from typing import Any

from sqlalchemy import Dialect, Text, TypeDecorator

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
_ESCAPED_NUL = re.compile(r"(\\\\)|\\u0000")


def storable(text: str) -> str:
    return _UNSTORABLE.sub("", text)


def storable_json(value: Any) -> str:
    document = storable(json.dumps(value, ensure_ascii=False, separators=(",", ":")))
    return _ESCAPED_NUL.sub(r"\1", document) if "\\u0000" in document else document


class StorableText(TypeDecorator[str]):
    """Whatever is stored or looked up, from whichever door, file or model."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return storable(value) if isinstance(value, str) else value

    @property
    def python_type(self) -> type[str]:
        return str
