"""From a stored book to the edition that its readers get."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from sqlalchemy.orm import Session

from inkledger.errors import BadInput
from inkledger.exchange.edition import Block, Comment, Edition, Section
from inkledger.exchange.parts import VolumeName
from inkledger.exchange.planning_marks import without_marks
from inkledger.exchange.structure.marked import plain_heading
from inkledger.exchange.structure.survey import opens_licence
from inkledger.exchange.wording import quoted
from inkledger.manuscript.chapters import read_chapters
from inkledger.manuscript.contents import Contents, read_contents
from inkledger.manuscript.labels import following_label
from inkledger.manuscript.model import Book, Chapter, Heading, Paragraph, Volume
from inkledger.messages import Message
from inkledger.text.paragraphs import scene_title

_PROBLEMS = {
    "empty": Message("Unfinished, with no text yet, and left out", "以下章节还没有正文，未导出"),
    "partial": Message("Unfinished, with a draft that broke off", "以下章节未完成，含有中断的草稿"),
    "model": Message("Unfinished, with model text that you have not accepted", "以下章节含有尚未确认的模型文字"),
    "revising": Message("Unfinished, still being revised", "以下章节仍在修改中"),
    "marks": Message("Planning marks were left out", "以下写作标记未导出"),
    "scenes": Message("Scene titles became blank lines", "以下场景标题已改为空行"),
}


class Remark(NamedTuple):
    """A margin note, as far as a comment needs it."""

    start: int
    quote: str
    text: str


@dataclass(frozen=True)
class Selection:
    chapters: str = ""
    """Ranks and ranges, such as `3`, `5-9`, `12-` or `1,4-6`; empty for the whole book."""
    verbatim: bool = False
    """Keep planning marks and scene titles."""
    plain: bool = False
    """The format has no heading styles: a chapter is known only by its label, and a scene cannot have a title."""
    scenes_expected: bool = False
    """No warning that scene titles became blank lines."""
    remarks: Mapping[str, Sequence[Remark]] = field(default_factory=dict)
    """By paragraph id."""


def edition_of(session: Session, book: Book, selection: Selection) -> tuple[Edition, list[Message]]:
    contents = read_contents(session, book)
    editor = _Editor(book, contents, selection)
    sections = list(
        filter(None, map(editor.section, read_chapters(session, chosen_chapters(contents, selection.chapters))))
    )
    if not any(section.blocks for section in sections):
        raise BadInput(
            "nothing_to_export",
            "There is no text to export. Write a chapter first, or choose other chapters.",
            "没有可导出的正文。请先写一章，或另选章节范围。",
        )
    return Edition(book.id, book.title, book.language, sections, not selection.chapters), list(editor.warnings())


def chosen_chapters(contents: Contents, chapters: str) -> list[Heading]:
    """A range takes in the unnumbered parts that stand inside it."""
    spans = [_span(contents, piece.strip()) for piece in re.split("[,，、]", chapters)]
    return [one for one in contents.headings if any(first <= one.position <= last for first, last in spans)]


def _span(contents: Contents, piece: str) -> tuple[float, float]:
    """第1-2章 and 1到2 are ranks, like 1-2. 第1章 alone is a printed label, which need not be the same."""
    ranks = re.sub(r"^第(\d+\D+\d+)[章回]$", r"\1", piece.strip())
    first, *rest = (end.strip() for end in re.split(r"\.\.|[-–—~～到至]", ranks, maxsplit=1))
    last = rest[0] if rest else first
    span = (
        contents.find(first).position if first else -float("inf"),
        contents.find(last).position if last else float("inf"),
    )
    if span[0] > span[1]:
        raise BadInput(
            "bad_range",
            f"The range {piece} runs backwards. Put the earlier chapter first.",
            f"范围 {piece} 前后颠倒了。请把靠前的章节写在前面。",
        )
    return span


class _Editor:
    def __init__(self, book: Book, contents: Contents, selection: Selection) -> None:
        self._book = book
        self._contents = contents
        self._selection = selection
        self._volumes = {
            volume.id: self._volume_name(number, volume) for number, volume in enumerate(contents.volumes, 1)
        }
        self._places = {heading.id: place for place, heading in enumerate(contents.headings, 1)}
        self._found: dict[str, list[str]] = {name: [] for name in _PROBLEMS}

    def section(self, chapter: Chapter) -> Section | None:
        heading, caption = chapter.heading, self._caption(chapter)
        blocks = list(filter(None, map(self._block, chapter.paragraphs)))
        problems = {one.origin for one in chapter.paragraphs} | {heading.status}
        for name in problems & self._found.keys() if blocks else ["empty"] * bool(caption):
            self._found[name].append(caption)
        if blocks and not blocks[0].text:
            del blocks[0]
        if not blocks:
            return None
        return Section(caption, blocks, self._volumes.get(heading.volume_id or ""), self._places[heading.id])

    def warnings(self) -> Iterator[Message]:
        for name, found in self._found.items():
            if found:
                problem, names = _PROBLEMS[name], quoted(found)
                yield Message(f"{problem.en}: {names.en}.", f"{problem.zh}：{names.zh}。")

    def _caption(self, chapter: Chapter) -> str:
        """Without a heading, a part would run on from the one before."""
        heading = chapter.heading
        if heading.label or (heading.title and not self._selection.plain) or len(self._places) == 1:
            return heading.caption
        if heading.number:
            return f"{following_label('', heading.number, self._book.language)} {heading.title}".strip()
        if heading.kind == "front" or opens_licence(chapter.body):
            return heading.caption
        label = Message("Prologue", "楔子") if heading.kind == "prologue" else Message("Appendix", "附录")
        return f"{label.pick(self._book.language)} {heading.title}".strip()

    def _volume_name(self, number: int, volume: Volume) -> VolumeName:
        name = VolumeName(volume.label, volume.title)
        if not self._selection.plain or plain_heading(name.caption).role == "volume":
            return name
        return VolumeName(Message(f"Volume {number}", f"第{number}卷").pick(self._book.language), name.caption)

    def _block(self, paragraph: Paragraph) -> Block | None:
        text, marks = (paragraph.text, []) if self._selection.verbatim else without_marks(paragraph.text)
        self._found["marks"] += marks
        if title := scene_title(text):
            if self._selection.plain and not self._selection.verbatim:
                self._found["scenes"] += [title] * (not self._selection.scenes_expected)
                return Block("", "scene")
            return Block(title, "scene")
        remarks = self._selection.remarks.get(paragraph.id, ())
        return Block(text, comments=tuple(_comment(text, one) for one in remarks)) if text else None


def _comment(text: str, remark: Remark) -> Comment:
    """Taking out a planning mark may have moved the quote, or removed it."""
    start = remark.start if text.startswith(remark.quote, remark.start) else text.find(remark.quote)
    if start < 0 or not remark.quote:
        return Comment(0, len(text), remark.text)
    return Comment(start, start + len(remark.quote), remark.text)
