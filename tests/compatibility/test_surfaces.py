"""Today's commands, routes, tools and Python API against their snapshots."""

from functools import cache

import pytest

from inkledger.api.public import PUBLIC
from scripts.surface.breaks import find_breaks
from scripts.surface.snapshots import DOORS, recorded


@cache
def today(door):
    return DOORS[door]()


@pytest.mark.parametrize("door", DOORS)
def test_nothing_that_was_recorded_is_broken(door):
    before = recorded(door)
    assert before["operations"]
    breaks = [str(one) for one in find_breaks(before, today(door))]
    assert not breaks, "\n".join([*breaks, "See “Keeping it working” in docs/development.md."])


def test_the_document_marks_every_route_but_the_public_ones():
    routes = [one for one in today("http")["operations"].values() if "id" in one]
    assert {one["id"] for one in routes if not one["internal"]} == PUBLIC
    assert len(routes) > len(PUBLIC)
