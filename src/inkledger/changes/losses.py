"""What a change took away, and from which chapters."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from inkledger.bible.model import NAMED_KINDS, Bible, Entry
from inkledger.changes.record import Change
from inkledger.ledger.causes import Cause
from inkledger.ledger.model import Claim, Fact, first_place
from inkledger.ledger.rows import IS_WRITTEN, find_facts, latest_facts
from inkledger.ledger.terms import content_words, terms_of
from inkledger.manuscript.chapters import read_chapters
from inkledger.manuscript.contents import Contents
from inkledger.manuscript.model import Chapter, Heading
from inkledger.manuscript.scanning import chapters_with
from inkledger.store.tables.ledger import FactRow

Loss = tuple[list[Cause], Sequence[Heading]]
"""Causes, and the chapters that may have relied on them."""

_OVERTAKEN_FACTS = 300


@dataclass(frozen=True)
class Losses:
    change: Change
    contents: Contents
    bible: Bible

    def of_text(self, edited: Sequence[Chapter], lost: Sequence[Fact]) -> Iterator[Loss]:
        """Facts that were withdrawn, and names that a chapter no longer mentions."""
        causes: defaultdict[str, list[Cause]] = defaultdict(list)
        texts = {paragraph.id: paragraph.text for chapter in edited for paragraph in chapter.paragraphs}
        for fact in lost:
            if fact.chapter_id and fact.telling in ("fact", "memory"):
                causes[fact.chapter_id].append(self._withdrawn(fact, texts.get(fact.paragraph_id or "", "")))
        now = {chapter.id: chapter.body for chapter in edited}
        for chapter_id, paragraphs in self.change.old_texts.items():
            gone = self._names("\n".join(one.text for one in paragraphs)) - self._names(now.get(chapter_id, ""))
            causes[chapter_id] += [_introduction(name, chapter_id) for name in sorted(gone)]
        for chapter_id, found in causes.items():
            position = self.change.chapter_row(chapter_id, deleted_too=True).position
            yield found, [heading for heading in self.contents.written if heading.position > position]

    def of_order(self) -> Iterator[Loss]:
        """What moved chapters now tell too late, or now come too early to know. A volume is looked at as one."""
        rank = {chapter_id: index for index, chapter_id in enumerate(self.change.old_order or ())}

        def passed_by(heading: Heading) -> tuple[list[Heading], list[Heading]]:
            was = rank[heading.id]
            return (
                [one for one in self.contents.before(heading) if rank.get(one.id, -1) > was],
                [one for one in self.contents.after(heading) if rank.get(one.id, len(rank)) < was],
            )

        session, book = self.change.session, self.change.book
        moved = (one for one in self.contents.written if one.id in self.change.moved and one.id in rank)
        for (now_before, now_after), run in groupby(moved, passed_by):
            chapters = list(read_chapters(session, run))
            names = {name: one.id for one in reversed(chapters) for name in self._names(one.body)}
            if now_before:
                facts = [
                    fact
                    for one in chapters
                    for fact in find_facts(session, book, FactRow.chapter_id == one.id, IS_WRITTEN)
                ]
                yield _moved(facts, names), now_before
            if now_after:
                facts = self._overtaken("\n".join(one.body for one in chapters), now_after)
                yield _moved(facts, self._first_named(set(names), now_after)), [one.heading for one in chapters]

    def of_bible(self) -> Iterator[Loss]:
        """Names and details that an entry no longer has."""
        now = {entry.id: entry for entry in self.bible.entries}
        for old in self.change.old_entries.values():
            if old and old.kind in NAMED_KINDS and (new := now.get(old.id)):
                yield list(_given_up(old, new)), self.contents.written

    def _names(self, text: str) -> set[str]:
        return set(self.bible.names.count(text))

    def _withdrawn(self, fact: Fact, paragraph_now: str) -> Cause:
        stated = fact.source == "author"
        terms = terms_of(fact.claim, self.bible, stated=stated)
        telling = [word for word in terms.strong | terms.weak | terms.hints if word in fact.quote.lower()]
        reworded = bool(telling) and all(word in paragraph_now.lower() for word in telling)
        reworded = reworded and fact.quote not in paragraph_now
        return Cause(kind="fact", claim=fact.claim, stated=stated, reworded=reworded, chapter_id=fact.chapter_id)

    def _overtaken(self, text: str, passed: Sequence[Heading]) -> list[Fact]:
        span = FactRow.place.between(first_place(passed[0].position), first_place(passed[-1].position + 1) - 1)
        lasting = (FactRow.source == "author") | FactRow.attribute.notin_(("event", "use", "feeling", "location"))
        facts = latest_facts(self.change.session, self.change.book, _OVERTAKEN_FACTS, span, lasting, IS_WRITTEN)
        return [fact for fact in facts if any(name in text for name in self.bible.filed_under(fact.subject))]

    def _first_named(self, names: set[str], passed: Sequence[Heading]) -> dict[str, str]:
        first: dict[str, str] = {}
        spellings = [spelling for name in names for spelling in self.bible.filed_under(name)]
        for chapter in chapters_with(self.change.session, passed, spellings):
            first = dict.fromkeys(self._names(chapter.body) & names, chapter.id) | first
            if len(first) == len(names):
                break
        return first


def _introduction(name: str, chapter_id: str, *, moved: bool = False) -> Cause:
    return Cause(kind="introduction", claim=Claim(subject=name, attribute="name"), chapter_id=chapter_id, moved=moved)


def _moved(facts: Sequence[Fact], names: dict[str, str]) -> list[Cause]:
    told = [
        Cause(kind="fact", claim=fact.claim, stated=fact.source == "author", moved=True, chapter_id=fact.chapter_id)
        for fact in facts
        if fact.telling == "fact" and fact.phase != "holds"
    ]
    return told + [_introduction(name, chapter_id, moved=True) for name, chapter_id in sorted(names.items())]


def _given_up(old: Entry, new: Entry) -> Iterator[Cause]:
    for name in old.spellings:
        if not any(name in kept for kept in new.spellings):
            yield Cause(kind="entry", claim=Claim(subject=new.name, attribute="name", value=name))
    for word in dict.fromkeys(content_words(old.profile)):
        if word not in new.profile.lower():
            yield Cause(kind="entry", claim=Claim(subject=new.name, attribute="profile", value=word))
