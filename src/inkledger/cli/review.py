"""Commands for reviewing the whole book."""

from typing import TYPE_CHECKING, Annotated, Literal

import typer

from inkledger.cli.auditing import DECISIONS, describe_note
from inkledger.cli.books import describe_change
from inkledger.cli.options import option
from inkledger.cli.output import AsJson, BookName, open_library, progress, show
from inkledger.messages import say

if TYPE_CHECKING:
    from inkledger.actions.review import Deadline

commands = typer.Typer()
Decision = Literal["accept", "ignore", "reject", "reopen"]


@commands.command(help=say("Filter and sort the notes, or decide them in bulk.", "筛选、排序全书批注，或批量处理。"))
def review(
    book: BookName,
    state: Annotated[
        Literal["open", "accepted", "ignored", "rejected"],
        option("Which notes.", "批注的状态：未处理、已采纳、已忽略、已驳回。"),
    ] = "open",
    severity: Annotated[
        Literal["high", "medium", "low"] | None, option("Only this severity.", "只看高、中或低。")
    ] = None,
    dimension: Annotated[
        Literal["memory", "continuity", "logic", "character", "foreshadow", "pacing", "style"] | None,
        option("Only this dimension.", "只看一个维度：记忆、连续性、逻辑、人物、伏笔、节奏、文风。"),
    ] = None,
    source: Annotated[
        Literal["rule", "inspector", "impact", "prose"] | None,
        option("Only from this source.", "只看一种来源：规则、审读、改动影响、文字检查。"),
    ] = None,
    first: Annotated[int | None, option("From this chapter.", "从这一章起。", "--from")] = None,
    last: Annotated[int | None, option("Up to this chapter.", "到这一章止。", "--to")] = None,
    blocking: Annotated[bool, option("Only what holds back final.", "只看妨碍定稿的。", "--blocking")] = False,
    focus: Annotated[bool, option("Only the genre's focus.", "只看题材的审稿重点。", "--focus")] = False,
    text: Annotated[str, option("Words in the note or its quote.", "批注或引文里的字。", "--text")] = "",
    sort: Annotated[
        Literal["weight", "chapter", "severity"], option("The order.", "按权重、章节或严重程度排序。")
    ] = "weight",
    decide: Annotated[
        Decision | None, option("Decide all that are listed.", "处理列出的全部批注。", "--decide")
    ] = None,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.review import Decisions, NoteFilter, decide_notes, review_notes

    kinds = {"state": state, "severity": severity, "dimension": dimension, "source": source, "sort": sort}
    where = {"first": first, "last": last, "blocking": blocking, "focus": focus, "text": text}
    with open_library() as library:
        found = review_notes(library, book, NoteFilter.model_validate(kinds | where))
        if not (decide and found.notes):
            count = say(f"Notes: {len(found.notes)}.", f"共 {len(found.notes)} 条批注。")
            show(found, "\n".join([*map(describe_note, found.notes), count]), as_json)
            return
        asked = {"note_ids": [note.id for note in found.notes], "decision": DECISIONS[decide], "apply": True}
        done = decide_notes(library, book, Decisions.model_validate(asked))
    for warning in done.warnings:
        progress(warning)
    words = say(
        f"Notes decided: {done.decided}; sentences rewritten: {done.rewritten}. `inkledger undo {book}` goes back.",
        f"已处理 {done.decided} 条批注，改写 {done.rewritten} 句。可用 `inkledger undo {book}` 撤销。",
    )
    show(dict(found) | dict(done), describe_change(words, done), as_json)


@commands.command(help=say("Show what a review of this genre looks hardest at.", "查看本书题材的审稿重点。"))
def review_focus(book: BookName, as_json: AsJson = False) -> None:
    from inkledger.actions.review import get_review_focus

    with open_library() as library:
        found = get_review_focus(library, book)
    lines = [
        f"{found.genre} ({found.preset}): {found.focus}",
        say("Order: ", "排序：") + " > ".join(found.order),
        say("Weights: ", "权重：") + ", ".join(f"{name} {weight}" for name, weight in found.weights),
        say(
            f"A note blocks final from level {found.blocking_level}.",
            f"{found.blocking_level} 级及以上的批注妨碍定稿。",
        ),
        say("Avoid:", "避免："),
        *(f"  {pattern}" for pattern in found.avoid),
    ]
    show(found, "\n".join(lines), as_json)


@commands.command(help=say("List unpaid foreshadows, the most pressing first.", "按期限列出未回收的伏笔。"))
def foreshadows(book: BookName, as_json: AsJson = False) -> None:
    from inkledger.actions.review import list_deadlines

    with open_library() as library:
        found = list_deadlines(library, book)
    none = say("No foreshadow is waiting to be paid off.", "没有等待回收的伏笔。")
    show({"foreshadows": found}, "\n".join(map(_describe, found)) or none, as_json)


def _describe(one: "Deadline") -> str:
    if (left := one.chapters_left) is None:
        when = say("no deadline", "没有期限")
    elif left < 0:
        when = say(f"due in chapter {one.due}, {-left} overdue", f"应收于第 {one.due} 章，已过 {-left} 章")
    else:
        when = say(f"due in chapter {one.due}, {left} to go", f"应收于第 {one.due} 章，还有 {left} 章")
    plant = f"{one.plant.label} “{one.plant.quote}”" if one.plant else say("not seen in the text", "正文里还没读到")
    return f"{one.name}  {when}  {plant}"
