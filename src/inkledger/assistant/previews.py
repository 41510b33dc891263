"""What a card shows. It is made by code from the write itself, so it shows all that confirming would do."""

from datetime import datetime

from inkledger.agenda.model import Item, ItemChange
from inkledger.agenda.wording import item_line
from inkledger.assistant import writes
from inkledger.assistant.numbering import Numbering
from inkledger.assistant.replies import CardChange, Difference
from inkledger.assistant.wording import entry_fields, kind_name, plan_fields
from inkledger.ledger.model import Claim
from inkledger.ledger.wording import describe
from inkledger.manuscript.branches import Way
from inkledger.manuscript.model import Plan
from inkledger.messages import interface_language, say


def preview_agenda(write: writes.ChangeAgenda, now: datetime) -> list[CardChange]:
    return [_item(change, now) for change in write.plan.changes]


def preview(write: writes.Write, numbering: Numbering) -> list[CardChange]:
    match write:
        case writes.PutEntries():
            return [_entry(edit, numbering) for edit in write.edits]
        case writes.PutOutlines() | writes.AdoptBranch():
            return [_outline(edit) for edit in write.edits]
        case writes.AddState():
            claim = Claim(**write.model_dump(exclude={"type", "chapter_id"}))
            fields = {"": describe(claim, interface_language()), say("Quote", "原文"): write.quote}
            return [CardChange(action="create", title=write.subject, fields=_differences({}, fields))]
        case writes.AddDraft():
            added = _differences({}, {"": write.text})
            return [CardChange(action="update" if write.continues else "create", title=write.label, fields=added)]
        case writes.Rewrite():
            fields_changed = _differences({"": write.before}, {"": write.after})
            return [CardChange(action="update", title=write.label, fields=fields_changed)]
        case writes.KeepBranches():
            return [_way(turn, way) for turn, way in enumerate(write.ways, 1)]
        case writes.RequestAudit():
            return [CardChange(action="create", title=say(f"Audit of {write.label}", f"{write.label}的审稿"))]
    raise TypeError(write)


def _differences(before: dict[str, str], after: dict[str, str]) -> list[Difference]:
    both = (Difference(label=name, before=before.get(name, ""), after=after.get(name, "")) for name in before | after)
    return [one for one in both if one.before != one.after]


def _entry(edit: writes.EntryEdit, numbering: Numbering) -> CardChange:
    entry = edit.before or edit.after
    assert entry
    before, after = (entry_fields(one, numbering) if one else {} for one in (edit.before, edit.after))
    return CardChange(
        action="create" if not edit.before else "update" if edit.after else "delete",
        title=f"{entry.name} · {kind_name(entry.kind)}",
        fields=[one for one in _differences(before, after) if one.before + one.after != entry.name],
    )


def _outline(edit: writes.OutlineEdit) -> CardChange:
    old = edit.before
    return CardChange(
        action="create" if old.plan == Plan() else "delete" if edit.plan == Plan() else "update",
        title=say(f"Outline of {old.label}", f"{old.label}的章纲"),
        fields=_differences(plan_fields(old.title, old.plan), plan_fields(edit.title, edit.plan)),
    )


def _way(turn: int, way: Way) -> CardChange:
    fields = {
        "": way.idea,
        say("Leads to", "走向"): way.leads_to,
        say("Cost", "代价"): way.cost,
        say("Foreshadows", "用到的伏笔"): " / ".join(way.foreshadows),
    }
    return CardChange(action="create", title=f"{turn}. {way.title}", fields=_differences({}, fields))


def _item(change: ItemChange, now: datetime) -> CardChange:
    def fields(item: Item | None) -> dict[str, str]:
        if item is None:
            return {}
        return {
            say("Name", "名称"): item.title * (change.action == "update"),
            "": item_line(item, now).removeprefix(f"{item.title} · "),
            say("Note", "备注"): item.note,
            say("Feedback", "反馈"): " / ".join(one.note for one in item.feedback if one.note),
        }

    return CardChange(
        action=change.action,
        title=change.title,
        start=change.start.isoformat() if change.start else None,
        due=change.due.isoformat() if change.due else None,
        fields=_differences(fields(change.before), fields(change.after)),
    )
