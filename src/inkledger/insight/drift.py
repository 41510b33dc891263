"""How far chapters stray from the book's own style, and from the rules of its world."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Literal

from inkledger.errors import BadInput
from inkledger.insight.cues import Story
from inkledger.insight.report import Breach, Drift, Source, Spot, StyleDrift
from inkledger.insight.view import View, line_of
from inkledger.manuscript.chapters import read_chapters
from inkledger.manuscript.model import Chapter, Heading, Value
from inkledger.prose.baseline import Calibrated, calibrate, measured_pieces
from inkledger.prose.drift import DRIFTED, drift_of
from inkledger.prose.measure import measure
from inkledger.prose.score import SHORTEST
from inkledger.rules.cast import cast_of
from inkledger.rules.checks import redlines
from inkledger.rules.lexicon import data_fingerprint, rules_for
from inkledger.rules.memory import Memory
from inkledger.rules.page import Page
from inkledger.rules.review import Review
from inkledger.text.paragraphs import fingerprint

WORLD_KINDS = ("redline", "ability")
WORLD_LIMIT, WORLD_REACH = 3, 5
"""So many breaches within so many chapters are a drift."""
_OPENING = 10
_STRETCHES = 3


class Distance(Value):
    distance: float | None
    reasons: list[str] = []
    quote: str = ""


class Crossings(Value):
    found: list[tuple[str, str]]
    """Quotes and messages."""


def drift(view: View) -> Drift:
    baseline, _ = _baseline_chapters(view)
    style = list(style_drift(view, view.numbered))
    return Drift(
        style=style,
        style_limit=DRIFTED,
        baseline=baseline if style else "none",
        world=_breaches(view),
        world_limit=WORLD_LIMIT,
        rules=len(view.bible.of_kind("redline", "rule")),
    )


def style_drift(view: View, headings: Sequence[Heading]) -> Iterator[StyleDrift]:
    _, anchors = _baseline_chapters(view)
    options = view.book.settings.prose

    @cache
    def baseline() -> Calibrated | None:
        texts = [chapter.texts for chapter in read_chapters(view.session, anchors)]
        try:
            return calibrate(measured_pieces(texts, view.book.language, options))
        except BadInput:  # too little text, which the report shows as having no baseline
            return None

    stamp = fingerprint(*(one.story_hash for one in anchors), *options.waived_rules, *options.spared)
    others = [heading for heading in headings if heading not in anchors]
    for chapter_id, one in view.measured(Distance, stamp, lambda it: _distance(view, it, baseline()), others).items():
        if one.distance is not None:
            yield StyleDrift(**line_of(view.contents.by_id[chapter_id]), **dict(one), drifted=one.distance >= DRIFTED)


def _baseline_chapters(view: View) -> tuple[Literal["anchors", "opening"], Sequence[Heading]]:
    chosen = [view.contents.by_id.get(chapter_id) for chapter_id in view.book.settings.prose.anchors]
    if anchors := [heading for heading in chosen if heading and heading.story_hash]:
        return "anchors", anchors
    return "opening", view.numbered[: min(_OPENING, (len(view.numbered) + 1) // 2)]


def _distance(view: View, chapter: Chapter, own: Calibrated | None) -> Distance:
    language, options = view.book.language, view.book.settings.prose
    if own is None or (measured := measure(chapter.texts, language, options)).plain.length < SHORTEST[language]:
        return Distance(distance=None)
    distance, reasons = drift_of(measured, own, options.waived_rules)
    if distance < DRIFTED:
        return Distance(distance=distance)
    lines = Story(chapter.texts, language).text.splitlines()
    size = -(-len(lines) // _STRETCHES)
    stretches = (lines[start : start + size] for start in range(0, len(lines), size))
    oddest = max(stretches, key=lambda stretch: drift_of(measure(stretch, language), own).distance)
    return Distance(distance=distance, reasons=reasons, quote=Story(oddest, language).quote_at(0))


def _breaches(view: View) -> list[Breach]:
    """What the author has rejected as wrong, or has mended, is left out, whoever raises it again."""
    notes = [note for note in view.notes if note.kind in WORLD_KINDS]
    found: list[tuple[Spot, str, Source]] = [
        (view.spot(note.chapter_id, note.quote), note.message, "model" if note.source == "inspector" else "heuristic")
        for note in notes
        if note.state in ("open", "ignored")
    ]
    taken = defaultdict(list)
    for note in notes:
        taken[note.chapter_id].append(note.quote)
    for chapter_id, quote, message, source in _unnoted(view):
        if not any(quote in other or other in quote for other in taken[chapter_id]):
            taken[chapter_id].append(quote)
            found.append((view.spot(chapter_id, quote), message, source))
    found.sort(key=lambda one: one[0].at)
    ranks = [spot.at for spot, _, _ in found]
    return [
        Breach(**dict(spot), message=message, source=source, nearby=nearby)
        for spot, message, source in found
        for nearby in [bisect_right(ranks, spot.at) - bisect_left(ranks, spot.at - WORLD_REACH + 1)]
    ]


def _unnoted(view: View) -> Iterator[tuple[str, str, str, Source]]:
    rules = {entry.name for entry in view.bible.of_kind("redline", "rule")}
    for chapter_id, reading in view.readings.items():
        strains = (strain for strain in reading.strains if strain.rule in rules)
        yield from ((chapter_id, one.quote, f"{one.rule} — {one.reason}", "model") for one in strains)
    if lines := view.bible.of_kind("redline"):
        stamp = fingerprint(data_fingerprint(), *(f"{entry.name}{entry.since}" for entry in lines))
        for chapter_id, own in view.measured(Crossings, stamp, lambda chapter: _crossings(view, chapter)).items():
            yield from ((chapter_id, quote, message, "heuristic") for quote, message in own.found)


def _crossings(view: View, chapter: Chapter) -> Crossings:
    """The rule on red lines alone, which needs no memory of earlier chapters."""
    language, bible = view.book.language, view.bible.as_of(view.contents.rank_at(chapter.heading))
    rule = next(rule for rule in rules_for(language) if rule.check == "redlines")
    review = Review(rule, Page(chapter.texts, cast_of(bible, language)), chapter, Memory(bible, language), {})
    return Crossings(found=[(finding.quote, finding.message) for finding in redlines.check(review)])
