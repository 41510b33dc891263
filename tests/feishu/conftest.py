import os
import shutil
from copy import deepcopy

import pytest
from sqlalchemy import event

from inkledger.actions.library import Library
from inkledger.bible.model import Dated, Entry
from inkledger.changes.bible import add_entries
from inkledger.changes.books import open_new_book
from inkledger.changes.branches import add_branches
from inkledger.changes.change import open_change
from inkledger.changes.chapters import NewChapter, add_chapters, add_volume
from inkledger.changes.facts import add_fact
from inkledger.changes.plans import set_volume_plan
from inkledger.finding import Evidence, Finding
from inkledger.home import Home
from inkledger.ledger.model import AuthorFact, Claim
from inkledger.ledger.readings import store_readings
from inkledger.ledger.summaries import store_summary
from inkledger.manuscript.branches import Way
from inkledger.manuscript.chapters import read_chapters
from inkledger.manuscript.model import BookSettings, Plan, Style
from inkledger.notes.recording import add_notes, draft_note
from inkledger.store.database import Database, database_url
from tests.support.feishu import Feishu
from tests.support.feishu.team import Team

TEXTS = (
    ["雨下了一夜。", "沈舟从船底摸出一把青铜短剑。", "阿青把灯放在门边。"],
    ["灯芯爆了一下。", "## 渡口", "他没有回答。"],
    ["对岸的狗叫了三声。", "沈舟拔出青铜短剑，割断了缆绳。"],
)
ENTRIES = [
    Entry(
        kind="character",
        name="沈舟",
        aliases=[Dated(text="小舟"), Dated(text="沈掌门", since=3)],
        note="船夫。\n不识字。\n怕狗。",
        gender="male",
        details={"口头禅": "坐稳", "时刻: 卯": " 两行\n字 "},
        formerly=["沈周"],
    ),
    Entry(kind="character", name="阿青", status="proposed"),
    Entry(kind="relationship", name="沈舟与阿青", people=["沈舟", "阿青"], stages=[Dated(text="旧识", since=1)]),
    Entry(kind="redline", name="人死不能复生。"),
    Entry(kind="foreshadow", name="铜铃", due=4, long_running=True, imported=True),
    Entry(kind="plotline", name="过河", state="active", chapters=[1, 3], people=["沈舟"]),
    Entry(kind="event", name="断缆", due=3),
]


def write_book(library):
    """Something for each of the thirteen tables."""
    settings = BookSettings(genre="wuxia", avoid=["巧合"], style=Style(samples=["风停了。"]))
    with open_new_book(library.database, "book", "夜渡", "zh", settings) as change:
        south, north = add_volume(change, "第一卷", "南岸"), add_volume(change, "第二卷", "北岸")
        set_volume_plan(change, south, Plan(goal="离开。"))
        chapters = [
            NewChapter("chapter", "第一章", "雨", TEXTS[0], plan=Plan(cast=["沈舟", "甲，乙"]), volume_id=south),
            NewChapter("chapter", "第二章", "灯", TEXTS[1], volume_id=south),
            NewChapter("chapter", "第三章", "渡", TEXTS[2], volume_id=north),
            NewChapter("chapter", "", "4 号码头", plan=Plan(goal="上岸。", beats=["遇见守渡人"]), volume_id=north),
        ]
        add_chapters(change, chapters)
        add_entries(change, ENTRIES)
    with open_change(library.database, "book", "edit") as change:
        session, book = change.session, change.book
        first, second, third, fourth = read_chapters(session, change.contents.headings)
        sword = Claim(subject="沈舟", attribute="possession", other="青铜短剑", quote=TEXTS[0][1])
        store_readings(session, book, first.id, {one: [sword] * (one.text == sword.quote) for one in first.paragraphs})
        store_summary(session, book, first.heading, "沈舟得剑。")
        change.restated.add(first.id)
        add_fact(
            change, AuthorFact(subject="阿青", attribute="feeling", value="不安", quote="灯芯爆了一下。"), second.id
        )
        finding = Finding(
            "item", "continuity", 5, "剑还在船底。", 1, 2, "拔出青铜短剑", None, (Evidence(first.id, sword.quote),)
        )
        add_notes(session, [draft_note(book, third, finding, "inspector")])
        add_branches(change, fourth.heading, [Way(idea="船翻了。", beats=["落水"])], "model")


def without_fsync(database):
    """A sync commits before each write, and no test here cuts the power."""
    database.close()
    event.listen(database.engine, "connect", lambda connection, _: connection.execute("PRAGMA synchronous=OFF"))


def library_in(folder, file):
    shutil.copy(file, (database := Database(database_url(Home(folder)))).file)
    without_fsync(database)
    return Library(Home(folder), database)


@pytest.fixture(scope="session")
def synced(tmp_path_factory, empty_library):
    """The library's file and the stand-in after a first sync. Copying them is far quicker than syncing."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("INKLEDGER_")]:
            patch.delenv(name)
        patch.setenv("PYTHON_KEYRING_BACKEND", "keyring.backends.fail.Keyring")
        feishu, library = Feishu().stand_in(patch), library_in(tmp_path_factory.mktemp("synced"), empty_library)
        write_book(library)
        team = Team(library, feishu).link()
        team.sync_once()
        team.sync_once()
        library.close()
    return library.database.file, feishu


@pytest.fixture
def feishu(request, monkeypatch):
    feishu = deepcopy(request.getfixturevalue("synced")[1]) if "team" in request.fixturenames else Feishu()
    return feishu.stand_in(monkeypatch)


@pytest.fixture
def team(library, synced, feishu):
    without_fsync(library.database)
    shutil.copy(synced[0], library.database.file)
    return Team(library, feishu)


@pytest.fixture
def unlinked(library, feishu):
    without_fsync(library.database)
    write_book(library)
    return Team(library, feishu)


@pytest.fixture
def elsewhere(tmp_path_factory, empty_library, feishu):
    """Another machine."""
    library = library_in(tmp_path_factory.mktemp("elsewhere"), empty_library)
    yield Team(library, feishu)
    library.close()
