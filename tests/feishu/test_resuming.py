from collections import Counter
from contextlib import nullcontext

import httpx2
import pytest

from inkledger.actions.chapters import ChapterChanges, NewChapter, add_chapter, delete_chapter, update_chapter
from inkledger.changes.bible import add_entries, delete_entry, update_entry
from inkledger.errors import InkledgerError
from inkledger.ledger.queries import unread
from inkledger.manuscript.contents import read_contents
from inkledger.text.paragraphs import scene_title
from tests.support.books import entry

WHEN = pytest.mark.parametrize("when", ["before", "after"])
LONG = [f"第{number}行。" for number in range(60)]


class Killed(BaseException):
    """The process ends, with no chance to tidy up."""


def sync_dying_at_every_request(team, when):
    """Each try dies at the first request that has not been died at yet, and the next starts at once."""
    feishu, died = team.feishu, set()

    def die(request):
        counts[request] += 1
        if (request, counts[request]) not in died:
            died.add((request, counts[request]))
            feishu.clock.sleep(-feishu.lag)  # takes back the pause with which `sync_once` begins
            raise Killed

    setattr(feishu, when, die)
    while True:
        counts = Counter()
        try:
            team.sync_once()
        except Killed:
            assert len(died) < 500
        else:
            setattr(feishu, when, lambda _: None)
            return len(died)


def assert_in_step(team, feishu):
    """Nothing is missing from Feishu, and nothing is there twice."""
    status = team.sync()
    assert (status.questions, status.warnings, status.pulled, status.pushed) == ([], [], 0, 0)
    documents = [
        one.content for one in feishu.files("docx") if not one.content.title.startswith(("【已删", "正文", "夜渡"))
    ]
    assert sorted((one.title, one.texts) for one in documents) == sorted(
        (one.heading.caption, [scene_title(text) or text for text in one.texts]) for one in team.chapters
    )
    assert sorted(row.get("章名", "") for row in feishu.base["章节"].rows.values()) == sorted(team.captions)
    names = [row["名称"] for table in feishu.base.named.values() for row in table.rows.values() if "名称" in row]
    assert (sorted(names), len(feishu.base.named), len(feishu.base["作品"].rows)) == (sorted(team.entries), 13, 1)


@WHEN
def test_a_first_sync_resumes_from_any_request(unlinked, feishu, when):
    before = unlinked.portrait()
    assert sync_dying_at_every_request(unlinked.link(), when) > 70
    assert_in_step(unlinked, feishu)
    assert (unlinked.portrait(), len(feishu.files("folder"))) == (before, 2)


@WHEN
def test_a_sync_of_edits_on_both_sides_resumes_from_any_request(team, feishu, when):
    _, sword, lamp = team.texts(1)
    team.write(1, lamp, "雨下了三夜。", sword, *LONG)
    update_chapter(team.library, "book", "1", ChapterChanges(title="夜雨"))
    delete_chapter(team.library, "book", "2")
    add_chapter(team.library, "book", NewChapter(label="第五章"))
    with team.change() as change:
        add_entries(change, [entry("守渡人")])
        delete_entry(change, "铜铃")
    feishu.document("第一章 雨").insert(0, "天黑了。")
    feishu.base["人物"].add({"名称": "老周"})
    feishu.drive.add(feishu.files("folder")[-1], "第六章", "docx", "ou_lin").content.insert(0, "山很高。")
    feishu.clock.sleep(10)
    assert sync_dying_at_every_request(team, when) > 40
    assert_in_step(team, feishu)
    assert team.texts(1) == ["天黑了。", lamp, "雨下了三夜。", sword, *LONG]
    assert (team.captions[3:], len(team.entries)) == (["第五章", "第六章"], 8)


def test_editing_again_after_a_lost_answer_is_no_conflict(team, feishu):
    def die(request):
        if request.path.endswith("batch_update"):
            raise Killed

    for turn in range(4):
        team.write(1, f"雨下了{turn // 2}夜。")
        with team.change() as change:
            update_entry(change, team.entries["沈舟"].model_copy(update={"voice": f"第{turn}稿"}))
        feishu.after = die if turn < 3 else lambda _: None
        with pytest.raises(Killed) if turn < 3 else nullcontext():
            team.sync_once()
    assert_in_step(team, feishu)
    assert (team.texts(1), feishu.base["人物"].row("沈舟")["口吻"]) == (["雨下了1夜。"], "第3稿")


def test_a_wiki_over_a_line_that_drops_every_first_answer(unlinked, feishu):
    seen = set()

    def drop(request):
        if request not in seen:
            seen.add(request)
            raise httpx2.ReadTimeout("")

    unlinked.link(f"https://team.feishu.invalid/wiki/space/{feishu.drive.space.node}")
    feishu.after, failures = drop, 0
    while True:
        try:
            unlinked.sync_once()
            break
        except InkledgerError as error:
            assert "goes on where it stopped" in str(error) and (failures := failures + 1) < 50
    assert_in_step(unlinked, feishu)
    assert (len(feishu.files("docx")), feishu.files("folder")) == (6, [])


def test_a_rebuild_asks_for_renamed_fields_and_does_without_damaged_data(team, elsewhere, feishu):
    feishu.base["章节"].edit("第一章 雨", {"墨账数据": "{"})
    feishu.base["记忆索引"].edit("第一章 雨", {"墨账数据": '{"claims": [7]}'})
    feishu.base["人物"].alter_field("简介", field_name="人设")
    with pytest.raises(InkledgerError, match=r"no field “简介”.*rename it back"):
        elsewhere.rebuild().sync()
    feishu.base["人物"].alter_field("人设", field_name="简介")
    assert "记忆索引 · 第一章 雨: this new record was not taken" in elsewhere.sync().warnings[0]
    assert ([one.texts for one in elsewhere.chapters], len(elsewhere.entries)) == (
        [one.texts for one in team.chapters],
        7,
    )


@pytest.mark.parametrize("place", ["folder", "space"])
def test_a_rebuild_from_feishu_alone_gives_the_same_book(unlinked, elsewhere, feishu, place):
    team = unlinked.link(getattr(feishu.drive, place).url)
    update_chapter(team.library, "book", "3", ChapterChanges(status="published", force=True))
    add_chapter(team.library, "book", NewChapter(kind="extra"))
    team.sync_once()
    feishu.requests.clear()
    elsewhere.rebuild()
    sync_dying_at_every_request(elsewhere, "after") if place == "folder" else elsewhere.sync_once()
    portrait = team.portrait()
    assert all(portrait.values()) and elsewhere.portrait() == portrait
    assert [one for one in feishu.requests if one.writes] == []
    with elsewhere.change() as change:
        behind = unread(change.session, change.book, read_contents(change.session, change.book).written)
    assert [heading.number for heading in behind] == [2, 3]
    elsewhere.write(1, "雨停了。")
    feishu.base["人物"].edit("沈舟", {"口吻": "话少"})
    elsewhere.sync()
    assert_in_step(elsewhere, feishu)
    assert elsewhere.entries["沈舟"].voice == "话少"
