"""The prose check on a book: its chapters, the author's lists, and the anchor chapters."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, Literal

from pydantic import Field

from inkledger.actions.library import Library
from inkledger.actions.opened import Opened, open_book
from inkledger.actions.prose_files import Work
from inkledger.actions.registry import action
from inkledger.bible.model import NAMED_KINDS
from inkledger.bible.storage import read_bible
from inkledger.changes.books import update_book
from inkledger.changes.change import open_change
from inkledger.errors import BadInput
from inkledger.manuscript.chapters import prose_text, read_chapters
from inkledger.manuscript.craft import craft_of
from inkledger.manuscript.model import Heading, Remark, Style, Value
from inkledger.messages import say
from inkledger.prose.baseline import Baseline, Calibrated, calibrate, measured_pieces
from inkledger.prose.check import Checker, require_known_rules
from inkledger.prose.options import ProseOptions
from inkledger.prose.page import report_page
from inkledger.prose.profile import style_profile
from inkledger.prose.proofreading import proofread
from inkledger.prose.report import ChapterCheck, ChapterText, Measure, ProseFinding, ProseReport, Target

BaselineName = Literal["default", "strict"]
ListName = Literal["rule", "passage", "catchphrase", "word", "sensitive", "name"]

LISTS: dict[ListName, str] = {
    "rule": "waived_rules",
    "passage": "waived_passages",
    "catchphrase": "catchphrases",
    "word": "words",
    "sensitive": "sensitive",
    "name": "names",
}
_EARLIER = 20
"""How many chapters before it one chapter is compared with, which keeps its cost the same in a book of any size."""


class ChapterProse(Value):
    caveat: str
    baseline: Literal["default", "strict", "calibrated"]
    warnings: list[str]
    measures: list[Measure]
    chapter: ChapterCheck


class ProsePage(Value):
    html: str


class Proofread(Value):
    findings: list[ProseFinding]


class ListChange(Value):
    kind: ListName = Field(description="A rule or passage to waive, or a word for one of the lists.")
    text: Remark
    remove: bool = False


class Anchors(Value):
    chapters: list[str] = Field(description="Ids or numbers. With none, drift is no longer measured.")
    profile: bool = Field(default=True, description="Fill in the parts of the style profile that are empty.")
    replace_profile: bool = Field(default=False, description="Write over the parts that are not empty, too.")


class Calibration(Value):
    anchors: list[str]
    length: int
    style: Style
    warnings: list[str]


def open_prose(library: Library, book: str, n: str | None = None, baseline: Baseline = "default") -> Work:
    """With the default baseline, a book that has anchor chapters is measured against them."""
    with open_book(library, book) as opened:
        _, found, contents = opened
        options, craft, warnings = _options(opened), craft_of(found), list[str]()
        if baseline == "default" and options.strict:
            baseline = "strict"
        elif baseline == "default" and options.anchors:
            baseline, warnings = _anchored(opened, options)
        headings: Sequence[Heading] = contents.written if n is None else [contents.find(n)]
        before = [] if n is None else [one for one in contents.written if one.position < headings[0].position]
        checker = Checker(options, baseline, Target(craft.target_length, craft.tolerance))
        return Work(found.title, checker, _texts(opened, headings), _texts(opened, before[-_EARLIER:]), warnings)


@action(writes=False)
def check_book(library: Library, book: str, baseline: BaselineName = "default", findings: bool = False) -> ProseReport:
    """Every chapter's score, drift and measures, and the book's pet phrases. Findings are left out unless asked for."""
    report = open_prose(library, book, None, baseline).report()
    return report if findings else replace(report, chapters=[replace(one, findings=[]) for one in report.chapters])


@action(writes=False)
def check_chapter_prose(library: Library, book: str, n: str, baseline: BaselineName = "default") -> ChapterProse:
    """One chapter's score, drift and findings. Repeats are looked for in it and in the 20 chapters before it."""
    report = open_prose(library, book, n, baseline).report()
    shared = {name: getattr(report, name) for name in ("caveat", "baseline", "warnings", "measures")}
    return ChapterProse(**shared, chapter=report.chapters[0])


