"""Declaring an action: a function of the library and typed arguments, described by its docstring."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

_Function = TypeVar("_Function", bound=Callable[..., Any])


class Action(NamedTuple):
    run: Callable[..., Any]
    writes: bool
    """It changes what the author owns, or spends their money."""
    owner: bool
    """It names a book, and still only the library's owner may ask: it reaches the server's files, or its secrets."""


ACTIONS: dict[str, Action] = {}


def action(*, writes: bool, owner: bool = False) -> Callable[[_Function], _Function]:
    def declare(function: _Function) -> _Function:
        if function.__name__ in ACTIONS:
            raise ValueError(f"Two actions are named {function.__name__}")
        ACTIONS[function.__name__] = Action(function, writes, owner)
        return function

    return declare
