import json
import random

import pytest

from inkledger.actions.exporting import SyncRequest, sync_mirror
from inkledger.bible.model import Dated, Entry
from inkledger.changes.bible import add_entries, update_entry
from inkledger.changes.chapters import delete_chapter, move_chapter, update_chapter
from inkledger.changes.facts import add_fact
from inkledger.errors import BadInput, ServiceFailure
from inkledger.exchange.mirror import sync as syncing
from inkledger.finding import Finding
from inkledger.ledger.model import AuthorFact
from inkledger.manuscript.model import Plan
from inkledger.notes.recording import add_notes, draft_note
from tests.support.manuscripts import EN, mutated, text_with

ONE, TWO, THREE = "正文/0001 第一章 雨.md", "正文/0002 第二章 灯.md", "正文/0003 第三章 渡.md"
PEOPLE, OUTLINE, WORLD, STYLE = "00-人物档案.md", "01-大纲.md", "04-世界观.md", "07-文风.md"


class Vault:
    def __init__(self, desk):
        self.desk, self.path = desk, desk.folder / "vault"
        sync_mirror(desk.library, "ferry", SyncRequest(folder=str(self.path)))

    def read(self, name):
        return (self.path / name).read_text("utf-8")

    def write(self, name, text):
        (self.path / name).write_text(text, "utf-8")

    def edit(self, name, old, new):
        assert old in self.read(name)
        self.write(name, self.read(name).replace(old, new))

    def sync(self):
        report, again = (sync_mirror(self.desk.library, "ferry", SyncRequest()).model_dump() for _ in range(2))
        assert (again["read"], again["written"], again["conflicts"]) == ([], [], [])
        return report


@pytest.fixture
def vault(ferry):
    return Vault(ferry)


def test_the_ledger_shows_marks_and_sources(ferry, vault):
    ferry.annotate()
    with ferry.change() as change:
        add_fact(change, AuthorFact(subject="阿青", attribute="death", status="refuted"), None)
    vault.sync()
    lines = vault.read("03-状态台账.md").splitlines()
    assert {"- ✓ 沈舟 持有 青铜短剑 ← “沈舟从船底摸出一把青铜短剑。”", "- ? 上岸。", "- ✗ 阿青 已死"} <= set(lines)
    assert all(words in vault.read("05-创作台账.md") for words in ("铜铃", "拔出青铜短剑"))
    assert [one["file"] for one in json.loads(vault.read("02-写作计划.json"))["chapters"]] == [ONE, TWO, THREE, None]


def test_an_english_book_gets_english_names(desk):
    desk.take(text_with("Chapter 1", body=EN))
    vault = Vault(desk)
    assert all(path.name.isascii() for path in vault.path.rglob("*"))
    vault.write("00-characters.md", "# Cast\n## Ada\n- aliases: Miss Pell, Addy (from chapter 2)\nA clerk.")
    vault.sync()
    assert desk.entries()["Ada"].aliases == [Dated(text="Miss Pell"), Dated(text="Addy", since=2)]


def test_an_edited_chapter_comes_back_as_a_revision(ferry, vault):
    ferry.annotate()
    before = ferry.chapters()
    vault.edit(ONE, "沈舟从船底摸出一把青铜短剑。\n", "")
    vault.edit(TWO, "# 第二章 灯", "# 第二章 残灯")
    report = vault.sync()
    assert (report["read"], [one["chapter"] for one in report["affected"]]) == ([ONE, TWO], [3])
    assert ferry.chapters()[0].paragraphs == before[0].paragraphs[::2]
    assert ((vault.path / TWO).exists(), "第二章 残灯" in vault.read(OUTLINE)) == (False, True)
    ferry.run("undo", "ferry")
    vault.sync()
    assert ("青铜短剑" in vault.read(ONE), (vault.path / TWO).exists()) == (True, True)


def test_line_ends_blank_lines_and_renaming_are_no_edit(ferry, vault):
    for path in [*vault.path.rglob("*.md"), *vault.path.glob("*.json")]:
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n\n", b"\n").replace(b"\n", b"\r\n"))
    (vault.path / ONE).rename(vault.path / "正文/rain.md")
    report = vault.sync()
    assert (report["read"], report["conflicts"], len(list((vault.path / "正文").iterdir()))) == ([], [], 3)


