"""The record of calls, summed up for the author."""

from datetime import date, timedelta
from typing import Any

from pydantic import BaseModel, Field
from sqlalchemy import Select, and_, case, func, select, true
from sqlalchemy.orm import Session

from inkledger.access.grants import visible
from inkledger.llm.spending import converted, spent_today, start_of
from inkledger.settings import Currency, Settings
from inkledger.store.tables.manuscript import BookRow, ChapterRow
from inkledger.store.tables.models import CallRow
from inkledger.store.tables.work import DraftRow

_LATEST_SHOWN = 20
_Query = Select[*tuple[Any, ...]]


class _Sums(BaseModel):
    calls: int
    failed: int
    unpriced: int
    """Calls that used tokens at an unknown price, which neither `cost` nor the cap can count."""
    input_tokens: int
    output_tokens: int
    seconds: float
    cost: float


class UsageLine(_Sums):
    role: str
    model: str


class UsageShare(_Sums):
    key: str | None = Field(
        description="A book's short name or a chapter's id; null for the calls of none that exists."
    )
    label: str | None


class RecordedCall(BaseModel, from_attributes=True):
    created_at: float
    trace_id: str
    role: str
    purpose: str
    model: str
    input_tokens: int
    output_tokens: int
    estimated: bool
    seconds: float
    first_word_seconds: float | None
    cost: float | None
    currency: Currency | None
    outcome: str


class Usage(BaseModel):
    currency: Currency
    today: float
    daily_cap: float
    days: int
    cost: float
    lines: list[UsageLine]
    books: list[UsageShare]
    chapters: list[UsageShare] = Field(description="Only when one book is asked for.")
    latest: list[RecordedCall]


def usage(
    session: Session, settings: Settings, days: int, trace_id: str | None = None, book_id: str | None = None
) -> Usage:
    """The last `days` days, today included; or every call of one trace."""
    since = CallRow.created_at >= start_of(date.today() - timedelta(days - 1))
    wanted = (CallRow.trace_id == trace_id if trace_id else since) & visible(CallRow.book_id)
    wanted &= CallRow.book_id == book_id if book_id else true()
    sums = _sums(settings).where(wanted)
    grouped = sums.add_columns(CallRow.role, CallRow.model).group_by(CallRow.role, CallRow.model)
    rows = session.execute(grouped.order_by(CallRow.role, CallRow.model))
    lines = [UsageLine.model_validate(row._asdict()) for row in rows]
    latest = select(CallRow).where(wanted).order_by(CallRow.id.desc()).limit(None if trace_id else _LATEST_SHOWN)
    return Usage(
        currency=settings.currency,
        today=spent_today(session, settings, visible(CallRow.book_id)),
        daily_cap=settings.daily_cap,
        days=days,
        cost=sum(line.cost for line in lines),
        lines=lines,
        books=_by_book(session, sums),
        chapters=_by_chapter(session, sums, book_id) if book_id else [],
        latest=[RecordedCall.model_validate(row) for row in session.scalars(latest)],
    )


def _sums(settings: Settings) -> _Query:
    in_one_currency = case(
        (CallRow.currency == "USD", converted(1, "USD", settings)), else_=converted(1, "CNY", settings)
    )
    return select(
        func.count().label("calls"),
        func.count().filter(CallRow.outcome.not_in(("ok", "length", "cancelled"))).label("failed"),
        func.count().filter(and_(CallRow.cost.is_(None), CallRow.input_tokens > 0)).label("unpriced"),
        func.sum(CallRow.input_tokens).label("input_tokens"),
        func.sum(CallRow.output_tokens).label("output_tokens"),
        func.sum(CallRow.seconds).label("seconds"),
        func.coalesce(func.sum(CallRow.cost * in_one_currency), 0).label("cost"),
    ).select_from(CallRow)


def _by_book(session: Session, sums: _Query) -> list[UsageShare]:
    """The dearest first."""
    named = sums.outerjoin(BookRow, BookRow.id == CallRow.book_id).group_by(BookRow.name, BookRow.title)
    rows = session.execute(named.add_columns(BookRow.name.label("key"), BookRow.title.label("label")))
    shares = (UsageShare.model_validate(row._asdict()) for row in rows)
    return sorted(shares, key=lambda share: (-share.cost, -share.input_tokens))


def _by_chapter(session: Session, sums: _Query, book_id: str) -> list[UsageShare]:
    """In reading order. A new chapter has no id while it is drafted, so its calls are found by their trace."""
    drafts = select(DraftRow.trace_id, func.min(DraftRow.chapter_id).label("chapter_id")).join(ChapterRow)
    drafts = drafts.where(ChapterRow.book_id == book_id).group_by(DraftRow.trace_id)
    drafted = drafts.having(func.count(DraftRow.chapter_id.distinct()) == 1).subquery()
    joined = sums.outerjoin(drafted, and_(drafted.c.trace_id == CallRow.trace_id, CallRow.role == "writer"))
    joined = joined.outerjoin(ChapterRow, ChapterRow.id == func.coalesce(CallRow.chapter_id, drafted.c.chapter_id))
    caption = func.trim(ChapterRow.label + " " + ChapterRow.title)
    query = joined.add_columns(ChapterRow.id.label("key"), caption.label("label")).group_by(ChapterRow.id)
    rows = session.execute(query.order_by(ChapterRow.position.nulls_last()))
    return [UsageShare.model_validate(row._asdict()) for row in rows]
