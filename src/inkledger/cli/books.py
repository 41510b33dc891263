"""Commands for books and their chapters."""

from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from inkledger.cli.files import TextOut, read_source, show_text
from inkledger.cli.options import argument, option
from inkledger.cli.output import AsJson, BookName, ChapterRef, chapter_count, open_library, progress, show
from inkledger.cli.tables import table
from inkledger.cli.words import audit_state, shown
from inkledger.errors import BadInput, NotFound
from inkledger.messages import say

if TYPE_CHECKING:
    from inkledger.actions.books import BookCard
    from inkledger.actions.editing import Changed
    from inkledger.actions.library import Library

commands = typer.Typer()


@commands.command(help=say("List the books.", "列出书库里的书。"))
def books(as_json: AsJson = False) -> None:
    from inkledger.actions.books import list_shelf

    with open_library() as library:
        shelf = list_shelf(library)
    lines = [_describe_book(book) for book in sorted(shelf.books, key=lambda book: book.archived)]
    empty = say(
        "No books yet. Try `inkledger import FILE`, `inkledger new TITLE` or `inkledger sample`.",
        "还没有书。可运行 `inkledger import 文件`、`inkledger new 书名` 或 `inkledger sample`。",
    )
    show(shelf, table(lines) or empty, as_json)


def _describe_book(book: "BookCard") -> str:
    state = say(
        f"{chapter_count(book.chapter_count)} ({book.finished} final, {book.planned} more planned), "
        f"open notes: {book.debt.open}",
        f"{book.chapter_count} 章（定稿 {book.finished} 章，待写 {book.planned} 章），{book.debt.open} 条批注",
    )
    kind = " · ".join(filter(None, [book.genre_name, shown(book.mode), say("archived", "已归档") * book.archived]))
    return f"{book.name}\t{book.title}\t{state}\t{kind}"


