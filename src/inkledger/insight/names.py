"""Who and what each chapter names, and who shares a paragraph with whom."""

from collections import Counter, defaultdict
from itertools import combinations, groupby
from typing import NamedTuple

from inkledger.bible.model import Bible, Dated, Entry
from inkledger.insight.cues import Story
from inkledger.insight.view import View
from inkledger.manuscript.model import Chapter, Value
from inkledger.rules.cast import Cast, cast_of, titled_gender
from inkledger.rules.lexicon import data_fingerprint
from inkledger.rules.page import Page
from inkledger.text.names import Mention, NameFinder
from inkledger.text.paragraphs import fingerprint

_SAMPLED = 32
_MOST_GUESSED = 40
_CROWD = 6
"""A paragraph with more people than this is a list, and ties nobody together."""


class Named(Value):
    quotes: list[str]
    names: dict[str, int]
    """The index of the quote in which each is first named."""
    pairs: list[tuple[str, str, int, int]]
    """Two people, how many paragraphs they share, and the index of a quote from one."""


class Strangers(Value):
    counts: dict[str, int]


class Naming(NamedTuple):
    people: set[str]
    discovered: bool
    chapters: dict[str, Named]
    appearances: dict[str, list[str]]
    """For each name, the ids of the chapters that have it, in order."""

    def quote(self, name: str, chapter_id: str) -> str:
        named = self.chapters[chapter_id]
        return named.quotes[named.names[name]]


def naming_of(view: View) -> Naming:
    guessed = [] if view.bible.of_kind("character") else _guessed_people(view)
    cast = cast_of(Bible([*view.bible.entries, *guessed]) if guessed else view.bible, view.book.language)
    stamp = fingerprint(repr(sorted(cast.spellings.items())), *sorted(cast.people))
    chapters = view.measured(Named, stamp, lambda chapter: _named(Story(chapter.texts, cast.language), cast))
    appearances = defaultdict(list)
    for chapter_id, named in chapters.items():
        for name in named.names:
            appearances[name].append(chapter_id)
    return Naming(set(cast.people), bool(guessed), chapters, dict(appearances))


def _named(story: Story, cast: Cast) -> Named:
    mentions = cast.finder.mentions(story.plain)
    firsts = {mention.name: mention.start for mention in reversed(mentions)}
    shared: Counter[tuple[str, str]] = Counter()
    nearest: dict[tuple[str, str], tuple[int, int]] = {}
    people = (mention for mention in mentions if mention.name in cast.people)
    for _, group in groupby(people, lambda mention: story.paragraph_at(mention.start)):
        for pair, closeness in _pairs(list(group)).items():
            shared[pair] += 1
            nearest[pair] = min(closeness, nearest.get(pair, closeness))
    quotes: dict[str, int] = {}

    def quoted(at: int) -> int:
        return quotes.setdefault(story.quote_at(at), len(quotes))

    names = {name: quoted(at) for name, at in reversed(firsts.items())}
    pairs = [(*pair, count, quoted(nearest[pair][1])) for pair, count in shared.items()]
    return Named(quotes=list(quotes), names=names, pairs=pairs)


def _pairs(mentions: list[Mention]) -> dict[tuple[str, str], tuple[int, int]]:
    """For each two, how far apart they are first named, and where the second is."""
    firsts = {mention.name: mention.start for mention in reversed(mentions)}
    pairs = combinations(sorted(firsts), 2) if len(firsts) <= _CROWD else ()
    return {(one, other): (abs(firsts[one] - firsts[other]), max(firsts[one], firsts[other])) for one, other in pairs}


def _guessed_people(view: View) -> list[Entry]:
    """From an even sample of chapters, which stays the same while the book grows by less than double."""
    written, cast = view.contents.written, cast_of(view.bible, view.book.language)
    sample = written[:: 1 << (len(written) // (2 * _SAMPLED)).bit_length()]

    def strangers(chapter: Chapter) -> Strangers:
        return Strangers(counts=Counter(mention.name for mention in Page(chapter.texts, cast).mentions))

    found = view.measured(Strangers, data_fingerprint() + view.bible.fingerprint, strangers, sample).values()
    chapters = Counter(name for one in found for name in one.counts)
    recurring = [name for name, count in chapters.most_common(_MOST_GUESSED) if count > 1 or len(sample) <= 3]
    return _with_aliases(sorted(recurring))


def _with_aliases(names: list[str]) -> list[Entry]:
    """A name that holds another is a form of it, unless a man and a woman share that one, as a family does."""
    finders = {name: NameFinder({name: name}) for name in names}
    forms = {name: [one for one in names if one != name and finders[name].mentions(one)] for name in names}
    forms = {name: own for name, own in forms.items() if len({titled_gender(one, "en") for one in own} - {None}) < 2}
    aliases = {alias for own in forms.values() for alias in own}
    return [
        Entry(kind="character", name=name, aliases=[Dated(text=alias) for alias in forms.get(name, ())])
        for name in names
        if name not in aliases
    ]
