"""A book's latest report, and whether the book has moved on since."""

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from inkledger.insight.report import Report
from inkledger.manuscript.books import find_book_row
from inkledger.manuscript.model import Book
from inkledger.store.outbox import announce
from inkledger.store.tables.insight import JudgementRow, ReportRow
from inkledger.store.tables.ledger import FactRow, NoteRow
from inkledger.store.tables.manuscript import BookRow
from inkledger.text.paragraphs import fingerprint


def stamp_of(session: Session, book: Book) -> str:
    """Changes with the text, bible, settings, notes, ledger and judgements."""
    queries = (
        select(BookRow.contents_stamp, BookRow.bible_stamp).where(BookRow.id == book.id),
        select(func.count(), func.count(NoteRow.decided_at), func.max(NoteRow.decided_at)).where(
            NoteRow.book_id == book.id
        ),
        select(func.count()).where(FactRow.book_id == book.id),
        select(func.count(), func.max(JudgementRow.created_at)).where(JudgementRow.book_id == book.id),
    )
    return fingerprint(book.settings.model_dump_json(), *(repr(session.execute(one).all()) for one in queries))


def report_row(session: Session, book: Book) -> ReportRow:
    """For writing."""
    find_book_row(session, book.id, lock=True)
    if (row := session.get(ReportRow, book.id)) is None:
        session.add(row := ReportRow(book_id=book.id, followed=[]))
    return row


def store_report(session: Session, book: Book, report: Report, stamp: str) -> None:
    row = report_row(session, book)
    row.data, row.stamp = report.model_dump_json(), stamp
    announce(session, "insight", book.id)


def stored_report(session: Session, book: Book) -> tuple[Report | None, bool]:
    """And whether it is out of date."""
    row = session.get(ReportRow, book.id)
    if row is None or not row.data:
        return None, True
    return Report.model_validate_json(row.data), row.stamp != stamp_of(session, book)
