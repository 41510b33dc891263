"""The tools, by topic. Each topic's module declares its own."""

from inkledger.mcp_server.tool import TOOLS
from inkledger.mcp_server.tools import bible, chapters, checks, memory, plans

__all__ = ["TOOLS", "bible", "chapters", "checks", "memory", "plans"]
