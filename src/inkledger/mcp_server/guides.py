"""What an outside agent is told: the server's instructions, the skill, and a role's delegation prompt."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from inkledger.actions.library import Library
from inkledger.actions.opened import open_book
from inkledger.assistant.roles import Role, find_role, story_roles
from inkledger.bible.storage import read_bible
from inkledger.llm.datafile import read_yaml
from inkledger.mcp_server.tools import TOOLS
from inkledger.messages import interface_language, say


def instructions(role: Role | None) -> str:
    return "\n\n".join([str(role.persona) if role else _words("about"), _words("rules").strip(), _method(role)])


def skill() -> str:
    """A SKILL.md file."""
    rows = []
    for role in story_roles():
        writing = ", ".join(f"`{tool.name}`" for tool in TOOLS.values() if set(tool.verbs(role)) - {"query"})
        rows.append(f"| {role.name} | {role.when} | {writing} |")
    head = yaml.safe_dump(
        {"name": "inkledger", "description": _words("about")}, allow_unicode=True, sort_keys=False, width=1000
    )
    return f"---\n{head}---\n\n" + _words("skill").format(
        rules=_words("rules"), routing="\n".join(rows), method=_method(None)
    )


def delegation(library: Library, book: str, role_name: str, task: str = "") -> str:
    """It stands alone: the agent that gets it has seen nothing else."""
    role = find_role(role_name)
    with open_book(library, book) as (session, found, contents):
        redlines = read_bible(session, found).of_kind("redline")
    tools = [
        f"- `{tool.name}`" + f" (action: {', '.join(verbs)})" * tool.has_action
        for tool in TOOLS.values()
        if (verbs := tool.verbs(role))
    ]
    return _words("delegation").format(
        title=role.title,
        persona=role.persona,
        book=found.name,
        book_title=found.title,
        language=say("Chinese", "中文") if found.language == "zh" else say("English", "英文"),
        written=len(contents.written),
        next=contents.next_number,
        redlines="\n".join(f"- {one.name} {one.note}".strip() for one in redlines) or _words("no_redlines"),
        tools="\n".join(tools),
        rules=_words("rules"),
        method=_method(role),
        task=task.strip() or _words("no_task"),
    )


def _method(role: Role | None) -> str:
    steps = [step[interface_language()] for step in _guides()["method"]]
    usable = [step for step in steps if TOOLS[re.findall(r"novel_\w+", step)[0]].verbs(role)]
    return "\n".join(f"{count}. {step}" for count, step in enumerate(usable, 1))


def _words(name: str) -> str:
    return str(_guides()[name][interface_language()])


@cache
def _guides() -> Any:
    return read_yaml(Path(__file__).with_suffix(".yaml"))
