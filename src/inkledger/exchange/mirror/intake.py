"""Reading the edits in a mirror's files into the book."""

from collections.abc import Mapping
from dataclasses import replace

from inkledger.bible.model import Entry
from inkledger.bible.storage import read_entries
from inkledger.changes.bible import add_entries, delete_entry, update_entry
from inkledger.changes.books import update_book
from inkledger.changes.change import Change
from inkledger.changes.chapters import NewChapter, add_chapters, delete_chapter, update_chapter
from inkledger.changes.plans import set_volume_plan
from inkledger.changes.saving import set_aside
from inkledger.changes.statuses import refuse_blocked
from inkledger.changes.text import paragraphs_in, set_body
from inkledger.errors import BadInput
from inkledger.exchange.mirror.cards import read_entry, read_plan, with_setting
from inkledger.exchange.mirror.chapter_file import ChapterFile, part_named
from inkledger.exchange.mirror.layout import Sheet
from inkledger.exchange.mirror.sections import Section, caption_stamp, stamp_of
from inkledger.exchange.mirror.sheets import SheetContents
from inkledger.exchange.parts import Part
from inkledger.exchange.structure.marked import plain_heading
from inkledger.manuscript.model import ChapterStatus, Heading, Plan
from inkledger.messages import Message

BOTH_CHANGED = Message("changed both here and in Inkledger", "文件和墨账里都有改动")
_PUBLISHED = Message(
    "the chapter is published; set its status to revising first", "该章已发布，请先把状态改为 revising"
)
_BLOCKED = Message(
    "open notes hold the chapter back from that status; settle them first", "本章还有须先处理的批注，状态未改"
)
_DELETED = Message("the chapter is no longer in the book", "该章已不在书中")
_TWICE = Message(
    "another file has the same id; a new chapter has no id line", "另一个文件的 id 与它相同；新章节不要写 id"
)
_NO_VOLUME = Message(
    "it outlines a volume that the book lacks; start the volume in Inkledger",
    "其中有一卷不在书里，请先在墨账里新建该卷",
)
_STRAY = Message("some of its text belongs to no entry", "其中有文字不属于任何条目")


