"""Putting a draft into its chapter as it arrives, around whatever the author types meanwhile."""

import threading
from collections.abc import Sequence

from inkledger.changes.change import Change, open_change
from inkledger.changes.chapters import NewChapter, add_chapters, update_chapter
from inkledger.changes.positions import follower
from inkledger.changes.text import paragraphs_in, set_paragraphs
from inkledger.manuscript.chapters import chapter_to_write
from inkledger.manuscript.model import Origin, Paragraph
from inkledger.store.database import Database
from inkledger.store.tables.base import new_id
from inkledger.store.tables.work import DraftRow
from inkledger.text.paragraphs import paragraph_kinds, split_paragraphs
from inkledger.writing.preflight import Prepared


class Keeper:
    """A new chapter is made only once there are words for it, so a call that fails changes nothing."""

    def __init__(self, database: Database, prepared: Prepared, trace_id: str) -> None:
        self.prepared = prepared
        self.chapter_id = prepared.chapter.id
        self.revision = prepared.chapter.heading.revision
        self.paragraphs: list[Paragraph] = []
        """The draft as last saved."""
        self._database, self._trace_id = database, trace_id
        self._change_id: str | None = None
        self._ids: list[str] = []
        self._lock = threading.Lock()
        self._closed = False

    def save(self, text: str, origin: Origin, *, streaming: bool = False) -> None:
        """`text` is all of the draft so far. A `streaming` save that comes late, after any other, does nothing."""
        with self._lock:
            draft = self.as_paragraphs(text, origin)
            if draft != self.paragraphs and not (streaming and self._closed):
                self._write(draft)
            self._closed = self._closed or not streaming

    def as_paragraphs(self, text: str, origin: Origin) -> list[Paragraph]:
        """The first paragraph of every attempt has the same id, and so on."""
        lines = split_paragraphs(text)
        self._ids += [new_id("p") for _ in range(len(lines) - len(self._ids))]
        return [Paragraph(one, line, origin) for one, line in zip(self._ids, lines, strict=False)]

    def _write(self, draft: list[Paragraph]) -> None:
        book_id, trace_id = self.prepared.book.id, self._trace_id
        with open_change(
            self._database, book_id, "draft", author="model", trace_id=trace_id, continues=self._change_id
        ) as change:
            change.traces_impact = False
            chapter_id = self.chapter_id or add_next_chapter(change)
            if self._change_id is None:
                manifest = self.prepared.context.manifest.model_dump(mode="json")
                row = DraftRow(id=new_id("d"), chapter_id=chapter_id, mode=self.prepared.mode, manifest=manifest)
                row.trace_id = trace_id
                change.session.add(row)
            joined = with_draft(paragraphs_in(change, chapter_id), self.paragraphs, draft)
            set_paragraphs(change, chapter_id, joined)
            revision = change.chapter_row(chapter_id).revision
            if not joined:
                self._leave_no_trace(change, chapter_id)
        self.chapter_id = chapter_id if joined else self.prepared.chapter.id
        self.revision, self.paragraphs, self._change_id = revision, draft, change.id

    def _leave_no_trace(self, change: Change, chapter_id: str) -> None:
        """All that the model sent has been taken back."""
        if self.prepared.chapter.id:
            update_chapter(change, chapter_id, status=self.prepared.chapter.heading.status)
        else:
            update_chapter(change, chapter_id, deleted=True)


def add_next_chapter(change: Change) -> str:
    """After the last numbered chapter, and so ahead of an epilogue."""
    contents = change.contents
    heading = chapter_to_write(change.session, change.book, contents, contents.count + 1).heading
    last = contents.numbered(contents.count)
    before = follower(change, change.chapter_row(last.id)) if last else None
    return add_chapters(change, [NewChapter(label=heading.label, volume_id=heading.volume_id)], before)[0]


def with_draft(current: Sequence[Paragraph], saved: Sequence[Paragraph], draft: Sequence[Paragraph]) -> list[Paragraph]:
    """A paragraph of the draft that the author has changed or removed is theirs from then on."""
    was, now = ({paragraph.id: paragraph for paragraph in side} for side in (saved, draft))
    joined: list[Paragraph] = []
    end = None
    for paragraph in current:
        if paragraph.id not in was or paragraph.text != was[paragraph.id].text:
            joined.append(paragraph)
        elif paragraph.id in now:
            joined.append(now[paragraph.id])
        end = len(joined) if paragraph.id in was else end
    if end is None:
        end = len(joined)
        kinds = paragraph_kinds(paragraph.text for paragraph in joined)
        while "prose" in kinds[:end] and kinds[end - 1] == "author_note":
            end -= 1
    return [*joined[:end], *(paragraph for paragraph in draft if paragraph.id not in was), *joined[end:]]
