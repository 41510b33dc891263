"""Outlines as they are proposed and given: a volume's, a chapter's, and the book's direction."""

from pydantic import Field

from inkledger.errors import NotFound
from inkledger.manuscript.contents import Contents, as_rank
from inkledger.manuscript.model import Plan, Style, Value, Volume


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


def find_volume(contents: Contents, wanted: str) -> Volume:
    wanted, volumes = wanted.strip(), contents.volumes
    for one in volumes:
        if wanted and wanted in (one.id, one.label, one.title, f"{one.label} {one.title}"):
            return one
    if 0 < (number := as_rank(wanted) or 0) <= len(volumes):
        return volumes[number - 1]
    raise NotFound(
        "no_such_volume",
        f"There is no volume “{wanted}”. Give a volume's label, title or number: the book has {len(volumes)}.",
        f"没有分卷“{wanted}”。请给出卷号、卷名或序号；本书共 {len(volumes)} 卷。",
    )
