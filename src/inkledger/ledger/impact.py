"""The later sentences that relied on what a change took away. No model is called."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from heapq import merge
from typing import NamedTuple

from sqlalchemy.orm import Session

from inkledger.bible.model import Bible
from inkledger.ledger.causes import Cause, is_restored
from inkledger.ledger.model import CHAPTER_SPAN, Fact, first_place
from inkledger.ledger.rows import IS_WRITTEN, SORTED_PLACE, fetch, select_facts
from inkledger.ledger.terms import Terms, holds_word, terms_of
from inkledger.manuscript.chapters import read_chapters
from inkledger.manuscript.contents import Contents
from inkledger.manuscript.model import Book, Chapter, Heading
from inkledger.manuscript.scanning import chapters_with
from inkledger.store.batches import batches
from inkledger.store.tables.ledger import FactRow
from inkledger.text.paragraphs import paragraph_kinds
from inkledger.text.sentences import Span, sentence_spans, sentences_around

_MOST_SENTENCES = {"fact": 10, "entry": 20, "introduction": 1}
"""For one cause. Mending the nearest usually mends the rest, and a lead's sword is in a thousand sentences."""
_MOST_CHAPTERS = 25
"""How many chapters that have a cause's words are examined: so a rare word is followed far, and a common one not."""
_WEAK_REACH = 200
"""For how many chapters an ordinary word is followed at most. Names of things, and facts, are followed to the end."""
_DISTINCT_QUOTE = 8
_BLOCK = 40


class Reliance(NamedTuple):
    chapter: Chapter
    paragraph: int
    span: Span
    cause: Cause

    @property
    def quote(self) -> str:
        return self.span.of(self.chapter.paragraphs[self.paragraph].text)


@dataclass
class _Search:
    cause: Cause
    terms: Terms
    facts: list[Fact]
    """Later facts that take the lost one for granted."""
    until: float
    """The position of the last chapter to look in: after it, the thing has come about anew or is over."""
    found: list[Reliance] = field(default_factory=list)
    examined: int = 0
    passed: int = 0

    def is_on(self, heading: Heading) -> bool:
        return heading.position <= self.until and len(self.found) < _MOST_SENTENCES[self.cause.kind]

    @property
    def words(self) -> frozenset[str]:
        return self.terms.words if self.examined < _MOST_CHAPTERS and self.passed < _WEAK_REACH else self.terms.strong


