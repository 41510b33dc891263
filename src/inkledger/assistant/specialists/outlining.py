"""Proposing, changing and clearing chapter outlines."""

from collections.abc import Sequence
from dataclasses import dataclass

from inkledger.assistant.envelope import Envelope
from inkledger.assistant.seat import Material, Seat, Work
from inkledger.assistant.wording import as_lines, plan_fields
from inkledger.assistant.writes import AdoptBranch, Outlined, OutlineEdit, PutOutlines
from inkledger.manuscript.model import Book, Plan
from inkledger.manuscript.outlines import laid_over
from inkledger.messages import say
from inkledger.planning.asking import Planner
from inkledger.planning.brief import StoryBrief
from inkledger.planning.outlines import outline_chapters


class _Changed(Work):
    title: str = ""
    goal: str = ""
    conflict: str = ""
    cast: list[str] = []
    viewpoint: str = ""
    beats: list[str] = []
    avoid: list[str] = []
    hook: str = ""
    promise: str = ""
    payoff: str = ""


@dataclass(frozen=True)
class Outlining:
    book: Book
    request: str
    chapters: Sequence[Outlined]
    brief: StoryBrief


async def outline(seat: Seat, given: Outlining) -> Envelope:
    if len(given.chapters) == 1 and given.chapters[0].plan != Plan():
        return await _change(seat, given, given.chapters[0])
    by_rank, planner = {one.rank: one for one in given.chapters}, Planner(seat.gateway, given.brief, seat.trace_id)
    proposed = await outline_chapters(planner, min(by_rank), max(by_rank), given.request)
    edits = [_edit(by_rank[one.chapter], one.title, one.plan) for one in proposed.chapters]
    return seat.answer(_offer(), *planner.warnings, write=PutOutlines(edits=edits))


async def clear_outline(seat: Seat, chapters: Sequence[Outlined]) -> Envelope:
    edits = [OutlineEdit(before=one, title=one.title, plan=Plan()) for one in chapters if one.plan != Plan()]
    if not edits:
        return seat.answer(say("There is no outline there to clear.", "那里本来就没有章纲。"))
    text = say("These outlines would be cleared. Any text stays.", "准备清空以下章纲，正文不受影响。")
    return seat.answer(text, write=PutOutlines(edits=edits))


async def adopt_branch(seat: Seat, adoption: AdoptBranch, warnings: Sequence[str]) -> Envelope:
    return seat.answer(_offer(), *warnings, write=adoption)


async def _change(seat: Seat, given: Outlining, old: Outlined) -> Envelope:
    brief = given.brief
    material = Material([*brief.redlines, *brief.people, *brief.threads, *brief.planned])
    shown = "\n".join(as_lines(plan_fields(old.title, old.plan)))
    work = await seat.ask(given.book, "outline", _Changed, material, label=old.label, plan=shown, request=given.request)
    if work.problem:
        return seat.fail(work.problem)
    edit = _edit(old, work.title, Plan.model_validate(work.model_dump(exclude={"title", "problem"})))
    if (edit.title, edit.plan) == (old.title, old.plan):
        return seat.answer(say("The outline already says so.", "章纲已经是这样，无需修改。"))
    return seat.answer(_offer(), write=PutOutlines(edits=[edit]))


def _edit(old: Outlined, title: str, plan: Plan) -> OutlineEdit:
    """A written chapter keeps its title."""
    title = (old.title or title) if old.written else (title or old.title)
    return OutlineEdit(before=old, title=title, plan=laid_over(old.plan, plan))


def _offer() -> str:
    return say("Here is what would go into the outline.", "准备写入章纲的内容如下。")
