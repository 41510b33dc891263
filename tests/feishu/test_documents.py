import pytest
from sqlalchemy import select

from inkledger.actions.chapters import ChapterChanges, delete_chapter, get_chapter, update_chapter
from inkledger.actions.editing import undo_change
from inkledger.actions.feishu import set_feishu_options
from inkledger.feishu.links import FeishuOptions
from inkledger.store.tables.manuscript import RevisionRow
from tests.support.feishu.docx import block, elements_of, run

RAIN, SWORD, LAMP = "雨下了一夜。", "沈舟从船底摸出一把青铜短剑。", "阿青把灯放在门边。"


@pytest.fixture
def first(team, feishu):
    return feishu.document("第一章 雨")


def test_titles_are_titles_and_scenes_are_second_level_headings(team, feishu):
    assert [one.content.title for one in feishu.files("docx")] == team.captions
    second = feishu.document("第二章 灯")
    assert (second.texts[1], [one["block_type"] for one in second.blocks]) == ("渡口", [2, 4, 2])
    second.insert(3, block("天亮", kind=4), "　　鸡叫了。\n又叫了。", "")
    second.retitle("第二章 残灯")
    update_chapter(team.library, "book", "1", ChapterChanges(title="夜雨"))
    team.sync()
    assert team.texts(2)[3:] == ["## 天亮", "鸡叫了。", "又叫了。"]
    assert (
        [one.content.title for one in feishu.files("docx")][:2] == ["第一章 夜雨", "第二章 残灯"] == team.captions[:2]
    )
    assert feishu.base["章节"].row("第二章 残灯")["正文"]["link"] == second.file.url


def test_an_edit_returns_as_a_revision_with_its_editor_and_its_consequences(team, first, feishu):
    ids = [one.id for one in team.chapters[0].paragraphs]
    first.write(1, "他两手空空。")
    team.sync()
    with team.library.database.read() as session:
        step = session.scalars(select(RevisionRow).filter_by(kind="text")).one()
    assert (step.author, step.reason) == ("feishu:林编辑", "feishu")
    assert [one.id for one in team.chapters[0].paragraphs] == ids
    assert (
        [fact.subject for fact in team.facts]
        == ["阿青"]
        == [row["对象"] for row in feishu.base["人物状态"].rows.values()]
    )
    undo_change(team.library, "book")
    team.sync()
    assert first.texts == [RAIN, SWORD, LAMP]


def test_paragraphs_merge_and_a_conflict_keeps_both_until_it_is_settled(team, first):
    team.write(1, "雨下了三夜。", "沈舟摸出一把刀。", LAMP, "门开了。")
    first.write(1, "他什么也没找到。")
    first.write(2, "阿青吹灭了灯。")
    [question] = team.sync().questions
    assert (question.kind, question.here, question.there) == ("conflict", "沈舟摸出一把刀。", "他什么也没找到。")
    assert team.texts(1) == ["雨下了三夜。", "沈舟摸出一把刀。", "阿青吹灭了灯。", "门开了。"]
    assert first.texts[1] == "他什么也没找到。"
    team.write(1, "雨下了三夜。", "沈舟摸出一把刀。", "阿青没有吹灯。", "门开了。")
    assert team.sync().questions == [question]
    assert team.answer("both").questions == []
    assert (
        team.texts(1)
        == first.texts
        == ["雨下了三夜。", "沈舟摸出一把刀。", "他什么也没找到。", "阿青没有吹灯。", "门开了。"]
    )


def test_each_conflict_is_settled_on_its_own_and_an_answer_is_for_the_words_that_were_shown(team, first):
    team.write(1, "雨下了三夜。", SWORD)
    first.write(0, "雨下了两夜。")
    first.write(2, "阿青把灯放在窗边。")
    rain, lamp = team.sync().questions
    assert (lamp.here, lamp.choices) == ("", ["here", "feishu"])
    assert team.answer("feishu", lamp).questions == [rain]
    first.write(0, "雨下了五夜。")
    [rain] = team.answer("here", rain).questions
    assert rain.there == first.texts[0] == "雨下了五夜。"
    team.answer("here")
    assert team.texts(1) == first.texts == ["雨下了三夜。", SWORD, "阿青把灯放在窗边。"]


def test_a_team_can_make_feishu_win_but_only_where_both_changed(team, first):
    set_feishu_options(team.library, "book", FeishuOptions(feishu_wins=True))
    team.write(1, "雨下了三夜。", SWORD, "灯灭了。")
    first.write(0, "雨下了两夜。")
    status = team.sync()
    assert (status.questions, "Feishu's won" in status.warnings[0]) == ([], True)
    assert team.texts(1) == first.texts == ["雨下了两夜。", SWORD, "灯灭了。"]
    undo_change(team.library, "book")
    assert team.texts(1)[0] == "雨下了三夜。"


