import pytest

from inkledger.actions.chapters import ChapterChanges, update_chapter
from inkledger.actions.opened import open_book
from inkledger.changes.bible import delete_entry, update_entry
from inkledger.errors import InkledgerError
from inkledger.manuscript.branches import read_branches

TABLES = "作品 分卷 章节 人物 人物状态 人物关系 设定 伏笔 情节线 事件 记忆索引 分支 问题".split()  # noqa: SIM905


def revise(team, name, **fields):
    entry = team.entries[name]
    with team.change() as change:
        update_entry(change, entry.model_copy(update=fields))


def volumes(team):
    return [chapter[4] and chapter[4][1] for chapter in team.portrait()["chapters"]]


def test_the_base_has_thirteen_linked_tables_made_within_every_limit(team, feishu):
    base = feishu.base
    assert sorted(base.named) == sorted(TABLES)
    for name, table in base.named.items():
        assert name == "作品" or any(isinstance(cell, list) for row in table.rows.values() for cell in row.values())
    assert base["章节"].row("第三章 渡")["所属分卷"] == [base["分卷"].find("第二卷 北岸")]
    assert base["人物状态"].row("沈舟")["人物"] == [base["人物"].find("沈舟")]
    assert base["人物"].row("沈舟")["别名"] == "小舟\n沈掌门（第3章起）"
    assert feishu.refusals == []


def test_edits_and_new_records_return_from_every_table_that_takes_them(team, feishu):
    base = feishu.base
    base["作品"].edit("夜渡", {"书名": "夜渡记", "目标字数": 3000})
    base["分卷"].edit("第一卷 南岸", {"卷名": "第一卷 此岸", "目标": "逃走。"})
    base["章节"].edit("第二章 灯", {"状态": "修改中", "节拍": "点灯\n吹灯", "字数": 1})
    base["人物"].edit("沈舟", {"名称": "沈渡", "别名": "渡哥（第二章起）"})
    base["设定"].add({"名称": "渡口", "类别": "地点"})
    base["伏笔"].add({})
    base["分支"].edit("船翻了。", {"状态": "已采用"})
    base["问题"].edit("剑还在船底。", {"处理": "误报"})
    base["问题"].add({"问题": "编辑自己记的一条。"})
    base["人物状态"].edit("沈舟", {"涉及": "短剑", "内容": "生了锈"})
    [warning] = team.sync().warnings
    with open_book(team.library, "book") as (session, book, contents):
        assert (book.title, book.settings.target_length, book.settings.genre) == ("夜渡记", 3000, "wuxia")
        assert (contents.volumes[0].title, contents.volume_plans[contents.volumes[0].id].goal) == ("此岸", "逃走。")
        assert read_branches(session, book, contents)[0].status == "adopted"
    _, second, _, fourth = team.chapters
    assert (second.heading.status, second.plan.beats, fourth.plan.goal) == ("revising", ["点灯", "吹灯"], "船翻了。")
    assert ("字数" in warning, base["章节"].row("第二章 灯")["字数"]) == (True, second.heading.length)
    shen = team.entries["沈渡"]
    assert (shen.aliases[0].since, shen.formerly, shen.details["时刻: 卯"]) == (2, ["沈周", "沈舟"], " 两行\n字 ")
    assert (team.entries["渡口"].kind, len(team.entries)) == ("place", 8)
    assert [one.state for one in team.notes if one.source == "inspector"] == ["rejected"]
    assert next((one.other, one.value, one.source) for one in team.facts) == ("短剑", "生了锈", "author")
    assert (len(base["问题"].rows), len(base["人物状态"].rows)) == (len(team.notes) + 1, 2)


def test_cells_and_lines_merge_and_a_true_conflict_waits(team, feishu):
    people = feishu.base["人物"]
    revise(team, "沈舟", note="老船夫。\n不识字。\n怕狗。", voice="话少", motive="过河")
    people.edit("沈舟", {"简介": "船夫。\n不识字。\n怕大狗。", "性别": "女", "动机": "报仇"})
    [question] = team.sync().questions
    assert (question.subject, question.here, question.there) == ("人物 · 沈舟 · 动机", "过河", "报仇")
    shen, row = team.entries["沈舟"], people.row("沈舟")
    assert shen.note == row["简介"] == "老船夫。\n不识字。\n怕大狗。"
    assert (shen.gender, row["口吻"], shen.motive, row["动机"]) == ("female", "话少", "过河", "报仇")
    team.answer("here")
    assert team.entries["沈舟"].motive == people.row("沈舟")["动机"] == "过河"


def test_the_table_of_chapters_arranges_the_book(team, feishu):
    chapters = feishu.base["章节"]
    chapters.edit("第一章 雨", {"顺序": 2})
    chapters.edit("第二章 灯", {"顺序": 1})
    chapters.edit("4 号码头", {"所属分卷": [feishu.base["分卷"].add({"卷名": "第三卷 山"})]})
    chapters.add({"章名": "第九章 雾", "顺序": 1.5, "目标": "起雾。"})
    team.sync()
    assert team.captions == ["第二章 灯", "第九章 雾", "第一章 雨", "第三章 渡", "4 号码头"]
    assert volumes(team) == ["南岸", "南岸", "南岸", "北岸", "山"]
    assert (chapters.row("第九章 雾")["顺序"], feishu.document("第九章 雾").texts) == (2, [])


