"""What would stop a script that was written against one surface from working with another."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from .shapes import LOWER_LIMITS, UPPER_LIMITS, Fields, Shape, Surface, expanded

_Whole = dict[str, Any]


class Break(NamedTuple):
    operation: str
    what: str
    internal: bool

    def __str__(self) -> str:
        return f"{self.operation}{' (internal)' * self.internal}: {self.what}"


def find_breaks(old: Surface, new: Surface) -> list[Break]:
    return [
        Break(name, what, bool(operation.get("internal")))
        for name, operation in old["operations"].items()
        for what in _of_operation(operation, new["operations"].get(name), old, new)
    ]


def _of_operation(before: _Whole, after: _Whole | None, old: Surface, new: Surface) -> Iterator[str]:
    if after is None:
        yield "it is gone"
        return
    if after.get("internal") and not before.get("internal"):
        yield "it is no longer public"
    if before.get("id") != after.get("id"):
        yield f"its id was {before.get('id')} and is {after.get('id')}"
    for side in ("takes", "gives"):
        yield from _Comparison(old, new, side == "takes").fields(before.get(side, {}), after.get(side, {}), f"{side} ")


class _Comparison:
    """Whatever was taken must still be taken. Whatever is given must be of a kind that could be given before."""

    def __init__(self, old: Surface, new: Surface, taken: bool) -> None:
        self._old_types, self._new_types, self._taken = old["types"], new["types"], taken
        self._within: set[tuple[str, str]] = set()

    def fields(self, before: Fields, after: Fields, path: str) -> Iterator[str]:
        old, new = (
            {key.removesuffix("?"): (key[-1] != "?", one) for key, one in side.items()} for side in (before, after)
        )
        for name, (was_required, shape) in old.items():
            if name not in new:
                yield f"{path}{name} is gone"
                continue
            is_required, now = new[name]
            if was_required != is_required and is_required == self._taken:
                yield f"{path}{name} " + ("is newly required" if self._taken else "may now be missing")
            if self._taken:
                yield from _changed_manner(expanded(shape), expanded(now), path + name, optional=not was_required)
            yield from self._shapes(shape, now, path + name)
        if self._taken:
            yield from (f"{path}{name} is newly required" for name in new if new[name][0] and name not in old)

    def _shapes(self, before: Shape, after: Shape, path: str) -> Iterator[str]:
        """Each choice on the narrower side must be matched by some choice on the wider."""
        old, new = _choices(before, self._old_types), _choices(after, self._new_types)
        for narrow in old if self._taken else new:
            pairs = [(narrow, wide) if self._taken else (wide, narrow) for wide in (new if self._taken else old)]
            tries = [list(self._alike(*pair, path)) for pair in pairs if _holds(*(pair[::-1] if self._taken else pair))]
            if not tries:
                yield f"{path} was {_named(old)} and is {_named(new)}"
                return
            yield from min(tries, key=len)

    def _alike(self, before: _Whole, after: _Whole, path: str) -> Iterator[str]:
        names = before.get("name", path), after.get("name", path)
        if names in self._within:  # a type that holds itself
            return
        self._within.add(names)
        for key in ("enum", "keys"):
            yield from self._values(before.get(key), after.get(key), path)
        if self._taken:
            yield from _narrowed(before, after, path)
        yield from self.fields(before.get("fields", {}), after.get("fields", {}), f"{path}.")
        for key in ("items", "values"):
            if key in before or key in after:
                yield from self._shapes(before.get(key, "any"), after.get(key, "any"), f"{path}[]")
        self._within.remove(names)

    def _values(self, before: list[Any] | None, after: list[Any] | None, path: str) -> Iterator[str]:
        if before and after:
            yield from (f"{path} has lost the value {value}" for value in before if value not in after)
        elif after and self._taken:
            yield f"{path} is now limited to {', '.join(map(str, after))}"


def _choices(given: Shape, types: dict[str, Fields]) -> list[_Whole]:
    """With unions taken apart and names looked up, so that renaming a type is no break."""
    whole = expanded(given)
    if "of" in whole:
        return [choice for one in whole["of"] for choice in _choices(one, types)]
    choices: list[_Whole] = []
    for name in whole["type"].split(" | "):
        if name.endswith("[]"):
            choices.append(whole | {"type": "array", "items": name.removesuffix("[]")})
        elif name in types:
            choices.append({"type": "object", "name": name, "fields": types[name]})
        else:
            choices.append({"type": name} if name == "null" else whole | {"type": name})
    return choices


def _holds(wide: _Whole, narrow: _Whole) -> bool:
    return wide["type"] in ("any", narrow["type"]) or (wide["type"], narrow["type"]) == ("number", "integer")


def _named(choices: list[_Whole]) -> str:
    return " | ".join(one["type"] for one in choices)


def _narrowed(before: _Whole, after: _Whole, path: str) -> Iterator[str]:
    for limit in (*LOWER_LIMITS, *UPPER_LIMITS, "pattern", "format"):
        was, now = before.get(limit), after.get(limit)
        if now is None or now == was:
            continue
        if was is None or isinstance(now, str) or (now > was) == (limit in LOWER_LIMITS):
            yield f"{path} is narrowed: its {limit} was {was} and is {now}"


def _changed_manner(before: _Whole, after: _Whole, path: str, *, optional: bool) -> Iterator[str]:
    if optional and before.get("default") != after.get("default"):
        yield f"{path} had the default {before.get('default')} and has {after.get('default')}"
    if before.get("position") not in (None, after.get("position")):
        yield f"{path} is no longer in position {before['position']}"
    if before.get("repeats") and not after.get("repeats"):
        yield f"{path} can no longer be repeated"
