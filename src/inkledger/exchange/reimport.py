"""Importing a newer copy into a book: only what changed is touched, so ids, facts and notes stay."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import zip_longest
from typing import Literal

from sqlalchemy import select
from sqlalchemy.orm import Session

from inkledger.changes.alignment import align
from inkledger.changes.change import Change
from inkledger.changes.chapters import ChapterFields, add_chapters, move_chapter, update_chapter
from inkledger.changes.merging import merge_edits
from inkledger.changes.splices import go_back
from inkledger.changes.text import paragraphs_in, set_body, set_paragraphs
from inkledger.errors import Conflict
from inkledger.exchange.importer import REASON, Volumes
from inkledger.exchange.matching import Matching
from inkledger.exchange.parts import Part, VolumeName
from inkledger.exchange.planning_marks import Stripped
from inkledger.exchange.structure.candidates import parse_heading
from inkledger.exchange.wording import quoted
from inkledger.manuscript.chapters import read_chapters
from inkledger.manuscript.contents import Contents, read_contents
from inkledger.manuscript.model import Book, Heading, Paragraph
from inkledger.messages import Message
from inkledger.store.tables.manuscript import RevisionRow

Outcome = Literal["new", "changed", "same", "kept"]
"""`kept`: the file differs, and the book's text was left as it is."""

_NOTICES = {
    "newer": Message(
        "Edited here since the file's version, so left as they are (import with “overwrite” to replace them)",
        "以下章节在墨账里的版本比文件新，未作改动（如需替换，请选择“覆盖”，即 --overwrite）",
    ),
    "merged": Message("Edited both here and in the file; both edits were kept", "以下章节两边都有改动，已合并"),
    "replaced": Message(
        "Edited both here and in the file; the file's text was taken, and undo brings yours back",
        "以下章节两边都有改动，已采用文件里的文字；撤销即可找回原文",
    ),
    "published": Message(
        "Published, so left as they are (import with “overwrite” to replace them)",
        "以下章节已发布，未作改动（如需替换，请选择“覆盖”，即 --overwrite）",
    ),
    "absent": Message("Not in the file, and kept in the book", "以下章节不在文件里，已在书中保留"),
}
_ENOUGH_TO_TELL = 3


def stored_parts(session: Session, book: Book) -> list[Part]:
    """One for each heading of the contents."""
    contents = read_contents(session, book)
    volumes = {volume.id: VolumeName(volume.label, volume.title) for volume in contents.volumes}
    return [
        Part(one.kind, one.label, one.title, volumes.get(one.volume_id or ""), chapter.texts, _printed_number(one))
        for chapter in read_chapters(session, contents.headings)
        for one in [chapter.heading]
    ]


def _printed_number(heading: Heading) -> int | None:
    return found.number if (found := parse_heading(heading.label)) else None


def is_copy_of(session: Session, book: Book, parts: Sequence[Part]) -> bool:
    old = stored_parts(session, book)
    fewest = min(sum(bool(part.paragraphs) for part in side) for side in (old, parts))
    return Matching(old, parts).alike * 2 > fewest or not any(part.paragraphs for part in old)


