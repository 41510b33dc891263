"""A module's public names, from their annotations."""

import inspect
from collections.abc import Callable, Iterator
from types import ModuleType, NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from .shapes import Fields, Shape, Surface, detailed, shape, union

_PROTOCOL = ("__enter__", "__exit__")


def describe_module(module: ModuleType) -> Surface:
    operations: dict[str, Any] = {}
    for name in module.__all__:
        value = getattr(module, name)
        if inspect.isclass(value):
            operations[name] = {"gives": dict(_attributes(value))}
            methods = inspect.getmembers(value, inspect.isfunction)
            operations |= {f"{name}.{word}": _call(one, 1) for word, one in methods if _is_public(word)}
        else:
            operations[name] = _call(value, 0) if callable(value) else {"gives": {"value": _shape(type(value))}}
    return {"operations": operations, "types": {}}


def describe_python() -> Surface:
    import inkledger

    surface = describe_module(inkledger)
    error = surface["operations"]["InkledgerError"]
    error["gives"] = {name: one for name, one in error["gives"].items() if name in ("code", "exit_code")}
    return surface


def _is_public(name: str) -> bool:
    return name in _PROTOCOL or not name.startswith("_")


def _attributes(kind: type) -> Iterator[tuple[str, Shape]]:
    properties = inspect.getmembers(kind, lambda one: isinstance(one, property))
    hints = get_type_hints(kind) | {name: get_type_hints(one.fget)["return"] for name, one in properties}
    return ((name, _shape(hint)) for name, hint in hints.items() if _is_public(name))


def _call(function: Callable[..., Any], skipped: int) -> dict[str, Fields]:
    hints, takes = get_type_hints(function), {}
    for position, one in enumerate(list(inspect.signature(function).parameters.values())[skipped:], 1):
        has_default, repeats = one.default is not one.empty, one.kind is one.VAR_POSITIONAL
        takes[one.name + "?" * (has_default or repeats)] = detailed(
            _shape(hints[one.name]),
            position=None if one.kind is one.KEYWORD_ONLY else position,
            repeats=repeats or None,
            default=one.default if has_default else None,
        )
    kind = "awaitable" if inspect.iscoroutinefunction(function) else "result"
    return {"takes": takes, "gives": {kind: _shape(hints["return"])}}


def _shape(hint: Any) -> Shape:
    if get_origin(hint) in (Union, UnionType):
        return union([_shape(one) for one in get_args(hint)])
    if get_origin(hint) is Literal:
        return shape("str", enum=list(get_args(hint)))
    return _name(hint)


def _name(hint: Any) -> str:
    """The same on every version of Python, which `repr` is not."""
    if isinstance(hint, list | tuple):
        return f"({', '.join(map(_name, hint))})"
    if get_origin(hint) in (Union, UnionType):
        return " or ".join(map(_name, get_args(hint)))
    if origin := get_origin(hint):
        return f"{origin.__name__}{_name(get_args(hint))}"
    return "null" if hint is NoneType else "..." if hint is Ellipsis else getattr(hint, "__name__", repr(hint))