class Intake:
    """What changed only in a file is taken. What changed on both sides is a conflict, and the book's stays."""

    def __init__(self, change: Change, base: Mapping[str, str], now: Mapping[str, str]) -> None:
        self._change, self._base, self._now = change, base, dict(now)
        self._contents = change.contents
        self._entries = {entry.id: entry for entry in read_entries(change.session, change.book)}
        self._seen: set[str] = set()
        self.conflicts: dict[str, Message] = {}
        """Why each of these files could not be taken whole."""

    def _is_edit(self, path: str, key: str, stamp: str, *, agrees: bool = False) -> bool:
        """`agrees`: though worded otherwise, the file says what the book says."""
        self._seen.add(key)
        if agrees or stamp in (self._base.get(key), self._now.get(key)):
            return False
        if key not in self._now or self._now[key] != self._base.get(key):
            self.conflicts[path] = BOTH_CHANGED
            return False
        self._now[key] = stamp
        return True

    def _was_removed(self, key: str) -> bool:
        return key not in self._seen and key in self._base and self._base[key] == self._now.get(key)

    def chapter(self, path: str, file: ChapterFile, previous: str | None) -> str | None:
        """`previous` is the chapter of the file before it. Returns this file's."""
        heading = self._contents.by_id.get(file.id) if file.id else self._namesake(file.part)
        if heading and f"text:{heading.id}" in self._seen:
            self.conflicts[path] = _TWICE
        elif heading:
            self._edit_chapter(path, heading, file.part)
            return heading.id
        elif f"text:{file.id}" not in self._base:
            return self._add(file.part, Plan(), previous)
        elif self._base[f"text:{file.id}"] != stamp_of(file.part.paragraphs):
            self.conflicts[path] = _DELETED
        return previous

    def _namesake(self, part: Part) -> Heading | None:
        """A file with no id may be a planned chapter, or one whose own file is gone."""
        free = [one for one in self._contents.headings if f"text:{one.id}" not in self._seen]
        same = (one for one in free if one.caption == part.caption and not self._is_another(one, part))
        planned = (one for one in free if not one.story_hash and one.kind == part.kind and _same_place(one, part))
        return next(same, None) or next(planned, None)

    def _is_another(self, heading: Heading, part: Part) -> bool:
        texts = {one.text for one in paragraphs_in(self._change, heading.id)}
        return bool(texts) and texts.isdisjoint(part.paragraphs)

    def _edit_chapter(self, path: str, heading: Heading, part: Part) -> None:
        change, key, stamp = self._change, f"text:{heading.id}", stamp_of(part.paragraphs)
        status = part.status if part.status and self._is_edit(path, f"status:{heading.id}", part.status) else None
        if heading.status == "published" and not status and stamp not in (self._base.get(key), self._now[key]):
            self.conflicts[path] = _PUBLISHED
        elif self._is_edit(path, key, stamp):
            update_chapter(change, heading.id, status="revising" if heading.status == "published" else heading.status)
            set_body(change, heading.id, part.paragraphs)
        elif stamp not in (self._base.get(key), self._now[key]):
            set_aside(change, heading.id, heading.revision, "\n".join(part.paragraphs))
        if status:
            self._status(path, heading.id, status)
        self._caption(path, heading.id, part.caption if part.title or heading.story_hash else heading.caption)

    def _status(self, path: str, chapter_id: str, status: ChapterStatus) -> None:
        try:
            refuse_blocked(self._change, chapter_id, status)
        except BadInput:
            self.conflicts[path] = _BLOCKED
        else:
            update_chapter(self._change, chapter_id, status=status)

    def _caption(self, path: str, chapter_id: str, caption: str) -> None:
        if self._is_edit(path, f"caption:{chapter_id}", caption_stamp(caption)):
            heading = plain_heading(caption)
            update_chapter(self._change, chapter_id, label=heading.label, title=heading.title)

    def _add(self, part: Part, plan: Plan, previous: str | None) -> str:
        contents = self._change.contents
        last = contents.by_id.get(previous or "")
        following = contents.after(last) if last else contents.headings
        new = NewChapter(part.kind, part.label, part.title, part.paragraphs, plan=plan, status=part.status)
        new = replace(new, volume_id=last.volume_id if last else None)
        return add_chapters(self._change, [new], following[0].id if following else None)[0]

    def outline(self, path: str, sections: list[Section]) -> None:
        previous = None
        for section in sections:
            key = f"plan:{section.id}"
            is_untouched = stamp_of(section.lines[1:]) == self._base.get(key) and key not in self._seen
            if is_untouched and section.id in self._contents.by_id:
                self._seen.add(key)
                self._caption(path, section.id, section.title)
                previous = section.id
            else:
                previous = self._plan(path, section, section.id or self._captioned(section.title), previous) or previous
        for heading in self._change.contents.headings if sections else ():
            if self._was_removed(f"plan:{heading.id}") and not paragraphs_in(self._change, heading.id):
                delete_chapter(self._change, heading.id)

    def _captioned(self, caption: str) -> str:
        namesakes = (one for one in self._change.contents.headings if one.caption == caption)
        return next((one.id for one in namesakes if f"plan:{one.id}" not in self._seen), "")

    def _plan(self, path: str, section: Section, chapter_id: str, previous: str | None) -> str | None:
        key, exists = f"plan:{chapter_id}", chapter_id in self._change.contents.by_id
        if key in self._seen or not (exists or key in self._base):
            return self._add(part_named(section.title), read_plan(section), previous)
        is_fresh = exists and chapter_id not in self._contents.by_id  # its file was read a moment ago
        agrees = exists and read_plan(section) == Plan.model_validate(self._change.text_row(chapter_id).plan)
        if is_fresh or self._is_edit(path, key, stamp_of(section.lines[1:]), agrees=agrees):
            update_chapter(self._change, chapter_id, plan=read_plan(section))
        if section.id and not is_fresh:
            self._caption(path, chapter_id, section.title)
        return chapter_id if exists else None

    def sheet(self, path: str, contents: SheetContents) -> None:
        for key, section in contents.settings.items():
            settings = with_setting(self._change.book.settings, key, section)
            if self._is_edit(path, key, section.stamp, agrees=settings == self._change.book.settings):
                update_book(self._change, settings=settings)
        for section in contents.entries:
            self._entry(path, section)
        for section in contents.volumes:
            self._volume(path, section)
        if contents.has_stray_text:
            self.conflicts[path] = _STRAY

    def _volume(self, path: str, section: Section) -> None:
        key, stamp = f"volume:{section.id}", stamp_of(section.lines[1:])
        plan, stored = read_plan(section), self._contents.volume_plans.get(section.id)
        if stored is None and stamp != self._base.get(key):
            self.conflicts[path] = _NO_VOLUME
        elif self._is_edit(path, key, stamp, agrees=plan == stored):
            set_volume_plan(self._change, section.id, plan)

    def _entry(self, path: str, section: Section) -> None:
        key = f"entry:{section.id}"
        if section.stamp == self._base.get(key):
            self._seen.add(key)
            return
        entry = read_entry(section)
        if key in self._seen or (key not in self._base and section.id not in self._entries):
            entry = entry.model_copy(update={"id": self._entry_named(entry)})
        if not entry.id:
            add_entries(self._change, [entry])
            return
        old = self._entries.get(entry.id)
        entry = entry.model_copy(update={"formerly": old.formerly if old else []})
        if self._is_edit(path, f"entry:{entry.id}", section.stamp, agrees=entry == old):
            update_entry(self._change, entry)

    def _entry_named(self, entry: Entry) -> str:
        shown = (one for one in self._entries.values() if f"entry:{one.id}" in self._now)
        return next((one.id for one in shown if (one.kind, one.name) == (entry.kind, entry.name)), "")

    def remove_entries(self, sheet: Sheet) -> None:
        """Those that were taken out of this sheet, and not moved to another."""
        for entry in self._entries.values():
            if entry.kind in sheet.kinds and self._was_removed(f"entry:{entry.id}"):
                delete_entry(self._change, entry.id)


def _same_place(heading: Heading, part: Part) -> bool:
    if part.printed_number is None:
        return heading.title == part.title != ""
    return plain_heading(heading.label).number == part.printed_number
