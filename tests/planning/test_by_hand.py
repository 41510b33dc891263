from pathlib import Path

import pytest

from inkledger.actions.bible import get_entry, list_entries
from inkledger.actions.chapters import NewChapter, add_chapter
from inkledger.actions.planning import list_promises
from inkledger.actions.plans import PlanChanges, change_plan, get_outline
from inkledger.actions.repairs import Rename, rename
from inkledger.errors import InkledgerError
from tests.support.books import make_book
from tests.support.context import prompt_of

EVERYTHING = {
    "entries": [
        {
            "name": "沈舟",
            "voice": "话少",
            "motive": "替顾遥还债",
            "stages": [{"text": "怕水", "since": 1}, {"text": "敢下水", "since": 3}, {"text": "掌舵"}],
        },
        {
            "kind": "relationship",
            "people": ["小舟", "顾遥"],
            "stages": [{"text": "素不相识", "since": 1}, {"text": "生死之交", "since": 4}],
        },
        {"kind": "progression", "name": "水上功夫", "ranks": ["撑篙", "踏浪", "分江"]},
        {"kind": "plotline", "name": "旧债", "state": "resolved", "chapters": [2, 3], "people": ["顾遥"]},
        {"kind": "event", "name": "决堤", "due": 5, "people": ["顾遥", "沈舟"]},
    ],
    "volumes": [
        {"volume": "南岸", "plan": {"goal": "送顾遥过河", "beats": ["船沉了"], "promise": "债主是谁\n河有多宽"}}
    ],
    "chapters": [{"chapter": 4, "title": "夜航", "plan": {"goal": "学会踏浪", "cast": ["沈舟", "顾遥"]}}],
}


def give(library, **changes):
    return change_plan(library, "book", PlanChanges.model_validate(changes))


def picture(library, name="book"):
    outline = get_outline(library, name)
    return (
        {one.name: one.model_dump(exclude={"id"}) for one in list_entries(library, name).entries},
        [one.model_dump(exclude={"id"}) for one in outline.volumes],
        [(one.title, one.plan) for one in outline.chapters],
    )


@pytest.fixture
def planned(library, book):
    give(library, **EVERYTHING)


def test_many_changes_are_one_step_to_undo_and_redo(library, run):
    before = picture(library)
    give(library, **EVERYTHING)
    after = picture(library)
    assert (after[0]["沈舟"]["note"], after[0]["沈舟 & 顾遥"]["people"]) == ("船家之子。", ["沈舟", "顾遥"])
    run("undo", "book")
    assert picture(library) == before != after
    run("redo", "book")
    assert picture(library) == after


@pytest.mark.parametrize(
    ("bad", "code"),
    [
        ({"entries": [{"name": "新人"}, {"name": " "}]}, "no_name"),
        ({"entries": [{"kind": "relationship", "people": ["沈舟", "小舟"]}]}, "bad_relationship"),
        ({"entries": [{"name": "沈舟", "kind": "foreshadow"}, {"name": "沈舟", "note": "？"}]}, "ambiguous_entry"),
        ({"volumes": [{"volume": "9", "plan": {}}]}, "no_such_volume"),
    ],
)
def test_one_bad_part_changes_nothing(library, book, bad, code):
    before = picture(library)
    with pytest.raises(InkledgerError) as refused:
        give(library, chapters=EVERYTHING["chapters"], **bad)
    assert (refused.value.code, picture(library)) == (code, before)


def test_an_upsert_keeps_dates_and_what_it_does_not_name(library, planned):
    stages = [{"text": "怕水"}, {"text": "敢下水"}, {"text": "造船"}]
    pair = {"kind": "relationship", "people": ["顾遥", "沈舟"], "note": "欠着一条命"}
    done = give(
        library, entries=[{"name": "小舟", "stages": stages}, pair], chapters=[{"chapter": 4, "plan": {"hook": "灯灭"}}]
    )
    lead, both = done.entries
    assert (lead.name, lead.voice, [one.since for one in lead.stages]) == ("沈舟", "话少", [1, 3, None])
    assert (both.name, len(both.stages)) == ("沈舟 & 顾遥", 2)
    assert get_outline(library, "book", 4, 4).chapters[0].plan.goal == "学会踏浪"
    give(library, chapters=[{"chapter": 4, "plan": {"hook": "灯灭"}}], replace=True)
    assert get_outline(library, "book", 4, 4).chapters[0].plan.goal == ""


