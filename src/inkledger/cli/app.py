"""The commands, in the order that `--help` lists them."""

from typing import Annotated

import typer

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
    studio,
    tokens,
    upkeep,
    volumes,
    writing,
)
from inkledger.messages import say

app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(version("inkledger"))
        raise typer.Exit


@app.callback(
    help=say(
        "Inkledger: draft at once, audit in the background. `inkledger serve` opens the workbench.",
        "墨账：先写，后台审。运行 `inkledger serve` 打开工作台。",
    )
)
def _options(_version: Annotated[bool, typer.Option("--version", callback=_show_version)] = False) -> None:
    """Options that come before the command."""


for commands in (
    serving.commands,
    writing.commands,
    assistant.commands,
    revising.commands,
    branches.commands,
    autopilot.commands,
    auditing.commands,
    review.commands,
    books.commands,
    chapters.commands,
    desk.commands,
    history.commands,
    bible.commands,
    plans.commands,
    craft.commands,
    ledger.commands,
    repairs.commands,
    context.commands,
    search.commands,
    prose.commands,
    insight.commands,
    health.commands,
    exchange.commands,
    evaluation.commands,
):
    app.add_typer(commands)
app.add_typer(volumes.commands, name="volume")
app.add_typer(agenda.commands, name="agenda")
app.add_typer(agents.commands)
app.add_typer(upkeep.commands)
app.add_typer(models.commands, name="model")
app.add_typer(paste.commands, name="paste")
app.add_typer(feishu.commands, name="feishu")
app.add_typer(jobs.commands, name="jobs")
app.add_typer(tokens.commands, name="token")
app.add_typer(studio.commands, name="studio")
