"""Chapters as the author names them: by the printed label, which may differ from the rank."""

import re
import unicodedata
from collections import defaultdict

from inkledger.manuscript.contents import Contents
from inkledger.manuscript.labels import following_label, printed_number
from inkledger.messages import Language
from inkledger.text.numerals import ANY_NUMERAL, numeral_value

_ALONE = re.compile(
    rf"(?:the\s+)?(?:第|(?:chapter|chap|ch|volume|vol|book|part|number|no)\b\.?|#)?\s*({ANY_NUMERAL})(?:st|nd|rd|th)?"
    r"\s*(?:[章回节话卷部个条号]|chapter|volume|one)?[.。]?",
    re.IGNORECASE,
)
_FURTHEST_AHEAD = 2000


def number_in(words: str) -> int | None:
    """The number, if the words say no more than that: `12`, `第十二章`, `Chapter XII`, `the second one`."""
    found = _ALONE.fullmatch(unicodedata.normalize("NFKC", words).strip())
    return numeral_value(found[1]) if found else None


class Numbering:
    """Chapters that are not made yet count on from the last one's label."""

    def __init__(self, contents: Contents, language: Language) -> None:
        self._contents, self._language = contents, language
        self._ranks: dict[int, list[int]] = defaultdict(list)
        self._last = 0
        for heading in contents.headings:
            if heading.number:
                printed = printed_number(heading.label)
                self._last = self._last + 1 if printed is None else printed
                self._ranks[self._last].append(heading.number)

    def ranks(self, printed: int) -> list[int]:
        """Several, where each volume starts again from one."""
        ahead = printed - self._last
        return self._ranks.get(printed) or [self._contents.count + ahead] * (0 < ahead <= _FURTHEST_AHEAD)

    def label(self, rank: int) -> str:
        contents = self._contents
        if heading := contents.numbered(rank):
            return heading.label or heading.title or str(rank)
        last = contents.numbered(contents.count)
        label = last.label if last else ""
        for number in range(contents.count + 1, min(rank, contents.count + _FURTHEST_AHEAD) + 1):
            label = following_label(label, number, self._language)
        return label
