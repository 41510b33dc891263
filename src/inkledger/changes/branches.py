"""Keeping branches, and putting one into the outline."""

import time
from collections.abc import Sequence
from typing import Any

from inkledger.bible.storage import read_bible
from inkledger.changes.chapters import NewChapter, add_chapters, update_chapter
from inkledger.changes.record import Change
from inkledger.changes.text import refuse_published
from inkledger.ledger.marks import parse_mark
from inkledger.manuscript.branches import Branch, Way, read_branches
from inkledger.manuscript.chapters import chapter_to_write
from inkledger.manuscript.model import Chapter, Heading, Plan
from inkledger.messages import Message
from inkledger.store.outbox import announce
from inkledger.store.tables.base import new_id
from inkledger.store.tables.branches import BranchRow

_STORED = ("chapter_id", "follows_id", "way", "status", "source", "created_at")
_USES = Message("Foreshadows to use", "用到的伏笔")


def add_branches(change: Change, heading: Heading, ways: Sequence[Way], source: str) -> list[str]:
    """`heading` may be that of the next chapter, which has no id yet. Returns their ids."""
    last = None if heading.id else change.contents.numbered(change.contents.count)
    shared = {"chapter_id": heading.id or None, "follows_id": last and last.id, "status": "open", "source": source}
    now, ids = time.time(), [new_id("w") for _ in ways]
    for turn, (branch_id, way) in enumerate(zip(ids, ways, strict=True)):
        put_branch(change, branch_id, shared | {"way": stored_way(way), "created_at": now + turn / 1e5})
    return ids


def stored_way(way: Way) -> dict[str, Any]:
    return way.model_dump(include=set(Way.model_fields))


def put_branch(change: Change, branch_id: str, fields: dict[str, Any] | None) -> None:
    """Sets the columns that are given; None removes it."""
    row = change.session.get(BranchRow, branch_id)
    before = {name: getattr(row, name) for name in _STORED} if row else None
    after = None if fields is None else (before or {}) | fields
    if after == before:
        return
    change.record("branch", branch_id, {"row": before})
    if after:
        change.session.merge(BranchRow(id=branch_id, book_id=change.book.id, **after))
    else:
        change.session.delete(row)
    change.session.flush()
    announce(change.session, "branches", change.book.id)


def adopt(change: Change, branch: Branch) -> list[tuple[Chapter, Plan]]:
    """Each chapter as it was, with its new plan. A later chapter that has a plan or text of its own is left alone."""
    chapter = chapter_to_write(change.session, change.book, change.contents, branch.chapter_id or branch.chapter)
    planned = [(chapter, _plan_with(change, chapter, branch))]
    chapter_id = _set_plan(change, *planned[0])
    siblings = (
        one for one in read_branches(change.session, change.book, change.contents) if one.chapter_id == chapter_id
    )
    replaced = [one for one in siblings if one.status == "adopted"]
    for other in replaced:
        put_branch(change, other.id, {"status": "open"})
    put_branch(change, branch.id, {"status": "adopted"})
    theirs = [Plan(goal=goal) for other in replaced for goal in other.ahead]
    goals = [*branch.ahead, *[""] * (len(theirs) - len(branch.ahead))]
    for rank, goal in enumerate(goals if branch.chapter else (), (branch.chapter or 0) + 1):
        later = chapter_to_write(change.session, change.book, change.contents, rank)
        if later.paragraphs or later.plan not in (Plan(), *theirs) or not (goal or later.id):
            break
        planned.append((later, Plan(goal=goal)))
        _set_plan(change, *planned[-1])
    return planned


def _plan_with(change: Change, chapter: Chapter, way: Way) -> Plan:
    """What will happen is replaced. Beats marked as written, the viewpoint and what to avoid stay."""
    old, language = chapter.plan, change.book.language
    bible = read_bible(change.session, change.book).as_of(change.contents.rank_at(chapter.heading))
    people = {entry.name for entry in bible.of_kind("character")}
    named = [name for name in bible.names.count("\n".join([way.idea, *way.beats, way.hook])) if name in people]
    custom = {name: text for name, text in old.custom.items() if name not in _USES}
    if way.foreshadows:
        custom[_USES.pick(language)] = Message("; ", "；").pick(language).join(way.foreshadows)
    fields = {
        "goal": way.idea,
        "conflict": "",
        "cast": list(dict.fromkeys([*old.cast, *named])) if chapter.paragraphs or not named else named,
        "beats": [*(beat for beat in old.beats if parse_mark(beat)[0] == "written"), *way.beats],
        "hook": way.hook,
        "promise": way.leads_to,
        "payoff": "",
        "custom": custom,
    }
    return old.model_copy(update=fields)


def _set_plan(change: Change, chapter: Chapter, plan: Plan) -> str:
    heading = chapter.heading
    if not heading.id:
        return add_chapters(change, [NewChapter(label=heading.label, plan=plan, volume_id=heading.volume_id)])[0]
    refuse_published(change, change.chapter_row(heading.id))
    update_chapter(change, heading.id, plan=plan)
    return heading.id
