"""What a run will cost, what it has cost, and the limit on that."""

import math

from pydantic import Field
from sqlalchemy import func, select

from inkledger.autopilot.model import BATCH
from inkledger.autopilot.run import Run
from inkledger.llm.calls import Role
from inkledger.llm.failures import Paused
from inkledger.llm.gateway import Gateway
from inkledger.llm.spending import converted, money
from inkledger.manuscript.model import Value
from inkledger.messages import Language
from inkledger.settings import Currency, Settings
from inkledger.store.tables.models import CallRow

_UNIT = {"zh": "字", "en": "words "}
_MATERIAL = {"zh": 1.0, "en": 0.6}
_CHAPTER: tuple[tuple[Role, int, float, float], ...] = (
    ("writer", 14_000, 0, 1),  # the draft
    ("writer", 1200, 1, 0.4),  # one round of fixes, which most chapters need
    ("auditor", 2500, 1, 0.9),  # its facts
    ("auditor", 9000, 1, 0.2),  # the inspection
    ("auditor", 4000, 1, 0.6),  # the grade
)
_BATCH: tuple[tuple[Role, int, float, float], ...] = (("writer", 7000, 0, 1), ("auditor", 2500, BATCH, 0.2))
"""For each call: who answers, the material sent in Chinese characters, and the chapters sent and received."""
_OPENING_AND_CLOSE = 2
"""The interview, the plan and the last look cost about as much as this many batches' own calls."""


class Estimate(Value):
    chapters: int
    calls: int
    tokens: int
    cost: float | None = Field(description="Null where a model's price is unknown.")
    currency: Currency
    seconds: int


class Spent(Value):
    calls: int
    tokens: int
    cost: float
    currency: Currency


def estimate(gateway: Gateway, language: Language, chapters: int, length: int, *, parallel: bool) -> Estimate:
    """Without retries. The pace is that of the models' latest calls."""
    batches = math.ceil(chapters / BATCH) + _OPENING_AND_CLOSE if chapters else 0
    at_once = 2 if parallel else 1  # some chapters of a batch wait for others
    calls, tokens, seconds, costs = 0, 0, 0.0, []
    for table, times, sharing in ((_CHAPTER, chapters, at_once), (_BATCH, batches, 1)):
        for role, material, sent, received in table:
            unit = gateway.limits(role).tokens(_UNIT[language] * 1000) / 1000
            sizes = round((material * _MATERIAL[language] + sent * length) * unit), round(received * length * unit)
            one = gateway.estimate(role, *sizes)
            calls, tokens, seconds = calls + times, tokens + sum(sizes) * times, seconds + one.seconds * times / sharing
            costs.append(None if one.cost is None else one.cost * times)
    cost = None if None in costs else round(sum(filter(None, costs)), 4)
    return Estimate(
        chapters=chapters, calls=calls, tokens=tokens, cost=cost, currency=one.currency, seconds=round(seconds)
    )


def spent(run: Run, settings: Settings) -> Spent:
    totals = func.count(), func.sum(CallRow.input_tokens + CallRow.output_tokens), func.sum(CallRow.cost)
    query = select(CallRow.currency, *totals).where(CallRow.trace_id == run.id).group_by(CallRow.currency)
    rows = run.session.execute(query).all()
    cost = sum(converted(cost or 0, currency, settings) for currency, _, _, cost in rows)
    calls, tokens = sum(row[1] for row in rows), sum(row[2] for row in rows)
    return Spent(calls=calls, tokens=tokens, cost=round(cost, 6), currency=settings.currency)


def check_budget(run: Run, gateway: Gateway, settings: Settings, role: Role, sizes: tuple[int, int]) -> None:
    """Refuse a call that would pass the budget. In parallel, there must be room for a whole batch of them."""
    budget = run.state.order.budget
    if budget is None:
        return
    used, cost = spent(run, settings).cost, gateway.estimate(role, *sizes).cost or 0
    if used + cost * (BATCH if run.state.order.parallel else 1) > budget:
        used_text, budget_text = money(used, settings.currency), money(budget, settings.currency)
        raise Paused(
            "budget_spent",
            f"The next call would pass this run's budget ({used_text} of {budget_text} spent). "
            "Resume with a larger one.",
            f"下一次调用会超出本次自动写作的预算（已用 {used_text}，预算 {budget_text}）。请调高预算后继续。",
        )
