"""What joins distant chapters: a foreshadow, a return, a contradiction, the same words, or the same matter."""

import re
from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2b
from itertools import islice, pairwise

import numpy as np

from inkledger.insight.cues import Story
from inkledger.insight.names import Naming
from inkledger.insight.report import Link, Thread
from inkledger.insight.view import View
from inkledger.manuscript.chapters import read_chapter
from inkledger.manuscript.model import Value
from inkledger.search.kinship import kindred_passages

_MOST_OF_A_KIND = 30
_CLAUSE = {"zh": re.compile(r"[^\W_]{7,}"), "en": re.compile(r"(?<![\w'])(?:[\w']++ ){5,}[\w']+")}
_SAME_MATTER = 12
_HASH_BITS = 48


class Clauses(Value):
    packed: str
    """A 64-bit number for each long clause, in hexadecimal."""


def links(view: View, naming: Naming, threads: Sequence[Thread]) -> list[Link]:
    """Of each kind, the longest reaches; for echoes and matter, the closest likenesses."""
    far = min(20, max(3, view.latest // 8))
    paid = (
        Link(kind="foreshadow", name=one.name, earlier=one.plant, later=one.payoff)
        for one in threads
        if one.plant and one.payoff
    )
    found = [link for kind in (paid, _returns(view, naming, far), _conflicts(view)) for link in _longest(kind, far)]
    found += islice(_echoes(view, far), _MOST_OF_A_KIND)
    found += _same_matter(view, far)
    return sorted(found, key=lambda link: (link.earlier.at, link.later.at))


def _longest(found: Iterable[Link], far: int) -> list[Link]:
    distant = [link for link in found if link.later.at - link.earlier.at >= far]
    return sorted(distant, key=lambda link: link.earlier.at - link.later.at)[:_MOST_OF_A_KIND]


def _returns(view: View, naming: Naming, far: int) -> Iterator[Link]:
    """Each person's or thing's longest time away."""
    ranks = {heading.id: view.contents.rank_at(heading) for heading in view.contents.written}
    for name, chapter_ids in naming.appearances.items():
        away = max(pairwise(chapter_ids), key=lambda pair: ranks[pair[1]] - ranks[pair[0]], default=None)
        if away and ranks[away[1]] - ranks[away[0]] > far:
            earlier, later = (view.spot(one, naming.quote(name, one)) for one in away)
            yield Link(kind="return", name=name, earlier=earlier, later=later)


def _conflicts(view: View) -> Iterator[Link]:
    for note in view.notes:
        for cited in note.against[:1] if note.state == "open" else ():
            earlier, later = (view.spot(one.chapter_id, one.quote) for one in (cited, note))
            yield Link(kind="conflict", name=note.message, earlier=earlier, later=later)


def _echoes(view: View, far: int) -> Iterator[Link]:
    """Clauses that stand in two chapters and no other. Stock phrases stand in many."""
    language, headings = view.book.language, view.numbered
    found = view.measured(Clauses, "1", lambda chapter: _packed(Story(chapter.texts, language)), headings)
    each = [np.frombuffer(bytes.fromhex(one.packed), np.uint64) for one in found.values()]
    if len(each) <= far:
        return
    names, owners = np.concatenate(each), np.repeat(np.arange(len(each)), [len(one) for one in each])
    order = np.argsort(names, kind="stable")
    _, starts, counts = np.unique(names[order], return_index=True, return_counts=True)
    shared: dict[tuple[int, int], list[int]] = {}
    for start in starts[counts == 2].tolist():
        first, second = owners[order[start : start + 2]].tolist()
        if second - first >= far:
            shared.setdefault((first, second), []).append(int(names[order[start]]))
    for pair, clauses in sorted(shared.items(), key=lambda item: -sum(name >> _HASH_BITS for name in item[1])):
        spots = []
        for heading in (headings[index] for index in pair):
            story = Story(read_chapter(view.session, heading).texts, language)
            if (at := _clauses(story).get(max(clauses))) is not None:
                spots.append(view.spot(heading.id, story.quote_at(at)))
        if len(spots) == 2:
            yield Link(kind="echo", name="", earlier=spots[0], later=spots[1])


def _clauses(story: Story) -> dict[int, int]:
    """Where each stands, by a number made of its length and its hash."""
    return {
        min(len(match[0]), 255) << _HASH_BITS | _hashed(match[0]): (match.start() + match.end()) // 2
        for match in _CLAUSE[story.language].finditer(story.lower)
    }


def _hashed(clause: str) -> int:
    return int.from_bytes(blake2b(clause.encode(), digest_size=_HASH_BITS // 8).digest())


def _packed(story: Story) -> Clauses:
    return Clauses(packed=np.array(list(_clauses(story)), np.uint64).tobytes().hex())


def _same_matter(view: View, far: int) -> Iterator[Link]:
    for pair in kindred_passages(view.session, view.book, view.numbered, far, _SAME_MATTER):
        earlier, later = (view.spot(at, Story(text.splitlines(), view.book.language).quote_at(0)) for at, text in pair)
        yield Link(kind="meaning", name="", earlier=earlier, later=later)