def test_an_arc_and_a_relationship_advance(run, cli):
    run("bible", "set", "book", "沈舟", "--stage", "怕水@1", "--stage", "敢下水", "--stage", "掌舵")
    run("bible", "advance", "book", "小舟")
    stages = run("bible", "advance", "book", "沈舟", "--stage", "呛水", "--chapter", "2")["entry"]["stages"]
    assert [tuple(one.values()) for one in stages] == [("怕水", 1), ("呛水", 2), ("敢下水", 4), ("掌舵", None)]
    run("bible", "advance", "book", "沈舟")
    assert cli("bible", "advance", "book", "沈舟", "--json").json["error"]["code"] == "no_next_stage"
    run("bible", "relate", "book", "沈舟", "顾遥", "对头", "--chapter", "2")
    assert len(run("bible", "relate", "book", "顾遥", "小舟", "朋友")["entry"]["stages"]) == 2
    assert "对头 @2; 朋友 @4" in cli("bible", "show", "book", "沈舟 & 顾遥").out
    assert cli("bible", "relate", "book", "沈舟", "无名", "朋友").status == 2


@pytest.mark.parametrize("profile", ["lean", "full"])
def test_a_draft_knows_the_plan_as_of_its_chapter(library, planned, profile):
    give(library, entries=[{"kind": "relationship", "people": ["沈舟", "秦岳"], "note": "师徒"}])
    second, fourth = (prompt_of(library, n, profile) for n in (2, 4))
    assert [word in second for word in ("怕水", "素不相识", "旧债", "送顾遥过河", "话少", "还债")] == [True] * 6
    assert [word for word in ("敢下水", "生死之交", "秦岳", "掌舵", "船沉了") if word in second] == []
    assert [word in fourth for word in ("敢下水", "生死之交", "撑篙 < 踏浪 < 分江")] == [True] * 3
    assert [word for word in ("怕水", "素不相识", "旧债", "掌舵", "船沉了") if word in fourth] == []


def test_dates_follow_their_chapters(library, planned):
    add_chapter(library, "book", NewChapter(before="2"))
    assert [one.since for one in get_entry(library, "book", "沈舟").stages] == [1, 4, None]
    assert get_entry(library, "book", "旧债").chapters == [3, 4]


def test_a_rename_reaches_every_plan(library, planned, run):
    before = picture(library)
    rename(library, "book", Rename(entry="顾遥", name="陆远"))
    assert repr(picture(library)).count("顾遥") == 1, "only as the former name"
    assert "陆远" in prompt_of(library, 4).partition("本卷的走向")[2].split("#")[0]
    run("undo", "book")
    assert picture(library) == before


@pytest.mark.parametrize("form", ["folder", "archive"])
def test_plans_survive_export_and_import(library, planned, run, tmp_path, form):
    run("volume", "add", "book", "--title", "北岸")
    give(library, volumes=[{"volume": "2", "plan": {"goal": "进山"}}])
    out = tmp_path / ("out.zip" if form == "archive" else "out")
    run("export", "book", "--format", form, "--out", out)
    run("import", out, "--book", "copy")
    assert picture(library, "copy") == picture(library)


def test_a_mirror_takes_edits_to_volumes_and_relationships(library, planned, run, tmp_path):
    run("sync", "book", tmp_path / "vault")
    for name, old, new in (
        ("01-大纲.md", "船沉了", "船翻了"),
        ("00-人物档案.md", "生死之交（第4章起）", "同路（第3章起）"),
    ):
        file = tmp_path / "vault" / name
        file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
    assert run("sync", "book")["conflicts"] == []
    assert get_outline(library, "book").volumes[0].plan.beats == ["船翻了"]
    assert get_entry(library, "book", "沈舟 & 顾遥").stage.model_dump() == {"text": "同路", "since": 3}


