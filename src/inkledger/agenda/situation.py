"""Gathering what a decision about the agenda rests on."""

from datetime import datetime

from sqlalchemy.orm import Session

from inkledger.agenda.model import Shelved, Situation
from inkledger.agenda.progress import read_tallies
from inkledger.agenda.storage import last_touched, read_items
from inkledger.manuscript.books import find_book, list_books
from inkledger.manuscript.contents import read_contents
from inkledger.manuscript.craft import craft_of


def gather(session: Session, now: datetime, book: str | None = None) -> Situation:
    """The book in hand is `book`, or else the one last changed."""
    in_hand = find_book(session, book).id if book else None
    books = sorted(list_books(session), key=lambda one: one.id != in_hand)
    shelf = [
        Shelved(one.name, one.title, one.language, craft_of(one).target_length, read_contents(session, one))
        for one in books
    ]
    zone = now.tzinfo
    return Situation(now, read_items(session, zone), read_tallies(session, zone), shelf, last_touched(session))
