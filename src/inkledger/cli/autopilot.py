"""The command that writes chapters on its own."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from inkledger.cli.asking import agrees, can_ask
from inkledger.cli.options import option
from inkledger.cli.output import AsJson, BookName, open_library, progress, show
from inkledger.errors import BadInput, NotFound, ServiceFailure
from inkledger.messages import say

if TYPE_CHECKING:
    from inkledger.actions.library import Library
    from inkledger.autopilot.answering import GateAnswer
    from inkledger.autopilot.board import Board
    from inkledger.autopilot.model import Order

commands = typer.Typer()
_LOOK_SECONDS = 1


@commands.command(help=say("Write a book, or its next chapters, from gate to gate.", "自动写一本书，或接着写几章。"))
def autopilot(
    book: BookName,
    idea: Annotated[str, option("What it is about. A new BOOK is made if need be.", "写什么。书不存在时会新建。")] = "",
    chapters: Annotated[int | None, option("The most that it may write.", "最多写几章。")] = None,
    volume: Annotated[
        bool, option("The rest of this volume, or a new one.", "写完本卷，或新开一卷。", "--volume")
    ] = False,
    ending: Annotated[int | None, option("The chapter that ends the story.", "全书在第几章完结。")] = None,
    length: Annotated[int | None, option("Of a chapter.", "每章字数。")] = None,
    budget: Annotated[float | None, option("The most to spend in all.", "总共最多花多少钱。")] = None,
    parallel: Annotated[bool | None, option("Five chapters at a time.", "五章同时写。", "--parallel/--serial")] = None,
    short: Annotated[bool | None, option("The short interview.", "简短访谈。", "--short/--long")] = None,
    yes: Annotated[bool, option("Approve every gate.", "所有关口一律通过。", "--yes")] = False,
    approve: Annotated[bool, option("Approve the present gate.", "通过当前的关口。", "--approve")] = False,
    answer: Annotated[
        list[str] | None,
        option("Reply at the present gate; once for each question.", "答复当前的关口；每个问题一次。"),
    ] = None,
    steer: Annotated[str | None, option("A direction for what is not yet written.", "给后面的章节一句指示。")] = None,
    status: Annotated[bool, option("Only show the board.", "只显示进度。", "--status")] = False,
    pause: Annotated[bool, option("Pause the run.", "暂停。", "--pause")] = False,
    resume: Annotated[bool, option("Go on after a pause or a stop.", "暂停或停下之后继续。", "--resume")] = False,
    cancel: Annotated[bool, option("End the run; its text stays.", "取消；已写的保留。", "--cancel")] = False,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions import autopilot as actions
    from inkledger.autopilot.answering import GateAnswer
    from inkledger.autopilot.model import Order
    from inkledger.cli.autopilot_views import describe_board

    scope = {"chapters": chapters, "volume": volume, "ending": ending, "length": length, "budget": budget}
    order = Order.model_validate(scope | {"idea": idea, "parallel": parallel, "short": short, "unattended": yes})
    with open_library() as library:
        if steer is not None:
            board = actions.steer_autopilot(library, book, actions.Steering(text=steer))
        elif pause or cancel:
            board = (actions.cancel_autopilot if cancel else actions.pause_autopilot)(library, book)
        elif status:
            board = actions.latest_board(library, book)
        else:
            given = GateAnswer(text=" ".join(answer or ()), answers=answer or []) if approve or answer else None
            board = _attend(library, _set_off(library, book, order, given, resume), as_json)
            if board.status == "stopped":
                if not as_json:
                    print(describe_board(board, message=False))
                message = board.message or say("The run is not going on.", "自动写作已停下。")
                raise ServiceFailure("autopilot_stopped", message, message, **board.model_dump(mode="json"))
    show(board, describe_board(board), as_json)


def _set_off(library: "Library", book: str, order: "Order", given: "GateAnswer | None", resume: bool) -> "Board":
    from inkledger.actions import autopilot as actions

    try:
        board = actions.get_autopilot(library, book).run
    except NotFound:
        if not order.idea.strip():
            raise
        _new_book(library, book, order.idea)
        board = None
    if given:
        return actions.answer_autopilot(library, book, given)
    asks_anew = order.model_dump(exclude_defaults=True).keys() - {"unattended"}
    if resume:
        return _resume(library, book, order)
    if board is None or board.state in ("done", "cancelled") or (board.phase == "start" and asks_anew):
        return actions.start_autopilot(library, book, order)
    if board.phase != "start":
        done = sum(one.stage == "locked" for one in board.chapters)
        en = f"An unfinished run has {done} of {board.order.chapters} chapters, and keeps its own scope."
        zh = f"有一次未完成的自动写作（{done}/{board.order.chapters} 章），仍按它原来的安排进行。"
        progress(say(f"{en} --cancel ends it.", f"{zh}用 --cancel 可以取消。"))
    offered = board.state in ("paused", "stopped") and board.gate is None
    if order.unattended or (offered and _has_terminal() and agrees(say("Resume it?", "继续吗？"), default=True)):
        return _resume(library, book, order)
    return board.model_copy(update={"status": "waiting"}) if offered else board


def _resume(library: "Library", book: str, order: "Order") -> "Board":
    from inkledger.actions.autopilot import Resumption, resume_autopilot

    return resume_autopilot(library, book, Resumption(budget=order.budget, unattended=order.unattended or None))


def _new_book(library: "Library", name: str, idea: str) -> None:
    from inkledger.actions.books import NewBook, create_book
    from inkledger.autopilot.foundation import UNTITLED
    from inkledger.llm.failures import NoModel
    from inkledger.text.length import detect_language

    if not library.gateway.configured("writer"):
        raise NoModel("writer")
    language = detect_language(idea)
    create_book(library, NewBook(title=UNTITLED.pick(language), name=name, language=language))


def _has_terminal() -> bool:
    return can_ask() and sys.stderr.isatty()


def _attend(library: "Library", board: "Board", as_json: bool) -> "Board":
    """Runs it here unless a server does, and puts each gate to the author if they are at a terminal."""
    from inkledger.actions.autopilot import answer_autopilot
    from inkledger.cli.autopilot_views import describe_estimate, put_gate

    if board.phase == "start" and board.state == "running":
        progress(describe_estimate(board))
    while True:
        if board.state in ("running", "paste"):
            board = _follow(library, board)
        if board.gate is None or as_json or board.order.unattended or not _has_terminal():
            return board
        if (given := put_gate(board)) is None:
            return board
        try:
            board = answer_autopilot(library, board.book, given)
        except BadInput as refusal:
            progress(str(refusal))


def _follow(library: "Library", board: "Board") -> "Board":
    from time import monotonic

    from inkledger.actions.audits import wait_for_jobs
    from inkledger.actions.autopilot import autopilot_job, latest_board
    from inkledger.cli.autopilot_views import news_of

    told, looked = set(news_of(board)[1:]), monotonic()

    def report(_states: dict[str, str]) -> None:
        nonlocal looked
        if monotonic() - looked > _LOOK_SECONDS:
            for line in news_of(latest_board(library, board.book)):
                if line not in told:
                    told.add(line)
                    progress(line)
            looked = monotonic()

    while board.state in ("running", "paste"):
        wait_for_jobs(library, [autopilot_job(library, board.book) or ""], report)
        board = latest_board(library, board.book)
    return board


@commands.command(help=say("Read or steer autopilot's working ledger.", "查看或修改自动写作的写作手账。"))
def working_ledger(
    book: BookName,
    goal: Annotated[str | None, option("One testable sentence.", "目标：一句可检验的话。")] = None,
    action: Annotated[str | None, option("The one next action.", "下一步要做的一件事。", "--next")] = None,
    core: Annotated[str | None, option("An entry for Core.", "加入“核心”的一条。")] = None,
    leaves: Annotated[str, option("The Core entry that gives way.", "换出的那条“核心”。")] = "",
    opens: Annotated[str | None, option("A question for Open.", "加入“未决”的问题。", "--open")] = None,
    settled_by: Annotated[
        str,
        option(
            "What would settle it. Without this, an entry that leaves Core is verified.",
            "怎样才算了结。不填则换出的一条记为已证实。",
        ),
    ] = "",
    settles: Annotated[str | None, option("An open question to strike out.", "划掉一条未决问题。", "--settle")] = None,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.working import WorkingChanges, get_working_ledger, steer_working_ledger
    from inkledger.cli.autopilot_views import describe_ledger

    swap = {"enters": core, "leaves": leaves, "to": "open" if settled_by else "verified", "settled_by": settled_by}
    given = {"goal": goal, "next": action, "settles": settles, "core": None if core is None else swap}
    question = None if opens is None else {"question": opens, "settled_by": settled_by}
    changes = WorkingChanges.model_validate(given | {"opens": question})
    with open_library() as library:
        steers = changes != WorkingChanges()
        ledger = steer_working_ledger(library, book, changes) if steers else get_working_ledger(library, book)
    show(ledger, describe_ledger(ledger), as_json)
