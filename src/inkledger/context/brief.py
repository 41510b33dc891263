"""What is to be written, who is in it, and the documents offered for it so far."""

import re
from bisect import bisect_left
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Literal

from ahocorasick_rs import AhoCorasick
from sqlalchemy.orm import Session

from inkledger.bible.model import Entry
from inkledger.bible.storage import read_bible
from inkledger.context.documents import Document
from inkledger.context.manifest import Excluded, Missing
from inkledger.context.slots import Profile
from inkledger.errors import BadInput
from inkledger.ledger.marks import parse_mark
from inkledger.llm.prompts import Prompts, load_prompts
from inkledger.manuscript.chapters import read_chapter
from inkledger.manuscript.contents import Contents, read_contents
from inkledger.manuscript.craft import craft_of
from inkledger.manuscript.model import Book, Chapter, Heading
from inkledger.messages import Language, Message
from inkledger.search.excerpts import outside_names
from inkledger.search.passages import open_index
from inkledger.search.words import telling_terms
from inkledger.text.automaton import automaton_of
from inkledger.text.paragraphs import paragraph_kinds
from inkledger.text.sentences import tail

Mode = Literal["sliced", "full", "fast"]

_LETTERS_PER_CHARACTER = 3
_SHORT_COMPLETION = {"zh": 300, "en": 200}
_GUESSED_CAST = 6
_MOST_NAMED = 12
_LAST_LINES = 150
_UNDECODED = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True, slots=True)
class Request:
    profile: Profile | None = None
    """By default the book's, or `full` in full mode."""
    guidance: str = ""
    length: int | None = None
    """Of the new text. By default what the chapter lacks of its target; in fast mode, a few lines."""
    mode: Mode = "sliced"
    working: str = ""
    """Autopilot's working ledger, with its own heading."""
    direction: str = ""
    """Autopilot's craft notes. Unlike guidance, they do not steer what is recalled."""

    def __post_init__(self) -> None:
        if _UNDECODED.search(self.guidance):
            raise BadInput(
                "bad_guidance",
                "The guidance has characters that could not be decoded. Set the terminal to UTF-8, and give it again.",
                "指示里有无法解码的字符。请把终端设为 UTF-8 后重新输入。",
            )


