"""Foreshadows and plotlines through the book: by the ledger where a model has read, by their words elsewhere."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from inkledger.bible.model import Entry
from inkledger.insight.cues import Story, lexicon
from inkledger.insight.report import Spot, Thread
from inkledger.insight.view import View
from inkledger.ledger.foreshadows import GRACE, Foreshadow, foreshadow_states
from inkledger.ledger.queries import unread
from inkledger.manuscript.model import Value
from inkledger.rules.cast import cast_of
from inkledger.rules.signs import Signs, signs_of
from inkledger.text.paragraphs import fingerprint
from inkledger.text.sentences import Span, sentence_spans

_HINTED = 2
"""The least weight of a paragraph that may be about a thread."""
_PAYING = ("reveal", "triumph")


class Touch(Value):
    quote: str
    weight: int
    named: bool
    """Plainly enough to need no help from the plan."""
    reveals: bool


class Touches(Value):
    by_entry: dict[str, Touch]


Trail = list[tuple[Spot, Touch]]


def trails_of(view: View) -> Mapping[str, Trail]:
    """By entry id: the chapters that seem to speak of each foreshadow and plotline, in order."""
    trails: defaultdict[str, Trail] = defaultdict(list)
    language = view.book.language
    if entries := view.bible.of_kind("foreshadow", "plotline"):
        signs = {entry.id: signs_of(entry, cast_of(view.bible, language)) for entry in entries}
        stamp = fingerprint(lexicon(language).stamp, repr([(key, *map(sorted, own)) for key, own in signs.items()]))
        found = view.measured(Touches, stamp, lambda chapter: _touches(Story(chapter.texts, language), signs))
        for chapter_id, touches in found.items():
            for entry_id, touch in touches.by_entry.items():
                trails[entry_id].append((view.spot(chapter_id, touch.quote), touch))
    return trails


def _touches(story: Story, signs: Mapping[str, Signs]) -> Touches:
    present = {word for word in {word for own in signs.values() for word in own.name | own.note} if word in story.lower}
    touches = {}
    for entry_id, own in signs.items():
        if own.name & present or len(own.note & present) >= _HINTED:
            paragraphs = {story.paragraph_at(at) for word in (own.name | own.note) & present for at in story.find(word)}
            best = max(sorted(paragraphs), key=lambda span: own.weight(span.of(story.lower)))
            if own.weight(best.of(story.lower)) >= _HINTED:
                touches[entry_id] = _touch(story, own, best)
    return Touches(by_entry=touches)


def _touch(story: Story, signs: Signs, paragraph: Span) -> Touch:
    words = paragraph.of(story.lower)
    sentence = max(sentence_spans(words), key=lambda span: signs.weight(span.of(words)))
    starts = (words.find(word, *sentence) for word in sorted(signs.name) + sorted(signs.note))
    return Touch(
        quote=story.quote_at(paragraph.start + next((start for start in starts if start >= 0), sentence.start)),
        weight=signs.weight(words),
        named=signs.is_named_in(sentence.of(words)) or (signs.weight(words) >= 5 and signs.is_named_in(words)),
        reveals=any(cue.kind in _PAYING and paragraph.start <= cue.start < paragraph.end for cue in story.cues),
    )


def foreshadows(view: View, trails: Mapping[str, Trail]) -> Iterator[Thread]:
    unseen = {heading.id for heading in unread(view.session, view.book, view.contents.written)}
    for state in foreshadow_states(view.session, view.book, view.contents, view.bible):
        trail = [one for one in trails[state.entry.id] if one[0].chapter_id in unseen] if state.entry else []
        yield _thread(view, state, trail, guessed=bool(unseen and state.entry))


def _thread(view: View, state: Foreshadow, trail: Trail, *, guessed: bool) -> Thread:
    plant, payoff = (view.spot_of(fact) for fact in (state.plant, state.payoff))
    known = plant, payoff
    if state.entry and (seeming := _seeming_plant(state.entry, trail)):
        plant = min(filter(None, (plant, seeming)), key=lambda spot: spot.at)
    due = replace(state, planted=plant.at if plant else None).deadline(view.craft.foreshadow_window)
    if plant and not payoff:
        payoff = _seeming_payoff(trail, plant, state.due)
    late = view.latest - due if due else -GRACE - 1
    waiting = "overdue" if late > GRACE else "due" if late >= -GRACE else "open"
    fields: dict[str, Any] = {
        "status": "paid" if payoff else waiting if plant else "planned",
        "source": "heuristic" if (plant, payoff) != known or (guessed and not payoff) else "ledger",
    }
    return Thread(name=state.name, note=state.note, due=due, plant=plant, payoff=payoff, **fields)


def _seeming_plant(entry: Entry, trail: Trail) -> Spot | None:
    """A hint is enough in the chapter that was meant to plant it."""
    planned = (spot for spot, _ in trail if spot.at == entry.planted)
    named = (spot for spot, touch in trail if touch.named and spot.at >= (entry.planted or 0))
    return next(planned, None) or next(named, None)


def _seeming_payoff(trail: Trail, plant: Spot, due: int | None) -> Spot | None:
    """Named in the chapter that was meant to deliver it, or beside a revelation once its time is near."""
    later = [(spot, touch) for spot, touch in trail if touch.named and spot.at > plant.at]
    planned = (spot for spot, _ in later if spot.at == due)
    revealed = (spot for spot, touch in later if touch.reveals and spot.at >= (due or 0) - GRACE)
    return next(planned, None) or next(revealed, None)


def is_overdue(thread: Thread, rank: int) -> bool:
    """As the story stood at the end of that chapter."""
    if not (thread.plant and thread.due) or (thread.payoff and thread.payoff.at <= rank):
        return False
    return rank > thread.due + GRACE and rank >= thread.plant.at
