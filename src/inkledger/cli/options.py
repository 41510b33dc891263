"""Declaring a command's parameters, each with its help in both languages."""

from typing import Any

import typer

from inkledger.messages import say


def option(en: str, zh: str, *names: str, **settings: Any) -> Any:
    """A flag that is given its name has no `--no-` form."""
    return typer.Option(*names, help=say(en, zh), **settings)


def argument(en: str, zh: str, **settings: Any) -> Any:
    return typer.Argument(help=say(en, zh), **settings)
