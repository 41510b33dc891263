"""Work that is killed. Each step is acknowledged when it returns; afterwards the rest is done, as an author would."""

import asyncio
from collections import Counter
from contextlib import aclosing, contextmanager
from functools import partial

import pytest

from benchmarks.books import CHARACTERS, Serial
from inkledger.actions import audits, editing
from inkledger.actions.books import list_shelf
from inkledger.actions.chapters import ChapterChanges, get_chapter, update_chapter
from inkledger.actions.drafts import write_draft
from inkledger.actions.exporting import ExportOptions, SyncRequest, prepare_export, sync_mirror
from inkledger.actions.facts import list_facts
from inkledger.actions.feishu import get_feishu
from inkledger.actions.history import get_version
from inkledger.actions.importing import ImportRequest, import_book
from inkledger.actions.opened import open_book
from inkledger.actions.search import search_book
from inkledger.bible.storage import read_entries
from inkledger.exchange.source import Source
from inkledger.home import write_file
from inkledger.manuscript.chapters import read_chapters
from inkledger.manuscript.model import Paragraph
from inkledger.writing.events import Text
from inkledger.writing.preflight import DraftRequest
from tests.support.auditor import Model, purpose_of, raised, told
from tests.support.books import entry, make_book
from tests.support.feishu import Feishu
from tests.support.feishu.team import Team
from tests.support.model_server import ModelServer, Reply

SERIAL = Serial(length=300)
CHAPTERS = [SERIAL.paragraphs(number) for number in range(1, 9)]


def texts(library, book="book"):
    with open_book(library, book) as (session, _, contents):
        return [chapter.texts for chapter in read_chapters(session, contents.written)]


def times_found(library, words, book="book"):
    return asyncio.run(search_book(library, book, words)).total_exact


class Work:
    """An instance is the world outside the process. `steps` run inside it, and reach that world through `outside`."""

    done = 0

    @staticmethod
    def prepare(library):
        make_book(library, *map("\n".join, CHAPTERS[:3]), entries=[entry(CHARACTERS[0])])

    @classmethod
    def do(cls, library, outside, first):
        for step in cls.steps(library, outside)[first:]:
            step()
            outside.acknowledge()

    def acknowledge(self):
        self.done += 1

    @contextmanager
    def outside(self, patch):
        yield self

    def check(self, library):
        """Returns whether more is stored than was acknowledged."""
        states, found = self.states(), self.state(library)
        assert found in states[self.done : self.done + 2]
        return found != states[self.done]

    def check_finished(self, library):
        assert self.done == len(self.steps(library, self))


class Saves(Work):
    """An editor adds a paragraph at a time, and sends a save again if it heard no answer."""

    LINES = [f"第{number}盏灯亮了。{CHAPTERS[3][number % 3]}" for number in range(12)]

    @classmethod
    def steps(cls, library, outside):
        def save(count):
            paragraphs = [Paragraph(f"p_{number}", line) for number, line in enumerate(cls.LINES[:count])]
            editing.save_text(library, "book", "2", editing.Save(base_revision=count - 1, paragraphs=paragraphs))

        return [partial(save, count + 1) for count in range(len(cls.LINES))]

    @staticmethod
    def prepare(library):
        make_book(library, "\n".join(CHAPTERS[0]), "")

    def states(self):
        return [(count, self.LINES[:count], count, []) for count in range(len(self.LINES) + 1)]

    def state(self, library):
        chapter = get_chapter(library, "book", "2")
        lines = [one.text for one in chapter.paragraphs]
        return chapter.revision, lines, times_found(library, "盏灯亮了"), chapter.set_aside

    def check_finished(self, library):
        super().check_finished(library)
        for count in range(1, len(self.LINES)):
            assert get_version(library, "book", "2", count).text.split("\n") == self.LINES[:count]


