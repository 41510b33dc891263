import pytest

from inkledger.assistant.roles import find_role
from inkledger.mcp_server.calling import call_tool
from tests.support.books import entry, make_book

FIRST = "林舟在渡口等了一夜。\n他的左臂在那一战里断了，再没有接上。\n苏晚把铜钥匙交给林舟。"


class Agent:
    """Calls tools in this process, with no transport between."""

    def __init__(self, library, role=None):
        self.library, self.role = library, role and find_role(role)

    def answer(self, name, /, **arguments):
        return call_tool(self.library, self.role, "MCP · test", f"novel_{name}", arguments)

    def __call__(self, name, /, **arguments):
        document, failed = self.answer(name, **arguments)
        assert not failed, document
        return document

    def error(self, name, /, **arguments):
        document, failed = self.answer(name, **arguments)
        assert failed, document
        return document["error"] | document

    def playing(self, role):
        return Agent(self.library, role)


@pytest.fixture
def agent(library):
    return Agent(library)


@pytest.fixture
def book(library):
    return make_book(library, FIRST, entries=[entry("林舟", "小舟"), entry("苏晚")])
