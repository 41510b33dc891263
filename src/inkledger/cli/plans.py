"""Commands for outlines, promises and a model's proposals."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from inkledger.cli.bible import Kind, Rank, Several
from inkledger.cli.books import describe_change
from inkledger.cli.fields import checked, describe_fields
from inkledger.cli.output import AsJson, BookName, open_library, progress, show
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
def show_(book: BookName, first: Rank = None, last: Rank = None, as_json: AsJson = False) -> None:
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
    chapter: Rank = None,
    volume: Annotated[str | None, typer.Option(help=say("Its label, title or number.", "卷号、卷名或序号。"))] = None,
    title: str = "",
    goal: str | None = None,
    conflict: str | None = None,
    cast: Several = None,
    viewpoint: str | None = None,
    beat: Several = None,
    avoid: Several = None,
    hook: str | None = None,
    promise: Several = None,
    payoff: Several = None,
    replace: Annotated[
        bool, typer.Option("--replace", help=say("Clear what is not given.", "清空未给出的字段。"))
    ] = False,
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
    show(found, "\n".join(lines) or none, as_json)


@plan.command(
    help=say("Ask a model for proposals. Nothing changes until you accept.", "请模型提建议；确认之前不作任何修改。")
)
def propose(
    book: BookName,
    what: Subject,
    target: Annotated[
        str | None, typer.Argument(help=say("An entry to develop, or a volume.", "要充实的条目，或某一卷。"))
    ] = None,
    guidance: str = "",
    count: int | None = None,
    first: Rank = None,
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
            f"The outline is incomplete. Accept what came, then ask again with --first {proposal.missing[0]}.",
            f"章纲不全。可先采纳已有的，再用 --first {proposal.missing[0]} 补要。",
            **proposal.model_dump(),
        )


@plan.command(
    help=say("Accept the latest proposals: all, or some by number.", "采纳最近一次的建议：全部，或按编号选几条。")
)
def accept(
    book: BookName, numbers: Annotated[list[int] | None, typer.Argument()] = None, as_json: AsJson = False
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
    done = say("Accepted; `inkledger undo` takes it back.", "已采纳，可用 `inkledger undo` 撤销。")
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
