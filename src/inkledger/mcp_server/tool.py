"""Declaring a tool, and the schema that a model is shown for it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from inspect import cleandoc
from typing import Annotated, Any, NamedTuple, TypeVar, get_type_hints

from pydantic import BeforeValidator, Field, WithJsonSchema

from inkledger.actions.library import Library
from inkledger.assistant.roles import Resource, Role, Verb
from inkledger.manuscript.model import Value

PREFIX = "novel_"
_Run = TypeVar("_Run", bound=Callable[..., Any])
_BOOK = {"type": "string", "description": "The book's short name. Default: the one last used."}

ChapterRef = Annotated[
    str,
    BeforeValidator(lambda given: str(given) if type(given) is int else given),
    WithJsonSchema({"anyOf": [{"type": "integer"}, {"type": "string"}]}),
]
Chapter = Annotated[ChapterRef, Field(description="Its number, or its id.")]
NextChapter = Annotated[ChapterRef | None, Field(description="Its number or id. Default: the next to be written.")]


class Caller(NamedTuple):
    library: Library
    book: str
    """Empty only for a tool that can do without."""
    role: Role | None

    def require(self, resource: Resource, verb: Verb) -> None:
        """For what an argument reaches beyond the tool's own resource."""
        if self.role:
            self.role.require(resource, verb)

    def may(self, resource: Resource, verb: Verb) -> bool:
        return self.role is None or self.role.allows(resource, verb)


class Operation(NamedTuple):
    run: Callable[[Caller, Any], Any]
    arguments: type[Value]
    description: str


@dataclass
class Tool:
    name: str
    resource: Resource
    operations: dict[Verb, Operation] = field(default_factory=dict)

    @property
    def has_action(self) -> bool:
        return self.name.startswith(f"{PREFIX}manage_")

    def verbs(self, role: Role | None, writes: bool = True) -> list[Verb]:
        permitted = (verb for verb in self.operations if role is None or role.allows(self.resource, verb))
        return [verb for verb in permitted if writes or verb == "query"]

    def description(self, verbs: list[Verb]) -> str:
        return " ".join(f"{verb}: " * self.has_action + self.operations[verb].description for verb in verbs)

    def schema(self, verbs: list[Verb]) -> dict[str, Any]:
        """One flat object with no references, which is what every host's model can take."""
        schemas = [self.operations[verb].arguments.model_json_schema() for verb in verbs]
        properties: dict[str, Any] = {"action": {"type": "string", "enum": verbs}} if self.has_action else {}
        properties["book"] = _BOOK
        for schema in schemas:
            properties |= _plain(schema, schema.get("$defs", {})).get("properties", {})
        required = ["action"] if self.has_action else schemas[0].get("required", [])
        return {"type": "object", "properties": properties, "required": required}


TOOLS: dict[str, Tool] = {}


def declare(name: str, resource: Resource, verb: Verb, operation: Operation) -> None:
    TOOLS.setdefault(PREFIX + name, Tool(PREFIX + name, resource)).operations[verb] = operation


def tool(name: str, resource: Resource, verb: Verb) -> Callable[[_Run], _Run]:
    """The function takes a `Caller` and its `given` arguments; its docstring is what the model reads."""

    def register(run: _Run) -> _Run:
        description = " ".join(cleandoc(run.__doc__ or "").split())
        declare(name, resource, verb, Operation(run, get_type_hints(run)["given"], description))
        return run

    return register


def _plain(schema: dict[str, Any], definitions: dict[str, Any]) -> dict[str, Any]:
    """With references filled in, and without titles, nulls and empty defaults, which only cost tokens."""
    schema = dict(schema)
    if reference := schema.pop("$ref", None):
        return _plain(definitions[reference.rpartition("/")[2]] | schema, definitions)
    choices = [one for one in schema.pop("anyOf", ()) if one.get("type") != "null"]
    if len(choices) == 1:
        return _plain(choices[0] | schema, definitions)
    if choices:
        schema["anyOf"] = [_plain(one, definitions) for one in choices]
    if "properties" in schema:
        schema["properties"] = {name: _plain(one, definitions) for name, one in schema["properties"].items()}
        schema.pop("additionalProperties", None)
    if "items" in schema:
        schema["items"] = _plain(schema["items"], definitions)
    if not schema.get("default") or isinstance(schema["default"], dict):
        schema.pop("default", None)
    return {key: value for key, value in schema.items() if key not in ("title", "$defs")}
