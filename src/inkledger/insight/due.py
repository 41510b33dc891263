"""Whether an audit that has just finished calls for a report. It takes the same time in a book of any size."""

from sqlalchemy import func, select

from inkledger.insight.drift import WORLD_KINDS, WORLD_LIMIT, WORLD_REACH, style_drift
from inkledger.insight.scope import latest_audited
from inkledger.insight.view import View
from inkledger.store.tables.insight import ReportRow
from inkledger.store.tables.ledger import NoteRow

_EVERY = 5
_REMEMBERED = 200


def causes_after(view: View, chapter_id: str) -> list[str] | None:
    """If a report is due: the book's `followed` list as it should stand once one is requested."""
    followed = view.session.scalar(select(ReportRow.followed).where(ReportRow.book_id == view.book.id)) or []
    audited = [heading.id for heading in latest_audited(view) if heading.id not in followed]
    drifts = [cause for cause in _drifts(view, chapter_id) if cause not in followed]
    return [*followed, *audited, *drifts][-_REMEMBERED:] if drifts or len(audited) >= _EVERY else None


def _drifts(view: View, chapter_id: str) -> list[str]:
    heading = view.contents.by_id.get(chapter_id)
    if heading not in view.numbered or heading is None:
        return []
    place = view.numbered.index(heading)
    near = [one.id for one in view.numbered[max(0, place + 1 - WORLD_REACH) : place + 1]]
    query = select(NoteRow.chapter_id, func.count()).where(
        NoteRow.chapter_id.in_(near),
        NoteRow.kind.in_(WORLD_KINDS),
        NoteRow.state.in_(("open", "ignored")),
        NoteRow.standing == "live",
    )
    breaches = dict(view.session.execute(query.group_by(NoteRow.chapter_id)).all())
    causes = {
        f"world {chapter_id}": chapter_id in breaches and sum(breaches.values()) >= WORLD_LIMIT,
        f"style {chapter_id}": any(one.drifted for one in style_drift(view, [heading])),
    }
    return [cause for cause, holds in causes.items() if holds]
