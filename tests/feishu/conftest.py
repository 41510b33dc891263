import shutil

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
from tests.support.feishu.team import Team, feishu  # noqa: F401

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


@pytest.fixture
def unlinked(library, feishu):  # noqa: F811
    if library.database.file:
        without_fsync(library.database)
    write_book(library)
    return Team(library, feishu)


@pytest.fixture
def team(unlinked):
    unlinked.link().sync_once()
    return unlinked


@pytest.fixture
def elsewhere(tmp_path, empty_library, feishu):  # noqa: F811
    """Another machine."""
    (home := Home(tmp_path / "elsewhere")).path.mkdir()
    shutil.copy(empty_library, (database := Database(database_url(home))).file)
    without_fsync(database)
    yield Team(Library(home, database), feishu)
    database.close()
