"""The HTTP API, from its OpenAPI document."""

from collections.abc import Mapping
from typing import Any

from .shapes import Fields, Surface, fields_of, from_schema

_JSON = "application/json"


def describe_document(document: Mapping[str, Any]) -> Surface:
    operations = {
        f"{path} {method.upper()}": {
            "id": operation["operationId"],
            "internal": operation.get("x-internal", False),
            "takes": _takes(operation),
            "gives": _gives(operation),
        }
        for path, methods in document["paths"].items()
        for method, operation in methods.items()
    }
    schemas = document.get("components", {}).get("schemas", {})
    return {"operations": operations, "types": {name: _fields(schema) for name, schema in schemas.items()}}


def describe_http() -> Surface:
    """With the draft's events, for which OpenAPI has no place."""
    from inkledger.api.app import declare_app
    from inkledger.writing.events import DraftEvent

    surface = describe_document(declare_app().openapi())
    for event in DraftEvent.__subclasses__():
        schema = event.model_json_schema(mode="serialization", ref_template="/Event.{model}")
        surface["operations"][f"draft event {event.name}"] = {"gives": fields_of(schema)}
        surface["types"] |= {f"Event.{name}": _fields(one) for name, one in schema.get("$defs", {}).items()}
    return surface


def _fields(schema: Mapping[str, Any]) -> Fields:
    """A named schema that is no object, such as an enum, is recorded as its one field."""
    return fields_of(schema) if "properties" in schema else {"(itself)": from_schema(schema)}


def _takes(operation: Mapping[str, Any]) -> Fields:
    fields = {
        f"{one['in']} {one['name']}" + "?" * (not one.get("required")): from_schema(one["schema"])
        for one in operation.get("parameters", ())
        if one["in"] != "path" or from_schema(one["schema"]) != "string"  # the path itself shows those
    }
    body = operation.get("requestBody", {})
    return fields | {name + "?" * (not body.get("required")): one for name, one in _content("body", body).items()}


def _gives(operation: Mapping[str, Any]) -> Fields:
    fields: Fields = {}
    for status, response in operation["responses"].items():
        fields |= _content(status, response) or {status: "any"}
    return fields


def _content(name: str, holder: Mapping[str, Any]) -> Fields:
    return {
        name if media == _JSON else f"{name} {media}": from_schema(one.get("schema", {}))
        for media, one in holder.get("content", {}).items()
    }
