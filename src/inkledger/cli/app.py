"""All the commands. `help.py` has the order in which they are listed."""

from typing import Annotated

import typer

from inkledger import __version__
from inkledger.cli import (
    agenda,
    agents,
    assistant,
    auditing,
    autopilot,
    bible,
    books,
    branches,
    chapters,
    context,
    craft,
    desk,
    evaluation,
    exchange,
    feishu,
    health,
    history,
    insight,
    jobs,
    ledger,
    models,
    paste,
    plans,
    prose,
    repairs,
    review,
    revising,
    search,
    serving,
    settings,
    studio,
    tokens,
    upkeep,
    volumes,
    writing,
)
from inkledger.cli.help import Command, Group
from inkledger.cli.options import option
from inkledger.cli.words import as_meant
from inkledger.messages import say

_MODULES = (
    agenda,
    agents,
    assistant,
    auditing,
    autopilot,
    bible,
    books,
    branches,
    chapters,
    context,
    craft,
    desk,
    evaluation,
    exchange,
    feishu,
    health,
    history,
    insight,
    jobs,
    ledger,
    models,
    paste,
    plans,
    prose,
    repairs,
    review,
    revising,
    search,
    serving,
    settings,
    studio,
    tokens,
    upkeep,
    volumes,
    writing,
)


def app_for(first_word: str = "") -> typer.Typer:
    """Only the module with this command, if there is one: building them all would take a tenth of a second."""
    app = typer.Typer(
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "token_normalize_func": as_meant},
    )
    app.callback(
        cls=Group,
        help=say(
            "Inkledger: draft at once, audit in the background. `inkledger serve` opens the workbench.",
            "墨账：先写，后台审。运行 `inkledger serve` 打开工作台。",
        ),
    )(_options)
    everything: list[typer.Typer] = [module.commands for module in _MODULES]
    for commands in [one for one in everything if first_word in _names(one)] or everything:
        app.add_typer(commands)
    _give_own_help(app)
    return app


def _show_version(asked: bool) -> None:
    if asked:
        print(__version__)
        raise typer.Exit


def _options(
    _version: Annotated[
        bool, option("Print the version.", "显示版本号。", "--version", callback=_show_version)
    ] = False,
) -> None:
    """Options that come before the command."""


def _names(commands: typer.Typer) -> list[object]:
    if isinstance(commands.info.name, str):
        return [commands.info.name]
    own = (one.name or getattr(one.callback, "__name__", "").replace("_", "-") for one in commands.registered_commands)
    return [*own, *(group.name for group in commands.registered_groups)]


def _give_own_help(commands: typer.Typer) -> None:
    for command in commands.registered_commands:
        command.cls = Command
    for group in commands.registered_groups:
        group.cls = Group
        if group.typer_instance:
            _give_own_help(group.typer_instance)


app = app_for()