@commands.command(
    help=say("Put a book away, or bring it back. Nothing is deleted.", "把一本书收起归档，或放回书架；不会删除内容。")
)
def archive(
    book: BookName,
    restore: Annotated[bool, option("Back to the shelf.", "放回书架。", "--restore")] = False,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.books import Archiving, archive_book

    with open_library() as library:
        card = archive_book(library, book, Archiving(archived=not restore))
    archived = say("Archived; --restore brings it back.", "已归档，加上 --restore 可放回书架。")
    show(card, archived if card.archived else say("It is on the shelf.", "已放回书架。"), as_json)


@commands.command(help=say("Start an empty book.", "新建一本空书。"))
def new(
    title: Annotated[str, argument("The book's title.", "书名。")],
    book: Annotated[str | None, option("Its short name.", "书的简称。")] = None,
    genre: Annotated[str, option("Such as fantasy or suspense.", "题材，如玄幻、都市。")] = "",
    language: Annotated[Literal["zh", "en"] | None, option("Default: the title's.", "默认同书名。")] = None,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.books import NewBook, create_book

    with open_library() as library:
        made = create_book(library, NewBook(title=title, name=book, genre=genre, language=language))
    text = say(
        f'Made “{made.title}”. Next: inkledger write {made.name} --guidance "what happens first"',
        f'已新建《{made.title}》。下一步：inkledger write {made.name} --guidance "开头发生什么"',
    )
    show({"book": made.name, "title": made.title}, text, as_json)


@commands.command(help=say("List a book's chapters, with their state and notes.", "列出章节及其状态和批注数。"))
def chapters(book: BookName, as_json: AsJson = False) -> None:
    from inkledger.actions.books import get_book

    with open_library() as library:
        found = get_book(library, book)
    rows = [
        (
            one.number or one.id,
            f"{one.label} {one.title}".strip(),
            one.length,
            shown(one.status),
            audit_state(one.audit),
            one.notes,
        )
        for one in found.chapters
    ]
    header = say("N\tHeading\tLength\tStatus\tAudit\tNotes", "序号\t标题\t字数\t状态\t审稿\t批注")
    show(found, table([header, *("\t".join(map(str, row)) for row in rows)]), as_json)


@commands.command(help=say("Print a chapter's text.", "显示一章的正文。"))
def read(book: BookName, n: ChapterRef, out: TextOut = None, as_json: AsJson = False) -> None:
    from inkledger.actions.chapters import read_body

    with open_library() as library:
        body = read_body(library, book, n)
    show_text(body, body.text, out, as_json)


@commands.command(
    help=say(
        "Replace a chapter's text with a file's, and show what that breaks.", "用文件替换一章正文，并列出受影响的后文。"
    )
)
def edit(
    book: BookName,
    n: ChapterRef,
    file: Annotated[
        Path, argument("TXT, Markdown or DOCX; - is standard input.", "TXT、Markdown 或 DOCX；- 表示标准输入。")
    ],
    encoding: Annotated[str | None, option("Default: detected.", "默认自动识别。")] = None,
    force: Annotated[bool, option("Even if published, or empty.", "即使已发布或文件为空。", "--force")] = False,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.editing import Body, replace_body
    from inkledger.exchange.chapter_body import read_chapter_body

    source = read_source(file)
    with open_library() as library:
        caption, before = _caption_and_length(library, book, n)
        text, warnings = read_chapter_body(source, encoding, caption)
        if not (text or force):
            raise BadInput(
                "empty_file",
                f"{file} has no text, so nothing was changed. To empty the chapter, add --force.",
                f"{file} 里没有文字，未作修改。如果确实要清空这一章，请加上 --force。",
            )
        saved = replace_body(library, book, n, Body(text=text, force=force))
    for warning in warnings:
        progress(str(warning))
    done = say(f"Saved: length {before} → {saved.length}.", f"已保存：{before} 字 → {saved.length} 字。")
    mend = say(f"\n`inkledger repair {book}` proposes rewrites.", f"\n可用 `inkledger repair {book}` 请模型修补。")
    told = describe_change(done, saved) + mend * bool(saved.affected)
    show(dict(saved) | {"warnings": [*map(str, warnings)]}, told, as_json)


def _caption_and_length(library: "Library", book: str, n: str) -> tuple[str, int]:
    """The caption is empty if the body itself begins with it, so that a chapter which is read comes back the same."""
    from inkledger.actions.opened import open_book
    from inkledger.manuscript.chapters import read_chapters

    with open_book(library, book) as (session, _, contents):
        if n == str(contents.count + 1):
            raise NotFound(
                "no_such_chapter",
                f"There is no chapter {n} yet. `inkledger chapter add {book}` adds it.",
                f"还没有第 {n} 章。可先用 `inkledger chapter add {book}` 新增。",
            )
        [chapter] = read_chapters(session, [contents.find(n)])
    caption = chapter.heading.caption
    return "" if chapter.texts[:1] == [caption] else caption, chapter.heading.length


@commands.command(help=say("Take back the latest change to a book.", "撤销对一本书的最近一次改动。"))
def undo(
    book: BookName,
    change: Annotated[
        str | None, option("One that `history` lists.", "`history` 列出的某次改动。", metavar="ID")
    ] = None,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.editing import Undo, undo_change
    from inkledger.changes.reasons import reason_name

    with open_library() as library:
        undone = undo_change(library, book, Undo(change_id=change))
    what = reason_name(undone.reason)
    show(undone, describe_change(say(f"Undone: {what}.", f"已撤销：{what}。"), undone), as_json)


@commands.command(help=say("Make again the change that was last undone.", "重做刚撤销的改动。"))
def redo(book: BookName, as_json: AsJson = False) -> None:
    from inkledger.actions.editing import redo_change
    from inkledger.changes.reasons import reason_name

    with open_library() as library:
        redone = redo_change(library, book)
    what = reason_name(redone.reason)
    show(redone, describe_change(say(f"Redone: {what}.", f"已重做：{what}。"), redone), as_json)


def describe_change(done: str, changed: "Changed") -> str:
    if not (affected := changed.affected):
        return done
    lines = [done + say(f" Sentences that relied on it: {len(affected)}", f"有 {len(affected)} 句受影响：")]
    for message, group in groupby(affected, lambda one: one.message):
        lines += [*(f"  {one.label}  {one.quote}" for one in group), f"    {message}"]
    return "\n".join(lines)
