"""Looking for words through many chapters, parsing only those that have one."""

import json
from collections.abc import Iterable, Iterator

from sqlalchemy import Text, cast, select
from sqlalchemy.orm import Session

from inkledger.manuscript.chapters import paragraphs_of
from inkledger.manuscript.model import Chapter, Heading, Plan
from inkledger.store.batches import batches
from inkledger.store.tables.manuscript import ChapterTextRow
from inkledger.text.automaton import automaton_of


def chapters_with(session: Session, headings: Iterable[Heading], words: Iterable[str]) -> Iterator[Chapter]:
    """In the order given and without their plans, those that may hold any of `words`, in either case."""
    needles = {json.dumps(word.lower(), ensure_ascii=False)[1:-1] for word in words if word}
    if not needles:
        return
    cased = any(needle != needle.upper() for needle in needles)
    automaton = automaton_of(needles)
    query = select(ChapterTextRow.chapter_id, cast(ChapterTextRow.paragraphs, Text))
    for batch in batches((heading for heading in headings if heading.story_hash), 40):
        rows = session.connection().execute(query.where(ChapterTextRow.chapter_id.in_([one.id for one in batch])))
        stored = dict(rows.all())
        for heading in batch:
            text = stored[heading.id]
            if automaton.find_matches_as_indexes(text.lower() if cased else text):
                yield Chapter(heading, paragraphs_of(json.loads(text)), Plan())
