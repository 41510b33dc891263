"""The comparer, on pairs of small doors that are declared as the real ones are."""

from dataclasses import make_dataclass
from types import SimpleNamespace
from typing import Annotated, Literal

import pytest
import typer
import yaml
from fastapi import FastAPI
from pydantic import BaseModel, Field, create_model

from inkledger.mcp_server.tools import TOOLS
from scripts.surface.breaks import find_breaks
from scripts.surface.commands import describe_commands
from scripts.surface.python import describe_module
from scripts.surface.routes import describe_document
from scripts.surface.shapes import written
from scripts.surface.snapshots import record, recorded
from scripts.surface.tools import describe_mcp


def expect(old, new, said):
    """The old surface goes through its file form, as a snapshot does. With nothing `said`, there must be no break."""
    old = yaml.safe_load(written(old))
    found = [one.what for one in find_breaks(old, new)]
    assert found == ([said] if isinstance(said, str) else said or [])


def model(name="Thing", **fields):
    return create_model(name, **fields)


def route(takes=None, gives=None, path="/things", operation_id="add", internal=False):
    app = FastAPI()

    def add(body): ...

    add.__annotations__ = {"body": takes or model("In", a=str), "return": gives or model("Out", a=str)}
    app.add_api_route(path, add, methods=["POST"], operation_id=operation_id, openapi_extra={"x-internal": internal})
    return describe_document(app.openapi())


def bounded(kind=int, **limits):
    return Annotated[kind, Field(**limits)]


@pytest.mark.parametrize(
    ("before", "after", "said"),
    [
        ({"a": str, "b": (str, "")}, {"a": str}, "b is gone"),
        ({"a": (str, "")}, {"b": (str, "")}, "a is gone"),
        ({"a": (str, "")}, {"a": str}, "a is newly required"),
        ({"a": str}, {"a": str, "b": str}, "b is newly required"),
        ({"a": str}, {"a": int}, "a was string and is integer"),
        ({"a": float}, {"a": int}, "a was number and is integer"),
        ({"a": str | None}, {"a": str}, "a was string | null and is string"),
        ({"a": list[str]}, {"a": list[int]}, "a[] was string and is integer"),
        ({"a": dict[str, str]}, {"a": dict[str, int]}, "a[] was string and is integer"),
        ({"a": tuple[str, str]}, {"a": tuple[str, int]}, "a.1 was string and is integer"),
        ({"a": Literal["x", "y"] | None}, {"a": Literal["x"] | None}, "a has lost the value y"),
        ({"a": str}, {"a": Literal["x", "y"]}, "a is now limited to x, y"),
        ({"a": bounded(le=9)}, {"a": bounded(le=8)}, "a is narrowed: its maximum was 9 and is 8"),
        ({"a": bounded(ge=0)}, {"a": bounded(ge=1)}, "a is narrowed: its minimum was 0 and is 1"),
        ({"a": str}, {"a": bounded(str, max_length=5)}, "a is narrowed: its maxLength was None and is 5"),
        ({"a": str}, {"a": bounded(str, pattern="x")}, "a is narrowed: its pattern was None and is x"),
        ({"a": int | str}, {"a": bounded(gt=0) | str}, "a is narrowed: its exclusiveMinimum was None and is 0"),
        ({"a": (bool, False)}, {"a": (bool, True)}, "a had the default None and has True"),
        ({"a": list[model("Part", b=str)]}, {"a": list[model("Part", b=str, c=str)]}, "a[].c is newly required"),
        ({"a": str}, {"a": str, "b": (str, "")}, None),
        ({"a": str}, {"a": (str, "x")}, None),
        ({"a": int}, {"a": float | str | None}, None),
        ({"a": Literal["x"]}, {"a": Literal["x", "y"]}, None),
        ({"a": Literal["x"]}, {"a": str}, None),
        ({"a": bounded(ge=1, le=9)}, {"a": bounded(le=10)}, None),
    ],
)
def test_what_a_route_takes(before, after, said):
    expect(route(takes=model(**before)), route(takes=model(**after)), said and f"takes body.{said}")


@pytest.mark.parametrize(
    ("before", "after", "said"),
    [
        ({"a": str, "b": str}, {"a": str}, "b is gone"),
        ({"a": str}, {"a": (str, "")}, "a may now be missing"),
        ({"a": int}, {"a": str}, "a was integer and is string"),
        ({"a": int}, {"a": float}, "a was integer and is number"),
        ({"a": int}, {"a": int | None}, "a was integer and is integer | null"),
        ({"a": Literal["x", "y"]}, {"a": Literal["x", "z"]}, "a has lost the value y"),
        ({"a": list[model("Part", b=str, c=str)]}, {"a": list[model("Part", b=str)]}, "a[].c is gone"),
        ({"a": model("Part", b=str, c=str) | None}, {"a": model("Part", b=str) | None}, "a.c is gone"),
        ({"a": str}, {"a": str, "b": str}, None),
        ({"a": int | None}, {"a": int}, None),
        ({"a": Literal["x"]}, {"a": Literal["x", "y"]}, None),
        ({"a": model("Part", b=str)}, {"a": model("Renamed", b=str)}, None),
    ],
)
def test_what_a_route_gives(before, after, said):
    expect(route(gives=model(**before)), route(gives=model(**after)), said and f"gives 200.{said}")


def test_a_route_itself():
    expect(route(), route(path="/others"), "it is gone")
    expect(route(), route(operation_id="put"), "its id was add and is put")
    expect(route(), route(internal=True), "it is no longer public")
    expect(route(internal=True), route(), None)
    expect(route(takes=str), route(takes=int), "takes query body was string and is integer")


