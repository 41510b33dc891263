import random

from inkledger.changes.chapters import update_chapter
from tests.support.manuscripts import ZH, text_with


def changes(report):
    return [chapter["change"] for chapter in report["chapters"]]


def test_the_same_copy_changes_nothing(ferry):
    before = ferry.chapters(), ferry.entries(), ferry.book()
    assert changes(ferry.begin()) == ["same"] * 3
    assert (ferry.chapters(), ferry.entries(), ferry.book()) == before
    assert ferry.refusal("undo", "ferry")["code"] == "nothing_to_undo"


def test_a_newer_copy_keeps_ids_facts_notes_and_plans(ferry):
    ferry.annotate()
    before, facts, notes = ferry.chapters(), ferry.facts(), ferry.notes()
    report = ferry.take(ferry.manuscript.replace("第三级", "第五级") + "第四章 北岸\n船靠了岸。")
    after = ferry.chapters()
    assert changes(report) == ["changed", "same", "same", "new"]
    assert [(one.id, one.plan) for one in after] == [(one.id, one.plan) for one in before]
    assert [one.id for one in after[0].paragraphs] == [one.id for one in before[0].paragraphs]
    assert (after[1:3], ferry.facts(), ferry.notes()) == (before[1:3], facts, notes)
    assert (after[3].heading.title, after[3].texts) == ("北岸", ["船靠了岸。"])


def test_a_new_chapter_joins_a_volume_that_the_file_does_not_know(ferry):
    ferry.take("第四章 北岸\n船靠了岸。")
    *_, third, fourth = (one.heading for one in ferry.chapters())
    assert fourth.title == "北岸" and fourth.volume_id == third.volume_id is not None


def test_an_inserted_chapter_renumbers_the_rest_without_replacing_them(ferry):
    first, second, third, planned = (one.id for one in ferry.chapters())
    text = ferry.manuscript.replace("第三章", "第四章").replace("第二章 灯", "第二章 雾\n起雾了。\n第三章 灯")
    assert changes(ferry.take(text.replace("暗了半边", "全黑了"))) == ["same", "new", "changed", "changed"]
    ids = [one.id for one in ferry.chapters()]
    assert ids[:1] + ids[2:] == [first, second, third, planned]


def test_what_a_newer_copy_takes_away_is_traced_and_can_be_undone(ferry):
    ferry.annotate()
    story = ferry.story()
    report = ferry.take(ferry.manuscript.replace("沈舟从船底摸出一把青铜短剑。\n", ""))
    assert [one["chapter"] for one in report["affected"]] == [3]
    ferry.run("undo", "ferry")
    assert ferry.story() == story


def test_a_file_of_only_the_new_chapters_is_added(ferry):
    report = ferry.take(text_with("第四章 岸", "第五章 山", body=["船靠了岸。"]))
    assert [one["number"] for one in report["chapters"]] == [4, 5]
    assert ferry.captions() == ["第一章 雨", "第二章 灯", "第三章 渡", "第四章 岸", "第五章 山"]
    assert any("Not in the file, and kept" in warning for warning in report["warnings"])


def test_a_stale_copy_does_not_undo_edits_made_here(ferry):
    ferry.edit(2, "暗了半边", "全黑了")
    report = ferry.take(ferry.manuscript)
    assert changes(report) == ["same", "kept", "same"]
    assert "第二章 灯" in report["warnings"][0]
    assert "全黑了" in ferry.chapters()[1].body
    assert changes(ferry.run("import", ferry.file("a.txt", ferry.manuscript), "--book", "ferry", "--overwrite")) == [
        "same",
        "changed",
        "same",
    ]
    assert "暗了半边" in ferry.chapters()[1].body


def test_edits_to_different_paragraphs_are_both_kept(ferry):
    ferry.edit(2, "暗了半边", "全黑了")
    newer = ferry.manuscript.replace("斗笠", "草帽")
    for _ in range(2):
        ferry.take(newer)
        assert ferry.chapters()[1].texts == [
            "灯芯爆了一下，屋里全黑了。",
            "## 渡口",
            "他没有回答，只把草帽往下压了压。",
        ]


