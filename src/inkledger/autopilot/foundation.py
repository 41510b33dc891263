"""The first half of phase 2: the bible, the outline in the large, and the working ledger. It only ever adds."""

import re
from collections.abc import Iterable
from typing import Any

from inkledger.autopilot.model import State, Stretch
from inkledger.autopilot.pilot import Pilot, Question
from inkledger.autopilot.replies import Hint, Part, Person, PlanReply
from inkledger.autopilot.run import OpenRun, Run
from inkledger.autopilot.story import story_before, wishes
from inkledger.autopilot.working import begin_beliefs, shown_beliefs
from inkledger.bible.model import Dated, Entry
from inkledger.bible.storage import read_entries
from inkledger.changes.bible import add_entries
from inkledger.changes.books import update_book
from inkledger.ledger.working import withdraw_lost
from inkledger.manuscript.model import Style
from inkledger.messages import Message

UNTITLED = Message("Untitled", "未命名")
_MARKED_TITLE = re.compile(r'[《“"*]+([^》”"*]+)')
_THINGS = ("place", "item", "faction", "term", "rule")
_IN_VOLUMES_FROM = 40
"""A new book of this many chapters has a volume for each stretch."""


async def lay_foundation(pilot: Pilot) -> None:
    await pilot.write(lambda run: withdraw_lost(run.session, run.book, run.contents))
    if request := await pilot.read(_request):
        question, needs_cast = request
        await pilot.write(_keep, await pilot.ask("writer", question, PlanReply, lambda reply: _lack(reply, needs_cast)))


def _request(run: Run) -> tuple[Question, bool] | None:
    state = run.state
    if state.stretches:
        return None
    task = run.prompts.render(
        "plan.new" if state.is_new else "plan.onward", first=state.first, last=state.order.ending or state.last
    )
    style = (f"- {name}: {text}" for name, text in state.earlier_style or () if text and isinstance(text, str))
    story = story_before(run, state.first, state.sketch)
    sections = [*wishes(run), run.section("earlier_style", *style), *story, shown_beliefs(run, state.sketch), task]
    return Question("plan", "plan", sections), not run.bible.of_kind("character")


def _lack(reply: PlanReply, needs_cast: bool) -> str:
    if needs_cast and not any(person.name for person in reply.characters):
        return "`characters` is empty."
    if not any(part.course for part in reply.parts):
        return "`parts` is empty."
    return "" if reply.goal else "`goal` is empty."


def _keep(run: OpenRun, reply: PlanReply) -> None:
    state = run.state
    state.stretches = _stretches(state, reply.parts)
    things: list[dict[str, Any]] = [
        {"kind": one.kind.lower() if one.kind.lower() in _THINGS else "term", "name": one.name, "note": one.note}
        for one in reply.things
    ]
    things += [{"kind": "redline", "name": line} for line in reply.red_lines if state.is_new]
    add_people(run, reply.characters)
    _add_new(run, (Entry(**fields) for fields in things if fields["name"]))
    add_foreshadows(run, reply.foreshadows, state.first)
    begin_beliefs(run, reply)
    if state.is_new:
        _describe_book(run, reply)


def add_people(run: OpenRun, people: Iterable[Person]) -> None:
    """An alias that the bible already has for someone else is left out."""
    bible, first = run.bible, run.state.first
    entries = [
        Entry(
            kind="character",
            name=one.name,
            aliases=[Dated(text=alias) for alias in one.aliases if len(alias) > 1 and not bible.named(alias)],
            gender="male" if one.gender in ("male", "男") else "female" if one.gender in ("female", "女") else None,
            note=one.profile,
            voice=one.voice,
            motive=one.motive,
            since=first if first > 1 else None,
        )
        for one in people
        if one.name
    ]
    _add_new(run, entries)


def add_foreshadows(run: OpenRun, hints: Iterable[Hint], first: int) -> None:
    """They are plans: the ledger marks each `?` until a sentence plants it."""
    ending, entries = run.state.order.ending, []
    for hint in hints:
        planted = max(first, hint.planted)
        due = hint.due if hint.due > planted else planted + run.craft.foreshadow_window
        due = min(due, ending or due)
        if hint.name and planted < due:
            entries.append(Entry(kind="foreshadow", name=hint.name, note=hint.note, planted=planted, due=due))
    run.state.foreshadows += _add_new(run, entries)


def _add_new(run: OpenRun, entries: Iterable[Entry]) -> list[str]:
    known = read_entries(run.session, run.book)
    taken = {name.casefold() for entry in known if entry.status == "accepted" for name in entry.spellings}
    new = {entry.name.casefold(): entry for entry in entries if entry.name.casefold() not in taken}
    return add_entries(run.change, new.values())


def _stretches(state: State, parts: list[Part]) -> list[Stretch]:
    """They cover every chapter once, whatever numbers the model gave."""
    end, first = state.order.ending or state.last, state.first
    in_volumes = state.is_new and end - first + 1 >= _IN_VOLUMES_FROM
    stretches: list[Stretch] = []
    for part in (part for part in parts if part.course):
        last = min(end, max(first, part.last))
        if first <= end:
            stretches.append(
                Stretch(first=first, last=last, title=part.title, course=part.course, is_volume=in_volumes)
            )
        else:
            stretches[-1].course += f" {part.course}"
        first = last + 1
    stretches[-1].last = end
    return stretches


def _describe_book(run: OpenRun, reply: PlanReply) -> None:
    state, settings = run.state, run.book.settings
    style = {name: getattr(settings.style, name) or text for name, text in reply.style}
    filled = {
        "genre": settings.genre or reply.genre[:40],
        "intent": settings.intent or state.sketch,
        "target_length": settings.target_length or run.length,
        "style": Style.model_validate(dict(settings.style) | style),
    }
    title = _title_in(state.settled["title"].text) if run.book.title in UNTITLED else None
    update_book(run.change, title=title, settings=settings.model_copy(update=filled))


def _title_in(text: str) -> str:
    """A model may explain its title as well."""
    marked = _MARKED_TITLE.search(text)
    return (marked[1] if marked else text).strip(" .。,，")[:80]
