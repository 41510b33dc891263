"""Getting unstuck: three ways forward, kept as branches, of which one goes into the outline."""

import asyncio
from collections.abc import Sequence
from typing import Literal

from pydantic import Field

from inkledger.actions.editing import Changed
from inkledger.actions.library import Library
from inkledger.actions.opened import open_book
from inkledger.actions.registry import action
from inkledger.bible.storage import read_bible
from inkledger.changes import branches as changes
from inkledger.changes.change import Change, open_change, rehearse_change
from inkledger.context.surroundings import story_so_far
from inkledger.errors import BadInput
from inkledger.ledger.foreshadows import open_foreshadows
from inkledger.ledger.queries import unread
from inkledger.manuscript.branches import Branch, BranchStatus, Way, find_branch, read_branches
from inkledger.manuscript.chapters import chapter_to_write, read_plans
from inkledger.manuscript.craft import craft_of
from inkledger.manuscript.model import Heading, Plan, Value
from inkledger.messages import say
from inkledger.text.quotes import fold
from inkledger.writing.asking import Asker
from inkledger.writing.ways import Impasse, OpenForeshadow, find_ways

_FORESHADOWS_OFFERED = 15
_BRANCHES_RECALLED = 9


class Stuck(Value):
    chapter: str | int | None = Field(default=None, description="By default, the next chapter.")
    question: str = Field(default="", description="Where you are stuck, or what you want from here.")


class ProposedBranches(Value):
    branches: list[Branch]
    warnings: list[str]


class NewBranch(Way):
    chapter: str | int | None = Field(default=None, description="By default, the next chapter.")


class BranchChanges(Value):
    title: str | None = None
    idea: str | None = None
    leads_to: str | None = None
    cost: str | None = None
    foreshadows: list[str] | None = None
    beats: list[str] | None = None
    hook: str | None = None
    ahead: list[str] | None = None
    status: Literal["open", "dismissed"] | None = None


class BranchChanged(Branch, Changed):
    pass


class Adoption(Value):
    dry_run: bool = False


class PlanChange(Value):
    chapter: int | None
    label: str
    before: Plan
    after: Plan


class Adopted(Value):
    plans: list[PlanChange]
    warnings: list[str]
    change_id: str | None = Field(description="By which it can be undone; null in a dry run.")


@action(writes=False)
def list_branches(library: Library, book: str, status: BranchStatus | None = None) -> list[Branch]:
    """The ways forward that have been kept, oldest first."""
    with open_book(library, book) as opened:
        return [branch for branch in read_branches(*opened) if status in (None, branch.status)]


@action(writes=True)
async def propose_branches(library: Library, book: str, stuck: Stuck) -> ProposedBranches:
    """Ask the model for three really different ways forward, and keep them as branches. The outline is not changed."""
    heading, impasse, hints = await asyncio.to_thread(impasse_of, library, book, stuck)
    ways, warnings = await find_ways(library.gateway, impasse)
    branches = await asyncio.to_thread(_keep, library, book, heading, ways)
    return ProposedBranches(branches=branches, warnings=[*warnings, *hints])


@action(writes=True)
def add_branch(library: Library, book: str, branch: NewBranch) -> BranchChanged:
    """Keep a way forward. The foreshadows that it names must be open. The outline is not changed."""
    with open_change(library.database, book, "branch") as change:
        heading = chapter_to_write(change.session, change.book, change.contents, branch.chapter).heading
        [branch_id] = changes.add_branches(change, heading, [_checked(change, heading, branch)], "author")
        return _changed(change, branch_id)


@action(writes=True)
def keep_ways(library: Library, book: str, chapter: str | None, ways: list[Way]) -> list[Branch]:
    """Keep an outside model's ways forward as branches: all of them, or none."""
    with open_change(library.database, book, "branch") as change:
        heading = chapter_to_write(change.session, change.book, change.contents, chapter).heading
        ids = changes.add_branches(change, heading, [_checked(change, heading, way) for way in ways], "model")
        return [one for one in read_branches(change.session, change.book, change.contents) if one.id in ids]


@action(writes=True)
def update_branch(library: Library, book: str, branch_id: str, fields: BranchChanges) -> BranchChanged:
    """Reword a branch, dismiss it, or open it again. The outline is not changed."""
    with open_change(library.database, book, "branch") as change:
        old = find_branch(change.session, change.book, change.contents, branch_id)
        new = old.model_copy(update=fields.model_dump(exclude_none=True))
        way = _checked(change, _heading_of(change, old), new, old.foreshadows)
        changes.put_branch(change, branch_id, {"way": changes.stored_way(way), "status": new.status})
        return _changed(change, branch_id)


