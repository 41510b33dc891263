"""Reading chapters with their text."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session

from inkledger.manuscript.contents import Contents, as_rank
from inkledger.manuscript.labels import following_label
from inkledger.manuscript.model import Book, Chapter, Heading, Paragraph, Plan
from inkledger.messages import Language
from inkledger.prose.report import ChapterText
from inkledger.store.batches import batches
from inkledger.store.tables.manuscript import ChapterTextRow
from inkledger.text.paragraphs import fingerprint, story_paragraphs


def read_chapter(session: Session, heading: Heading) -> Chapter:
    return next(read_chapters(session, [heading]))


def read_chapters(session: Session, headings: Iterable[Heading]) -> Iterator[Chapter]:
    """In the order given, a few at a time."""
    text = ChapterTextRow
    for batch in batches(headings, 50):
        query = select(text.chapter_id, text.paragraphs, text.plan)
        rows = {row[0]: row for row in session.execute(query.where(text.chapter_id.in_([one.id for one in batch])))}
        for heading in batch:
            _, paragraphs, plan = rows[heading.id]
            yield Chapter(heading, paragraphs_of(paragraphs), Plan.model_validate(plan))


def read_plans(session: Session, headings: Iterable[Heading]) -> dict[str, Plan]:
    """By chapter id, without reading any text."""
    text = ChapterTextRow
    plans: dict[str, Plan] = {}
    for batch in batches(heading.id for heading in headings):
        rows = session.execute(select(text.chapter_id, text.plan).where(text.chapter_id.in_(batch)))
        plans |= {chapter_id: Plan.model_validate(plan) for chapter_id, plan in rows}
    return plans


def chapter_to_write(session: Session, book: Book, contents: Contents, id_or_rank: str | int | None) -> Chapter:
    """The next chapter by default. One that does not exist yet is empty, and its id is too."""
    wanted = contents.next_number if id_or_rank is None else id_or_rank
    if as_rank(wanted) != contents.count + 1:
        return read_chapter(session, contents.find(wanted))
    last = contents.numbered(contents.count)
    previous = last or (contents.headings[-1] if contents.headings else None)
    heading = Heading(
        id="",
        kind="chapter",
        number=contents.count + 1,
        position=previous.position + 1 if previous else 1,
        label=following_label(last.label if last else "", contents.count + 1, book.language),
        title="",
        status="outline",
        length=0,
        revision=0,
        volume_id=previous.volume_id if previous else None,
    )
    return Chapter(heading, (), Plan())


def prose_text(chapter: Chapter, language: Language) -> ChapterText:
    """As the prose check takes it."""
    heading, ids = chapter.heading, [paragraph.id for paragraph in chapter.paragraphs]
    return ChapterText(chapter.texts, language, heading.number, heading.caption, chapter.id, paragraph_ids=ids)


def paragraphs_of(stored: Sequence[Any]) -> tuple[Paragraph, ...]:
    return tuple(Paragraph(*row) for row in stored)


def stored_form(paragraphs: Iterable[Paragraph]) -> list[Any]:
    return [[paragraph.id, paragraph.text, paragraph.origin] for paragraph in paragraphs]


def story_hash(texts: Sequence[str]) -> str:
    story = [text for _, text in story_paragraphs(texts)]
    return fingerprint(*story) if story else ""
