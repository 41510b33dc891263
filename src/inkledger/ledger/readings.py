"""What a model read in each paragraph, filed under the paragraph's wording so that nothing is paid for twice."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import delete, insert, select
from sqlalchemy.orm import Session

from inkledger.ledger.model import Claim
from inkledger.manuscript.model import Book, Chapter, Paragraph
from inkledger.store.batches import batches
from inkledger.store.tables.ledger import AuditRow, ReadingRow
from inkledger.text.paragraphs import fingerprint, story_paragraphs

_STANDS_ALONE = 40
_REMEMBERED = 600


class Reading(NamedTuple):
    key: str
    claims: list[Claim]


def readings_of(session: Session, book: Book, chapter: Chapter) -> dict[int, Reading | None]:
    """For each story paragraph, by index; None where this wording has not been read."""
    keys = {index: _keys(chapter.paragraphs[index]) for index, _ in story_paragraphs(chapter.texts)}
    known = load_readings(session, book, (key for pair in keys.values() for key in pair))
    return {index: known.get(own) or known.get(shared) for index, (own, shared) in keys.items()}


def load_readings(session: Session, book: Book, keys: Iterable[str]) -> dict[str, Reading]:
    found = {}
    for batch in batches(keys):
        query = select(ReadingRow.key, ReadingRow.claims).where(ReadingRow.book_id == book.id)
        for key, claims in session.execute(query.where(ReadingRow.key.in_(batch))):
            found[key] = Reading(key, [Claim.model_validate(claim) for claim in claims])
    return found


def store_readings(session: Session, book: Book, chapter_id: str, read: Mapping[Paragraph, Sequence[Claim]]) -> None:
    """The ledger follows once the chapter is refreshed."""
    rows = {_key_for(paragraph, claims): claims for paragraph, claims in read.items()}
    for batch in batches(rows):
        session.execute(delete(ReadingRow).where(ReadingRow.book_id == book.id, ReadingRow.key.in_(batch)))
        stored = {key: [claim.model_dump(exclude_defaults=True) for claim in rows[key]] for key in batch}
        session.execute(insert(ReadingRow), [{"book_id": book.id, "key": key, "claims": stored[key]} for key in batch])
    remember(audit_row(session, book, chapter_id), [key for key, claims in rows.items() if claims])
    session.flush()


def retire_readings(session: Session, book: Book, chapter: Chapter) -> None:
    """The chapter counts as unread. Its readings pass for those of an earlier wording, so its facts stand meanwhile."""
    current = {one.key: one.claims for one in readings_of(session, book, chapter).values() if one}
    retired = {fingerprint("retired", key): claims for key, claims in current.items() if claims}
    for batch in batches(key for paragraph in chapter.paragraphs for key in _keys(paragraph)):
        session.execute(delete(ReadingRow).where(ReadingRow.book_id == book.id, ReadingRow.key.in_(batch)))
    for key, claims in retired.items():
        session.merge(ReadingRow(book_id=book.id, key=key, claims=[claim.model_dump() for claim in claims]))
    remember(audit_row(session, book, chapter.id), list(retired))
    session.flush()


def remember(row: AuditRow, keys: Sequence[str]) -> None:
    row.readings = list(dict.fromkeys([*keys, *row.readings]))[: len(keys) + _REMEMBERED]


def audit_row(session: Session, book: Book, chapter_id: str) -> AuditRow:
    if row := session.get(AuditRow, chapter_id):
        return row
    row = AuditRow(chapter_id=chapter_id, book_id=book.id)
    session.add(row)
    session.flush()
    return row


def inherit(session: Session, book: Book, source_id: str, heir_id: str) -> None:
    """Text is passing from one chapter to another, and what was paid for it goes along."""
    if source := session.get(AuditRow, source_id):
        heir = audit_row(session, book, heir_id)
        heir.inspected = list(dict.fromkeys([*heir.inspected, *source.inspected]))
        heir.scores = heir.scores or source.scores
        remember(heir, source.readings)


def _keys(paragraph: Paragraph) -> tuple[str, str]:
    return fingerprint(paragraph.id, paragraph.text), fingerprint(paragraph.text)


def _key_for(paragraph: Paragraph, claims: Sequence[Claim]) -> str:
    """A line such as “He died.” means someone else in another place, so its reading stays with that paragraph."""
    own, shared = _keys(paragraph)
    names_its_subjects = bool(claims) and all(claim.subject in paragraph.text for claim in claims)
    return shared if names_its_subjects or len(paragraph.text) >= _STANDS_ALONE else own
