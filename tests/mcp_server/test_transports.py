"""The official client, against the real command and the real web application."""

import asyncio
import json
import os
import threading
import tomllib
from contextlib import asynccontextmanager

import httpx2
import pytest
import yaml
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

from inkledger.access.grants import holding
from inkledger.actions.access import NewToken, add_token, authenticate
from inkledger.actions.history import list_changes
from inkledger.api.app import create_app
from inkledger.mcp_server import server
from inkledger.mcp_server.tools import TOOLS
from inkledger.store.outbox import events_after, latest_event
from tests.support.books import make_book


@asynccontextmanager
async def over_http(library, token=None, path="/mcp", **options):
    headers = {"Authorization": f"Bearer {token or library.home.token()}"}
    async with (
        httpx2.AsyncClient(transport=httpx2.ASGITransport(create_app(library)), headers=headers) as http,
        Client(streamable_http_client(f"http://127.0.0.1{path}", http_client=http), **options) as client,
    ):
        yield client


async def call(client, name, **arguments):
    result = await client.call_tool(f"novel_{name}", arguments)
    assert not result.is_error, result.content
    return json.loads(result.content[0].text)


@pytest.mark.parametrize("transport", ["stdio", "http", "http with a handshake"])
def test_a_chapter_is_written_checked_and_revised(transport, library, book, agent, cli):
    make_book(library, "Another story.", name="other")
    agent("manage_setting", book="book", action="upsert", name="渡口", kind="place")
    with library.database.read() as session:
        heard = latest_event(session)
    printed = json.loads(cli("integrate", "claude-desktop").out)["mcpServers"]["novel"]
    bare = {name: value for name, value in os.environ.items() if name == "PYTHON_KEYRING_BACKEND"}

    def connect():
        if transport == "stdio":
            return Client(StdioServerParameters(**printed | {"env": printed["env"] | bare}))
        return over_http(library, **({} if transport == "http" else {"mode": "legacy"}))

    async def work():
        async with connect() as client:
            assert {tool.name for tool in (await client.list_tools()).tools} == set(TOOLS)
            assert "铜钥匙" in (await call(client, "build_context"))["prompt"]
            await call(client, "write_chapter", text="林舟抬起左臂，挥了挥手。\n船开了。")
            finding = {"quote": "林舟抬起左臂", "message": "左臂已断", "against": ["他的左臂在那一战里断了"]}
            await call(client, "submit_findings", chapter=2, findings=[finding], checked_revision=1)
            notes = (await call(client, "run_consistency_check", chapter=2))["notes"]
            assert notes[0]["against"][0]["chapter"] == 1
            await call(client, "revise_chapter", chapter=2, quote="抬起左臂", text="点了点头")
            assert not (await call(client, "run_consistency_check", chapter=2))["notes"]
            refused = await client.call_tool("novel_read_chapter", {"chapter": 7})
            assert refused.is_error and "novel_manage_work" in refused.content[0].text

    asyncio.run(work())
    assert cli("read", "book", "2").out.startswith("林舟点了点头")
    assert all(change.author.startswith("MCP") for change in list_changes(library, "book").changes)
    with library.database.read() as session:
        assert {"text", "notes"} <= {event.kind for event in events_after(session, heard)}


def test_http_needs_a_token_and_takes_a_role(library, book, client):
    assert client.post("http://127.0.0.1/mcp", headers={"Authorization": ""}).status_code == 401
    assert "drafter" in client.post("http://127.0.0.1/mcp?role=poet").json()["error"]["message"]
    secret = add_token(library, NewToken(name="Mei", level="write", books=["book"])).secret

    async def work():
        async with over_http(library, secret, "/mcp?role=reviser") as reviser:
            tools = {tool.name: tool.input_schema for tool in (await reviser.list_tools()).tools}
            await call(reviser, "revise_chapter", chapter=1, paragraph=1, text="林舟等了两夜。")
        return tools

    tools = asyncio.run(work())
    assert "novel_write_chapter" not in tools
    assert tools["novel_manage_character"]["properties"]["action"]["enum"] == ["query"]
    author = list_changes(library, "book").changes[0].author
    assert author.startswith("MCP · Mei") and author.endswith("reviser")


def test_every_tool_keeps_to_its_token(agent, library, book):
    make_book(library, "A secret.", name="private")
    agent("read_chapter", book="private", chapter=1)
    reader, writer = (
        authenticate(library, add_token(library, NewToken(name=level, level=level, books=["book"])).secret)
        for level in ("read", "write")
    )
    for tool in TOOLS.values():
        for verb in tool.operations:
            name, action = tool.name[6:], {"action": verb} if tool.has_action else {}
            with holding(writer):
                error = agent.error(name, book="private", **action)
                assert error["code"] in ("no_such_book", "no_title") and "private," not in error["message"]
            if verb != "query":
                with holding(reader):
                    assert agent.error(name, book="book", **action)["code"] == "read_only"
    with holding(writer):
        assert agent("manage_work", action="query")["books"] == [{"name": "book", "title": "book"}]
        assert agent.error("manage_work", action="upsert", book="private", title="Mine")["code"] == "owner_only"
    assert agent("read_chapter", chapter=1)["book"] == "private"


def test_a_slow_call_answers_before_the_host_gives_up(library, monkeypatch):
    released = threading.Event()
    monkeypatch.setattr(server, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr(server, "call_tool", lambda *_: released.wait())

    async def work():
        async with Client(server.make_server(library, None)) as client:
            try:
                return await client.call_tool("novel_run_consistency_check", {})
            finally:
                released.set()

    assert asyncio.run(work()).structured_content["error"]["code"] == "still_running"


def test_integrate_prints_set_ups_a_skill_and_delegation_prompts(library, book, agent, cli, client):
    everything = cli("integrate", "--json", "--role", "critic", "--url", "http://127.0.0.1:8770/#token=s3cr3t")
    hosts = {one["host"]: one["text"] for one in everything.json["hosts"]}
    address = "http://127.0.0.1:8770/mcp?role=critic"
    assert yaml.safe_load(hosts["dsh"])[0]["insert"][0]["config"]["url"] == address and "s3cr3t" not in everything.out
    assert tomllib.loads(hosts["codex"])["mcp_servers"]["novel-critic"]["url"] == address
    skill = cli("integrate", "--skill").out
    assert yaml.safe_load(skill.split("---\n")[1])["name"] == "inkledger"
    assert all(name in skill for name in ("| rescuer |", "novel_build_context"))
    assert cli("integrate", "emacs").status == cli("mcp", "--role", "poet").status == 2

    agent("manage_setting", action="upsert", name="死人不能复生", kind="redline")
    prompt = cli("integrate", "--delegate", "critic", "--task", "Check {chapter} 1").out
    assert all(
        words in prompt for words in ("死人不能复生", 'book="book"', "novel_submit_findings", "Check {chapter} 1")
    )
    assert "novel_write_chapter" not in prompt
    assert "novel_write_chapter" in client.get("/books/book/delegation/drafter").json()["prompt"]
    assert client.get("/integration").json()["skill"].strip() == skill.strip()
