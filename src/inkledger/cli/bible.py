"""Commands for the bible."""

import re
from typing import Annotated, Any, Literal

import typer

from inkledger.cli.books import describe_change
from inkledger.cli.fields import checked, describe_fields
from inkledger.cli.options import argument, option
from inkledger.cli.output import AsJson, BookName, open_library, show
from inkledger.cli.tables import table
from inkledger.cli.words import shown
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
From = Annotated[
    int | None,
    option("Default: the next to be written.", "默认是接下来要写的一章。", min=1, metavar="N"),
]


@bible.command("list", help=say("List the entries.", "列出全部条目。"))
def list_(book: BookName, as_json: AsJson = False) -> None:
    from inkledger.actions.bible import list_entries

    with open_library() as library:
        found = list_entries(library, book)
    lines = (f"{shown(entry.kind, 'kinds')}\t{' / '.join(entry.spellings)}\t{entry.profile}" for entry in found.entries)
    empty = say(
        f"The bible is empty. Try `inkledger bible set {book} NAME`, "
        f"or `inkledger audit {book} --facts-only` to find names.",
        f"设定还是空的。可用 `inkledger bible set {book} 名字` 添加，"
        f"或用 `inkledger audit {book} --facts-only` 从正文里找。",
    )
    show(found, table(lines) or empty, as_json)


@bible.command("show", help=say("Show all of one entry.", "显示一个条目的全部内容。"))
def show_(
    book: BookName, name: Annotated[str, argument("The entry's name.", "条目的名称。")], as_json: AsJson = False
) -> None:
    from inkledger.actions.bible import get_entry

    with open_library() as library:
        entry = get_entry(library, book, name)
    show(entry, describe_fields(entry.name, entry), as_json)


@bible.command("set", help=say("Add an entry, or change what is given of one.", "添加条目，或修改已有条目的指定字段。"))
def set_(
    book: BookName,
    name: Annotated[str, argument("The entry's name.", "条目的名称。")],
    kind: Annotated[
        Kind | None,
        option(
            "A new entry is a character unless this says otherwise.",
            "类别，也可写中文，如 地点、伏笔。新条目默认是人物。",
        ),
    ] = None,
    note: Annotated[str | None, option("Its profile.", "档案或说明。")] = None,
    alias: Annotated[
        list[str] | None, option("Another name. Repeat it to give them all.", "别名。重复给出，会替换原有的全部别名。")
    ] = None,
    gender: Annotated[Literal["male", "female"] | None, option("A character's gender.", "人物的性别。")] = None,
    voice: Annotated[str | None, option("How a character speaks.", "人物的口吻。")] = None,
    motive: Annotated[str | None, option("What a character wants, and why.", "人物的动机。")] = None,
    stage: Annotated[
        list[str] | None,
        option(
            "All stages in order; TEXT@12 was reached in chapter 12.", "依次给出全部阶段；“内容@12”表示第 12 章已到达。"
        ),
    ] = None,
    rank: Annotated[
        list[str] | None,
        option("A rank of a progression. Repeat it to give all, lowest first.", "成长体系的等级。从低到高重复给出。"),
    ] = None,
    person: Annotated[
        list[str] | None,
        option("Who is in a relationship, plotline or event; repeat it.", "关系、情节线或事件涉及的人物，可重复。"),
    ] = None,
    state: Annotated[
        Literal["planned", "active", "paused", "resolved"] | None,
        option("How a plotline stands.", "情节线的进展：未开始、进行中、搁置、已收束。"),
    ] = None,
    chapter: Annotated[
        list[int] | None,
        option("Each chapter that a plotline touches.", "情节线涉及的各章，可重复。", min=1, metavar="N"),
    ] = None,
    since: Annotated[
        int | None, option("The chapter from which the entry holds.", "条目从第几章起生效。", min=1, metavar="N")
    ] = None,
    planted: Annotated[
        int | None, option("The chapter that plants a foreshadow.", "伏笔埋在第几章。", min=1, metavar="N")
    ] = None,
    due: Annotated[
        int | None,
        option("The chapter that delivers a foreshadow or event.", "伏笔或事件在第几章兑现。", min=1, metavar="N"),
    ] = None,
    long_running: Annotated[
        bool | None, option("A foreshadow with no default deadline.", "长线伏笔，没有默认期限。")
    ] = None,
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
    saved = f"{changed.entry.name} ({shown(changed.entry.kind, 'kinds')})"
    show(changed, describe_change(say(f"Saved: {saved}.", f"已保存：{saved}。"), changed), as_json)


def _dated(lines: list[str] | None) -> list[dict[str, Any]] | None:
    found = (re.fullmatch(r"(?s)(.+?)(?:\s*[@＠]\s*([1-9]\d{0,5}))?", line.strip()) for line in lines or ())
    return [{"text": one[1], "since": one[2]} for one in found if one] if lines else None


@bible.command(
    help=say("Move an arc, relationship or plotline to its next stage.", "把人物弧光、关系或情节线推进到下一阶段。")
)
def advance(
    book: BookName,
    name: Annotated[str, argument("The entry's name.", "条目的名称。")],
    stage: Annotated[str, option("Default: the next planned one.", "默认是计划中的下一个。")] = "",
    chapter: From = None,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.plans import Advance, advance_stage

    with open_library() as library:
        changed = advance_stage(library, book, name, checked(Advance, {"stage": stage, "chapter": chapter}))
    show(changed, describe_fields(changed.entry.name, changed.entry), as_json)


@bible.command(help=say("Say how two people stand from a chapter on.", "写明两人从某一章起的关系。"))
def relate(
    book: BookName,
    one: Annotated[str, argument("One of the two.", "其中一人。")],
    other: Annotated[str, argument("The other.", "另一人。")],
    stage: Annotated[str, argument("How they stand, such as “rivals”.", "两人的关系，如“对手”。")],
    chapter: From = None,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions import plans

    relation = checked(plans.Relation, {"people": [one, other], "stage": stage, "chapter": chapter})
    with open_library() as library:
        changed = plans.relate(library, book, relation)
    show(changed, describe_fields(changed.entry.name, changed.entry), as_json)


@bible.command(help=say("Take an entry out.", "删除一个条目。"))
def delete(
    book: BookName, name: Annotated[str, argument("The entry's name.", "条目的名称。")], as_json: AsJson = False
) -> None:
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
    lines = (
        f"{one.mentions}\t{shown(one.entry.kind, 'kinds')}\t{' / '.join(one.entry.spellings)}"
        for one in found.proposals
    )
    none = say("None. Names are found when chapters are audited.", "暂时没有。审稿章节时会发现新名字。")
    show(found, table(lines) or none, as_json)


@bible.command(help=say("Accept proposed entries.", "确认待定条目。"))
def accept(
    book: BookName,
    names: Annotated[list[str] | None, argument("From `bible proposals`.", "名字，见 `bible proposals`。")] = None,
    at_least: Annotated[
        int | None,
        option("All that are mentioned this often.", "出现次数不少于此数的全部条目。", min=0),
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
def dismiss(
    book: BookName,
    names: Annotated[list[str], argument("From `bible proposals`.", "名字，见 `bible proposals`。")],
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.bible import Choice, choose_proposals

    with open_library() as library:
        changed = choose_proposals(library, book, Choice(dismiss=names))
    show(changed, say("Dismissed.", "已忽略。"), as_json)
