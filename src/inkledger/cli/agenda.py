"""The agenda's commands. They act at once; `inkledger ask` makes the same requests as proposals."""

from pathlib import Path
from typing import Annotated, Any

import typer

from inkledger.cli.options import argument, option
from inkledger.cli.output import AsJson, open_library, show
from inkledger.errors import BadInput
from inkledger.messages import say

commands = typer.Typer(
    name="agenda", help=say("Events, to-dos and goals; alone, list them all.", "日程、待办和目标；单独使用则全部列出。")
)

_Item = Annotated[str, argument("Its id, or words of its title.", "它的 id，或标题里的字。", metavar="ITEM")]
_When = Annotated[str, option("In words: “next Friday 3pm”.", "用日常说法，如“明天下午三点”。", "--when")]
_Period = Annotated[str, argument("In words; this week by default.", "用日常说法；默认本周。")]
_Now = Annotated[str | None, option("Take this as the present.", "把它当作现在。", "--now", metavar="ISO")]
_Book = Annotated[str | None, option("By default, the one last changed.", "默认为最近改动的书。", "--book")]
_Length = Annotated[int | None, option("How much to write.", "要写多少字。", min=1, max=10**8)]
_DryRun = Annotated[bool, option("Only show the changes.", "只显示改动，不执行。", "--dry-run")]


@commands.callback(invoke_without_command=True)
def listing(context: typer.Context, as_json: AsJson = False) -> None:
    if context.invoked_subcommand:
        return
    from inkledger.actions.agenda import agenda_now, list_agenda
    from inkledger.agenda.wording import item_line

    with open_library() as library:
        agenda, now = list_agenda(library), agenda_now(library)
    empty = say(
        'The agenda is empty. Try: inkledger agenda add "Project meeting" --when "tomorrow 3pm"',
        "日程还是空的。试试：inkledger agenda add 开项目会 --when 明天下午三点",
    )
    show(agenda, "\n".join(f"{item.id}  {item_line(item, now)}" for item in agenda.items) or empty, as_json)