class Drafts(Work):
    """A chapter streams in, and is audited by the job engine. A draft that broke off is continued."""

    SENTENCE = f"{CHARACTERS[0]}把铜哨揣进了怀里。"
    FIRST, MORE = "\n".join(CHAPTERS[3]), "\n".join([*CHAPTERS[4], SENTENCE])
    kept = None

    @classmethod
    def steps(cls, library, outside):
        async def draft():
            events = write_draft(library, "book", "4", DraftRequest(length=300))
            async with aclosing(library.gateway), aclosing(events):
                async for event in events:
                    if isinstance(event, Text):
                        outside.show(event.text)

        def audit():
            audits.wait_for_jobs(library, audits.request_audit(library, "book", "4").job_ids, lambda _: None)

        return [lambda: asyncio.run(draft()), audit]

    @contextmanager
    def outside(self, patch):
        self.shown = ""
        with ModelServer() as server:
            for name, value in server.environment.items():
                patch.setenv(name, value)
            model = Model(server)
            model.facts = [told(self.SENTENCE, CHARACTERS[0], "possession", "铜哨")]
            model.findings = [raised(self.SENTENCE)]
            server.answer = lambda request: self._prose() if purpose_of(request) == "write" else model.answer(request)
            yield self

    def _prose(self):
        return Reply(f"{self.FIRST}\n{self.SENTENCE}", pace=0.04) if self.kept is None else self.MORE

    def show(self, text):
        self.shown += text

    def check(self, library):
        assert texts(library)[:3] == CHAPTERS[:3]
        if self.kept is not None:
            return False
        self.kept = "\n".join(line for chapter in texts(library)[3:] for line in chapter)
        whole, self.continued = f"{self.FIRST}\n{self.SENTENCE}", not self.done
        assert whole.startswith(self.kept)
        assert self.kept == whole or not self.done
        if self.kept and self.kept != whole:
            assert {one.origin for one in get_chapter(library, "book", "4").paragraphs} == {"partial"}
        return bool(self.kept) and not self.done

    def check_finished(self, library):
        super().check_finished(library)
        [chapter] = texts(library)[3:]
        assert "".join(chapter) == (self.kept + self.MORE * self.continued).replace("\n", "")
        report = audits.audit_report(library, "book", "4")
        notes = [note for note in report.notes if note.source == "inspector"]
        facts = [fact for fact in list_facts(library, "book").facts if fact.status == "written"]
        assert report.unaudited == []
        assert all(1 <= len(found) <= "".join(chapter).count(self.SENTENCE) for found in (notes, facts))


class Imports(Work):
    """A manuscript, a longer copy of it, and its archive."""

    SHORT, LONG = 20, 30

    @staticmethod
    def prepare(library):
        pass

    @classmethod
    def steps(cls, library, outside):
        def bring(chapters):
            source = Source("长河记.txt", Serial(chapters, 300).manuscript().encode())
            import_book(library, ImportRequest([source]))

        def copy():
            if len(books := list_shelf(library).books) == 1:
                archive = prepare_export(library, books[0].name, ExportOptions(format="archive")).content()
                import_book(library, ImportRequest([Source("a.zip", archive)], book="copy"))

        return [partial(bring, cls.SHORT), partial(bring, cls.LONG), copy]

    def states(self):
        short, long = (([SERIAL.paragraphs(n + 1) for n in range(count)], 1) for count in (self.SHORT, self.LONG))
        return [[], [short], [long], [long, long]]

    def state(self, library):
        books = [(book.name, texts(library, book.name)) for book in list_shelf(library).books]
        return [(chapters, times_found(library, chapters[-1][-1], name)) for name, chapters in books]


