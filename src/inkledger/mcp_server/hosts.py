"""How each common host is told of this server."""

import json
import sys
from typing import Any

import tomli_w
import yaml

from inkledger.home import Home
from inkledger.manuscript.model import Value
from inkledger.messages import say

_TOKEN = "YOUR_TOKEN"


class SetUp(Value):
    host: str
    name: str
    where: str
    text: str


def set_ups(home: Home, role: str | None = None, url: str | None = None) -> list[SetUp]:
    """On standard input and output; with `url`, the address of a running workbench, over HTTP. No secret is in them.

    Hosts start servers with a bare environment, so the interpreter and the home folder are both spelt out."""
    name = f"novel-{role}" if role else "novel"
    arguments = ["-m", "inkledger", "mcp", *(["--role", role] if role else [])]
    local = {"command": sys.executable, "args": arguments, "env": {"INKLEDGER_HOME": str(home.path)}}
    address = f"{(url or '').partition('#')[0].rstrip('/').removesuffix('/mcp')}/mcp" + f"?role={role}" * bool(role)
    headers = {"Authorization": f"Bearer {_TOKEN}"}
    plain = {"url": address, "headers": headers} if url else local
    typed = {"type": "http" if url else "stdio"} | plain
    harness = {
        "serverName": name,
        "transport": "streamable-http" if url else "stdio",
        **plain,
        "failOnStartupError": True,
    }
    patch = [{"insert": [{"id": f"mcp-{name}", "name": "@deepseek-ai/dsh-mcp-client", "config": harness}]}]
    codex = {"url": address, "http_headers": headers} if url else local
    gemini = {"httpUrl": address, "headers": headers} if url else local
    hosts = [
        ("dsh", "DeepSeek Harness", 'patch.yml → dsh --profile headless --patch patch.yml "…"', _yaml(patch)),
        ("claude-code", "Claude Code", ".mcp.json", _json("mcpServers", name, typed)),
        ("codex", "Codex", "~/.codex/config.toml", tomli_w.dumps({"mcp_servers": {name: codex}})),
        ("cursor", "Cursor", "~/.cursor/mcp.json", _json("mcpServers", name, plain)),
        ("gemini", "Gemini CLI", "~/.gemini/settings.json", _json("mcpServers", name, gemini)),
        ("vscode", "VS Code", ".vscode/mcp.json", _json("servers", name, typed)),
    ]
    if not url:
        hosts.append(
            ("claude-desktop", "Claude Desktop", "claude_desktop_config.json", _json("mcpServers", name, local))
        )
    token = say(f"; put a token in place of {_TOKEN}", f"；把 {_TOKEN} 换成令牌") if url else ""
    return [SetUp(host=host, name=title, where=where + token, text=text.strip()) for host, title, where, text in hosts]


def _json(key: str, name: str, server: dict[str, Any]) -> str:
    return json.dumps({key: {name: server}}, ensure_ascii=False, indent=2)


def _yaml(document: object) -> str:
    return yaml.safe_dump(document, allow_unicode=True, sort_keys=False)