def test_comments_styles_and_blocks_that_are_not_prose_are_left_alone(team, first):
    mention = {"mention_user": {"user_id": "ou_lin"}}
    first.write(0, run("雨下了", bold=True), run("一夜。", comment_ids=["c1"]))
    first.write(1, "沈舟从船底摸出一把", run("青铜短剑", comment_ids=["c2"]), "。", mention)
    first.write(2, LAMP, mention)
    [callout, *_] = first.insert(1, block(kind=19), block(kind=27), {"block_type": 999, "undefined": {}})
    first.insert(0, "这里再想想。", parent=callout["block_id"])
    revision, before = team.chapters[0].heading.revision, first.blocks
    assert (team.sync().pulled, team.chapters[0].heading.revision) == (0, revision)
    team.write(1, RAIN, "风停了。", "沈舟从舱里抽出一把青铜短剑。")
    team.sync()
    rain, wind, *foreign, sword, lamp = first.blocks
    assert [rain, *foreign] == before[:4]
    assert elements_of(sword) == [run("沈舟从舱里抽出一把"), run("青铜短剑", comment_ids=["c2"]), run("。"), mention]
    assert (elements_of(wind), elements_of(lamp)) == ([run("风停了。")], [mention])


def test_a_paragraph_stays_one_when_it_is_quoted_or_moved(team, first):
    first.remove(1, 3)
    [quoted] = first.insert(1, block(kind=34))
    first.insert(0, SWORD, block(LAMP, kind=12), parent=quoted["block_id"])
    first.write(0, run(RAIN, italic=True, comment_ids=["c1"]))
    assert team.sync().pulled == 0
    team.write(1, SWORD, "他掂了掂。", LAMP, RAIN)
    team.sync()
    assert (len(first.blocks[0]["children"]), elements_of(first.blocks[1])) == (3, [run(RAIN, italic=True)])


@pytest.mark.parametrize("keep", ["here", "feishu"])
def test_a_published_chapter_is_asked_about_even_where_feishu_wins(team, first, keep):
    set_feishu_options(team.library, "book", FeishuOptions(feishu_wins=True))
    update_chapter(team.library, "book", "1", ChapterChanges(status="published"))
    first.write(0, "雨下了两夜。")
    [question] = team.sync().questions
    assert (question.kind, team.texts(1)[0], first.texts[0]) == ("published", RAIN, "雨下了两夜。")
    team.answer(keep)
    assert team.texts(1) == first.texts == [RAIN if keep == "here" else "雨下了两夜。", SWORD, LAMP]
    assert team.chapters[0].heading.status == "published"


def test_a_deleted_or_emptied_document_needs_confirming(team, first, feishu):
    first.file.delete()
    feishu.document("第二章 灯").file.delete()
    feishu.document("第三章 渡").remove(0, 2)
    before = team.portrait()
    one, two, three = team.sync().questions
    assert ({one.kind, two.kind, three.kind}, team.portrait()) == ({"deleted"}, before)
    team.answer("here", one, three)
    assert (feishu.document("第一章 雨").texts, feishu.document("第三章 渡").texts) == (team.texts(1), team.texts(3))
    assert team.answer("feishu", two).questions == []
    assert (
        team.captions
        == ["第一章 雨", "第三章 渡", "4 号码头"]
        == [row["章名"] for row in feishu.base["章节"].rows.values()]
    )


def test_a_chapter_deleted_here_keeps_its_document_for_undo(team, first, feishu):
    delete_chapter(team.library, "book", "1")
    team.sync()
    assert (first.title, len(first.texts), len(feishu.base["章节"].rows)) == ("【已删除】第一章 雨", 3, 3)
    undo_change(team.library, "book")
    team.sync()
    assert (first.title, team.captions[0], len(feishu.files("docx"))) == ("第一章 雨", "第一章 雨", 4)


def test_a_co_author_writes_in_a_planned_chapter_or_adds_a_document(team, first, feishu):
    feishu.document("4 号码头").insert(0, "船靠了岸。")
    feishu.drive.add(first.file.parent, "第五章 山", "docx", "ou_lin").content.insert(0, "山很高。")
    feishu.drive.add(first.file.parent, "", "docx", "ou_lin")
    team.sync()
    assert [(one.heading.title, one.heading.status, one.texts) for one in team.chapters[3:]] == [
        ("4 号码头", "draft", ["船靠了岸。"]),
        ("山", "draft", ["山很高。"]),
    ]


def test_words_typed_while_a_sync_writes_are_not_lost(team, first, feishu):
    team.write(1, "雨下了三夜。", LAMP, "门开了。")

    def type_meanwhile(request):
        if request.path.endswith("blocks/batch_update"):
            feishu.before = lambda _: None
            first.write(0, "雨下了一整夜。")
            first.insert(0, "天黑了。")

    feishu.before = type_meanwhile
    assert "set aside" in team.sync().warnings[0]
    assert team.texts(1) == first.texts == ["天黑了。", "雨下了三夜。", LAMP, "门开了。"]
    assert "雨下了一整夜。" in get_chapter(team.library, "book", "1").set_aside[0].body


def test_a_document_closed_to_the_app_is_no_deletion(team, first):
    first.file.is_closed = True
    team.write(2, "灯灭了。")
    status = team.sync()
    assert (status.questions, "第一章 雨: The app may not edit" in status.warnings[0]) == ([], True)
    assert team.feishu.document("第二章 灯").texts == ["灯灭了。"]
