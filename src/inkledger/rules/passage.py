"""A chapter's story as one string, with its sentences and speech marked. Offsets are the same in every form."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate

from inkledger.messages import Language
from inkledger.rules.chinese import simplified, traditional
from inkledger.rules.lexicon import lexicon_for
from inkledger.text.length import count_han
from inkledger.text.paragraphs import paragraph_kinds
from inkledger.text.sentences import Span, sentence_spans, speech_spans

_LONGEST_QUOTE = {"zh": 45, "en": 180}
_REACH = {"zh": 400, "en": 1200}
"""How far context is read, so that text without stops or line breaks takes no longer than any other."""
_LOOK_BACK = {"zh": 20, "en": 60}
_CLAUSE_END = re.compile("[，,；;：:。！？!?\n]")
_BREAK = re.compile(r"(?:[*#~=＊※◇◆☆★·•_-] ?)+|—{3,}")
_APART = re.compile(r"【[^】\n]*】|(?<!\w)\*[^*\n]+\*|(?<!\w)_[^_\n]+_|《[^》\n]*》")
"""Panels, italic thoughts and titles: like speech, they are not the narrator's word."""
_TRADITIONAL = 0.05
"""About a third of traditional characters change on simplifying. A simplified text has only a stray few."""


def plain_form(text: str, language: Language) -> str:
    """One script and one kind of apostrophe."""
    return simplified(text) if language == "zh" else text.replace("’", "'")


def lowered(text: str) -> str:
    return text.replace("İ", "i").lower()  # the one letter whose lower case is longer