@action(writes=False)
def show_prose_page(library: Library, book: str, baseline: BaselineName = "default") -> ProsePage:
    """The book's report as one self-contained HTML page, with charts and highlighted text."""
    prose = open_prose(library, book, None, baseline)
    return ProsePage(html=report_page(prose.title, prose.report(), prose.texts))


@action(writes=False)
def proofread_chapter(library: Library, book: str, n: str) -> Proofread:
    """Doubled characters, 的/地/得, punctuation and the author's sensitive words."""
    with open_book(library, book) as opened:
        return Proofread(findings=proofread(_texts(opened, [opened.contents.find(n)])[0], _options(opened)))


@action(writes=False)
def show_prose_lists(library: Library, book: str) -> ProseOptions:
    """The author's words, waivers, catchphrases and anchor chapters."""
    with open_book(library, book) as opened:
        return opened.book.settings.prose


@action(writes=True)
def change_prose_list(library: Library, book: str, item: ListChange) -> ProseOptions:
    """Waive a rule or a passage, keep a catchphrase, or list a word; or take that back."""
    if not (text := item.text.strip()):
        raise BadInput("empty_text", "Give the words to put on the list.", "请给出要加入词表的文字。")
    if item.kind == "rule" and not item.remove:
        require_known_rules([text])
    with open_change(library.database, book, "settings") as change:
        settings = change.book.settings
        listed: tuple[str, ...] = getattr(settings.prose, LISTS[item.kind])
        if item.remove and text not in listed:
            raise BadInput(
                "not_listed", f"“{text}” is not on that list. Check its spelling.", f"词表里没有“{text}”，请核对写法。"
            )
        kept = tuple(one for one in dict.fromkeys((*listed, text)) if one != text or not item.remove)
        changed: dict[str, Any] = {LISTS[item.kind]: kept}
        options = replace(settings.prose, **changed)
        update_book(change, settings=settings.model_copy(update={"prose": options}))
    return options


@action(writes=True)
def calibrate_book(library: Library, book: str, anchors: Anchors) -> Calibration:
    """Choose the chapters that sound as the book should. They give its baseline, style profile and samples."""
    with open_change(library.database, book, "settings") as change:
        opened, settings = Opened(change.session, change.book, change.contents), change.book.settings
        headings = list(dict.fromkeys(map(change.contents.find, anchors.chapters)))
        style, length, warnings = settings.style, 0, []
        if headings:
            paragraphs = [text.paragraphs for text in _texts(opened, headings)]
            pieces = measured_pieces(paragraphs, change.book.language, _options(opened))
            own = calibrate(pieces)
            length, warnings = own.length, own.warnings
            parts = style_profile(pieces, own)._asdict() if anchors.profile else {}
            wanted = {name: text for name, text in parts.items() if anchors.replace_profile or not getattr(style, name)}
            style = style.model_copy(update=wanted)
        options = replace(settings.prose, anchors=tuple(heading.id for heading in headings))
        update_book(change, settings=settings.model_copy(update={"prose": options, "style": style}))
    return Calibration(anchors=list(options.anchors), length=length, style=style, warnings=warnings)


def _options(opened: Opened) -> ProseOptions:
    named = read_bible(opened.session, opened.book).of_kind(*NAMED_KINDS)
    return opened.book.settings.prose.with_names(spelling for entry in named for spelling in entry.spellings)


def _texts(opened: Opened, headings: Iterable[Heading]) -> list[ChapterText]:
    return [prose_text(chapter, opened.book.language) for chapter in read_chapters(opened.session, headings)]


def _anchored(opened: Opened, options: ProseOptions) -> tuple[Calibrated | Literal["default"], list[str]]:
    """Anchors may have been deleted or emptied since they were chosen. The check goes on, and says so."""
    headings = [opened.contents.by_id[one] for one in options.anchors if one in opened.contents.by_id]
    try:
        pieces = measured_pieces([text.paragraphs for text in _texts(opened, headings)], opened.book.language, options)
    except BadInput:
        return "default", [
            say(
                "The anchor chapters are gone or too short, so drift is not measured. Choose them again.",
                "基准章节已删除或篇幅不足，因此没有计算漂移。请重新选择基准章节。",
            )
        ]
    return calibrate(pieces), []
