"""A chapter's story as one string, and the words in it that hint at what it does to a reader."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from inkledger.llm.datafile import read_yaml
from inkledger.messages import Language
from inkledger.rules.passage import lowered, plain_form
from inkledger.text.length import count_length
from inkledger.text.names import NameFinder
from inkledger.text.paragraphs import fingerprint, story_paragraphs
from inkledger.text.sentences import Span, sentences_around

_WITHIN_WORD = re.compile(r"(?<=[\w'’-])[\w'’-]")
_LONGEST_QUOTE = {"zh": 70, "en": 220}
_CHARACTERS_A_UNIT = {"zh": 1, "en": 1.5}
_LOOK_BACK = 24
_ORNAMENT = re.compile(r"[\W_]*|[（(【\[]?(?:本章完|未完待续|待续|to be continued)\W*", re.IGNORECASE)


class Cue(NamedTuple):
    kind: str
    word: str
    start: int


class Lexicon(NamedTuple):
    finder: NameFinder
    negation: re.Pattern[str]
    denial: re.Pattern[str]
    supposition: re.Pattern[str]
    question: re.Pattern[str]
    stamp: str


class Story:
    """Offsets are the same in the author's characters, in `plain` and in `lower`."""

    def __init__(self, paragraphs: Sequence[str], language: Language) -> None:
        self.language: Language = language
        told = [text for _, text in story_paragraphs(paragraphs)]
        self.text = "\n".join([text for text in told if not _ORNAMENT.fullmatch(text)] or told)

    @cached_property
    def plain(self) -> str:
        return plain_form(self.text, self.language)

    @cached_property
    def lower(self) -> str:
        return lowered(self.plain)

    @cached_property
    def size(self) -> float:
        """In Chinese characters, or what says as much in English."""
        return count_length(self.text, self.language) * _CHARACTERS_A_UNIT[self.language]

    @cached_property
    def scale(self) -> float:
        """Characters of this text to one of `size`."""
        return max(len(self.text), 1) / max(self.size, 1)

    @cached_property
    def cues(self) -> list[Cue]:
        """Without those that are denied: there was no danger."""
        words, text = lexicon(self.language), self.lower
        return [
            Cue(kind, text[start:end], start)
            for kind, start, end in words.finder.mentions(text)
            if kind != "idle" and not words.negation.search(text[max(0, start - _LOOK_BACK) : start])
        ]

    def find(self, word: str) -> Iterator[int]:
        return (match.start() for match in re.finditer(re.escape(word), self.lower))

    def paragraph_at(self, at: int) -> Span:
        end = self.text.find("\n", at)
        return Span(self.text.rfind("\n", 0, at) + 1, len(self.text) if end < 0 else end)

    def sentence_at(self, at: int) -> Span:
        """Of a very long sentence, the part around `at`."""
        paragraph, longest = self.paragraph_at(at), _LONGEST_QUOTE[self.language]
        near = Span(max(paragraph.start, at - longest), min(paragraph.end, at + longest))
        found = sentences_around(near.of(self.text), Span(at - near.start, at - near.start + 1))
        start, end = near.start + found.start, min(near.end, near.start + found.end)
        if end - start > longest:
            start = max(start, min(at - longest // 2, end - longest))
            end = start + longest
        return self._whole_words(start, end)

    def quote_at(self, at: int) -> str:
        return self.sentence_at(min(at, len(self.text) - 1)).of(self.text).strip()

    def _whole_words(self, start: int, end: int) -> Span:
        if self.language == "zh" or self.text.count(" ", start, end) < 3:
            return Span(start, end)
        first = self.text.find(" ", start, end) + 1 if self._is_in_word(start) else start
        return Span(first, self.text.rfind(" ", start, end) if self._is_in_word(end) else end)

    def _is_in_word(self, at: int) -> bool:
        return bool(_WITHIN_WORD.match(self.text, at))


@cache
def lexicon(language: Language) -> Lexicon:
    data = read_yaml(Path(__file__).with_name("data") / f"{language}.yaml")
    kinds = {
        form: kind
        for kind, words in data["cues"].items()
        for word in words.split(", " if language == "en" else None)
        for form in _forms(word)
    }
    patterns = {name: re.compile(data[name]) for name in ("negation", "denial", "supposition", "question")}
    return Lexicon(NameFinder(kinds), stamp=fingerprint(repr(data)), **patterns)


def _forms(word: str) -> Iterator[str]:
    """More than English has: those that it lacks match nothing."""
    root = word.removesuffix("+")
    yield root
    if root != word:
        stems = root.removesuffix("e"), root + root[-1], re.sub("y$", "i", root)
        yield from (root + "s", *(stem + ending for stem in stems for ending in ("ed", "es", "ing")))
