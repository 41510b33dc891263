"""Record the fields of `--json` and of the MCP tools' results: python -m tests.compatibility.results"""

import shutil
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

import pytest

from scripts.surface.shapes import list_of, shape, union
from scripts.surface.snapshots import record
from tests.compatibility.record import RELEASES, serve_model
from tests.compatibility.tour import Tour
from tests.support.feishu import Feishu
from tests.support.isolation import isolate

_KINDS = {bool: "boolean", int: "number", float: "number", str: "string"}
_TABLES = {"metrics", "details", "custom", "options", "by_kind", "provider_limits"}
"""Fields whose keys are data, not names."""


def shape_of(values, name=""):
    """What has only been null, or the items of a list that has only been empty, may be anything."""
    choices = sorted({_KINDS[type(one)] for one in values if type(one) in _KINDS})
    if lists := [one for one in values if isinstance(one, list)]:
        choices.append(list_of(shape_of([item for one in lists for item in one])))
    if objects := [one for one in values if isinstance(one, dict)]:
        choices.append("object" if name in _TABLES else shape("object", fields=fields_of(objects)))
    return union(choices + ["null"] * (None in values)) if choices else "any"


def fields_of(objects):
    names = sorted({name for one in objects for name in one})
    seen = {name: [one[name] for one in objects if name in one] for name in names}
    return {name + "?" * (len(values) < len(objects)): shape_of(values, name) for name, values in seen.items()}


def describe_results(scratch):
    with chdir(scratch), pytest.MonkeyPatch.context() as monkeypatch:
        home = shutil.copytree(RELEASES / "0.1.0" / "home", Path("toured").resolve())
        isolate(home, monkeypatch)
        with serve_model(home) as server:
            given = Tour(server, Feishu().stand_in(monkeypatch)).take()
    return {"operations": {name: {"gives": fields_of(documents)} for name, documents in given.items()}, "types": {}}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        if breaks := record({"results": describe_results(folder)}):
            sys.exit("\n".join([*map(str, breaks), "Nothing was written. Keep the old fields beside the new ones."]))