class Brief:
    def __init__(self, session: Session, book: Book, chapter: Chapter, request: Request) -> None:
        self.session = session
        self.book = book
        self.chapter = chapter
        self.request = request
        self.profile: Profile = request.profile or ("full" if request.mode == "full" else book.settings.context_profile)
        self.full = self.profile == "full"
        self.contents = read_contents(session, book)
        self.rank = self.contents.rank_at(chapter.heading)
        self.bible = read_bible(session, book).as_of(self.rank)
        self.craft = craft_of(book)
        self.prompts = prompts_of(book)
        self.index = open_index(session, book)
        self.past = past_of(self.contents, chapter.heading)
        self.own_text = story_text(chapter)
        self.horizon = replace(chapter.heading, position=chapter.heading.position + bool(self.own_text))
        """What stands before this has happened. A continuation knows its own chapter as far as that is written."""
        self.documents: dict[str, Document] = {}
        self.missing: list[Missing] = []
        self.excluded: list[Excluded] = []

    def offer(self, document: Document) -> None:
        if document.text or document.label:
            self.documents.setdefault(document.key, document)

    def lacks(self, slot: str, en: str, zh: str) -> None:
        self.missing.append(Missing(slot=slot, reason=str(Message(en, zh))))

    def size(self, characters: int) -> int:
        return size_in(self.book.language, characters)

    def label(self, name: str) -> str:
        return self.prompts.render("label", name=name) + (" " if self.book.language == "en" else "")

    def aside(self, *remarks: str) -> str:
        text = self.listed(*remarks)
        return (" " if self.book.language == "en" else "") + self.prompts.render("aside", text=text) if text else ""

    def listed(self, *parts: str) -> str:
        return Message("; ", "；").pick(self.book.language).join(filter(None, parts))

    def relevance(self, text: str) -> int:
        """How many terms `text` shares with the subject, or with the aliases of its things. The cast does not count."""
        return len(set(self._terms.find_matches_as_strings(text.casefold(), overlapping=True)))

    @property
    def grown(self) -> int:
        """Characters offered so far of what a longer book has more of."""
        dropped = self.book.settings.context.dropped
        kept = (one for key, one in self.documents.items() if one.grown and key not in dropped)
        return sum(len(one.label) + len(one.text) for one in kept)

    @cached_property
    def length(self) -> int:
        if self.request.mode == "fast":
            return self.request.length or _SHORT_COMPLETION[self.book.language]
        target = self.craft.target_length
        return self.request.length or max(target - self.chapter.heading.length, target // 3, 100)

    @cached_property
    def previous_text(self) -> str:
        return story_text(read_chapter(self.session, self.past[-1])) if self.past else ""

    @cached_property
    def outline(self) -> str:
        """What the plan says will happen."""
        plan = self.chapter.plan
        lines = [plan.goal, plan.conflict, *plan.beats, plan.payoff, plan.promise, plan.hook, *plan.custom.values()]
        marked = (parse_mark(line) for text in lines for line in text.splitlines())
        return "\n".join(text for status, text in marked if text and status != "refuted")

    @cached_property
    def standing_query(self) -> str:
        """What can be searched for before the author has given any guidance."""
        return self.outline or tail(self.own_text or self.previous_text, self.size(_LAST_LINES))

    @cached_property
    def subject(self) -> str:
        """What the new text is about, as far as anyone has said."""
        said = "\n".join(filter(None, [self.request.guidance.strip(), self.outline]))
        return f"{said or self.standing_query}\n{self.chapter.heading.title}".strip()

    @cached_property
    def cast(self) -> dict[str, Message]:
        """Each name with why it was chosen. The outline may name someone whom the bible lacks."""
        plan = self.chapter.plan
        planned = [self.bible.main_name(name) for name in plan.cast if name.strip()]
        cast = dict.fromkeys(planned, Message("in the outline's cast", "大纲列出的出场人物"))
        for name in self.bible.names.count(f"{plan.viewpoint}\n{self.subject}"):
            if self._is_person(name) and len(cast) < _MOST_NAMED:
                cast.setdefault(name, Message("named in the plan, guidance or last lines", "计划、指示或上文末尾提到"))
        for text in () if planned else (self.own_text, self.previous_text):
            for name, _ in self.bible.names.count(text).most_common():
                if self._is_person(name) and len(cast) < _GUESSED_CAST:
                    cast.setdefault(name, Message("appears in the preceding text", "上文出现过"))
        return cast

    @cached_property
    def things(self) -> list[Entry]:
        """The places, items, factions and terms that the subject names."""
        names = (name for name in self.bible.names.count(self.subject) if name not in self.cast)
        return [entry for name in names if (entry := self.bible.named(name)) and entry.kind != "character"][
            :_MOST_NAMED
        ]

    @cached_property
    def _terms(self) -> AhoCorasick:
        terms = outside_names(telling_terms(self.subject), self.subject, self.bible.names)
        terms += (term for entry in self.things for spelling in entry.spellings for term in telling_terms(spelling))
        return automaton_of(list({term.text for term in terms if len(term.text) > 1}))

    def _is_person(self, name: str) -> bool:
        entry = self.bible.named(name)
        return entry is not None and entry.kind == "character"


def prompts_of(book: Book) -> Prompts:
    return load_prompts(Path(__file__).with_name("prompts.yaml")).using(book.language, book.settings.prompts)


def size_in(language: Language, characters: int) -> int:
    """Allowances are stated in Chinese characters. This is how many of the book's own say as much."""
    return characters * (1 if language == "zh" else _LETTERS_PER_CHARACTER)


def past_of(contents: Contents, heading: Heading) -> list[Heading]:
    """The written chapters that lead up to this one. A side story does not lead up to a numbered chapter."""
    earlier = contents.written[: bisect_left(contents.written, heading.position, key=lambda one: one.position)]
    return [one for one in earlier if one.kind != "extra" or heading.kind == "extra"]


def story_text(chapter: Chapter) -> str:
    """With its scene lines, and without the author's notes."""
    texts = chapter.texts
    return "\n".join(text for text, kind in zip(texts, paragraph_kinds(texts), strict=True) if kind != "author_note")
