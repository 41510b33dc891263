"""Proposed outlines for a volume and for a run of chapters."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from pydantic import BaseModel, BeforeValidator

from inkledger.errors import BadInput
from inkledger.llm.failures import AwaitingPaste, ModelFailure
from inkledger.manuscript.model import Plan
from inkledger.manuscript.outlines import ChapterOutline
from inkledger.messages import say
from inkledger.planning.asking import Lines, Number, Planner, Words, nothing_usable, objects
from inkledger.planning.wording import plan_line
from inkledger.text.length import count_length
from inkledger.text.quotes import fold

MOST_CHAPTERS = 50
_AT_ONCE = 10
_TOKENS_EACH = 450
_FRUITLESS_TRIES = 2
_SHORTEST_GOAL = {"zh": 4, "en": 3}
"""Anything shorter is a placeholder, such as 同上 or "as above"."""


class _Volume(BaseModel):
    goal: Words = ""
    conflict: Words = ""
    cast: Lines = []
    beats: Lines = []
    hook: Words = ""
    promise: Lines = []
    payoff: Lines = []

    def plan(self) -> Plan:
        lists = {name: "\n".join(getattr(self, name)) for name in ("promise", "payoff")}
        return Plan.model_validate(self.model_dump(include=set(Plan.model_fields)) | lists)


class _Heading(BaseModel):
    chapter: Number = None
    title: Words = ""


class _Chapter(_Volume, _Heading):
    viewpoint: Words = ""


class _Chapters(BaseModel):
    chapters: Annotated[list[_Chapter], BeforeValidator(objects)]


class Outlined(NamedTuple):
    chapters: list[ChapterOutline]
    missing: list[int]


async def outline_volume(planner: Planner, caption: str, ranks: range, plan: Plan, guidance: str = "") -> Plan:
    task = planner.prompts.render(
        "planner.volume", volume=plan_line(caption, plan), first=ranks.start, last=ranks.stop - 1
    )
    proposed = (await planner.ask("plan_volume", task, guidance, _Volume)).plan()
    if not proposed.goal:
        raise nothing_usable()
    return proposed


async def outline_chapters(planner: Planner, first: int, last: int, guidance: str = "") -> Outlined:
    """What a reply skips is asked for again, and nothing else is. What came before a failure is kept."""
    check_span(first, last)
    got: dict[int, ChapterOutline] = {}
    at_once, fruitless = max(1, min(_AT_ONCE, (await planner.limits()).output_reserve // _TOKENS_EACH)), 0
    while (missing := [rank for rank in range(first, last + 1) if rank not in got]) and fruitless < _FRUITLESS_TRIES:
        count, wanted = len(got), missing[:at_once]
        try:
            await _ask_for(planner, wanted, range(first, last + 1), got, guidance)
        except AwaitingPaste:
            raise
        except ModelFailure as failure:
            if failure.code == "reply_cut_off" and len(wanted) > 1:
                at_once = len(wanted) // 2
                continue
            if not got:
                raise
            planner.warn(str(failure))
            break
        fruitless = 0 if len(got) > count else fruitless + 1
    if not got:
        raise nothing_usable()
    if missing:
        listed = ", ".join(map(str, missing))
        planner.warn(
            say(
                f"No outline came for chapters {listed}. Ask for those again.",
                f"第 {listed} 章没有拿到章纲，请再要一次。",
            )
        )
    return Outlined([got[rank] for rank in sorted(got)], missing)


def check_span(first: int, last: int) -> None:
    if not 0 < first <= last < first + MOST_CHAPTERS:
        raise BadInput(
            "bad_range",
            f"Ask for 1 to {MOST_CHAPTERS} chapters at a time, the earlier number first; not {first}–{last}.",
            f"每次可规划 1 到 {MOST_CHAPTERS} 章，起始章在前；{first}–{last} 不符合。",
        )


async def _ask_for(
    planner: Planner, wanted: Sequence[int], span: range, got: dict[int, ChapterOutline], guidance: str
) -> None:
    render, language = planner.prompts.render, planner.brief.language
    task = render(
        "planner.chapters",
        chapters=", ".join(map(str, wanted)),
        first=span.start,
        last=span.stop - 1,
        length=planner.brief.chapter_length,
    )
    if got:
        near = sorted(sorted(got, key=lambda rank: min(abs(rank - one) for one in wanted))[:_AT_ONCE])
        brief = {rank: got[rank].plan.model_copy(update={"beats": [], "cast": [], "conflict": ""}) for rank in near}
        lines = "\n".join(f"- {plan_line(f'[chapter {rank}] {got[rank].title}', brief[rank])}" for rank in near)
        task = f"{render('planner.settled', outlines=lines)}\n\n{task}"
    goals = {fold(one.plan.goal) for one in got.values()}
    for one in (await planner.ask("plan_chapters", task, guidance, _Chapters)).chapters:
        is_whole = count_length(one.goal, language) >= _SHORTEST_GOAL[language] and fold(one.goal) not in goals
        if one.chapter and one.chapter in wanted and one.chapter not in got and is_whole:
            goals.add(fold(one.goal))
            got[one.chapter] = ChapterOutline(chapter=one.chapter, title=" ".join(one.title.split()), plan=one.plan())