@commands.command(help=say("Show a week, with what was written each day.", "显示一周的日程和每天的字数。"))
def week(
    day: Annotated[str | None, argument("Any day in it, as 2027-03-01.", "其中任一天，如 2027-03-01。")] = None,
    now: _Now = None,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.agenda import agenda_now, get_week
    from inkledger.agenda.wording import day_words, item_line

    with open_library() as library:
        found, moment = get_week(library, day, now), agenda_now(library, now)
    lines = []
    for one in found.days:
        written = say(f"  {one.written:,} written", f"  写了 {one.written:,} 字") if one.written else ""
        lines += [day_words(one.day, moment) + written, *(f"  {item_line(item, moment)}" for item in one.items)]
    lines += [item_line(item, moment) for item in (*found.waiting, *(one.goal for one in found.goals))]
    lines += [
        say(f"{one.title}: {one.chapters} in reserve", f"{one.title}：存稿 {one.chapters} 章") for one in found.reserves
    ]
    show(found, "\n".join(lines), as_json)


@commands.command(help=say("Add an event, a to-do or a goal.", "添加日程、待办或目标。"))
def add(
    title: Annotated[str, argument("What it is.", "事项的名称。")],
    when: _When = "",
    kind: Annotated[
        str | None,
        option(
            "Default: judged from the time and length.",
            "日程、待办或目标；默认按时间和字数判断。",
            metavar="event|todo|goal",
        ),
    ] = None,
    length: _Length = None,
    note: Annotated[str, option("A remark to keep with it.", "备注。")] = "",
    book: _Book = None,
    now: _Now = None,
    as_json: AsJson = False,
) -> None:
    fields = {"title": title, "when": when, "kind": kind, "length": length, "note": note}
    _run("create", fields, as_json, book=book, now=now)


@commands.command("set", help=say("Move or rename an item.", "改期或改名。"))
def set_(
    item: _Item,
    when: _When = "",
    title: Annotated[str, option("Its new title.", "新的名称。")] = "",
    length: _Length = None,
    note: Annotated[str, option("A remark to keep with it.", "备注。")] = "",
    now: _Now = None,
    as_json: AsJson = False,
) -> None:
    _run("change", {"target": item, "when": when, "title": title, "length": length, "note": note}, as_json, now=now)


@commands.command(help=say("Mark an item done.", "标记为已完成。"))
def done(item: _Item, now: _Now = None, as_json: AsJson = False) -> None:
    _run("complete", {"target": item}, as_json, now=now)


@commands.command(help=say("Record that a task was not finished, and why.", "记下任务没有完成，以及原因。"))
def missed(
    item: _Item,
    because: Annotated[str, option("Why not.", "没完成的原因。")] = "",
    now: _Now = None,
    as_json: AsJson = False,
) -> None:
    _run("feedback", {"target": item, "outcome": "missed", "note": because}, as_json, now=now)


@commands.command(help=say("Delete an item; a goal goes with its tasks.", "删除一项；目标会连同其任务一起删除。"))
def delete(item: _Item, as_json: AsJson = False) -> None:
    _run("delete", {"target": item}, as_json)


@commands.command(help=say("Turn a goal, new or existing, into dated tasks.", "把新的或已有的目标拆成带日期的任务。"))
def split(
    goal: Annotated[str, argument("The goal, or words of its title.", "目标，或已有目标标题里的字。")],
    when: _When = "",
    length: _Length = None,
    chapters: Annotated[int | None, option("How many chapters to write.", "要写几章。", min=1, max=10_000)] = None,
    step: Annotated[list[str] | None, option("A step; may be repeated.", "一个步骤；可重复。")] = None,
    book: _Book = None,
    now: _Now = None,
    dry_run: _DryRun = False,
    as_json: AsJson = False,
) -> None:
    fields = {"target": goal, "when": when, "length": length, "chapters": chapters, "steps": step or []}
    _run("split", fields, as_json, book=book, now=now, dry_run=dry_run)


@commands.command(help=say("Give unfinished tasks new days.", "给没完成的任务另排日子。"))
def replan(period: _Period = "", now: _Now = None, dry_run: _DryRun = False, as_json: AsJson = False) -> None:
    _run("replan", {"when": period}, as_json, now=now, dry_run=dry_run)


@commands.command(help=say("Look back on a period or a goal.", "回顾一段时间或一个目标。"))
def review(
    period: _Period = "",
    goal: Annotated[str, option("Only this goal.", "只回顾这个目标。")] = "",
    book: _Book = None,
    now: _Now = None,
    as_json: AsJson = False,
) -> None:
    _run("review", {"when": period, "target": goal}, as_json, book=book, now=now)


@commands.command(help=say("Take back the latest change to the agenda.", "撤销最近一次日程改动。"))
def undo(as_json: AsJson = False) -> None:
    from inkledger.actions.agenda import undo_agenda

    with open_library() as library:
        show(undo_agenda(library), say("Undone.", "已撤销。"), as_json)


@commands.command(help=say("Make again the change last undone.", "重做刚撤销的改动。"))
def redo(as_json: AsJson = False) -> None:
    from inkledger.actions.agenda import redo_agenda

    with open_library() as library:
        show(redo_agenda(library), say("Redone.", "已重做。"), as_json)


@commands.command(help=say("Write the agenda as an iCalendar (.ics) file.", "把日程导出为 iCalendar（.ics）文件。"))
def export(
    out: Annotated[Path, option("The file to write.", "要写入的文件。")] = Path("agenda.ics"), as_json: AsJson = False
) -> None:
    from inkledger.actions.agenda import export_agenda
    from inkledger.home import write_file

    with open_library() as library:
        write_file(out, export_agenda(library))
    show({"path": str(out)}, say(f"Wrote {out}", f"已写入 {out}"), as_json)


@commands.command(help=say("Show or set your time zone.", "显示或设置你的时区。"))
def zone(
    name: Annotated[str | None, argument("Asia/Shanghai, or `auto`.", "如 Asia/Shanghai，或 `auto`。")] = None,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.agenda import agenda_now
    from inkledger.actions.preferences import change_settings
    from inkledger.settings import Settings

    with open_library() as library:
        if name:
            change_settings(library, Settings(time_zone=None if name == "auto" else name))
        found = str(agenda_now(library).tzinfo)
    show({"zone": found}, found, as_json)


def _run(
    verb: str,
    fields: dict[str, Any],
    as_json: bool,
    *,
    book: str | None = None,
    now: str | None = None,
    dry_run: bool = False,
) -> None:
    from inkledger.actions.agenda import AgendaAsk, agenda_now, apply_agenda, list_agenda, propose_agenda
    from inkledger.agenda.model import AgendaRequest
    from inkledger.agenda.wording import change_line, item_line

    with open_library() as library:
        chosen = next((item.id for item in list_agenda(library).items if item.id == fields.get("target")), None)
        request = AgendaRequest.model_validate({"verb": verb, **fields})
        reply = propose_agenda(library, AgendaAsk(request=request, chosen=chosen, book=book, now=now))
        moment = agenda_now(library, now)
        if reply.kind in ("question", "choice"):
            words = "\n".join([reply.text, *(f"{item.id}  {item_line(item, moment)}" for item in reply.items)])
            raise BadInput("ambiguous" if reply.items else "incomplete", words, words, items=reply.items)
        if reply.plan and not dry_run:
            apply_agenda(library, reply.plan)
    changes = reply.plan.changes if reply.plan else []
    lines = [change_line(one, moment) for one in changes] if verb in ("split", "replan") else []
    document = {"text": reply.text, "changes": changes, "fits": reply.plan is None or reply.plan.fits}
    show(document, "\n".join([reply.text, *lines]), as_json)
