"""The one notation in which every door is described.

A surface has `operations`, and `types` that they refer to by name. An operation `takes` fields and `gives` fields. A
field whose name ends in `?` may be left out. Its shape is a name such as `string`, `Note[]` or `integer | null`, or a
mapping with that under `type`, beside `enum`, `default`, limits, and the `fields`, `items` or `values` inside it.
"""

from collections.abc import Mapping
from typing import Any

import yaml

Shape = str | dict[str, Any]
Fields = dict[str, Shape]
Surface = dict[str, dict[str, Any]]

LOWER_LIMITS = ("minimum", "exclusiveMinimum", "minLength", "minItems")
UPPER_LIMITS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems")
_KEPT = ("enum", "pattern", "format", *LOWER_LIMITS, *UPPER_LIMITS)


def shape(kind: str, **details: Any) -> Shape:
    """Without details that say nothing: those that are None, and a default that is empty, zero or false."""
    details = {name: one for name, one in details.items() if one is not None and (one or name != "default")}
    return {"type": kind, **details} if details else kind


def expanded(given: Shape) -> dict[str, Any]:
    return {"type": given} if isinstance(given, str) else given


def detailed(given: Shape, **details: Any) -> Shape:
    whole = expanded(given) | {name: one for name, one in details.items() if one is not None}
    return shape(whole.pop("type"), **whole)


def union(choices: list[Shape]) -> Shape:
    wholes = [expanded(one) for one in choices]
    if sum(one["type"] != "null" for one in wholes) > 1 and any(len(one) > 1 for one in wholes):
        return {"type": "union", "of": choices}
    details = {name: value for one in wholes for name, value in one.items() if name != "type"}
    return shape(" | ".join(dict.fromkeys(one["type"] for one in wholes)), **details)


def list_of(item: Shape) -> Shape:
    return f"{item}[]" if isinstance(item, str) and "|" not in item else shape("array", items=item)


def from_schema(schema: Mapping[str, Any]) -> Shape:
    """From JSON Schema."""
    own = {name: _whole(schema[name]) for name in _KEPT if name in schema}
    if "const" in schema:
        own["enum"] = [schema["const"]]
    default = schema.get("default")
    return detailed(_kind(schema), **own, default=None if isinstance(default, dict) else default)


def fields_of(schema: Mapping[str, Any]) -> Fields:
    required = schema.get("required", ())
    return {name + "?" * (name not in required): from_schema(one) for name, one in schema["properties"].items()}


def _kind(schema: Mapping[str, Any]) -> Shape:
    if reference := schema.get("$ref"):
        return str(reference.rpartition("/")[2])
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        return union([from_schema(one) for one in choices])
    if "properties" in schema:
        return shape("object", fields=fields_of(schema))
    if "prefixItems" in schema:
        return shape("array", fields={str(at): from_schema(one) for at, one in enumerate(schema["prefixItems"])})
    if "items" in schema:
        return list_of(from_schema(schema["items"]))
    if isinstance(values := schema.get("additionalProperties"), dict):
        return shape("object", values=from_schema(values), keys=schema.get("propertyNames", {}).get("enum"))
    return str(schema.get("type", "any"))


def _whole(value: object) -> object:
    return int(value) if isinstance(value, float) and value.is_integer() else value


def written(surface: Surface) -> str:
    """As YAML, with one field a line and everything in order of name, so that a diff shows only what changed."""
    lines = ["# Written by `python -m scripts.surface`. The notation is described in scripts/surface/shapes.py."]
    lines.append("operations:")
    for name, operation in sorted(surface["operations"].items()):
        lines.append(f"  {_flow(name)}:" + " {}" * (not any(operation.values())))
        for key, part in operation.items():
            if part and isinstance(part, dict):
                lines += [f"    {key}:", *_lines(part, "      ")]
            elif part:
                lines.append(f"    {key}: {_flow(part)}")
    lines.append("types:" + " {}" * (not surface["types"]))
    for name, fields in sorted(surface["types"].items()):
        lines += [f"  {_flow(name)}:" + " {}" * (not fields), *_lines(fields, "    ")]
    return "\n".join(lines) + "\n"


def _lines(fields: Fields, indent: str) -> list[str]:
    return [f"{indent}{_flow(name)}: {_flow(one)}" for name, one in sorted(fields.items())]


def _flow(value: object) -> str:
    text = yaml.safe_dump(value, default_flow_style=True, width=10**6, allow_unicode=True, sort_keys=False)
    return text.removesuffix("...\n").strip()
