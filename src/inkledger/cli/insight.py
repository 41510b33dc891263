"""Commands for the insight report."""

from typing import TYPE_CHECKING, Annotated

import typer

from inkledger.cli.asking import can_ask, go_on_or_stop
from inkledger.cli.auditing import describe_price
from inkledger.cli.options import argument, option
from inkledger.cli.output import AsJson, BookName, ChapterRef, open_library, progress, show
from inkledger.errors import BadInput, InkledgerError, ServiceFailure
from inkledger.messages import say

if TYPE_CHECKING:
    from inkledger.actions.library import Library

commands = typer.Typer()


@commands.command(
    help=say("Report on the whole book: pull, drift, threads, readers.", "纵览全书：追读力、漂移、伏笔、读者。")
)
def insight(
    book: BookName,
    offline: Annotated[
        bool, option("Free, with no model: heuristics.", "免费，不调模型：用启发式估算。", "--offline")
    ] = False,
    everything: Annotated[
        bool,
        option(
            "Read every chapter, not only the first 3 and last 10.", "读每一章，而不只是前 3 章和最新 10 章。", "--all"
        ),
    ] = False,
    price: Annotated[bool, option("Only show price and time.", "只显示费用和时间。", "--price")] = False,
    yes: Annotated[bool, option("Accept the price of --all.", "接受 --all 的费用。", "--yes")] = False,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.insight import price_insight, survey_book
    from inkledger.cli.insight_views import describe_report, notices
    from inkledger.llm.failures import NoModel

    if offline and everything:
        raise typer.BadParameter(
            say("--all is for a model; --offline has none.", "--all 要用模型，不能与 --offline 同用。")
        )
    with open_library() as library:
        if price:
            estimate = price_insight(library, book, everything)
            return show(estimate, describe_price(estimate), as_json)
        try:
            failure = None if offline else _run(library, book, everything, accepted=yes)
        except NoModel as error:
            failure = error
        report = survey_book(library, book)
    document = dict(report) | {"notices": notices(report)}
    if failure is None or not as_json:
        show(document, describe_report(report), as_json)
    if failure:
        failure.fields |= document
        raise failure
    return None


def _run(library: "Library", book: str, everything: bool, *, accepted: bool) -> InkledgerError | None:
    """Returns why the work is incomplete, if it is."""
    from inkledger.actions import insight
    from inkledger.cli.waiting import wait_for

    estimate = insight.price_insight(library, book, everything)
    if estimate.input_tokens and library.gateway.configured("auditor"):
        progress(describe_price(estimate))
        if everything and not accepted:
            _have_accepted()
    wait_for(library, insight.request_insight(library, book, insight.InsightRequest(everything=everything)).job_ids)
    if (status := insight.insight_status(library, book)).state not in ("failed", "paused", "cancelled"):
        return None
    cause = status.message or say("It was cancelled.", "任务被取消了。")
    return ServiceFailure(
        "insight_incomplete",
        f"The report is incomplete. {cause} Running this again resumes.",
        f"报告尚不完整。{cause}再次运行即可继续。",
    )


def _have_accepted() -> None:
    if not can_ask():
        raise BadInput(
            "price_not_accepted",
            "Reading the whole book costs what is shown above. Add --yes to accept that.",
            "通读全书的费用如上。接受的话请加上 --yes。",
        )
    go_on_or_stop()


@commands.command(help=say("Record a chapter's tension, from 0 to 10.", "记录一章的张力，0 到 10。"))
def tension(
    book: BookName,
    n: ChapterRef,
    opening: Annotated[float, argument("At the opening.", "开头的张力。")],
    middle: Annotated[float, argument("In the middle.", "中段的张力。")],
    end: Annotated[float, argument("At the end.", "结尾的张力。")],
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.tension import record_chapter_tension
    from inkledger.insight.judgements import Tension

    with open_library() as library:
        recorded = record_chapter_tension(library, book, n, Tension(opening=opening, middle=middle, end=end))
    show(recorded, say("Recorded, until the chapter's text changes.", "已记录，正文改动后失效。"), as_json)
