"""Commands for getting unstuck."""

from typing import TYPE_CHECKING, Annotated, Literal

import typer

from inkledger.cli.options import argument, option
from inkledger.cli.output import AsJson, BookName, ChapterOption, open_library, progress, show
from inkledger.cli.waiting import answered
from inkledger.errors import ServiceFailure
from inkledger.messages import Message, say

if TYPE_CHECKING:
    from inkledger.manuscript.branches import Branch

commands = typer.Typer()
branch = typer.Typer(help=say("List, write, dismiss or adopt ways forward.", "查看、手写、搁置或采用分支。"))
commands.add_typer(branch, name="branch")

Foreshadows = Annotated[list[str] | None, option("An open one that it uses.", "用到的未回收伏笔。", "--foreshadow")]
Beats = Annotated[list[str] | None, option("One step of the chapter.", "一个情节点。", "--beat")]
_STATUSES = {
    "open": Message("open", "待定"),
    "adopted": Message("adopted", "已采用"),
    "dismissed": Message("dismissed", "已搁置"),
}


@commands.command(help=say("Ask for three different ways forward.", "卡文了：请模型给出三条不同的路。"))
def stuck(
    book: BookName,
    question: Annotated[str, argument("Where you are stuck.", "卡在哪里。")] = "",
    chapter: ChapterOption = None,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.branches import Stuck, propose_branches
    from inkledger.writing.ways import WANTED

    with open_library() as library:
        found = answered(library, lambda: propose_branches(library, book, Stuck(chapter=chapter, question=question)))
    for warning in found.warnings:
        progress(warning)
    adopt = f"`inkledger branch adopt {book} ID`"
    hint = say(f"{adopt} puts one into the outline.", f"{adopt} 可把其中一条写入章纲。")
    complete = len(found.branches) == WANTED
    if complete or not as_json:
        show(found, "\n\n".join([*map(_describe, found.branches), hint]), as_json)
    if not complete:
        en = "There are fewer than three. They are kept; ask again for more."
        raise ServiceFailure("too_few_ways", en, "不足三条。已得到的都已保留，可以再问一次。", **dict(found))


@branch.command("list", help=say("List the branches.", "列出分支。"))
def list_all(
    book: BookName,
    status: Annotated[
        Literal["open", "adopted", "dismissed"] | None, option("Only these.", "只看待定、已采用或已搁置的。")
    ] = None,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.branches import list_branches

    with open_library() as library:
        found = list_branches(library, book, status)
    none = say(f"No branches. `inkledger stuck {book}` asks for some.", f"没有分支。可运行 `inkledger stuck {book}`。")
    show({"branches": found}, "\n\n".join(map(_describe, found)) or none, as_json)


@branch.command(help=say("Keep a way forward of your own.", "记下自己想到的一条路。"))
def add(
    book: BookName,
    idea: Annotated[str, argument("What happens.", "会发生什么。")],
    chapter: ChapterOption = None,
    title: Annotated[str, option("A few words to know it by.", "简短的名称。")] = "",
    leads_to: Annotated[str, option("Where it takes the story.", "故事会走向哪里。")] = "",
    cost: Annotated[str, option("What it gives up.", "要付出的代价。")] = "",
    foreshadows: Foreshadows = None,
    beats: Beats = None,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.branches import NewBranch, add_branch

    lists = {"foreshadows": foreshadows or [], "beats": beats or []}
    words = {"idea": idea, "chapter": chapter, "title": title, "leads_to": leads_to, "cost": cost}
    with open_library() as library:
        added = add_branch(library, book, NewBranch.model_validate(words | lists))
    show(added, _describe(added), as_json)


@branch.command("set", help=say("Reword a branch, dismiss it or open it again.", "修改、搁置或重新打开一条分支。"))
def set_(
    book: BookName,
    branch_id: Annotated[str, argument("From `stuck` or `branch list`.", "分支的 id，见 `stuck` 或 `branch list`。")],
    idea: Annotated[str | None, option("What happens.", "会发生什么。")] = None,
    title: Annotated[str | None, option("A few words to know it by.", "简短的名称。")] = None,
    leads_to: Annotated[str | None, option("Where it takes the story.", "故事会走向哪里。")] = None,
    cost: Annotated[str | None, option("What it gives up.", "要付出的代价。")] = None,
    foreshadows: Foreshadows = None,
    beats: Beats = None,
    status: Annotated[
        Literal["open", "dismissed"] | None, option("Dismiss it, or open it again.", "重新打开，或搁置。")
    ] = None,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.branches import BranchChanges, update_branch

    fields = BranchChanges(
        idea=idea, title=title, leads_to=leads_to, cost=cost, foreshadows=foreshadows, beats=beats, status=status
    )
    with open_library() as library:
        changed = update_branch(library, book, branch_id, fields)
    show(changed, _describe(changed), as_json)


@branch.command(help=say("Put a branch into the outline.", "把一条分支写入章纲。"))
def adopt(
    book: BookName,
    branch_id: Annotated[str, argument("From `stuck` or `branch list`.", "分支的 id，见 `stuck` 或 `branch list`。")],
    dry_run: Annotated[bool, option("Only show the plans.", "只显示章纲。", "--dry-run")] = False,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.branches import Adoption, adopt_branch

    with open_library() as library:
        adopted = adopt_branch(library, book, branch_id, Adoption(dry_run=dry_run))
    for warning in adopted.warnings:
        progress(warning)
    lines = []
    for one in adopted.plans:
        lines += [one.label, *(f"  - {line}" for line in [one.before.goal, *one.before.beats] if line)]
        lines += (f"  + {line}" for line in [one.after.goal, *one.after.beats])
    done = say(
        f"The outline is updated. `inkledger undo {book}` goes back.",
        f"章纲已更新，可用 `inkledger undo {book}` 撤销。",
    )
    show(adopted, "\n".join([*lines, say("Nothing was changed.", "未作修改。") if dry_run else done]), as_json)


def _describe(one: "Branch") -> str:
    parts = {
        say("Leads to: ", "走向："): one.leads_to,
        say("Costs: ", "代价："): one.cost,
        say("Foreshadows: ", "伏笔："): " / ".join(one.foreshadows),
    }
    heading = "  ".join(filter(None, [one.id, one.label, f"[{_STATUSES[one.status]}]", one.title]))
    return "\n  ".join([heading, one.idea, *(label + text for label, text in parts.items() if text)])
