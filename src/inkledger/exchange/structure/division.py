"""Cutting a document at its headings."""

import re
from itertools import pairwise

from inkledger.exchange.limits import check_chapter_count
from inkledger.exchange.parts import Document, Manuscript, Part, VolumeName
from inkledger.exchange.structure.candidates import (
    Candidate,
    lead_in,
    marks_around,
    parse_heading,
    reads_as_sentence,
    template_pattern,
)
from inkledger.exchange.structure.choice import choose_headings
from inkledger.exchange.structure.survey import Survey
from inkledger.exchange.structure.titles import looks_like_title, take_book_title, take_marked_title
from inkledger.exchange.structure.wrapping import Layout, is_indented
from inkledger.exchange.wording import quoted
from inkledger.messages import Message
from inkledger.text.length import detect_language

_WORDLESS = re.compile(r"[\W_]*")


def divide(document: Document, pattern: str | None = None, *, names_book: bool = True) -> Manuscript:
    """A document with no headings is one chapter. One file of many does not name the book."""
    if names_book:
        take_marked_title(document)
    layout = Layout.of(document)
    survey = Survey(document, layout, template_pattern(pattern) if pattern and "{n}" in pattern else None)
    headings = choose_headings(survey, pattern)
    cutter = _Cutter(survey, layout, list(document.warnings))
    parts = cutter.cut(headings.found, titles_below=headings.pattern != "marked")
    if document.breaks and not headings.found and not pattern:
        parts = cutter.cut_at(document.breaks)
    check_chapter_count(len(parts))
    title = take_book_title(parts, document.title) if names_book else ""
    step = len(document.lines) // 2000 + 1
    language = detect_language("\n".join(document.lines[survey.start : survey.end : step]))
    return Manuscript(title, language, document.encoding, parts, cutter.warnings, headings.pattern, headings.choices)


def marks_left_out(headings: list[tuple[str, Candidate]]) -> list[Message]:
    """One warning, with a line of each kind as its example."""
    examples: dict[frozenset[str], str] = {}
    for line, heading in headings:
        if marks := marks_around(line, heading):
            examples.setdefault(marks, line.strip())
    shown = quoted([*examples.values()])
    en, zh = f"Marks around headings were left out, as in {shown.en}.", f"标题两侧的符号已略去，如 {shown.zh}。"
    return [Message(en, zh)] if examples else []


