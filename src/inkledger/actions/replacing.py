"""Find and replace through a book."""

from collections.abc import Iterator
from typing import NamedTuple

from pydantic import Field

from inkledger.actions.editing import Changed, audit_edits
from inkledger.actions.library import Library
from inkledger.actions.opened import Opened, open_book
from inkledger.actions.registry import action
from inkledger.bible.storage import read_bible
from inkledger.changes.change import open_change
from inkledger.changes.text import set_paragraphs
from inkledger.errors import BadInput, Conflict
from inkledger.exchange.publishing import chosen_chapters
from inkledger.manuscript.model import Chapter, Paragraph, Value
from inkledger.manuscript.scanning import chapters_with
from inkledger.messages import say
from inkledger.text.replacing import Replacer

_SHOWN = 300
_AUDITED = 5
"""A replacement in more chapters than this asks for no audits: that is money which the author has not been quoted."""


class Replacement(Value):
    find: str = Field(max_length=1000)
    replacement: str = Field(default="", max_length=10_000)
    match_case: bool = False
    whole_words: bool = False
    chapters: str = Field(default="", description="Ranks and ranges, such as `5-9`, `12-` or `1,4-6`; empty for all.")
    skip: list[str] = Field(default=[], description="Ids of paragraphs to leave as they are.")
    expected: int | None = Field(
        default=None, description="The preview's count. If it is now another, nothing changes."
    )


class Occurrence(Value):
    chapter_id: str
    chapter: int | None
    label: str
    paragraph_id: str
    before: str
    after: str
    count: int


class ReplacementPreview(Value):
    count: int = Field(description="Places that would change.")
    paragraph_count: int
    chapter_count: int
    paragraphs: list[Occurrence] = Field(description=f"The first {_SHOWN}.")
    warnings: list[str]


class Replaced(ReplacementPreview, Changed):
    pass


class _Found(NamedTuple):
    chapter: Chapter
    places: list[Occurrence]


@action(writes=False)
def preview_replacement(library: Library, book: str, wanted: Replacement) -> ReplacementPreview:
    """Each paragraph that a replacement would change, before and after. Nothing changes."""
    with open_book(library, book) as opened:
        return _preview(opened, wanted, list(_search(opened, wanted)))


@action(writes=True)
def replace_text(library: Library, book: str, wanted: Replacement) -> Replaced:
    """Replace words through the book as one change, which one undo takes back. Published chapters are left alone."""
    with open_change(library.database, book, "replace") as change:
        opened = Opened(change.session, change.book, change.contents)
        found = list(_search(opened, wanted))
        preview = _preview(opened, wanted, found)
        if wanted.expected not in (None, preview.count):
            raise Conflict(
                "text_changed",
                f"The book has changed since the preview: {preview.count} places match now. Nothing was replaced.",
                f"预览之后正文有了变动，现在有 {preview.count} 处符合。未作任何替换，请重新预览。",
            )
        for chapter, places in filter(_is_open, found):
            new = {one.paragraph_id: one.after for one in places}
            paragraphs = (Paragraph(one.id, new.get(one.id, one.text), one.origin) for one in chapter.paragraphs)
            set_paragraphs(change, chapter.id, paragraphs)
        if preview.chapter_count <= _AUDITED:
            audit_edits(library, change)
    return Replaced(**dict(preview), change_id=change.id, affected=change.affected)


def _search(opened: Opened, wanted: Replacement) -> Iterator[_Found]:
    if not wanted.find or any(len(f"{words}.".splitlines()) > 1 for words in (wanted.find, wanted.replacement)):
        raise BadInput(
            "bad_replacement",
            "Give the words to find. Neither they nor their replacement may hold a line break.",
            "请填写要查找的文字。查找和替换的内容都不能含有换行。",
        )
    replacer = Replacer(wanted.find, wanted.replacement, match_case=wanted.match_case, whole_words=wanted.whole_words)
    skipped = set(wanted.skip)
    for chapter in chapters_with(opened.session, chosen_chapters(opened.contents, wanted.chapters), [wanted.find]):
        heading, places = chapter.heading, []
        for paragraph in chapter.paragraphs:
            after, count = replacer.apply(paragraph.text)
            if after != paragraph.text and paragraph.id not in skipped:
                places.append(
                    Occurrence(
                        chapter_id=heading.id,
                        chapter=heading.number,
                        label=heading.label or heading.title,
                        paragraph_id=paragraph.id,
                        before=paragraph.text,
                        after=after,
                        count=count,
                    )
                )
        if places:
            yield _Found(chapter, places)


def _is_open(found: _Found) -> bool:
    return found.chapter.heading.status != "published"


def _preview(opened: Opened, wanted: Replacement, found: list[_Found]) -> ReplacementPreview:
    changing = list(filter(_is_open, found))
    places = [place for one in changing for place in one.places]
    return ReplacementPreview(
        count=sum(place.count for place in places),
        paragraph_count=len(places),
        chapter_count=len(changing),
        paragraphs=places[:_SHOWN],
        warnings=list(_warnings(opened, wanted, len(changing), len(found) - len(changing))),
    )


def _warnings(opened: Opened, wanted: Replacement, changing: int, published: int) -> Iterator[str]:
    if published:
        yield say(
            f"Published chapters that have these words stay as they are: {published}.",
            f"另有 {published} 个已发布的章节含有这些文字，保持原样。",
        )
    if changing and read_bible(opened.session, opened.book).named(wanted.find):
        yield say(
            f"“{wanted.find}” is a name in the bible. Renaming it there also changes plans and keeps its facts.",
            f"“{wanted.find}”是设定里的名字。在设定里改名，章纲会一并更改，台账也能保留。",
        )
    if changing > _AUDITED:
        yield say(
            "The changed chapters will count as unaudited. No model is asked until you ask for it.",
            "改动过的章节会变为未审稿。除非你要求，否则不会调用模型重审。",
        )
