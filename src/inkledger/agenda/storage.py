"""Reading the agenda, and the one way to change it. Undo is a change too, so history only grows."""

from datetime import datetime, tzinfo
from typing import Any

from sqlalchemy import func, select, text
from sqlalchemy.orm import Session

from inkledger.agenda.clock import at
from inkledger.agenda.model import AgendaPlan, Item
from inkledger.errors import BadInput, Conflict
from inkledger.store.acting import actor
from inkledger.store.outbox import announce
from inkledger.store.tables.agenda import AgendaItemRow, AgendaRevisionRow
from inkledger.store.tables.base import new_id

_AGENDA_LOCK = 0xA6E4DA
_REACH = 2000
_Step = tuple[str, dict[str, Any]]
"""An item's id and what it becomes; empty if it goes."""


def read_items(session: Session, zone: tzinfo | None) -> list[Item]:
    """In order of time, those with none last."""
    items = [_item_of(row, zone) for row in session.scalars(select(AgendaItemRow))]
    return sorted(items, key=lambda item: (item.moment.timestamp() if item.moment else float("inf"), item.title))


def last_touched(session: Session) -> list[str]:
    latest = select(AgendaRevisionRow.change_id).order_by(AgendaRevisionRow.id.desc()).limit(1).scalar_subquery()
    return list(session.scalars(select(AgendaRevisionRow.item_id).where(AgendaRevisionRow.change_id == latest)))


def is_current(session: Session, plan: AgendaPlan) -> bool:
    """Whether everything that the plan would change is as it was when the plan was made."""
    revisions = dict(session.execute(select(AgendaItemRow.id, AgendaItemRow.revision)).all())
    befores = {change.before.id: change.before.revision for change in plan.changes if change.before}
    afters = [change.after for change in plan.changes if change.after]
    made = {item.id for item in afters} - befores.keys()
    goals = {item.goal_id for item in afters if item.goal_id} - made
    stands = all(revisions.get(item_id) == revision for item_id, revision in befores.items())
    return stands and not made & revisions.keys() and goals <= revisions.keys()


def apply_plan(session: Session, plan: AgendaPlan) -> str:
    """All of it or none, in the caller's transaction. Returns the change's id."""
    _take_turn(session)
    if not is_current(session, plan):
        raise Conflict(
            "agenda_changed",
            "The agenda has changed since this was proposed. Nothing was changed; ask again.",
            "日程在这项提议之后已有变动。未作任何修改；请重新提出。",
        )
    steps = [
        (item.id, change.after.model_dump(mode="json", exclude={"id", "revision"}) if change.after else {})
        for change in plan.changes
        if (item := change.after or change.before)
    ]
    return _write(session, steps, plan.reason)


def undo(session: Session) -> str:
    """Take back the latest change that stands. Returns its reason."""
    undone = set()
    for change_id, reason, undoes in _history(session):
        if reason == "undo":
            undone.add(undoes)
        elif change_id not in undone:
            _take_back(session, change_id, "undo")
            return reason
    raise BadInput("nothing_to_undo", "There is nothing to undo in the agenda.", "日程里没有可撤销的改动。")


def redo(session: Session) -> str:
    """Take back the latest undo, if nothing else has been done since."""
    redone = set()
    for change_id, reason, undoes in _history(session):
        if reason == "undo" and change_id not in redone:
            _take_back(session, change_id, "redo")
            return reason
        if reason not in ("undo", "redo"):
            break
        redone.add(undoes)
    raise BadInput("nothing_to_redo", "There is nothing to redo in the agenda.", "日程里没有可重做的改动。")


def _take_turn(session: Session) -> None:
    """SQLite has one writer anyway."""
    if session.get_bind().dialect.name == "postgresql":
        session.execute(text(f"SELECT pg_advisory_xact_lock({_AGENDA_LOCK})"))


def _history(session: Session) -> list[tuple[str, str, str | None]]:
    _take_turn(session)
    columns = AgendaRevisionRow.change_id, AgendaRevisionRow.reason, AgendaRevisionRow.undoes
    query = select(*columns).group_by(*columns).order_by(func.max(AgendaRevisionRow.id).desc())
    return list(session.execute(query.limit(_REACH)))


def _take_back(session: Session, change_id: str, reason: str) -> None:
    query = select(AgendaRevisionRow.item_id, AgendaRevisionRow.before).where(AgendaRevisionRow.change_id == change_id)
    _write(session, list(session.execute(query)), reason, change_id)


def _write(session: Session, steps: list[_Step], reason: str, undoes: str | None = None) -> str:
    """An item's revision is its step's serial number, so one that goes and returns is never taken for unchanged."""
    change_id = new_id("r")
    for item_id, data in steps:
        row = session.get(AgendaItemRow, item_id)
        step = AgendaRevisionRow(change_id=change_id, item_id=item_id, before=row.data if row else {}, after=data)
        step.author, step.trace_id = actor()
        step.reason, step.undoes = reason, undoes
        session.add(step)
        session.flush()
        if data:
            session.merge(AgendaItemRow(id=item_id, data=data, revision=step.id))
        elif row:
            session.delete(row)
    announce(session, "agenda")
    session.flush()
    return change_id


def _item_of(row: AgendaItemRow, zone: tzinfo | None) -> Item:
    """When the author changes zone, an appointment keeps its instant and a day keeps its date."""
    item = Item(id=row.id, revision=row.revision, **row.data)

    def local(moment: datetime | None) -> datetime | None:
        return moment and (at(moment.date(), moment.time(), zone) if item.all_day else moment.astimezone(zone))

    return item.model_copy(update={"start": local(item.start), "due": local(item.due)})
