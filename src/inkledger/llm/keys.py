"""API keys: in the system's keyring, or where there is none, in a file that only its owner can read."""

import secrets
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from inkledger.errors import BadInput
from inkledger.home import Home, write_file

_SERVICE = "inkledger"
_KEYRING_FAILURES = (Exception,)
"""Backends pass on errors of their own: Windows' does for a key over 1,280 characters, and in a remote session."""


def clean_key(key: str) -> str:
    """Without what is often copied along with a key."""
    key = key.strip().strip("\"'“”\u200b\ufeff").removeprefix("Bearer ").strip()
    if not (key.isascii() and key.isprintable()):
        raise BadInput(
            "bad_key",
            "The API key holds characters that no key has. Copy it again from the provider's page.",
            "API 密钥中含有不该出现的字符（如中文或换行）。请从服务商页面重新复制。",
        )
    return key


def store_key(home: Home, key: str) -> str:
    """Returns the id to find it by. A changed key has a new id, so no process goes on using the old one."""
    import keyring

    key_id = secrets.token_hex(8)
    try:
        keyring.set_password(_SERVICE, key_id, key)
    except _KEYRING_FAILURES:
        write_file(key_file(home, key_id), key.encode(), private=True)
    return key_id


@lru_cache(maxsize=32)
def read_key(home: Home, key_id: str) -> str:
    with suppress(OSError):
        return key_file(home, key_id).read_text("utf-8").strip()
    import keyring

    with suppress(*_KEYRING_FAILURES):
        if key := keyring.get_password(_SERVICE, key_id):
            return key
    raise BadInput(
        "key_missing",
        "The stored API key cannot be read. Unlock the system's keyring, or add the model again with its key.",
        "无法读取已保存的 API 密钥。请解锁系统钥匙串，或重新添加该模型并填写密钥。",
    )


def forget_key(home: Home, key_id: str) -> None:
    import keyring

    key_file(home, key_id).unlink(missing_ok=True)
    with suppress(*_KEYRING_FAILURES):  # it was in the file
        keyring.delete_password(_SERVICE, key_id)


def key_file(home: Home, key_id: str) -> Path:
    return home.path / "keys" / key_id
