from pathlib import Path

import pytest

import inkledger.evaluation

EVERYTHING = """
title: 夜渡
genre: 武侠
preset: genre
mode: coach
target_length: 2500
avoid: ["视角：上帝", "null"]
background: "一条河。\\n名称：两岸"
craft: {tolerance: 0.3, closing_hook: 0, weights: {setting: 1, character: 0.5, foreshadow: 0, timeline: 1, presence: 1}}
style: {dialogue: 短。, samples: ["雨停了。\\n- 灯灭了。"]}
prose: {words: [仿佛], strict: true}
context: {lean_ceiling: 9000}
prompts: {assistant.route: "Route.\\n\\n  - {specialists}"}
redlines: ["No magic: it is gone"]
characters:
  - name: 沈舟
    aliases: [小舟, {text: "名称：舟"}, {text: "船夫，沈"}, {text: 沈掌门, since: 3}]
    gender: male
    details: {兵器: "007"}
  - {name: "No", stages: [{text: 怕水, since: 1}, 渡河]}
  - {name: 路人, status: proposed}
relationships: [{people: [沈舟, "No"]}]
plotlines: [{name: 旧账, state: paused, chapters: [1, 3]}]
progressions: [{name: 境界, ranks: [一品, 二品]}]
foreshadows: [{name: 铜铃, due: 4, imported: false}, {name: 灯, long_running: true}]
volumes: [{label: 第一卷, goal: 出发。}, {label: 第二卷, title: 北岸, from: 4}]
outline:
  - {chapter: 2, beats: ["目标：过河"], custom: {天气: 雨}}
  - {chapter: 5, title: 岸}
"""
HARBOUR = Path(inkledger.evaluation.__file__).with_name("cases") / "harbour"


def planning(desk, name):
    entries = [one.model_dump(exclude={"id"}) for one in desk.entries(name).values() if one.status == "accepted"]
    plans = [(one.heading.caption, one.plan) for one in desk.chapters(name)]
    volumes = [(one["label"], one["title"], one["chapters"]) for one in desk.run("volume", "list", name)["volumes"]]
    return desk.book(name).settings, entries, plans, volumes


@pytest.mark.parametrize("language", ["zh", "en"])
def test_an_exported_bible_makes_the_same_book_and_changes_nothing_in_its_own(desk, language):
    text, bible = desk.file("a.txt", desk.manuscript), desk.file("a.yaml", f"{EVERYTHING}language: {language}")
    desk.run("import", text, "--bible", bible, "--book", "ferry")
    out = desk.run("export", "ferry", "--out", desk.folder / "out.yaml")["path"]
    written = Path(out).read_text("utf-8")
    assert ("\n人物:\n" if language == "zh" else "\ncharacters:\n") in written
    assert "路人" not in written
    assert desk.run("import", text, "--bible", out, "--book", "copy")["warnings"] == []
    assert planning(desk, "copy") == planning(desk, "ferry")
    assert desk.run("import", out, "--book", "ferry")["change_id"] is None


def test_a_sample_bible_comes_back_whole(desk):
    text = HARBOUR / "manuscript.txt"
    desk.run("import", text, "--bible", HARBOUR / "bible.yaml", "--book", "ferry")
    out = desk.run("export", "ferry", "--format", "bible", "--out", desk.folder)["path"]
    desk.run("import", text, "--bible", out, "--book", "copy")
    assert planning(desk, "copy") == planning(desk, "ferry")
    assert len(desk.entries("copy")) > 5
