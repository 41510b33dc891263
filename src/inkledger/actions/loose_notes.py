"""Turning loose notes into proposals for the bible and the outline."""

import asyncio
from collections.abc import Sequence

from pydantic import Field

from inkledger.actions.library import Library
from inkledger.actions.opened import open_book
from inkledger.actions.registry import action
from inkledger.bible.model import Entry
from inkledger.bible.storage import read_entries
from inkledger.changes.bible import add_entries
from inkledger.changes.change import open_change
from inkledger.exchange.bible_file import OutlineEntry
from inkledger.exchange.bible_import import take_outline
from inkledger.exchange.limits import check_chapter_count
from inkledger.exchange.loose_notes import PlannedChapter, Sorted, sort_notes
from inkledger.exchange.wording import quoted
from inkledger.manuscript.chapters import read_plans
from inkledger.manuscript.model import Book, Plan, Value
from inkledger.messages import say
from inkledger.text.length import count_han
from inkledger.text.paragraphs import split_paragraphs


class LooseNotes(Value):
    text: str


class Outline(Value):
    outline: list[PlannedChapter]


class Proposals(Outline):
    entries: list[Entry] = Field(description="Now in the bible as `proposed`; no model sees them until accepted.")
    warnings: list[str]


class Planned(Value):
    chapters: list[int]


@action(writes=True)
async def propose_from_notes(library: Library, book: str, notes: LooseNotes) -> Proposals:
    """Have the assistant model sort loose notes into proposed bible entries and chapter plans."""
    found = await asyncio.to_thread(_find, library, book)
    proposed = await sort_notes(library.gateway, found, split_paragraphs(notes.text))
    return await asyncio.to_thread(_file, library, found, proposed)


@action(writes=True)
def accept_outline(library: Library, book: str, accepted: Outline) -> Planned:
    """Add these plans to the outline. For a chapter that has a goal already, the new one becomes a beat."""
    with open_change(library.database, book, "outline") as change:
        contents = change.contents
        last = max([contents.count, *(one.chapter or 0 for one in accepted.outline)])
        outline: dict[int, OutlineEntry] = {}
        for one in accepted.outline:
            last += one.chapter is None
            number = one.chapter or last
            heading = contents.numbered(number)
            stored = read_plans(change.session, [heading])[heading.id] if heading else Plan()
            _, title, plan = outline.get(number, (number, heading.title if heading else "", stored))
            outline[number] = OutlineEntry(number, title or one.title, _with_goal(plan, one.goal))
        check_chapter_count(last)
        take_outline(change, list(outline.values()))
    return Planned(chapters=sorted(outline))


def _with_goal(plan: Plan, goal: str) -> Plan:
    if goal in (plan.goal, *plan.beats):
        return plan
    return plan.model_copy(update={"beats": [*plan.beats, goal]} if plan.goal else {"goal": goal})


def _find(library: Library, book: str) -> Book:
    with open_book(library, book) as opened:
        return opened.book


def _known_as(new: Entry, known: Sequence[Entry]) -> Entry | None:
    """Notes call people by part of their name, and a second entry would take their facts from the first."""
    name, spellings = new.name.casefold(), {one.casefold() for one in new.spellings}
    if same := [one for one in known if name in map(str.casefold, one.spellings)]:
        return same[-1]
    people = [one for one in known if one.kind == new.kind == "character" and one.status != "dismissed"]
    fuller = [one for one in people if one.name.casefold() in spellings or name in _given_name(one.name.casefold())]
    return fuller[0] if len(fuller) == 1 else None


def _given_name(name: str) -> list[str]:
    return [name[-2:]] if count_han(name) == len(name) > 2 else name.split()[:-1][:1]


def _file(library: Library, book: Book, proposed: Sorted) -> Proposals:
    with open_change(library.database, book.id, "loose notes", author="model") as change:
        known = read_entries(change.session, book)
        matched = [(one, _known_as(one, known)) for one in proposed.entries]
        ids = set(add_entries(change, [one for one, namesake in matched if namesake is None]))
        namesakes = [namesake for _, namesake in matched if namesake]
        ids |= {one.id for one in namesakes if one.status == "proposed"}
        entries = [one for one in read_entries(change.session, book) if one.id in ids]
    warnings = [str(warning) for warning in proposed.warnings]
    if settled := [one.name for one in namesakes if one.status != "proposed"]:
        en, zh = quoted(settled)
        warnings.append(say(f"Already in the bible, and left as they are: {en}.", f"设定里已有 {zh}，未作改动。"))
    return Proposals(entries=entries, outline=proposed.outline, warnings=warnings)
