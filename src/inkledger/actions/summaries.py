"""Summaries that an outside agent writes, and asking for a chapter's memories to be made afresh."""

from collections.abc import Iterator, Sequence

from pydantic import Field
from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from inkledger.actions.delivering import stale_revision
from inkledger.actions.library import Library
from inkledger.actions.opened import Opened, open_book
from inkledger.actions.registry import action
from inkledger.actions.submitting import AuditStanding, audit_standing, need_text
from inkledger.changes.change import open_change
from inkledger.context.stretches import Stretch, layers, store_stretch_summary
from inkledger.context.upkeep import Upkeep, material_of
from inkledger.errors import BadInput, NotFound
from inkledger.ledger.readings import audit_row, readings_of, retire_readings, store_readings
from inkledger.ledger.rows import find_facts
from inkledger.ledger.summaries import chapter_summaries, store_summary
from inkledger.manuscript.chapters import chapter_to_write, read_chapter
from inkledger.manuscript.model import Book, Heading, Value
from inkledger.store.acting import new_trace
from inkledger.store.outbox import announce
from inkledger.store.tables.ledger import FactRow, SummaryRow

_LONGEST = {"chapter": 1000, "book": 8000}


class ChapterSummary(Value):
    text: str
    read_revision: int | None = Field(default=None, description="Says that all of this revision's facts are recorded.")


class LongSummary(Value):
    text: str = ""
    stretch: str | None = Field(default=None, description="The key of a run of chapters that is due; else the book.")


class DueStretch(Value):
    key: str
    chapters: str
    characters: int = Field(description="About how long its summary should be.")
    material: list[str]


class StorySoFar(Value):
    text: str
    through: str


class LongSummaries(Value):
    book_summary: StorySoFar | None
    due: int = Field(description="Runs of chapters whose summary the next chapter's context lacks.")
    next_due: DueStretch | None


@action(writes=True)
def update_summary(library: Library, book: str, n: str, summary: ChapterSummary) -> AuditStanding:
    """Set a chapter's summary. It holds until the text changes."""
    text = _tidy(summary.text, _LONGEST["chapter"])
    with open_change(library.database, book, "read") as change:
        session, heading = change.session, need_text(change.contents.find(n))
        if summary.read_revision not in (None, heading.revision):
            raise stale_revision(heading.caption, heading.revision)
        store_summary(session, change.book, heading, text)
        if summary.read_revision is not None:
            _mark_read(session, change.book, heading)
        change.traces_impact = False
        change.restated.add(heading.id)
        announce(session, "audit", change.book.id, heading.id)
    return audit_standing(library, book, heading.id)


@action(writes=False)
def get_summaries(library: Library, book: str, first: int, last: int) -> dict[int, str]:
    """The summaries that are current, by rank."""
    with open_book(library, book) as (session, _, contents):
        headings = [one for one in contents.written if one.number and first <= one.number <= last]
        return {contents.number_of(one) or 0: text for one, text in chapter_summaries(session, headings).items()}


@action(writes=True)
def upsert_book_summary(library: Library, book: str, summary: LongSummary) -> LongSummaries:
    """Set the summary of the book so far, or of a run of chapters that is due. With no text, only say what is due."""
    if summary.text.strip():
        stretch = _wanted(library, book, summary.stretch)
        with open_change(library.database, book, "read") as change:
            store_stretch_summary(change.session, change.book, stretch, _tidy(summary.text, _LONGEST["book"]))
            announce(change.session, "facts", change.book.id)
    due = _due(library, book)
    with open_book(library, book) as opened:
        shown = [
            DueStretch(
                key=one.scope,
                chapters=one.caption,
                characters=one.size,
                material=[f"[{caption}] {text}" for caption, text in material_of(opened.session, one)],
            )
            for one in due[:1]
        ]
    return LongSummaries(book_summary=get_story_so_far(library, book), due=len(due), next_due=next(iter(shown), None))


