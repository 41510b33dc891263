"""What the author wants, as the router reports it: in their own words, never as ids."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, model_validator

from inkledger.agenda.model import AgendaRequest
from inkledger.bible.model import EntryKind

Function = Literal[
    "answer", "state", "search", "show", "show_outline", "progress", "notes", "check_prose", "trends", "critique",
    "audit", "create", "change", "delete", "record_state", "outline", "clear_outline", "draft", "revise", "rescue",
    "adopt_branch", "agenda", "chat", "clarify",
]  # fmt: skip
MOST_AT_ONCE = 20


class Said(BaseModel):
    # What a model replies. A null is a field left out; a field that was not asked for, such as an id, is dropped.
    model_config = ConfigDict(frozen=True, extra="ignore", coerce_numbers_to_str=True, str_strip_whitespace=True)

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        return {name: value for name, value in given.items() if value not in (None, "", 0, {})}


class Intent(Said):
    function: Function
    kind: EntryKind | None = None
    target: str = ""
    other: str = ""
    book: str = ""
    volume: str = ""
    chapter: str = ""
    through: str = ""
    passage: str = ""
    paragraph: int | None = None
    way: Literal["rewrite", "expand", "shorten", "viewpoint", "person", "style"] | None = None
    request: str = ""
    length: int | None = Field(default=None, ge=1)
    count: int | None = Field(default=None, ge=1)
    agenda: AgendaRequest | None = None
    reply: str = ""
    instead: bool = False
    later: list[str] = []

    @model_validator(mode="before")
    @classmethod
    def _agenda_as_asked(cls, given: Any) -> Any:
        if not (isinstance(given, dict) and isinstance(agenda := given.get("agenda"), dict)):
            return given
        known = {name: value for name, value in agenda.items() if value and name in AgendaRequest.model_fields}
        return given | {"agenda": known if given.get("function") == "agenda" and known else None}
