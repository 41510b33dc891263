"""The sentences of a passage that bear on a query."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from inkledger.search.keywords import Postings
from inkledger.search.passages import Passage
from inkledger.search.terms import Term, find_words
from inkledger.text.automaton import automaton_of
from inkledger.text.names import NameFinder
from inkledger.text.sentences import Span, sentence_spans

_LONE_PAIR = 0.4
_NEARBY = 0.5
_COVERED = 0.4
_UP_TO_STOP = re.compile(r"[^。．！？：“”.!?\n]*")
_sentences = lru_cache(maxsize=64)(sentence_spans)


class Match(NamedTuple):
    passage: Passage
    sentence: Span
    """The one that shares most with the query."""
    shared: dict[str, float]
    """The weight of each term and name that it, or a sentence beside it, shares."""
    by_meaning: bool = False

    @property
    def score(self) -> float:
        return sum(self.shared.values())

    @property
    def focus(self) -> Span:
        """That sentence; or all of a passage that was found by its meaning alone."""
        return Span(0, len(self.passage.text)) if self.by_meaning else self.sentence


class Matcher:
    def __init__(
        self, terms: Sequence[Term], postings: Postings, names: NameFinder, named: Mapping[str, float]
    ) -> None:
        """`named` weighs the people and things of the query, which count under any of their aliases."""
        self._weights = {term.text: postings.weight(term.text) for term in terms}
        self._pairs = list({term.text for term in terms if not term.is_word})
        self._automaton = automaton_of(self._pairs) if self._pairs else None
        self._has_words = any(term.is_word for term in terms)
        self._names = names
        self._named = named

    def match(self, passage: Passage) -> Match:
        spans = _sentences(passage.text)
        starts = [span.start for span in spans]
        found: list[dict[str, float]] = [{} for _ in spans]
        for offset, key, weight in self._shared(passage.text):
            sentence = found[bisect_right(starts, offset) - 1]
            sentence[key] = max(weight, sentence.get(key, 0))
        totals = [sum(sentence.values()) for sentence in found]
        best = totals.index(max(totals))
        beside = {key: weight * _NEARBY for one in found[max(0, best - 1) : best + 2] for key, weight in one.items()}
        return Match(passage, spans[best], beside | found[best])

    def weigh(self, text: str) -> float:
        """Of the words that `text` shares with the query, apart from names."""
        return sum({term: weight for _, term, weight in self._shared_words(text)}.values())

    def _shared(self, text: str) -> Iterable[tuple[int, str, float]]:
        yield from self._shared_words(text)
        if self._named:
            mentions = (mention for mention in self._names.mentions(text) if mention.name in self._named)
            yield from ((mention.start, f"@{mention.name}", self._named[mention.name]) for mention in mentions)

    def _shared_words(self, text: str) -> Iterable[tuple[int, str, float]]:
        if self._automaton:
            pairs = {
                start: which for which, start, _ in self._automaton.find_matches_as_indexes(text, overlapping=True)
            }
            for start, which in pairs.items():
                term = self._pairs[which]
                yield start, term, self._weights[term] * (1 if start - 1 in pairs or start + 1 in pairs else _LONE_PAIR)
        if self._has_words:
            words = (word for word in find_words(text) if word.text in self._weights)
            yield from ((word.start, word.text, self._weights[word.text]) for word in words)


def most_telling(matches: Iterable[Match], limit: int) -> list[Match]:
    """What one has covered counts less for the next, so that each part of a query gets its turn."""
    left, chosen = [(match, dict(match.shared)) for match in matches if match.shared], list[Match]()
    while left and len(chosen) < limit:
        scores = [sum(worth.values()) for _, worth in left]
        best, _ = left.pop(scores.index(max(scores)))
        chosen.append(best)
        for _, worth in left:
            for key in worth.keys() & best.shared.keys():
                worth[key] *= _COVERED
    return chosen


def excerpt(text: str, around: Span, size: int) -> str:
    """The sentences at `around`, and as many on either side as fit in `size` bytes."""
    spans = _sentences(text)
    touched = [at for at, span in enumerate(spans) if span.overlaps(around)]
    first, last = touched[0], touched[-1]

    def fits(start: int, end: int) -> bool:
        return start >= 0 and end < len(spans) and len(text[spans[start].start : spans[end].end].encode()) <= size

    while fits(first, last + 1) or fits(first - 1, last):
        last += fits(first, last + 1)
        first -= fits(first - 1, last)
    return text[spans[first].start : spans[last].end]


def rough_sentence(text: str, span: Span) -> str:
    """The words between the stops on either side of `span`: far cheaper than finding its true sentence."""
    before = _UP_TO_STOP.match(text[span.start - 1 :: -1] if span.start else "")
    after = _UP_TO_STOP.match(text, max(span.start, span.end - 1))
    return text[span.start - (before.end() if before else 0) : max(span.end, after.end() if after else 0)].strip()


def outside_names(terms: Iterable[Term], text: str, names: NameFinder) -> list[Term]:
    """The terms of `text` that are no part of a known name."""
    taken = {at for mention in names.mentions(text) for at in range(mention.start, mention.end)}
    return [term for term in terms if term.start not in taken and term.end - 1 not in taken]
