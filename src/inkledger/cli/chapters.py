"""Commands that arrange chapters."""

from typing import Annotated, Literal

import typer

from inkledger.cli.books import describe_change
from inkledger.cli.options import argument, option
from inkledger.cli.output import AsJson, BookName, ChapterRef, open_library, show
from inkledger.errors import BadInput
from inkledger.messages import say

commands = typer.Typer()
chapter = typer.Typer(
    help=say("Add, plan, move, split, merge or delete a chapter.", "新增、规划、移动、拆分、合并或删除章节。")
)
commands.add_typer(chapter, name="chapter")

Before = Annotated[str | None, option("Default: at the end.", "放在该章之前；默认在最后。", metavar="N")]


@chapter.command(help=say("Add an empty chapter.", "新增一个空章节。"))
def add(
    book: BookName,
    title: Annotated[str, option("The chapter's title.", "章节标题。")] = "",
    goal: Annotated[str, option("What the chapter is to achieve.", "本章要达成的目标。")] = "",
    before: Before = None,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.chapters import NewChapter, add_chapter
    from inkledger.manuscript.model import Plan

    with open_library() as library:
        added = add_chapter(library, book, NewChapter(title=title, plan=Plan(goal=goal), before=before))
    show(added, say(f"Added as chapter {added.number}.", f"已新增，序号 {added.number}。"), as_json)


@chapter.command("set", help=say("Change its heading, status or plan.", "修改标题、状态或大纲。"))
def set_(
    book: BookName,
    n: ChapterRef,
    label: Annotated[
        str | None, option("Its printed number, such as “Chapter 12”.", "印出来的章号，如“第十二章”。")
    ] = None,
    title: Annotated[str | None, option("The chapter's title.", "章节标题。")] = None,
    status: Annotated[
        Literal["outline", "draft", "revising", "final", "published"] | None,
        option("How far along it is.", "状态：大纲、草稿、修改中、定稿、已发布。"),
    ] = None,
    goal: Annotated[str | None, option("What the chapter is to achieve.", "本章要达成的目标。")] = None,
    beat: Annotated[list[str] | None, option("Replaces all; may be repeated.", "替换全部节拍，可重复。")] = None,
    force: Annotated[bool, option("Despite blocking notes.", "不顾未处理的批注。", "--force")] = False,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.chapters import ChapterChanges, get_chapter, update_chapter

    with open_library() as library:
        given = {name: value for name, value in (("goal", goal), ("beats", beat)) if value is not None}
        plan = get_chapter(library, book, n).plan.model_copy(update=given)
        changed = update_chapter(
            library, book, n, ChapterChanges(label=label, title=title, status=status, plan=plan, force=force)
        )
    show(changed, say("Saved.", "已保存。"), as_json)


@chapter.command(help=say("Move it, and show what that breaks.", "移动章节，并列出受影响的句子。"))
def move(
    book: BookName,
    n: ChapterRef,
    before: Before = None,
    after: Annotated[str | None, option("Put it after this chapter.", "放在该章之后。", metavar="N")] = None,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.chapters import Move, move_chapter

    with open_library() as library:
        changed = move_chapter(library, book, n, Move(before=before, after=after))
    show(changed, describe_change(say("Moved.", "已移动。"), changed), as_json)


@chapter.command(
    help=say("Start a new chapter at the paragraph that has these words.", "从含有这些文字的段落起另成一章。")
)
def split(
    book: BookName,
    n: ChapterRef,
    words: Annotated[str, argument("Words that only that paragraph has.", "只在那一段里出现的文字。")],
    title: Annotated[str, option("The new chapter's title.", "新一章的标题。")] = "",
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.chapters import Split, get_chapter, split_chapter

    with open_library() as library:
        found = [one.id for one in get_chapter(library, book, n).paragraphs if words in one.text]
        if len(found) != 1:
            raise BadInput(
                "cannot_split",
                f"{len(found)} paragraphs have those words. Give words that only one has.",
                f"有 {len(found)} 段含有这些文字。请给出只在一段里出现的文字。",
            )
        rest = split_chapter(library, book, n, Split(paragraph_id=found[0], title=title))
    show(rest, say("Split.", "已拆分。"), as_json)


@chapter.command(help=say("Count the later chapters' labels on from this one's.", "从这一章起，顺次重排后面的章号。"))
def renumber(book: BookName, n: ChapterRef, as_json: AsJson = False) -> None:
    from inkledger.actions.chapters import renumber_chapters

    with open_library() as library:
        changed = renumber_chapters(library, book, n)
    show(changed, say("Renumbered.", "章号已重排。"), as_json)


@chapter.command(help=say("Join the next chapter to this one.", "把下一章并入这一章。"))
def merge(book: BookName, n: ChapterRef, as_json: AsJson = False) -> None:
    from inkledger.actions.chapters import merge_chapters

    with open_library() as library:
        merged = merge_chapters(library, book, n)
    show(merged, say("Merged.", "已合并。"), as_json)


@chapter.command(help=say("Delete it, and show what that breaks.", "删除章节，并列出受影响的后文。"))
def delete(book: BookName, n: ChapterRef, as_json: AsJson = False) -> None:
    from inkledger.actions.chapters import delete_chapter

    with open_library() as library:
        changed = delete_chapter(library, book, n)
    done = say(f"Deleted; `inkledger undo {book}` brings it back.", f"已删除，可用 `inkledger undo {book}` 恢复。")
    show(changed, describe_change(done, changed), as_json)
