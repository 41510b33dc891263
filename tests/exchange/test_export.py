import io
import subprocess
from pathlib import Path

import docx
import pytest

from inkledger import home
from inkledger.changes.chapters import update_chapter
from inkledger.changes.text import set_paragraphs
from inkledger.exchange.file_names import safe_name
from inkledger.exchange.planning_marks import without_marks
from inkledger.manuscript.model import Paragraph
from tests.support.manuscripts import EN, text_with, unzipped
from tests.support.tools import epubcheck_command

ENGLISH = (
    f"A tale of the river.\nFor my father, who rowed.\n{text_with('Prologue', body=EN)}PART ONE\nWater finds a way.\n"
    + text_with(
        "Chapter 1: <Salt> & Smoke", "Chapter 2", "Epilogue", body=[*EN, "## Later", "<script>x</script> &amp;."]
    )
)


def export(desk, name, *options):
    path = desk.folder / "out" / name
    return path, desk.run("export", "ferry", "--out", path, *options)["warnings"]


@pytest.mark.parametrize("name", ["txt", "md", "docx", "epub", "folder", "archive"])
@pytest.mark.parametrize("language", ["zh", "en"])
def test_export_then_import_gives_the_same_chapters(desk, name, language):
    desk.take(desk.manuscript if language == "zh" else ENGLISH)
    path, _ = export(desk, f"book.{name}", "--format", name, *["--verbatim"] * (name == "txt"))
    desk.run("import", path, "--book", "copy")
    assert desk.story("copy") == desk.story()


@pytest.mark.parametrize("name", ["txt", "md", "epub"])
def test_volumes_and_chapters_without_numbers_come_back(desk, name):
    text = "".join(f"# {volume}\n" + text_with("## Salt", "## Smoke", body=EN * 20) for volume in ("South", "North"))
    desk.run("import", desk.file("a.md", text), "--book", "ferry")
    chapters = desk.run("import", export(desk, f"a.{name}")[0], "--book", "copy")["chapters"]
    assert [(one["volume"][-5:], one["title"]) for one in chapters] == [
        (volume, title) for volume in ("South", "North") for title in ("Salt", "Smoke")
    ]


@pytest.mark.parametrize("chapters", ["第1-2章", "1到2", "第一章至第二章"])
def test_a_range_may_be_written_as_it_is_said(ferry, chapters):
    [said, plain] = (export(ferry, "a.txt", "--chapters", one)[0].read_text("utf-8") for one in (chapters, "1-2"))
    assert said == plain


def test_txt_is_ready_for_a_platform(ferry):
    ferry.edit(2, "暗了半边。", "暗了半边。【伏笔：铜铃】\n[TODO: 加一段]")
    path, warnings = export(ferry, "a.txt", "--chapters", "2")
    assert path.read_text("utf-8") == (
        "第一卷 南岸\n\n\n第二章 灯\n\n\u3000\u3000灯芯爆了一下，屋里暗了半边。\n\n"
        "\u3000\u3000他没有回答，只把斗笠往下压了压。\n"
    )
    assert all(words in " ".join(warnings) for words in ("【伏笔：铜铃】", "[TODO: 加一段]", "渡口"))


@pytest.mark.parametrize(
    "mark", ["<!-- later -->", "%%改%%", "（此处待补打斗）", "【待补充】", "[TK]", "{todo name}", "[✓]"]
)
def test_planning_marks_are_taken_out(mark):
    assert without_marks(f"他走了。{mark}") == ("他走了。", [mark])


@pytest.mark.parametrize(
    "text", ["【系统：任务待完成】", "（待改造的机甲）", "[Tkachenko, 1931]", "利率是5%，不是50%。", "（此处无人）"]
)
def test_brackets_that_belong_to_the_story_stay(text):
    assert without_marks(text) == (text, [])


def test_unfinished_chapters_are_warned_of(ferry):
    with ferry.change() as change:
        set_paragraphs(change, change.contents.find(3).id, [Paragraph("", "他刚要", "partial")])
        update_chapter(change, change.contents.find(1).id, status="revising")
    _, warnings = export(ferry, "a.md")
    assert [warning.split("“")[1][:3] for warning in warnings] == ["第四章", "第三章", "第一章"]


