"""The MCP tools, and which of them each role is offered."""

from typing import Any

from .shapes import Surface, fields_of, shape


def describe_mcp() -> Surface:
    from inkledger.assistant.roles import story_roles
    from inkledger.mcp_server.calling import offered

    operations: dict[str, Any] = {}
    for tool, verbs in offered(None):
        for verb in verbs:
            # A tool with several actions shows one schema, and what each action requires is checked on the call.
            schema = tool.schema([verb])
            schema["required"] += tool.operations[verb].arguments.model_json_schema().get("required", [])
            operations[tool.name + f" {verb}" * tool.has_action] = {"takes": fields_of(schema)}
    for role in story_roles():
        tools = {f"{tool.name}?": shape("string", enum=verbs) for tool, verbs in offered(role)}
        operations[f"role {role.name}"] = {"takes": tools}
    return {"operations": operations, "types": {}}
