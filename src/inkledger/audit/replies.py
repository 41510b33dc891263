"""The forms in which the auditor answers. They are lenient: one odd item must not cost the whole reply."""

from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator


def _as_text(value: Any) -> str:
    text = "" if value is None else ", ".join(map(str, value)) if isinstance(value, list) else str(value)
    return text.replace("\x00", "").encode(errors="ignore").decode().strip()


def _as_list(value: Any) -> list[Any]:
    items = value if isinstance(value, list) else [value]
    return [item.get("quote") if isinstance(item, dict) else item for item in items if item]


def _as_number(value: Any) -> Any:
    return round(value) if isinstance(value, float) and abs(value) < 1e6 else value


def _as_level(value: Any) -> Any:
    return {"high": 4, "medium": 3, "low": 1, "": 3}.get(_as_text(value).lower(), _as_number(value))


Text = Annotated[str, BeforeValidator(_as_text)]
Quotes = Annotated[list[Text], BeforeValidator(_as_list)]
Score = Annotated[int, BeforeValidator(_as_number)]


class Told(BaseModel):
    subject: Text = ""
    attribute: Text = ""
    other: Text = ""
    value: Text = ""
    phase: Text = ""
    telling: Text = ""
    quote: Text = ""


class ReaderReply(BaseModel):
    facts: list[Told]
    summary: Text = ""


class Raised(BaseModel):
    quote: Text = ""
    against: Quotes = []
    kind: Text = ""
    dimension: Text = ""
    level: Annotated[int, BeforeValidator(_as_level)] = 3
    message: Text = ""
    rewrite: Text = ""


class Scores(BaseModel):
    memory: Score
    continuity: Score
    logic: Score
    character: Score
    foreshadow: Score
    pacing: Score
    style: Score


class InspectorReply(BaseModel):
    findings: list[Raised]
    scores: Scores
