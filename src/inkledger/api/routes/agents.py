"""Outside agents: MCP over HTTP, and what a host needs. The tools and their SDK are loaded at first use."""

import asyncio
from importlib import import_module

from fastapi import APIRouter, Request
from starlette.datastructures import MutableHeaders
from starlette.types import Message, Receive, Scope, Send

from inkledger.api.expose import CurrentLibrary
from inkledger.assistant.roles import find_role
from inkledger.manuscript.model import Value
from inkledger.mcp_server.hosts import SetUp, set_ups

router = APIRouter()


class Integration(Value):
    hosts: list[SetUp]
    skill: str


class Delegation(Value):
    prompt: str


class McpDoor:
    """A plain ASGI application: each tool call is checked against the caller's token, not the path."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        role = find_role(name) if (name := request.query_params.get("role")) else None
        server = await asyncio.to_thread(import_module, "inkledger.mcp_server.server")

        async def send_closing(message: Message) -> None:
            """An agent thinks between calls, and a call sent just as an idle connection is dropped would be lost."""
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message)["Connection"] = "close"
            await send(message)

        await server.answer_http(request.app.state.library, role, scope, receive, send_closing)


@router.get("/integration", operation_id="get_integration")
def get_integration(library: CurrentLibrary, role: str | None = None, url: str | None = None) -> Integration:
    """The set-up for common MCP hosts, and the agent skill."""
    from inkledger.mcp_server.guides import skill

    return Integration(hosts=set_ups(library.home, role and find_role(role).name, url), skill=skill())


@router.get("/books/{book}/delegation/{role}", operation_id="get_delegation")
def get_delegation(library: CurrentLibrary, book: str, role: str, task: str = "") -> Delegation:
    """A self-contained prompt that hands a specialist's work on this book to an outside agent."""
    from inkledger.mcp_server.guides import delegation

    return Delegation(prompt=delegation(library, book, role, task))
