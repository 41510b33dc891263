"""The command that measures the audit."""

from typing import TYPE_CHECKING, Annotated

import typer

from inkledger.cli.comparison import compare
from inkledger.cli.output import AsJson, open_library, progress, show
from inkledger.errors import ServiceFailure
from inkledger.messages import say

if TYPE_CHECKING:
    from inkledger.evaluation.report import Evaluation

commands = typer.Typer()

_CASES = say(
    "Bundled cases' names, or folders. Default: all the bundled.", "内置案例的名称，或文件夹。默认为全部内置案例。"
)
_OFFLINE = say("Rules only; no model is called.", "只用规则，不调用模型。")
_CORRECTED = say("Audit the corrected text too, which doubles the cost.", "同时审查改正稿，费用加倍。")
_DETAILS = say("List the misses and false alarms.", "列出漏报和误报。")
_FRESH = say("Discard the replies of earlier runs.", "丢弃之前运行得到的回复。")
_CONTEXTS = say(
    "Compare drafts from the lean and the full context instead, blind.", "改为盲评 lean 与 full 两种上下文写出的草稿。"
)
_BOOK = say("With --contexts: use this book of yours.", "配合 --contexts：用你自己的这本书。")
_SCENES = say("With --contexts: how many scenes, at three calls each.", "配合 --contexts：场数，每场调用三次。")


@commands.command(
    "eval", help=say("Measure the audit on books with known errors.", "用标注了错误的书评测审查的准确度。")
)
def eval_(
    cases: Annotated[list[str] | None, typer.Argument(metavar="CASE", help=_CASES)] = None,
    offline: Annotated[bool, typer.Option("--offline", help=_OFFLINE)] = False,
    corrected: Annotated[bool, typer.Option(help=_CORRECTED)] = True,
    details: Annotated[bool, typer.Option("--details", help=_DETAILS)] = False,
    fresh: Annotated[bool, typer.Option("--fresh", help=_FRESH)] = False,
    contexts: Annotated[bool, typer.Option("--contexts", help=_CONTEXTS)] = False,
    book: Annotated[str | None, typer.Option(help=_BOOK)] = None,
    scenes: Annotated[int, typer.Option(min=1, max=200, help=_SCENES)] = 20,
    as_json: AsJson = False,
) -> None:
    if book is not None and (cases or not contexts):
        raise typer.BadParameter(
            say("--book goes with --contexts, instead of cases.", "--book 须与 --contexts 同用，且不能再给案例。")
        )
    if contexts and offline:
        raise typer.BadParameter(
            say("--contexts needs a model, so it cannot be offline.", "--contexts 需要调用模型，不能离线。")
        )
    if contexts:
        compare(cases or [], book, scenes, as_json)
        return
    from inkledger.actions.evaluation import evaluate
    from inkledger.cli.evaluation_views import describe
    from inkledger.evaluation.runner import EvaluationRequest

    request = EvaluationRequest(cases=cases or [], offline=offline, corrected=corrected, details=details, fresh=fresh)
    with open_library() as library:
        result = evaluate(library, request, progress)
    if result.complete or not as_json:
        show(result, describe(result), as_json)
    if not result.complete:
        raise _incomplete(result)


def _incomplete(result: "Evaluation") -> ServiceFailure:
    names = ", ".join(case.name for case in result.cases if not case.complete)
    cause = result.failures[0].message if result.failures else ""
    return ServiceFailure(
        "evaluation_incomplete",
        f"Not scored, because the audit did not finish: {names}. {cause} Run the command again to resume.",
        f"审查没有完成，因此未计分：{names}。{cause}再次运行本命令即可继续。",
        **dict(result),
    )
