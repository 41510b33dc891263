"""Run every rule on one chapter."""

from collections.abc import Mapping
from itertools import islice

from inkledger.finding import Finding
from inkledger.manuscript.model import Chapter, Heading
from inkledger.rules.lexicon import rules_for
from inkledger.rules.memory import Memory
from inkledger.rules.observing import check_of
from inkledger.rules.page import Page
from inkledger.rules.passage import lowered, plain_form
from inkledger.rules.review import Review

_MOST_NOTES = 30
"""Of one rule in one chapter. The rest appear as these are mended."""


def check_chapter(chapter: Chapter, memory: Memory, headings: Mapping[str, Heading] | None = None) -> list[Finding]:
    """Findings in reading order. `memory` holds the chapters before this one, and is left as it was.

    With the book's `headings`, by id, messages name chapters by their labels.
    """
    cast = memory.cast_at(chapter.heading.number or memory.number)
    page = Page(chapter.texts, cast, memory.familiar())
    if not page.sentences or chapter.heading.kind == "front":
        return []
    title = lowered(plain_form(chapter.heading.title, memory.language))
    in_order = chapter.heading.kind == "chapter" and not page.words["flashback_title"].search(title)
    findings: dict[tuple[int, int, str], Finding] = {}
    for rule in (rule for rule in rules_for(memory.language) if in_order or not rule.in_story_order):
        for finding in islice(check_of(rule).check(Review(rule, page, chapter, memory, headings or {})), _MOST_NOTES):
            findings.setdefault((finding.paragraph, finding.start, finding.kind), finding)
    return [findings[place] for place in sorted(findings)]
