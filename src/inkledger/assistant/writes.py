"""What a specialist can ask to have written. Each kind says which permissions it needs and what it touches."""

from typing import Annotated, Any, Literal

from pydantic import Field

from inkledger.agenda.model import AgendaPlan
from inkledger.assistant.roles import Resource, Verb, resource_of
from inkledger.bible.model import Entry
from inkledger.manuscript.addresses import Address
from inkledger.manuscript.branches import Way
from inkledger.manuscript.model import Plan, Value

Touch = tuple[Resource, Verb, str]
"""A permission, and the target to which it is applied: `entry:ID`, `plan:RANK`, `text:CHAPTER`…, or `new`."""


class EntryEdit(Value):
    before: Entry | None
    after: Entry | None


class PutEntries(Value):
    type: Literal["entries"] = "entries"
    edits: list[EntryEdit]

    def touches(self) -> set[Touch]:
        return {
            (resource_of(entry.kind), "upsert" if edit.after else "delete", f"entry:{entry.id}" if entry.id else "new")
            for edit in self.edits
            for entry in (edit.before, edit.after)
            if entry
        }


class Outlined(Value):
    rank: int
    label: str
    title: str
    written: bool
    plan: Plan


class OutlineEdit(Value):
    before: Outlined
    title: str
    plan: Plan


class PutOutlines(Value):
    type: Literal["outlines"] = "outlines"
    edits: list[OutlineEdit]

    def touches(self) -> set[Touch]:
        return {
            ("outline", "delete" if edit.plan == Plan() else "upsert", f"plan:{edit.before.rank}")
            for edit in self.edits
        }


class AddState(Value):
    type: Literal["state"] = "state"
    subject: str
    attribute: str
    other: str
    value: str
    chapter_id: str | None
    quote: str

    def touches(self) -> set[Touch]:
        return {("state", "upsert", f"state:{self.subject}")}


class AddDraft(Value):
    type: Literal["draft"] = "draft"
    chapter: str = Field(description="Its id, or the rank of one that is not made yet.")
    label: str
    continues: bool
    text: str
    manifest: dict[str, Any]

    def touches(self) -> set[Touch]:
        return {("chapter", "upsert", f"text:{self.chapter}")}


class Rewrite(Value):
    type: Literal["rewrite"] = "rewrite"
    chapter_id: str
    label: str
    address: Address
    before: str
    after: str

    def touches(self) -> set[Touch]:
        return {("chapter", "revise", f"passage:{self.chapter_id}:{self.address.model_dump_json()}")}


class KeepBranches(Value):
    type: Literal["branches"] = "branches"
    chapter: str
    ways: list[Way]

    def touches(self) -> set[Touch]:
        return {("branch", "upsert", f"chapter:{self.chapter}")}


class AdoptBranch(Value):
    type: Literal["adoption"] = "adoption"
    branch_id: str
    edits: list[OutlineEdit]

    def touches(self) -> set[Touch]:
        plans: set[Touch] = {("outline", "upsert", f"plan:{edit.before.rank}") for edit in self.edits}
        return plans | {("outline", "upsert", f"branch:{self.branch_id}")}


class RequestAudit(Value):
    type: Literal["audit"] = "audit"
    chapter_id: str
    label: str

    def touches(self) -> set[Touch]:
        return {("finding", "upsert", f"chapter:{self.chapter_id}")}


class ChangeAgenda(Value):
    type: Literal["agenda"] = "agenda"
    plan: AgendaPlan

    def touches(self) -> set[Touch]:
        """The plan carries each item as it stood, and checks that itself."""
        return {("agenda", "upsert", "new")}


Write = Annotated[
    PutEntries | PutOutlines | AddState | AddDraft | Rewrite | KeepBranches | AdoptBranch | RequestAudit | ChangeAgenda,
    Field(discriminator="type"),
]
