"""What follows from a change, in its own transaction: facts, notes, impact, the index and the outbox."""

import time
from collections.abc import Sequence

from sqlalchemy import select

from inkledger.bible.storage import read_bible
from inkledger.changes.consequences import note_impact
from inkledger.changes.record import Change
from inkledger.changes.tallying import tally
from inkledger.ledger.model import Fact
from inkledger.ledger.upkeep import drop_chapter, follow_quotes, has_sources, refresh_chapter, refresh_unplaced
from inkledger.manuscript.chapters import read_chapters
from inkledger.manuscript.model import Chapter
from inkledger.notes.anchoring import follow_text
from inkledger.search.index import update_index
from inkledger.store.outbox import EventKind, announce
from inkledger.store.tables.manuscript import RevisionRow

_ANNOUNCED_SINGLY = 20
_RECENT_STEPS = 30


def settle(change: Change) -> None:
    if not (change.steps or change.restated or change.contents_changed):
        return
    session, book = change.session, change.book
    if change.steps:
        change.row.changed_at = time.time()
    session.flush()
    contents = change.contents
    deleted = [chapter_id for chapter_id in change.old_texts if chapter_id not in contents.by_id]
    edited = list(read_chapters(session, (one for one in contents.headings if one.id in change.old_texts)))
    lost = _refresh_ledger(change, edited, deleted) if has_sources(session, book) or change.restated else []
    if not change.is_new_book:
        _announce(change, "notes", follow_text(session, book, edited, deleted))
        _announce(change, "notes", note_impact(change, edited, lost))
    _refresh_index(change)
    tally(change)
    _announce(change, "text", set(change.old_texts))
    if change.contents_changed:
        announce(session, "contents", book.id)
    if change.old_entries:
        announce(session, "bible", book.id)


def _refresh_ledger(change: Change, edited: Sequence[Chapter], deleted: Sequence[str]) -> list[Fact]:
    """Returns the facts that are no longer written anywhere."""
    session, book = change.session, change.book
    stale = change.restated | change.moved
    if change.old_texts:
        stale |= follow_quotes(session, book, [*edited, *_edited_lately(change)], deleted)
    others = [one for one in change.contents.headings if one.id in stale and one.id not in change.old_texts]
    old = [fact for chapter_id in deleted for fact in drop_chapter(session, book, chapter_id)]
    new: list[Fact] = []
    for chapter in (*edited, *read_chapters(session, others)):
        before, after = refresh_chapter(session, book, chapter)
        old += before
        new += after
    if None in stale:
        refresh_unplaced(session, book)
    if old != new or change.restated:
        _announce(change, "facts", {fact.chapter_id for fact in (*old, *new)} | change.restated)
    standing = {_identity(fact) for fact in new if fact.status == "written"}
    return [fact for fact in old if fact.status == "written" and _identity(fact) not in standing]


def _refresh_index(change: Change) -> None:
    """Any step but an edit of existing text may have moved other chapters."""
    only_edits = change.steps == len(change.old_texts) and all(change.old_texts.values())
    bible = read_bible(change.session, change.book)
    update_index(change.session, change.book, change.contents, bible, change.old_texts if only_edits else None)


def _edited_lately(change: Change) -> list[Chapter]:
    """Moving a paragraph to another chapter takes two saves, so the one before counts too."""
    query = select(RevisionRow.target_id).where(RevisionRow.book_id == change.book.id, RevisionRow.kind == "text")
    recent = dict.fromkeys(change.session.scalars(query.order_by(RevisionRow.id.desc()).limit(_RECENT_STEPS)))
    by_id = change.contents.by_id
    others = [by_id[one] for one in recent if one in by_id and one not in change.old_texts]
    return list(read_chapters(change.session, others[:2]))


def _identity(fact: Fact) -> tuple[str, ...]:
    return fact.subject, fact.attribute, fact.other, fact.value, fact.telling, fact.quote


def _announce(change: Change, kind: EventKind, chapter_ids: set[str] | set[str | None]) -> None:
    for chapter_id in chapter_ids if len(chapter_ids) <= _ANNOUNCED_SINGLY else [None]:
        announce(change.session, kind, change.book.id, chapter_id)
