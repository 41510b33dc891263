"""What calls have cost, the daily cap, and what further calls would cost."""

from datetime import date, datetime, time
from statistics import median

from sqlalchemy import ColumnElement, func, select
from sqlalchemy.orm import Session

from inkledger.llm.calls import Estimate
from inkledger.llm.failures import Paused
from inkledger.llm.profiles import Model
from inkledger.settings import Currency, Settings
from inkledger.store.tables.models import CallRow

_UNMEASURED_SECONDS_PER_TOKEN = 1 / 30
_UNMEASURED_FIRST_WORD = 2.0


def money(amount: float, currency: Currency) -> str:
    digits = 4 if 0 < amount < 0.01 else 2
    return f"{'¥' if currency == 'CNY' else '$'}{amount:.{digits}f}"


def converted(amount: float, currency: str | None, settings: Settings) -> float:
    """`amount` in the author's currency."""
    if currency == settings.currency:
        return amount
    return amount * settings.yuan_per_dollar if currency == "USD" else amount / settings.yuan_per_dollar


def start_of(day: date) -> float:
    return datetime.combine(day, time.min).timestamp()


def spent_today(session: Session, settings: Settings, *only: ColumnElement[bool]) -> float:
    totals = session.execute(
        select(CallRow.currency, func.sum(CallRow.cost))
        .where(CallRow.created_at >= start_of(date.today()), *only)
        .group_by(CallRow.currency)
    )
    return sum(converted(cost or 0, currency, settings) for currency, cost in totals)


def check_cap(session: Session, settings: Settings, model: Model, input_tokens: int) -> None:
    """Refuse a call whose prompt alone would pass the cap. A free model is never refused."""
    price = model.price
    if not (settings.daily_cap and price and (price.input or price.output)):
        return
    spent = spent_today(session, settings)
    if spent + converted(price.of(input_tokens, 0), price.currency, settings) >= settings.daily_cap:
        used, cap = money(spent, settings.currency), money(settings.daily_cap, settings.currency)
        raise Paused(
            "daily_cap",
            f"This call would pass today's cap ({used} of {cap} spent). Raise the cap in the settings or with "
            "`inkledger model cap AMOUNT --resume`, or go on tomorrow.",
            f"这次调用会超出今日上限（已用 {used}，上限 {cap}）。"
            "请在设置中或用 `inkledger model cap 金额 --resume` 调高上限，或明天再继续。",
        )


def estimate(session: Session, settings: Settings, model: Model, input_tokens: int, output_tokens: int) -> Estimate:
    """The time is that of the model's latest calls, scaled to the length of the reply."""
    latest = session.scalars(
        select(CallRow)
        .where(CallRow.model_key == model.traits_key, CallRow.outcome == "ok", CallRow.output_tokens > 0)
        .order_by(CallRow.id.desc())
        .limit(20)
    ).all()
    wait, pace = _UNMEASURED_FIRST_WORD, _UNMEASURED_SECONDS_PER_TOKEN
    if latest:
        wait = median(call.first_word_seconds or 0 for call in latest)
        writing = sum(call.seconds - (call.first_word_seconds or 0) for call in latest)
        pace = writing / sum(call.output_tokens for call in latest)
    price = model.price
    cost = converted(price.of(input_tokens, output_tokens), price.currency, settings) if price else None
    return Estimate(cost, settings.currency, wait + pace * output_tokens)
