"""An author with a library, and a team in the stand-in."""

from contextlib import closing

from inkledger.actions import feishu as actions
from inkledger.actions.opened import open_book
from inkledger.bible.storage import read_entries
from inkledger.changes.change import open_change
from inkledger.changes.text import set_body
from inkledger.feishu import client
from inkledger.feishu.account import app_of, load_app, save_app
from inkledger.feishu.sync import sync_book
from inkledger.ledger.queries import list_facts
from inkledger.ledger.summaries import chapter_summaries
from inkledger.manuscript.branches import read_branches
from inkledger.manuscript.chapters import read_chapters
from inkledger.notes.queries import list_notes
from tests.support.feishu import APP_ID, SECRET


class Team:
    """Syncs run at once, without the job engine."""

    def __init__(self, library, feishu, book="book"):
        self.library, self.feishu, self.book = library, feishu, book
        save_app(library.home, "feishu", app_of("feishu", APP_ID, SECRET))

    def link(self, address=None, **options):
        place = actions.FeishuPlace(address=address or self.feishu.drive.folder.url, **options)
        actions.link_feishu(self.library, self.book, place)
        return self

    def rebuild(self):
        self.feishu.clock.sleep(self.feishu.lag)
        actions.rebuild_from_feishu(
            self.library, actions.FeishuRebuild(address=self.feishu.base.file.url, name=self.book)
        )
        return self

    def sync_once(self, **options):
        self.feishu.clock.sleep(self.feishu.lag)
        with closing(client.Client(load_app(self.library.home))) as calling:
            sync_book(self.library.database, calling, self.book, **options)
        return actions.get_feishu(self.library, self.book)

    def sync(self, **options):
        """Whatever a sync does, the next has nothing to do and asks the same."""
        status = self.sync_once(**options)
        self.feishu.requests.clear()
        again = self.sync_once()
        assert [one for one in self.feishu.requests if one.writes] == []
        assert (again.pulled, again.pushed, again.questions) == (0, 0, status.questions)
        return status

    def answer(self, keep, *questions):
        asked = questions or actions.get_feishu(self.library, self.book).questions
        answers = actions.FeishuAnswers(question_ids=[one.id for one in asked], keep=keep)
        actions.answer_feishu(self.library, self.book, answers)
        return self.sync()

    def change(self):
        return open_change(self.library.database, self.book, "edit")

    def write(self, rank, *texts):
        with self.change() as change:
            set_body(change, change.contents.find(rank).id, texts)

    @property
    def chapters(self):
        with open_book(self.library, self.book) as (session, _, contents):
            return list(read_chapters(session, contents.headings))

    @property
    def captions(self):
        return [chapter.heading.caption for chapter in self.chapters]

    def texts(self, place):
        return self.chapters[place - 1].texts

    @property
    def entries(self):
        with open_book(self.library, self.book) as (session, book, _):
            return {entry.name: entry for entry in read_entries(session, book)}

    @property
    def facts(self):
        with open_book(self.library, self.book) as (session, book, _):
            return list_facts(session, book)

    @property
    def notes(self):
        with open_book(self.library, self.book) as opened:
            return list_notes(*opened, decided=True)

    def portrait(self):
        """All of the book but its ids and its history."""
        with open_book(self.library, self.book) as (session, book, contents):
            volumes = {one.id: (one.label, one.title, contents.volume_plans[one.id]) for one in contents.volumes}
            summaries, branches = chapter_summaries(session, contents.headings), read_branches(session, book, contents)
        headings = ((one, one.heading) for one in self.chapters)
        unplaced = {"id": True, "chapter_id": True, "paragraph_id": True, "created_at": True}
        return {
            "book": (book.title, book.language, book.settings),
            "chapters": [
                (h.kind, h.label, h.title, h.status, volumes.get(h.volume_id), one.plan, one.texts, summaries.get(h.id))
                for one, h in headings
            ],
            "entries": {name: entry.model_dump(exclude={"id"}) for name, entry in self.entries.items()},
            "facts": [(one.claim, one.status, one.source, contents.number_of(one.chapter_id)) for one in self.facts],
            "notes": [
                one.model_dump(exclude=unplaced | {"against": {"__all__": {"chapter_id"}}}) for one in self.notes
            ],
            "branches": [one.model_dump(exclude=unplaced) for one in branches],
        }
