"""Keeping an impact note on a sentence that was reworded without being mended."""

from collections.abc import Sequence

from rapidfuzz import fuzz, process
from sqlalchemy import select

from inkledger.changes.record import Change
from inkledger.ledger.causes import Cause
from inkledger.ledger.impact import Impact
from inkledger.ledger.terms import Terms, holds_word
from inkledger.manuscript.model import Chapter
from inkledger.notes.anchoring import notes_of, set_standing
from inkledger.notes.likeness import merge
from inkledger.store.tables.ledger import NoteRow
from inkledger.text.sentences import sentence_spans

_SAME_SENTENCE = 60


def follow_rewording(change: Change, impact: Impact, edited: Sequence[Chapter]) -> None:
    """Other notes come back with the next audit if they still hold. Nothing would raise an impact note again."""
    texts = {(chapter.id, one.id): one.text for chapter in edited for one in chapter.paragraphs}
    query = select(NoteRow).where(NoteRow.book_id == change.book.id, NoteRow.state == "open")
    rows = change.session.scalars(query.where(NoteRow.source == "impact", ~NoteRow.anchored)).all() if texts else ()
    for row in rows:
        text = texts.get((row.chapter_id, row.paragraph_id), "")
        sentences = {span.start: span.of(text) for span in sentence_spans(text)}
        if not (nearest := process.extractOne(row.quote, sentences, scorer=fuzz.ratio, score_cutoff=_SAME_SENTENCE)):
            continue
        sentence, _, start = nearest
        if change.reason == "rename" or _relies(row.quote, sentence, impact.terms(Cause.model_validate(row.cause))):
            beside = notes_of(change.session, row.chapter_id)
            if not any(one.anchored and one.cause == row.cause and one.quote == sentence for one in beside):
                row.quote, row.start, row.anchored = sentence, start, True
                set_standing(row)
                merge(beside)


def _relies(before: str, after: str, terms: Terms) -> bool:
    """Whether it has kept every word by which it leant on what was lost."""
    words = terms.strong | terms.weak | terms.hints
    had, has = ({word for word in words if holds_word(text.lower(), word)} for text in (before, after))
    return bool(has) and had <= has
