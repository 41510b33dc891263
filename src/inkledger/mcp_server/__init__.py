"""The door for outside agents: MCP tools over the same actions. Only `server.py` imports the SDK."""
