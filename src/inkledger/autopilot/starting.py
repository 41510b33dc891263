"""Phase 0: from what the author asks, their preferences and the book as it stands, to a run that awaits their word."""

from sqlalchemy import delete

from inkledger.autopilot.costs import estimate
from inkledger.autopilot.model import Gate, Order, State
from inkledger.autopilot.preferences import Preferences
from inkledger.autopilot.run import OpenRun, Run, latest_run
from inkledger.bible.storage import read_bible
from inkledger.changes.record import Change
from inkledger.errors import BadInput, Conflict
from inkledger.llm.calls import Role
from inkledger.llm.failures import NoModel
from inkledger.llm.gateway import Gateway
from inkledger.manuscript.contents import Contents
from inkledger.manuscript.craft import craft_of
from inkledger.manuscript.model import Book
from inkledger.manuscript.modes import refuse_coach
from inkledger.store.tables.autopilot import RunRow
from inkledger.store.tables.base import new_id

_ROLES: tuple[Role, ...] = ("writer", "auditor", "assistant")
_SHORT_WORK = 10
_NEW_VOLUME = 20
_LESSONS = 8


def start(change: Change, gateway: Gateway, order: Order, preferences: Preferences) -> OpenRun:
    """An earlier run that never got past its estimate gives way."""
    book, earlier = change.book, latest_run(change.session, change.book)
    refuse_coach(book)
    if role := next((role for role in _ROLES if not gateway.configured(role)), None):
        raise NoModel(role)
    if earlier and not earlier.state.ended:
        if earlier.state.phase != "start":
            raise Conflict(
                "run_unfinished",
                "Autopilot has an unfinished run on this book. Resume it, or cancel it first.",
                "这本书还有一次未完成的自动写作。请继续它，或先取消。",
            )
        change.session.execute(delete(RunRow).where(RunRow.id == earlier.id))
        earlier = latest_run(change.session, book)
    state = State(first=change.contents.next_number, is_new=not change.contents.written, gate=Gate(kind="estimate"))
    state.standard, state.likes = preferences.standard, _likes(book, preferences)
    own = [one.style for one in preferences.learned if one.language == book.language and state.is_new]
    state.earlier_style = own[-1] if own else None
    state.order = _filled(change, _carried_on(state, order, earlier), preferences)
    state.order = state.order.model_copy(update={"budget": _budget(book, gateway, state.order)})
    row = RunRow(id=new_id("a"), book_id=book.id, state={})
    change.session.add(row)
    run = OpenRun(change, row)
    run.state = state
    return run


def _carried_on(state: State, order: Order, earlier: Run | None) -> Order:
    """An earlier run's ending still holds, and so does its outline unless the author has a new idea."""
    if earlier is None or state.is_new:
        return order
    old = earlier.state
    state.so_far = old.so_far if old.last + 1 >= state.first else ""
    if order.ending or not old.order.ending or old.order.ending < state.first:
        return order
    if not (order.idea or order.volume):
        state.stretches, state.foreshadows = old.stretches, old.foreshadows
    return order.model_copy(update={"ending": old.order.ending})


def _filled(change: Change, order: Order, preferences: Preferences) -> Order:
    contents, first = change.contents, change.contents.next_number
    chapters = order.chapters or (_volume_length(contents) if order.volume else None)
    is_blank = not (contents.headings or read_bible(change.session, change.book).entries)
    ending = order.ending or ((chapters or preferences.chapters) if is_blank else None)
    if ending and ending < first:
        raise BadInput(
            "ending_passed",
            f"The story cannot end at chapter {ending}: the next one to write is {first}. Give a later ending.",
            f"故事不能在第 {ending} 章完结：下一章已是第 {first} 章。请给出更靠后的完结章。",
        )
    filled = {
        "chapters": min(chapters or preferences.chapters, ending - first + 1 if ending else 10**6),
        "ending": ending,
        "length": order.length or craft_of(change.book).target_length,
        "parallel": preferences.parallel if order.parallel is None else order.parallel,
        "short": bool(ending and ending <= _SHORT_WORK) if order.short is None else order.short,
    }
    return order.model_copy(update=filled)


def _volume_length(contents: Contents) -> int:
    following = contents.numbered(contents.next_number)
    if following is None:
        return _NEW_VOLUME
    return sum(bool(one.number) and one.volume_id == following.volume_id for one in contents.after(following)) + 1


def _budget(book: Book, gateway: Gateway, order: Order) -> float | None:
    cost = estimate(gateway, book.language, order.chapters or 0, order.length or 0, parallel=False).cost
    if order.budget and cost is None:
        raise BadInput(
            "price_unknown",
            "A budget cannot be kept, since a model's price is unknown. Give the model a price in the settings, or "
            "leave the budget out: the number of chapters and retries still bounds the run.",
            "有模型的价格未知，无法执行预算。请在设置里填写价格，或不设预算：章数和重试次数仍然有上限。",
        )
    return order.budget or (max(round(2 * cost, 2), 0.5) if cost else None)


def _likes(book: Book, preferences: Preferences) -> str:
    """With the newest lessons of books in the same language."""
    learned = [one for one in preferences.learned if one.language == book.language]
    lessons = list(dict.fromkeys(lesson for one in learned for lesson in one.lessons))[-_LESSONS:]
    return "\n".join(filter(None, [preferences.likes.strip(), *(f"- {lesson}" for lesson in lessons)]))
