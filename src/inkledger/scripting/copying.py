"""Making a script's results from an action's values."""

from collections.abc import Iterable
from dataclasses import fields
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

_Result = TypeVar("_Result", bound="DataclassInstance")


def copy(kind: type[_Result], value: object, **given: object) -> _Result:
    """Each field that is not given is taken from `value` by name. Lists become tuples."""
    taken: dict[str, Any] = {one.name: getattr(value, one.name) for one in fields(kind) if one.name not in given}
    return kind(**{name: tuple(one) if isinstance(one, list) else one for name, one in (taken | given).items()})


def copies(kind: type[_Result], values: Iterable[object]) -> tuple[_Result, ...]:
    return tuple(copy(kind, value) for value in values)
