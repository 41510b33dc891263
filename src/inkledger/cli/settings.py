"""The command for the library's settings."""

from typing import Annotated

import typer

from inkledger.cli.options import argument, option
from inkledger.cli.output import AsJson, open_library, show
from inkledger.cli.tables import table
from inkledger.errors import BadInput
from inkledger.messages import Message, say, use_language

commands = typer.Typer()
_MEANINGS = {
    "language": Message("zh or en; unset follows the system", "界面语言：zh 或 en；不设则跟随系统"),
    "time_zone": Message("Such as Asia/Shanghai; unset follows the system", "时区，如 Asia/Shanghai；不设则跟随系统"),
    "auto_audit": Message("Audit your own edits; costs money", "自动审你自己改的文字，会花钱"),
    "audit_pause_seconds": Message("The pause in typing before that audit", "停笔多少秒后自动审稿"),
    "ghost_text": Message("Suggest words as you type; costs money", "打字时提示下文，会花钱"),
    "auto_insight": Message("Report every 5 chapters, and on drift; costs money", "每 5 章及漂移时自动出报告，会花钱"),
    "catch_up_concurrency": Message("Chapters audited at once in a catch-up", "补审时同时审几章"),
    "audits_per_worker": Message("Audits at once in one process", "一个进程同时审几章"),
    "currency": Message("CNY or USD", "币种：CNY 或 USD"),
    "yuan_per_dollar": Message("For adding up prices in both", "汇率：一美元合多少人民币"),
    "daily_cap": Message("The most to spend in a day; 0 is no cap", "每日花费上限；0 为不限"),
    "backup_folder": Message("A full path; unset is in the data folder", "备份文件夹的完整路径；不设则在数据文件夹里"),
    "backups_kept": Message("How many of each kind", "每类备份保留几份"),
}


@commands.command(help=say("Show or change the language and other settings.", "查看或修改界面语言等设置。"))
def settings(
    name: Annotated[str | None, argument("Default: show them all.", "设置的名称；不写则全部列出。")] = None,
    value: Annotated[str | None, argument("Its new value; on or off for a switch.", "新的值；开关用 on、off。")] = None,
    reset: Annotated[bool, option("Use the default again.", "恢复默认值。", "--reset")] = False,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.preferences import change_settings
    from inkledger.settings import Settings

    if name is not None and name not in _MEANINGS:
        raise BadInput(
            "no_such_setting",
            f"There is no setting “{name}”. Choose from: {', '.join(_MEANINGS)}.",
            f"没有“{name}”这项设置。可选：{'、'.join(_MEANINGS)}。",
        )
    if reset and (name is None or value is not None):
        raise typer.BadParameter(say("--reset takes a name and no value.", "--reset 需要设置的名称，不要写值。"))
    with open_library() as library:
        if name and (reset or value is not None):
            wanted = Settings.model_validate({name: getattr(Settings(), name) if reset else value})
            use_language(change_settings(library, wanted).language)
        found = library.settings
    rows = (f"{one}\t{_shown(getattr(found, one))}\t{words}" for one, words in _MEANINGS.items() if name in (None, one))
    show(found, table(rows), as_json)


def _shown(value: object) -> object:
    if isinstance(value, bool):
        return "on" if value else "off"
    return "-" if value is None else f"{value:g}" if isinstance(value, float) else value
