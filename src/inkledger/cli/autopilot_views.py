"""Autopilot's board, gates and working ledger as text."""

import typer

from inkledger.actions.working import WorkingLedger
from inkledger.autopilot.answering import GateAnswer
from inkledger.autopilot.board import Board, RunChapter
from inkledger.autopilot.model import PHASES
from inkledger.cli.output import progress
from inkledger.llm.spending import money
from inkledger.messages import Message, say

_WORDS = {
    "start": Message("start", "准备"),
    "interview": Message("interview", "访谈"),
    "plan": Message("plan", "规划"),
    "write": Message("write", "写作"),
    "validate": Message("validate", "校验"),
    "polish": Message("polish", "收尾"),
    "done": Message("done", "已完成"),
    "running": Message("running", "进行中"),
    "waiting": Message("waiting for you", "等你确认"),
    "paste": Message("waiting for a pasted reply", "等待粘贴回复"),
    "paused": Message("paused", "已暂停"),
    "stopped": Message("stopped", "已停下"),
    "cancelled": Message("cancelled", "已取消"),
    "planned": Message("outlined", "已排纲"),
    "drafted": Message("drafted", "已起草"),
    "checking": Message("being checked", "审稿中"),
    "ready": Message("passed", "已通过"),
    "locked": Message("locked", "已定稿"),
    "stuck": Message("needs you", "需要你"),
    "yours": Message("your own text, left alone", "你自己写的，未改动"),
    "steady": Message("steady", "稳"),
    "thin": Message("thin", "薄"),
    "shaky": Message("shaky", "晃"),
}


def describe_estimate(board: Board) -> str:
    left, order = board.remaining, board.order
    last, minutes = board.first + left.chapters - 1, max(1, round(left.seconds / 60))
    cost = say("price unknown", "价格未知") if left.cost is None else money(left.cost, left.currency)
    span = f"{board.first}–{last}" if last > board.first else board.first
    lines = [
        say(
            f"Chapters {span}, {order.length} words each: about {left.calls} calls, {left.tokens:,} "
            f"tokens, {minutes} min; {cost}. Retries add to that.",
            f"第 {span} 章，每章 {order.length} 字：约 {left.calls} 次调用、{left.tokens:,} token、"
            f"{minutes} 分钟；{cost}。重写另计。",
        )
    ]
    if order.ending:
        lines.append(say(f"The story ends in chapter {order.ending}.", f"全书在第 {order.ending} 章完结。"))
    if order.budget:
        budget = money(order.budget, left.currency)
        lines.append(say(f"It pauses before spending more than {budget}.", f"花费将超过 {budget} 时会暂停。"))
    return " ".join(lines)


def _headline(board: Board) -> str:
    if board.phase == "done":
        return say("Autopilot is done.", "自动写作已完成。")
    turn, phase, state = PHASES.index(board.phase), _WORDS[board.phase], _WORDS[board.state]
    return say(f"Phase {turn}, {phase}: {state}.", f"第 {turn} 阶段，{phase}：{state}。")


def _chapter_line(chapter: RunChapter) -> str:
    parts = [f"{chapter.label} {chapter.title}".strip(), str(_WORDS[chapter.stage])]
    if grade := chapter.grade:
        parts.append(f"{_WORDS[grade.confidence]} {grade.total}/80 {grade.human}/11")
    if chapter.retries:
        parts.append(say(f"set aside: {chapter.retries}", f"退稿 {chapter.retries} 次"))
    if grade and grade.confidence != "steady":
        parts.append(grade.weakest)
    return " · ".join(parts)


def news_of(board: Board) -> list[str]:
    """Each is printed once, when it first appears. The end is left to the board, which follows at once."""
    if board.phase == "done":
        return []
    chapters = [_chapter_line(one) for one in board.chapters if one.stage == "locked" or one.retries]
    return [_headline(board), *chapters, *filter(None, [board.message if board.state == "paste" else None])]


