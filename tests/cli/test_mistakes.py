"""What a newcomer types, and what they are told."""

import os
import subprocess

import pytest

from tests.support.books import entry, make_book
from tests.support.cli import COMMAND
from tests.support.manuscripts import EN, ZH


@pytest.fixture
def book(library):
    return make_book(library, "雨停了。", "灯灭了。")


@pytest.mark.parametrize("suffix", ["txt", "md", "docx"])
def test_an_exported_chapter_can_be_edited_elsewhere_and_handed_back(cli, book, tmp_path, suffix):
    file = tmp_path / f"one.{suffix}"
    (tmp_path / "new.txt").write_text("\n".join(ZH), "utf-8")
    cli("edit", "book", 1, tmp_path / "new.txt")
    cli("export", "book", "--chapters", 1, "--out", file)
    cli("undo", "book")
    [warning] = cli("edit", "book", 1, file, "--json").json["warnings"]
    assert "“第一章” is the chapter's heading" in warning
    assert cli("read", "book", 1).out.splitlines() == ZH


def test_a_whole_book_given_as_one_chapter_is_pointed_out(cli, book, tmp_path):
    (file := tmp_path / "all.md").write_text("第一章\n雨。\n## 渡口\n船。\n第二章 灯\n灯。", "utf-8")
    assert (
        "These look like chapter headings, and are now part of the text: “第二章 灯”"
        in cli("edit", "book", 1, file).err
    )
    assert cli("read", "book", 1).out == "雨。\n## 渡口\n船。\n第二章 灯\n灯。\n"
    assert cli("undo", "book").out == "Undone: Text replaced.\n"


def test_a_body_that_begins_with_its_heading_comes_back_the_same(cli, library, tmp_path):
    make_book(library, "第一章\n雨停了。")
    cli("read", "book", 1, "--out", file := tmp_path / "one.txt")
    cli("edit", "book", 1, file)
    assert cli("read", "book", 1).out == "第一章\n雨停了。\n"


def test_a_refusal_names_what_to_type(cli, book, tmp_path):
    (file := tmp_path / "three.txt").write_text("船来了。", "utf-8")
    refusals = [cli("edit", "book", 3, file), cli("revise", "book", 1, "tighter")]
    assert [one.status for one in refusals] == [2, 2]
    assert "`inkledger chapter add book`" in refusals[0].err
    assert "--whole" in refusals[1].err


def test_kinds_and_states_are_typed_and_shown_in_chinese(cli, book, monkeypatch):
    monkeypatch.setenv("INKLEDGER_LANGUAGE", "zh")
    assert cli("bible", "set", "book", "渡口", "--kind", "地点").out == "已保存：渡口 (地点)。\n"
    assert cli("bible", "set", "book", "沈舟", "--gender", "男", "--json").json["entry"]["gender"] == "male"
    assert cli("bible", "show", "book", "沈舟").out == "沈舟\n  性别: 男\n"
    cli("chapter", "set", "book", 1, "--status", "定稿")
    assert "1\t第一章\t4\t定稿\t未审\t0" in cli("chapters", "book").out


def test_the_sample_is_in_the_language_of_the_interface(cli, library):
    assert cli("sample", "--json").json["language"] == "en"


def test_an_export_that_names_itself_replaces_nothing_and_litters_nothing(cli, book, tmp_path, monkeypatch):
    (here := tmp_path / "here").mkdir()
    monkeypatch.chdir(here)
    (here / "book.txt").write_text("The original.", "utf-8")
    for options in ([], ["--format", "folder"], ["--split"], ["--format", "md", "--out", "new/"]):
        assert cli("export", "book", *options).status == 0
    assert cli("export", "book", "--out", "book.pdf", "--json").json["error"]["code"] == "unsupported_format"
    assert sorted(path.name for path in here.iterdir()) == ["book", "book (2)", "book (2).txt", "book.txt", "new"]
    assert (here / "book.txt").read_text("utf-8") == "The original."
    assert (here / "new/book.md").is_file()


def test_an_empty_file_does_not_undo_a_books_own_prompt(cli, book, tmp_path):
    (file := tmp_path / "prompt.txt").write_text("Route. {specialists}", "utf-8")
    cli("prompt", "book", "assistant.route", "--file", file)
    file.write_text("\n", "utf-8")
    assert cli("prompt", "book", "assistant.route", "--file", file).status == 2
    assert cli("prompt", "book", "assistant.route").out == "Route. {specialists}\n"


def test_text_saved_from_a_terminal_loses_its_colour_codes_whole(cli, book, tmp_path):
    (file := tmp_path / "one.txt").write_text("\x1b[1;32m雨停了。\x1b[0m[1]", "utf-8")
    assert "2 invisible control characters" in cli("edit", "book", 1, file).err
    assert cli("read", "book", 1).out == "雨停了。[1]\n"


def test_a_bible_files_words_may_be_typed_in_full_width(cli, library, tmp_path):
    (file := tmp_path / "bible.yaml").write_text("ｔｉｔｌｅ: Ferry\nlanguage: ｚｈ", "utf-8")
    assert cli("import", file, "--json").json["language"] == "zh"


def test_a_provider_may_be_spelt_as_it_spells_itself(cli, library):
    added = cli("model", "add", "DeepSeek", "--key", "sk-one", "--no-test", "--json")
    assert added.json["roles"]["writer"] == "deepseek"


def test_an_audit_with_notes_says_how_to_settle_them(cli, library, book):
    assert "inkledger note" not in cli("audit", "book", "--offline").out
    make_book(library, "沈舟死了。", "沈舟笑道：“走吧。”", name="ferry", entries=[entry("沈舟")])
    assert "`inkledger note ferry ID accept|ignore|reject`" in cli("audit", "ferry", "--offline").out


@pytest.mark.parametrize("format", ["txt", "md", "docx", "epub"])
def test_a_gutenberg_licence_is_kept_but_is_no_chapter_to_audit_or_count(cli, tmp_path, format):
    licence = ["*** END OF THE PROJECT GUTENBERG EBOOK FERRY ***", "You may copy this file."]
    header = ["The Project Gutenberg eBook of Ferry", "*** START OF THE PROJECT GUTENBERG EBOOK FERRY ***"]
    lines, out = [*header, "Chapter 1", *EN, "Chapter 2", *EN[::-1], *licence], tmp_path / f"out.{format}"
    (file := tmp_path / "ferry.txt").write_text("\n\n".join(lines), "utf-8")
    for _ in range(2):
        parts = cli("import", file, "--book", "ferry", "--json").json["chapters"]
    assert [part["change"] for part in parts] == ["same"] * 4
    assert cli("audit", "ferry", "--offline", "--json").json["unaudited"] == [1, 2]
    assert cli("export", "ferry", "--out", out, "--json").json["chapters"] == 2
    last = cli("import", out, "--dry-run", "--json").json["chapters"][-1]
    assert (last["number"], last["length"]) == (None, parts[-1]["length"])


@pytest.mark.skipif(os.name == "nt", reason="Windows reports a closed pipe as an invalid argument")
def test_a_closed_pipe_is_not_taken_for_a_failed_check(library):
    make_book(library, "雨停了。" * 50_000)
    with subprocess.Popen([*COMMAND, "read", "book", "1"], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)
