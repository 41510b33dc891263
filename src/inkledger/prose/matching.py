"""Find the hits of every rule in one pass over a chapter."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from inkledger.messages import Language
from inkledger.prose.folding import Mask, fold_words, simplify
from inkledger.prose.plain import Plain
from inkledger.prose.rules import Rule, load_rules
from inkledger.text.automaton import automaton_of

Spans = NDArray[np.int64]
"""One row for each hit, in order: its start and its end."""

_WINDOW = 100_000
"""A longer text is searched in pieces, which bounds the memory that matches take."""


class WordFinder:
    """Finds words in `Plain.words`, overlapping ones too. English words match whole."""

    def __init__(self, words: Sequence[str], language: Language) -> None:
        self._pad = " " if language == "en" else ""
        folded = fold_words(words, language)
        self._numbers = np.array([number for number, word in enumerate(folded) if word], np.int64)
        patterns = [f"{self._pad}{word}{self._pad}" for word in folded if word]
        self._longest = max(map(len, patterns), default=0)
        self._automaton = automaton_of(patterns) if patterns else None

    def find(self, words: str) -> NDArray[np.int64]:
        """One row for each match: which word, its start and its end."""
        found = [np.empty((0, 3), np.int64)]
        if self._automaton is not None:
            padded = f"{self._pad}{words}{self._pad}"
            for at in range(0, len(padded), _WINDOW):
                window = padded[at : at + _WINDOW + self._longest]
                matches = self._automaton.find_matches_as_indexes(window, overlapping=True)
                rows = np.fromiter(chain.from_iterable(matches), np.int64).reshape(-1, 3)
                found.append(rows[rows[:, 1] < _WINDOW] + (0, at, at - 2 * len(self._pad)))
        rows = np.concatenate(found)
        rows[:, 0] = self._numbers[rows[:, 0]]
        return rows

    def cover(self, words: str) -> Mask:
        """Which characters belong to a match."""
        covered = np.zeros(len(words), np.bool_)
        for _, start, end in self.find(words).tolist():
            covered[start:end] = True
        return covered


@lru_cache(maxsize=16)
def word_finder(words: tuple[str, ...], language: Language) -> WordFinder:
    return WordFinder(words, language)


class _Entry(NamedTuple):
    word: str
    rule: int
    counts: bool


class Matcher:
    def __init__(self, rules: Iterable[Rule], language: Language) -> None:
        listed = [rule for rule in rules if rule.words or rule.patterns]
        self._tallied = [rule for rule in listed if _is_tally(rule, language)]
        self._rules = [rule for rule in listed if rule not in self._tallied]
        entries = [
            _Entry(word, number, counts)
            for number, rule in enumerate(self._rules)
            for words, counts in ((rule.words, True), (rule.unless, False))
            for word in words
        ]
        self._finder = WordFinder([entry.word for entry in entries], language)
        self._rule_of = np.array([entry.rule for entry in entries], np.int64)
        self._counts = np.array([entry.counts for entry in entries], np.bool_)
        self._patterns = [
            (number, re.compile(simplify(pattern, language)))
            for number, rule in enumerate(self._rules)
            for pattern in rule.patterns
        ]

    def tallies(self, plain: Plain) -> dict[str, int]:
        """The counts of the rules that `hits` leaves out."""
        return {rule.name: sum(map(plain.text.count, rule.words)) for rule in self._tallied}

    def hits(self, plain: Plain, spared: Mask | None = None) -> dict[str, Spans]:
        """Where hits of one rule overlap, the first and longest stands. None may touch a `spared` character."""
        rule, start, end, counts = self._candidates(plain)
        order = np.argsort((rule << 48) + (start << 16) - (end - start) * 2 + counts)
        rule, start, end, keep = rule[order], start[order], end[order], counts[order]
        lane = rule * (len(plain.text) + 1)
        keep[1:] &= (start + lane)[1:] >= np.maximum.accumulate(end + lane)[:-1]
        if spared is not None:
            total = np.append(0, np.cumsum(spared))
            keep &= total[start] == total[end]
        spans = np.stack((start[keep], end[keep]), axis=1)
        bounds = np.searchsorted(rule[keep], np.arange(len(self._rules) + 1)).tolist()
        return {
            each.name: _narrow(each, spans[first:last], plain) if each.opening or each.repeated else spans[first:last]
            for each, (first, last) in zip(self._rules, pairwise(bounds), strict=True)
        }

    def _candidates(self, plain: Plain) -> tuple[Spans, Spans, Spans, Mask]:
        words = self._finder.find(plain.words)
        counts = self._counts[words[:, 0]]
        words[:, 0] = self._rule_of[words[:, 0]]
        matches = [(rule, *match.span()) for rule, pattern in self._patterns for match in pattern.finditer(plain.text)]
        rows = np.concatenate((words, np.array(matches, np.int64).reshape(-1, 3)))
        return rows[:, 0], rows[:, 1], rows[:, 2], np.append(counts, np.ones(len(matches), np.bool_))


def _is_tally(rule: Rule, language: Language) -> bool:
    """Single characters whose places nobody is shown are only counted. They would be half of all matches."""
    plain = not (rule.patterns or rule.unless or rule.opening or rule.repeated) and rule.show == "never"
    return plain and language == "zh" and all(len(word) == 1 for word in rule.words)


def _narrow(rule: Rule, spans: Spans, plain: Plain) -> Spans:
    if rule.opening and len(spans):
        starts = plain.sentence_starts
        opens: Mask = starts[np.searchsorted(starts, spans[:, 0], "right") - 1] == spans[:, 0]
        return spans[opens]
    if rule.repeated and len(spans):
        words = [plain.words[start:end] for start, end in spans.tolist()]
        seen = Counter(words)
        return spans[[seen[word] > 1 for word in words]]
    return spans


@cache
def matcher(language: Language) -> Matcher:
    return Matcher(load_rules(language).values(), language)