@pytest.mark.parametrize(("chapters", "titles"), [("2-", "灯渡"), ("-2", "雨灯"), ("1,3", "雨渡"), ("2-2", "灯")])
def test_a_range(ferry, chapters, titles):
    path, _ = export(ferry, "a.md", f"--chapters={chapters}")
    assert [line[-1] for line in path.read_text("utf-8").splitlines() if "章 " in line] == list(titles)


@pytest.mark.parametrize(
    ("options", "code"),
    [
        (["--chapters", "3-1"], "bad_range"),
        (["--chapters", "9"], "no_such_chapter"),
        (["--chapters", "4"], "nothing_to_export"),
        (["--format", "epub", "--split"], "bad_export_option"),
    ],
)
def test_refusals_write_nothing(ferry, options, code):
    assert ferry.refusal("export", "ferry", "--out", ferry.folder / "out", *options)["code"] == code
    assert not (ferry.folder / "out").exists()


def test_one_file_a_chapter_with_safe_names(desk):
    desk.take(text_with("第一章 谁?", "第二章 ../../上", "第三章 CON"))
    folder, _ = export(desk, "each", "--split")
    assert sorted(path.name for path in folder.iterdir()) == [
        "0001 第一章 谁？.txt",
        "0002 第二章 ..／..／上.txt",
        "0003 第三章 CON.txt",
    ]
    assert [safe_name(name) for name in ("CON", "nul.txt", "..", "雨" * 99)] == ["_CON", "_nul.txt", "_", "雨" * 50]


def test_a_locked_file_keeps_its_old_text(ferry, monkeypatch):
    path = ferry.file("a.txt", "old")

    def locked(*_):
        raise PermissionError(13, "in use")

    monkeypatch.setattr(home, "_LOCKED_FILE_WAITS", (0,))
    monkeypatch.setattr(Path, "replace", locked)
    assert (ferry.cli("export", "ferry", "--out", path).status, path.read_text()) == (3, "old")


def test_word_has_heading_styles_and_comments_on_the_quoted_words(ferry):
    ferry.annotate()
    path, _ = export(ferry, "a.docx", "--comments")
    document = docx.Document(path)
    styled = [(one.style.name, one.text) for one in document.paragraphs if one.style.name != "Normal"]
    assert styled[:3] == [("Title", "夜渡"), ("Heading 1", "第一卷 南岸"), ("Heading 2", "第一章 雨")]
    assert [one.text for one in document.comments] == [
        "剑还在<船底>。\n第一章: “沈舟从船底摸出一把青铜短剑。”\n→ 摸出小刀"
    ]
    [start] = document.element.xpath("//w:commentRangeStart")
    assert start.getnext().text == "拔出青铜短剑"
    assert not list(docx.Document(export(ferry, "b.docx")[0]).comments)


def test_the_epub_passes_epubcheck(desk):
    desk.take(ENGLISH)
    path, _ = export(desk, "a.epub")
    assert not any(b"<script" in data for data in unzipped(path.read_bytes()).values())
    checked = subprocess.run([*epubcheck_command(), "--failonwarnings", path], capture_output=True, text=True)
    assert checked.returncode == 0, checked.stdout + checked.stderr


def test_the_browser_downloads(ferry, client):
    assert "第四章" in client.get("/books/ferry/export/warnings").json()["warnings"][0]
    reply = client.get("/books/ferry/export", params={"format": "docx", "chapters": "1"})
    assert reply.headers["content-disposition"] == "attachment; filename*=UTF-8''%E5%A4%9C%E6%B8%A1%201.docx"
    assert docx.Document(io.BytesIO(reply.content)).paragraphs[2].text == "第一章 雨"
    assert len(unzipped(client.get("/books/ferry/export?split=true").content)) == 3
    mirror = client.get("/books/ferry/export?format=folder").content
    client.post("/imports", files={"file": ("a.zip", mirror)}, data={"book": "copy"})
    assert (ferry.story("copy"), ferry.entries("copy").keys()) == (ferry.story(), ferry.entries().keys())
