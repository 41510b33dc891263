"""The pages of docs/ that are generated: the commands, the MCP tools and the public routes."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from .commands import choices, default, is_argument, placeholder, repeats, runs, value_type, walk

_GENERATED = "<!-- Written by `python -m scripts.surface`. Change the source, not this page. -->"
_SHARED = {"BOOK", "N", "--json"}
_METAVARS = {int: "NUMBER", float: "NUMBER", Path: "PATH"}


def pages() -> dict[str, str]:
    """By path under docs/. The interface language must be English before the commands are first imported."""
    parts = {"cli": _commands(), "mcp-tools": _tools(), "http": _routes()}
    return {f"reference/{name}.md": "\n\n".join([_GENERATED, *blocks]) + "\n" for name, blocks in parts.items()}


def _commands() -> Iterator[str]:
    from inkledger.cli.app import app

    yield "# Commands"
    yield (
        "`BOOK` is a book's short name. `N` is a chapter's id, or its rank among the numbered chapters, from 1. An "
        "option followed by … may be repeated. `--help` gives the same in the interface's language, and "
        "[What is public](../public.md#commands) has the exit codes, `--json` and the environment variables."
    )
    commands = dict(list(walk(app))[1:])
    tops = sorted(name.split()[1] for name in commands if len(name.split()) == 2)
    yield " · ".join(f"[{word}](#{word})" for word in tops)
    for name, command in sorted(commands.items(), key=lambda one: one[0].split()[1]):
        words = name.split()[1:]
        yield f"{'#' * (len(words) + 1)} {' '.join(words)}"
        usage = f"`{' '.join([name, *map(_usage, command.params)])}`" if runs(command) else ""
        yield "\\\n".join(filter(None, [usage, _prose(command.help or "")]))
        if explained := [line for one in command.params if (line := _explained(one))]:
            yield "\n".join(explained)


def _label(parameter: Any) -> str:
    return placeholder(parameter) if is_argument(parameter) else "|".join([*parameter.opts, *parameter.secondary_opts])


def _usage(parameter: Any) -> str:
    value = "|".join(choices(parameter) or ())
    if is_argument(parameter):
        text = value or placeholder(parameter)
    elif parameter.is_flag:
        text = _label(parameter)
    else:
        text = f"{_label(parameter)} {value or parameter.metavar or _METAVARS.get(value_type(parameter), 'TEXT')}"
    return (text if parameter.required else f"[{text}]") + "…" * repeats(parameter)


def _explained(parameter: Any) -> str:
    if _label(parameter) in _SHARED:
        return ""
    given = default(parameter)
    usual = f"Default: `{parameter.opts[0] if given is True else given}`." if given else ""
    text = " ".join(filter(None, [_prose(parameter.help or ""), usual]))
    return text and f"- `{_label(parameter)}`: {text}"


def _tools() -> Iterator[str]:
    from inkledger.assistant.roles import story_roles
    from inkledger.mcp_server.calling import offered

    yield "# MCP tools"
    yield (
        "[Outside agents](../mcp.md) says how to connect. Every tool also takes `book`, the short name, which defaults "
        "to the one last used. Arguments in **bold** are required. A role that is not named is not offered the tool."
    )
    for tool, verbs in offered(None):
        yield f"## {tool.name}"
        for verb in verbs:
            roles = [role.name for role in story_roles() if verb in tool.verbs(role)]
            who = "all" if len(roles) == len(story_roles()) else ", ".join(roles) or "none"
            yield f"`action={verb}`: " * tool.has_action + f"{_prose(tool.operations[verb].description)} Roles: {who}."
        schema = tool.schema(verbs)
        if listed := list(_arguments(schema, ("action", "book"))):
            yield "\n".join(listed)


def _arguments(schema: Mapping[str, Any], but: Iterable[str] = (), indent: str = "") -> Iterator[str]:
    for name, one in schema.get("properties", {}).items():
        if name not in but:
            label = f"**`{name}`**" if name in schema.get("required", ()) else f"`{name}`"
            usual = f"; default `{one['default']}`" if "default" in one else ""
            inner = one.get("items", one)
            described = _prose(one.get("description", ""))
            plain = not any("description" in field for field in inner.get("properties", {}).values())
            yield f"{indent}- {label} ({_kind(one, plain)}{usual})" + f": {described}" * bool(described)
            if not plain:
                yield from _arguments(inner, (), indent + "  ")


def _kind(schema: Mapping[str, Any], with_fields: bool) -> str:
    if "enum" in schema:
        return ", ".join(f"`{value}`" for value in schema["enum"])
    if "anyOf" in schema:
        return " or ".join(_kind(one, with_fields) for one in schema["anyOf"])
    if "items" in schema:
        return f"list of {_kind(schema['items'], with_fields)}"
    if with_fields and "properties" in schema:
        return (
            f"`{{{', '.join(name + '?' * (name not in schema.get('required', ())) for name in schema['properties'])}}}`"
        )
    return str(schema.get("type", "any"))


def _routes() -> Iterator[str]:
    from inkledger.api.app import declare_app

    yield "# Public routes"
    yield (
        "These are under `/api/v1`. The server's `/openapi.json` gives their parameters and fields, and "
        "[What is public](../public.md#http) covers tokens, errors and the draft's events."
    )
    rows = [
        f"| `{method.upper()} {path.removeprefix('/api/v1')}` | {_prose(operation.get('description', ''))} |"
        for path, methods in sorted(declare_app().openapi()["paths"].items())
        for method, operation in methods.items()
        if not operation.get("x-internal")
    ]
    yield "\n".join(["| Route | Does |", "| --- | --- |", *rows])


def _prose(text: str) -> str:
    return " ".join(text.split())