class Passage:
    def __init__(self, paragraphs: Sequence[str], language: Language) -> None:
        self.language: Language = language
        self.words = lexicon_for(language)
        self.kinds = paragraph_kinds(paragraphs)
        story = [
            text if kind == "prose" else " " * len(text) for text, kind in zip(paragraphs, self.kinds, strict=True)
        ]
        self.source = "\n".join(story)
        """The author's own characters. Scene titles and author's notes are blanked."""
        self.plain = plain_form(self.source, language)
        self.lower = lowered(self.plain)
        self._starts = list(accumulate((len(text) + 1 for text in story), initial=0))
        self._cues: dict[str, tuple[list[int], list[Span]]] = {}
        self._sentences_with: dict[re.Pattern[str], list[Span]] = {}

    @cached_property
    def text(self) -> str:
        """What patterns are matched against."""
        return self.lower

    @cached_property
    def sentences(self) -> list[Span]:
        longest = _REACH[self.language] // 2
        whole = sentence_spans(self.source)
        return [Span(at, min(at + longest, end)) for start, end in whole for at in range(start, end, longest)]

    @cached_property
    def speeches(self) -> list[Span]:
        return speech_spans(self.source)

    @cached_property
    def _spoken(self) -> bytearray:
        spoken = bytearray(len(self.source) + 1)
        for start, end in (*self.speeches, *(match.span() for match in _APART.finditer(self.source))):
            spoken[start:end] = b"\1" * (end - start)
        return spoken

    @cached_property
    def _sentence_starts(self) -> list[int]:
        return [sentence.start for sentence in self.sentences]

    def in_own_script(self, plain: str) -> str:
        """Words in plain form, as this chapter would write them."""
        if (at := self.plain.find(plain)) >= 0:
            return self.source[at : at + len(plain)]
        unlike = sum(map(str.__ne__, self.plain, self.source))
        return traditional(plain) if unlike > _TRADITIONAL * count_han(self.source) > 0 else plain

    def is_spoken(self, at: int) -> bool:
        return bool(self._spoken[at])

    def narrated(self, pattern: re.Pattern[str], span: Span) -> Iterator[re.Match[str]]:
        return (match for match in pattern.finditer(self.text, *span) if not self._spoken[match.start()])

    def cues(self, name: str, span: Span) -> list[Span]:
        """Where the narration uses a shared list. The chapter is searched once, however often it is asked."""
        if name not in self._cues:
            matches = self.narrated(self.words.from_word_start(name), Span(0, len(self.text)))
            found = [Span(*match.span()) for match in matches]
            self._cues[name] = [cue.start for cue in found], found
        starts, found = self._cues[name]
        return found[bisect_left(starts, span.start) : bisect_left(starts, span.end)]

    def says(self, pattern: re.Pattern[str], span: Span) -> bool:
        return pattern.search(self.text, *span) is not None

    def sentences_with(self, pattern: re.Pattern[str]) -> list[Span]:
        if pattern not in self._sentences_with:
            found = dict.fromkeys(self.sentence_at(match.start()) for match in pattern.finditer(self.text))
            self._sentences_with[pattern] = list(found)
        return self._sentences_with[pattern]

    def follows(self, pattern: re.Pattern[str], at: int) -> bool:
        """Whether a pattern that ends in `\\Z` matches just before an offset."""
        return pattern.search(self.text, max(0, at - _LOOK_BACK[self.language]), at) is not None

    def index_at(self, at: int) -> int:
        """The paragraph that holds an offset."""
        return bisect_right(self._starts, at) - 1

    def paragraphs(self, first: int, last: int) -> Span:
        """From one paragraph to another, both included, as far as the chapter has them."""
        return Span(self._starts[max(first, 0)], self._starts[min(max(last + 1, 0), len(self.kinds))] - 1)

    def paragraph_at(self, at: int, before: int = 0, after: int = 0) -> Span:
        """With as many neighbours as asked for, and cut short where they run on."""
        starts, reach = self._starts, _REACH[self.language]
        following = bisect_right(starts, at)
        start = starts[following - 1 - before] if following > before else 0
        end = (starts[following + after] if following + after < len(starts) else starts[-1]) - 1
        return Span(max(start, at - reach * (2 if before else 1)), min(end, at + reach * (2 if after else 1)))

    def place_of(self, at: int) -> tuple[int, int]:
        """The paragraph and the offset in it."""
        index = self.index_at(at)
        return index, at - self._starts[index]

    @cached_property
    def _breaks(self) -> list[int]:
        lines = self.source.split("\n")
        return [index for index, line in enumerate(lines) if self.kinds[index] != "prose" or _BREAK.fullmatch(line)]

    def scene_at(self, at: int) -> Span:
        place = bisect_right(self._breaks, self.index_at(at))
        first = self._breaks[place - 1] + 1 if place else 0
        last = self._breaks[place] - 1 if place < len(self._breaks) else len(self.kinds) - 1
        return self.paragraphs(min(first, last), last)

    def sentence_at(self, at: int) -> Span:
        return self.sentences[max(0, bisect_right(self._sentence_starts, at) - 1)]

    def with_previous(self, at: int) -> Span:
        """A sentence and the one before it, if that is in the same paragraph."""
        sentence = self.sentence_at(at)
        return Span(max(self.sentence_at(sentence.start - 1).start, self.paragraph_at(at).start), sentence.end)

    @cached_property
    def _clause_stops(self) -> list[int]:
        return [-1, *(stop.start() for stop in _CLAUSE_END.finditer(self.source)), len(self.source)]

    def clause_at(self, at: int) -> Span:
        sentence, stops = self.sentence_at(at), self._clause_stops
        index = bisect_left(stops, at, 1, len(stops) - 1)
        return Span(max(stops[index - 1] + 1, sentence.start), min(stops[index], sentence.end))

    def quote_around(self, span: Span) -> Span:
        """The sentence that holds a span; of a long sentence, only the clauses that do."""
        first, last = self.sentence_at(span.start), self.sentence_at(span.end - 1)
        if last.end - first.start <= _LONGEST_QUOTE[self.language]:
            return Span(first.start, last.end)
        reach = _LONGEST_QUOTE[self.language]
        start = max(self.clause_at(span.start).start, span.start - reach)
        end = self.clause_at(min(max(span.end - 1, start + reach // 8), last.end - 1)).end
        end = min(max(end, span.end), span.end + reach)
        return Span(end - len(self.source[start:end].lstrip()), end)

    def quote(self, span: Span) -> str:
        return self.quote_around(span).of(self.source)
