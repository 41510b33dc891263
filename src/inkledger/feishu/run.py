"""One sync in progress: what it knows, and what it has to tell the author."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy.orm import Session

from inkledger.changes.change import Change, open_change
from inkledger.feishu.base import Base
from inkledger.feishu.client import Client
from inkledger.feishu.links import (
    Choice,
    FeishuOptions,
    Layout,
    Outcome,
    Question,
    QuestionKind,
    Twin,
    drop_twins,
    find_link,
    read_twins,
    store_twins,
)
from inkledger.manuscript.books import find_book
from inkledger.messages import Message
from inkledger.store.database import Database
from inkledger.store.outbox import announce
from inkledger.text.paragraphs import fingerprint

_MOST_WARNINGS = 50


class Run:
    def __init__(self, database: Database, client: Client, book: str, then: Callable[[Change], None]) -> None:
        self.database, self.client, self._then = database, client, then
        self.twins: defaultdict[str, dict[str, Twin]] = defaultdict(dict)
        """By table and key."""
        self.held: defaultdict[str, dict[str, set[str] | None]] = defaultdict(dict)
        """The cells that wait for an answer, by table and key; None for a record that is gone from Feishu."""
        with database.read() as session:
            self.book = find_book(session, book)
            link = find_link(session, self.book)
            self.options, self.layout = FeishuOptions(**link.options), Layout.model_validate(link.layout)
            self.answers: dict[str, Choice] = dict(link.answers)
            last = Outcome.model_validate(link.outcome)
            for twin in read_twins(session, self.book):
                self.twins[twin.sheet][twin.key] = twin
        self.outcome = Outcome(synced_at=last.synced_at, questions=last.questions)

    @property
    def base(self) -> Base:
        return Base(self.client, self.layout.base, self.layout.round)

    @contextmanager
    def change(self, editor: str) -> Iterator[Change]:
        """What a rebuild takes in is the book's beginning: not an edit to undo, to count or to audit."""
        with open_change(self.database, self.book.id, "feishu", author=f"feishu:{editor}".rstrip(":")) as change:
            find_link(change.session, self.book)
            change.is_new_book = self.layout.is_restoring
            yield change
            if not change.is_new_book:
                self._then(change)

    @contextmanager
    def writing(self) -> Iterator[Session]:
        """A book that has been unlinked meanwhile ends the sync here."""
        with self.database.write() as session:
            find_link(session, self.book, lock=True).layout = self.layout.model_dump(mode="json")
            yield session

    def save_layout(self) -> None:
        with self.writing():
            pass

    def tell_progress(self, done: int, total: int) -> None:
        """The last sync's questions can still be answered meanwhile."""
        with self.writing() as session:
            link = find_link(session, self.book)
            link.outcome = link.outcome | {"progress": [done, total]}
            announce(session, "feishu", self.book.id)

    def publish(self) -> None:
        with self.writing() as session:
            find_link(session, self.book).outcome = self.outcome.model_dump(mode="json")
            announce(session, "feishu", self.book.id)

    def keep(self, session: Session, twins: Iterable[Twin], text: list[Any] | None = None) -> None:
        store_twins(session, self.book, kept := list(twins), text)
        for twin in kept:
            self.twins[twin.sheet][twin.key] = twin

    def drop(self, session: Session, twins: Iterable[Twin]) -> None:
        drop_twins(session, self.book, dropped := list(twins))
        for twin in dropped:
            del self.twins[twin.sheet][twin.key]

    def ask(self, sheet: str, kind: QuestionKind, about: str, **shown: Any) -> Choice | None:
        """The author's answer, if they have given one about these very words. Otherwise the question is put."""
        question = Question(id="", kind=kind, **shown)
        question.id = f"q_{fingerprint(kind, about, question.here, question.there)[:10]}"
        if answer := self.answers.get(question.id):
            return answer
        if kind == "conflict" and self.options.feishu_wins:
            self.warn(
                f"{question.subject}: both sides had changed it, and Feishu's won. Undo brings yours back.",
                f"{question.subject}：两边都有改动，已按设置以飞书为准。撤销可找回本地的版本。",
            )
            return "feishu"
        self.outcome.questions.setdefault(sheet, []).append(question)
        return None

    def warn(self, en: str, zh: str) -> None:
        if Message(en, zh) not in self.outcome.warnings and len(self.outcome.warnings) < _MOST_WARNINGS:
            self.outcome.warnings.append(Message(en, zh))