@dataclass(frozen=True)
class Impact:
    session: Session
    book: Book
    contents: Contents
    bible: Bible

    def reliances(self, causes: Sequence[Cause], later: Sequence[Heading]) -> list[Reliance]:
        """In reading order, one for each sentence of the `later` chapters."""
        later = [heading for heading in later if heading.story_hash and heading.kind != "front"]
        searches = [self._search(cause, later) for cause in causes] if later else []
        searches = [one for one in searches if (one.words or one.facts) and not self._restored(one.cause, later[0])]
        for block in batches(later, _BLOCK):
            active = [search for search in searches if search.is_on(block[0])]
            for chapter in self._candidates(active, block):
                body = chapter.body.lower()
                for search in (search for search in active if search.is_on(chapter.heading)):
                    self._look(search, chapter, body)
            for search in active:
                search.passed += len(block)
        found = [one for search in searches for one in self._unsupported(search)]
        found.sort(key=lambda one: one.cause.kind != "fact")
        unique = {(one.chapter.heading.position, one.paragraph, one.span.start): one for one in reversed(found)}
        return [unique[place] for place in sorted(unique)]

    def _unsupported(self, search: _Search) -> list[Reliance]:
        """Without those that something written in between supports."""
        found = search.found
        while found and self._restored(search.cause, found[-1].chapter.heading):
            found = [one for one in found if one.chapter is not found[-1].chapter]
        return found

    def _restored(self, cause: Cause, relying: Heading) -> bool:
        return is_restored(self.session, self.book, self.contents, self.bible, cause, relying)

    def terms(self, cause: Cause) -> Terms:
        if cause.kind == "fact":
            return terms_of(cause.claim, self.bible, stated=cause.stated)
        names = frozenset(name.lower() for name in self.bible.filed_under(cause.claim.subject))
        if cause.kind == "introduction":
            return Terms(names, strong=names)
        words = frozenset([cause.claim.value.lower()])
        return Terms(names, strong=words) if cause.claim.attribute == "name" else Terms(names, weak=words)

    def _search(self, cause: Cause, later: Sequence[Heading]) -> _Search:
        search = _Search(cause, self.terms(cause), [], math.inf)
        for fact in self._later_facts(cause, later):
            if fact.attribute == "use" or _takes_for_granted(fact, cause):
                search.facts.append(fact)
            elif fact.slot and fact.happened and not cause.stated:
                search.until = fact.place // CHAPTER_SPAN
                break
        return search

    def _later_facts(self, cause: Cause, later: Sequence[Heading]) -> list[Fact]:
        """The first few on the same matter."""
        claim = cause.claim
        if cause.kind != "fact" or claim.attribute == "feeling":
            return []
        matters = []
        if claim.slot or claim.attribute in ("foreshadow", "plan"):
            matters.append((FactRow.slot == claim.slot) & (FactRow.attribute == claim.attribute))
        if claim.other and claim.attribute == "possession":
            matters.append((FactRow.attribute == "use") & FactRow.other.in_(self.bible.filed_under(claim.other)))
        span = FactRow.place.between(first_place(later[0].position), first_place(later[-1].position + 1) - 1)
        about = FactRow.subject.in_(self.bible.filed_under(claim.subject))
        queries = (
            select_facts(self.book, about, matter, span, IS_WRITTEN).order_by(SORTED_PLACE) for matter in matters
        )
        facts = (fact for query in queries for fact in fetch(self.session, query.limit(_MOST_SENTENCES["fact"])))
        return sorted(facts, key=lambda fact: fact.place)

    def _candidates(self, searches: list[_Search], block: Sequence[Heading]) -> Iterator[Chapter]:
        """Each chapter that has one of the words or facts, in reading order."""
        with_facts = {fact.chapter_id for search in searches for fact in search.facts}
        words = {word for search in searches for word in search.words}
        return merge(
            read_chapters(self.session, [one for one in block if one.id in with_facts]),
            chapters_with(self.session, [one for one in block if one.id not in with_facts], words),
            key=lambda chapter: chapter.heading.position,
        )

    def _look(self, search: _Search, chapter: Chapter, body: str) -> None:
        """`body` is the chapter's, in lower case."""
        quote, terms = search.cause.claim.quote, search.terms
        if len(quote) >= _DISTINCT_QUOTE and quote.lower() in body:  # its paragraph was pasted here first
            search.until = 0
            return
        places = set(_by_facts(search.facts, chapter))
        if words := [word for word in search.words if word in body]:
            search.examined += 1
            present = any(name in body for name in terms.subject)
            if terms.strong.intersection(words) or (
                present and (len(words) > 1 or words[0] not in terms.hints - terms.weak)
            ):
                places.update(self._by_words(terms, words, chapter, present))
        room = _MOST_SENTENCES[search.cause.kind] - len(search.found)
        search.found += [Reliance(chapter, *place, search.cause) for place in sorted(places)[:room]]

    def _by_words(self, terms: Terms, words: list[str], chapter: Chapter, present: bool) -> Iterator[tuple[int, Span]]:
        """`present`: the chapter names the subject."""
        texts = chapter.texts
        for index, text in enumerate(texts):
            lowered = text.lower()
            if any(word in lowered for word in words) and _relies(lowered, terms, present):
                meant = present and (any(name in lowered for name in terms.subject) or not self._names_someone(text))
                spans = [span for span in sentence_spans(text) if _relies(span.of(text), terms, meant)]
                if spans and paragraph_kinds(texts[: index + 1])[-1] == "prose":
                    yield from ((index, span) for span in spans)

    def _names_someone(self, text: str) -> bool:
        entries = (self.bible.named(mention.name) for mention in self.bible.names.mentions(text))
        return any(entry and entry.kind == "character" for entry in entries)


def _takes_for_granted(fact: Fact, cause: Cause) -> bool:
    lost = cause.claim
    if cause.stated:
        return bool(lost.value) and (lost.value in fact.value or (bool(lost.other) and fact.other == lost.other))
    if lost.attribute == "location":
        return fact.phase == "holds" and fact.value == lost.value
    return fact.phase != "begins" and lost.phase != "ends"


def _by_facts(facts: Sequence[Fact], chapter: Chapter) -> Iterator[tuple[int, Span]]:
    for fact in facts:
        if fact.chapter_id == chapter.id:
            for index, paragraph in enumerate(chapter.paragraphs):
                if paragraph.id == fact.paragraph_id and (start := paragraph.text.find(fact.quote)) >= 0:
                    yield index, sentences_around(paragraph.text, Span(start, start + 1))


def _relies(sentence: str, terms: Terms, subject_meant: bool) -> bool:
    sentence = sentence.lower()
    if any(holds_word(sentence, word) for word in terms.strong):
        return True
    if terms.beside_subject:
        subject_meant = any(name in sentence for name in terms.subject)
    if not subject_meant:
        return False
    return (
        any(holds_word(sentence, word) for word in terms.weak)
        or sum(holds_word(sentence, word) for word in terms.hints) > 1
    )
