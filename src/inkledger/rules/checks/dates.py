"""The story's present running backwards, and days that no calendar has."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from inkledger.finding import Finding
from inkledger.rules.framing import framed
from inkledger.rules.lexicon import Rule
from inkledger.rules.memory import Remembered
from inkledger.rules.observations import Date, Observations
from inkledger.rules.page import Page
from inkledger.rules.review import Review, evidence
from inkledger.text.numbers import number_in
from inkledger.text.sentences import Span

_MONTH = 32
_DAYS = (31, 30, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
"""February has thirty in the lunar calendar."""
_BACKWARDS = 3 * _MONTH
"""A date further back than this is in the next year."""
_FRESH = 4
"""After this many chapters without a date, any time may have passed."""


class _Stamp(NamedTuple):
    span: Span
    calendar: str
    date: Date


def observe(rule: Rule, page: Page) -> Observations:
    return Observations(dates={stamp.calendar: stamp.date for stamp in _present(rule, page)})


def check(review: Review) -> Iterator[Finding]:
    rule, page, memory = review.rule, review.page, review.memory
    latest = {name: known for name, known in memory.dates.items() if known.year == memory.year}
    for span, calendar, date in _present(rule, page):
        known = latest.get(calendar)
        if known and review.number - known.number <= _FRESH and 0 < known.what.day - date.day <= _BACKWARDS:
            message = review.message(here=date.words, before=known.what.words, where=review.source_of(known))
            if not page.says(rule.words["new_year"], Span(0, span.end)):
                yield review.finding(span, message, against=evidence(known))
        latest[calendar] = Remembered(date, review.chapter.id, review.number)
    for match in _dates(rule, page):
        month, day = _month_and_day(rule, match)
        if day > _DAYS[month - 1] and not page.is_spoken(match.start()):
            span = Span(*match.span())
            yield review.finding(span, review.message("impossible", here=span.of(page.source)))


def _dates(rule: Rule, page: Page) -> list[re.Match[str]]:
    sentences = page.sentences_with(rule.words["month_word"])
    found = [match for one in sentences for form in rule.words.each("date") for match in form.finditer(page.text, *one)]
    return [match for match in found if 1 <= _month_and_day(rule, match)[0] <= 12 and _month_and_day(rule, match)[1]]


def _month_and_day(rule: Rule, match: re.Match[str]) -> tuple[int, int]:
    months = rule.words.words("month_names")
    month = months.index(match["month"]) + 1 if match["month"] in months else number_in(match["month"])
    return month or 0, number_in(match["day"]) or 0


def _present(rule: Rule, page: Page) -> Iterator[_Stamp]:
    """The dates that say when a scene takes place, in order."""
    found = []
    for match in _dates(rule, page):
        month, day = _month_and_day(rule, match)
        found.append((Span(*match.span()), "solar" if match.groupdict().get("solar") else "year", month * _MONTH + day))
    for match in (match for form in rule.words.each("day_count") for match in form.finditer(page.text)):
        found.append((Span(*match.span()), f"days {match['of'] or ''}", number_in(match["day"]) or 0))
    for span, calendar, day in sorted(found):
        if day and _sets_scene(rule, page, span):
            yield _Stamp(span, calendar, Date(day=day, words=span.of(page.source), quote=page.quote(span)))


def _sets_scene(rule: Rule, page: Page, span: Span) -> bool:
    words, sentence = rule.words, page.sentence_at(span.start)
    signature = (
        span.end + 1 >= sentence.end and sentence == page.sentences[-1] and page.text[sentence.end - 1].isalnum()
    )
    if signature or framed(page, span.start):
        return False
    if page.follows(words["today_is"], span.start):
        return True
    if page.is_spoken(span.start) or page.says(words["not_now"], sentence):
        return False
    return words["stamp_opening"].fullmatch(page.text, sentence.start, span.start) is not None
