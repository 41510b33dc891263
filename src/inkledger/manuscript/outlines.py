"""Outlines as they are proposed and given: a volume's, a chapter's, and the book's direction."""

from pydantic import Field

from inkledger.manuscript.model import Plan, Style, Value


class ChapterOutline(Value):
    chapter: int = Field(ge=1, description="Its rank.")
    title: str = Field(default="", description="A written chapter keeps its own.")
    plan: Plan = Plan()


class VolumeOutline(Value):
    volume: str = Field(description="Its id, label, title or number.")
    plan: Plan


class Direction(Value):
    """Null leaves a field as it is, and so does an empty part of the style."""

    intent: str | None = None
    focus: str | None = None
    background: str | None = None
    style: Style | None = None


def laid_over(old: Plan, new: Plan) -> Plan:
    """What the new plan leaves empty stays."""
    given = {name: value for name, value in new if value}
    return old.model_copy(update=given | {"custom": old.custom | new.custom})
