"""The agenda. None of it needs a model."""

from datetime import datetime

from pydantic import Field, field_validator

from inkledger.actions.library import Library
from inkledger.actions.registry import action
from inkledger.agenda import storage
from inkledger.agenda.clock import local_now
from inkledger.agenda.deciding import decide
from inkledger.agenda.model import AgendaPlan, AgendaRequest, Item, Outcome, updated
from inkledger.agenda.reader import read_request
from inkledger.agenda.situation import gather
from inkledger.agenda.week import Week, week_of
from inkledger.errors import BadInput, NotFound
from inkledger.manuscript.model import Value
from inkledger.messages import say

_LONGEST_REQUEST = 1000


class Agenda(Value):
    items: list[Item]


class AgendaAsk(Value):
    text: str = Field(default="", description="A plain request, such as “lunch with Anna next Friday at noon”.")
    request: AgendaRequest | None = Field(default=None, description="In place of `text`.")
    chosen: str | None = Field(default=None, description="The id of the item meant.")
    book: str | None = Field(default=None, description="The book in hand; by default, the one last changed.")
    now: str | None = Field(default=None, description="ISO 8601; by default, the present.")

    @field_validator("request")
    @classmethod
    def _is_short(cls, request: AgendaRequest | None) -> AgendaRequest | None:
        """Its words are searched for times, which is slow on a whole text."""
        if request and any(len(one) > _LONGEST_REQUEST for _, one in request if isinstance(one, str)):
            raise ValueError(
                say(f"keep each text within {_LONGEST_REQUEST} characters", f"请缩短到 {_LONGEST_REQUEST} 字以内")
            )
        return request


class AgendaReply(Outcome):
    request: AgendaRequest = Field(description="To send again, with `chosen` or with the `missing` field filled.")


class AgendaChanged(Value):
    change_id: str


class AgendaUndone(Value):
    reason: str = Field(description="What kind of change it was.")


class Tick(Value):
    done: bool


def agenda_now(library: Library, given: str | None = None) -> datetime:
    return local_now(library.settings.time_zone, given)


@action(writes=False)
def list_agenda(library: Library) -> Agenda:
    """Every event, to-do and goal, in order of time."""
    with library.database.read() as session:
        return Agenda(items=storage.read_items(session, agenda_now(library).tzinfo))


@action(writes=False)
def get_week(library: Library, day: str | None = None, now: str | None = None) -> Week:
    """The week that holds `day`, with daily counts, goals and chapters in reserve."""
    with library.database.read() as session:
        situation = gather(session, agenda_now(library, now))
    return week_of(agenda_now(library, day or now).date(), situation)


@action(writes=False)
def propose_agenda(library: Library, ask: AgendaAsk) -> AgendaReply:
    """Answer a request, or show what it would change. Nothing changes until its plan is applied."""
    with library.database.read() as session:
        situation = gather(session, agenda_now(library, ask.now), ask.book)
    request = ask.request or read_request(ask.text, situation.now, situation.items)
    if request is None:
        raise BadInput(
            "not_understood",
            "That does not read as one plain agenda request. Give a time and a thing, as in “tomorrow 3pm project "
            "meeting”, or ask the assistant.",
            "这句话读不成一条明确的日程请求。请写明时间和事情，如“明天下午三点开项目会”，或者去问助手。",
        )
    return AgendaReply(request=request, **dict(decide(request, situation, ask.chosen)))


@action(writes=True)
def apply_agenda(library: Library, plan: AgendaPlan) -> AgendaChanged:
    """Make a plan's changes, as one step that can be undone. It is refused if any of its items has changed."""
    with library.database.write() as session:
        return AgendaChanged(change_id=storage.apply_plan(session, plan))


@action(writes=True)
def tick_item(library: Library, item_id: str, tick: Tick) -> AgendaChanged:
    """Mark an item done, or open again."""
    item = next((item for item in list_agenda(library).items if item.id == item_id), None)
    if item is None:
        raise NotFound(
            "no_such_item",
            f"The agenda has no item {item_id}. `inkledger agenda` lists them.",
            f"日程里没有 {item_id}。`inkledger agenda` 可以列出全部。",
        )
    change = updated(item, status="done" if tick.done else "open")
    return apply_agenda(library, AgendaPlan(reason="complete", changes=[change]))


@action(writes=True)
def undo_agenda(library: Library) -> AgendaUndone:
    """Take back the latest change to the agenda."""
    with library.database.write() as session:
        return AgendaUndone(reason=storage.undo(session))


@action(writes=True)
def redo_agenda(library: Library) -> AgendaUndone:
    """Make again the change to the agenda that was last undone."""
    with library.database.write() as session:
        return AgendaUndone(reason=storage.redo(session))


def export_agenda(library: Library) -> bytes:
    from inkledger.agenda.ics import calendar_file

    return calendar_file(list_agenda(library).items, agenda_now(library))
