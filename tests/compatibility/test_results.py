"""The fields of `--json` and of the MCP tools' results against their snapshot."""

import pytest

from scripts.surface.breaks import find_breaks
from scripts.surface.snapshots import recorded
from tests.compatibility.results import describe_results, fields_of
from tests.compatibility.tour import COMMANDS, NOT_TOURED


def surface(*documents):
    return {"operations": {"show": {"gives": fields_of(documents)}}, "types": {}}


@pytest.mark.timeout(600)
def test_every_command_and_tool_gives_the_fields_that_it_did(tmp_path):
    today = describe_results(tmp_path)
    breaks = [str(one) for one in find_breaks(recorded("results"), today)]
    assert not breaks, "\n".join([*breaks, "See “Keeping it working” in docs/development.md."])
    tools = {name for name in recorded("mcp")["operations"] if name.startswith("novel_")}
    assert (COMMANDS | tools) - today["operations"].keys() == NOT_TOURED.keys()


@pytest.mark.parametrize(
    ("now", "breaks"),
    [
        ({"notes": [{"level": 2.5, "rewrite": "x", "kind": "new"}], "tags": [1]}, []),
        ({"notes": [{"grade": 2, "rewrite": None}], "tags": []}, ["gives notes[].level is gone"]),
        ({"notes": [{"level": "2", "rewrite": None}], "tags": []}, ["gives notes[].level was number and is string"]),
        ({"notes": [{"level": 2, "rewrite": None}], "tags": {}}, ["gives tags was array and is object"]),
    ],
)
def test_a_result_may_gain_fields_but_not_lose_or_change_them(now, breaks):
    before = surface({"notes": [{"level": 2, "rewrite": None}], "tags": []})
    assert [one.what for one in find_breaks(before, surface(now))] == breaks
