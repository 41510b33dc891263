"""Taking a chapter's text from an outside agent, whose own model wrote it."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic import Field

from inkledger.actions.editing import audit_edits
from inkledger.actions.library import Library
from inkledger.actions.registry import action
from inkledger.changes.alignment import align
from inkledger.changes.change import open_change, rehearse_change
from inkledger.changes.chapters import update_chapter
from inkledger.changes.text import paragraphs_in, set_paragraphs
from inkledger.errors import BadInput, Conflict
from inkledger.manuscript.chapters import chapter_to_write
from inkledger.manuscript.craft import craft_of
from inkledger.manuscript.model import Book, Chapter, Paragraph, Value
from inkledger.manuscript.modes import refuse_coach
from inkledger.messages import say
from inkledger.notes.model import Affected
from inkledger.store.tables.base import new_id
from inkledger.text.paragraphs import split_paragraphs
from inkledger.writing.keeper import add_next_chapter, with_draft

_LONGEST_HEADING = 60
_REPEAT = 20
"""An ending this long is not sent twice on purpose."""


class Delivery(Value):
    chapter: str | None = Field(default=None, description="By default the next; to append, the last with text.")
    text: str
    title: str = ""
    append: bool = False
    base_revision: int | None = Field(default=None, description="Needed to replace text that is there.")
    dry_run: bool = False


class Delivered(Value):
    chapter: int | None
    label: str
    title: str
    revision: int
    length: int
    saved: bool
    warnings: list[str]
    affected: list[Affected] = Field(description="Later sentences that relied on what it replaced.")


@action(writes=True)
def deliver_text(library: Library, book: str, delivery: Delivery) -> Delivered:
    """Write or continue a chapter with the given text, which stays dimmed until the author accepts it."""
    with (rehearse_change if delivery.dry_run else open_change)(library.database, book, "draft") as change:
        refuse_coach(change.book)
        wanted = delivery.chapter or max(1, change.contents.next_number - delivery.append)
        chapter = chapter_to_write(change.session, change.book, change.contents, wanted)
        title, lines = _without_heading(chapter, split_paragraphs(delivery.text))
        _check(chapter, delivery, lines)
        chapter_id = chapter.id or add_next_chapter(change)
        set_paragraphs(change, chapter_id, _paragraphs(paragraphs_in(change, chapter_id), lines, delivery.append))
        if title := " ".join(delivery.title.split()) or ("" if chapter.heading.title else title):
            update_chapter(change, chapter_id, title=title)
        audit_edits(library, change)
        heading = change.contents.by_id[chapter_id]
    return Delivered(
        chapter=heading.number,
        label=heading.label,
        title=heading.title,
        revision=chapter.heading.revision if delivery.dry_run else heading.revision,
        length=heading.length,
        saved=not delivery.dry_run,
        warnings=_length_warnings(change.book, heading.length),
        affected=change.affected,
    )


def stale_revision(caption: str, revision: int) -> Conflict:
    return Conflict(
        "stale_revision",
        f"“{caption}” has changed, and is now at revision {revision}. Nothing was changed. Read it again first.",
        f"“{caption}”已有改动，现在是第 {revision} 版。未作任何修改。请先重新读取。",
        revision=revision,
    )


def _without_heading(chapter: Chapter, lines: list[str]) -> tuple[str, list[str]]:
    """Models often open with the chapter's own heading."""
    first, label = lines[0] if lines else "", chapter.heading.label
    words = first.removeprefix("# ")
    rest = words.removeprefix(label)
    is_labelled = rest != words and rest[:1] in ("", " ", "　", ":", "：")
    if len(first) > _LONGEST_HEADING or not (is_labelled or words != first):
        return "", lines
    return (rest if is_labelled else words).strip(" 　:："), lines[1:]


def _check(chapter: Chapter, delivery: Delivery, lines: list[str]) -> None:
    heading = chapter.heading
    if not lines:
        raise BadInput("no_text", "Give the text, one paragraph a line.", "请给出正文，一行一段。")
    if delivery.base_revision not in (None, heading.revision):
        raise stale_revision(heading.caption, heading.revision)
    if delivery.append:
        if chapter.texts[-len(lines) :] == lines and len("".join(lines)) >= _REPEAT:
            raise Conflict(
                "already_there",
                f"“{heading.caption}” already ends with this text, so it was not added again.",
                f"“{heading.caption}”的结尾已经是这段文字，没有重复添加。",
            )
    elif chapter.paragraphs and delivery.base_revision is None and not delivery.dry_run:
        raise Conflict(
            "has_text",
            f"“{heading.caption}” has text. To replace all of it, give base_revision={heading.revision}.",
            f"“{heading.caption}”已有正文。若要整章替换，请给出 base_revision={heading.revision}。",
            revision=heading.revision,
        )


def _paragraphs(old: Sequence[Paragraph], lines: list[str], append: bool) -> list[Paragraph]:
    if append:
        return with_draft(old, [], [Paragraph(new_id("p"), line, "model") for line in lines])
    return [one if one in old else replace(one, origin="model") for one in align(old, lines, [])]


def _length_warnings(book: Book, length: int) -> list[str]:
    craft = craft_of(book)
    if abs(length - craft.target_length) <= craft.target_length * craft.tolerance:
        return []
    return [
        say(
            f"The chapter's length is {length}; the book aims at {craft.target_length} ± {craft.tolerance:.0%}.",
            f"本章 {length} 字；本书的目标是 {craft.target_length} 字，上下浮动 {craft.tolerance:.0%}。",
        )
    ]
