"""A foreshadow of the bible that pays off though no earlier chapter planted it."""

from collections.abc import Iterator

from inkledger.bible.model import Entry
from inkledger.finding import Finding
from inkledger.rules.lexicon import Rule
from inkledger.rules.observations import Observations
from inkledger.rules.page import Page
from inkledger.rules.review import Review
from inkledger.rules.signs import Signs, signs_of
from inkledger.text.sentences import Span


def observe(rule: Rule, page: Page) -> Observations:
    foreshadows = page.cast.bible.of_kind("foreshadow")
    return Observations(planted=[one.name for one in foreshadows if _plants(page, one)])


def _plants(page: Page, entry: Entry) -> bool:
    """Where the author has planned no planting, stray words of the note are not enough: the thing must be named."""
    signs = signs_of(entry, page.cast)
    if entry.planted:
        return bool(_touches(page, signs, 2))
    paragraphs = _touches(page, signs, 3)
    return any(
        signs.weight(paragraph.of(page.lower)) >= 5 or signs.is_named_in(sentence.of(page.lower))
        for paragraph in paragraphs
        for sentence in page.sentences
        if paragraph.overlaps(sentence)
    )


def check(review: Review) -> Iterator[Finding]:
    page = review.page
    for entry in page.cast.bible.of_kind("foreshadow") if review.memory.chapters else ():
        if entry.name in review.memory.planted or entry.imported or (entry.planted or 0) >= review.number:
            continue
        signs = signs_of(entry, page.cast)
        due = entry.due is not None and review.number >= entry.due
        touched = _touches(page, signs, 3 if due and len(signs.name) == 1 else 4)
        sentences = [
            one for one in page.sentences if touched and touched[0].overlaps(one) and signs.weight(one.of(page.lower))
        ]
        recalled = [one for one in sentences if page.says(review.rule.words["as_if_known"], one)]
        if (due and sentences and not entry.planted) or (
            recalled and (due or entry.due is None or entry.due - review.number < 2)
        ):
            fault = max(recalled or sentences, key=lambda one: signs.weight(one.of(page.lower)))
            yield review.finding(fault, review.message(name=entry.name))


def _touches(page: Page, signs: Signs, weight: int) -> list[Span]:
    """The paragraphs that speak of it, the plainest first."""
    if signs.weight(page.lower) < weight:
        return []
    paragraphs = (page.paragraphs(index, index) for index in range(len(page.kinds)))
    weights = {paragraph: signs.weight(paragraph.of(page.lower)) for paragraph in paragraphs}
    return sorted((one for one in weights if weights[one] >= weight), key=lambda one: -weights[one])
