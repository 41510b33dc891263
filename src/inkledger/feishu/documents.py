"""The chapters' documents: finding those that need a visit, and making those that are missing."""

from collections import Counter

from sqlalchemy import update

from inkledger.changes.chapters import NewChapter, add_chapters, delete_chapter
from inkledger.errors import NotFound
from inkledger.exchange.mirror.chapter_file import part_named
from inkledger.feishu import clock
from inkledger.feishu.blocks import Document, edit, read_document, read_revision, retitling
from inkledger.feishu.cells import read_data
from inkledger.feishu.chapter import Exchange
from inkledger.feishu.drive import File, Meta, Place, find_or_make, list_files, make_file, name_of, own_id, read_metas
from inkledger.feishu.failures import GONE, NO_ACCESS, Refused
from inkledger.feishu.links import DOCUMENTS, Twin
from inkledger.feishu.run import Run
from inkledger.manuscript.contents import read_contents
from inkledger.manuscript.model import Heading
from inkledger.messages import Message
from inkledger.store.tables.feishu import FeishuTwinRow

SHELF = 500
"""Documents to a folder. Feishu allows 1,500 files in one."""
_SHELF_NAME = Message("Chapters {}", "正文 {}")
_DELETED = Message("[Deleted] ", "【已删除】")
_MOST_ROUNDS = 20
_TOLD_EVERY = 10


