"""Reviewing the whole book: its notes, what its genre looks at hardest, and its foreshadows' deadlines."""

from collections import Counter
from collections.abc import Callable
from typing import Literal

from pydantic import Field

from inkledger.actions.editing import Changed, audit_edits
from inkledger.actions.library import Library
from inkledger.actions.opened import open_book
from inkledger.actions.registry import action
from inkledger.bible.storage import read_bible
from inkledger.changes.change import Change, open_change
from inkledger.changes.notes import put_decision
from inkledger.changes.text import paragraphs_in, replace_quote
from inkledger.finding import Dimension, Severity
from inkledger.ledger.foreshadows import GRACE, Foreshadow, foreshadow_states
from inkledger.manuscript.contents import Contents
from inkledger.manuscript.craft import Craft, craft_of
from inkledger.manuscript.model import PresetName, Value, Weights
from inkledger.messages import say
from inkledger.notes.decisions import find_note
from inkledger.notes.model import Note, NoteSource, NoteState, Passage
from inkledger.notes.queries import list_notes, passage_of
from inkledger.notes.weighing import dimension_ranks, weight_of


class NoteFilter(Value):
    state: NoteState = "open"
    severity: Severity | None = None
    dimension: Dimension | None = None
    source: NoteSource | None = Field(default=None, description="`impact`: sentences that an edit affected.")
    first: int | None = Field(default=None, ge=1, description="From the chapter of this rank.")
    last: int | None = Field(default=None, ge=1)
    blocking: bool = Field(default=False, description="Only those that hold a chapter back from final.")
    focus: bool = Field(default=False, description="Only those in the genre's review focus.")
    text: str = Field(default="", description="Words in the message or the quote.")
    sort: Literal["weight", "chapter", "severity"] = "weight"


class Review(Value):
    notes: list[Note]
    states: dict[NoteState, int] = Field(description="How many notes the book has in each state, unfiltered.")


class ReviewFocus(Value):
    genre: str
    preset: PresetName
    focus: str = Field(description="What a review looks hardest at.")
    dimensions: list[Dimension] = Field(description="Those of the notes that bear on it.")
    order: list[str] = Field(description="The dimensions, as notes are sorted.")
    weights: Weights
    blocking_level: int
    foreshadow_window: int
    avoid: list[str]


class Decisions(Value):
    note_ids: list[str] = Field(min_length=1)
    decision: NoteState = Field(description="`open` restores them.")
    apply: bool = Field(default=False, description="On accepting, put each note's rewrite into the text.")


class Decided(Changed):
    decided: int
    rewritten: int
    warnings: list[str] = Field(description="Why some were left as they were.")


class Deadline(Value):
    name: str
    note: str
    planted: int | None
    due: int | None
    chapters_left: int | None = Field(description="After the latest written chapter; negative once it is past.")
    standing: Literal["overdue", "due", "later", "none"]
    plant: Passage | None = Field(description="Null if the text is not known to have planted it.")


@action(writes=False)
def review_notes(library: Library, book: str, wanted: NoteFilter | None = None) -> Review:
    """The book's notes, filtered, and by default in the order of the preset's weights."""
    wanted = wanted or NoteFilter()
    with open_book(library, book) as (session, found, contents):
        notes, craft = list_notes(session, found, contents, decided=True), craft_of(found)
    kept = [note for note in notes if _matches(note, wanted, craft, contents)]
    return Review(notes=sorted(kept, key=_order(wanted, craft)), states=Counter(note.state for note in notes))


@action(writes=False)
def get_review_focus(library: Library, book: str) -> ReviewFocus:
    """What a review of this genre looks hardest at, with the weights by which its notes are sorted."""
    with open_book(library, book) as opened:
        craft = craft_of(opened.book)
    own = {name: getattr(craft, name) for name in ReviewFocus.model_fields if hasattr(craft, name)}
    return ReviewFocus.model_validate(own | {"dimensions": craft.focus_dimensions, "order": [*dimension_ranks(craft)]})


