"""Commands that keep the library sound: backup, restore and doctor."""

from pathlib import Path
from typing import Annotated

import typer

from inkledger.cli.options import argument, option
from inkledger.cli.output import AsJson, open_library, show
from inkledger.errors import ServiceFailure
from inkledger.messages import say

commands = typer.Typer()


@commands.command(help=say("Back up the library, with a TXT copy of every book.", "备份书库，并为每本书附一份 TXT。"))
def backup(
    folder: Annotated[Path | None, option("Keep backups here from now on.", "今后都备份到这里。")] = None,
    listing: Annotated[bool, option("Only list them.", "只列出已有备份。", "--list")] = False,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.backups import find_backups, make_backup, move_backups
    from inkledger.home import Home

    if listing:
        found = find_backups(Home.find())
        none = say(f"There is no backup in {found.folder}.", f"{found.folder} 中没有备份。")
        show(found, "\n".join(one.path for one in found.backups) or none, as_json)
        return
    with open_library(daily_backup=False) as library:
        made = move_backups(library, folder) if folder else make_backup(library)
    show(made, say(f"Backed up to {made.path}", f"已备份到 {made.path}"), as_json)


@commands.command(
    help=say("Put a backup in the library's place, keeping that too.", "用备份替换书库；原书库另行保留。")
)
def restore(
    backup: Annotated[str, argument("`latest`, a name or a path.", "`latest`、备份名称或路径。")],
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.backups import restore_backup
    from inkledger.home import Home

    restored = restore_backup(Home.find(), backup)
    lines = [say(f"Restored from {restored.source}", f"已从 {restored.source} 恢复")]
    if kept := restored.replaced:
        lines.append(say(f"To go back: inkledger restore {kept.name}", f"如需还原：inkledger restore {kept.name}"))
    if names := ", ".join(restored.revoked_tokens):
        en = f"These tokens may have been revoked since the backup, so they are now: {names}."
        zh = f"无法确认这些令牌在备份之后是否被撤销过，已一并撤销：{names}。"
        lines.append(say(f"{en} `inkledger token add` makes new ones.", f"{zh}可用 `inkledger token add` 重新发放。"))
    show(restored, "\n".join(lines), as_json)


@commands.command(help=say("Check the library, the backups and the models.", "检查书库、备份和模型。"))
def doctor(
    offline: Annotated[bool, option("Call no model.", "不调用模型。", "--offline")] = False,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.doctor import diagnose

    checks = []
    for check in diagnose(offline=offline):
        checks.append(check)
        if not as_json:
            health = {"ok": say("ok", "正常"), "warning": say("warning", "注意"), "failed": say("FAILED", "故障")}
            print(f"{health[check.health]}\t{check.name}: {check.message}", flush=True)
    if failed := "; ".join(check.name for check in checks if check.health == "failed"):
        raise ServiceFailure("unhealthy", f"Needs attention: {failed}.", f"需要处理：{failed}。", checks=checks)
    show({"checks": checks}, "", as_json)
