"""A book's table of contents: the one place where ranks are counted."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session

from inkledger.errors import NotFound
from inkledger.manuscript.model import Book, Heading, Plan, Volume
from inkledger.store.recent import Recent
from inkledger.store.tables.manuscript import BookRow, ChapterRow, VolumeRow

_COLUMNS = ("position", "label", "title", "status", "length", "revision", "volume_id", "story_hash")
_recent: Recent["Contents"] = Recent(8)


class Contents:
    def __init__(
        self, headings: Sequence[Heading], volumes: Sequence[Volume], plans: Mapping[str, Plan] | None = None
    ) -> None:
        self.headings = tuple(headings)
        """In reading order, planned chapters included."""
        self.volumes = tuple(volumes)
        self.volume_plans = {one.id: (plans or {}).get(one.id) or Plan() for one in volumes}
        self.by_id = {heading.id: heading for heading in headings}
        self._numbered = [heading for heading in headings if heading.number]
        self._positions = [heading.position for heading in headings]

    @cached_property
    def written(self) -> tuple[Heading, ...]:
        """The chapters that tell some of the story. Front matter does not."""
        return tuple(heading for heading in self.headings if heading.story_hash and heading.kind != "front")

    @cached_property
    def next_number(self) -> int:
        """The rank after the last numbered chapter that has text."""
        return next((heading.number or 0 for heading in reversed(self._numbered) if heading.story_hash), 0) + 1

    @property
    def count(self) -> int:
        """Of numbered chapters."""
        return len(self._numbered)

    def numbered(self, rank: int) -> Heading | None:
        return self._numbered[rank - 1] if 0 < rank <= len(self._numbered) else None

    def find(self, id_or_rank: str | int) -> Heading:
        rank = as_rank(id_or_rank)
        if heading := self.by_id.get(str(id_or_rank)) if rank is None else self.numbered(rank):
            return heading
        if (
            len(labelled := [one for one in self.headings if one.label and one.label == id_or_rank]) == 1
            and rank is None
        ):
            return labelled[0]
        raise NotFound(
            "no_such_chapter",
            f"There is no chapter {id_or_rank}. Give a chapter's id, or its number: the book has {self.count}.",
            f"没有章节 {id_or_rank}。请给出章节的 id 或序号；本书共 {self.count} 章。",
        )

    def before(self, heading: Heading) -> tuple[Heading, ...]:
        return self.headings[: bisect_left(self._positions, heading.position)]

    def after(self, heading: Heading) -> tuple[Heading, ...]:
        return self.headings[bisect_left(self._positions, heading.position + 1) :]

    def rank_at(self, heading: Heading) -> int:
        """Its rank; for an unnumbered part, that of the chapter before it, or 0."""
        return heading.number or next((one.number for one in reversed(self.before(heading)) if one.number), 0)

    def number_of(self, chapter_id: str | None) -> int | None:
        heading = self.by_id.get(chapter_id or "")
        return heading.number if heading else None


def as_rank(id_or_rank: str | int) -> int | None:
    text = str(id_or_rank).strip()
    return int(text) if text.isdecimal() and len(text) < 10 else None


def read_contents(session: Session, book: Book) -> Contents:
    stamp = session.scalar(select(BookRow.contents_stamp).where(BookRow.id == book.id))
    return _recent.get((book.id, stamp), lambda: _load(session, book))


def _load(session: Session, book: Book) -> Contents:
    query = select(ChapterRow.id, ChapterRow.kind, *(getattr(ChapterRow, name) for name in _COLUMNS))
    query = query.where(ChapterRow.book_id == book.id, ~ChapterRow.deleted).order_by(ChapterRow.position)
    rows: Sequence[Any] = session.connection().execute(query).all()
    headings, rank = [], 0
    for chapter_id, kind, *rest in rows:
        rank += kind == "chapter"
        headings.append(Heading(chapter_id, kind, rank if kind == "chapter" else None, *rest))
    volumes = {row.id: row for row in session.scalars(select(VolumeRow).where(VolumeRow.book_id == book.id))}
    used = dict.fromkeys(heading.volume_id for heading in headings if heading.volume_id)
    in_order = [volumes[volume_id] for volume_id in used]
    plans = {row.id: Plan.model_validate(row.plan) for row in in_order if row.plan}
    return Contents(headings, [Volume(row.id, row.label, row.title) for row in in_order], plans)
