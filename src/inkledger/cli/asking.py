"""Questions to the author, where there is one at the keyboard."""

import io
import sys

import typer

from inkledger.messages import say

_YES, _NO = ("y", "yes", "是", "好"), ("n", "no", "否", "不")


def can_ask() -> bool:
    """Windows calls NUL a terminal, but Python opens it as a plain file, which a real console is not."""
    if not (sys.stdin and sys.stdin.isatty()):
        return False
    return not (sys.platform == "win32" and isinstance(getattr(sys.stdin.buffer, "raw", None), io.FileIO))


def agrees(question: str, *, default: bool = False) -> bool:
    return choice(question, (*_YES, *_NO), "y" if default else "n", " (y/n)") in _YES


def choice(question: str, answers: tuple[str, ...], default: str, hint: str = "") -> str:
    """An input method may type the answer in full width."""
    from unicodedata import normalize

    while True:
        answer = normalize("NFKC", typer.prompt(question + hint, default, err=True)).strip().lower()
        if answer in answers:
            return answer


def go_on_or_stop() -> None:
    if not agrees(say("Go on?", "继续吗？")):
        raise typer.Abort


def piped_secret() -> str:
    """PowerShell may put a byte order mark in front."""
    return sys.stdin.buffer.read().decode("utf-8-sig", "replace")