def test_where_both_sides_changed_both_are_kept(ferry, vault, client):
    ferry.edit(2, "斗笠", "草帽")
    vault.edit(TWO, "斗笠", "毡帽")
    vault.edit(THREE, "三声", "两声")
    [conflict] = vault.sync()["conflicts"]
    assert (conflict["file"], "毡帽" in vault.read(conflict["kept_as"]), "草帽" in vault.read(TWO)) == (TWO, True, True)
    assert "毡帽" in client.get("/books/ferry/chapters/2").json()["set_aside"][0]["body"]
    assert "两声" in ferry.chapters()[2].body


def test_different_things_in_one_file_do_not_conflict(ferry, vault):
    with ferry.change() as change:
        update_entry(change, ferry.entries()["阿青"].model_copy(update={"note": "掌柜。"}))
        update_chapter(change, change.contents.find(1).id, status="final")
    vault.edit(PEOPLE, "船夫。", "剑客。")
    vault.edit(ONE, "一夜", "两夜")
    assert vault.sync()["conflicts"] == []
    assert (ferry.entries()["阿青"].note, ferry.entries()["沈舟"].note) == ("掌柜。", "剑客。")
    assert (ferry.chapters()[0].heading.status, "两夜" in ferry.chapters()[0].body) == ("final", True)


def test_entries_are_renamed_added_moved_and_removed(ferry, vault):
    before = ferry.entries()
    vault.edit(PEOPLE, "## 沈舟", "## 沈渡")
    people, girl = vault.read(PEOPLE).split("## 阿青")
    vault.write(PEOPLE, f"{people}## 守渡人\n- 性别：女\n- 兵器：长篙\n不爱说话。\n")
    vault.edit(WORLD, "# 术语\n", f"# 术语\n## 阿青{girl}")
    vault.edit(WORLD, f"## 人死不能复生。 <!-- {before['人死不能复生。'].id} -->", "")
    assert vault.sync()["conflicts"] == []
    after = ferry.entries()
    assert after.keys() == {"沈渡", "阿青", "守渡人", "铜铃"}
    assert (after["沈渡"].id, after["沈渡"].aliases) == (before["沈舟"].id, before["沈舟"].aliases)
    assert (after["阿青"].id, after["阿青"].kind) == (before["阿青"].id, "term")
    assert (after["守渡人"].gender, after["守渡人"].details) == ("female", {"兵器": "长篙"})


def test_every_field_survives_an_edit_beside_it(ferry, vault):
    entry = Entry(
        kind="foreshadow",
        name="<钟> #1",
        aliases=[Dated(text="老钟", since=2)],
        note="- 看似：列表\n# 看似标题\n改我",
        statements=[Dated(text="响过，一次。", since=3), Dated(text="铜的")],
        details={"来历: 旧": "第一行\n第二行"},
        since=1,
        planted=2,
        due=9,
        long_running=True,
        status="proposed",
    )
    plan = Plan(
        goal="改我", conflict="a: b", cast=["沈舟", "阿青"], beats=["✓ 一", "? 二"], hook="铃", custom={"天气": "雨"}
    )
    with ferry.change() as change:
        [entry_id] = add_entries(change, [entry])
        update_chapter(change, change.contents.find(2).id, plan=plan)
    vault.sync()
    vault.edit(WORLD, "改我", "改了")
    vault.edit(OUTLINE, "改我", "改了")
    vault.sync()
    assert ferry.entries()[entry.name] == entry.model_copy(update={"id": entry_id, "note": entry.note[:-1] + "了"})
    assert ferry.chapters()[1].plan == plan.model_copy(update={"goal": "改了"})


