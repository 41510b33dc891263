"""Commands for what models cost. They join the `model` group."""

from typing import TYPE_CHECKING, Annotated, Literal

import typer

from inkledger.cli.options import argument, option
from inkledger.cli.output import AsJson, open_library, show
from inkledger.cli.tables import table
from inkledger.errors import BadInput
from inkledger.messages import say

if TYPE_CHECKING:
    from inkledger.llm.usage import Usage, UsageLine, UsageShare
    from inkledger.settings import Currency

commands = typer.Typer()


@commands.command(help=say("Show calls, tokens and cost.", "查看调用次数、token 和费用。"))
def usage(
    days: Annotated[int, option("Counting today.", "天数，含今天。")] = 7,
    trace: Annotated[str | None, option("Only the calls of this trace.", "只看这个追踪号。")] = None,
    book: Annotated[str | None, option("One book, by chapter.", "只看一本书，按章列出。")] = None,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.usage import read_usage

    with open_library() as library:
        used = read_usage(library, days, trace, book)
    roles = [f"{line.role}\t{line.model}\t{_describe_sums(line, used.currency)}" for line in used.lines]
    shares = [
        f"{share.label or say('other', '其他')}\t{_describe_sums(share, used.currency)}"
        for share in (used.chapters if book else used.books)
    ]
    show(used, "\n\n".join(filter(None, [table(roles), table(shares), _today(used)])), as_json)


@commands.command(help=say("Set the most to spend in a day; 0 is no cap.", "设置每日花费上限；0 表示不限。"))
def cap(
    amount: Annotated[float, argument("The most to spend in a day.", "每天最多花多少钱。")],
    currency: Annotated[Literal["CNY", "USD"] | None, option("Of the amount.", "金额的币种。")] = None,
    resume: Annotated[
        bool, option("Go on with the work that the cap paused.", "继续被上限暂停的任务。", "--resume")
    ] = False,
    as_json: AsJson = False,
) -> None:
    from pydantic import ValidationError

    from inkledger.actions.preferences import change_settings
    from inkledger.actions.usage import read_usage, resume_capped
    from inkledger.cli.waiting import wait_for
    from inkledger.settings import Settings

    with open_library() as library:
        try:
            wanted = Settings(daily_cap=amount, currency=currency or library.settings.currency)
        except ValidationError:
            raise BadInput("usage", "Give an amount from 0 to a billion.", "金额应在 0 到十亿之间。") from None
        change_settings(library, wanted)
        if resume:
            wait_for(library, resume_capped(library).job_ids)
        used = read_usage(library, 1)
    show(used.model_dump(include={"daily_cap", "currency", "today"}), _today(used), as_json)


def _describe_sums(line: "UsageLine | UsageShare", currency: "Currency") -> str:
    from inkledger.llm.spending import money

    counts = say(
        f"{line.calls} calls ({line.failed} failed)\t{line.input_tokens:,} tokens in, {line.output_tokens:,} out",
        f"{line.calls} 次（失败 {line.failed} 次）\t输入 {line.input_tokens:,}，输出 {line.output_tokens:,} token",
    )
    unknown = say(f" + {line.unpriced} at an unknown price", f"，另有 {line.unpriced} 次价格未知")
    return f"{counts}\t{money(line.cost, currency)}{unknown if line.unpriced else ''}"


def _today(used: "Usage") -> str:
    from inkledger.llm.spending import money

    spent = money(used.today, used.currency)
    limit = money(used.daily_cap, used.currency) if used.daily_cap else say("none", "不限")
    return say(f"Today: {spent}. Daily cap: {limit}.", f"今日已用 {spent}，每日上限 {limit}。")
