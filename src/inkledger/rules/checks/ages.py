"""Someone who grows younger, or older faster than the story's time passes."""

import re
from collections.abc import Iterator

from inkledger.finding import Finding
from inkledger.rules.claims import Comparison, Sighting, claim_of
from inkledger.rules.framing import displaced, doubted, imagined, in_frame, supposed
from inkledger.rules.lexicon import Rule
from inkledger.rules.memory import Remembered
from inkledger.rules.observations import Claim, Observations
from inkledger.rules.page import Owner, Page
from inkledger.rules.review import Review, evidence
from inkledger.text.numbers import number_in
from inkledger.text.sentences import Span

_CHAPTERS_A_YEAR = 60
"""A year may pass unremarked in this many chapters."""
_VAGUE_YEARS = 10
_LOOKING_BACK = 3
"""An age lower by more than this, near any talk of the past, is the age at that time."""
_TALL_STORY = 10
"""Whoever says an age that is out by more than this is lying, joking, or telling the story in old age."""


def observe(rule: Rule, page: Page) -> Observations:
    claims = [claim_of(rule, page, seen) for seen in _read(rule, page) if seen.establishing]
    return Observations(claims=claims, years_passed=_years_passed(rule, page))


def check(review: Review) -> Iterator[Finding]:
    page = review.page
    year = review.memory.year + _years_passed(review.rule, review.page)

    def agrees(seen: Sighting, known: Remembered[Claim]) -> bool:
        allowed = 1 + year - known.year + (review.number - known.number) // _CHAPTERS_A_YEAR
        growth = int(seen.value) - int(known.what.value)
        if not seen.establishing:
            return not allowed < growth <= _TALL_STORY
        return -(known.chapter_id is None) <= growth <= allowed  # a profile may give the age at any point of the story

    for seen, known in Comparison(review, _read, agrees).conflicts():
        younger = int(known.what.value) - int(seen.value) > _LOOKING_BACK
        if younger and page.says(page.words["elsewhen"], page.paragraph_at(seen.span.start, 1, 1)):
            continue
        own_word = page.is_spoken(seen.span.start) or seen.owner.name == page.narrator
        if own_word and abs(int(known.what.value) - int(seen.value)) > _TALL_STORY:
            continue
        who, where = review.called(known.what.owner), review.source_of(known)
        message = review.message(who=who, here=seen.value, before=known.what.value, where=where)
        yield review.finding(seen.span, message, replacement=known.what.words, against=evidence(known))


def _years_passed(rule: Rule, page: Page) -> int:
    """Skips that the narration makes, not the years that it looks back on or forward to."""
    sentences, years = page.sentences_with(rule.words["year_word"]), 0
    patterns = rule.words.each("years_later")
    for match in (match for one in sentences for pattern in patterns for match in page.narrated(pattern, one)):
        rest = Span(match.end(), page.sentence_at(match.start()).end)
        opens = page.follows(rule.words["before_skip"], match.start())
        if opens and not page.says(rule.words["foreseeing"], rest) and not displaced(page, match.start()):
            years += number_in(match.groupdict().get("years") or "1") or _VAGUE_YEARS
    return years


def _read(rule: Rule, page: Page) -> Iterator[Sighting]:
    words = rule.words
    patterns = words.each("aged") + (words.each("aged_in_profile") if page.profile_of else [])
    for sentence in page.sentences_with(words["numeral"]):
        if not page.profile_of and not page.says(words["age_sign"], sentence):
            continue
        found = {match.span("age"): match for pattern in patterns for match in pattern.finditer(page.text, *sentence)}
        for span, match in sorted(found.items()):
            age, told = number_in(match["age"]), Span(span[0], match.end())
            if age is None or not _is_exact(rule, page, told):
                continue
            present = _is_present(rule, page, told)
            if present or page.says(words["that_year"], Span(page.clause_at(told.start).start, told.start)):
                yield Sighting(Span(*span), "age", str(age), _whose(page, match, told), establishing=present)


def _whose(page: Page, match: re.Match[str], told: Span) -> Owner:
    following = page.references_in(Span(*match.span("who"))) if "who" in match.groupdict() else []
    return page.resolve(following[0]) if following else page.owner_of(told)


def _is_exact(rule: Rule, page: Page, told: Span) -> bool:
    before = Span(page.clause_at(told.start).start, told.start)
    if page.says(rule.words["inexact"], before) or rule.words["or_so"].match(page.text, told.end):
        return False
    return bool(page.profile_of) or not doubted(page, told.start)


def _is_present(rule: Rule, page: Page, told: Span) -> bool:
    words, before = rule.words, Span(page.clause_at(told.start).start, told.start)
    if page.says(words["this_year"], before):
        return not imagined(page, told.start) and not in_frame(page, told.start)
    another_time = page.says(words["another_time"], before) or words["at_that_age"].match(page.text, told.end)
    recalled = page.says(page.words["elsewhen"], Span(page.with_previous(told.start).start, told.end))
    return not (another_time or recalled or supposed(page, told.start) or in_frame(page, told.start))