def describe_board(board: Board, *, message: bool = True) -> str:
    spent = board.spent
    cost = f", {money(spent.cost, spent.currency)}" if spent.cost else ""
    lines = [_headline(board), *map(_chapter_line, board.chapters)]
    if spent.calls:
        lines.append(
            say(f"{spent.calls} calls, {spent.tokens:,} tokens", f"{spent.calls} 次调用，{spent.tokens:,} token") + cost
        )
    for line in board.report:
        mended = say("(mended) ", "（已修补）") * line.repaired
        lines.append(
            f"- {' '.join(filter(None, [line.label, line.quote and f'“{line.quote}”', mended + line.message]))}"
        )
    if board.state == "waiting":
        lines.append(_gate_text(board))
    lines += [board.message or ""] * message
    return "\n".join(filter(None, [*lines, _way_on(board)]))


def _way_on(board: Board) -> str:
    command = f"inkledger autopilot {board.book}"
    if board.gate and board.gate.kind in ("estimate", "sign_off"):
        return say(f"To go on: {command} --approve", f"继续：{command} --approve")
    if board.gate:
        return say(
            f"To go on: {command} --approve, or --answer TEXT", f"继续：{command} --approve，或 --answer 你的答复"
        )
    if board.state in ("paused", "stopped"):
        return say(f"To resume: {command} --resume", f"继续：{command} --resume")
    export = f"inkledger export {board.book} --format epub --out {board.book}.epub"
    return say(f"To export: {export}", f"导出：{export}") * (board.state == "done")


def _gate_text(board: Board) -> str:
    gate = board.gate
    match gate.kind if gate else None:
        case "estimate":
            return describe_estimate(board)
        case "questions" if gate:
            return "\n".join(_question(one.question, one.suggestions) for one in gate.questions)
        case "sketch":
            assumed = say(" (assumed)", "（代拟）")
            return "\n".join(
                [*(f"{one.name}{assumed * one.assumed}: {one.text}" for one in board.topics), "", board.sketch]
            )
        case "anchor" if gate:
            read = f"inkledger read {board.book} {next((one.number for one in board.chapters), 1)}"
            return say(
                f"Read the anchor chapter ({read}). Is this the book's voice?",
                f"请读一读定调章（{read}）。是你要的文风吗？",
            )
        case "sign_off":
            return say("The chapters are ready for you to sign off.", "各章已就绪，请签收。")
    return board.message or ""


def _question(question: str, suggestions: list[str]) -> str:
    return "\n".join([question, *(f"  {turn}) {text}" for turn, text in enumerate(suggestions, 1))])


def put_gate(board: Board) -> GateAnswer | None:
    """None if the author leaves it for later."""
    if board.gate and board.gate.kind == "questions":
        progress(
            say(
                "Answer in words or by number; Enter leaves it to the model.",
                "可以直接回答或选序号；按回车则交给模型决定。",
            )
        )
        answers = []
        for one in board.gate.questions:
            said = _prompt(_question(one.question, one.suggestions) + "\n>")
            answers.append(dict(zip("123", one.suggestions, strict=False)).get(said, said))
        return GateAnswer(answers=answers)
    progress(describe_board(board).rpartition("\n")[0])
    said = _prompt(
        say(
            "y approves, Enter leaves it for later; or say what to change:",
            "输入 y 通过，回车稍后再说；或写下要改什么：",
        )
    )
    return GateAnswer(text="" if said.lower() in ("y", "yes") else said) if said else None


def _prompt(text: str) -> str:
    said: str = typer.prompt(text, default="", show_default=False, prompt_suffix=" ", err=True)
    return said.strip()


def describe_ledger(ledger: WorkingLedger) -> str:
    if (beliefs := ledger.beliefs) is None:
        return say("There is no working ledger yet. Autopilot opens one.", "还没有写作手账；自动写作会建立它。")
    parts = {
        say("Goal", "目标"): [beliefs.goal],
        say("Core", "核心"): beliefs.core,
        say("Verified", "已证实"): [
            f"{one.number}. {'✓' if one.holds else '✗'} {one.label} {one.text}" for one in ledger.verified
        ],
        say("Open", "未决"): [f"{one.question} → {one.settled_by}" for one in beliefs.open],
        say("Next", "下一步"): [beliefs.next],
    }
    return "\n".join(line for name, lines in parts.items() for line in (name, *(f"  {one}" for one in lines)))
