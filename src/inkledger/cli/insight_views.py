"""An insight report as text."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from inkledger.insight.report import Line, Report, Spot
from inkledger.messages import Message, say

_BARS, _WIDTH = "▁▂▃▄▅▆▇█", 60
_LISTED = 8
_WORDS = {
    "reading_power": Message("Reading power", "追读力"),
    "tension": Message("Tension", "张力"),
    "drift": Message("Drift", "漂移"),
    "foreshadows": Message("Foreshadows", "伏笔"),
    "presence": Message("Absences", "久未出场"),
    "graph": Message("Relationships", "人物关系"),
    "links": Message("Distant links", "远章呼应"),
    "ignored": Message("Ignored notes", "已忽略的批注"),
    "readers": Message("Simulated readers", "模拟读者"),
    "casual": Message("Casual reader", "休闲读者"),
    "picky": Message("Picky reader", "老书虫"),
    "writer": Message("Fellow writer", "同行"),
    "overdue": Message("overdue", "已逾期"),
    "due": Message("due", "将到期"),
    "open": Message("open", "未回收"),
    "planned": Message("planned", "未埋下"),
    "paid": Message("paid", "已回收"),
}


def notices(report: Report) -> list[str]:
    """What the figures are, and what they are not."""
    seen, parts = report.coverage, say(", ", "、").join(str(_WORDS[name]) for name in report.heuristics)
    guessed = say(
        f"Heuristics, from word lists and the form of the prose: {parts}.",
        f"以下是按词表和行文估算的启发式结果：{parts}。",
    )
    read = say(
        f"A model has read {seen.read} of {seen.chapters} chapters for this report.",
        f"全书 {seen.chapters} 章，模型为本报告读过 {seen.read} 章。",
    )
    gaps = {
        Message("Chapters too long to be read whole: ", "篇幅过长、只读了节选的章："): seen.abridged,
        Message("Claims left out for want of a real quote: ", "因引文找不到而舍弃的判断数："): seen.unfounded,
        Message("Chapters that no model has audited: ", "尚未经模型审稿的章数："): seen.unaudited,
    }
    return [*[guessed] * bool(parts), read, *(f"{words}{amount}" for words, amount in gaps.items() if amount)]


def describe_report(report: Report) -> str:
    if not report.reading_power:
        return say("No chapter has any text yet.", "还没有哪一章有正文。")
    order = list(_WORDS)
    threads = sorted(report.foreshadows, key=lambda one: order.index(one.status))
    ties = sorted(report.graph.ties, key=lambda tie: -tie.weight)
    sections = {
        "reading_power": list(_power(report)),
        "tension": [_spark([level / 10 for one in report.tension for level in (one.opening, one.middle, one.end)])],
        "drift": [
            *(f"{_cited(one, one.quote)} {' '.join(one.reasons)}" for one in report.drift.style if one.drifted),
            *(f"{_cited(one, one.quote)} {one.message}" for one in report.drift.world),
        ][::-1],
        "foreshadows": [
            f"{one.name} [{_WORDS[one.status]}] {_cited(spot, spot.quote) if (spot := one.payoff or one.plant) else ''}"
            for one in threads
        ],
        "presence": [
            f"{one.name} ({one.gap}) {_cited(one.last, one.last.quote)}" for one in report.presence if one.absent
        ],
        "graph": [
            f"{' – '.join(tie.people)} ({tie.weight}) {' → '.join(one.text for one in tie.stages)}" for tie in ties
        ],
        "links": [f"{one.earlier.label} → {_cited(one.later, one.later.quote)} {one.name}" for one in report.links],
        "ignored": [f"{_cited(one, one.quote)} {one.message}" for one in report.ignored_notes],
        "readers": list(_readers(report)),
    }
    return "\n\n".join(
        [*(_section(name, lines) for name, lines in sections.items() if lines), "\n".join(notices(report))]
    )


def _power(report: Report) -> Iterator[str]:
    yield _spark([one.score for one in report.reading_power])
    ranked = sorted(report.reading_power, key=lambda one: one.score)
    for words, one in ((say("strongest", "最强"), ranked[-1]), (say("weakest", "最弱"), ranked[0])):
        yield f"{words} {one.score:.2f} {_cited(one, one.hook_quote)}"


def _readers(report: Report) -> Iterator[str]:
    for one in report.readers:
        read = len(one.responses)
        stays = say(f"stops in none of the {read} chapters read", f"读过的 {read} 章里没有弃书")
        yield f"{_WORDS[one.reader]}: " + (
            f"{_cited(one.stop, one.stop.quote)} {one.stop.reason}" if one.stop else stays
        )


def _section(name: str, lines: Sequence[str]) -> str:
    rest = len(lines) - _LISTED
    more = [say(f"… and {rest} more, in --json", f"……还有 {rest} 条，见 --json")] if rest > 0 else []
    return "\n  ".join([str(_WORDS[name]), *(line.strip() for line in lines[:_LISTED]), *more])


def _cited(place: Line | Spot, quote: str) -> str:
    return f"{place.label} > {quote}" if quote else place.label


def _spark(shares: Sequence[float]) -> str:
    """In a long book, each bar is the mean of a run."""
    step = -(-len(shares) // _WIDTH)
    means = (fmean(shares[start : start + step]) for start in range(0, len(shares), step))
    return "".join(_BARS[min(len(_BARS) - 1, int(mean * len(_BARS)))] for mean in means)