@action(writes=True)
def decide_notes(library: Library, book: str, decisions: Decisions) -> Decided:
    """Accept, ignore, reject or restore several notes, as one change that can be undone."""
    decided, rewritten, warnings = 0, 0, []
    with open_change(library.database, book, "decide notes") as change:
        ids = dict.fromkeys(find_note(change.session, change.book, one).id for one in decisions.note_ids)
        shown = {note.id: note for note in list_notes(change.session, change.book, change.contents, decided=True)}
        notes = [shown[one] for one in ids if one in shown and shown[one].state != decisions.decision]
        for note in sorted(notes, key=lambda note: -note.start):  # so that one rewrite does not move the next
            applies = decisions.apply and decisions.decision == "accepted" and note.rewrite is not None
            if applies and (hindrance := _apply(change, note)):
                warnings.append(hindrance)
                continue
            put_decision(change, note.id, decisions.decision)
            decided, rewritten = decided + 1, rewritten + applies
        audit_edits(library, change)
    if decisions.decision == "open" and (lapsed := _lapsed(library, book, [note.id for note in notes])):
        en = f"Notes whose words are no longer in the text, and which stay out of sight: {lapsed}."
        warnings.append(say(en, f"有 {lapsed} 条批注所指的文字已不在正文里，不会再显示。"))
    return Decided(
        change_id=change.id, affected=change.affected, decided=decided, rewritten=rewritten, warnings=warnings
    )


@action(writes=False)
def list_deadlines(library: Library, book: str) -> list[Deadline]:
    """The foreshadows that are still to be paid off, the most pressing first."""
    with open_book(library, book) as (session, found, contents):
        states = foreshadow_states(session, found, contents, read_bible(session, found))
    window = craft_of(found).foreshadow_window
    owed = [_deadline(one, window, contents) for one in states if one.status == "open" or (one.due and not one.payoff)]
    return sorted(owed, key=lambda one: (one.due is None, one.due or one.planted or 0))


def _matches(note: Note, wanted: NoteFilter, craft: Craft, contents: Contents) -> bool:
    same = all(getattr(wanted, name) in (None, getattr(note, name)) for name in ("state", "severity", "dimension"))
    if not same or wanted.source not in (None, note.source):
        return False
    rank = contents.rank_at(contents.by_id[note.chapter_id])
    return (
        (wanted.first or 0) <= rank <= (wanted.last or rank)
        and (note.blocking or not wanted.blocking)
        and (note.dimension in craft.focus_dimensions or not wanted.focus)
        and wanted.text.strip().casefold() in f"{note.message}\n{note.quote}".casefold()
    )


def _order(wanted: NoteFilter, craft: Craft) -> Callable[[Note], tuple[float, ...]]:
    """Notes that tie stay in the order of their chapters."""
    ranks = dimension_ranks(craft)
    if wanted.sort == "weight":
        return lambda note: (ranks[note.dimension], -weight_of(note, craft))
    return lambda note: (-note.level,) if wanted.sort == "severity" else ()


def _apply(change: Change, note: Note) -> str | None:
    """Returns why the rewrite cannot go in, if so."""
    if change.chapter_row(note.chapter_id).status == "published":
        return say(f"{note.label} is published: “{note.quote}”", f"{note.label}已发布，未改动：“{note.quote}”")
    if not any(
        one.id == note.paragraph_id and note.quote in one.text for one in paragraphs_in(change, note.chapter_id)
    ):
        en = f"{note.label}: these words have been changed meanwhile: “{note.quote}”"
        return say(en, f"{note.label}：这句话已被改动过：“{note.quote}”")
    replace_quote(change, note.chapter_id, note.paragraph_id, note.start, note.quote, note.rewrite or "")
    return None


def _lapsed(library: Library, book: str, note_ids: list[str]) -> int:
    with open_book(library, book) as (session, found, _):
        return sum(find_note(session, found, one).standing == "lapsed" for one in note_ids)


def _deadline(foreshadow: Foreshadow, window: int, contents: Contents) -> Deadline:
    due, plant = foreshadow.deadline(window), foreshadow.plant
    left = due - (contents.next_number - 1) if due else None
    heading = contents.by_id.get(plant.chapter_id or "") if plant else None
    return Deadline(
        name=foreshadow.name,
        note=foreshadow.note,
        planted=foreshadow.planted,
        due=due,
        chapters_left=left,
        standing="none" if left is None else "overdue" if left < 0 else "due" if left <= GRACE else "later",
        plant=passage_of(heading, plant.quote) if heading and plant else None,
    )
