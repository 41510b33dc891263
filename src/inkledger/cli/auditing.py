"""Commands for audits and their notes."""

from typing import TYPE_CHECKING, Annotated, Literal

import typer

from inkledger.cli.asking import can_ask, go_on_or_stop
from inkledger.cli.books import describe_change
from inkledger.cli.options import argument, option
from inkledger.cli.output import AsJson, BookName, ChapterOption, open_library, progress, show
from inkledger.cli.waiting import wait_for
from inkledger.errors import InkledgerError
from inkledger.messages import Message, say

if TYPE_CHECKING:
    from inkledger.actions.audits import AuditReport
    from inkledger.actions.library import Library
    from inkledger.audit.estimate import Price
    from inkledger.notes.model import Note

commands = typer.Typer()
RULES_AT_ONCE = 100
"""How many chapters the rules go through in a moment."""
DECISIONS = {"accept": "accepted", "ignore": "ignored", "reject": "rejected", "reopen": "open"}
_ASK_ABOVE = 3
_SEVERITIES = {"high": Message("high", "高"), "medium": Message("medium", "中"), "low": Message("low", "低")}


@commands.command(
    help=say("Audit what has changed, and list the open notes.", "审稿改动过的内容，并列出未处理的批注。")
)
def audit(
    book: BookName,
    chapter: ChapterOption = None,
    offline: Annotated[bool, option("Rules only: free, no model.", "只用规则：免费，不调模型。", "--offline")] = False,
    facts_only: Annotated[
        bool, option("Read the book's facts; no inspection.", "只读全书事实，不审读。", "--facts-only")
    ] = False,
    price: Annotated[bool, option("Only show price and time.", "只显示费用和时间。", "--price")] = False,
    yes: Annotated[bool, option("Accept the price without being asked.", "不询问，直接接受费用。", "--yes")] = False,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.audits import check_rules, price_catch_up, rules_behind
    from inkledger.llm.failures import NoModel

    if chapter and (facts_only or price):
        raise typer.BadParameter(
            say("--facts-only and --price are for a whole book.", "--facts-only 和 --price 只用于整本书。")
        )
    failure: InkledgerError | None = None
    with open_library() as library:
        if price:
            estimate = price_catch_up(library, book, facts_only)
            show(estimate, describe_price(estimate), as_json)
            return
        try:
            failure = None if offline else _run(library, book, chapter, facts_only, ask=not yes)
        except NoModel as error:
            failure = error
        if (behind := rules_behind(library, book)) > RULES_AT_ONCE:
            progress(say(f"The rules are going through {behind} chapters…", f"规则正在通读 {behind} 章……"))
        report = check_rules(library, book, chapter)
    if failure is None or not as_json:
        decide = f"`inkledger note {book} ID accept|ignore|reject`"
        way_on = say(f"\n{decide} settles one.", f"\n可用 {decide} 采纳、忽略或驳回。") * bool(report.notes)
        show(report, describe_report(report) + way_on, as_json)
    if failure:
        failure.fields |= dict(report)
        raise failure


def _run(library: "Library", book: str, chapter: str | None, facts_only: bool, *, ask: bool) -> InkledgerError | None:
    """Returns why the work is incomplete, if it is."""
    from inkledger.actions import audits

    if chapter:
        job_ids = audits.request_audit(library, book, chapter).job_ids
    else:
        estimate = audits.price_catch_up(library, book, facts_only)
        if estimate.calls and library.gateway.configured("auditor"):
            progress(describe_price(estimate))
            if ask and estimate.chapters > _ASK_ABOVE and can_ask():
                go_on_or_stop()
        job_ids = audits.start_catch_up(library, book, audits.CatchUp(facts_only=facts_only)).job_ids
    wait_for(library, job_ids)
    return audits.why_incomplete(library, book, chapter, facts_only)


@commands.command(
    help=say("Accept, ignore or reject a note, or open it again.", "采纳、忽略、驳回或重新打开一条批注。")
)
def note(
    book: BookName,
    note_id: Annotated[str, argument("As `audit` lists it.", "批注的 id，见 `audit`。")],
    decision: Annotated[
        Literal["accept", "ignore", "reject", "reopen"],
        argument("Accepting also applies its rewrite.", "采纳（同时写入建议的改写）、忽略、驳回或重新打开。"),
    ],
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.notes import Decision, decide_note

    state = DECISIONS[decision]
    with open_library() as library:
        changed = decide_note(library, book, note_id, Decision.model_validate({"decision": state, "apply": True}))
    done = {
        "accept": say("Accepted, with its rewrite if it had one.", "已采纳；建议的改写（如有）已写入正文。"),
        "reopen": say("Open again.", "已重新打开。"),
    }.get(decision, say("It will not be raised again.", "这条批注不会再出现。"))
    show(changed, describe_change(done, changed), as_json)


def describe_report(report: "AuditReport") -> str:
    lines = [describe_note(note) for note in report.notes]
    lines.append(say(f"Open notes: {len(report.notes)}.", f"未处理的批注：{len(report.notes)} 条。"))
    if behind := report.unaudited:
        listed = ", ".join(map(str, behind[:12])) + "…" * (len(behind) > 12)
        lines.append(
            say(f"Not audited by a model ({len(behind)}): {listed}.", f"尚未经模型审完（{len(behind)} 章）：{listed}。")
        )
    causes = {one.message: one.label for one in reversed(report.unfinished) if one.message}
    return "\n".join([*lines, *(f"{label}: {message}" for message, label in list(causes.items())[:3])])


def describe_note(note: "Note") -> str:
    lines = [
        f"{note.label}  [{_SEVERITIES[note.severity]}] {note.kind}  {note.id}",
        f"  > {note.quote}",
        f"  {note.message}",
    ]
    lines += (say(f"  against {one.label}: {one.quote}", f"  对照{one.label}：{one.quote}") for one in note.against)
    if note.rewrite:
        lines.append(say(f"  suggested: {note.rewrite}", f"  建议改为：{note.rewrite}"))
    return "\n".join(lines) + "\n"


def describe_price(price: "Price") -> str:
    money = (
        say("an unknown price", "费用未知")
        if price.cost is None
        else f"{'¥' if price.currency == 'CNY' else '$'}{price.cost:.2f}"
    )
    tokens, minutes = price.input_tokens + price.output_tokens, max(1, round(price.seconds / 60))
    return say(
        f"{price.chapters} chapters, {price.calls} calls: about {tokens:,} tokens, {money}, {minutes} min.",
        f"共 {price.chapters} 章、{price.calls} 次调用：约 {tokens:,} token，{money}，{minutes} 分钟。",
    )
