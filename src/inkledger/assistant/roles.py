"""The story specialists as data, and what each may do."""

from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict

from inkledger.bible.model import EntryKind
from inkledger.errors import Forbidden, NotFound
from inkledger.llm.datafile import read_yaml
from inkledger.messages import Message

Resource = Literal[
    "work", "setting", "character", "relation", "state", "outline", "foreshadow", "plotline", "event", "branch",
    "chapter", "summary", "context", "finding", "agenda",
]  # fmt: skip
Verb = Literal["query", "upsert", "revise", "delete"]

_RESOURCE_OF_KIND: dict[str, Resource] = {
    "character": "character",
    "relationship": "relation",
    "foreshadow": "foreshadow",
    "plotline": "plotline",
    "event": "event",
}


class Role(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    name: str
    title: Message
    persona: Message
    when: Message
    example: Message
    may: dict[Verb, list[Resource]]

    def allows(self, resource: Resource, verb: Verb) -> bool:
        return resource in self.may.get(verb, ())

    def require(self, resource: Resource, verb: Verb) -> None:
        if self.allows(resource, verb):
            return
        others = ", ".join(f"@{role.name}" for role in story_roles() if role.allows(resource, verb))
        raise Forbidden(
            "not_permitted",
            f"The {self.name} may not {verb} {resource}. That is for {others or 'the author'}. Nothing was changed.",
            f"{self.title.zh}没有对 {resource} 执行 {verb} 的权限，这件事归{others or '作者本人'}。未作任何修改。",
        )


@cache
def story_roles() -> tuple[Role, ...]:
    described = read_yaml(Path(__file__).with_suffix(".yaml"))
    return tuple(Role.model_validate(fields | {"name": name}) for name, fields in described.items())


def find_role(name: str) -> Role:
    """By its name, or its title in either language."""
    wanted = name.strip().lstrip("@").casefold()
    for role in story_roles():
        if wanted in (role.name, role.title.zh):
            return role
    names = ", ".join(role.name for role in story_roles())
    raise NotFound(
        "no_such_role",
        f"There is no specialist named “{name}”. Choose one of: {names}.",
        f"没有名为“{name}”的专家。可选：{names}。",
    )


def resource_of(kind: EntryKind) -> Resource:
    """Which permission covers a bible entry of this kind."""
    return _RESOURCE_OF_KIND.get(kind, "setting")
