"""One chapter and its document, brought into step."""

from collections.abc import Sequence
from typing import Any

from rapidfuzz.distance import Indel

from inkledger.changes.change import Change
from inkledger.changes.chapters import update_chapter
from inkledger.changes.saving import set_aside
from inkledger.changes.text import paragraphs_in, set_paragraphs
from inkledger.feishu import clock
from inkledger.feishu.blocks import Call, Document, edit, read_document, retitling
from inkledger.feishu.links import DOCUMENTS, Choice, QuestionKind, Twin
from inkledger.feishu.merging import Merged, Text, identify, merge
from inkledger.feishu.rewriting import rewriting
from inkledger.feishu.run import Run
from inkledger.feishu.sheets.book import split_caption
from inkledger.manuscript.chapters import paragraphs_of, stored_form
from inkledger.store.tables.feishu import FeishuTwinRow


class Exchange:
    """The twin's marks: the `title` and the document's `remote` revision at the last sync; the chapter's `revision`,
    if the two then agreed; when the document had last been changed (`seen`); and its `url`."""

    def __init__(self, run: Run, twin: Twin, document: Document) -> None:
        self._run, self._twin, self._document = run, twin, document
        self._caption, self._is_settled = "", True
        with run.database.read() as session:
            self._base: Text = paragraphs_of(session.get_one(FeishuTwinRow, (run.book.id, DOCUMENTS, twin.key)).text)
        if twin.sent:
            self._finish_interrupted(twin.sent)

    @property
    def was_edited(self) -> bool:
        return (_words(self._base), self._twin.marks.get("title")) != (self._document.texts, self._document.title)

    def carry_out(self, editor: str) -> bool:
        """False if someone wrote in the document between two of our calls: it must be read again."""
        run, twin, document = self._run, self._twin, self._document
        with run.change(editor) as change:
            row = change.chapter_row(twin.key)
            self._caption = f"{row.label} {row.title}".strip()
            mine = paragraphs_in(change, twin.key)
            theirs = identify(self._base, document.texts, mine)
            merged = self._merge(change, mine, theirs, is_published=row.status == "published")
            set_paragraphs(change, twin.key, merged.text)
            title = self._take_title(change)
            self._base, twin.sent = merged.base, None
            twin.marks |= {"revision": None, "remote": document.revision}
            run.keep(change.session, [twin], stored_form(self._base))
            run.outcome.pulled += bool(change.steps)
        calls = list(rewriting(document, theirs, merged.text)) if merged.is_settled else []
        calls += [(retitling(document.id, title), [*(merged.text if calls else self._base)])] * (
            title != document.title
        )
        if calls and run.layout.is_restoring:  # the next sync sends them
            return True
        run.outcome.pushed += bool(calls)
        for call, text in calls:
            if not self._send(call, text, title if call.path == document.id else twin.marks["title"]):
                return False
        if merged.is_settled and self._is_settled:
            twin.marks["revision"] = row.revision
        self._save()
        return True

    def _finish_interrupted(self, sent: dict[str, Any]) -> None:
        """A call that got no answer was carried out if the document is nearer to what it would have made."""
        text, said = paragraphs_of(sent["text"]), "\n".join(self._document.texts)
        if Indel.distance(said, "\n".join(_words(text))) < Indel.distance(said, "\n".join(_words(self._base))):
            self._base = text
        if sent["title"] == self._document.title:
            self._twin.marks["title"] = sent["title"]

    def _merge(self, change: Change, mine: Text, theirs: Text, *, is_published: bool) -> Merged:
        if not mine and not self._base:
            change.force = True  # readers have nothing of it yet
        elif _words(theirs) not in (_words(self._base), _words(mine)) and (is_published or not theirs):
            here, there = _differing(mine, theirs) if theirs else (_words(mine)[0] if mine else "", "")
            choice = self._ask("published" if theirs else "deleted", here, there)
            if choice != "feishu":
                return Merged(list(mine), list(theirs if choice else self._base), choice is not None)
            change.force = True
            return merge(self._base, mine, theirs, lambda *_: "feishu")
        return merge(self._base, mine, theirs, self._choose)

    def _choose(self, here: str, there: str) -> Choice | None:
        both = ["both"] * bool(here and there and "\n" not in here)
        return self._ask("conflict", here, there, choices=["here", "feishu", *both])

    def _take_title(self, change: Change) -> str:
        """Returns the title that the document should have."""
        marks, here, there = self._twin.marks, self._caption, self._document.title
        old = marks.setdefault("title", here)
        choice: Choice | None = "here" if there in (old, here, "") else "feishu"
        if choice == "feishu" and here != old and (choice := self._ask("conflict", here, there)) is None:
            self._is_settled = False
            return there
        marks["title"] = there
        if choice == "here":
            return here
        label, title = split_caption(there, change.chapter_row(self._twin.key).label or None)
        update_chapter(change, self._twin.key, label=label, title=title)
        return f"{label} {title}".strip()

    def _ask(self, kind: QuestionKind, here: str, there: str, **shown: Any) -> Choice | None:
        key = self._twin.key
        return self._run.ask(
            DOCUMENTS, kind, key, subject=self._caption, chapter_id=key, here=here, there=there, **shown
        )

    def _send(self, call: Call, text: Text, title: str) -> bool:
        twin, before = self._twin, self._base
        twin.sent = {"text": stored_form(text), "title": title}
        self._save()
        revision = edit(self._run.client, twin.remote_id, twin.marks["remote"], call)
        is_alone: bool = revision == twin.marks["remote"] + 1
        self._base, twin.sent = text, None
        twin.marks |= {"remote": revision, "title": title, "seen": None}
        if not is_alone:
            self._save()
            clock.sleep(clock.READABLE_AFTER)
            self._keep_overwritten(before, revision)
        return is_alone

    def _keep_overwritten(self, known: Text, revision: int) -> None:
        before, after = (read_document(self._run.client, self._twin.remote_id, one) for one in (revision - 1, revision))
        if set(before.texts) - {*after.texts, *_words(known)}:
            with self._run.change("") as change:
                set_aside(change, self._twin.key, change.chapter_row(self._twin.key).revision, "\n".join(before.texts))
            self._run.warn(
                f"{self._caption}: a paragraph was edited in Feishu just as it was being replaced. That version is "
                "set aside with the chapter.",
                f"{self._caption}：有一段在被同步覆盖的同时正被人在飞书里修改，那个版本已另存在本章旁。",
            )

    def _save(self) -> None:
        with self._run.writing() as session:
            self._run.keep(session, [self._twin], stored_form(self._base))


def _words(text: Text) -> list[str]:
    return [paragraph.text for paragraph in text]


def _differing(mine: Text, theirs: Text) -> tuple[str, str]:
    here, there = _words(mine), _words(theirs)
    steps = [step for step in Indel.opcodes(here, there) if step.tag != "equal"]

    def joined(runs: Sequence[list[str]]) -> str:
        return "\n".join(text for run in runs for text in run)

    return joined([here[one.src_start : one.src_end] for one in steps]), joined(
        [there[one.dest_start : one.dest_end] for one in steps]
    )
