"""What a model or an outside agent made of a chapter, filed under the very text that it judged."""

import time
from collections.abc import Sequence
from typing import Annotated, ClassVar, Literal, TypeVar

from pydantic import Field
from sqlalchemy import select
from sqlalchemy.orm import Session

from inkledger.manuscript.model import Book, Heading, Value
from inkledger.store.batches import batches
from inkledger.store.outbox import announce
from inkledger.store.tables.insight import JudgementRow

ReaderName = Literal["casual", "picky", "writer"]
Level = Annotated[float, Field(ge=0, le=10, description="From 0, at rest, to 10, at breaking point.")]


class Judgement(Value):
    kind: ClassVar[str]


class Tension(Judgement):
    """In a chapter's first, second and last third."""

    kind = "tension"
    opening: Level
    middle: Level
    end: Level
    quotes: list[str] = Field(default=[], max_length=3, description="Exact words from each of the three, if known.")


class Reaction(Value):
    reader: ReaderName
    urge: Level = Field(description="To read on, from 0 to 10.")
    stops: bool
    quote: str
    reason: str


class Strain(Value):
    """Words that bend a rule of the story's world."""

    rule: str
    quote: str
    reason: str


class Reading(Judgement):
    """A part is left out if the words given for it are not in the chapter."""

    kind = "reading"
    hook: float | None
    hook_quote: str
    payoffs: list[str] | None
    rewards: list[str] | None
    tension: Tension | None
    reactions: list[Reaction]
    strains: list[Strain]
    seen: float = Field(description="The share of the chapter that the model was shown.")
    unfounded: int


_Judgement = TypeVar("_Judgement", bound=Judgement)


def judgements(
    session: Session, book: Book, kind: type[_Judgement], headings: Sequence[Heading]
) -> dict[str, _Judgement]:
    """By chapter id, for those whose present text has one."""
    query = select(JudgementRow.story_hash, JudgementRow.data).filter_by(book_id=book.id, kind=kind.kind)
    stored = {
        story_hash: kind.model_validate(data)
        for batch in batches({one.story_hash for one in headings})
        for story_hash, data in session.execute(query.where(JudgementRow.story_hash.in_(batch)))
    }
    return {one.id: stored[one.story_hash] for one in headings if one.story_hash in stored}


def store_judgement(session: Session, book: Book, heading: Heading, judgement: Judgement) -> None:
    row = JudgementRow(book_id=book.id, kind=judgement.kind, story_hash=heading.story_hash, created_at=time.time())
    row.data = judgement.model_dump(mode="json")
    session.merge(row)
    announce(session, "insight", book.id, heading.id)
