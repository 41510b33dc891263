"""A chapter's tension, as the author or an outside agent judges it."""

from inkledger.actions.library import Library
from inkledger.actions.registry import action
from inkledger.errors import BadInput
from inkledger.insight.judgements import Tension, store_judgement
from inkledger.manuscript.books import book_of, find_book_row
from inkledger.manuscript.chapters import read_chapter
from inkledger.manuscript.contents import read_contents
from inkledger.text.quotes import QuoteFinder


@action(writes=True)
def record_chapter_tension(library: Library, book: str, n: str, tension: Tension) -> Tension:
    """Record how tense a chapter's opening, middle and end are, from 0 to 10. It holds until the text changes."""
    with library.database.write() as session:
        found = book_of(find_book_row(session, book, lock=True))
        heading = read_contents(session, found).find(n)
        if not heading.story_hash:
            raise BadInput(
                "no_text",
                f"“{heading.caption}” has no text yet. Record its tension once it is written.",
                f"“{heading.caption}”还没有正文，请写完后再记录张力。",
            )
        finder = QuoteFinder(read_chapter(session, heading).texts)
        recorded = tension.model_copy(update={"quotes": [_found(finder, quote) for quote in tension.quotes]})
        store_judgement(session, found, heading, recorded)
    return recorded


def _found(finder: QuoteFinder, quote: str) -> str:
    if not quote.strip():
        return ""
    if located := finder.find(quote):
        return located.quote
    raise BadInput(
        "quote_not_found",
        f"“{quote}” is not in that chapter. Copy the words exactly, or leave the quotes out.",
        f"这一章里没有“{quote}”。请照抄原文，或不填引文。",
    )
