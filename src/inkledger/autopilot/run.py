"""A run within one transaction."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from inkledger.autopilot.model import Record, State
from inkledger.bible.model import Bible
from inkledger.bible.storage import read_bible
from inkledger.changes.change import Change, open_change
from inkledger.errors import NotFound
from inkledger.llm.prompts import Prompts, load_prompts
from inkledger.manuscript.chapters import read_chapter
from inkledger.manuscript.contents import Contents, read_contents
from inkledger.manuscript.craft import Craft, craft_of
from inkledger.manuscript.model import Book, Chapter, Heading
from inkledger.store.batches import batches
from inkledger.store.database import Database
from inkledger.store.outbox import announce
from inkledger.store.tables.autopilot import RunChapterRow, RunReplyRow, RunRow


class Run:
    """For reading: what is done to its state or records is not kept."""

    def __init__(self, session: Session, book: Book, row: RunRow) -> None:
        self.session, self.id = session, row.id
        self.state = State.model_validate(row.state)
        self._book, self._row = book, row
        self._records: dict[str, Record] = {}
        self._stored: dict[str, RunChapterRow] = {}

    @property
    def book(self) -> Book:
        return self._book

    @property
    def contents(self) -> Contents:
        return self._contents

    @cached_property
    def _contents(self) -> Contents:
        return read_contents(self.session, self.book)

    @property
    def bible(self) -> Bible:
        return read_bible(self.session, self.book)

    @property
    def craft(self) -> Craft:
        return craft_of(self.book)

    @property
    def length(self) -> int:
        return self.state.order.length or self.craft.target_length

    @cached_property
    def prompts(self) -> Prompts:
        prompts = load_prompts(Path(__file__).with_name("prompts.yaml"))
        return prompts.using(self.book.language, self.book.settings.prompts)

    def section(self, name: str, *lines: str) -> str:
        """Empty, if there are no lines."""
        listed = "\n".join(filter(None, lines))
        return f"# {self.prompts.render(f'head.{name}')}\n{listed}" if listed else ""

    def heading(self, chapter_id: str) -> Heading:
        return self.contents.find(chapter_id)

    def chapter(self, chapter_id: str) -> Chapter:
        return read_chapter(self.session, self.heading(chapter_id))

    def headings(self, chapter_ids: Sequence[str]) -> list[Heading]:
        """In reading order, without those that the author has deleted."""
        by_id = self.contents.by_id
        return sorted((by_id[one] for one in chapter_ids if one in by_id), key=lambda one: one.position)

    def record(self, chapter_id: str) -> Record:
        return self.records([chapter_id])[chapter_id]

    def records(self, chapter_ids: Sequence[str]) -> dict[str, Record]:
        for batch in batches(one for one in chapter_ids if one not in self._records):
            query = select(RunChapterRow).where(RunChapterRow.run_id == self.id, RunChapterRow.chapter_id.in_(batch))
            for row in self.session.scalars(query):
                self._stored[row.chapter_id], self._records[row.chapter_id] = row, Record.model_validate(row.record)
        return {one: self._records.setdefault(one, Record()) for one in chapter_ids}

    def reply(self, step: str) -> str | None:
        row = self.session.get(RunReplyRow, (self.id, step))
        return row.reply if row else None


class OpenRun(Run):
    """Its state and records are saved together with whatever it does to the book."""

    def __init__(self, change: Change, row: RunRow) -> None:
        super().__init__(change.session, change.book, row)
        self.change = change

    @property
    def book(self) -> Book:
        return self.change.book

    @property
    def contents(self) -> Contents:
        return self.change.contents if self.change.contents_changed else self._contents

    def keep_reply(self, step: str, reply: str) -> None:
        self.session.merge(RunReplyRow(run_id=self.id, step=step, reply=reply))

    def save(self) -> None:
        self._row.state = self.state.model_dump(mode="json", exclude_defaults=True)
        for chapter_id, record in self._records.items():
            row = self._stored.get(chapter_id) or RunChapterRow(run_id=self.id, chapter_id=chapter_id)
            row.book_id, row.record = self.book.id, record.model_dump(mode="json", exclude_defaults=True)
            self.session.add(row)
        if self.state.ended:
            self.session.execute(delete(RunReplyRow).where(RunReplyRow.run_id == self.id))
        announce(self.session, "autopilot", self.book.id)


def latest_row(session: Session, book: Book) -> RunRow | None:
    return session.scalar(select(RunRow).where(RunRow.book_id == book.id).order_by(RunRow.created_at.desc()).limit(1))


def latest_run(session: Session, book: Book) -> Run | None:
    row = latest_row(session, book)
    return Run(session, book, row) if row else None


@contextmanager
def open_run(database: Database, book: str, run_id: str | None = None, author: str | None = None) -> Iterator[OpenRun]:
    """The book's unfinished run. With `run_id` it must be that one, so a cancelled run's last step changes nothing."""
    with open_change(database, book, "autopilot", author=author, trace_id=run_id) as change:
        row = latest_row(change.session, change.book)
        run = OpenRun(change, row) if row and run_id in (None, row.id) else None
        if run is None or run.state.ended:
            raise no_run(change.book)
        yield run
        run.save()


def no_run(book: Book) -> NotFound:
    return NotFound(
        "no_run",
        f"Autopilot has no unfinished run on “{book.title}”. Start one first.",
        f"《{book.title}》没有未完成的自动写作。请先开始一次。",
    )
