"""The command for the workbench's own health."""

from typing import TYPE_CHECKING, Annotated

import typer

from inkledger.cli.options import argument, option
from inkledger.cli.output import AsJson, open_library, show
from inkledger.cli.tables import table
from inkledger.messages import Message, say

if TYPE_CHECKING:
    from inkledger.insight.health import Figure

commands = typer.Typer()
_LABELS = {
    "first_word": Message("Time to first word (95th percentile)", "出第一个字的用时（95 分位）"),
    "finished_draft": Message("Time to a finished passage (95th percentile)", "写完一段的用时（95 分位）"),
    "notes": Message("Time to notes (95th percentile)", "批注到达的用时（95 分位）"),
    "notes_handled": Message("Notes handled", "批注处理率"),
    "full_mode": Message("Drafts in full mode", "完整模式起草占比"),
}


@commands.command(
    help=say("Show how quick drafts and notes have been, beside the aims.", "查看起草和批注的快慢，对照目标。")
)
def health(
    book: Annotated[str | None, argument("Default: all books.", "书的简称；默认全部的书。", metavar="BOOK")] = None,
    days: Annotated[int, option("Counting today.", "天数，含今天。")] = 30,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.usage import read_health

    with open_library() as library:
        found = read_health(library, days, book)
    show(found, table(map(_describe, found.figures)), as_json)


def _describe(figure: "Figure") -> str:
    def amount(value: float) -> str:
        return f"{value:.0%}" if figure.unit == "share" else say(f"{value:g} s", f"{value:g} 秒")

    aim = say("aim", "目标") + f" {'<' if figure.better == 'lower' else '>'} {amount(figure.aim)}"
    if figure.value is None:
        return f"{_LABELS[figure.name]}\t{say('nothing to measure yet', '暂无数据')}\t{aim}"
    verdict = say("met", "达标") if figure.met else say("missed", "未达标")
    return f"{_LABELS[figure.name]}\t{amount(figure.value)} (n={figure.samples})\t{aim}\t{verdict}"
