"""Commands that propose diffs: repairing what an edit broke, and renaming."""

from typing import TYPE_CHECKING, Annotated

import typer

from inkledger.cli.asking import can_ask, choice
from inkledger.cli.options import argument, option
from inkledger.cli.output import AsJson, BookName, open_library, progress, show
from inkledger.cli.waiting import answered
from inkledger.messages import say

if TYPE_CHECKING:
    from inkledger.actions.repairs import Repair, Repairs
    from inkledger.text.diffs import DiffPiece

commands = typer.Typer()
Yes = Annotated[bool, option("Accept every diff.", "接受全部改动。", "--yes")]
_MARKS = {"keep": "{}", "delete": "[-{}-]", "insert": "{{+{}+}}"}


@commands.command(help=say("Propose the smallest rewrites of what edits broke.", "为受改动影响的段落提出最小的改写。"))
def repair(
    book: BookName,
    note: Annotated[list[str] | None, option("Only for this note.", "只处理这条批注。")] = None,
    yes: Yes = False,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.repairs import RepairRequest, accept_repair, propose_repairs

    with open_library() as library:
        proposed = answered(library, lambda: propose_repairs(library, book, RepairRequest(note_ids=note or None)))
        chosen = _choose(proposed, yes, as_json)
        for one in chosen:
            accept_repair(library, book, one)
    show(dict(proposed) | {"applied": len(chosen)}, _outcome(book, len(chosen), proposed), as_json)


@commands.command(help=say("Rename someone or something through the whole book.", "在全书范围内改名。"))
def rename(
    book: BookName,
    old: Annotated[str, argument("Its name in the bible.", "设定里现在的名字。")],
    new: Annotated[str, argument("Its new name.", "新的名字。")],
    alias: Annotated[
        list[str] | None, option("An alias that changes too.", "一起改的别名。", metavar="OLD=NEW")
    ] = None,
    yes: Yes = False,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions import repairs

    aliases = {before: after for before, _, after in (pair.partition("=") for pair in alias or ())}
    request = repairs.Rename(entry=old, name=new, aliases=aliases)
    with open_library() as library:
        proposed = repairs.preview_rename(library, book, request)
        chosen = {one.paragraph_id for one in _choose(proposed, yes, as_json)}
        skip = [one.paragraph_id for one in proposed.repairs if one.paragraph_id not in chosen]
        count = (
            repairs.rename(library, book, request.model_copy(update={"skip": skip})).paragraphs if chosen or yes else 0
        )
    show(dict(proposed) | {"applied": count}, _outcome(book, count, proposed), as_json)


def describe_diff(pieces: list["DiffPiece"]) -> str:
    return "".join(_MARKS[piece.op].format(piece.text) for piece in pieces)


def _choose(proposed: "Repairs", yes: bool, as_json: bool) -> list["Repair"]:
    """On a terminal the author is asked about each; elsewhere nothing is accepted without `--yes`."""
    chosen = []
    asking = not yes and not as_json and can_ask()
    for one in (one for one in proposed.repairs if not one.published):
        if not as_json:
            print(f"{one.label}  " + describe_diff(one.diff))
        question = say("Accept? y, n, or a for all the rest", "接受吗？y 是，n 否，a 其余全部")
        answer = choice(question, ("y", "n", "a"), "y") if asking else ""
        if answer == "a":
            yes, asking = True, False
        if yes or answer == "y":
            chosen.append(one)
    for warning in proposed.warnings:
        progress(warning)
    return chosen


def _outcome(book: str, applied: int, proposed: "Repairs") -> str:
    if applied:
        return say(
            f"Paragraphs changed: {applied}. `inkledger undo {book}` goes back.",
            f"已修改 {applied} 段，可用 `inkledger undo {book}` 撤销。",
        )
    if proposed.repairs:
        return say("Nothing was changed. --yes accepts them all.", "未作修改。加上 --yes 可全部接受。")
    return say("No paragraph needs changing.", "没有需要修改的段落。")
