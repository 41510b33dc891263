"""Asking a model for proposals and for a diagnosis. Neither changes the book."""

import asyncio
from typing import Literal, cast, get_args

from pydantic import Field

from inkledger.actions.library import Library
from inkledger.actions.opened import open_book
from inkledger.actions.registry import action
from inkledger.bible.model import Bible, Entry, EntryKind, Rank
from inkledger.bible.patches import EntryPatch, find_target
from inkledger.bible.storage import find_entry, read_bible
from inkledger.changes.volumes import find_volume
from inkledger.context.brief import story_text
from inkledger.errors import BadInput, NotFound
from inkledger.exchange.limits import check_chapter_count
from inkledger.exchange.wording import quoted
from inkledger.manuscript.chapters import read_chapter, read_plans
from inkledger.manuscript.contents import Contents
from inkledger.manuscript.craft import craft_of
from inkledger.manuscript.model import Book, Chapter, Value
from inkledger.manuscript.outlines import ChapterOutline, Direction, VolumeOutline
from inkledger.messages import say
from inkledger.planning.asking import Planner, nothing_usable
from inkledger.planning.coach import Diagnosis, diagnose
from inkledger.planning.direction import Aspect, propose_direction
from inkledger.planning.entries import propose_entries
from inkledger.planning.gathering import gather
from inkledger.planning.outlines import check_span, outline_chapters, outline_volume
from inkledger.planning.promises import Promise, track_promises

Subject = Literal[EntryKind, Aspect, "chapters", "volume"]

_CHAPTERS = 5
_ENTRIES = 3


class Wanted(Value):
    what: Subject
    guidance: str = Field(default="", max_length=8000)
    target: str | None = Field(
        default=None, description="The entry to develop, or the volume to outline; by default new ones, or the last."
    )
    count: int | None = Field(default=None, ge=1, le=50, description="By default 3 entries, or 5 chapters.")
    first: Rank | None = Field(default=None, description="By default the first chapter with neither text nor goal.")


class PlanProposal(Value):
    """To accept all or part of it, give that part to `change_plan`."""

    entries: list[EntryPatch] = []
    chapters: list[ChapterOutline] = []
    volumes: list[VolumeOutline] = []
    direction: Direction = Direction()
    missing: list[int] = Field(default=[], description="Chapters for which no outline came.")
    warnings: list[str] = []
    trace_id: str = ""


class Promises(Value):
    promises: list[Promise]


class Question(Value):
    question: str = Field(default="", max_length=8000, description="What the author is unsure of.")


class Diagnosed(Diagnosis):
    chapter_id: str
    warnings: list[str]
    trace_id: str


@action(writes=False)
def list_promises(library: Library, book: str) -> Promises:
    """What the outlines promise the reader, where each is paid off, and which are overdue."""
    with open_book(library, book) as (session, found, contents):
        plans = read_plans(session, contents.headings)
    return Promises(promises=track_promises(contents, plans, craft_of(found).foreshadow_window))


@action(writes=True)
async def propose_plan(library: Library, book: str, wanted: Wanted) -> PlanProposal:
    """Have a model propose bible entries, outlines, an intent, a focus or a style. The book is not changed."""
    asked = await asyncio.to_thread(_Asked, library, book, wanted)
    planner = asked.planner
    if wanted.what == "chapters":
        chapters, missing = await outline_chapters(planner, asked.ranks.start, asked.ranks.stop - 1, wanted.guidance)
        proposal = PlanProposal(chapters=chapters, missing=missing)
    elif volume := asked.volume:
        caption, present = f"{volume.label} {volume.title}".strip(), asked.contents.volume_plans[volume.id]
        plan = await outline_volume(planner, caption, asked.ranks, present, wanted.guidance)
        proposal = PlanProposal(volumes=[VolumeOutline(volume=volume.id, plan=plan)])
    elif wanted.what in get_args(Aspect):
        aspect, style = cast(Aspect, wanted.what), asked.book.settings.style
        proposal = PlanProposal(direction=await propose_direction(planner, aspect, wanted.guidance, style))
    else:
        kind = asked.entry.kind if asked.entry else cast(EntryKind, wanted.what)
        patches = await propose_entries(planner, kind, wanted.guidance, wanted.count or _ENTRIES, asked.entry)
        proposal = PlanProposal(entries=patches if asked.entry else _really_new(planner, asked.bible, patches))
    return proposal.model_copy(update={"warnings": planner.warnings, "trace_id": planner.trace_id})


