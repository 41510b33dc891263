"""Commands for outlines, promises and a model's proposals."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from inkledger.cli.bible import Kind
from inkledger.cli.books import describe_change
from inkledger.cli.fields import checked, describe_fields
from inkledger.cli.options import argument, option
from inkledger.cli.output import AsJson, BookName, open_library, progress, show
from inkledger.cli.tables import table
from inkledger.errors import BadInput, NotFound, ServiceFailure
from inkledger.messages import say

if TYPE_CHECKING:
    from inkledger.actions.library import Library
    from inkledger.actions.planning import PlanProposal

commands = typer.Typer()
plan = typer.Typer(help=say("Outline volumes and chapters, and ask for proposals.", "编写卷纲、章纲，请模型提建议。"))
commands.add_typer(plan, name="plan")

Subject = Literal[Kind, "chapters", "volume", "intent", "focus", "background", "style"]
_PARTS = ("entries", "chapters", "volumes")


@plan.command("show", help=say("Show the outline.", "显示大纲。"))
def show_(
    book: BookName,
    first: Annotated[int | None, option("From this chapter.", "从这一章起。", "--from", min=1, metavar="N")] = None,
    last: Annotated[int | None, option("Up to this chapter.", "到这一章止。", "--to", min=1, metavar="N")] = None,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.plans import get_outline

    with open_library() as library:
        found = get_outline(library, book, first, last)
    volumes, blocks = {one.id: one for one in found.volumes}, []
    for one in found.chapters:
        if volume := volumes.pop(one.volume_id or "", None):
            blocks.append(describe_fields(f"# {volume.label} {volume.title}", volume.plan))
        blocks.append(describe_fields(f"{one.label} {one.title}", one.plan))
    empty = say(
        f"Nothing is planned. Try `inkledger plan propose {book} chapters`.",
        f"还没有大纲。可运行 `inkledger plan propose {book} chapters`。",
    )
    show(found, "\n".join(blocks) or empty, as_json)


@plan.command("set", help=say("Change what is given of a chapter's or volume's outline.", "修改章纲或卷纲的指定字段。"))
def set_(
    book: BookName,
    chapter: Annotated[int | None, option("The chapter to outline.", "要写章纲的那一章。", min=1, metavar="N")] = None,
    volume: Annotated[str | None, option("Its label, title or number.", "卷号、卷名或序号。")] = None,
    title: Annotated[str, option("The chapter's title.", "章节标题。")] = "",
    goal: Annotated[str | None, option("What it is to achieve.", "要达成的目标。")] = None,
    conflict: Annotated[str | None, option("What stands in the way.", "冲突。")] = None,
    cast: Annotated[
        list[str] | None, option("Who appears. Repeat it to give them all.", "出场人物。重复给出，会替换原有的。")
    ] = None,
    viewpoint: Annotated[str | None, option("Whose eyes it is seen through.", "视角人物。")] = None,
    beat: Annotated[
        list[str] | None, option("One step. Repeat it to give them all.", "节拍。重复给出，会替换原有的。")
    ] = None,
    avoid: Annotated[
        list[str] | None, option("What must not happen. Repeat it to give all.", "要避免的事。重复给出，会替换原有的。")
    ] = None,
    hook: Annotated[str | None, option("What it ends on.", "结尾的钩子。")] = None,
    promise: Annotated[
        list[str] | None, option("What the reader is led to expect; repeat it.", "许给读者的期待，可重复。")
    ] = None,
    payoff: Annotated[
        list[str] | None, option("A promise that it keeps; repeat it.", "在此兑现的期待，可重复。")
    ] = None,
    replace: Annotated[bool, option("Clear what is not given.", "清空未给出的字段。", "--replace")] = False,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.plans import PlanChanges, change_plan

    if (chapter is None) == (volume is None):
        raise typer.BadParameter(say("Give either --chapter or --volume.", "请给出 --chapter 或 --volume 之一。"))
    given: dict[str, Any] = {"goal": goal, "conflict": conflict, "cast": cast, "viewpoint": viewpoint, "beats": beat}
    given |= {"avoid": avoid, "hook": hook, "promise": "\n".join(promise or ()), "payoff": "\n".join(payoff or ())}
    outline = {"plan": {name: value for name, value in given.items() if value}}
    chapters = [outline | {"chapter": chapter, "title": title}] if chapter else []
    volumes = [] if chapter else [outline | {"volume": volume}]
    changes = checked(PlanChanges, {"chapters": chapters, "volumes": volumes, "replace": replace})
    with open_library() as library:
        changed = change_plan(library, book, changes)
    show(changed, say("Saved.", "已保存。"), as_json)


@plan.command(help=say("List the outlines' promises, and where each is paid off.", "列出大纲许下的期待及其兑现情况。"))
def promises(book: BookName, as_json: AsJson = False) -> None:
    from inkledger.actions.planning import list_promises

    with open_library() as library:
        found = list_promises(library, book)
    words = {
        "planned": "未写到",
        "open": "待兑现",
        "overdue": "已逾期",
        "scheduled": "已安排",
        "paid": "已兑现",
        "unpromised": "无铺垫",
    }
    lines = (
        f"{say(one.status, words[one.status])}\t{one.text}\t"
        + " → ".join(place.caption if place else "?" for place in (one.made, one.paid))
        for one in found.promises
    )
    none = say(
        "None. Add one with `inkledger plan set --promise`.", "还没有。可用 `inkledger plan set --promise` 添加。"
    )
    show(found, table(lines) or none, as_json)


@plan.command(
    help=say("Ask a model for proposals. Nothing changes until you accept.", "请模型提建议；确认之前不作任何修改。")
)
def propose(
    book: BookName,
    what: Annotated[Subject, argument("What to propose.", "要哪一类建议。")],
    target: Annotated[str | None, argument("An entry to develop, or a volume.", "要充实的条目，或某一卷。")] = None,
    guidance: Annotated[str, option("What you have in mind.", "你的要求。")] = "",
    count: Annotated[int | None, option("How many.", "要几条，或几章。")] = None,
    first: Annotated[
        int | None, option("The first chapter to outline.", "从第几章排起。", "--from", min=1, metavar="N")
    ] = None,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.planning import Wanted, propose_plan
    from inkledger.cli.waiting import answered
    from inkledger.home import write_file

    wanted = checked(Wanted, {"what": what, "target": target, "guidance": guidance, "count": count, "first": first})
    with open_library() as library:
        proposal = answered(library, lambda: propose_plan(library, book, wanted))
        write_file(_kept_at(library, book), proposal.model_dump_json().encode())
    if not (as_json and proposal.missing):
        show(proposal, "\n".join(f"[{turn}] {text}" for turn, text in enumerate(_described(proposal), 1)), as_json)
    command = f"inkledger plan accept {book} [1 2 …]"
    for line in (*proposal.warnings, say(f"To keep all, or some by number: {command}", f"全部或按编号采纳：{command}")):
        progress(line)
    if proposal.missing:
        raise ServiceFailure(
            "incomplete_outline",
            f"The outline is incomplete. Accept what came, then ask again with --from {proposal.missing[0]}.",
            f"章纲不全。可先采纳已有的，再用 --from {proposal.missing[0]} 补要。",
            **proposal.model_dump(),
        )


@plan.command(
    help=say("Accept the latest proposals: all, or some by number.", "采纳最近一次的建议：全部，或按编号选几条。")
)
def accept(
    book: BookName,
    numbers: Annotated[list[int] | None, argument("Default: all.", "建议的编号；默认全部。")] = None,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.plans import PlanChanges, change_plan

    with open_library() as library:
        proposal = _kept(path := _kept_at(library, book), book)
        count = len(_described(proposal))
        if not all(1 <= number <= count for number in numbers or ()):
            raise BadInput(
                "no_such_proposal",
                f"The proposals are numbered 1 to {count}. Nothing was changed.",
                f"建议的编号是 1 到 {count}。未作任何修改。",
            )
        chosen = {
            name: [one for number, one in enumerate(getattr(proposal, name), 1) if not numbers or number in numbers]
            for name in _PARTS
        }
        changed = change_plan(library, book, PlanChanges.model_validate(chosen | {"direction": proposal.direction}))
        if not numbers:
            path.unlink()
    done = say(f"Accepted; `inkledger undo {book}` takes it back.", f"已采纳，可用 `inkledger undo {book}` 撤销。")
    show(changed, describe_change(done, changed), as_json)


def _kept_at(library: "Library", book: str) -> Path:
    from inkledger.actions.opened import open_book

    with open_book(library, book) as opened:
        return library.home.path / "proposals" / f"{opened.book.id}.json"


def _kept(path: Path, book: str) -> "PlanProposal":
    from pydantic import ValidationError

    from inkledger.actions.planning import PlanProposal

    try:
        return PlanProposal.model_validate_json(path.read_bytes())
    except (FileNotFoundError, ValidationError) as error:
        raise NotFound(
            "no_such_proposal",
            f"No proposal is waiting. Ask for one with `inkledger plan propose {book} WHAT`.",
            f"没有待采纳的建议。请先运行 `inkledger plan propose {book} 类别`。",
        ) from error


def _described(proposal: "PlanProposal") -> list[str]:
    """A proposal is of one sort only, so each sort is numbered from 1."""
    return [
        *(describe_fields(one.name, one) for one in proposal.entries),
        *(
            describe_fields(say(f"Chapter {one.chapter} {one.title}", f"第{one.chapter}章 {one.title}"), one.plan)
            for one in proposal.chapters
        ),
        *(describe_fields(say("The volume's outline", "卷纲"), one.plan) for one in proposal.volumes),
    ] or [describe_fields("", proposal.direction)]
