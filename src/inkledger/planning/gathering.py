"""Reading a book into a brief. Each part has a fixed allowance, so a long book's brief is no larger than a short one's.

This is the only module of the folder that reads the database.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from sqlalchemy.orm import Session

from inkledger.bible.model import Entry
from inkledger.bible.storage import read_bible
from inkledger.context.brief import size_in, story_text
from inkledger.context.extracts import gists, spread
from inkledger.context.stretches import layers, stretch_summaries
from inkledger.ledger.foreshadows import foreshadow_states
from inkledger.ledger.queries import state_of
from inkledger.ledger.wording import describe
from inkledger.manuscript.chapters import read_chapter, read_chapters, read_plans
from inkledger.manuscript.contents import read_contents
from inkledger.manuscript.craft import craft_of
from inkledger.manuscript.model import Book, Plan
from inkledger.planning.asking import planning_prompts
from inkledger.planning.brief import StoryBrief
from inkledger.planning.promises import track_promises
from inkledger.planning.wording import entry_line, plan_line
from inkledger.text.sentences import head, tail

_RECENT = 6
_NEARBY = 5
_LEADS = 5
_SAMPLED = 3
_GIST = 100
_LINE = 400
_ENDING = 600
_LASTING = ("death", "disability", "rank", "location", "possession")


def gather(
    session: Session, book: Book, before: int | None = None, about: str = "", until: int | None = None
) -> StoryBrief:
    """The story before chapter `before`, by default the next, with the bible as it holds by `until`.

    What `about` names comes first.
    """
    reading = _Reading(session, book, before, about, until)

    def within(allowance: int, lines: Iterable[str], longest: int = _LINE) -> list[str]:
        room, limit, kept = size_in(book.language, allowance), size_in(book.language, longest), []
        for line in lines:
            line = line if len(line) <= limit else f"{head(line, limit) or line[:limit]}…"
            if (room := room - len(line)) < 0:
                break
            kept.append(line)
        return kept

    return StoryBrief(
        title=book.title,
        language=book.language,
        book_id=book.id,
        prompts=book.settings.prompts,
        next_chapter=reading.rank,
        chapter_length=reading.craft.target_length,
        redlines=[f"{one.name} {one.profile}".strip() for one in reading.bible.of_kind("redline")],
        direction=within(3000, reading.direction(), 800),
        people=within(2000, reading.lines("character")) + within(600, reading.lines("relationship")),
        world=within(800, reading.lines("progression", "rule"))
        + within(700, reading.lines("place", "faction", "item", "term")),
        threads=within(700, reading.plotlines()) + within(900, reading.foreshadows()) + within(500, reading.promises()),
        story=within(3000, reading.story(), 700),
        state=within(600, reading.state()),
        planned=within(2400, reading.planned(), 700),
        ending=[" ".join(tail(reading.last_text, size_in(book.language, _ENDING)).split("\n"))] * bool(reading.past),
    )


class _Reading:
    def __init__(self, session: Session, book: Book, before: int | None, about: str, until: int | None) -> None:
        self._session, self._book, self._about = session, book, about
        self._contents = contents = read_contents(session, book)
        self._prompts = planning_prompts(book.language, book.settings.prompts)
        self.rank = before or contents.next_number
        self._until = max(until or 0, self.rank)
        self.craft = craft_of(book)
        self.bible = read_bible(session, book).as_of(self._until) if before else read_bible(session, book)
        self._heading = contents.numbered(self.rank)
        self.past = [
            one
            for one in contents.written
            if one.kind != "extra" and (not self._heading or one.position < self._heading.position)
        ]

    @cached_property
    def last_text(self) -> str:
        return story_text(read_chapter(self._session, self.past[-1])) if self.past else ""

    @cached_property
    def _plans(self) -> dict[str, Plan]:
        return read_plans(self._session, self._contents.headings)

    @cached_property
    def _presence(self) -> Counter[str]:
        return self.bible.names.count("\n".join(one.body for one in read_chapters(self._session, self.past[-3:])))

    def _ranked(self, entries: Sequence[Entry]) -> list[Entry]:
        asked = self.bible.names.count(self._about)

        def merit(entry: Entry) -> tuple[int, int]:
            names = [entry.name, *map(self.bible.main_name, entry.people)]
            named = sum(name in asked for name in names) + (entry.name in self._about)
            return -named, -sum(self._presence[name] for name in names)

        return sorted(entries, key=merit)

    def lines(self, *kinds: str) -> Iterator[str]:
        entries = [one for one in self.bible.entries if one.kind in kinds]
        return (entry_line(one, self._prompts) for one in self._ranked(entries))

    def direction(self) -> Iterator[str]:
        settings, craft = self._book.settings, self.craft
        fields = {"genre": craft.genre, "intent": settings.intent, "focus": settings.focus}
        fields |= {"background": settings.background, "tone": craft.tone, "pacing": craft.pacing}
        fields |= {"avoid": "; ".join(craft.avoid)}
        return (f"{name}: {' '.join(text.split())}" for name, text in fields.items() if text.strip())

    def plotlines(self) -> Iterator[str]:
        running = [one for one in self.bible.of_kind("plotline") if one.state != "resolved"]
        events = [one for one in self.bible.of_kind("event") if (one.due or self.rank) >= self.rank]
        due = [one for one in events if one.due and one.due <= self._until]
        later = [one for one in events if one not in due]
        return (entry_line(one, self._prompts) for one in (*due, *self._ranked(running), *later))

    def foreshadows(self) -> Iterator[str]:
        """The bible's first, and of those the ones due nearest to now."""
        states = foreshadow_states(self._session, self._book, self._contents, self.bible, self._heading)
        window, render = self.craft.foreshadow_window, self._prompts.render
        for one in sorted(
            states, key=lambda one: (one.entry is None, abs((one.deadline(window) or 10**9) - self.rank))
        ):
            if one.status != "paid":
                planted, due = one.planted or (one.entry and one.entry.planted), one.deadline(window)
                dates = [f"{name}: {rank}" for name, rank in (("planted", planted), ("due", due)) if rank]
                yield " | ".join([f"[foreshadow] {one.name}", render(f"planner.{one.status}_clue"), *dates, one.note])

    def promises(self) -> Iterator[str]:
        """The latest first."""
        for one in reversed(track_promises(self._contents, self._plans, self.craft.foreshadow_window)):
            if one.made and one.made.chapter <= self.rank and not one.paid:
                yield f"[promise] {one.text} ({one.made.caption})"

    def story(self) -> Iterator[str]:
        if not self.past:
            return
        size, recent = size_in(self._book.language, _GIST), self.past[: -_RECENT - 1 : -1]
        for heading, (gist, _) in zip(recent, gists(self._session, self.bible, recent, size), strict=True):
            yield f"{heading.caption}: {gist}"
        stretches = layers(self.past[:-_RECENT], recent[-1])
        covered = sum(len(one.headings) for one in stretches)
        between = spread(self.past[covered:-_RECENT], _SAMPLED)[::-1]
        for heading, (gist, _) in zip(between, gists(self._session, self.bible, between, size), strict=True):
            yield f"{heading.caption}: {gist}"
        for stretch, summary in zip(stretches, stretch_summaries(self._session, stretches), strict=True):
            sampled = [] if summary else spread(stretch.headings, _SAMPLED)
            extracts = " … ".join(gist for gist, _ in gists(self._session, self.bible, sampled, size))
            yield f"{stretch.caption}: {head(summary, 4 * size) or summary if summary else extracts}"

    def state(self) -> Iterator[str]:
        leads = [one.name for one in self._ranked(self.bible.of_kind("character"))[: _LEADS * 2]]
        states = state_of(self._session, self._book, self.bible, leads, self._heading, most=2)
        facts = [fact for own in states.values() for fact in own if fact.attribute in _LASTING]
        facts.sort(key=lambda fact: _LASTING.index(fact.attribute))
        return iter(dict.fromkeys(describe(fact, self._book.language) for fact in facts))

    def planned(self) -> Iterator[str]:
        contents = self._contents
        here = self._heading or contents.numbered(contents.count)
        at = next((turn for turn, one in enumerate(contents.volumes) if here and one.id == here.volume_id), 0)
        for volume in (*contents.volumes[at : at + 2], *contents.volumes[max(0, at - 1) : at]):
            ranks = [one.number for one in contents.headings if one.volume_id == volume.id and one.number]
            if ranks and (plan := contents.volume_plans[volume.id]) != Plan():
                yield plan_line(f"[volume] {volume.label} {volume.title} ({ranks[0]}–{ranks[-1]})", plan)
        earlier = range(max(1, self.rank - _NEARBY), self.rank)
        for rank in (*earlier, *range(self.rank, self._until + _NEARBY)):
            heading = contents.numbered(rank)
            if heading and not (heading.story_hash and rank < self.rank) and self._plans[heading.id] != Plan():
                yield plan_line(f"[chapter {rank}] {heading.title}", self._plans[heading.id])