def test_a_bible_file_states_all_of_it(library, cli, tmp_path):
    file = tmp_path / "bible.yaml"
    file.write_text(
        """书名: 夜渡
写作模式: 教练
写作指标: {章末钩子: 0, 对话占比: 0.5}
人物: [{名称: 沈舟, 口吻: 话少, 弧光: [{内容: 怕水, 起始章: 1}, 掌舵]}]
关系: [{双方: 沈舟、顾遥, 阶段: [{内容: 对头, 起始章: 2}]}]
情节线: [{名称: 旧债, 进展: 搁置, 涉及章节: "2, 3"}]
成长体系: [{名称: 功夫, 等级序列: [撑篙, 踏浪]}]
分卷:
  - {卷号: 第一卷, 卷名: 南岸, 起始章: 1, 目标: 过河}
  - {卷号: 第二卷, 起始章: 4, 目标: 进山, 承诺: 山里有什么}
""",
        "utf-8",
    )
    for _ in range(2):
        assert cli("import", file, "--book", "book").status == 0
    entries, volumes, _ = picture(library)
    assert [(one["first"], one["last"], one["plan"]["goal"]) for one in volumes] == [(1, 3, "过河"), (4, 4, "进山")]
    assert (entries["沈舟"]["voice"], entries["功夫"]["ranks"]) == ("话少", ["撑篙", "踏浪"])
    assert (entries["旧债"]["state"], entries["旧债"]["chapters"]) == ("paused", [2, 3])
    assert entries["沈舟 & 顾遥"]["stages"] == [{"text": "对头", "since": 2}]
    craft = cli("craft", "book", "--json").json
    assert (craft["mode"], craft["craft"]["closing_hook"], craft["craft"]["dialogue_share"]) == ("coach", 0, 0.5)
    file.write_text("书名: 夜渡\n关系: [{双方: 沈舟}]", "utf-8")
    assert "two people" in cli("import", file, "--book", "book").err


def test_promises_are_joined_to_their_payoffs(library):
    make_book(library, *["It rained."] * 4, craft={"foreshadow_window": 2})
    plans = {
        1: {"promise": "Who sent the letter?\nWhat is in the cellar\n✗ The dog talks"},
        2: {"promise": "Will Ada stay", "payoff": "Where the map leads"},
        3: {"payoff": "who sent the letter: it was the vicar"},
        4: {"promise": "Where the map leads"},
        6: {"promise": "The flood", "payoff": "Will Ada stay?"},
    }
    give(library, chapters=[{"chapter": rank, "plan": plan} for rank, plan in plans.items()])
    assert [(one.status, one.paid and one.paid.chapter) for one in list_promises(library, "book").promises] == [
        ("paid", 3),
        ("overdue", None),
        ("scheduled", 6),
        ("open", None),
        ("planned", None),
        ("unpromised", 2),
    ]


def test_outlines_at_the_command_line(run, cli):
    run("plan", "set", "book", "--volume", "1", "--goal", "过河", "--promise", "河有多宽")
    run("plan", "set", "book", "--chapter", "5", "--title", "对岸", "--payoff", "河有多宽")
    assert all(words in cli("plan", "show", "book").out for words in ("# 第一卷 南岸\n  goal: 过河", "第五章 对岸"))
    assert cli("plan", "promises", "book").out == "scheduled\t河有多宽\t第一卷 南岸 → 第五章 对岸\n"
    assert cli("plan", "set", "book", "--goal", "哪里").status == 2


def test_a_book_overrides_its_preset_prompts_and_baseline(library, run, cli, client, tmp_path):
    view = run("craft", "book", "--preset", "literary", "--set", "craft.closing_hook=4", "--strict")
    assert (view["craft"]["closing_hook"], [one["closing_hook"] for one in view["presets"]]) == (4, [5, 3, 1])
    assert run("craft", "book", "--set", "craft.closing_hook=")["craft"]["closing_hook"] == 1
    assert [cli("craft", "book", "--set", bad).status for bad in ("craft.closing_hook=9", "nothing=1")] == [2, 2]
    assert client.get("/books/book/prose").json()["baseline"] == "strict"
    file = tmp_path / "role.txt"
    file.write_text("只写短句。", "utf-8")
    assert "{title}" in cli("prompt", "book", "draft.role", "--file", file).err
    file.write_text("为《{title}》只写短句。", "utf-8")
    run("prompt", "book", "draft.role", "--file", file)
    assert "为《book》只写短句。" in prompt_of(library)
    assert run("prompt", "book", "draft.role", "--reset")["own"] is None
    assert cli("prompt", "book", "no.such", "--file", file, "--json").json["error"]["code"] == "no_such_prompt"


def test_the_manuals_bible_file_is_read(library, cli, tmp_path):
    manual = (Path(__file__).parents[2] / "docs/planning.md").read_text("utf-8")
    (file := tmp_path / "bible.yaml").write_text("title: Ada\n" + manual.split("```yaml")[1].split("```")[0], "utf-8")
    assert cli("import", file, "--book", "book", "--json").json["warnings"] == []
    entries, [volume], _ = picture(library)
    assert (len(entries), volume["first"]) == (4, 21)
