"""What was really written: daily counts, the author's pace, and chapters in reserve."""

import time
from collections import Counter
from collections.abc import Iterable
from datetime import date, datetime, tzinfo

from sqlalchemy import select
from sqlalchemy.orm import Session

from inkledger.agenda.clock import DAY
from inkledger.agenda.model import Shelved, Tally
from inkledger.manuscript.model import Book, Heading
from inkledger.store.tables.agenda import TallyRow
from inkledger.store.tables.manuscript import BookRow

_QUARTER = 900
PACE_DAYS = 14


def add_to_tally(session: Session, book: Book, chapter_id: str, length: int) -> None:
    """Within a change, which holds the book's lock."""
    if not length:
        return
    quarter = int(time.time()) // _QUARTER
    if row := session.get(TallyRow, (chapter_id, quarter)):
        row.length += length
    else:
        session.add(TallyRow(chapter_id=chapter_id, quarter=quarter, book_id=book.id, length=length))


def read_tallies(session: Session, zone: tzinfo | None) -> list[Tally]:
    query = select(TallyRow.quarter, BookRow.name, TallyRow.chapter_id, TallyRow.length)
    sums: Counter[tuple[date, str, str]] = Counter()
    for quarter, book, chapter_id, length in session.execute(query.join(BookRow, BookRow.id == TallyRow.book_id)):
        sums[datetime.fromtimestamp(quarter * _QUARTER, zone).date(), book, chapter_id] += length
    return [Tally(*key, length) for key, length in sorted(sums.items())]


def daily_lengths(tallies: Iterable[Tally], book: str | None = None) -> Counter[date]:
    """Net of cuts, so a day of cutting is below zero."""
    days: Counter[date] = Counter()
    for tally in tallies:
        if book in (None, tally.book):
            days[tally.day] += tally.length
    return days


def daily_pace(tallies: Iterable[Tally], today: date, book: str | None = None) -> int | None:
    """The mean of the last two weeks, or since writing began. Idle days count; today does only if it is the first."""
    days = {day: length for day, length in daily_lengths(tallies, book).items() if day <= today and length > 0}
    if not days:
        return None
    first = max(min(days), today - PACE_DAYS * DAY)
    recent = sum(length for day, length in days.items() if first <= day < today)
    return recent // (today - first).days if recent else days.get(today)


def has_published(book: Shelved) -> bool:
    return any(heading.status == "published" for heading in book.contents.written)


def in_reserve(book: Shelved) -> list[Heading]:
    """Written, and after the last published one. A last draft under half a chapter long is not finished."""
    chapters = [heading for heading in book.contents.written if heading.number]
    published = max((heading.position for heading in chapters if heading.status == "published"), default=None)
    waiting = [heading for heading in chapters if published is None or heading.position > published]
    if waiting and waiting[-1].status == "draft" and waiting[-1].length < book.chapter_length / 2:
        waiting.pop()
    return waiting
