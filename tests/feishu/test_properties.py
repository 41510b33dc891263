from hypothesis import given, settings
from hypothesis import strategies as st

from inkledger.feishu.account import app_of
from inkledger.feishu.blocks import edit, read_document
from inkledger.feishu.client import Client
from inkledger.feishu.merging import merge
from inkledger.feishu.rewriting import rewriting
from inkledger.manuscript.model import Paragraph
from tests.support.feishu import APP_ID, SECRET
from tests.support.feishu.docx import block, run

IDS = st.lists(st.sampled_from("abcdefg"), unique=True)
SHAPES = ["plain", "scene", "lines", "mention", "quoted", "blank", "image", "parent"]


@st.composite
def texts(draw, side):
    return [Paragraph(key, key + draw(st.sampled_from(["", "", side]))) for key in draw(IDS)]


@given(IDS, texts("1"), texts("2"), st.sampled_from(["here", "feishu", "both", None]))
def test_no_merge_loses_an_edit_that_was_not_chosen_against(ids, mine, theirs, choice):
    base = [Paragraph(key, key) for key in ids]
    mine, theirs = (
        [one if one.id in ids else Paragraph(one.id + mark, one.id + mark) for one in side]
        for side, mark in ((mine, "1"), (theirs, "2"))
    )
    merged = merge(base, mine, theirs, lambda *_: choice)
    said = [one.text for one in merged.text]
    assert len({one.id for one in merged.text}) == len(said)
    assert choice == "feishu" or {one.text for one in mine if one not in base} <= set(said)
    assert choice in ("here", None) or {one.text for one in theirs if one not in base} <= set(said)
    if not merged.is_settled:
        later = merge(merged.base, merged.text, theirs, lambda *_: "both")
        assert {one.text for one in (*mine, *theirs) if one not in base} <= {one.text for one in later.text}


@settings(max_examples=40)
@given(st.lists(st.sampled_from(SHAPES), max_size=6), st.data())
def test_any_document_can_be_made_to_say_any_chapter(feishu, shapes, data):
    document, client = (
        feishu.drive.add(feishu.drive.folder, "章", "docx").content,
        Client(app_of("lark", APP_ID, SECRET)),
    )
    for at, shape in enumerate(shapes):
        plain = {"scene": block(f"景{at}", kind=4), "lines": f"上{at}\n下{at}", "blank": "", "image": block(kind=27)}
        plain |= {"mention": block(run(f"提{at}", bold=True), {"mention_user": {}}), "quoted": block(kind=34)}
        [made] = document.insert(at, plain.get(shape, f"段{at}"))
        if shape in ("quoted", "parent"):
            document.insert(0, f"引{at}", f"文{at}", parent=made["block_id"])

    def read():
        feishu.clock.sleep(feishu.lag)
        return read_document(client, document.id, document.revision)

    before, images = read(), [one for one in document.blocks if one["block_type"] == 27]
    has = [Paragraph(f"p{at}", text) for at, text in enumerate(before.texts)]
    pool = [*has, *(Paragraph(one.id, f"{one.text}改") for one in has), Paragraph("n", "新"), Paragraph("s", "## 新景")]
    wanted = data.draw(st.lists(st.sampled_from(pool), unique_by=lambda one: one.id))
    for call, expected in rewriting(before, has, wanted):
        edit(client, document.id, document.revision, call)
        assert read().texts == [one.text for one in expected]
    assert read().texts == [one.text for one in wanted]
    assert [one for one in document.blocks if one["block_type"] == 27] == images