class Documents:
    def __init__(self, run: Run, *, whole: bool) -> None:
        self._run, self._whole, self._twins = run, whole, run.twins[DOCUMENTS]
        self._counts: Counter[Place] = Counter()
        self._names: dict[str, str] = {}
        self._written: list[Twin] = []

    def sync(self) -> bool:
        """Returns whether any document needed a visit."""
        run = self._run
        if any(not twin.remote_id for twin in self._twins.values()):
            clock.sleep(clock.READABLE_AFTER)
        self._adopt(self._strangers())
        headings = self._headings()
        metas = read_metas(run.client, (one.remote_id for one in self._twins.values() if one.key in headings), "docx")
        due = [one for one in headings.values() if self._is_due(one, metas)]
        retired = [one for one in self._twins.values() if one.key not in headings and not one.marks.get("retired")]
        run.outcome.questions.pop(DOCUMENTS, None)
        if not (due or retired):
            return False
        clock.sleep(clock.READABLE_AFTER)  # an edit in the second that a document's time names can now be read
        for done, heading in enumerate(due):
            if done % _TOLD_EVERY == 0:
                run.tell_progress(done, len(due))
            self._visit(heading, metas)
        for twin in retired:
            self._retire(twin)
        self._note_own_writes()
        return True

    def _headings(self) -> dict[str, Heading]:
        with self._run.database.read() as session:
            return read_contents(session, self._run.book).by_id

    def _strangers(self) -> list[File]:
        """The documents in the book's folders that stand for no chapter."""
        run, files = self._run, []
        for shelf in list(run.layout.shelves):
            try:
                files += (found := list_files(run.client, shelf))
                self._counts[shelf] = len(found)
            except Refused as error:
                if error.number not in GONE:
                    raise
                self._counts[shelf] = SHELF
        if run.layout.is_restoring:
            named = {
                key: _document_named(twin) for key, twin in run.twins["chapters"].items() if key not in self._twins
            }
            with run.writing() as session:
                run.keep(session, [Twin(DOCUMENTS, key, token) for key, token in named.items() if token])
        known = {twin.remote_id for twin in self._twins.values()}
        return [
            one for one in files if one.kind == "docx" and one.token not in known and not one.name.startswith(_DELETED)
        ]

    def _adopt(self, files: list[File]) -> None:
        """Each is one whose making got no answer, or a chapter's that has none yet, or else a new chapter."""
        run = self._run
        awaited = {twin.marks["title"]: twin for twin in self._twins.values() if not twin.remote_id}
        bare = [one for one in self._headings().values() if one.id not in self._twins] if files else []
        for file in files:
            name = file.name.strip()
            if twin := awaited.pop(name, None):
                twin.remote_id = file.token
            elif heading := next((one for one in bare if one.caption == name), None):
                twin = Twin(DOCUMENTS, heading.id, file.token)
                bare.remove(heading)
            else:
                self._add_chapter(file)
                continue
            with run.writing() as session:
                run.keep(session, [twin])
        if awaited:
            with run.writing() as session:
                run.drop(session, awaited.values())

    def _add_chapter(self, file: File) -> None:
        """One with no title is not a chapter yet."""
        run, part = self._run, part_named(file.name)
        if not (part.caption and (meta := read_metas(run.client, [file.token], "docx").get(file.token))):
            return
        with run.change(self._editor(meta)) as change:
            volume_id = change.contents.headings[-1].volume_id if change.contents.headings else None
            [key] = add_chapters(change, [NewChapter(part.kind, part.label, part.title, volume_id=volume_id)])
            run.keep(change.session, [Twin(DOCUMENTS, key, file.token)])

    def _is_due(self, heading: Heading, metas: dict[str, Meta]) -> bool:
        twin = self._twins.get(heading.id)
        if twin is None or (meta := metas.get(twin.remote_id)) is None:
            return twin is not None or not self._run.layout.is_restoring
        return self._whole or twin.marks.get("seen") != meta.latest_modify_time or not _is_as_it_was(twin, heading)

    def _visit(self, heading: Heading, metas: dict[str, Meta]) -> None:
        twin = self._twins.get(heading.id)
        try:
            if twin is None:
                self._make(heading)
            else:
                self._exchange(twin, heading, metas.get(twin.remote_id))
        except NotFound as error:
            if error.code != "no_such_chapter":  # deleted here meanwhile, which the next sync passes on
                raise
        except Refused as error:
            if twin is None or error.number not in GONE | NO_ACCESS:
                raise
            if error.number in GONE:
                self._was_deleted(twin, heading)
            else:
                self._run.warn(f"{heading.caption}: {error.message.en}", f"{heading.caption}：{error.message.zh}")

    def _make(self, heading: Heading) -> None:
        run, shelf = self._run, self._shelf()
        twin = Twin(DOCUMENTS, heading.id, marks={"title": heading.caption})
        with run.writing() as session:
            run.keep(session, [twin])
        twin.remote_id = make_file(run.client, shelf, heading.caption, "docx").token
        self._counts[shelf] += 1
        self._written.append(twin)
        self._mark(twin)
        if not Exchange(run, twin, Document(twin.remote_id, 1, heading.caption, [])).carry_out(""):
            self._exchange(twin, heading, None)

    def _shelf(self) -> Place:
        run, shelves = self._run, self._run.layout.shelves
        if not shelves or self._counts[shelves[-1]] >= SHELF:
            clock.sleep(clock.READABLE_AFTER)
            name = _SHELF_NAME.pick(run.book.language).format(len(shelves) + 1)
            shelves.append(find_or_make(run.client, run.layout.root or run.layout.place, name, "folder").inside)
        return shelves[-1]

    def _exchange(self, twin: Twin, heading: Heading, meta: Meta | None) -> None:
        run = self._run
        for _ in range(_MOST_ROUNDS):
            revision = read_revision(run.client, twin.remote_id)
            if revision < twin.marks.get("remote", 0):  # our own last write cannot be read yet
                clock.sleep(clock.READABLE_AFTER)
                continue
            twin.marks |= {"seen": meta.latest_modify_time, "url": meta.url} if meta else {}
            if revision == twin.marks.get("remote") and _is_as_it_was(twin, heading):
                return self._mark(twin)
            exchange = Exchange(run, twin, read_document(run.client, twin.remote_id, revision))
            twin.marks.pop("retired", None)
            if exchange.carry_out(self._editor(meta) if meta and exchange.was_edited else ""):
                return self._written.append(twin) if twin.marks.get("seen") is None else None
            meta = None
        return run.warn(
            f"{heading.caption}: its document keeps changing. The next sync goes on with it.",
            f"{heading.caption}：文档一直在变动，下次同步会继续。",
        )

    def _was_deleted(self, twin: Twin, heading: Heading) -> None:
        run = self._run
        choice = run.ask(DOCUMENTS, "deleted", twin.key, subject=heading.caption, chapter_id=heading.id)
        if choice is None:
            return
        with run.change("") as change:
            run.drop(change.session, [twin])
            if choice == "feishu" and heading.id in change.contents.by_id:
                change.force = True
                delete_chapter(change, heading.id)
                run.outcome.pulled += 1
        if choice == "here":
            self._make(heading)

    def _retire(self, twin: Twin) -> None:
        """The document of a deleted chapter stays, with its comments, and undo brings it back into use."""
        run = self._run
        title = _DELETED.pick(run.book.language) + twin.marks.get("title", "")
        with run.database.read() as session:
            text = session.get_one(FeishuTwinRow, (run.book.id, DOCUMENTS, twin.key)).text
        twin.sent = {"text": text} | (twin.sent or {}) | {"title": title}
        self._mark(twin)
        try:
            edit(
                run.client, twin.remote_id, read_revision(run.client, twin.remote_id), retitling(twin.remote_id, title)
            )
        except Refused as error:
            if error.number not in GONE | NO_ACCESS:
                raise
        twin.marks |= {"retired": True, "revision": None}
        self._mark(twin)
        run.outcome.pushed += 1

    def _note_own_writes(self) -> None:
        """Where the app is still the last to have written, the next sync need not open the document."""
        if not self._written:
            return
        client = self._run.client
        clock.sleep(clock.READABLE_AFTER)
        metas, app = read_metas(client, (twin.remote_id for twin in self._written), "docx"), own_id(client)
        for twin in self._written:
            if meta := metas.get(twin.remote_id):
                is_ours = app and meta.latest_modify_user == app
                twin.marks |= {"url": meta.url, "seen": meta.latest_modify_time if is_ours else None}
        self._mark(*self._written)

    def _mark(self, *twins: Twin) -> None:
        """Saves all of each but its text."""
        with self._run.writing() as session:
            session.execute(update(FeishuTwinRow), [vars(twin) | {"book_id": self._run.book.id} for twin in twins])

    def _editor(self, meta: Meta) -> str:
        if (who := meta.latest_modify_user) and who not in self._names and not self._run.layout.is_restoring:
            self._names[who] = name_of(self._run.client, who)
        return self._names.get(who, "")


def _is_as_it_was(twin: Twin, heading: Heading) -> bool:
    return (twin.marks.get("revision"), twin.marks.get("title"), twin.sent) == (heading.revision, heading.caption, None)


def _document_named(chapter: Twin) -> str:
    return str(getattr(read_data(chapter.marks), "document_id", ""))