@action(writes=True)
async def diagnose_chapter(library: Library, book: str, n: str | None, asked: Question) -> Diagnosed:
    """A coach's reading of a chapter, by default the last: what works, what does not, and questions. Never prose."""
    found, chapter, planner = await asyncio.to_thread(_to_diagnose, library, book, n)
    paragraphs = story_text(chapter).split("\n")
    diagnosis = await diagnose(planner, paragraphs, chapter.plan, craft_of(found).focus, asked.question)
    return Diagnosed(**dict(diagnosis), chapter_id=chapter.id, warnings=planner.warnings, trace_id=planner.trace_id)


class _Asked:
    """All that is read from the database, before the model is called."""

    def __init__(self, library: Library, book: str, wanted: Wanted) -> None:
        with open_book(library, book) as (session, self.book, self.contents):
            self.bible = read_bible(session, self.book)
            self.volume, self.ranks = None, range(0)
            self.entry: Entry | None = None
            if wanted.what == "chapters":
                ahead = [one for one in self.contents.headings if (one.number or 0) >= self.contents.next_number]
                plans = read_plans(session, ahead)
                bare = next((one.number for one in ahead if not plans[one.id].goal), None)
                first = wanted.first or bare or self.contents.count + 1
                self.ranks = range(first, first + (wanted.count or _CHAPTERS))
                check_span(first, self.ranks.stop - 1)
                check_chapter_count(self.ranks.stop - 1)
            elif wanted.what == "volume":
                self.volume = find_volume(self.contents, wanted.target or _last_volume(self.contents))
                ranks = [one.number or 0 for one in self.contents.headings if one.volume_id == self.volume.id]
                self.ranks = range(min(filter(None, ranks), default=1), max(1, *ranks) + 1)
            elif wanted.target and wanted.what not in get_args(Aspect):
                named = EntryPatch(name=wanted.target, kind=cast(EntryKind, wanted.what))
                self.entry = find_target(self.bible, named) or find_entry(session, self.book, wanted.target)
            about = " ".join([wanted.guidance, *((self.entry.name, *self.entry.people) if self.entry else ())])
            until = self.ranks.stop - 1 if self.ranks else None
            before = self.ranks.start if self.ranks else None
            if self.volume:
                before = min(max(self.ranks.start, self.contents.next_number), self.ranks.stop - 1)
            self.planner = Planner(library.gateway, gather(session, self.book, before, about, until))


def _last_volume(contents: Contents) -> str:
    if not contents.volumes:
        raise NotFound(
            "no_such_volume",
            "The book has no volumes yet. Start one in the contents, or with `inkledger volume add`.",
            "本书还没有分卷。请先在目录里新建一卷，或运行 `inkledger volume add`。",
        )
    return contents.volumes[-1].id


def _really_new(planner: Planner, bible: Bible, patches: list[EntryPatch]) -> list[EntryPatch]:
    """Accepting a namesake would write over the author's own entry."""
    fresh: dict[str, EntryPatch] = {}
    for patch in patches:
        is_pair = patch.kind != "relationship" or len(set(map(bible.main_name, patch.people or ()))) == 2
        if is_pair and not find_target(bible, patch):
            aliases = [one for one in patch.aliases or () if not bible.named(one.text)]
            fresh.setdefault(patch.name.casefold(), patch.model_copy(update={"aliases": aliases or None}))
    if not fresh:
        raise nothing_usable()
    if known := [one.name for one in patches if one.name.casefold() not in fresh]:
        en, zh = quoted(known)
        planner.warn(say(f"Left out, since the bible has them already: {en}.", f"设定里已有 {zh}，未列出。"))
    return list(fresh.values())


def _to_diagnose(library: Library, book: str, n: str | None) -> tuple[Book, Chapter, Planner]:
    with open_book(library, book) as (session, found, contents):
        heading = contents.find(n) if n else next(reversed(contents.written), None)
        if not (heading and heading.story_hash):
            raise BadInput(
                "nothing_to_diagnose",
                "There is no text to diagnose yet. Write some of the chapter first.",
                "还没有可诊断的正文。请先写一些。",
            )
        chapter = read_chapter(session, heading)
        brief = gather(session, found, max(1, contents.rank_at(heading)), chapter.body)
    return found, chapter, Planner(library.gateway, brief.model_copy(update={"planned": [], "threads": []}))
