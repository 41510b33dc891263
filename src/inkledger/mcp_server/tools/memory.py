"""Tools for what the book remembers: summaries, states, events and tension."""

from typing import Any, Literal

from pydantic import Field

from inkledger.actions import summaries, tension
from inkledger.actions.submitting import record_facts
from inkledger.bible.patches import EntryPatch
from inkledger.errors import BadInput
from inkledger.insight.judgements import Tension
from inkledger.ledger.model import Claim, Phase, Telling
from inkledger.manuscript.model import Value
from inkledger.mcp_server.tool import Caller, Chapter, tool
from inkledger.mcp_server.tools.bible import upsert_entry
from inkledger.mcp_server.tools.chapters import OneChapter

_QUOTE = "The shortest exact words of the chapter that prove it."
_EVENT_KINDS: dict[str, tuple[str, Phase]] = {
    "event": ("event", "begins"),
    "time": ("time", "begins"),
    "plan_fulfilled": ("plan", "begins"),
    "foreshadow_planted": ("foreshadow", "begins"),
    "foreshadow_paid": ("foreshadow", "ends"),
}


class Summary(OneChapter):
    summary: str = Field(description="The whole chapter in about 90 words.")
    read_revision: int | None = Field(
        default=None,
        description="Give the chapter's revision once all its states and events are recorded: it then counts as read.",
    )


class BookSummary(Value):
    summary: str = ""
    stretch: str | None = Field(default=None, description="The `key` of `next_due`. Default: the whole book so far.")


class State(Value):
    character: str = Field(min_length=1)
    attribute: Literal[
        "location", "injury", "disability", "possession", "use", "appearance", "number", "ability", "rank", "feeling",
        "knowledge", "relationship", "death",
    ]  # fmt: skip
    other: str = Field(default="", description="The body part with its side, item, feature, skill, secret or person.")
    value: str = Field(default="", max_length=200, description="A few words; for a location, the place.")
    phase: Phase = Field(default="begins", description="holds: already so. ends: lost, healed or ruled out.")
    telling: Telling = "fact"
    quote: str = Field(min_length=1, description=_QUOTE)


class States(OneChapter):
    states: list[State] = Field(min_length=1, max_length=200)


class Event(OneChapter):
    event: str = Field(
        min_length=1,
        max_length=200,
        description="What happens, in a few words; or the foreshadow's name, the plan's line, or the story's date.",
    )
    who: str = Field(default="", description="Who acts.")
    kind: Literal["event", "time", "plan_fulfilled", "foreshadow_planted", "foreshadow_paid"] = "event"
    telling: Telling = "fact"
    quote: str = Field(default="", description=_QUOTE)
    planned: bool = Field(default=False, description="It is only meant to happen in that chapter, and has no quote.")


class ChapterTension(Tension):
    chapter: Chapter


@tool("update_summary", "summary", "upsert")
def update_summary(caller: Caller, given: Summary) -> Value:
    """Set a chapter's summary, which later chapters' briefs use. It holds until the text changes."""
    summary = summaries.ChapterSummary(text=given.summary, read_revision=given.read_revision)
    return summaries.update_summary(caller.library, caller.book, given.chapter, summary)


@tool("upsert_book_summary", "summary", "upsert")
def upsert_book_summary(caller: Caller, given: BookSummary) -> Value:
    """Set the summary of the book so far, or of a run of chapters. The answer, also with no `summary`, gives the next
    run that is due, with its material. Call it every ten chapters."""
    summary = summaries.LongSummary(text=given.summary, stretch=given.stretch or None)
    return summaries.upsert_book_summary(caller.library, caller.book, summary)


@tool("record_character_state", "state", "upsert")
def record_character_state(caller: Caller, given: States) -> Value:
    """Record what a chapter establishes about people: where they are, wounds, belongings, knowledge, death. If any
    quote is not in the chapter, nothing is recorded."""
    claims = [Claim(subject=one.character, **one.model_dump(exclude={"character"})) for one in given.states]
    return record_facts(caller.library, caller.book, given.chapter, claims)


@tool("record_event", "event", "upsert")
def record_event(caller: Caller, given: Event) -> Value | dict[str, Any]:
    """Record a main event of a chapter, its date, or that it plants or pays a foreshadow or fulfils a line of its
    plan. It needs a quote, unless it is only `planned`."""
    if given.planned:
        due = int(given.chapter) if given.chapter.isdecimal() else None
        patch = EntryPatch(name=given.event, due=due, people=[given.who] if given.who else None)
        return upsert_entry(caller, patch, "event") | {"status": "unwritten"}
    if not given.quote.strip():
        raise BadInput(
            "no_quote",
            "Give `quote`, the words that show it happening. If it is not written yet, set planned=true.",
            "请给出 `quote`，即写到这件事的原文。如果还没写到，请设 planned=true。",
        )
    attribute, phase = _EVENT_KINDS[given.kind]
    subject = {"event": given.who or "story", "time": "story"}.get(attribute, given.event)
    other = given.event if attribute == "time" else ""
    fields = {"value": given.event, "other": other, "phase": phase, "telling": given.telling, "quote": given.quote}
    claim = Claim(subject=subject, attribute=attribute, **fields)
    return record_facts(caller.library, caller.book, given.chapter, [claim])


@tool("record_chapter_tension", "summary", "upsert")
def record_chapter_tension(caller: Caller, given: ChapterTension) -> Value:
    """Record how tense a chapter's opening, middle and end are, from 0 to 10, for the book's tension curve."""
    judged = Tension(**given.model_dump(exclude={"chapter"}))
    return tension.record_chapter_tension(caller.library, caller.book, given.chapter, judged)


@tool("mark_chapter_memories_stale", "summary", "upsert")
def mark_chapter_memories_stale(caller: Caller, given: OneChapter) -> Value:
    """Say that a chapter's summary and audit are wrong and must be made again. An edit does this by itself."""
    return summaries.mark_memories_stale(caller.library, caller.book, given.chapter)
