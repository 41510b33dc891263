"""Saying which passage of a chapter is meant. An address that could mean two is refused, with both."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import accumulate
from typing import TypeVar

from pydantic import Field

from inkledger.errors import BadInput, Conflict, NotFound
from inkledger.manuscript.model import Chapter, Value
from inkledger.manuscript.scenes import Scene, scenes_of, scenes_titled
from inkledger.messages import say
from inkledger.text.paragraphs import split_paragraphs
from inkledger.text.quotes import QuoteFinder
from inkledger.text.sentences import Span

_AROUND = 20
_MOST_LISTED = 20
_Choice = TypeVar("_Choice")


class TextPoint(Value):
    paragraph_id: str
    offset: int = Field(ge=0, description="In code points.")


class Selection(Value):
    start: TextPoint
    end: TextPoint


class Address(Value):
    """One of a selection, a paragraph id, a scene or paragraph numbers, or the whole. `text` narrows any of them."""

    selection: Selection | None = None
    paragraph_id: str | None = None
    scene: str | None = Field(default=None, description="Its title: exact, else without its number, else a part.")
    paragraph: int | None = Field(default=None, ge=1, description="From 1, in the scene, or else in the chapter.")
    through: int | None = Field(default=None, ge=1, description="The last paragraph of a range.")
    whole: bool = Field(default=False, description="All of the chapter's story.")
    text: str | None = Field(default=None, description="The exact words; a line break stands between paragraphs.")
    occurrence: int | None = Field(default=None, ge=1, description="Which candidate, if there are several.")


class Candidate(Value):
    occurrence: int
    scene: str
    paragraph: int | None = Field(description="Its number in that scene.")
    paragraph_id: str
    excerpt: str


@dataclass(frozen=True, slots=True)
class Place:
    span: Span
    """In the chapter's body."""
    scene: Scene | None = None
    """Given when the passage is a whole scene."""


class Layout:
    """Where each paragraph stands in a chapter's body."""

    def __init__(self, chapter: Chapter) -> None:
        self.chapter, self.texts, self.body = chapter, chapter.texts, chapter.body
        self.scenes = scenes_of(self.texts)
        self._starts = [0, *accumulate(len(text) + 1 for text in self.texts)]

    def span(self, first: int, last: int) -> Span:
        return Span(self._starts[first], self._starts[last + 1] - 1)

    def index_at(self, offset: int) -> int:
        return bisect_right(self._starts, offset) - 1

    def index_of(self, paragraph_id: str) -> int:
        for index, paragraph in enumerate(self.chapter.paragraphs):
            if paragraph.id == paragraph_id:
                return index
        raise NotFound(
            "no_such_paragraph",
            f"The chapter has no paragraph {paragraph_id}; it may have been removed. Read the chapter again.",
            f"本章没有段落 {paragraph_id}，它可能已被删除。请重新读取本章。",
        )

    def selection(self, span: Span) -> Selection:
        return Selection(start=self._point(span.start), end=self._point(span.end))

    def _point(self, offset: int) -> TextPoint:
        index = self.index_at(offset)
        return TextPoint(paragraph_id=self.chapter.paragraphs[index].id, offset=offset - self._starts[index])


def locate(chapter: Chapter, address: Address) -> Place:
    layout = Layout(chapter)
    _check(layout, address)
    scenes: Sequence[Scene | None] = [None] if address.scene is None else _scenes(layout, address.scene)
    if address.text is not None:
        return Place(find_text(layout, [_place(layout, address, one).span for one in scenes], address))
    spans = [_place(layout, Address(whole=True), one).span for one in scenes]
    return _place(layout, address, _choose(layout, scenes, spans, address.occurrence))


def locate_again(chapter: Chapter, address: Address, expected: str | None) -> Place:
    """Refuses if the passage no longer reads so. A selection follows words that moved within their paragraphs."""
    if expected is None:
        return locate(chapter, address)
    layout = Layout(chapter)
    with suppress(Conflict):
        if (place := locate(chapter, address)).span.of(layout.body) == expected:
            return place
    if (selection := address.selection) and expected:
        lines = layout.span(*sorted(layout.index_of(point.paragraph_id) for point in (selection.start, selection.end)))
        if layout.body.count(expected, *lines) == 1:
            start = layout.body.index(expected, lines.start)
            return Place(Span(start, start + len(expected)))
    raise _passage_changed()


def find_text(layout: Layout, within: Sequence[Span], address: Address) -> Span:
    words = "\n".join(split_paragraphs(address.text or ""))
    pattern = re.compile(f"(?={re.escape(words)})")
    starts = [match.start() for span in within for match in pattern.finditer(layout.body, *span)] if words else []
    if not starts:
        near = QuoteFinder([line for span in within for line in span.of(layout.body).split("\n")]).find_nearest(words)
        raise NotFound(
            "text_not_found",
            f"“{words}” is not there. Copy the words exactly." + (f" The nearest are: “{near.quote}”" if near else ""),
            f"那里没有“{words}”。请照抄原文。" + (f"最接近的是：“{near.quote}”" if near else ""),
        )
    spans = [Span(start, start + len(words)) for start in starts]
    return _choose(layout, spans, spans, address.occurrence)