def test_blocking_notes_hold_a_chapter_back_from_final(team, feishu):
    chapters = feishu.base["章节"]
    chapters.edit("第三章 渡", {"状态": "定稿", "目标": "断缆。"})
    [question] = team.sync().questions
    assert (question.kind, "hold this chapter back" in question.reason) == ("refused", True)
    assert (team.chapters[2].heading.status, team.chapters[2].plan.goal) == ("draft", "断缆。")
    team.answer("here")
    assert chapters.row("第三章 渡")["状态"] == "草稿"
    chapters.edit("第三章 渡", {"状态": "定稿"})
    feishu.document("第三章 渡").write(1, "沈舟解开了缆绳。")
    assert (team.sync().questions, team.chapters[2].heading.status) == ([], "final")


def test_what_does_not_fit_stays_in_feishu_and_is_explained(team, feishu):
    update_chapter(team.library, "book", "1", ChapterChanges(status="published"))
    before = team.portrait()
    feishu.base["人物"].edit("沈舟", {"性别": "蓝", "起始章": -1, "名称": None})
    feishu.base["伏笔"].add({"名称": "铜铃"})
    feishu.base["章节"].edit("第一章 雨", {"顺序": 2})
    status = team.sync()
    assert (team.portrait(), [one.choices for one in status.questions]) == (
        before,
        [["here", "feishu"], *[["here"]] * 3],
    )
    assert "must be one of: Male, Female" in status.questions[2].reason
    assert "already has “铜铃”" in status.warnings[0]
    assert team.answer("feishu", status.questions[0]).pulled == 1
    assert team.captions[1] == "第一章 雨"


def test_deleted_records_need_confirming_but_derived_ones_just_return(team, feishu):
    base, before = feishu.base, team.portrait()
    for table, name in (("分卷", "第二卷 北岸"), ("章节", "第二章 灯"), ("人物", "沈舟"), ("记忆索引", "第一章 雨")):
        base[table].edit(name, None)
    revise(team, "沈舟", voice="话少")
    before["entries"]["沈舟"]["voice"] = "话少"
    volume, chapter, shen = team.sync().questions
    assert (team.portrait(), base["记忆索引"].row("第一章 雨")["摘要"]) == (before, "沈舟得剑。")
    team.answer("here", shen)
    assert base["人物关系"].row("沈舟与阿青")["关联人物"] == [base["人物"].find("沈舟")]
    assert team.answer("feishu", volume, chapter).questions == []
    assert (team.captions, volumes(team)) == (["第一章 雨", "第三章 渡", "4 号码头"], ["南岸"] * 3)
    assert feishu.document("【已删除】第二章 灯").texts


def test_an_entry_deleted_here_goes_from_feishu_unless_it_was_edited_there(team, feishu):
    with team.change() as change:
        delete_entry(change, "铜铃")
        delete_entry(change, "断缆")
    feishu.base["事件"].edit("断缆", {"简介": "要紧。"})
    assert "it is back" in team.sync().warnings[0]
    assert (feishu.base["伏笔"].rows, "铜铃" in team.entries, team.entries["断缆"].note) == ({}, False, "要紧。")


def test_a_changed_field_says_how_to_mend_it_and_a_deleted_one_is_filled_again(team, feishu):
    people, before = feishu.base["人物"], team.portrait()
    people.add_field({"field_name": "编辑备注", "type": 1})
    people.edit("沈舟", {"编辑备注": "再立体些。"})
    people.alter_field("简介", field_name="人设")
    with pytest.raises(InkledgerError, match=r"“人物”, the field “简介” was renamed “人设”\. Rename it “简介”"):
        team.sync()
    people.alter_field("人设", field_name="简介", type=2)
    with pytest.raises(InkledgerError, match=r"“简介” is no longer the Text field.*Change it back, or delete it"):
        team.sync()
    people.alter_field("简介")
    feishu.base["事件"].state.put(None)
    assert len(team.sync().warnings) == 2
    assert (team.portrait(), people.row("沈舟")["编辑备注"]) == (before, "再立体些。")
    assert (people.row("沈舟")["简介"], len(feishu.base["事件"].rows)) == (team.entries["沈舟"].note, 1)


def test_a_missing_permission_says_how_to_mend_it(team, feishu):
    feishu.document("第一章 雨").write(0, "雨停了。")
    for scope in ("bitable:app", "drive:drive", "docx:document"):
        feishu.scopes.remove(scope)
        with pytest.raises(InkledgerError, match=f"lacks the permission {scope}.*publish a new version"):
            team.sync()
        feishu.scopes.add(scope)
    feishu.base.is_advanced = True
    with pytest.raises(InkledgerError, match="advanced permissions"):
        team.sync(whole=True)
    feishu.base.is_advanced, feishu.base.file.is_closed = False, True
    with pytest.raises(InkledgerError, match="share the folder or wiki space"):
        team.sync()
    feishu.base.file.is_closed = False
    feishu.scopes.remove("contact:contact.base:readonly")
    assert (team.sync().questions, team.texts(1)[0]) == ([], "雨停了。")
