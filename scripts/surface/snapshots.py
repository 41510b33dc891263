"""The recorded surfaces."""

from collections.abc import Callable, Mapping
from pathlib import Path

import yaml

from . import ROOT
from .breaks import Break, find_breaks
from .commands import describe_cli
from .python import describe_python
from .routes import describe_http
from .shapes import Surface, written
from .tools import describe_mcp

FOLDER = ROOT / "tests" / "compatibility" / "snapshots"
DOORS: dict[str, Callable[[], Surface]] = {
    "cli": describe_cli,
    "http": describe_http,
    "mcp": describe_mcp,
    "python": describe_python,
}


def recorded(door: str, folder: Path = FOLDER) -> Surface:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    surface: Surface = yaml.load((folder / f"{door}.yaml").read_text("utf-8"), loader)
    return surface


def record(surfaces: Mapping[str, Surface], folder: Path = FOLDER, *, internal_may_break: bool = False) -> list[Break]:
    """Returns the breaks that stand in the way. If there are any, nothing is written."""
    known = [door for door in surfaces if (folder / f"{door}.yaml").exists()]
    breaks = [one for door in known for one in find_breaks(recorded(door, folder), surfaces[door])]
    if refused := [one for one in breaks if not (one.internal and internal_may_break)]:
        return refused
    for door, surface in surfaces.items():
        (folder / f"{door}.yaml").write_text(written(surface), "utf-8", newline="\n")
    return []
