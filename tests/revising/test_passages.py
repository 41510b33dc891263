import pytest
from hypothesis import given
from hypothesis import strategies as st

from inkledger.actions import chapters, editing, facts, passages
from inkledger.changes.passages import PassageEdit, Patch, edited
from inkledger.errors import BadInput, Conflict, InkledgerError
from inkledger.manuscript.addresses import Address, Layout, locate
from inkledger.manuscript.model import Chapter, Heading, Paragraph, Plan
from inkledger.manuscript.scenes import scenes_of, scenes_titled
from inkledger.text.diffs import coarse_diff
from inkledger.text.sentences import Span
from tests.support.books import make_book

TEXT = """天还没亮。
## 一、渡口
雨停了。船来了。
他上了船。
## 二、渡口夜话
雨停了。灯还亮着。
## 三、空场
## 4. 对岸
𠮷叔在等。
作者有话说：求票。"""


def chapter_of(text=TEXT):
    heading = Heading("c", "chapter", 1, 1, "", "", "draft", 0, 3, None)
    return Chapter(heading, tuple(Paragraph(f"p{at}", line) for at, line in enumerate(text.split("\n"))), Plan())


def read(**address):
    return locate(chapter_of(), Address(**address)).span.of(TEXT)


def after(operation, new="", *, body=TEXT, patches=(), **address):
    edit = PassageEdit(operation=operation, address=Address(**address), text=new, patches=list(patches))
    return "\n".join(one.text for one in edited(chapter_of(body), edit).paragraphs)


def point(index, offset):
    return {"paragraph_id": f"p{index}", "offset": offset}


@pytest.mark.parametrize(
    ("titles", "wanted", "found"),
    [
        (["渡口", "一、渡口", "渡口夜话"], "渡口", ["渡口"]),
        (["一、渡口", "渡口夜话"], "渡口", ["一、渡口"]),
        (["第二场 渡口", "渡口夜话"], "场景3：渡口", ["第二场 渡口"]),
        (["Scene Two: The Ferry", "After the Ferry"], "the ferry", ["Scene Two: The Ferry"]),
        (["IV. Ferry", "（2）Ferry", "Ferryman"], "Ferry", ["IV. Ferry", "（2）Ferry"]),
        (["三更", "一更天"], "更", ["三更", "一更天"]),
        (["1", "2"], "3", []),
        (["渡口"], " ", []),
    ],
)
def test_a_title_is_matched_exactly_then_without_its_number_then_as_a_part(titles, wanted, found):
    scenes = scenes_of([f"## {title}" for title in titles])
    assert [scene.title for scene in scenes_titled(scenes, wanted)] == found


@pytest.mark.parametrize(
    ("address", "text"),
    [
        ({"scene": "渡口"}, "雨停了。船来了。\n他上了船。"),
        ({"scene": "对岸"}, "𠮷叔在等。"),
        ({"scene": "渡口", "paragraph": 2}, "他上了船。"),
        ({"paragraph": 2, "through": 3}, "雨停了。船来了。\n他上了船。"),
        ({"paragraph_id": "p5"}, "雨停了。灯还亮着。"),
        ({"text": "船来了。\n\n他上"}, "船来了。\n他上"),
        ({"selection": {"start": point(8, 1), "end": point(8, 3)}}, "叔在"),
        ({"selection": {"start": point(3, 2), "end": point(2, 8)}}, "他上"),
    ],
)
def test_each_kind_of_address(address, text):
    assert read(**address) == text


@pytest.mark.parametrize(
    ("address", "code"),
    [
        ({}, "bad_address"),
        ({"scene": "渡口", "paragraph_id": "p1"}, "bad_address"),
        ({"paragraph": 3, "through": 2}, "bad_address"),
        ({"scene": "山顶"}, "no_such_scene"),
        ({"scene": "渡口", "paragraph": 3}, "no_such_paragraph"),
        ({"paragraph_id": "gone"}, "no_such_paragraph"),
        ({"scene": "对岸", "text": "雨停了"}, "text_not_found"),
        ({"text": " "}, "text_not_found"),
        ({"scene": "渡", "paragraph": 2}, "ambiguous_address"),
        ({"text": "雨停了", "occurrence": 3}, "ambiguous_address"),
        ({"selection": {"start": point(0, 1), "end": point(0, 99)}}, "text_changed"),
        ({"selection": {"start": point(0, 1), "end": point(0, 1)}}, "empty_selection"),
    ],
)
def test_an_address_that_names_no_one_passage_is_refused(address, code):
    with pytest.raises(InkledgerError) as refusal:
        read(**address)
    assert refusal.value.code == code


def test_the_four_operations():
    assert after("replace", "甲。\n\n乙。", scene="夜话") == TEXT.replace("雨停了。灯还亮着。", "甲。\n乙。")
    assert after("replace", "甲。", scene="空场") == TEXT.replace("空场", "空场\n甲。")
    assert after("expand", "甲。", scene="对岸") == TEXT.replace("在等。", "在等。\n甲。")
    assert after("expand", "风起了。", scene="夜话", text="雨停了。") == TEXT.replace("。灯", "。风起了。灯")
    assert after("patch", "雪停了", text="雨停了", occurrence=2) == TEXT.replace("雨停了。灯", "雪停了。灯")
    assert after("delete", scene="渡口") == TEXT.replace("## 一、渡口\n雨停了。船来了。\n他上了船。\n", "")
    assert after("delete", scene="空场") == TEXT.replace("## 三、空场\n", "")
    assert after("delete", whole=True, body="甲。\n作者有话说：求票。") == "作者有话说：求票。"