class _Cutter:
    def __init__(self, survey: Survey, layout: Layout, warnings: list[Message]) -> None:
        self._survey = survey
        self._layout = layout
        self.warnings = warnings

    def cut(self, headings: list[Candidate], *, titles_below: bool) -> list[Part]:
        survey = self._survey
        self._name_lead_ins(headings)
        self.warnings += marks_left_out([(survey.lines[one.line], one) for one in headings])
        headings = self._without_doubles(headings)
        bounds = [*(one.line for one in headings), survey.end]
        bodies = [self._paragraphs(start + 1, end) for start, end in pairwise(bounds)]
        if titles_below:
            self._take_titles_below(headings, bodies)
        has_chapters = any(one.role == "chapter" for one in headings)
        parts = self._opening(bounds[0], has_chapters) + _parts(headings, bodies)
        if licence := self._paragraphs(survey.end, len(survey.lines)):
            parts.append(Part("front", paragraphs=licence))
        return parts

    def cut_at(self, breaks: list[int]) -> list[Part]:
        bounds = pairwise([*breaks, len(self._survey.lines)])
        return [Part("chapter", paragraphs=self._paragraphs(start, end)) for start, end in bounds]

    def _paragraphs(self, start: int, end: int) -> list[str]:
        lines, levels = self._survey.lines, self._survey.levels
        return self._layout.paragraphs(
            [f"## {lines[at].strip()}" if at in levels and lines[at].strip() else lines[at] for at in range(start, end)]
        )

    def _opening(self, end: int, has_chapters: bool) -> list[Part]:
        start = 0 if has_chapters else self._survey.start
        header, paragraphs = self._paragraphs(0, start), self._paragraphs(start, end)
        if has_chapters and paragraphs and _WORDLESS.fullmatch("".join(paragraphs)):
            rules = quoted(paragraphs)
            self.warnings.append(
                Message(f"Left out above the first heading: {rules.en}.", f"第一个标题之前的 {rules.zh} 已略去。")
            )
            return []
        parts = [Part("front", paragraphs=header), Part("front" if has_chapters else "chapter", paragraphs=paragraphs)]
        return [part for part in parts if part.paragraphs]

    def _name_lead_ins(self, headings: list[Candidate]) -> None:
        if found := [*dict.fromkeys(filter(None, (lead_in(self._survey.lines[one.line], one) for one in headings)))]:
            words = quoted(found)
            self.warnings.append(
                Message(f"Left out in front of the headings: {words.en}.", f"标题前的 {words.zh} 已略去。")
            )

    def _without_doubles(self, headings: list[Candidate]) -> list[Candidate]:
        """A heading printed twice with nothing between is one heading; the fuller wording is kept."""
        kept: list[Candidate] = []
        doubles = []
        for one in headings:
            if kept and self._is_double(kept[-1], one):
                first = kept.pop()
                fuller, other = (first, one) if len(first.title) >= len(one.title) else (one, first)
                doubles.append(other.caption)
                self._survey.lines[first.line] = ""
                fuller.line = one.line
                one = fuller
            kept.append(one)
        if doubles:
            names = quoted(doubles)
            self.warnings.append(
                Message(
                    f"A heading printed twice in a row was kept once: {names.en}.",
                    f"连续重复的标题只保留了一个：{names.zh}。",
                )
            )
        return kept

    def _is_double(self, first: Candidate, second: Candidate) -> bool:
        titles = sorted(("".join(one.title.split()) for one in (first, second)), key=len)
        same_label = first.number == second.number and (first.number is not None or first.label == second.label)
        same_title = titles[0] == titles[1] or (not titles[0] and first.label != "")
        between = self._survey.size(first.line + 1, second.line)
        return first.role == second.role and same_label and same_title and not between

    def _take_titles_below(self, headings: list[Candidate], bodies: list[list[str]]) -> None:
        """Some books print each title on a line of its own under the number."""
        for role in ("chapter", "volume"):
            pairs = [(one, body) for one, body in zip(headings, bodies, strict=True) if one.role == role]
            titled = [(one, body) for one, body in pairs if self._has_title_below(one, body)]
            distinct = len({body[0] for _, body in titled})
            if distinct >= max(len(pairs) * 0.8, 2 if role == "chapter" else 1):
                for one, body in titled:
                    one.title = body.pop(0)

    def _has_title_below(self, heading: Candidate, body: list[str]) -> bool:
        if heading.title or len(body) < (2 if heading.role == "chapter" else 1) or parse_heading(body[0]):
            return False
        lines = self._survey.lines
        below = next(lines[at] for at in range(heading.line + 1, len(lines)) if lines[at].strip())
        if self._layout.indents and is_indented(below) and not is_indented(lines[heading.line]):
            return False
        return looks_like_title(body[0]) and (len(body) == 1 or any(map(reads_as_sentence, body[1:])))


def _parts(headings: list[Candidate], bodies: list[list[str]]) -> list[Part]:
    parts = []
    volume = None
    for (one, after), body in zip(pairwise([*headings, None]), bodies, strict=True):
        assert one is not None
        if one.role == "volume":
            volume = VolumeName(one.label, one.title)
            if body or after is None or after.role == "volume":
                parts.append(Part("front", volume=volume, paragraphs=body))
        else:
            volume = one.volume or volume
            parts.append(Part(one.role, one.label, one.title, volume, body, one.number))
    return parts
