"""The checks that need no model: rules on the text and bible, rules on the ledger, and a few notes on style."""

from collections.abc import Callable, Collection, Sequence

from sqlalchemy import select

from inkledger.audit.deaths import with_ledger_deaths
from inkledger.audit.ledger_rules import check_ledger
from inkledger.audit.observed import Observer
from inkledger.audit.target import Target
from inkledger.bible.model import NAMED_KINDS, Bible
from inkledger.bible.storage import read_bible
from inkledger.finding import Finding
from inkledger.manuscript.books import find_book_row
from inkledger.manuscript.contents import read_contents
from inkledger.manuscript.model import Book, Heading
from inkledger.notes.recording import draft_note, replace_checked
from inkledger.prose.notes import style_notes
from inkledger.rules.checking import check_chapter
from inkledger.rules.memory import Memory
from inkledger.store.database import Database
from inkledger.store.recent import Recent
from inkledger.store.tables.manuscript import ChapterRow
from inkledger.text.paragraphs import fingerprint

_memories: Recent[Memory] = Recent(3)
"""So that checking a chapter again, as the author types, does not go through the book again."""


def check_book(
    database: Database, book: Book, chapter_ids: Collection[str] | None = None, rest: Callable[[], None] = lambda: None
) -> None:
    """Bring the rules' notes on these chapters, or on all, up to date. `rest` is called between chapters."""
    with database.read() as session:
        contents, bible = read_contents(session, book), read_bible(session, book)
    observer = Observer(database, book, contents, bible, rest)
    story = contents.written
    wanted = [turn for turn, heading in enumerate(story) if chapter_ids is None or heading.id in chapter_ids]
    if len(wanted) == 1:
        past = story[: wanted[0]]
        key = book.id, bible.fingerprint, fingerprint(*(f"{one.id}{one.number}{one.story_hash}" for one in past))
        _check(database, book, story[wanted[0]], _memories.get(key, lambda: _memory_of(observer, book, bible, past)))
    elif wanted:
        memory, due = Memory(bible, book.language), set(wanted)
        for turn, observations in enumerate(observer.observations(story[: wanted[-1] + 1])):
            if turn in due:
                rest()
                _check(database, book, story[turn], memory)
            memory.add(story[turn].id, story[turn].number, observations)


def chapters_behind(database: Database, book: Book) -> int:
    """How many chapters the rules have yet to go through: all, after an import or a change to the bible."""
    with database.read() as session:
        contents, bible = read_contents(session, book), read_bible(session, book)
    return Observer(database, book, contents, bible, lambda: None).behind(contents.written)


def _memory_of(observer: Observer, book: Book, bible: Bible, past: Sequence[Heading]) -> Memory:
    memory = Memory(bible, book.language)
    for heading, observations in zip(past, observer.observations(past), strict=True):
        memory.add(heading.id, heading.number, observations)
    return memory


def _check(database: Database, book: Book, heading: Heading, memory: Memory) -> None:
    with database.read() as session:
        if heading.id not in read_contents(session, book).by_id:
            return
        target = Target.load(session, book.id, heading.id)
        from_ledger = list(check_ledger(session, target))
        memory = with_ledger_deaths(session, target, memory)
    chapter = target.chapter
    from_text = check_chapter(chapter, memory, target.contents.by_id)
    found = [*from_text, *(one for one in from_ledger if not any(_alike(one, other) for other in from_text))]
    names = (spelling for entry in target.bible.of_kind(*NAMED_KINDS) for spelling in entry.spellings)
    style = style_notes(chapter.texts, book.language, target.book.settings.prose.with_names(names))
    drafts = [draft_note(book, chapter, finding, "rule") for finding in found]
    drafts += [draft_note(book, chapter, finding, "prose") for finding in style]
    with database.write() as session:
        find_book_row(session, book.id, lock=True)
        # If it has changed meanwhile, that change brings a check of its own.
        if session.scalar(select(ChapterRow.revision).where(ChapterRow.id == chapter.id)) == target.heading.revision:
            replace_checked(session, book, chapter.id, drafts)


def _alike(one: Finding, other: Finding) -> bool:
    return (
        (one.kind, one.paragraph) == (other.kind, other.paragraph) and one.start < other.end and other.start < one.end
    )