def test_settings_are_read_back(ferry, vault):
    vault.edit(STYLE, "# 避免\n", "# 避免\n- 说教\n- 巧合\n")
    vault.edit(STYLE, "# 对话\n", "# 对话\n短。\n")
    vault.edit(STYLE, "武侠", "")
    vault.edit(WORLD, "# 背景\n", "# 背景\n乱世。\n## 地理\n一条河。\n")
    vault.sync()
    settings = ferry.book().settings
    assert (settings.avoid, settings.style.dialogue, settings.genre) == (["说教", "巧合"], "短。", "")
    assert settings.background == "乱世。\n## 地理\n一条河。"


def test_new_files_and_plans_take_their_place(ferry, vault):
    planned = ferry.chapters()[3]
    vault.write("正文/0001a.md", "# 番外 雾\n起雾了。")
    vault.write("正文/第四章.md", "---\ntags:\n  - 初稿\n---\n船靠了岸。")
    vault.write(OUTLINE, vault.read(OUTLINE) + "\n## 第五章 山\n进山。\n")
    assert vault.sync()["conflicts"] == []
    assert ferry.captions() == ["第一章 雨", "番外 雾", "第二章 灯", "第三章 渡", "第四章 岸", "第五章 山"]
    *_, fourth, fifth = ferry.chapters()
    assert (fourth.id, fourth.texts, fourth.plan, fifth.plan.goal) == (
        planned.id,
        ["船靠了岸。"],
        planned.plan,
        "进山。",
    )
    assert "tags:\n  - 初稿\n---" in vault.read("正文/0005 第四章 岸.md")


def test_a_missing_file_deletes_nothing(ferry, vault):
    before = ferry.chapters(), ferry.entries()
    (vault.path / ONE).unlink()
    (vault.path / OUTLINE).unlink()
    vault.write(PEOPLE, "")
    vault.write("ideas.md", "mine")
    assert sorted(vault.sync()["written"]) == [PEOPLE, OUTLINE, ONE]
    assert ((ferry.chapters(), ferry.entries()), vault.read("ideas.md")) == (before, "mine")


def test_the_files_follow_moves_and_deletions(ferry, vault):
    with ferry.change() as change:
        first, second, third, _ = (one.id for one in change.contents.headings)
        move_chapter(change, third, first)
        delete_chapter(change, second)
    assert vault.sync()["conflicts"] == []
    assert sorted(path.name for path in (vault.path / "正文").iterdir()) == ["0001 第三章 渡.md", "0002 第一章 雨.md"]


@pytest.mark.parametrize("case", ["derived", "stray", "copied", "published", "deleted", "no state"])
def test_words_that_cannot_be_taken_are_kept_aside(ferry, vault, case):
    name = {"derived": "03-状态台账.md", "stray": PEOPLE, "copied": "正文/0002 第二章 灯 副本.md"}.get(case, TWO)
    with ferry.change() as change:
        if case in ("published", "deleted"):
            fields = {"status": "published"} if case == "published" else {"deleted": True}
            update_chapter(change, change.contents.find(2).id, **fields)
    if case == "no state":
        (vault.path / ".inkledger-mirror").unlink()
    story, text = ferry.story(), vault.read(TWO if case == "copied" else name)
    vault.write(name, f"我的话\n{text}" if case == "stray" else f"{text}\n我的话")
    [conflict] = vault.sync()["conflicts"]
    assert (conflict["file"], "我的话" in vault.read(conflict["kept_as"]), ferry.story()) == (name, True, story)


@pytest.mark.parametrize("mended", [False, True])
def test_a_blocking_note_holds_a_chapter_back_unless_the_same_edit_mends_it(ferry, vault, mended):
    with ferry.change() as change:
        finding = Finding("item", "continuity", 5, "剑还在船底。", 1, 2, "拔出青铜短剑")
        add_notes(change.session, [draft_note(change.book, ferry.chapters()[2], finding, "inspector")])
    vault.edit(THREE, '"draft"', "final")
    vault.edit(THREE, *(("拔出青铜短剑", "摸出小刀") if mended else ("三声", "两声")))
    reasons = [one["reason"] for one in vault.sync()["conflicts"]]
    third = ferry.chapters()[2]
    assert (third.heading.status, len(reasons)) == (("final", 0) if mended else ("draft", 1))
    assert mended or ("open notes" in reasons[0] and "两声" in third.body)


