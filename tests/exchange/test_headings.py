import textwrap

import pytest

from inkledger.errors import BadInput
from tests.support.manuscripts import EN, ZH, captions, read, shape, text_with, warned


@pytest.mark.parametrize(
    ("headings", "numbers"),
    [
        (["第 ６ 章", "第 ７ 章", "第 ８ 章"], [6, 7, 8]),
        (["【第七章】", "【第八章】 雨来"], [7, 8]),
        (["第两百零三章 北行", "第两百零四章 渡口"], [203, 204]),
        (["第一〇五章", "第一〇六章"], [105, 106]),
        (["第八章晨雾", "第九章夜雨"], [8, 9]),
        (["第拾壹回 问路", "第拾贰回 投店"], [11, 12]),
        (["正文 第七章", "正文 第八章"], [7, 8]),
        (["11、起风", "12、雨来", "13、天晴"], [11, 12, 13]),
        (["十一", "十二", "十三"], [11, 12, 13]),
        (["☆、初见", "☆、再会"], [None, None]),
        (["Chapter XI", "Chapter XII"], [11, 12]),
        (["CHAPTER ONE", "CHAPTER TWO"], [1, 2]),
        (["Chapter Twenty-One: Salt", "Chapter Twenty-Two: Smoke"], [21, 22]),
        (["第0章 引", "第1-2章 雨", "第2.5章 雾", "\ufeff第3章 灯"], [0, 1, 2, 3]),
        (["夜渡 第一章 雨", "夜渡 第二章 灯"], [1, 2]),
        (["《夜渡》第1章 雨", "《夜渡》第2章 灯"], [1, 2]),
        (["雨（1）", "雨（2）", "灯（1）", "灯（2）", "灯（3）"], [1, 2, 1, 2, 3]),
        (["No.1 雨", "No.2 灯"], [1, 2]),
        (["第七章 雨", "第八章 灯", "☆、初见", "第拾贰回 渡"], [7, 8, None, 12]),
        (["# 雨", "# 灯"], [None, None]),
        (["I.", "II.", "III."], [1, 2, 3]),
        (["第1章 开始", "第二章 继续", "003 收尾", "第4章 再起"], [1, 2, 3, 4]),
        (["第1章 你是谁？", "第2章 他来了！", "第3章 完了，全完了。"], [1, 2, 3]),
    ],
)
def test_headings_make_chapters(headings, numbers):
    parts = read(text_with(*headings)).parts
    assert [(part.kind, part.printed_number, part.paragraphs) for part in parts] == [
        ("chapter", number, ZH) for number in numbers
    ]


@pytest.mark.parametrize(
    "prose",
    [
        ["第七部队撤了。"],
        ["第三回合开始。"],
        ["第一节课"],
        ["3:2"],
        ["1. 买米", "2. 挑水", "3. 劈柴"],
        ["------------"],
        ["第三章里写过这件事，他还记得。"],
        ["第二卷胶片已经用完了。"],
        ["1998"],
        ["Chapter 9 was the one she liked best."],
    ],
)
@pytest.mark.parametrize("headings", [["第一章 雨", "第二章 灯"], ["一", "二"]])
def test_prose_that_looks_like_a_heading_stays_prose(prose, headings):
    body = [ZH[0] * 15, *prose, ZH[1]]
    manuscript = read(text_with(*headings, body=body))
    assert [(part.caption, part.paragraphs) for part in manuscript.parts] == [(one, body) for one in headings]


def test_volumes_and_unnumbered_parts():
    text = text_with("楔子") + "卷三 北行\n" + text_with("第一章 雨", "第二章 灯", "番外二")
    assert [(part.kind, part.volume, part.caption) for part in read(text).parts] == [
        ("prologue", None, "楔子"),
        ("chapter", ("卷三", "北行"), "第一章 雨"),
        ("chapter", ("卷三", "北行"), "第二章 灯"),
        ("extra", ("卷三", "北行"), "番外二"),
    ]


