"""Commands that arrange volumes."""

from typing import Annotated

import typer

from inkledger.cli.books import describe_change
from inkledger.cli.options import argument, option
from inkledger.cli.output import AsJson, BookName, open_library, show
from inkledger.cli.tables import table
from inkledger.messages import say

commands = typer.Typer(
    name="volume", help=say("List, add, rename, move or delete volumes.", "列出、新增、改名、移动或删除分卷。")
)

VolumeRef = Annotated[str, argument("A volume's number or id.", "分卷的序号或 id。", metavar="VOLUME")]


@commands.command("list", help=say("List the volumes.", "列出各卷。"))
def list_(book: BookName, as_json: AsJson = False) -> None:
    from inkledger.actions.volumes import list_volumes

    with open_library() as library:
        found = list_volumes(library, book)
    lines = [
        f"{one.number}\t{one.label} {one.title}\t{'-'.join(map(str, one.chapters[:1] + one.chapters[1:][-1:]))}"
        f"\t{one.length}"
        for one in found.volumes
    ]
    header = say("N\tVolume\tChapters\tLength", "序号\t分卷\t章节\t字数")
    empty = say(
        f"No volumes yet. Try `inkledger volume add {book} --from 1`.",
        f"还没有分卷。请运行 `inkledger volume add {book} --from 1`。",
    )
    show(found, table([header, *lines]) if lines else empty, as_json)


@commands.command(help=say("Start a volume at a chapter, or at the end.", "从某一章起另立一卷，或在书末新开一卷。"))
def add(
    book: BookName,
    title: Annotated[str, option("The volume's title.", "卷名。")] = "",
    label: Annotated[
        str | None, option("Its printed number, such as “Part Two”.", "印出来的卷号，如“第二卷”。")
    ] = None,
    first: Annotated[
        str | None,
        option("Its first chapter. Default: a new one.", "本卷的第一章；默认新建一章。", "--from", metavar="N"),
    ] = None,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.volumes import NewVolume, add_volume

    with open_library() as library:
        added = add_volume(library, book, NewVolume(label=label, title=title, first=first))
    show(added, say(f"Added as volume {added.number}.", f"已新增，序号 {added.number}。"), as_json)


@commands.command(help=say("Change its label or title.", "修改卷号或卷名。"))
def rename(
    book: BookName,
    volume: VolumeRef,
    title: Annotated[str | None, option("The volume's title.", "卷名。")] = None,
    label: Annotated[
        str | None, option("Its printed number, such as “Part Two”.", "印出来的卷号，如“第二卷”。")
    ] = None,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.volumes import VolumeChanges, update_volume

    with open_library() as library:
        changed = update_volume(library, book, volume, VolumeChanges(label=label, title=title))
    show(changed, say("Saved.", "已保存。"), as_json)


@commands.command(help=say("Move it with its chapters.", "连同章节一起移动。"))
def move(
    book: BookName,
    volume: VolumeRef,
    before: Annotated[
        str | None, option("Default: at the end.", "放在该卷之前；默认在最后。", metavar="VOLUME")
    ] = None,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.volumes import VolumeMove, move_volume

    with open_library() as library:
        moved = move_volume(library, book, volume, VolumeMove(before=before))
    show(moved, describe_change(say("Moved.", "已移动。"), moved), as_json)


@commands.command(help=say("Move chapters into it.", "把章节移入这一卷。"))
def take(
    book: BookName,
    volume: VolumeRef,
    chapters: Annotated[list[str], argument("The chapters' numbers or ids.", "各章的序号或 id。", metavar="N")],
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.volumes import Joining, move_into_volume

    with open_library() as library:
        moved = move_into_volume(library, book, volume, Joining(chapters=chapters))
    show(moved, describe_change(say("Moved.", "已移动。"), moved), as_json)


@commands.command(help=say("Delete its heading; its chapters stay.", "删除这一卷的卷名，章节保留。"))
def delete(book: BookName, volume: VolumeRef, as_json: AsJson = False) -> None:
    from inkledger.actions.volumes import delete_volume

    with open_library() as library:
        changed = delete_volume(library, book, volume)
    show(changed, say("Deleted; its chapters stay.", "已删除，章节都还在。"), as_json)
