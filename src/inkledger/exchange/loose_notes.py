"""An author's loose notes, sorted by a model into proposals. One whose evidence is not in the notes is dropped."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import BaseModel, Field

from inkledger.bible.model import NAMED_KINDS, Dated, Entry
from inkledger.errors import BadInput
from inkledger.exchange.bible_fields import meaning_of
from inkledger.exchange.limits import MAX_CHAPTERS
from inkledger.exchange.wording import quoted
from inkledger.llm.calls import Call, Limits
from inkledger.llm.gateway import Gateway
from inkledger.llm.prompts import load_prompts
from inkledger.manuscript.model import Book, Value
from inkledger.messages import Message
from inkledger.store.acting import new_trace
from inkledger.text.paragraphs import split_paragraphs
from inkledger.text.quotes import QuoteFinder, fold
from inkledger.text.sentences import head

_MOST_CHARACTERS = 200_000
_PROMPT_TOKENS = 900


class _Thing(BaseModel):
    kind: str = ""
    name: str = ""
    aliases: list[str] | None = []
    note: str | None = ""
    quote: str = ""


class _Step(BaseModel):
    chapter: int | None = None
    title: str | None = ""
    goal: str = ""
    quote: str = ""


class _Answer(BaseModel):
    entries: list[_Thing] = []
    outline: list[_Step] = []


class PlannedChapter(Value):
    chapter: int | None = Field(default=None, ge=1, le=MAX_CHAPTERS, description="Null: after the last chapter.")
    title: str = ""
    goal: str = Field(min_length=1)
    quote: str = Field(default="", description="The words of the notes that it rests on.")


@dataclass
class Sorted:
    entries: list[Entry] = field(default_factory=list)
    outline: list[PlannedChapter] = field(default_factory=list)
    warnings: list[Message] = field(default_factory=list)


async def sort_notes(gateway: Gateway, book: Book, paragraphs: Sequence[str]) -> Sorted:
    if not 0 < sum(map(len, paragraphs)) <= _MOST_CHARACTERS:
        raise BadInput(
            "bad_notes",
            f"Notes must hold some text, and at most {_MOST_CHARACTERS:,} characters at a time.",
            f"笔记不能为空，每次最多 {_MOST_CHARACTERS:,} 字。",
        )
    prompts = load_prompts(Path(__file__).with_suffix(".yaml")).using(book.language, book.settings.prompts)
    sorter, trace_id = _Sorter(paragraphs), new_trace()
    for notes in _portions(paragraphs, gateway.limits("assistant")):
        system, task = prompts.render("notes.system"), prompts.render("notes.task", notes=notes)
        sorter.take(await gateway.ask(Call("assistant", "loose_notes", system, task, trace_id, book.id), _Answer))
    return sorter.result()


def _portions(paragraphs: Sequence[str], limits: Limits) -> Iterator[str]:
    """The answer repeats much of the notes, so a portion must fit the room for the answer as well."""
    rest = "\n".join(paragraphs)
    room = max(300, min(limits.budget - _PROMPT_TOKENS, limits.output_reserve // 2))
    size = room * len(rest) // limits.tokens(rest)
    while rest:
        end = len(rest) if len(rest) <= size else rest.rfind("\n", size // 2, size) + 1 or len(head(rest, size)) or size
        yield rest[:end].strip()
        rest = rest[end:].strip()


def _line(text: str | None) -> str:
    return " ".join(split_paragraphs(text or ""))


class _Sorter:
    def __init__(self, paragraphs: Sequence[str]) -> None:
        self._finder = QuoteFinder(paragraphs)
        self._folded = fold("".join(paragraphs))
        self._entries: dict[tuple[str, str], Entry] = {}
        self._outline: dict[PlannedChapter, None] = {}
        self._dropped: list[str] = []

    def take(self, answer: _Answer) -> None:
        for thing in answer.entries:
            self._take_entry(thing)
        for step in answer.outline:
            if (found := self._finder.find_nearest(step.quote)) and (goal := _line(step.goal)):
                number = step.chapter if 1 <= (step.chapter or 0) <= MAX_CHAPTERS else None
                planned = PlannedChapter(chapter=number, title=_line(step.title), goal=goal, quote=found.quote)
                self._outline[planned] = None
            else:
                self._dropped.append(_line(step.title or step.goal))

    def result(self) -> Sorted:
        names = quoted(self._dropped)
        dropped = Message(
            f"The model also proposed {names.en}, which the notes do not bear out. They were dropped.",
            f"模型还提出了 {names.zh}，但在笔记里找不到依据，已舍弃。",
        )
        return Sorted(list(self._entries.values()), list(self._outline), [dropped] * bool(self._dropped))

    def _take_entry(self, thing: _Thing) -> None:
        kind, name = meaning_of("kinds", thing.kind) or "term", _line(thing.name)
        is_grounded = self._finder.find_nearest(thing.quote) and (kind not in NAMED_KINDS or self._mentions(name))
        if not (name and is_grounded):
            self._dropped.append(name)
            return
        key = kind, name.casefold()
        entry = self._entries.get(key) or Entry.model_validate({"kind": kind, "name": name, "status": "proposed"})
        aliases = [*(one.text for one in entry.aliases), *filter(self._mentions, map(_line, thing.aliases or []))]
        self._entries[key] = entry.model_copy(
            update={
                "aliases": [Dated(text=text) for text in dict.fromkeys(aliases) if text != name],
                "note": "\n".join(dict.fromkeys(filter(None, [entry.note, _line(thing.note)]))),
            }
        )

    def _mentions(self, name: str) -> bool:
        return bool(fold(name)) and fold(name) in self._folded
