"""Commands for outside agents: the MCP server, and how to set a host up with it."""

from typing import Annotated

import typer

from inkledger.cli.options import argument, option
from inkledger.cli.output import AsJson, open_library, progress, show
from inkledger.errors import BadInput
from inkledger.messages import say

commands = typer.Typer()

_Role = Annotated[str | None, option("Offer only this specialist's tools.", "只提供这位专家的工具。")]


@commands.command(help=say("Serve MCP on standard input and output.", "通过标准输入输出提供 MCP 服务。"))
def mcp(role: _Role = None) -> None:
    from inkledger.assistant.roles import find_role

    found = find_role(role) if role else None
    import asyncio

    from inkledger.mcp_server.server import serve_stdio

    with open_library() as library:
        asyncio.run(serve_stdio(library, found))


@commands.command(help=say("Print the set-up for an agent's host, and its skill.", "给出智能体宿主的配置和技能文件。"))
def integrate(
    host: Annotated[str | None, argument("Such as dsh; by default all.", "如 dsh；默认全部。")] = None,
    role: _Role = None,
    url: Annotated[str | None, option("Connect to this workbench.", "改为连接这个地址的工作台。")] = None,
    skill: Annotated[bool, option("Print only SKILL.md.", "只输出 SKILL.md。", "--skill")] = False,
    delegate: Annotated[
        str | None, option("Print a prompt for this role.", "输出该角色的委托提示词。", metavar="ROLE")
    ] = None,
    task: Annotated[str, option("What to delegate.", "要委托的任务。")] = "",
    book: Annotated[str | None, option("The book to delegate.", "要委托的书。")] = None,
    as_json: AsJson = False,
) -> None:
    from inkledger.assistant.roles import find_role
    from inkledger.mcp_server import guides
    from inkledger.mcp_server.hosts import set_ups
    from inkledger.mcp_server.remembered import book_meant

    with open_library() as library:
        if delegate:
            meant = book_meant(library, book)
            if not (meant or book):
                raise BadInput("no_book", "Say which book, with --book.", "请用 --book 指明是哪本书。")
            prompt = guides.delegation(library, meant.name if meant else book or "", delegate, task)
            return show({"prompt": prompt}, prompt, as_json)
        known, text = set_ups(library.home, role and find_role(role).name, url), guides.skill()
    chosen = [one for one in known if host in (None, one.host)]
    if not chosen:
        names = ", ".join(one.host for one in known)
        raise BadInput(
            "no_such_host",
            f"There is no set-up for “{host}”. Choose from: {names}.",
            f"没有“{host}”的配置。可选：{names}。",
        )
    if host and not skill:
        progress(chosen[0].where)
    everything = "\n\n".join(
        [*(f"# {one.name} ({one.host}): {one.where}\n{one.text}" for one in chosen), f"# SKILL.md\n{text}"]
    )
    return show({"hosts": chosen, "skill": text}, text if skill else chosen[0].text if host else everything, as_json)
