"""The working ledger in a run: put before the writer at each chapter, and written back after it."""

from inkledger.audit.relevance import overlaps
from inkledger.autopilot.replies import CoreSwap, Doubt, PlanReply, WriteBack
from inkledger.autopilot.run import OpenRun, Run
from inkledger.ledger import working
from inkledger.ledger.derive import story_finder
from inkledger.ledger.working import LONGEST_LINE, MOST_CORE, Beliefs, CoreChange, OpenQuestion, Verified
from inkledger.manuscript.model import Chapter

_SHOWN_NEWEST, _SHOWN_RELEVANT = 4, 8
_SHOWN_OPEN = 8
_A_CHAPTER = 3


def begin_beliefs(run: OpenRun, plan: PlanReply) -> None:
    """A new run has a new goal. The rest of an earlier ledger stands."""
    goal, action = plan.goal[:LONGEST_LINE], run.prompts.render("next", number=run.state.first)
    old = working.read_beliefs(run.session, run.book) or Beliefs(goal=goal, next=action)
    core = list(dict.fromkeys([*old.core, *(line[:LONGEST_LINE] for line in plan.core if line)]))[:MOST_CORE]
    update = {"goal": goal, "next": action, "core": core, "open": _with_doubts(old.open, plan.open)}
    working.store_beliefs(run.session, run.book, old.model_copy(update=update))


def shown_open(beliefs: Beliefs) -> list[OpenQuestion]:
    """The oldest, which have waited longest, and the newest."""
    half = _SHOWN_OPEN // 2
    return beliefs.open if len(beliefs.open) <= _SHOWN_OPEN else beliefs.open[:half] + beliefs.open[-half:]


def shown_beliefs(run: Run, about: str, before: int | None = None) -> str:
    """`before` is a chapter's position: what later chapters verified is left out."""
    beliefs = working.read_beliefs(run.session, run.book)
    if beliefs is None:
        return ""
    contents, render = run.contents, run.prompts.render
    entries = working.standing(working.read_verified(run.session, run.book))
    action = beliefs.next
    if before is not None:
        batch = [one for one in run.headings(run.state.batch) if one.position <= before]
        if any(run.record(one.id).stage not in ("locked", "yours") for one in batch[:-1]):
            action = render("next", number=batch[-1].number)  # the ledger's own is for a chapter still being written
        later = {one.id for one in contents.headings if one.position >= before}
        entries = [entry for entry in entries if entry.chapter_id not in later]
    entries = _most_relevant(entries, about)
    lost = working.lost_evidence(run.session, contents, entries)
    verified = [
        f"#{one.number} [{contents.number_of(one.chapter_id) or '-'}] {one.text}" for one in entries if one not in lost
    ]
    parts = {
        "goal": [beliefs.goal],
        "core": [f"{turn}. {line}" for turn, line in enumerate(beliefs.core, 1)],
        "verified": verified,
        "open": [f"{turn}. {one.question} → {one.settled_by}" for turn, one in enumerate(shown_open(beliefs), 1)],
        "next": [action],
    }
    lines = (line for name, own in parts.items() if own for line in (render(f"working.{name}"), *own))
    return run.section("working", *lines)


def _most_relevant(entries: list[Verified], about: str) -> list[Verified]:
    older, newest = entries[:-_SHOWN_NEWEST], entries[-_SHOWN_NEWEST:]
    scores = overlaps(about, [entry.text for entry in older])
    chosen = sorted(range(len(older)), key=lambda index: (-scores[index], -index))[:_SHOWN_RELEVANT]
    return [*(older[index] for index in sorted(chosen)), *newest]


def write_back(run: OpenRun, chapter: Chapter, told: WriteBack, seen: Beliefs) -> None:
    """`seen` is the ledger as the grader saw it, to which its numbers refer. Nothing is verified without a quote."""
    session, book, finder = run.session, run.book, story_finder(chapter)
    beliefs = working.read_beliefs(session, book) or seen
    for shown in told.verified[:_A_CHAPTER]:
        if shown.text and (found := finder.find_nearest(shown.quote)):
            working.add_verified(session, book, shown.text[:LONGEST_LINE], chapter.id, found.quote)
    settled = [one for turn, one in enumerate(shown_open(seen), 1) if turn in told.settled]
    still_open = _with_doubts([one for one in beliefs.open if one not in settled], told.opened[:_A_CHAPTER])
    action = told.next[:LONGEST_LINE] or run.prompts.render("next", number=(chapter.heading.number or 0) + 1)
    steered = beliefs.next != seen.next and not run.state.order.parallel
    beliefs = beliefs.model_copy(update={"open": still_open, "next": beliefs.next if steered else action})
    if told.swap and (change := _core_change(chapter, told.swap, seen, beliefs)):
        beliefs = working.change_core(session, book, beliefs, change, chapter.id)
    working.store_beliefs(session, book, beliefs)


def _core_change(chapter: Chapter, swap: CoreSwap, seen: Beliefs, now: Beliefs) -> CoreChange | None:
    """None, if the swap does not say which entry leaves and where it goes."""
    enters = swap.enters[:LONGEST_LINE]
    leaves = seen.core[swap.leaves - 1] if 0 < swap.leaves <= len(seen.core) else ""
    if not enters:
        return None
    if leaves not in now.core:
        return CoreChange(enters=enters) if len(now.core) < MOST_CORE else None
    if found := story_finder(chapter).find_nearest(swap.quote):
        return CoreChange(enters=enters, leaves=leaves, to="verified", quote=found.quote)
    settled_by = swap.settled_by[:LONGEST_LINE]
    return CoreChange(enters=enters, leaves=leaves, settled_by=settled_by) if settled_by else None


def _with_doubts(known: list[OpenQuestion], doubts: list[Doubt]) -> list[OpenQuestion]:
    """One that does not say what would settle it is not taken."""
    new = (
        OpenQuestion(question=one.question[:LONGEST_LINE], settled_by=one.settled_by[:LONGEST_LINE])
        for one in doubts
        if one.question and one.settled_by
    )
    return list({one.question: one for one in (*known, *new)}.values())