def _check(layout: Layout, address: Address) -> None:
    numbered = address.scene is not None or address.paragraph is not None
    ways = sum([address.selection is not None, address.paragraph_id is not None, numbered, address.whole])
    if ways > 1 or (not ways and address.text is None):
        raise BadInput(
            "bad_address",
            "Name the passage in one way: a scene, paragraph numbers, a paragraph's id, its exact text, or the whole.",
            "请用一种方式指明文字：场景、段落序号、段落 id、原文，或整章。",
        )
    if address.through is not None and not (address.paragraph and address.paragraph <= address.through):
        raise BadInput(
            "bad_address",
            "A range needs its first paragraph, and cannot end before it.",
            "段落范围要有起点，且终点不能在起点之前。",
        )
    if not layout.scenes:
        raise BadInput("no_text", "This chapter has no text yet. Write some first.", "本章还没有正文，请先写一些。")


def _scenes(layout: Layout, title: str) -> list[Scene]:
    if found := scenes_titled(layout.scenes, title):
        return found
    titles = [scene.title for scene in layout.scenes if scene.title]
    listed = " / ".join(titles)
    raise NotFound(
        "no_such_scene",
        f"There is no scene “{title}”. " + (f"There are: {listed}" if titles else "A `## title` line starts one."),
        f"没有场景“{title}”。" + (f"本章的场景有：{listed}" if titles else "以“## 标题”一行开始的才是场景。"),
        scenes=titles,
    )


def _place(layout: Layout, address: Address, scene: Scene | None) -> Place:
    if address.selection:
        return Place(_selected(layout, address.selection))
    if address.paragraph_id is not None:
        index = layout.index_of(address.paragraph_id)
        return Place(layout.span(index, index))
    prose = scene.prose if scene else [index for one in layout.scenes for index in one.prose]
    if address.paragraph:
        if (last := address.through or address.paragraph) > len(prose):
            raise NotFound(
                "no_such_paragraph",
                f"There is no paragraph {last}: the {'scene' if scene else 'chapter'} has {len(prose)}.",
                f"没有第 {last} 段：{'这个场景' if scene else '本章'}共 {len(prose)} 段。",
            )
        return Place(layout.span(prose[address.paragraph - 1], prose[last - 1]))
    if not (scene or address.whole):
        return Place(Span(0, len(layout.body)))
    if prose:
        return Place(layout.span(prose[0], prose[-1]), scene)
    line = (scene or layout.scenes[-1]).line or 0
    return Place(Span(layout.span(line, line).end, layout.span(line, line).end), scene)


def _selected(layout: Layout, selection: Selection) -> Span:
    """Without the space at its edges."""
    offsets = []
    for point in (selection.start, selection.end):
        index = layout.index_of(point.paragraph_id)
        if point.offset > len(layout.texts[index]):
            raise _passage_changed()
        offsets.append(layout.span(index, index).start + point.offset)
    start, end = sorted(offsets)
    if not (words := layout.body[start:end].strip()):
        raise BadInput("empty_selection", "Select some text first.", "请先选中一些文字。")
    start = layout.body.index(words, start)
    return Span(start, start + len(words))


def _passage_changed() -> Conflict:
    return Conflict(
        "text_changed",
        "That passage has changed since it was read. Nothing was changed; read it again, or ask for a new rewrite.",
        "这段文字在读取之后已有改动。未作任何修改；请重新读取，或重新生成改写。",
    )


def _choose(layout: Layout, choices: Sequence[_Choice], spans: Sequence[Span], occurrence: int | None) -> _Choice:
    if occurrence is None and len(choices) == 1:
        return choices[0]
    if occurrence and occurrence <= len(choices):
        return choices[occurrence - 1]
    candidates = [_candidate(layout, turn, span) for turn, span in enumerate(spans[:_MOST_LISTED], 1)]
    listed = "".join(f"\n  {one.occurrence}. {_describe(one)}" for one in candidates)
    raise BadInput(
        "ambiguous_address",
        f"Passages that match: {len(choices)}. Nothing was changed. Say more, or give its occurrence.{listed}",
        f"符合的文字有 {len(choices)} 处，未作任何修改。请说得更具体，或指明是第几处（occurrence）。{listed}",
        candidates=[one.model_dump() for one in candidates],
    )


def _candidate(layout: Layout, occurrence: int, span: Span) -> Candidate:
    index = layout.index_at(span.start)
    scene = next((one for one in reversed(layout.scenes) if (one.line or 0) <= index), layout.scenes[0])
    line = layout.span(index, index)
    return Candidate(
        occurrence=occurrence,
        scene=scene.title,
        paragraph=scene.prose.index(index) + 1 if index in scene.prose else None,
        paragraph_id=layout.chapter.paragraphs[index].id,
        excerpt=layout.body[max(line.start, span.start - _AROUND) : min(line.end, span.start + 2 * _AROUND)],
    )


def _describe(candidate: Candidate) -> str:
    number = say(f"paragraph {candidate.paragraph}", f"第 {candidate.paragraph} 段") if candidate.paragraph else ""
    return "  ".join(filter(None, [candidate.scene, number, candidate.excerpt]))