def test_edits_to_one_paragraph_give_the_files_with_a_warning(ferry):
    ferry.edit(2, "暗了半边", "全黑了")
    report = ferry.take(ferry.manuscript.replace("暗了半边", "亮了"))
    assert ("屋里亮了" in ferry.chapters()[1].body, "undo brings yours back" in report["warnings"][0]) == (True, True)


def test_an_undone_import_can_be_made_again(ferry):
    newer = ferry.manuscript.replace("斗笠", "草帽")
    ferry.take(newer)
    ferry.run("undo", "ferry")
    assert changes(ferry.take(newer)) == ["same", "changed", "same"]
    assert changes(ferry.take(ferry.manuscript)) == ["same", "changed", "same"]


def test_a_published_chapter_is_spared(ferry):
    with ferry.change() as change:
        update_chapter(change, change.contents.find(2).id, status="published")
    assert changes(ferry.take(ferry.manuscript.replace("斗笠", "草帽").replace("三声", "两声"))) == [
        "same",
        "kept",
        "changed",
    ]


def test_a_dry_run_of_an_update_changes_nothing(ferry):
    before = ferry.chapters()
    assert changes(ferry.take(ferry.manuscript + "天亮了。", dry_run=True)) == ["same", "same", "changed"]
    assert ferry.chapters() == before


def test_another_book_is_not_poured_over_this_one(ferry):
    other = ferry.file("other.txt", text_with("第一章 金", "第二章 木", "第三章 水", body=["全然不同的故事。"]))
    assert ferry.refusal("import", other, "--book", "ferry")["code"] == "different_book"


def test_a_newer_bible_changes_only_what_it_states(ferry):
    before = ferry.entries()
    bible = "title: 夜渡\ncharacters: [{name: 沈舟, profile: 剑客。}, 守渡人]\noutline: [{chapter: 4, hook: 铃响。}]"
    ferry.run("import", ferry.file("b.yaml", bible), "--book", "ferry")
    after = ferry.entries()
    assert after["沈舟"] == before["沈舟"].model_copy(update={"note": "剑客。"})
    assert after.keys() == before.keys() | {"守渡人"}
    assert (ferry.chapters()[3].plan.goal, ferry.chapters()[3].plan.hook) == ("上岸。", "铃响。")
    assert ferry.book().settings.genre == "武侠"


def test_after_any_rearrangement_the_book_reads_as_the_file_and_keeps_its_ids(desk):
    chance = random.Random(6)
    stories = [[f"第{n}个故事从这里开始，说来话长。", ZH[n % 3]] for n in range(6)]
    ids = {}
    for turn in range(8):
        desk.take("".join(text_with(f"第{n}章", body=body) for n, body in enumerate(stories, 1)))
        assert [texts for _, _, texts in desk.story()] == stories
        assert all(ids.setdefault(one.texts[0], one.id) == one.id for one in desk.chapters())
        stories.insert(chance.randrange(len(stories)), stories.pop(chance.randrange(len(stories))))
        stories.insert(chance.randrange(len(stories) + 1), [f"第{turn}个新来的人讲了另一件事。"])
        chance.choice(stories).append(f"补{turn}。")


def test_an_edited_export_does_not_take_away_the_marks_that_it_lacks(ferry):
    ferry.edit(2, "暗了半边。", "暗了半边。【伏笔：铜铃】")
    ferry.run("export", "ferry", "--out", ferry.folder / "a.txt")
    exported = (ferry.folder / "a.txt").read_text("utf-8")
    assert changes(ferry.take(exported)) == ["same"] * 3
    ferry.take(exported.replace("斗笠", "草帽"))
    assert ferry.chapters()[1].texts == [
        "灯芯爆了一下，屋里暗了半边。【伏笔：铜铃】",
        "## 渡口",
        "他没有回答，只把草帽往下压了压。",
    ]
