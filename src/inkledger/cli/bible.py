"""Commands for the bible."""

import re
from typing import Annotated, Any, Literal

import typer

from inkledger.cli.books import describe_change
from inkledger.cli.fields import checked, describe_fields
from inkledger.cli.output import AsJson, BookName, open_library, show
from inkledger.messages import say

commands = typer.Typer()
bible = typer.Typer(help=say("See and change the bible, and accept proposed entries.", "查看、修改设定，确认新条目。"))
commands.add_typer(bible, name="bible")

Kind = Literal[
    "character",
    "place",
    "item",
    "faction",
    "term",
    "rule",
    "redline",
    "foreshadow",
    "plotline",
    "progression",
    "event",
    "relationship",
]
Several = Annotated[list[str] | None, typer.Option(help=say("Replaces all; may be repeated.", "替换全部，可重复。"))]
Rank = Annotated[int | None, typer.Option(min=1, metavar="N")]
From = Annotated[
    int | None,
    typer.Option(min=1, metavar="N", help=say("Default: the next to be written.", "默认是接下来要写的一章。")),
]


@bible.command("list", help=say("List the entries.", "列出全部条目。"))
def list_(book: BookName, as_json: AsJson = False) -> None:
    from inkledger.actions.bible import list_entries

    with open_library() as library:
        found = list_entries(library, book)
    lines = (f"{entry.kind}\t{' / '.join(entry.spellings)}\t{entry.profile}" for entry in found.entries)
    show(found, "\n".join(lines) or say("The bible is empty.", "设定还是空的。"), as_json)


@bible.command("show", help=say("Show all of one entry.", "显示一个条目的全部内容。"))
def show_(book: BookName, name: str, as_json: AsJson = False) -> None:
    from inkledger.actions.bible import get_entry

    with open_library() as library:
        entry = get_entry(library, book, name)
    show(entry, describe_fields(entry.name, entry), as_json)


@bible.command("set", help=say("Add an entry, or change what is given of one.", "添加条目，或修改已有条目的指定字段。"))
def set_(
    book: BookName,
    name: str,
    kind: Kind | None = None,
    note: Annotated[str | None, typer.Option(help=say("Its profile.", "档案或说明。"))] = None,
    alias: Several = None,
    gender: Literal["male", "female"] | None = None,
    voice: str | None = None,
    motive: str | None = None,
    stage: Annotated[
        list[str] | None,
        typer.Option(
            help=say(
                "All stages in order; TEXT@12 was reached in chapter 12.",
                "依次给出全部阶段；“内容@12”表示第 12 章已到达。",
            )
        ),
    ] = None,
    rank: Several = None,
    person: Several = None,
    state: Literal["planned", "active", "paused", "resolved"] | None = None,
    chapter: Annotated[
        list[int] | None,
        typer.Option(min=1, help=say("Each chapter that a plotline touches.", "情节线涉及的各章，可重复。")),
    ] = None,
    since: Rank = None,
    planted: Rank = None,
    due: Rank = None,
    long_running: bool | None = None,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.bible import EntryChanged
    from inkledger.actions.plans import PlanChanges, change_plan
    from inkledger.bible.patches import EntryPatch

    given: dict[str, Any] = {
        "name": name,
        "kind": kind,
        "note": note,
        "gender": gender,
        "voice": voice,
        "motive": motive,
    }
    given |= {"aliases": _dated(alias), "stages": _dated(stage), "ranks": rank, "people": person, "state": state}
    given |= {"chapters": chapter, "since": since, "planted": planted, "due": due, "long_running": long_running}
    with open_library() as library:
        done = change_plan(library, book, PlanChanges(entries=[checked(EntryPatch, given)]))
    changed = EntryChanged(entry=done.entries[0], change_id=done.change_id, affected=done.affected)
    show(changed, describe_change(say("Saved.", "已保存。"), changed), as_json)


def _dated(lines: list[str] | None) -> list[dict[str, Any]] | None:
    found = (re.fullmatch(r"(?s)(.+?)(?:\s*[@＠]\s*([1-9]\d{0,5}))?", line.strip()) for line in lines or ())
    return [{"text": one[1], "since": one[2]} for one in found if one] if lines else None


@bible.command(
    help=say("Move an arc, relationship or plotline to its next stage.", "把人物弧光、关系或情节线推进到下一阶段。")
)
def advance(
    book: BookName,
    name: str,
    stage: Annotated[str, typer.Option(help=say("Default: the next planned one.", "默认是计划中的下一个。"))] = "",
    chapter: From = None,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.plans import Advance, advance_stage

    with open_library() as library:
        changed = advance_stage(library, book, name, checked(Advance, {"stage": stage, "chapter": chapter}))
    show(changed, describe_fields(changed.entry.name, changed.entry), as_json)


@bible.command(help=say("Say how two people stand from a chapter on.", "写明两人从某一章起的关系。"))
def relate(book: BookName, one: str, other: str, stage: str, chapter: From = None, as_json: AsJson = False) -> None:
    from inkledger.actions import plans

    relation = checked(plans.Relation, {"people": [one, other], "stage": stage, "chapter": chapter})
    with open_library() as library:
        changed = plans.relate(library, book, relation)
    show(changed, describe_fields(changed.entry.name, changed.entry), as_json)


@bible.command(help=say("Take an entry out.", "删除一个条目。"))
def remove(book: BookName, name: str, as_json: AsJson = False) -> None:
    from inkledger.actions.bible import delete_entry

    with open_library() as library:
        changed = delete_entry(library, book, name)
    show(changed, say("Removed.", "已删除。"), as_json)


@bible.command(
    help=say("List names found in the text, the most frequent first.", "列出从正文发现的新名字，按出现次数排序。")
)
def proposals(book: BookName, as_json: AsJson = False) -> None:
    from inkledger.actions.bible import list_proposals

    with open_library() as library:
        found = list_proposals(library, book)
    lines = (f"{one.mentions}\t{one.entry.kind}\t{' / '.join(one.entry.spellings)}" for one in found.proposals)
    none = say("None. Names are found when chapters are audited.", "暂时没有。审稿章节时会发现新名字。")
    show(found, "\n".join(lines) or none, as_json)


@bible.command(help=say("Accept proposed entries.", "确认待定条目。"))
def accept(
    book: BookName,
    names: Annotated[list[str] | None, typer.Argument()] = None,
    at_least: Annotated[
        int | None,
        typer.Option(min=0, help=say("All that are mentioned this often.", "出现次数不少于此数的全部条目。")),
    ] = None,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.bible import Choice, choose_proposals, list_proposals

    if not names and at_least is None:
        raise typer.BadParameter(
            say("Give names, or --at-least 0 for all.", "请给出名字，或用 --at-least 0 全部确认。")
        )
    with open_library() as library:
        chosen = list(names or ())
        if at_least is not None:
            chosen += (one.name for one in list_proposals(library, book).proposals if one.mentions >= at_least)
        changed = choose_proposals(library, book, Choice(accept=chosen))
    show(dict(changed) | {"accepted": chosen}, say(f"Accepted: {len(chosen)}.", f"已确认 {len(chosen)} 条。"), as_json)


@bible.command(help=say("Dismiss proposed entries for good.", "不再提示这些待定条目。"))
def dismiss(book: BookName, names: list[str], as_json: AsJson = False) -> None:
    from inkledger.actions.bible import Choice, choose_proposals

    with open_library() as library:
        changed = choose_proposals(library, book, Choice(dismiss=names))
    show(changed, say("Dismissed.", "已忽略。"), as_json)