class Reimport:
    def __init__(self, change: Change, parts: Sequence[Part], *, overwrite: bool) -> None:
        self._change, self._parts, self._overwrite = change, parts, overwrite
        self._contents: Contents = change.contents
        self._old = stored_parts(change.session, change.book)
        self._matching = Matching(self._old, parts)
        self._volumes = Volumes(change)
        self._notices: dict[str, list[str]] = defaultdict(list)
        self.ids = {index: self._contents.headings[place].id for index, place in self._matching.pairs.items()}
        """Of each part's chapter."""
        self.outcomes: dict[int, Outcome] = dict.fromkeys(range(len(parts)), "new")

    @cached_property
    def _stripped(self) -> Stripped:
        return Stripped([text for part in self._parts for text in part.paragraphs])

    def run(self) -> list[Message]:
        self._refuse_another_book()
        self._change.force = True  # what is published is spared here, instead of failing the whole import
        for index, place in sorted(self._matching.pairs.items()):
            self.outcomes[index] = self._update(self._contents.headings[place], self._old[place], self._parts[index])
        self._arrange()
        matched = set(self.ids.values())
        self._notices["absent"] = [one.caption for one in self._contents.written if one.id not in matched]
        found = {name: quoted(self._notices[name]) for name in _NOTICES if self._notices[name]}
        return [
            Message(f"{_NOTICES[name].en}: {en}.", f"{_NOTICES[name].zh}：{zh}。") for name, (en, zh) in found.items()
        ]

    def _refuse_another_book(self) -> None:
        at_risk = sum(bool(self._old[place].paragraphs) for place in self._matching.pairs.values())
        if at_risk >= _ENOUGH_TO_TELL and not self._matching.alike and not self._overwrite and self._all_retitled():
            name = self._change.book.name
            raise Conflict(
                "different_book",
                f"This file shares no text with “{name}”, and would replace {at_risk} of its chapters. "
                "Import it under another name, or with “overwrite” if that is what you mean.",
                f"这个文件与“{name}”没有相同的文字，导入会替换其中 {at_risk} 章。"
                "请换一个简称导入；确要替换，请选择“覆盖”（--overwrite）。",
            )

    def _all_retitled(self) -> bool:
        pairs = self._matching.pairs.items()
        return not any(self._parts[index].title == self._old[place].title != "" for index, place in pairs)

    def _update(self, heading: Heading, old: Part, part: Part) -> Outcome:
        steps = self._change.steps
        texts = part.paragraphs
        if texts != old.paragraphs and not self._overwrite:
            texts = self._stripped.restored(texts, paragraphs_in(self._change, heading.id))
        if texts != old.paragraphs and not self._take_text(heading, texts):
            return "kept"
        fields: ChapterFields = {"kind": part.kind, "label": part.label or old.label, "title": part.title or old.title}
        if part.volume:
            fields["volume_id"] = self._volumes.id_of(part.volume)
        if (part.kind, part.caption, part.volume) != (old.kind, old.caption, old.volume):
            update_chapter(self._change, heading.id, **fields)
        return "same" if self._change.steps == steps else "changed" if old.paragraphs else "new"

    def _take_text(self, heading: Heading, texts: list[str]) -> bool:
        versions = [] if self._overwrite else list(self._versions_since_import(heading.id))
        if heading.status == "published" and not self._overwrite:
            self._notices["published"].append(heading.caption)
            return False
        if not texts or any(texts == [one.text for one in version] for version in versions):
            self._notices["newer"].append(heading.caption)
            return False
        if len(versions) > 1 and versions[0] != versions[-1]:
            base = versions[-1]
            theirs = align(base, texts, versions[0])
            merged = merge_edits(base, versions[0], theirs) if base else None
            self._notices["merged" if merged else "replaced"].append(heading.caption)
            if merged:
                set_paragraphs(self._change, heading.id, theirs)  # on record, as the base of the next import
                set_paragraphs(self._change, heading.id, merged)
                return True
        set_body(self._change, heading.id, texts)
        return True

    def _versions_since_import(self, chapter_id: str) -> Iterator[list[Paragraph]]:
        """From the present text back to that of the last file imported. An import that was undone is passed over."""
        query = select(RevisionRow).where(RevisionRow.target_id == chapter_id, RevisionRow.kind == "text")
        paragraphs = list(paragraphs_in(self._change, chapter_id))
        undone: set[str | None] = set()
        yield paragraphs
        steps = self._change.session.scalars(query.order_by(RevisionRow.id.desc())).all()
        for step, earlier in zip_longest(steps, steps[1:]):
            is_merge = earlier is not None and earlier.change_id == step.change_id
            if step.reason == REASON and step.change_id not in undone and not is_merge:
                return
            paragraphs = go_back(paragraphs, step.before["splices"])
            if step.change_id not in undone:
                undone.add(step.undoes)
            if not step.undoes:
                yield paragraphs

    def _arrange(self) -> None:
        """Each run of new or moved parts goes straight after the part that the file has before it."""
        staying = self._matching.in_order()
        settled = {self.ids[index] for index in self.ids.keys() - staying}
        order = [one.id for one in self._contents.headings if one.id not in settled]
        following = dict(zip(order, [*order[1:], None], strict=False))
        before = self.ids[min(staying)] if staying else self._after_the_story(following)
        waiting: list[int] = []
        for index in range(len(self._parts)):
            if index not in self.ids:
                waiting.append(index)
                continue
            self._add(waiting, before)
            if index in staying:
                before = following[self.ids[index]]
            else:
                move_chapter(self._change, self.ids[index], before)
                self.outcomes[index] = "changed" if self.outcomes[index] == "same" else self.outcomes[index]
        self._add(waiting, before)

    def _after_the_story(self, following: dict[str, str | None]) -> str | None:
        told = [one for one in self._contents.written if one.number]
        return following[told[-1].id] if told else next((one.id for one in self._contents.headings if one.number), None)

    def _add(self, waiting: list[int], before: str | None) -> None:
        if waiting:
            chapters = [self._volumes.chapter_of(self._parts[index]) for index in waiting]
            if not any(part.volume for part in self._parts) and (volume_id := self._volume_before(before)):
                chapters = [replace(one, volume_id=volume_id) if one.kind == "chapter" else one for one in chapters]
            self.ids |= zip(waiting, add_chapters(self._change, chapters, before), strict=True)
            waiting.clear()

    def _volume_before(self, before: str | None) -> str | None:
        """Volumes may have been made here, and the file knows nothing of them."""
        contents = self._change.contents
        earlier = contents.before(contents.by_id[before]) if before else contents.headings
        return earlier[-1].volume_id if earlier else None