def test_english_parts_and_epilogue():
    text = f"PART ONE\n{text_with('Chapter 1', body=EN)}PART TWO\n{text_with('Chapter 2', 'Epilogue', body=EN)}"
    manuscript = read(text)
    assert manuscript.language == "en"
    assert [(part.volume.label, part.kind) for part in manuscript.parts] == [
        ("PART ONE", "chapter"),
        ("PART TWO", "chapter"),
        ("PART TWO", "extra"),
    ]


HEADINGS = ["第一章 雨", "第二章 灯", "第三章 渡"]


@pytest.mark.parametrize(
    "front",
    [
        ["目录", *HEADINGS],
        HEADINGS,
        ["《夜渡》", "作者：无名", "简介：一个人要过河。"],
        ["The Project Gutenberg eBook of Ferry", "*** START OF THE PROJECT GUTENBERG EBOOK FERRY ***"],
    ],
)
def test_front_matter_makes_no_chapters_and_is_kept(front):
    manuscript = read("\n".join(front) + "\n\n" + text_with(*HEADINGS))
    assert captions(manuscript) == HEADINGS
    assert (manuscript.parts[0].kind, manuscript.parts[0].paragraphs) == ("front", front)


@pytest.mark.parametrize("top", ["夜渡", "《夜渡》", "书名：夜渡"])
def test_a_title_on_top_names_the_same_book(top):
    manuscript = read(f"{top}\n\n{text_with(*HEADINGS)}")
    assert (manuscript.title, shape(manuscript)) == ("夜渡", shape(read(text_with(*HEADINGS))))


def test_numbers_that_restart_are_kept_with_a_warning():
    manuscript = read(f"第一卷 南\n{text_with(*HEADINGS)}第二卷 北\n{text_with(*HEADINGS)}")
    assert captions(manuscript) == HEADINGS * 2
    assert "restarts at “第二卷 北 第一章 雨”" in warned(manuscript)


def test_two_chapters_with_one_number_are_both_kept():
    manuscript = read(text_with("第4章 雨", "第5章 灯", "第5章 渡", "第7章 岸"))
    assert len(manuscript.parts) == 4
    assert "repeated at “第5章 渡”" in warned(manuscript)
    assert "第5章 → 第7章" in warned(manuscript)


def test_only_an_empty_double_merges():
    manuscript = read("第一章 雨\n" + text_with("第一章 雨", "第二章 灯", "第二章 灯"))
    assert captions(manuscript) == ["第一章 雨", "第二章 灯", "第二章 灯"]
    assert "printed twice" in warned(manuscript)


@pytest.mark.parametrize(
    ("body", "width", "indent", "between"),
    [
        (["".join(ZH) * 2, ZH[0] * 5], 30, "\u3000\u3000", "\n"),
        (["".join(ZH) * 2, ZH[0] * 5], 30, "", "\n\n"),
        (ZH, 500, "\u3000\u3000", "\n\n\n"),
        ([" ".join(EN * 3), " ".join(EN[::-1] * 2)], 60, "", "\n\n"),
        ([" ".join(EN * 3), " ".join(EN[::-1] * 2)], 70, "    ", "\n"),
    ],
)
def test_each_paragraph_is_one_however_it_is_set(body, width, indent, between):
    set_out = between.join(textwrap.fill(text, width, initial_indent=indent) for text in body)
    manuscript = read("".join(f"Chapter {number}\n\n{set_out}\n\n" for number in (1, 2)))
    assert [part.paragraphs for part in manuscript.parts] == [body, body]


def test_text_with_no_headings_is_one_chapter():
    manuscript = read("\n".join(ZH))
    assert shape(manuscript) == [("chapter", None, "", ZH)]
    assert "No chapter headings" in warned(manuscript)


