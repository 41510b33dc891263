"""The working ledger: what the writer believes, apart from what has happened in the story."""

from collections import defaultdict
from typing import Annotated, Literal

from pydantic import Field, StringConstraints
from sqlalchemy import func, select
from sqlalchemy.orm import Session

from inkledger.errors import BadInput
from inkledger.ledger.derive import story_finder
from inkledger.manuscript.chapters import read_chapters
from inkledger.manuscript.contents import Contents
from inkledger.manuscript.model import Book, Value
from inkledger.messages import Message
from inkledger.store.tables.autopilot import VerifiedRow, WorkingRow

MOST_CORE = 2
LONGEST_LINE = 600
Line = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_LINE)]


class OpenQuestion(Value):
    question: Line
    settled_by: Line = Field(description="What would settle it.")


class Swap(Value):
    entered: str
    left: str
    to: Literal["verified", "open"]
    chapter_id: str | None


class Beliefs(Value):
    goal: Line = Field(description="One sentence that the finished text can be tested against.")
    core: list[Line] = Field(default=[], max_length=MOST_CORE)
    open: list[OpenQuestion] = []
    next: Line = Field(description="One action.")
    swaps: list[Swap] = []


class Verified(Value):
    number: int
    text: str
    chapter_id: str | None
    quote: str
    withdraws: int | None = Field(description="The earlier entry whose evidence has gone.")


class CoreChange(Value):
    enters: Line
    leaves: str = Field(default="", description="Needed when Core is full: the entry that gives way.")
    to: Literal["verified", "open"] = "open"
    settled_by: str = Field(default="", description="For one that goes to Open.")
    quote: str = Field(default="", description="For one that goes to Verified: the sentence that shows it.")


def read_beliefs(session: Session, book: Book) -> Beliefs | None:
    row = session.get(WorkingRow, book.id)
    return Beliefs.model_validate(row.beliefs) if row else None


def store_beliefs(session: Session, book: Book, beliefs: Beliefs) -> None:
    stored = Beliefs.model_validate(beliefs.model_dump()).model_dump(mode="json")  # a copy is not validated
    session.merge(WorkingRow(book_id=book.id, beliefs=stored))


def read_verified(session: Session, book: Book) -> list[Verified]:
    rows = session.scalars(select(VerifiedRow).where(VerifiedRow.book_id == book.id).order_by(VerifiedRow.number))
    return [Verified.model_validate(row, from_attributes=True) for row in rows]


def standing(entries: list[Verified]) -> list[Verified]:
    withdrawn = {entry.withdraws for entry in entries}
    return [entry for entry in entries if entry.withdraws is None and entry.number not in withdrawn]


def add_verified(
    session: Session, book: Book, text: str, chapter_id: str | None, quote: str = "", withdraws: int | None = None
) -> None:
    last = session.scalar(select(func.max(VerifiedRow.number)).where(VerifiedRow.book_id == book.id)) or 0
    row = VerifiedRow(book_id=book.id, number=last + 1, text=text, chapter_id=chapter_id, quote=quote)
    row.withdraws = withdraws
    session.add(row)


def change_core(session: Session, book: Book, beliefs: Beliefs, change: CoreChange, chapter_id: str | None) -> Beliefs:
    """An entry never just disappears from Core: it moves to Verified or Open, and the swap is recorded."""
    if change.enters in beliefs.core:
        return beliefs
    if change.leaves not in beliefs.core:
        if change.leaves or len(beliefs.core) >= MOST_CORE:
            raise BadInput(
                "core_full",
                "Core holds two entries at most. Name the one that leaves, exactly as it stands there.",
                "“核心”最多两条。请指明换出哪一条，文字须与现有的一致。",
            )
        return beliefs.model_copy(update={"core": [*beliefs.core, change.enters]})
    opened = list(beliefs.open)
    if change.to == "verified":
        add_verified(session, book, change.leaves, chapter_id, change.quote)
    elif change.settled_by.strip():
        opened.append(OpenQuestion(question=change.leaves, settled_by=change.settled_by))
    else:
        raise BadInput(
            "unsettleable",
            "Say what would settle the entry that moves to Open.",
            "请说明移入“未决”的这一条怎样才算了结。",
        )
    swap = Swap(entered=change.enters, left=change.leaves, to=change.to, chapter_id=chapter_id)
    core = [change.enters if entry == change.leaves else entry for entry in beliefs.core]
    return beliefs.model_copy(update={"core": core, "open": opened, "swaps": [*beliefs.swaps, swap]})


def lost_evidence(session: Session, contents: Contents, entries: list[Verified]) -> list[Verified]:
    """Those whose sentence is no longer in their chapter."""
    quoted: defaultdict[str, list[Verified]] = defaultdict(list)
    for entry in entries:
        if entry.quote and entry.chapter_id:
            quoted[entry.chapter_id].append(entry)
    lost = [entry for chapter_id, own in quoted.items() if chapter_id not in contents.by_id for entry in own]
    for chapter in read_chapters(session, (contents.by_id[one] for one in quoted if one in contents.by_id)):
        finder = story_finder(chapter)
        lost += (entry for entry in quoted[chapter.id] if not finder.find_nearest(entry.quote))
    return sorted(lost, key=lambda entry: entry.number)


def withdraw_lost(session: Session, book: Book, contents: Contents) -> list[Verified]:
    """Each entry whose evidence has gone gets a later one that says so. Returns the former."""
    lost = lost_evidence(session, contents, standing(read_verified(session, book)))
    for entry in lost:
        text = Message(
            f"Entry {entry.number} no longer holds: its sentence has left the text.",
            f"第 {entry.number} 条不再成立：作为依据的句子已不在正文中。",
        )
        add_verified(session, book, text.pick(book.language), entry.chapter_id, withdraws=entry.number)
    return lost
