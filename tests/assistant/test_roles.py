import pytest

from inkledger.assistant.roles import find_role, story_roles
from inkledger.errors import Forbidden, NotFound


def test_each_specialist_writes_only_its_own_part():
    written = {
        role.name: {resource for verb, resources in role.may.items() if verb != "query" for resource in resources}
        for role in story_roles()
    }
    assert written == {
        "worldkeeper": {"setting"},
        "characterkeeper": {"character", "relation", "state"},
        "outliner": {"outline", "foreshadow", "plotline", "event"},
        "drafter": {"chapter", "summary", "state", "event"},
        "reviser": {"chapter"},
        "critic": {"finding"},
        "rescuer": {"branch", "foreshadow"},
    }


def test_permissions_are_per_action_and_a_refusal_says_whom_to_ask():
    reviser = find_role("@改稿师")
    reviser.require("chapter", "revise")
    reviser.require("character", "query")
    with pytest.raises(Forbidden, match="@drafter"):
        reviser.require("chapter", "upsert")
    with pytest.raises(Forbidden, match="@characterkeeper"):
        reviser.require("character", "upsert")


def test_an_unknown_specialist_is_refused_with_the_known_ones():
    with pytest.raises(NotFound, match="worldkeeper"):
        find_role("editor")