def test_the_author_chooses_another_pattern():
    text = text_with("第一章 雨", "第一节 晨", "第二节 午", "第二章 灯", "第三节 夜")
    assert [choice.name for choice in read(text).patterns] == ["zhang", "jie"]
    assert captions(read(text)) == ["第一章 雨", "第二章 灯"]
    assert captions(read(text, pattern="jie")) == ["第一节 晨", "第二节 午", "第三节 夜"]
    assert len(read(text, pattern="none").parts) == 1
    assert captions(read(text_with("Day 1", "Day 2 Thaw"), pattern="Day {n}")) == ["Day 1", "Day 2 Thaw"]
    with pytest.raises(BadInput, match="Choose one of zhang, jie"):
        read(text, pattern="hui")


def test_merging_and_splitting_lose_nothing():
    text = text_with("第一章 雨", "第二章 灯")
    assert shape(read(text, adjustments=("merge:2",))) == [("chapter", None, "第一章 雨", [*ZH, "第二章 灯", *ZH])]
    assert shape(read(text, adjustments=("merge:2", "split:1:4"))) == shape(read(text))
    assert [part.paragraphs for part in read(text, adjustments=("split:1:3",)).parts] == [ZH[:2], ZH[2:], ZH]


@pytest.mark.parametrize("adjustment", ["merge:1", "merge:3", "split:1:9", "join"])
def test_an_impossible_adjustment_is_refused(adjustment):
    with pytest.raises(BadInput, match=adjustment):
        read(text_with("第一章", "第二章"), adjustments=(adjustment,))


def test_markdown_headings():
    text = "# 夜渡\n\n## 南岸\n\n" + text_with("### 第一章 雨", "#### 渡口", "### 第二章 灯")
    manuscript = read(text, "book.md")
    assert manuscript.title == "夜渡"
    assert [(part.volume.title, part.caption, part.paragraphs) for part in manuscript.parts] == [
        ("南岸", "第一章 雨", [*ZH, "## 渡口", *ZH]),
        ("南岸", "第二章 灯", ZH),
    ]


def test_one_story_with_chapters_does_not_make_volumes_of_the_others():
    stories = ["Salt", "Smoke", "Thaw", "Ebb"]
    text = text_with(*(f"# {name}" for name in stories), "## Chapter 1", "## Chapter 2", body=EN)
    assert captions(read(text, "book.md")) == stories


def test_a_rule_book_quoted_in_a_chapter_is_prose():
    rules = ["第一章：总则", "不得迟到。", "第二章：考勤", "不得早退。"]
    manuscript = read(text_with("第1章 雨") + "\n".join(rules) + "\n" + text_with("第2章 灯", "第3章 渡"))
    assert [part.paragraphs for part in manuscript.parts] == [ZH + rules, ZH, ZH]


def test_a_volume_out_of_turn_in_the_middle_of_a_chapter_is_prose():
    body = [ZH[0], "【第三卷】", *ZH * 3]
    assert [(part.volume, part.paragraphs) for part in read(text_with(*HEADINGS, body=body)).parts] == [
        (None, body)
    ] * 3


def test_titles_in_capitals_divide_a_book_that_has_no_numbers():
    titles = ["THE OLD FERRY", "A LIGHT ON THE WATER", "SALT"]
    assert captions(read(text_with(*titles, body=EN * 5))) == titles
    assert captions(read(text_with(*titles, body=EN))) == [""]


def test_letters_before_chapter_one_are_prologues():
    manuscript = read(text_with("Letter 1", "Letter 2", "Chapter 1", "Chapter 2", body=EN * 3))
    assert (captions(manuscript, "prologue"), len(captions(manuscript))) == (["Letter 1", "Letter 2"], 2)


def test_marks_around_headings_are_named_once_for_each_kind():
    manuscript = read(text_with("【第一章】 雨", "【第二章】 灯", "*** 第三章 渡 ***", "第四章 【岸】"))
    assert captions(manuscript) == ["第一章 雨", "第二章 灯", "第三章 渡", "第四章 【岸】"]
    assert warned(manuscript) == "Marks around headings were left out, as in “【第一章】 雨”, “*** 第三章 渡 ***”."
    assert not read(text_with("Chapter 1: Salt", "Chapter 2: (Smoke)", body=EN)).warnings