class MirrorSyncs(Work):
    """A first sync, then one with a chapter edited, one added, a character added, and one retitled in the book."""

    ADDED, NEW = "雨停了。", ["起雾了。", "船没有开。"]

    @classmethod
    def steps(cls, library, outside):
        folder = library.home.path / "vault"

        def sync():
            assert sync_mirror(library, "book", SyncRequest(folder=str(folder))).conflicts == []

        def append(pattern, text):
            [file] = folder.glob(pattern)
            if not (old := file.read_text("utf-8")).endswith(text):
                write_file(file, f"{old}\n{text}".encode())

        def edit():
            append("正文/0001*", cls.ADDED)
            append("00-*", "## 守渡人\n不爱说话。")
            write_file(folder / "正文/0002a.md", "\n\n".join(["# 番外 雾", *cls.NEW]).encode())
            update_chapter(library, "book", "2", ChapterChanges(title="灯"))

        return [sync, edit, sync]

    def states(self):
        before = (CHAPTERS[:3], [CHARACTERS[0]])
        after = ([[*CHAPTERS[0], self.ADDED], CHAPTERS[1], self.NEW, CHAPTERS[2]], sorted([CHARACTERS[0], "守渡人"]))
        return [before, before, before, after]

    def state(self, library):
        with open_book(library, "book") as (session, book, _):
            return texts(library), sorted(one.name for one in read_entries(session, book))

    def check_finished(self, library):
        super().check_finished(library)
        again = sync_mirror(library, "book", SyncRequest())
        assert (again.read, again.written, again.conflicts) == ([], [], [])
        files = sorted((library.home.path / "vault/正文").glob("*.md"))
        for file, chapter in zip(files, texts(library), strict=True):
            assert file.read_text("utf-8").split()[-len(chapter) :] == chapter


class FeishuSyncs(Work):
    """A first sync, which makes the Base and the documents; then one with an edit on each side."""

    HERE, THERE = "雨停了。", "天亮了。"

    @classmethod
    def do(cls, library, outside, first):
        with pytest.MonkeyPatch.context() as patch:
            _FarFeishu(outside).stand_in(patch)
            super().do(library, outside, first)

    @classmethod
    def steps(cls, library, outside):
        team = Team(library, _FarFeishu(outside))

        def link():
            if get_feishu(library, "book").state == "unlinked":
                team.link(outside.folder())

        def edit():
            team.write(3, *CHAPTERS[2], cls.HERE)
            outside.edit()

        return [link, team.sync_once, edit, team.sync_once]

    @contextmanager
    def outside(self, patch):
        self.feishu = Feishu().stand_in(patch)
        self.handle, self.now, self.sleep = self.feishu.handle, self.feishu.clock.now, self.feishu.clock.sleep
        yield self

    def folder(self):
        return self.feishu.drive.folder.url

    def edit(self):
        self.feishu.document("第一章").write(0, self.THERE)

    def states(self):
        edited = [*CHAPTERS[:2], [*CHAPTERS[2], self.HERE]]
        return [CHAPTERS[:3]] * 3 + [edited, [[self.THERE, *CHAPTERS[0][1:]], *edited[1:]]]

    def state(self, library):
        return texts(library)

    def check_finished(self, library):
        super().check_finished(library)
        team = Team(library, self.feishu)
        status = team.sync()
        assert (status.questions, status.warnings, status.pulled) == ([], [], 0)
        assert [self.feishu.document(caption).texts for caption in team.captions] == self.states()[-1]
        assert set(Counter(one.content.title for one in self.feishu.files("docx")).values()) == {1}
        base = self.feishu.base
        names = [row["名称"] for table in base.named.values() for row in table.rows.values() if "名称" in row]
        assert (len(base.named), len(base["章节"].rows), len(base["作品"].rows), names) == (13, 3, 1, [CHARACTERS[0]])


class _FarFeishu:
    """The stand-in and its clock, from inside the process."""

    stand_in, connect, lag = Feishu.stand_in, Feishu.connect, Feishu().lag

    def __init__(self, outside):
        self.clock, self.handle = outside, outside.handle


WORKS = [Saves, Drafts, Imports, MirrorSyncs, FeishuSyncs]
