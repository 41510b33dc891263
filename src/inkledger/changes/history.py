"""A chapter's past, read from the revisions that changed its text."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rapidfuzz.distance import LCSseq, Levenshtein
from sqlalchemy import select
from sqlalchemy.orm import Session

from inkledger.changes.splices import go_back
from inkledger.errors import NotFound
from inkledger.manuscript.model import Chapter, Paragraph
from inkledger.store.tables.manuscript import RevisionRow

_SITTING_SECONDS = 600
_LARGE_CUT = 100
"""In characters. The text as it stood before such a cut is always a version of its own."""


@dataclass(frozen=True, slots=True)
class Stage:
    """The text as one draft, one command or one stretch of typing left it."""

    revision: int
    paragraphs: Sequence[Paragraph]
    step: RevisionRow | None
    """The last that led to it; None for the text that the chapter began with."""


class Line(NamedTuple):
    """One paragraph in two versions. It is empty in the one that lacks it."""

    before: str
    after: str


def stages_of(session: Session, chapter: Chapter, *, every: bool = False) -> Iterator[Stage]:
    """The latest first. With `every`, each save stands alone."""
    paragraphs: Sequence[Paragraph] = chapter.paragraphs
    revision, last, has_cut = chapter.heading.revision, None, False
    for step in _steps(session, chapter.id, 0):
        if every or last is None or not _joins(step, last, has_cut):
            last = step
            yield Stage(revision, paragraphs, step)
        earlier = go_back(paragraphs, step.before["splices"])
        has_cut = _cut(paragraphs, step) >= _LARGE_CUT
        paragraphs, revision = earlier, revision - 1
    yield Stage(revision, paragraphs, None)


def text_at(session: Session, chapter: Chapter, revision: int) -> list[Paragraph]:
    latest = chapter.heading.revision
    steps = _steps(session, chapter.id, revision) if 0 <= revision <= latest else None
    if steps is None or len(steps) != latest - revision:
        raise NotFound(
            "no_such_version",
            f"“{chapter.heading.caption}” has no version {revision}; its latest is {latest}. Its history lists them.",
            f"“{chapter.heading.caption}”没有版本 {revision}，最新的是 {latest}。请先查看它的历史版本。",
        )
    paragraphs = list(chapter.paragraphs)
    for step in steps:
        paragraphs = go_back(paragraphs, step.before["splices"])
    return paragraphs


def side_by_side(old: Sequence[Paragraph], new: Sequence[Paragraph]) -> Iterator[Line]:
    """In reading order. A paragraph is followed by its id, so a reworded one stands beside what it was."""
    numbers: dict[str, int] = {}
    ours, theirs = ([numbers.setdefault(one.id, len(numbers)) for one in side] for side in (old, new))
    for step in Levenshtein.opcodes(ours, theirs):
        gone, come = old[step.src_start : step.src_end], new[step.dest_start : step.dest_end]
        if step.tag == "equal" or [one.text for one in gone] == [one.text for one in come]:
            yield from (Line(one.text, other.text) for one, other in zip(gone, come, strict=True))
        else:
            yield from (Line(one.text, "") for one in gone)
            yield from (Line("", one.text) for one in come)


def _steps(session: Session, chapter_id: str, after: int) -> Sequence[RevisionRow]:
    query = select(RevisionRow).where(RevisionRow.target_id == chapter_id, RevisionRow.number > after)
    return session.scalars(query.order_by(RevisionRow.id.desc())).all()


def _joins(step: RevisionRow, last: RevisionRow, cut_follows: bool) -> bool:
    """Whether `step` belongs to the stage that ends with `last`. A streamed draft is saved many times as one."""
    if step.change_id == last.change_id:
        return True
    if (step.reason, step.author, step.trace_id) != (last.reason, last.author, last.trace_id):
        return False
    return step.reason == "edit" and not cut_follows and last.created_at - step.created_at < _SITTING_SECONDS


def _cut(after: Sequence[Paragraph], step: RevisionRow) -> int:
    """How many characters the step took out or wrote over."""
    splices = step.before["splices"]
    old = "".join(text for _, _, stored in splices for _, text, _ in stored)
    new = "".join(one.text for start, end, _ in splices for one in after[start:end])
    return len(old) - LCSseq.similarity(old, new)
