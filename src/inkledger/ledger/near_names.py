"""What a mistyped name may have meant."""

from rapidfuzz import fuzz
from sqlalchemy import select
from sqlalchemy.orm import Session

from inkledger.bible.model import Bible
from inkledger.ledger.rows import earlier_than
from inkledger.manuscript.model import Book, Heading
from inkledger.store.tables.ledger import FactRow
from inkledger.text.length import count_han
from inkledger.text.quotes import fold

_MOST = 5
_NEAR_IN_HAN, _NEAR = 50, 70
"""Of 100. One wrong character in a name of two leaves 50."""


def near_names(session: Session, book: Book, bible: Bible, name: str, before: Heading | None) -> list[str]:
    """From the bible and the ledger's subjects, the nearest first; none if the name itself is known."""
    query = select(FactRow.subject).where(FactRow.book_id == book.id, FactRow.slot > "", earlier_than(before))
    known = {one: bible.main_name(one) for one in session.scalars(query.distinct())} | bible.main_names
    if bible.named(name) or name.strip() in known or not (typed := fold(name)):
        return []
    scored = sorted((-_likeness(typed, spelling), main) for spelling, main in known.items())
    least = _NEAR_IN_HAN if count_han(typed) else _NEAR
    return list(dict.fromkeys(main for score, main in scored if -score >= least))[:_MOST]


def _likeness(typed: str, spelling: str) -> float:
    """To the whole name, or to one of its words."""
    whole = fuzz.ratio(typed, fold(spelling))
    return max(
        whole, _NEAR * (typed in fold(spelling)), *(fuzz.ratio(typed, fold(one)) - 1 for one in spelling.split())
    )
