"""Which chapters a report pays to have read, what that costs, and when one is due unasked."""

from collections.abc import Sequence
from typing import Literal

from sqlalchemy import select

from inkledger.audit.estimate import Price
from inkledger.insight.judgements import Reading, judgements
from inkledger.insight.view import View
from inkledger.llm.gateway import Gateway
from inkledger.manuscript.model import Heading
from inkledger.messages import Language
from inkledger.store.tables.ledger import AuditRow

Scope = Literal["audited", "ends", "everything"]
"""The latest chapters that have been audited; the first and the latest; or all, at a price that was accepted."""

FIRST, LATEST = 3, 10
_SAMPLE = {"zh": "字", "en": "words "}
_BESIDES = {"zh": 1800, "en": 1200}
_ANSWER = {"zh": 700, "en": 450}
_SUMMARY_LENGTH = {"zh": 3000, "en": 1800}


def to_read(view: View, scope: Scope) -> list[Heading]:
    """In reading order, without those whose present wording has been read."""
    chapters = view.numbered
    if scope == "audited":
        chapters = latest_audited(view)
    elif scope == "ends":
        chapters = chapters[:FIRST] + chapters[FIRST:][-LATEST:]
    read = judgements(view.session, view.book, Reading, chapters)
    return [heading for heading in chapters if heading.id not in read]


def latest_audited(view: View) -> list[Heading]:
    latest = view.numbered[-LATEST:]
    query = select(AuditRow.chapter_id, AuditRow.inspected_hash)
    inspected = dict(view.session.execute(query.where(AuditRow.chapter_id.in_([one.id for one in latest]))).all())
    return [heading for heading in latest if inspected.get(heading.id) == heading.story_hash]


def price_of(gateway: Gateway, language: Language, headings: Sequence[Heading], summaries: int, embedded: int) -> Price:
    """`summaries` are calls for long summaries, and `embedded` is the length of the text that lacks vectors."""
    unit = gateway.limits("auditor").tokens(_SAMPLE[language] * 1000) / 1000
    calls = len(headings) + summaries
    sent = round(
        unit * (sum(one.length + _BESIDES[language] for one in headings) + summaries * _SUMMARY_LENGTH[language])
    )
    answered = round(unit * calls * _ANSWER[language])
    each = gateway.estimate("auditor", sent // max(1, calls), answered // max(1, calls))
    vectors = gateway.estimate("embedding", round(unit * embedded), 0).cost if embedded else 0
    return Price(
        chapters=len(headings),
        calls=calls,
        input_tokens=sent + round(unit * embedded),
        output_tokens=answered,
        cost=None if each.cost is None or vectors is None else round(each.cost * calls + vectors, 4),
        currency=each.currency,
        seconds=round(each.seconds * calls),
    )
