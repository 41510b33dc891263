"""Read the exact counts, sums and measures in a chapter, and what each is of."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from inkledger.rules.framing import doubted, imagined
from inkledger.rules.keywords import keywords, leading_noun, stem
from inkledger.rules.lexicon import Rule
from inkledger.rules.observations import Count
from inkledger.rules.page import Page
from inkledger.text.numbers import number_in
from inkledger.text.sentences import Span

_VICINITY = 4
"""Within how many paragraphs an item of the bible may be what a count is about."""


class Counted(NamedTuple):
    span: Span
    topic: str
    what: Count


def read_counts(rule: Rule, page: Page) -> Iterator[Counted]:
    words = rule.words
    for sentence in page.sentences_with(words["numeral"]):
        taken: set[int] = set()
        for match in (match for pattern in words.each("counted") for match in pattern.finditer(page.text, *sentence)):
            span = Span(*match.span("number"))
            fresh = taken.isdisjoint(range(*span))
            taken.update(range(*match.span()))
            if fresh and (value := number_in(match["number"]) or 0) > 1:
                topic, noun = _what_is_counted(rule, page, match)
                if topic and _is_exact(rule, page, span):
                    yield Counted(span, topic, _count(rule, page, match, value, (topic, noun)))


def _count(rule: Rule, page: Page, match: re.Match[str], value: int, counted: tuple[str, str]) -> Count:
    words, reach, span = rule.words, rule.options["reach"], Span(*match.span("number"))
    sentence, clause = page.sentence_at(span.start), page.clause_at(span.start)
    near = Span(max(sentence.start, span.start - reach), min(sentence.end, match.end() + reach))
    recalled = page.follows(words["definite"], match.start()) or page.says(words["altogether"], clause)
    recalled = recalled or words["in_all"].match(page.text, match.end()) is not None
    context = [rule.class_of("noun", word) for word in keywords(near.of(page.lower), page.language)]
    size = rule.class_of("size", match.groupdict().get("size") or "")
    return Count(
        value=value,
        words=span.of(page.source),
        noun=counted[1],
        context=[word for word in context if word not in counted and word not in match[0]],
        things=sorted({one.name for one in page.items_in(page.paragraph_at(span.start, _VICINITY, _VICINITY))}),
        who=page.owner_at(span.start).name,
        quote=page.quote(span),
        running=_is_running(rule, page, span),
        fixed=bool(page.profile_of or recalled or size) or page.follows(words["stating"], match.start()),
        recalled=recalled,
        size=size,
    )


def _is_running(rule: Rule, page: Page, span: Span) -> bool:
    words, clause = rule.words, page.clause_at(span.start)
    return (
        page.says(words["changing"], Span(clause.start, span.start))
        or words["changed"].match(page.text, span.end, clause.end) is not None
        or page.says(words["gain_or_loss"], Span(page.with_previous(span.start).start, span.end))
    )


def _is_exact(rule: Rule, page: Page, span: Span) -> bool:
    words = rule.words
    rough = page.follows(words["roughly"], span.start) or words["or_so"].match(page.text, span.end)
    return not (rough or doubted(page, span.start) or imagined(page, span.start))


def _what_is_counted(rule: Rule, page: Page, match: re.Match[str]) -> tuple[str, str]:
    """The topic, which is the measure word or the English noun; and the noun, if it is a telling one."""
    groups, words = match.groupdict(), rule.words
    unit, phrase = rule.class_of("unit", groups.get("unit") or ""), groups.get("noun") or ""
    if "date" in groups:
        return "", ""
    if words["label"].fullmatch(unit):
        return unit, unit
    if "sum" in groups or unit == "money":
        return "money", _purpose(rule, page, match.start())
    if "us" in groups:
        return "people", ""
    if "them" in groups:
        plurals = words["spoken_of"].findall(page.text, page.paragraph_at(match.start()).start, match.start())
        noun = stem(plurals[-1]) if plurals else ""
    else:
        noun = leading_noun(phrase, page.language) or leading_noun(phrase.partition("的")[2], page.language)
    if words["uncounted"].fullmatch(noun):
        return "", ""
    noun = rule.class_of("noun", noun)
    topic = unit or (noun if page.language == "en" else "piece")
    return topic, "" if words["vague_noun"].fullmatch(noun) else noun


def _purpose(rule: Rule, page: Page, at: int) -> str:
    """What a sum is: a debt, a rent, a prize. Words before an earlier sum belong to that one."""
    words, clause, start = rule.words, page.clause_at(at), page.sentence_at(at).start
    sums = [one for one in words["number"].finditer(page.text, start, clause.start) if (number_in(one[0]) or 0) > 9]
    purposes = words["purpose"].findall(page.text, page.clause_at(sums[-1].start()).end if sums else start, clause.end)
    return rule.class_of("purpose", purposes[-1]) if purposes else ""
