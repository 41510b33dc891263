"""Commands for the insight report."""

import sys
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from inkledger.cli.auditing import describe_price
from inkledger.cli.output import AsJson, BookName, ChapterRef, open_library, progress, show
from inkledger.errors import BadInput, InkledgerError, ServiceFailure
from inkledger.messages import say

if TYPE_CHECKING:
    from inkledger.actions.library import Library

commands = typer.Typer()


def _flag(name: str, en: str, zh: str) -> Any:
    return typer.Option(name, help=say(en, zh))


@commands.command(
    help=say("Report on the whole book: pull, drift, threads, readers.", "纵览全书：追读力、漂移、伏笔、读者。")
)
def insight(
    book: BookName,
    offline: Annotated[
        bool, _flag("--offline", "Free, with no model: heuristics.", "免费，不调模型：用启发式估算。")
    ] = False,
    everything: Annotated[
        bool,
        _flag(
            "--all", "Read every chapter, not only the first 3 and last 10.", "读每一章，而不只是前 3 章和最新 10 章。"
        ),
    ] = False,
    price: Annotated[bool, _flag("--price", "Only show price and time.", "只显示费用和时间。")] = False,
    yes: Annotated[bool, _flag("--yes", "Accept the price of --all.", "接受 --all 的费用。")] = False,
    auto: Annotated[
        Literal["on", "off"] | None,
        _flag("--auto", "Only switch automatic reports, for all books.", "只开关所有书的自动报告。"),
    ] = None,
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
        if auto:
            return _switch(library, auto == "on", as_json)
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
    if not sys.stdin.isatty():
        raise BadInput(
            "price_not_accepted",
            "Reading the whole book costs what is shown above. Add --yes to accept that.",
            "通读全书的费用如上。接受的话请加上 --yes。",
        )
    typer.confirm(say("Go on?", "继续吗？"), abort=True, err=True)


def _switch(library: "Library", wanted: bool, as_json: bool) -> None:
    from inkledger.actions.preferences import change_settings
    from inkledger.settings import Settings

    change_settings(library, Settings(auto_insight=wanted))
    on = say("A report follows every 5 audited chapters, and drift.", "每审完 5 章或出现漂移时，会自动出一份报告。")
    show(
        {"auto_insight": wanted},
        on if wanted else say("Reports are made on request only.", "只在你要求时出报告。"),
        as_json,
    )


@commands.command(help=say("Record a chapter's tension, from 0 to 10.", "记录一章的张力，0 到 10。"))
def tension(book: BookName, n: ChapterRef, opening: float, middle: float, end: float, as_json: AsJson = False) -> None:
    from inkledger.actions.tension import record_chapter_tension
    from inkledger.insight.judgements import Tension

    with open_library() as library:
        recorded = record_chapter_tension(library, book, n, Tension(opening=opening, middle=middle, end=end))
    show(recorded, say("Recorded, until the chapter's text changes.", "已记录，正文改动后失效。"), as_json)