def test_english_keeps_one_space_between_sentences():
    body = "It rained. He left. She stayed."
    assert after("delete", body=body, text="He left.") == "It rained. She stayed."
    assert after("expand", "Fast.", body=body, text="He left.") == "It rained. He left. Fast. She stayed."
    assert (
        after("patch", body=body, patches=[Patch(find=" He left. ", replace=" No. ")]) == "It rained. No. She stayed."
    )


def test_patches_go_in_together_or_not_at_all():
    swap = [Patch(find="他上了船", replace="船来了"), Patch(find="船来了", replace="他上了船")]
    assert "雨停了。他上了船。\n船来了。" in after("patch", patches=swap, scene="渡口")
    for wrong in (Patch(find="了船", replace=""), Patch(find="灯", replace="火")):
        with pytest.raises(InkledgerError):
            after("patch", patches=[*swap, wrong], scene="渡口")
    with pytest.raises(BadInput, match="use delete"):
        after("replace", " ", scene="渡口")


@given(st.integers(0, len(TEXT) - 2), st.integers(2, 30), st.sampled_from(["新", "新\n又"]))
def test_replacing_any_selection_touches_nothing_else(start, size, new):
    chapter, span = chapter_of(), Span(start, min(len(TEXT), start + size))
    words = span.of(TEXT).strip()
    edit = PassageEdit(operation="replace", address=Address(selection=Layout(chapter).selection(span)), text=new)
    outcome = edited(chapter, edit)
    at = TEXT.index(words, start)
    expected = TEXT[:at] + new + TEXT[at + len(words) :]
    assert [one.text for one in outcome.paragraphs] == [line.strip() for line in expected.split("\n")]
    first, last = TEXT.count("\n", 0, at), TEXT.count("\n", 0, at + len(words))
    assert {*chapter.paragraphs[:first], *chapter.paragraphs[last + 1 :]} <= set(outcome.paragraphs)


@given(st.text("雨停了 a\n", max_size=30), st.text("雨停了 a\n", max_size=30))
def test_a_coarse_diff_holds_both_texts_whole(old, new):
    pieces = coarse_diff(old, new)
    assert ["".join(one.text for one in pieces if one.op != op) for op in ("insert", "delete")] == [old, new]


def test_an_ambiguous_address_lists_the_candidates_and_changes_nothing(library, cli, client):
    make_book(library, TEXT)
    ran = cli("passage", "book", 1, "delete", "--quote", "雨停了。", "--json")
    assert (ran.status, [one["scene"] for one in ran.json["candidates"]]) == (2, ["一、渡口", "二、渡口夜话"])
    refusal = client.post("/books/book/chapters/1/passage", json={"operation": "delete", "address": {"scene": "渡"}})
    assert len(refusal.json()["candidates"]) == 2
    assert cli("read", "book", 1).out.split() == TEXT.split()
    scenes = client.get("/books/book/chapters/1/scenes").json()["scenes"]
    assert [len(scene["paragraphs"]) for scene in scenes] == [1, 2, 1, 0, 1]
    assert cli("passage", "book", 1, "read", "--paragraph", scenes[1]["paragraphs"][1]["id"]).out == "他上了船。\n"
    assert "{+天晴+}" in cli("passage", "book", 1, "replace", "天晴。", "--scene", "渡口", "--paragraph", "1-2").out
    assert cli("passage", "book", 1, "delete", "--whole", "--base", 0, "--json").json["error"]["code"] == "stale_base"


def test_a_dry_run_tells_what_would_break_and_leaves_no_trace(library):
    make_book(library, "天亮了。\n林风得到了青铜剑。", "林风拔出青铜剑。")
    stated = facts.NewFact(subject="林风", attribute="持有", value="青铜剑", chapter=1, quote="得到了青铜剑")
    facts.add_fact(library, "book", stated)
    before = chapters.get_chapter(library, "book", "1"), facts.list_facts(library, "book")
    edit = PassageEdit(operation="replace", address=Address(paragraph=2), text="井是干的。", origin="model")

    dry = passages.edit_passage(library, "book", "1", edit.model_copy(update={"dry_run": True}))
    assert (dry.change_id, [one.chapter for one in dry.affected]) == (None, [2])
    assert (chapters.get_chapter(library, "book", "1"), facts.list_facts(library, "book")) == before

    done = passages.edit_passage(library, "book", "1", edit)
    first, second = chapters.get_chapter(library, "book", "1").paragraphs
    assert (first, second.id, second.origin) == (before[0].paragraphs[0], before[0].paragraphs[1].id, "model")
    with pytest.raises(Conflict):
        passages.edit_passage(library, "book", "1", edit.model_copy(update={"expected": done.before}))
    editing.undo_change(library, "book", editing.Undo(change_id=done.change_id))
    assert facts.list_facts(library, "book") == before[1]
