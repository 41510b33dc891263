"""What a newcomer types, and what they are told."""

import pytest

from tests.support.books import make_book
from tests.support.manuscripts import ZH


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
