"""The record of calls, summed up for the author."""

from datetime import date, timedelta

from pydantic import BaseModel
from sqlalchemy import and_, case, func, select
from sqlalchemy.orm import Session

from inkledger.access.grants import visible
from inkledger.llm.spending import converted, spent_today, start_of
from inkledger.settings import Currency, Settings
from inkledger.store.tables.models import CallRow

_LATEST_SHOWN = 20


class UsageLine(BaseModel):
    role: str
    model: str
    calls: int
    failed: int
    unpriced: int
    """Calls that used tokens at an unknown price, which neither `cost` nor the cap can count."""
    input_tokens: int
    output_tokens: int
    seconds: float
    cost: float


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
    latest: list[RecordedCall]


def usage(session: Session, settings: Settings, days: int, trace_id: str | None = None) -> Usage:
    """The last `days` days, today included; or every call of one trace."""
    since = CallRow.created_at >= start_of(date.today() - timedelta(days - 1))
    wanted = (CallRow.trace_id == trace_id if trace_id else since) & visible(CallRow.book_id)
    in_one_currency = case(
        (CallRow.currency == "USD", converted(1, "USD", settings)), else_=converted(1, "CNY", settings)
    )
    sums = select(
        CallRow.role,
        CallRow.model,
        func.count().label("calls"),
        func.count().filter(CallRow.outcome.not_in(("ok", "length", "cancelled"))).label("failed"),
        func.count().filter(and_(CallRow.cost.is_(None), CallRow.input_tokens > 0)).label("unpriced"),
        func.sum(CallRow.input_tokens).label("input_tokens"),
        func.sum(CallRow.output_tokens).label("output_tokens"),
        func.sum(CallRow.seconds).label("seconds"),
        func.coalesce(func.sum(CallRow.cost * in_one_currency), 0).label("cost"),
    )
    grouped = sums.where(wanted).group_by(CallRow.role, CallRow.model).order_by(CallRow.role, CallRow.model)
    lines = [UsageLine.model_validate(row._asdict()) for row in session.execute(grouped)]
    latest = select(CallRow).where(wanted).order_by(CallRow.id.desc()).limit(None if trace_id else _LATEST_SHOWN)
    return Usage(
        currency=settings.currency,
        today=spent_today(session, settings, visible(CallRow.book_id)),
        daily_cap=settings.daily_cap,
        days=days,
        cost=sum(line.cost for line in lines),
        lines=lines,
        latest=[RecordedCall.model_validate(row) for row in session.scalars(latest)],
    )
