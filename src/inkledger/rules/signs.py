"""The words by which a foreshadow or plotline of the bible is known in the prose."""

import re
from functools import lru_cache
from typing import NamedTuple

from inkledger.bible.model import Entry
from inkledger.messages import Language
from inkledger.rules.cast import Cast
from inkledger.rules.keywords import keywords
from inkledger.rules.passage import lowered, plain_form


class Signs(NamedTuple):
    """Of its name and of its note. People's names are none: they are everywhere."""

    name: frozenset[str]
    note: frozenset[str]

    def is_named_in(self, text: str) -> bool:
        return self.weight(text) >= (3 if any(word in text for word in self.name) else 4)

    def weight(self, text: str) -> int:
        named = sum(word in text for word in self.name)
        whole = named == len(self.name) > 0
        return 2 * named + whole + sum(word in text for word in self.note)


def signs_of(entry: Entry, cast: Cast) -> Signs:
    name, note = (_without_people(text, cast) for text in (" ".join(entry.spellings), entry.note))
    return _signs_in(name, note, cast.language)


@lru_cache(maxsize=4096)
def _without_people(text: str, cast: Cast) -> str:
    text = plain_form(text, cast.language)
    for name, start, end in reversed(cast.finder.mentions(text)):
        if name in cast.people:
            text = f"{text[:start]} {text[end:]}"
    return lowered(text)


@lru_cache(maxsize=4096)
def _signs_in(name: str, note: str, language: Language) -> Signs:
    named = frozenset(word for word in keywords(name, language) if word[1:])
    if language == "zh":  # a coined name is in no dictionary, but its halves are what the prose uses
        named |= {half for part in re.split(r"[\s的之与和]+", name) for half in (part[:2], part[-2:]) if half[1:]}
    return Signs(named, frozenset(word for word in keywords(note, language) if word[1:]) - named)
