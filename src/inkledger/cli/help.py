"""The help pages, wholly in the interface language. Typer's own are framed in English and cut long lines short."""

from collections.abc import Iterable, Mapping
from typing import Any

from typer.core import TyperArgument, TyperCommand, TyperGroup, TyperOption

from inkledger.messages import Message, say

_Rows = list[tuple[str, str]]
_WIDEST = 110
_SECTIONS = {
    Message("Starting", "入门"): "serve sample new import books model paste settings",
    Message("Writing", "写作"): "write stuck branch complete autopilot working-ledger context",
    Message("Chapters", "章节"): "chapters read edit chapter volume scenes search history undo redo",
    Message("Revising", "修改"): "revise accept-revision passage replace rename repair diagnose",
    Message("Bible and plan", "设定与大纲"): "bible plan loose-notes reference craft prompt",
    Message("Audit and ledger", "审稿与台账"): "audit note review review-focus facts fact state card foreshadows",
    Message("Prose and insight", "文字与洞察"): "check fix proofread calibrate word-lists insight tension",
    Message("Assistant and agenda", "助手与日程"): "ask confirm cancel agenda chat log specialists",
    Message("Publishing and sync", "发布与同步"): "ready export sync feishu",
    Message("Upkeep", "维护"): "backup restore doctor archive jobs index health eval",
    Message("Agents and studios", "智能体与工作室"): "mcp integrate token worker studio",
}


class Command(TyperCommand):
    def get_help(self, ctx: Any) -> str:
        return _page(self, ctx.command_path, {})


class Group(TyperGroup):
    def get_help(self, ctx: Any) -> str:
        rows = {name: (name, command.help or "") for name, command in self.commands.items()}
        sections = {} if ctx.parent else _SECTIONS
        listed = {str(title): [rows.pop(name) for name in names.split()] for title, names in sections.items()}
        more = f"{ctx.command_path} {say('COMMAND', '命令')} --help"
        page = _page(self, ctx.command_path, listed | {say("Commands", "命令"): [*rows.values()]})
        return f"{page}\n\n" + say(f"`{more}` tells more.", f"运行 `{more}` 查看详细用法。")


def usage_line(command: TyperCommand | TyperGroup, path: str) -> str:
    if isinstance(command, TyperGroup):
        return say(f"Usage: {path} COMMAND …", f"用法：{path} 命令 …")
    arguments = (_name(one) if one.required else f"[{_name(one)}]" for one in _arguments(command))
    needed = (_name(one) for one in _options(command) if one.required)
    line = " ".join([path, *arguments, *needed])
    return say(f"Usage: {line} [OPTIONS]", f"用法：{line} [选项]")


def _page(command: TyperCommand | TyperGroup, path: str, commands: Mapping[str, _Rows]) -> str:
    sections = {
        say("Arguments", "参数"): [_row(one) for one in _arguments(command)],
        **commands,
        say("Options", "选项"): [*map(_row, _options(command)), ("-h, --help", say("Show this page.", "显示本页。"))],
    }
    column = max(len(name) for rows in sections.values() for name, _ in rows)
    blocks = (f"{title}{say(':', '：')}\n{_aligned(rows, column)}" for title, rows in sections.items() if rows)
    return "\n\n".join([usage_line(command, path), command.help or "", *blocks])


def _arguments(command: TyperCommand | TyperGroup) -> Iterable[TyperArgument]:
    return (one for one in command.params if isinstance(one, TyperArgument))


def _options(command: TyperCommand | TyperGroup) -> Iterable[TyperOption]:
    return (one for one in command.params if isinstance(one, TyperOption))


def _name(parameter: TyperArgument | TyperOption) -> str:
    if isinstance(parameter, TyperArgument):
        return (parameter.metavar or parameter.name.upper()).rstrip("…") + "…" * (parameter.nargs != 1)
    flags = " / ".join([*parameter.opts, *parameter.secondary_opts])
    return flags if parameter.is_flag else f"{flags} {parameter.metavar or _value_name(parameter)}"


def _value_name(parameter: TyperOption) -> str:
    if parameter.type_descriptor.is_choice:
        return "CHOICE"
    return {"int": "NUMBER", "float": "NUMBER", "path": "PATH"}.get(parameter.bare_type().lower(), "TEXT")


def _row(parameter: TyperArgument | TyperOption) -> tuple[str, str]:
    words, default = [parameter.help or ""], parameter.default
    if choices := parameter.type_descriptor.choices:
        words.append(f"[{' | '.join(map(str, choices))}]")
    if default not in (None, "") and not isinstance(default, bool):
        words.append(say(f"(default: {default})", f"（默认：{default}）"))
    return _name(parameter), " ".join(words)


def _aligned(rows: _Rows, column: int) -> str:
    from rich.console import Console
    from rich.text import Text

    console = Console()
    width = max(30, min(console.width, _WIDEST) - column - 5)
    lines = []
    for name, words in rows:
        for turn, line in enumerate(Text(words).wrap(console, width)):
            lines.append(f"  {'' if turn else name:<{column}}  {line.plain}".rstrip())
    return "\n".join(lines)
