"""Find who and what a text mentions."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from inkledger.text.automaton import automaton_of


class Mention(NamedTuple):
    name: str
    """The main name, whichever alias the text used."""
    start: int
    end: int


class NameFinder:
    def __init__(self, spellings: Mapping[str, str]) -> None:
        """`spellings` maps each name and alias to its main name."""
        variants = {spelling[0].upper() + spelling[1:]: name for spelling, name in spellings.items() if spelling}
        variants |= {spelling: name for spelling, name in spellings.items() if spelling}
        self._names = list(variants.values())
        self._automaton = automaton_of(list(variants)) if variants else None

    def mentions(self, text: str) -> list[Mention]:
        """In order, longest spelling first where they overlap. Latin names match whole words only."""
        if self._automaton is None:
            return []
        matches = self._automaton.find_matches_as_indexes(text, overlapping=True)
        found: list[Mention] = []
        for index, start, end in sorted(matches, key=lambda match: (match[1], -match[2])):
            if (not found or start >= found[-1].end) and not (_splits_word(text, start) or _splits_word(text, end)):
                found.append(Mention(self._names[index], start, end))
        return found

    def count(self, text: str) -> Counter[str]:
        return Counter(mention.name for mention in self.mentions(text))


def _splits_word(text: str, at: int) -> bool:
    return 0 < at < len(text) and text[at] < "\u2e80" and text[at - 1] < "\u2e80" and text[at - 1 : at + 1].isalpha()
