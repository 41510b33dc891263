"""Commands for a studio."""

import os
from typing import TYPE_CHECKING, Annotated

import typer

from inkledger.cli.options import argument
from inkledger.cli.output import AsJson, open_library, progress, show
from inkledger.errors import BadInput
from inkledger.messages import say

if TYPE_CHECKING:
    from inkledger.actions.studio import Studio

commands = typer.Typer(
    name="studio",
    help=say(
        "Workers, provider limits, and moving to PostgreSQL.", "工作进程、服务商并发上限，以及迁移到 PostgreSQL。"
    ),
)


@commands.command(help=say("Show the workers and each provider's limit.", "查看工作进程和各服务商的并发上限。"))
def status(as_json: AsJson = False) -> None:
    from inkledger.actions.studio import get_studio

    with open_library() as library:
        _show(get_studio(library), as_json)


@commands.command(
    help=say("Set the most calls at once to a provider; 0 is no limit.", "设置服务商的并发上限；0 为不限。")
)
def limit(
    provider: Annotated[str, argument("Its host, or a model's name.", "它的域名，或模型的名字。")],
    at_once: Annotated[int, argument("How many calls at once.", "最多同时几个调用。", min=0, max=10_000)],
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.studio import ProviderLimit, limit_provider

    with open_library() as library:
        _show(limit_provider(library, ProviderLimit(provider=provider, at_once=at_once)), as_json)


@commands.command(
    help=say("Copy this library into an empty PostgreSQL database.", "把书库复制到空的 PostgreSQL 数据库。")
)
def move(
    url: Annotated[str, argument("Default: INKLEDGER_DATABASE_URL.", "默认 INKLEDGER_DATABASE_URL。")] = "",
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.studio import move_library
    from inkledger.home import Home

    if not (url := url or os.environ.get("INKLEDGER_DATABASE_URL", "")):
        raise BadInput(
            "usage",
            "Give the database, as postgresql://user:password@host/name, or set INKLEDGER_DATABASE_URL.",
            "请给出数据库地址（postgresql://user:password@host/name），或设置 INKLEDGER_DATABASE_URL。",
        )
    moved = move_library(Home.find(), url)
    rows = sum(moved.rows.values())
    en = f"Copied and checked in {moved.target}: {moved.books} books, {rows:,} rows. {moved.source} is unchanged."
    zh = f"已复制到 {moved.target} 并核对：{moved.books} 本书，{rows:,} 行。{moved.source} 未作改动。"
    show(moved, say(en, zh), as_json)
    progress(
        say(
            "From now on, set INKLEDGER_DATABASE_URL for every process.",
            "今后请为每个进程设置 INKLEDGER_DATABASE_URL。",
        )
    )


def _show(studio: "Studio", as_json: bool) -> None:
    lines = [say(f"Database: {studio.database}", f"数据库：{studio.database}")]
    lines += [say(f"{one.id}\t{one.running} running", f"{one.id}\t{one.running} 个任务") for one in studio.workers]
    for one in studio.providers:
        en, zh = (
            f"{one.calls} of {one.at_once}, {one.waiting} waiting",
            f"{one.calls}/{one.at_once}，{one.waiting} 个等待",
        )
        lines.append(f"{one.provider}\t{say(en, zh) if one.at_once else say('no limit', '不限')}")
    show(studio, "\n".join(lines), as_json)
    for warning in studio.warnings:
        progress(warning)
