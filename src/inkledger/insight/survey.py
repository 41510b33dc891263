"""Putting a report together from what is stored and what code can measure. No model is called."""

import time
from collections.abc import Iterator

from sqlalchemy import select

from inkledger.insight import people, power
from inkledger.insight.drift import drift
from inkledger.insight.links import links
from inkledger.insight.names import naming_of
from inkledger.insight.report import Coverage, Ignored, Report
from inkledger.insight.stored import stamp_of, store_report
from inkledger.insight.threads import foreshadows, trails_of
from inkledger.insight.view import View
from inkledger.store.database import Database
from inkledger.store.tables.ledger import AuditRow


def survey(database: Database, book_name: str) -> Report:
    """It becomes the book's stored report."""
    with database.read() as session:
        view = View.open(database, session, book_name)
        stamp = stamp_of(session, view.book)
        report = _report(view)
    with database.write() as session:
        store_report(session, view.book, report, stamp)
    return report


def _report(view: View) -> Report:
    pulses, trails, naming = power.pulses_of(view), trails_of(view), naming_of(view)
    threads = list(foreshadows(view, trails))
    report = Report(
        created_at=time.time(),
        heuristics=[],
        coverage=_coverage(view),
        reading_power=power.reading_power(view, pulses, threads),
        tension=list(power.tension(view, pulses)),
        drift=drift(view),
        foreshadows=threads,
        presence=people.presence(view, naming, trails),
        graph=people.graph(view, naming),
        links=links(view, naming, threads),
        ignored_notes=list(_ignored(view)),
        readers=list(power.readers(view)),
    )
    return report.model_copy(update={"heuristics": _heuristic_parts(report)})


def _heuristic_parts(report: Report) -> list[str]:
    guessed = {
        "reading_power": any(one.source == "heuristic" for one in report.reading_power),
        "tension": any(one.source == "heuristic" for one in report.tension),
        "drift": report.drift.style or any(one.source == "heuristic" for one in report.drift.world),
        "foreshadows": any(one.source == "heuristic" for one in report.foreshadows),
        "presence": report.presence,
        "graph": report.graph.ties,
        "links": report.links,
    }
    return [name for name, some in guessed.items() if some]


def _coverage(view: View) -> Coverage:
    query = select(AuditRow.chapter_id, AuditRow.inspected_hash).where(AuditRow.book_id == view.book.id)
    inspected = dict(view.session.execute(query).all())
    return Coverage(
        chapters=len(view.numbered),
        read=len(view.readings),
        abridged=[view.contents.number_of(at) or 0 for at, reading in view.readings.items() if reading.seen < 1],
        unfounded=sum(reading.unfounded for reading in view.readings.values()),
        unaudited=sum(inspected.get(heading.id) != heading.story_hash for heading in view.numbered),
    )


def _ignored(view: View) -> Iterator[Ignored]:
    for note in (note for note in view.notes if note.state == "ignored"):
        fields = note.model_dump(include={"id", "dimension", "severity", "message"})
        yield Ignored(**dict(view.spot(note.chapter_id, note.quote)), **fields)