@action(writes=False)
def get_story_so_far(library: Library, book: str, before: str | None = None) -> StorySoFar | None:
    """The summary of the book that reaches furthest, among those whose chapters are unchanged and before `before`."""
    with open_book(library, book) as (session, found, contents):
        limit = chapter_to_write(session, found, contents, before).heading.position if before else float("inf")
        past = [one for one in contents.written if one.position < limit]
        if not past:
            return None
        query = select(SummaryRow.source_hash, SummaryRow.text).where(SummaryRow.scope == Stretch("book", past).scope)
        stored = dict(session.execute(query).all())
    for count in range(len(past) if stored else 0, 0, -1):
        if text := stored.get(Stretch("book", past[:count]).source_hash):
            return StorySoFar(text=text, through=past[count - 1].caption)
    return None


@action(writes=True)
def mark_memories_stale(library: Library, book: str, n: str) -> AuditStanding:
    """Have a chapter read, inspected and summarised afresh. Its facts and notes stand until then; nothing is queued."""
    with open_change(library.database, book, "read") as change:
        session, heading = change.session, need_text(change.contents.find(n))
        if text := chapter_summaries(session, [heading]).get(heading.id):
            store_summary(session, change.book, heading, text, partial=True)
        stale = {one.scope for one in _covering(Opened(session, change.book, change.contents), heading)}
        is_current = (SummaryRow.scope == heading.id) & (SummaryRow.source_hash == heading.story_hash)
        session.execute(delete(SummaryRow).where(is_current | SummaryRow.scope.in_(stale)))
        retire_readings(session, change.book, read_chapter(session, heading))
        audit_row(session, change.book, heading.id).inspected = []
        change.traces_impact = False
        change.restated.add(heading.id)
        announce(session, "audit", change.book.id, heading.id)
    return audit_standing(library, book, heading.id)


def _mark_read(session: Session, book: Book, heading: Heading) -> None:
    """A paragraph that was edited keeps the facts that still stand in it."""
    chapter = read_chapter(session, heading)
    facts = find_facts(session, book, (FactRow.chapter_id == heading.id) & (FactRow.source == "reader"))
    unread = [chapter.paragraphs[index] for index, known in readings_of(session, book, chapter).items() if not known]
    claims = {one: [fact.claim for fact in facts if fact.paragraph_id == one.id] for one in unread}
    store_readings(session, book, heading.id, claims)


def _covering(opened: Opened, heading: Heading) -> Iterator[Stretch]:
    def within(stretches: Sequence[Stretch]) -> Iterator[Stretch]:
        for stretch in stretches:
            if heading in stretch.headings:
                yield stretch
                yield from within(stretch.parts)

    written = opened.contents.written
    return within([Stretch("book", written), *layers(written, chapter_to_write(*opened, None).heading)])


def _due(library: Library, book: str) -> list[Stretch]:
    with open_book(library, book) as (_, found, _):
        return Upkeep(library.database, library.gateway, found, new_trace()).summaries_due()


def _wanted(library: Library, book: str, key: str | None) -> Stretch:
    if key is None:
        with open_book(library, book) as (_, _, contents):
            if contents.written:
                return Stretch("book", contents.written)
        raise BadInput("no_text", "The book has no text to summarise yet.", "这本书还没有可概括的正文。")
    if found := next((one for one in _due(library, book) if one.scope == key), None):
        return found
    raise NotFound(
        "not_due",
        f"No run of chapters with the key “{key}” is due. Call again with no text to see the next one.",
        f"没有待写摘要的章节段“{key}”。不带正文再调用一次，可以看到下一段。",
    )


def _tidy(text: str, longest: int) -> str:
    text = " ".join(text.split())
    if not 0 < len(text) <= longest:
        raise BadInput(
            "bad_summary",
            f"Give a summary of at most {longest} characters; this has {len(text)}.",
            f"摘要须在 {longest} 字以内且不能为空；现在是 {len(text)} 字。",
        )
    return text
