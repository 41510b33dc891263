"""The command line, as Typer has it."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

import typer

from . import ROOT
from .shapes import Fields, Shape, Surface, shape

_KINDS = {int: "integer", float: "number", str: "string", Path: "string", bool: "flag"}


def walk(app: typer.Typer) -> Iterator[tuple[str, Any]]:
    """Each command and group under its whole name, in the order of `--help`."""

    def visit(name: str, command: Any) -> Iterator[tuple[str, Any]]:
        yield name, command
        for word, inner in getattr(command, "commands", {}).items():
            yield from visit(f"{name} {word}", inner)

    return visit("inkledger", typer.main.get_command(app))


def runs(command: Any) -> bool:
    """False for a group that only holds commands."""
    return not hasattr(command, "commands") or bool(command.invoke_without_command or command.params)


def is_argument(parameter: Any) -> bool:
    return bool(parameter.param_type_name == "argument")


def repeats(parameter: Any) -> bool:
    return bool(parameter.multiple or parameter.nargs == -1)


def placeholder(parameter: Any) -> str:
    return str(parameter.metavar or parameter.name.upper()).rstrip("….")


def value_type(parameter: Any) -> Any:
    annotation = parameter.type_descriptor.annotation
    return get_args(annotation)[0] if get_origin(annotation) is list else annotation


def choices(parameter: Any) -> list[str] | None:
    kind = value_type(parameter)
    return [*map(str, get_args(kind))] if get_origin(kind) is Literal else None


def default(parameter: Any) -> Any:
    return str(parameter.default) if isinstance(parameter.default, Path) else parameter.default


def describe_commands(app: typer.Typer) -> Surface:
    return {"operations": {name: {"takes": _takes(one)} for name, one in walk(app) if runs(one)}, "types": {}}


def describe_cli() -> Surface:
    from inkledger.cli.app import app

    sources = (file.read_text("utf-8") for file in (ROOT / "src" / "inkledger").rglob("*.py"))
    variables = {name for text in sources for name in re.findall(r"""["'](INKLEDGER_[A-Z_]*[A-Z])["']""", text)}
    surface = describe_commands(app)
    surface["operations"]["environment"] = {"takes": {f"{name}?": "string" for name in variables}}
    return surface


def _takes(command: Any) -> Fields:
    fields: Fields = {}
    for position, argument in enumerate(filter(is_argument, command.params), 1):
        fields[placeholder(argument) + "?" * (not argument.required)] = _shape(argument, position)
    for option in (one for one in command.params if not is_argument(one)):
        fields |= {flag + "?" * (not option.required): _shape(option) for flag in option.opts}
        fields |= {f"{flag}?": "flag" for flag in option.secondary_opts}
    return fields


def _shape(parameter: Any, position: int | None = None) -> Shape:
    return shape(
        "string" if choices(parameter) else _KINDS[value_type(parameter)],
        position=position,
        repeats=repeats(parameter) or None,
        enum=choices(parameter),
        minimum=parameter.min,
        maximum=parameter.max,
        default=default(parameter),
    )
