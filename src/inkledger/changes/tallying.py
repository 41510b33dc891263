"""Counting what a change wrote, for the agenda's daily figures."""

from sqlalchemy import select

from inkledger.agenda.progress import add_to_tally
from inkledger.changes.record import Change
from inkledger.store.tables.manuscript import RevisionRow
from inkledger.text.paragraphs import story_length

_NOT_WRITING = frozenset({"import", "split chapter", "merge chapters", "delete chapter", "rename"})


def tally(change: Change) -> None:
    if change.is_new_book or not change.old_texts or _first_reason(change) in _NOT_WRITING:
        return
    headings = change.contents.by_id
    for chapter_id, old in change.old_texts.items():
        texts = [paragraph.text for paragraph in old]
        length = headings[chapter_id].length if chapter_id in headings else 0
        add_to_tally(change.session, change.book, chapter_id, length - story_length(texts, change.book.language))


def _first_reason(change: Change) -> str:
    """An undo or a redo counts if the change that it goes back to did."""
    reason, undoes = change.reason, change.undoes
    while undoes:
        query = select(RevisionRow.reason, RevisionRow.undoes).where(RevisionRow.change_id == undoes)
        reason, undoes = change.session.execute(query.limit(1)).one()
    return reason