def test_a_type_that_holds_itself():
    class Tree(BaseModel):
        name: str
        branches: list["Tree"]

    class Bare(BaseModel):
        branches: list["Bare"]

    expect(route(gives=Tree), route(gives=Bare), "gives 200.name is gone")


def function(signature):
    """So that a table can hold signatures."""
    names = {"Annotated": Annotated, "Literal": Literal, "Option": typer.Option, "Argument": typer.Argument}
    exec(f"def run{signature}: ...", names)
    return names["run"]


def command(parameters, name="run"):
    app = typer.Typer(add_completion=False)
    app.command(name)(function(f"({parameters})"))
    app.command("other")(function("()"))
    return describe_commands(app)


@pytest.mark.parametrize(
    ("before", "after", "said"),
    [
        ("dry_run: bool = False", "", ["takes --dry-run is gone", "takes --no-dry-run is gone"]),
        ("wait: bool = False", "wait: Annotated[bool, Option('--wait')] = False", "takes --no-wait is gone"),
        ("out: str = ''", "to: str = ''", "takes --out is gone"),
        ("out: str = ''", "out: Annotated[str, Option()]", "takes --out is newly required"),
        ("book: str", "book: str, n: str", "takes N is newly required"),
        ("n: str", "n: int", "takes N was string and is integer"),
        (
            "a: str, b: str",
            "b: str, a: str",
            ["takes A is no longer in position 1", "takes B is no longer in position 2"],
        ),
        ("files: list[str]", "files: str", "takes FILES can no longer be repeated"),
        ("mode: Literal['a', 'b'] = 'a'", "mode: Literal['a'] = 'a'", "takes --mode has lost the value b"),
        ("days: int = 7", "days: int = 30", "takes --days had the default 7 and has 30"),
        ("n: int = 1", "n: Annotated[int, Option(min=1)] = 1", "takes --n is narrowed: its minimum was None and is 1"),
        ("book: str", "book: str, n: Annotated[str, Argument()] = '', force: bool = False", None),
        ("out: str = ''", "to: Annotated[str, Option('--to', '--out')] = ''", None),
        ("files: str", "files: list[str]", None),
    ],
)
def test_a_command(before, after, said):
    expect(command(before), command(after), said)


def test_a_renamed_command():
    expect(command(""), command("", "go"), "it is gone")


def module(**names):
    return describe_module(SimpleNamespace(__all__=list(names), **names))


@pytest.mark.parametrize(
    ("before", "after", "said"),
    [
        ("(*, a: int = 0) -> int", "(*, b: int = 0) -> int", "takes a is gone"),
        ("(a: int) -> int", "(*, a: int) -> int", "takes a is no longer in position 1"),
        ("(a: int = 0) -> int", "(a: int) -> int", "takes a is newly required"),
        ("(a: int | str) -> int", "(a: int) -> int", "takes a was int | str and is int"),
        ("(a: Literal['x', 'y']) -> int", "(a: Literal['x']) -> int", "takes a has lost the value y"),
        ("() -> int", "() -> int | None", "gives result was int and is int | null"),
        ("() -> tuple[int, ...]", "() -> list[int]", "gives result was tuple(int, ...) and is list(int)"),
        ("(a: int) -> int | None", "(a: int | str, *, b: str = '') -> int", None),
    ],
)
def test_a_function(before, after, said):
    expect(module(run=function(before)), module(run=function(after)), said)


def test_a_class():
    def result(*fields, **methods):
        return module(Result=make_dataclass("Result", fields, namespace=methods))

    expect(result(("a", int), ("b", int)), result(("a", int)), "gives b is gone")
    expect(result(("a", int)), result(("a", str)), "gives a was int and is str")
    expect(result(size=property(function("(self) -> int"))), result(), "gives size is gone")
    expect(result(close=function("(self) -> None")), result(), "it is gone")
    expect(result(("_a", int), _close=function("(self) -> None")), result(("b", int)), None)


def test_a_tool(monkeypatch):
    before, relations = describe_mcp(), TOOLS["novel_manage_relation"].operations
    query = relations["query"]
    stricter = create_model("Stricter", __base__=query.arguments, why=str)
    monkeypatch.setitem(relations, "query", query._replace(arguments=stricter))
    expect(before, describe_mcp(), "takes why is newly required")

    monkeypatch.undo()
    monkeypatch.delitem(relations, "upsert")
    assert {str(one) for one in find_breaks(before, describe_mcp())} == {
        "novel_manage_relation upsert: it is gone",
        "role characterkeeper: takes novel_manage_relation has lost the value upsert",
    }


@pytest.mark.parametrize(
    ("internal", "allowed", "refused"),
    [(False, False, True), (False, True, True), (True, False, True), (True, True, False)],
)
def test_only_an_internal_break_can_be_recorded_and_only_on_purpose(tmp_path, internal, allowed, refused):
    files = {"cli": written(command("")), "http": written(route(internal=internal))}
    for door, text in files.items():
        (tmp_path / f"{door}.yaml").write_text(text, "utf-8")

    now = {"cli": command("force: bool = False"), "http": route(path="/others")}
    assert bool(record(now, tmp_path, internal_may_break=allowed)) == refused
    for door, text in files.items():
        assert ((tmp_path / f"{door}.yaml").read_text("utf-8") == text) == refused


def test_an_addition_is_recorded_and_held_from_then_on(tmp_path):
    (tmp_path / "cli.yaml").write_text(written(command("")), "utf-8")
    assert record({"cli": command("out: str = ''")}, tmp_path) == []
    expect(recorded("cli", tmp_path), command(""), "takes --out is gone")