@action(writes=True)
def adopt_branch(library: Library, book: str, branch_id: str, adoption: Adoption | None = None) -> Adopted:
    """Make a branch its chapter's outline, as one change that can be undone. A dry run shows the plans it would set."""
    dry_run = bool(adoption and adoption.dry_run)
    with (rehearse_change if dry_run else open_change)(library.database, book, "adopt branch") as change:
        branch = find_branch(change.session, change.book, change.contents, branch_id)
        still_open = _open_names(change, _heading_of(change, branch))
        used = [name for name in branch.foreshadows if name in still_open.values()]
        planned = changes.adopt(change, branch.model_copy(update={"foreshadows": used}))
        warnings = _adoption_warnings(change, branch, used, planned[-1][0].heading)
    plans = [
        PlanChange(chapter=old.heading.number, label=old.heading.caption, before=old.plan, after=plan)
        for old, plan in planned
    ]
    return Adopted(plans=plans, warnings=warnings, change_id=None if dry_run else change.id)


def impasse_of(library: Library, book: str, stuck: Stuck) -> tuple[Heading, Impasse, list[str]]:
    with open_book(library, book) as (session, found, contents):
        chapter, bible = chapter_to_write(session, found, contents, stuck.chapter), read_bible(session, found)
        heading, window = chapter.heading, craft_of(found).foreshadow_window
        sections = story_so_far(session, found, chapter, stuck.question)
        planted = open_foreshadows(session, found, contents, bible, heading)
        known = [one for one in read_branches(session, found, contents) if one.chapter_id == (heading.id or None)]
        behind = unread(session, found, (one for one in contents.written if one.position <= heading.position))
    if not stuck.question.strip() and all(section.slot in ("genre", "redlines") for section in sections):
        raise BadInput(
            "nothing_to_go_on",
            "There is no story to go on from yet. Say what the book is about, or add an outline or a bible.",
            "还没有可以接着想的故事。请说说这本书写什么，或先写大纲、设定。",
        )
    pressing = sorted(
        planted, key=lambda one: (not one.entry, one.deadline(window) or float("inf"), -(one.planted or 0))
    )
    impasse = Impasse(
        asker=Asker.of(found, heading.id),
        chapter=heading.caption,
        begun=bool(heading.story_hash),
        question=stuck.question.strip(),
        sections=sections,
        foreshadows=[
            OpenForeshadow(name=one.name, note=one.note, due=one.deadline(window))
            for one in pressing[:_FORESHADOWS_OFFERED]
        ],
        known=[*known[-_BRANCHES_RECALLED:]],
        names=bible.main_names,
    )
    en = f"Chapters not yet read for facts: {len(behind)}. Foreshadows planted in them may be missing here."
    hint = say(en, f"还有 {len(behind)} 章未读入台账，其中埋下的伏笔可能没有算进来。")
    return heading, impasse, [hint] * bool(behind)


def _keep(library: Library, book: str, heading: Heading, ways: Sequence[Way]) -> list[Branch]:
    with open_change(library.database, book, "branch") as change:
        now = chapter_to_write(change.session, change.book, change.contents, heading.id or heading.number).heading
        ids = changes.add_branches(change, now, ways, "model")
        return [one for one in read_branches(change.session, change.book, change.contents) if one.id in ids]


def _adoption_warnings(change: Change, branch: Branch, used: Sequence[str], last: Heading) -> list[str]:
    warnings = [
        say(f"“{name}” is no longer open, and is left out.", f"伏笔“{name}”已不是未回收状态，没有写入章纲。")
        for name in branch.foreshadows
        if name not in used
    ]
    later = change.contents.after(last)[:1] if last.id else ()
    if later and (later[0].story_hash or read_plans(change.session, later)[later[0].id] != Plan()):
        en = f"“{later[0].caption}” and what follows are left as they were. See that they still fit."
        warnings.append(say(en, f"“{later[0].caption}”及以后的章节保持原样，请检查是否还接得上。"))
    return warnings


def _checked(change: Change, heading: Heading, way: Way, known: Sequence[str] = ()) -> Way:
    if not way.idea.strip():
        raise BadInput("no_idea", "Say what happens in this branch.", "请写明这条分支里发生什么。")
    still_open = _open_names(change, heading)
    allowed = still_open | {fold(name): name for name in known}
    if wrong := [name for name in way.foreshadows if fold(name) not in allowed]:
        names = " / ".join(still_open.values())
        raise BadInput(
            "foreshadow_not_open",
            f"“{wrong[0]}” is not an open foreshadow at this chapter. Those that are: {names or 'none'}.",
            f"到这一章为止，“{wrong[0]}”不是未回收的伏笔。未回收的有：{names or '无'}。",
        )
    lists = {name: [line.strip() for line in getattr(way, name) if line.strip()] for name in ("beats", "ahead")}
    return way.model_copy(update=lists | {"foreshadows": list({allowed[fold(name)]: 0 for name in way.foreshadows})})


def _open_names(change: Change, heading: Heading) -> dict[str, str]:
    bible = read_bible(change.session, change.book)
    found = open_foreshadows(change.session, change.book, change.contents, bible, heading)
    return {fold(one.name): one.name for one in found}


def _heading_of(change: Change, branch: Branch) -> Heading:
    return chapter_to_write(change.session, change.book, change.contents, branch.chapter_id or branch.chapter).heading


def _changed(change: Change, branch_id: str) -> BranchChanged:
    branch = find_branch(change.session, change.book, change.contents, branch_id)
    return BranchChanged(**dict(branch), change_id=change.id, affected=[])
