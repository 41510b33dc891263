"""Adding, changing and removing bible entries, and recording a state."""

from dataclasses import dataclass
from typing import Any, Literal

from pydantic import Field

from inkledger.assistant.envelope import Envelope
from inkledger.assistant.intent import Said
from inkledger.assistant.numbering import Numbering
from inkledger.assistant.replies import SourceLink
from inkledger.assistant.seat import Material, Seat, Work
from inkledger.assistant.wording import as_lines, entry_fields
from inkledger.assistant.writes import AddState, EntryEdit, PutEntries
from inkledger.bible.model import Bible, Dated, Entry, EntryKind, PlotlineState
from inkledger.bible.patches import EntryPatch, advanced, patched
from inkledger.manuscript.model import Book
from inkledger.messages import say


class _Fields(Said):
    name: str | None = Field(default=None, description="Short. For a red line, the rule itself.")
    aliases: list[str] | None = None
    note: str | None = Field(default=None, description="A character's profile, or what the thing is.")
    gender: Literal["male", "female"] | None = None
    voice: str | None = None
    motive: str | None = None
    stage: str | None = Field(default=None, description="How a relationship, arc or plotline now stands.")
    ranks: list[str] | None = Field(default=None, description="Of a progression, the lowest first.")
    state: PlotlineState | None = Field(default=None, description="Of a plotline.")
    planted: int | None = Field(default=None, description="The chapter that plants a foreshadow.")
    due: int | None = Field(default=None, description="The chapter that delivers a foreshadow or event.")
    details: dict[str, str] | None = Field(default=None, description="Only fields of its own that it has already.")


class _Entries(Work):
    entries: list[_Fields] = []


class _State(Work):
    attribute: Literal[
        "location", "injury", "disability", "possession", "appearance", "number", "ability", "rank", "feeling",
        "knowledge", "death",
    ] | None = None  # fmt: skip
    other: str = Field(default="", description="The body part, item, feature, skill or secret concerned.")
    value: str = Field(default="", description="A few words.")
    quote: str = ""


@dataclass(frozen=True)
class Keeping:
    book: Book
    request: str
    material: Material
    bible: Bible
    numbering: Numbering
    kind: EntryKind
    name: str = ""
    people: tuple[str, ...] = ()
    entry: Entry | None = None
    count: int = 1
    since: int | None = None
    """The rank of the chapter that the author named."""
    present: int = 1
    """From which a stage holds otherwise."""


async def put_entries(seat: Seat, given: Keeping) -> Envelope:
    if given.entry:
        shown = "\n".join(as_lines(entry_fields(given.entry, given.numbering)))
        work = await seat.ask(given.book, "change", _Entries, given.material, entry=shown, request=given.request)
    else:
        name = given.name or " & ".join(given.people) or say("yours to choose", "由你来起")
        wanted = {"count": given.count, "kind": given.kind, "name": name, "request": given.request}
        work = await seat.ask(given.book, "create", _Entries, given.material, **wanted)
    if work.problem:
        return seat.fail(work.problem)
    if not 0 < len(work.entries) <= given.count:
        en = f"The model gave {len(work.entries)} entries, not {given.count}. Nothing is proposed; ask again."
        return seat.fail(say(en, f"要的是 {given.count} 条，模型给了 {len(work.entries)} 条。未作提议，请重试。"))
    entries = [_entry(given, fields) for fields in work.entries]
    if entries == [given.entry]:
        return seat.answer(say("It already says so; there is nothing to change.", "设定已经是这样，无需修改。"))
    names = [one.name for one in entries]
    others = {one.name for one in given.bible.of_kind(given.kind) if one != given.entry}
    if taken := next((name for name in names if name in others or names.count(name) > 1), None):
        return seat.fail(say(f"The name “{taken}” is taken. Ask with another.", f"“{taken}”重名了，请换一个名字。"))
    text = say("Here is what would go into the bible.", "准备写入设定的内容如下。")
    if given.entry and given.entry.name != names[0]:
        text += say(
            " The text keeps the old name; Rename in the bible changes both.",
            "正文里的旧名不变；要一起改，请用设定页的“改名”。",
        )
    return seat.answer(text, write=PutEntries(edits=[EntryEdit(before=given.entry, after=one) for one in entries]))


async def delete_entry(seat: Seat, entry: Entry) -> Envelope:
    en = f"“{entry.name}” would be taken out of the bible. The text stays as it is."
    text = say(en, f"准备从设定里删除“{entry.name}”，正文不受影响。")
    return seat.answer(text, write=PutEntries(edits=[EntryEdit(before=entry, after=None)]))


async def record_state(seat: Seat, given: Keeping) -> Envelope:
    work = await seat.ask(given.book, "state", _State, given.material, name=given.name, request=given.request)
    if work.problem or not (work.attribute and work.value):
        return seat.fail(work.problem or say("The model gave no fact. Ask again.", "模型没有给出事实，请重试。"))
    found = given.material.trace(work.quote)
    place = found or SourceLink(label="")
    fact = AddState(
        subject=given.name,
        attribute=work.attribute,
        other=work.other,
        value=work.value,
        chapter_id=place.chapter_id,
        quote=place.quote,
    )
    if found:
        return seat.answer(say("This would go into the ledger.", "准备记入台账。"), sources=[found], write=fact)
    en = "No sentence was found that says so, so the ledger would have it as not yet written (?)."
    return seat.answer(say(en, "正文里没有找到写到这件事的句子，将在台账里记为“未写”（?）。"), write=fact)


def _entry(given: Keeping, fields: _Fields) -> Entry:
    """Which entry it is, its kind and its people are never the model's to say."""
    old = given.entry
    values: dict[str, Any] = fields.model_dump(exclude={"name", "stage", "aliases", "planted", "due"})
    values["aliases"] = [Dated(text=alias) for alias in fields.aliases if alias] if fields.aliases else None
    for name in ("planted", "due"):
        values[name] = max(given.numbering.ranks(getattr(fields, name) or 0), default=None)
    name = given.name or (fields.name or "") * (not given.people)
    entry = patched(
        given.bible, old, EntryPatch(name=name, kind=given.kind, people=list(given.people) or None, **values)
    )
    if old and fields.name and fields.name in given.request and fields.name not in entry.spellings and not given.people:
        entry = entry.model_copy(update={"name": fields.name})
    if fields.stage and not (entry.stage and entry.stage.text == fields.stage):
        return advanced(entry, fields.stage, given.since or given.present)
    if not old and given.kind not in ("foreshadow", "event"):
        return entry.model_copy(update={"since": given.since})
    return entry
