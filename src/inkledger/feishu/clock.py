"""The time that a sync goes by. Tests put their own in its place."""

import time

READABLE_AFTER = 3.0
"""Seconds within which whatever was written in Feishu can be read back."""


def now() -> float:
    return time.time()


def sleep(seconds: float) -> None:
    time.sleep(seconds)