def test_a_mistake_names_its_line_and_changes_nothing(ferry, vault):
    vault.edit(ONE, "一夜", "两夜")
    vault.edit(PEOPLE, "性别：男", "性别：蓝")
    assert f"{PEOPLE}, line 6" in ferry.refusal("sync", "ferry")["message"]
    assert ("一夜" in ferry.chapters()[0].body, "两夜" in vault.read(ONE)) == (True, True)


def test_a_sync_that_breaks_off_is_finished_by_the_next(ferry, vault, monkeypatch):
    def fail(*_):
        raise ServiceFailure("cannot_write", "Locked.", "被占用。")

    vault.edit(ONE, "一夜", "两夜")
    vault.write("正文/0003a.md", "# 番外 雾\n起雾了。")
    vault.write(PEOPLE, vault.read(PEOPLE) + "## 守渡人\n不爱说话。")
    vault.write(OUTLINE, vault.read(OUTLINE) + "## 第五章 山\n进山。")
    with monkeypatch.context() as patch:
        patch.setattr(syncing.Mirror, "_write", fail)
        assert ferry.cli("sync", "ferry").status == 3
    taken = ferry.chapters(), ferry.entries()
    assert vault.sync()["conflicts"] == []
    assert (ferry.chapters(), ferry.entries()) == taken


def test_export_does_not_write_over_edits_or_another_books_mirror(ferry, vault):
    vault.edit(ONE, "一夜", "两夜")
    assert ferry.refusal("export", "ferry", "--format", "folder", "--out", vault.path)["code"] == "mirror_has_edits"
    assert "一夜" in ferry.chapters()[0].body
    ferry.run("import", vault.path, "--book", "copy")
    assert [one.plan for one in ferry.chapters("copy")] == [one.plan for one in ferry.chapters()]
    assert ferry.refusal("sync", "copy", vault.path)["code"] == "other_mirror"


def test_the_command_shows_what_was_read_and_each_conflict(ferry, vault):
    ferry.edit(2, "斗笠", "草帽")
    vault.edit(TWO, "斗笠", "毡帽")
    vault.edit(THREE, "三声", "两声")
    read, conflict, _ = ferry.cli("sync", "ferry", vault.path).out.splitlines()
    assert (read, conflict.endswith("kept as 冲突/0002 第二章 灯 (1).md")) == (f"Read {THREE}", True)


def test_a_mirror_imports_with_a_planned_chapter_in_its_place(ferry, vault):
    with ferry.change() as change:
        move_chapter(change, change.contents.find(4).id, change.contents.find(2).id)
    vault.sync()
    ferry.run("import", vault.path, "--book", "copy")
    copy, original = (
        [(one.heading.caption, one.plan, one.texts) for one in ferry.chapters(name)] for name in ("copy", "ferry")
    )
    assert copy == original


def test_a_mangled_mirror_is_synced_or_refused_and_then_rests(ferry, vault):
    chance, synced = random.Random(3), 0
    for _ in range(15):
        path = chance.choice(sorted([*vault.path.glob("0[0147]*"), *vault.path.glob("正文/*")]))
        sound = path.read_bytes()
        path.write_text(mutated(sound, chance).decode(errors="ignore"), "utf-8")
        try:
            synced += bool(vault.sync()["read"])
        except BadInput:
            path.write_bytes(sound)
    assert synced > 3


def test_a_heading_keeps_its_id_with_words_typed_after_it_or_spaces_from_a_web_page(ferry, vault):
    before = [chapter.id for chapter in ferry.chapters()]
    vault.edit(OUTLINE, f"<!-- {before[0]} -->", f"<!-- {before[0]} -->夜")
    vault.edit(OUTLINE, "## 第二章", "##\xa0第二章")
    vault.edit(OUTLINE, "- 出场：沈舟、", "-\xa0出场：")
    assert vault.sync()["conflicts"] == []
    assert ([chapter.id for chapter in ferry.chapters()], ferry.captions()[0]) == (before, "第一章 雨夜")
    assert ferry.chapters()[0].plan.cast == ["阿青"]
