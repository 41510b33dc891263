"""The tools as an MCP server, on standard input and output or on streamable HTTP."""

import asyncio
import json
from importlib.metadata import version
from typing import Any

from mcp import types
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from mcp.server.transport_security import TransportSecuritySettings
from starlette.types import Receive, Scope, Send

from inkledger.access.grants import OWNER, current_grant
from inkledger.actions.library import Library
from inkledger.assistant.roles import Role
from inkledger.errors import ServiceFailure
from inkledger.mcp_server.calling import call_tool, failure, offered
from inkledger.mcp_server.guides import instructions

PATIENCE_SECONDS = 50.0
"""Hosts commonly give up on a call at 60 s, and then tell their model nothing useful."""
_LONGEST_NAME = 40
_Context = ServerRequestContext[Any]


def make_server(library: Library, role: Role | None) -> Server[Any]:
    async def list_tools(_: _Context, __: types.PaginatedRequestParams | None) -> types.ListToolsResult:
        tools = [
            types.Tool(
                name=tool.name,
                description=tool.description(verbs),
                input_schema=tool.schema(verbs),
                annotations=types.ToolAnnotations(
                    read_only_hint=verbs == ["query"], destructive_hint=False, open_world_hint=False
                ),
            )
            for tool, verbs in offered(role)
        ]
        return types.ListToolsResult(tools=tools)

    async def call(context: _Context, asked: types.CallToolRequestParams) -> types.CallToolResult:
        work = asyncio.to_thread(call_tool, library, role, _agent(context, role), asked.name, asked.arguments or {})
        try:
            document, failed = await asyncio.wait_for(work, PATIENCE_SECONDS)
        except TimeoutError:
            document, failed = failure(_still_running())
        text = types.TextContent(text=json.dumps(document, ensure_ascii=False, separators=(",", ":")))
        return types.CallToolResult(content=[text], structured_content=document, is_error=failed)

    return Server(
        "inkledger",
        version=version("inkledger"),
        instructions=instructions(role),
        on_list_tools=list_tools,
        on_call_tool=call,
    )


async def serve_stdio(library: Library, role: Role | None) -> None:
    server = make_server(library, role)
    async with stdio_server() as (reading, writing):
        await server.run(reading, writing, server.create_initialization_options())


async def answer_http(library: Library, role: Role | None, scope: Scope, receive: Receive, send: Send) -> None:
    """No session outlives its request, so each call is made under its own token, and any server of a studio will do.

    The web application has checked the Host and Origin already, and knows of proxies."""
    unchecked = TransportSecuritySettings(enable_dns_rebinding_protection=False)
    manager = StreamableHTTPSessionManager(
        make_server(library, role), json_response=True, stateless=True, security_settings=unchecked
    )
    async with manager.run():
        await manager.handle_request(scope, receive, send)


def _agent(context: _Context, role: Role | None) -> str:
    """A client names itself, so the name always begins with words that it cannot choose."""
    client, grant = context.session.client_params, current_grant()
    own = " ".join("".join(filter(str.isprintable, client.client_info.name)).split())[:_LONGEST_NAME] if client else ""
    return " · ".join(filter(None, ("MCP", "" if grant == OWNER else grant.name, own, role.name if role else "")))


def _still_running() -> ServiceFailure:
    return ServiceFailure(
        "still_running",
        "This is taking long, as the first check of a long book does, and goes on in the background. Call again in a "
        "minute. Before repeating a write, read to see whether it has landed.",
        "这次调用耗时较长（长篇的首次检查会这样），仍在后台进行。请一分钟后再调用；重复写入之前，先读一下是否已经写入。",
    )
