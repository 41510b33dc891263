"""Commands for scenes and passages: by hand, and by a model."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from inkledger.cli.asking import can_ask, choice
from inkledger.cli.books import describe_change
from inkledger.cli.files import read_text
from inkledger.cli.options import argument, option
from inkledger.cli.output import AsJson, BookName, ChapterRef, open_library, progress, show
from inkledger.cli.repairs import describe_diff
from inkledger.cli.waiting import answered
from inkledger.errors import BadInput, InkledgerError
from inkledger.messages import say

if TYPE_CHECKING:
    from inkledger.actions.library import Library
    from inkledger.actions.passages import Edited
    from inkledger.actions.revising import Revision, RevisionRequest
    from inkledger.manuscript.addresses import Address

commands = typer.Typer()


Scene = Annotated[str | None, option("A scene's title, or part of it.", "场景标题，或其中一部分。", "--scene")]
Paragraphs = Annotated[
    str | None, option("A number, a range (2-4) or an id.", "序号、范围（2-4）或 id。", "--paragraph")
]
Quote = Annotated[str | None, option("The passage's exact words.", "这段文字的原文。", "--quote")]
Occurrence = Annotated[int | None, option("Which of several matches.", "有多处符合时，取第几处。", "--occurrence")]
Whole = Annotated[bool, option("The whole chapter.", "整章。", "--whole")]
DryRun = Annotated[bool, option("Show the diff, and change nothing.", "只显示改动，不作修改。", "--dry-run")]


@commands.command(
    help=say("Read, replace, expand, patch or delete a passage.", "读取、替换、补写、小改或删除一段文字。")
)
def passage(
    book: BookName,
    n: ChapterRef,
    operation: Annotated[
        Literal["read", "replace", "expand", "patch", "delete"],
        argument("What to do with it.", "读取、替换、补写、小改或删除。"),
    ],
    text: Annotated[str, argument("The new text.", "新的文字。")] = "",
    file: Annotated[Path | None, option("Take the new text from a file, or -.", "从文件读取新文字。", "--file")] = None,
    scene: Scene = None,
    paragraph: Paragraphs = None,
    quote: Quote = None,
    occurrence: Occurrence = None,
    whole: Whole = False,
    base: Annotated[int | None, option("Refuse unless at this revision.", "不是这一版就拒绝。", "--base")] = None,
    dry_run: DryRun = False,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.passages import edit_passage, read_passage
    from inkledger.changes.passages import PassageEdit

    address, text = _address(scene, paragraph, quote, occurrence, whole), read_text(file) if file else text
    with open_library() as library:
        if operation == "read":
            found = read_passage(library, book, n, address)
            show(found, found.text, as_json)
            return
        edit = PassageEdit(operation=operation, address=address, text=text, base_revision=base, dry_run=dry_run)
        done = edit_passage(library, book, n, edit)
    show(done, f"{describe_diff(done.diff)}\n{_outcome(book, done)}", as_json)


@commands.command(help=say("Have the model rewrite a passage, as a diff.", "请模型改写一段文字，先看改动再决定。"))
def revise(
    book: BookName,
    n: ChapterRef,
    instruction: Annotated[str, argument("What you want of it.", "你的要求。")] = "",
    way: Annotated[
        Literal["rewrite", "expand", "shorten", "viewpoint", "person", "style"],
        option("The kind of rewrite.", "改写、扩写、缩写、换视角、换人称、换文风。"),
    ] = "rewrite",
    scene: Scene = None,
    paragraph: Paragraphs = None,
    quote: Quote = None,
    occurrence: Occurrence = None,
    whole: Whole = False,
    length: Annotated[int | None, option("Of the new passage.", "改后的长度。", "--length")] = None,
    tries: Annotated[int, option("Attempts to compare.", "写几稿来比较。", min=1, max=5)] = 1,
    yes: Annotated[bool, option("Accept the last attempt.", "接受最后一稿。", "--yes")] = False,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.passages import edit_passage
    from inkledger.actions.revising import RevisionRequest

    address = _address(scene, paragraph, quote, occurrence, whole)
    request = RevisionRequest(address=address, way=way, instruction=instruction, length=length)
    attempts: list[Revision] = []
    with open_library() as library:
        again = partial(_attempt, library, book, n, request, attempts, quiet=as_json)
        try:
            for _ in range(tries):
                again()
            answer = str(tries) if yes else ""
            while not (yes or as_json) and can_ask() and (answer := _ask(len(attempts))) == "r":
                again()
            done = edit_passage(library, book, n, attempts[int(answer) - 1].edit) if answer.isdecimal() else None
        except InkledgerError as error:
            error.fields |= {"attempts": attempts} if attempts else {}
            raise
    unchanged = say("Nothing was changed. --yes accepts the rewrite.", "未作修改。加上 --yes 即可接受改写。")
    show({"attempts": attempts, "applied": done}, _outcome(book, done) if done else unchanged, as_json)


@commands.command(help=say("Accept an attempt saved from `revise --json`.", "接受 `revise --json` 存下的一稿。"))
def accept_revision(
    book: BookName,
    n: ChapterRef,
    file: Annotated[Path, argument("The saved output of `revise --json`.", "存有 `revise --json` 输出的文件。")],
    attempt: Annotated[int, option("Which attempt.", "第几稿。", min=1)] = 1,
    as_json: AsJson = False,
) -> None:
    import json

    from inkledger.actions.passages import edit_passage
    from inkledger.changes.passages import PassageEdit

    text = read_text(file)
    try:
        edit = PassageEdit.model_validate(json.loads(text)["attempts"][attempt - 1]["edit"])
    except (ValueError, LookupError, TypeError) as error:
        raise BadInput(
            "no_such_attempt",
            f"{file} holds no attempt {attempt}. Save the output of `inkledger revise --json`, and give that file.",
            f"{file} 里没有第 {attempt} 稿。请把 `inkledger revise --json` 的输出存成文件再提供。",
        ) from error
    with open_library() as library:
        done = edit_passage(library, book, n, edit)
    show(done, _outcome(book, done), as_json)


@commands.command(help=say("Suggest the next few words. Nothing is changed.", "提示接下来的几个字，不改动正文。"))
def complete(
    book: BookName,
    n: ChapterRef,
    before: Annotated[str | None, option("Go on from these words, not the end.", "从这些字往下接。", "--after")] = None,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.revising import Caret, complete_text

    with open_library() as library:
        suggested = answered(library, lambda: complete_text(library, book, n, Caret(before=before)))
    show(suggested, suggested.text, as_json)


def _address(
    scene: str | None, paragraph: str | None, quote: str | None, occurrence: int | None, whole: bool
) -> "Address":
    from inkledger.manuscript.addresses import Address

    if not (scene or paragraph or quote or whole):
        raise BadInput(
            "bad_address",
            "Say which passage, with --quote WORDS, --paragraph 2-4, --scene TITLE or --whole.",
            "请指明是哪段文字：--quote 原文、--paragraph 2-4、--scene 场景标题，或 --whole（整章）。",
        )
    first, _, last = (paragraph or "").partition("-")
    which = {"paragraph": first, "through": last or None} if first.isdecimal() else {"paragraph_id": paragraph}
    return Address.model_validate(which | {"scene": scene, "text": quote, "occurrence": occurrence, "whole": whole})


def _attempt(
    library: "Library", book: str, n: str, request: "RevisionRequest", attempts: list["Revision"], *, quiet: bool
) -> None:
    from inkledger.actions.revising import propose_revision

    request = request.model_copy(update={"earlier": [one.after for one in attempts]})
    attempts.append(new := answered(library, lambda: propose_revision(library, book, n, request)))
    if not quiet:
        print(f"({len(attempts)}) {new.length_before} → {new.length_after}\n{describe_diff(new.diff)}\n")
    for warning in new.warnings:
        progress(warning)


def _ask(count: int) -> str:
    question = say(
        "An attempt's number to accept it, r to try again, n for none", "输入第几稿即接受，r 再写一稿，n 都不要"
    )
    return choice(question, ("r", "n", *map(str, range(1, count + 1))), "n")


def _outcome(book: str, done: "Edited") -> str:
    from inkledger.actions.editing import Changed

    changed = say(f"Changed. `inkledger undo {book}` goes back.", f"已修改，可用 `inkledger undo {book}` 撤销。")
    words = changed if done.change_id else say("Nothing was changed.", "未作修改。")
    return describe_change(words, Changed(change_id=done.change_id or "", affected=done.affected))
