"""The agenda as values."""

from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, AwareDatetime, Field, model_validator

from inkledger.manuscript.contents import Contents
from inkledger.manuscript.model import Value
from inkledger.messages import Language, say
from inkledger.store.tables.base import new_id

ItemKind = Literal["event", "todo", "goal"]
ItemStatus = Literal["open", "done", "missed", "moved"]
"""A task is `moved` when a replan has passed its work to other days."""
Verb = Literal["create", "query", "change", "complete", "delete", "feedback", "split", "replan", "review"]
Result = Literal["done", "partly", "missed"]

USUAL_EVENT = timedelta(hours=1)
"""How long something with a start and no end is taken to last."""


def _in_calendar(moment: datetime) -> datetime:
    """One that cannot be moved to another time zone would make the whole agenda unreadable."""
    if not 1970 <= moment.year <= 3000:
        raise ValueError(say("give a year from 1970 to 3000", "年份应在 1970 到 3000 之间"))
    return moment


Moment = Annotated[AwareDatetime, AfterValidator(_in_calendar)]


class Feedback(Value):
    at: Moment
    outcome: Result
    note: str = ""


class Item(Value):
    id: str
    kind: ItemKind
    title: str
    start: Moment | None = None
    due: Moment | None = Field(default=None, description="A deadline, or an event's end.")
    all_day: bool = Field(default=False, description="Only its dates count, not its hours.")
    status: ItemStatus = "open"
    goal_id: str | None = Field(default=None, description="The goal whose subtask it is.")
    book: str | None = None
    length: int | None = Field(default=None, description="How much is to be written.")
    note: str = ""
    feedback: list[Feedback] = []
    revision: int = 0

    @property
    def moment(self) -> datetime | None:
        """Where it stands in time."""
        return (self.due or self.start) if self.kind == "goal" else (self.start or self.due)

    @property
    def is_pending(self) -> bool:
        return self.status in ("open", "missed")

    @property
    def hours(self) -> tuple[datetime, datetime] | None:
        """When it keeps the author busy, if it has a time of day."""
        if self.all_day or self.kind == "goal" or not self.start:
            return None
        return self.start, self.due or self.start + USUAL_EVENT

    def overlaps(self, other: "Item") -> bool:
        ours, theirs = self.hours, other.hours
        return bool(ours and theirs and self.id != other.id and ours[0] < theirs[1] and theirs[0] < ours[1])

    def touches(self, first: date, last: date) -> bool:
        begins, ends = self.start or self.due, self.due or self.start
        return bool(begins and ends and begins.date() <= last and ends.date() >= first)


class AgendaRequest(Value):
    """What the author wants of the agenda. Times stay in their own words: code resolves them."""

    verb: Verb = Field(
        description="feedback: say how a task went. split: turn a goal into dated tasks. replan: reschedule "
        "unfinished tasks. review: look back on a goal or a period."
    )
    kind: ItemKind | None = Field(default=None, description="Only if the author's words show it.")
    title: str = Field(default="", description="For create and split, without the time words; for change, a new name.")
    when: str = Field(
        default="",
        description="The author's own time words, copied: the new time or deadline, or the period to query, replan "
        "or review.",
    )
    target: str = Field(default="", description="The words that name an existing item; empty for “that task”.")
    target_when: str = Field(default="", description="Time words that only say which existing item is meant.")
    outcome: Result | None = Field(default=None, description="For feedback.")
    note: str = Field(default="", description="The reason given in feedback, or a remark to keep.")
    length: int | None = Field(default=None, ge=1, le=10**8, description="Characters or words to write, if stated.")
    chapters: int | None = Field(default=None, ge=1, le=10_000, description="Chapters to write, if stated.")
    steps: list[str] = Field(default=[], description="For split of a goal that is not writing: its steps, in order.")


def new_item(kind: ItemKind, title: str, **fields: Any) -> Item:
    return Item(id=new_id("i"), kind=kind, title=title, **fields)


class ItemChange(Value):
    action: Literal["create", "update", "delete"]
    title: str
    start: Moment | None
    due: Moment | None
    before: Item | None
    after: Item | None

    @model_validator(mode="after")
    def _is_one_item(self) -> Self:
        if len({item.id for item in (self.before, self.after) if item}) != 1:
            raise ValueError("before and after must be the same item")
        return self


def created(item: Item) -> ItemChange:
    return ItemChange(action="create", title=item.title, start=item.start, due=item.due, before=None, after=item)


def updated(item: Item, **fields: object) -> ItemChange:
    after = item.model_copy(update=fields)
    return ItemChange(action="update", title=after.title, start=after.start, due=after.due, before=item, after=after)


def deleted(item: Item) -> ItemChange:
    return ItemChange(action="delete", title=item.title, start=item.start, due=item.due, before=item, after=None)


class AgendaPlan(Value):
    reason: Verb
    changes: list[ItemChange]
    fits: bool = Field(default=True, description="False if the work does not fit in the time.")


class Outcome(Value):
    kind: Literal["answer", "question", "choice", "proposal"]
    text: str
    items: list[Item] = Field(default=[], description="What an answer rests on, or the items to choose from.")
    plan: AgendaPlan | None = None
    missing: str | None = Field(default=None, description="The request's field that the answer to a question fills.")


def question(missing: str, en: str, zh: str) -> Outcome:
    return Outcome(kind="question", text=say(en, zh), missing=missing)


def proposal(reason: Verb, text: str, changes: list[ItemChange], fits: bool = True) -> Outcome:
    return Outcome(kind="proposal", text=text, plan=AgendaPlan(reason=reason, changes=changes, fits=fits))


@dataclass(frozen=True, slots=True)
class Tally:
    """The net length added to one chapter on one day."""

    day: date
    book: str
    chapter_id: str
    length: int


@dataclass(frozen=True, slots=True)
class Shelved:
    """A book, as far as planning needs it."""

    name: str
    title: str
    language: Language
    chapter_length: int
    contents: Contents


@dataclass(frozen=True, slots=True)
class Situation:
    """Everything that a decision rests on, so that deciding needs no database."""

    now: datetime
    items: list[Item]
    tallies: list[Tally] = field(default_factory=list)
    books: list[Shelved] = field(default_factory=list)
    """The one in hand first."""
    last_touched: list[str] = field(default_factory=list)
    """Ids of the items in the latest change."""

    @property
    def today(self) -> date:
        return self.now.date()

    def tasks_of(self, goal: Item) -> list[Item]:
        return [item for item in self.items if item.goal_id == goal.id]

    def book_named(self, name: str | None) -> Shelved | None:
        return next((book for book in self.books if book.name == name), None)
