"""One rule at work on one chapter."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from inkledger.finding import Evidence, Finding
from inkledger.manuscript.labels import chapter_name, numbered_name
from inkledger.manuscript.model import Chapter, Heading
from inkledger.rules.lexicon import Rule
from inkledger.rules.memory import Memory, Remembered
from inkledger.rules.page import Page
from inkledger.rules.references import NARRATOR
from inkledger.text.sentences import Span


@dataclass(frozen=True, slots=True)
class Review:
    rule: Rule
    page: Page
    chapter: Chapter
    memory: Memory
    headings: Mapping[str, Heading]

    @property
    def number(self) -> int:
        return self.chapter.heading.number or self.memory.number

    def finding(
        self,
        fault: Span,
        message: str,
        *,
        replacement: str | None = None,
        against: tuple[Evidence, ...] = (),
        level: int | None = None,
    ) -> Finding:
        """A note on the sentence around `fault`. `replacement` is what should stand in the fault's place."""
        page = self.page
        around = page.quote_around(fault)
        paragraph, start = page.place_of(around.start)
        rewrite = None
        if replacement is not None:
            rewrite = page.source[around.start : fault.start] + replacement + page.source[fault.end : around.end]
        return Finding(
            kind=self.rule.kind,
            dimension=self.rule.dimension,
            level=level or self.rule.level,
            message=message,
            paragraph=paragraph,
            start=start,
            quote=around.of(page.source),
            rewrite=rewrite,
            against=against,
        )

    def message(self, key: str = "found", **fields: object) -> str:
        return self.rule.messages[key].format(**fields)

    def called(self, name: str) -> str:
        """A person as a message names them."""
        phrase = {NARRATOR: "the_narrator", "": "this_person"}.get(name)
        return self.page.words.words(phrase)[0] if phrase else name

    def source_of(self, known: Remembered[Any]) -> str:
        """Where something was established, as a message says it."""
        heading, language = self.headings.get(known.chapter_id or ""), self.memory.language
        phrase = "in_bible" if known.chapter_id is None else "in_chapter" if heading or known.number else "earlier"
        phrase = "earlier_here" if known.chapter_id == self.chapter.id else phrase
        name = chapter_name(heading, language) if heading else numbered_name(known.number, language)
        return self.page.words.words(phrase)[0].format(name)


def evidence(known: Remembered[Any]) -> tuple[Evidence, ...]:
    return () if known.chapter_id is None else (Evidence(known.chapter_id, known.what.quote),)


def cased_like(word: str, model: str) -> str:
    return word[0].upper() + word[1:] if model[0].isupper() else word[0].lower() + word[1:]
