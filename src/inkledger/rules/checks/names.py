"""A name that is one slip of the keys away from someone's."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from inkledger.finding import Finding
from inkledger.rules.lexicon import Rule
from inkledger.rules.near_misses import NearMiss, capitalised_words, chinese_near_misses, english_near_misses
from inkledger.rules.observations import Observations
from inkledger.rules.page import Page
from inkledger.rules.review import Review

_MEANT = 3
"""A spelling used more often is a name in its own right; so is one that sounds different and is used twice."""
_IN_MIND = 10
"""A name that the bible lacks, and that so many chapters have not used, is hardly the one that was meant."""


def observe(rule: Rule, page: Page) -> Observations:
    names, capitals = _unlisted(page), capitalised_words(page)
    variants = Counter(miss.span.of(page.plain) for miss in _near_misses(rule, page, names, capitals))
    return Observations(names=names, capitals=capitals, variants=variants)


def check(review: Review) -> Iterator[Finding]:
    page, memory = review.page, review.memory
    names, capitals = _unlisted(page), capitalised_words(page)
    lately = {name for chapter in memory.chapters[-_IN_MIND:] for name in chapter.what.names}
    in_mind = (name for name in memory.familiar() if name in lately or name in page.plain)
    names.update({name: memory.names[name] for name in {*names, *in_mind}})
    capitals.update(memory.capitals)
    for miss in _near_misses(review.rule, page, names, capitals):
        written = miss.span.of(page.plain)
        earlier = max(memory.variants[written], memory.names[written], memory.capitals[written])
        if earlier + _uses(written, page.plain) <= (_MEANT if miss.close else 1):
            meant = page.in_own_script(miss.meant)
            message = review.message(written=miss.span.of(page.source), meant=meant)
            yield review.finding(miss.span, message, replacement=meant, level=None if miss.close else 2)


def _uses(name: str, text: str) -> int:
    return len(re.findall(rf"(?<![A-Za-z]){re.escape(name)}(?![A-Za-z])" if name.isascii() else re.escape(name), text))


def _unlisted(page: Page) -> Counter[str]:
    return Counter(mention.name for mention in page.mentions if mention.name not in page.cast.people)


def _near_misses(rule: Rule, page: Page, names: Mapping[str, int], capitals: Mapping[str, int]) -> Iterator[NearMiss]:
    found = (
        chinese_near_misses(rule, page, names) if page.language == "zh" else english_near_misses(rule, page, capitals)
    )
    for miss in found:
        around = page.paragraph_at(miss.span.start, 1, 1)
        remarked = page.says(rule.words["remarked"], around if miss.close else page.paragraph_at(miss.span.start))
        introduced = page.follows(rule.words["introducing"], miss.span.start)
        introduced = introduced or rule.words["introduced"].match(page.text, miss.span.end) is not None
        # Two spellings side by side are two people, or a remark on the spelling.
        if not remarked and not introduced and not _uses(miss.meant, page.sentence_at(miss.span.start).of(page.plain)):
            yield miss
