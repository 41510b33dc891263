import re
import subprocess
import sys

import pytest
from lxml import html

from inkledger.actions.editing import undo_change
from tests.support.books import entry, make_book
from tests.support.prose import CHATTY, sample

TOLD, ORNATE = "\n".join(CHATTY), "\n".join(sample("haigang"))
ANCHORS = ["\n".join(sample(name)) for name in ("kuangkeng", "shenkong", "gongting", "jingcheng")]
ANGRY = "林舟愤怒地把钥匙扔进河里。她很委屈，转身回了船舱。"


@pytest.fixture
def write(tmp_path):
    def write(name, text, encoding="utf-8"):
        (tmp_path / name).write_text(text, encoding)
        return tmp_path / name

    return write


def test_check_gives_the_documented_fields_and_exit_codes(cli, write):
    passed = cli("check", write("told.txt", TOLD), "--json")
    (chapter,) = passed.json["chapters"]
    assert (passed.status, chapter["number"], chapter["verdict"], chapter["drift"]) == (0, 1, "pass", None)
    assert chapter["metrics"]["dialogue"] > 0
    book = write("book.txt", f"简介：随便写写。\n楔子\n雨。\n第一章 风\n{TOLD}\n第二章 浪\n{ORNATE}", "gb18030")
    failed = cli("check", book, write("en.txt", "\n".join(sample("bakery"))), "--json")
    assert failed.status == 1
    assert [(one["number"], one["language"]) for one in failed.json["chapters"]] == [
        (None, "zh"),
        (1, "zh"),
        (2, "zh"),
        (3, "en"),
    ]


def test_checking_a_file_touches_no_database(write, home):
    code = "import sys; from inkledger.cli import main; main(sys.argv[1:]); print('sqlalchemy' in sys.modules)"
    command = [sys.executable, "-c", code, "check", write("told.txt", TOLD)]
    assert subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout.endswith("False\n")
    assert not list(home.path.glob("*.db"))


def test_the_table_and_one_chapters_details(cli, write):
    book = write("book.txt", f"第一章 风\n{TOLD}\n第二章 浪\n{ORNATE}")
    table = cli("check", book).out
    assert re.search(r"第二章 浪 +1,126 +\d\d +fail", table)
    assert "neither proof" in table
    assert "[similes]" not in table
    assert "[similes]" in cli("check", book, "--chapter", 2).out
    assert "[similes]" not in cli("check", book, "--findings", "--waive", "similes").out


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (["check"], "usage"),
        (["check", "FILE", "--book", "b"], "usage"),
        (["check", "missing.txt"], "no_such_file"),
        (["check", "--book", "missing"], "no_such_book"),
        (["check", "FILE", "--chapter", "9"], "no_such_chapter"),
        (["check", "FILE", "--baseline", "strick"], "no_such_baseline"),
        (["check", "FILE", "--baseline", "FILE"], "bad_baseline"),
        (["check", "FILE", "--lists", "FILE"], "bad_lists"),
        (["check", "FILE", "--waive", "dash"], "unknown_rule"),
        (["check", "FILE", "--html", "FILE"], "would_overwrite"),
        (["calibrate", "FILE"], "usage"),
        (["calibrate", "FILE", "--out", "FILE"], "would_overwrite"),
        (["fix", "FILE", "--yes"], "usage"),
    ],
)
def test_bad_input_is_named_and_loses_nothing(cli, write, arguments, code):
    file = write("book.txt", ORNATE)
    ran = cli(*(file if each == "FILE" else each for each in arguments), "--json")
    assert (ran.status, ran.json["error"]["code"]) == (2, code)
    assert file.read_text("utf-8") == ORNATE


def test_calibrate_then_check_gives_drift(cli, write, tmp_path):
    files = [write(f"{at}.txt", text) for at, text in enumerate(ANCHORS)]
    assert "爱打比方" in cli("calibrate", *files, "--out", tmp_path / "mine.json").out
    ran = cli("check", write("a.txt", ORNATE), write("b.txt", TOLD), "--baseline", tmp_path / "mine.json", "--json")
    assert [one["drifted"] for one in ran.json["chapters"]] == [False, True]


def test_proofread_with_a_list_saved_by_notepad(cli, write):
    lists = write("lists.toml", 'sensitive = ["闷酒"]', "utf-8-sig")
    assert cli("proofread", write("told.txt", TOLD)).status == 0
    ran = cli("proofread", write("slips.txt", TOLD + "\n这是他的的书。"), "--lists", lists, "--json")
    assert (ran.status, [each["kind"] for each in ran.json["chapters"][0]["findings"]]) == (1, ["sensitive", "doubled"])


def test_the_page_is_self_contained_and_keeps_the_text(cli, write, tmp_path):
    paragraphs = [*sample("haigang"), '<script>alert("像&")</script>']
    ran = cli(
        "check", write("a.txt", "\n".join(paragraphs)), write("b.txt", TOLD), "--html", tmp_path / "r.html", "--json"
    )
    page = html.fromstring((tmp_path / "r.html").read_text("utf-8"))
    assert page.xpath("//script | //link | //*[@src] | //*[@href and not(starts-with(@href, '#'))]") == []
    assert [each.text_content() for each in page.xpath("//*[@id='c0']//div/p")] == paragraphs
    assert "喉结" in page.xpath("//mark/text()")
    assert len(page.xpath("//svg[rect and polyline]")) == len(ran.json["measures"]) + 1
    assert "neither proof" in page.text_content()


def test_a_books_chapter_has_paragraph_ids_its_names_and_its_target(client, library):
    make_book(library, TOLD, f"{CHATTY[2]}\n眉心雪揉着眉心。", entries=[entry("眉心雪")], target_length=550)
    paragraphs = client.get("/books/book/chapters/2").json()["paragraphs"]
    chapter = client.get("/books/book/chapters/2/prose").json()["chapter"]
    assert [(each["kind"], each["paragraph_id"]) for each in chapter["findings"]] == [
        ("repeated_paragraph", paragraphs[0]["id"]),
        ("length", paragraphs[1]["id"]),
        ("body_parts", paragraphs[1]["id"]),
    ]
    report = client.get("/books/book/prose").json()
    assert chapter["findings"][0]["against"][0]["chapter_id"] == report["chapters"][0]["id"]
    assert [one["findings"] for one in report["chapters"]] == [[], []]
    assert "眉心雪" in client.get("/books/book/prose/page").json()["html"]


def test_an_empty_book_has_an_empty_report(client, cli, library):
    make_book(library, "")
    assert client.get("/books/book/prose").json()["chapters"] == []
    assert client.get("/books/book/chapters/1/prose").json()["chapter"]["verdict"] == "short"
    assert client.get("/books/book/prose/page").status_code == 200
    assert cli("check", "--book", "book").status == 0


def test_lists_are_kept_with_the_book_and_can_be_undone(client, cli, library):
    make_book(library, TOLD)

    def slips():
        return [each["quote"] for each in client.get("/books/book/chapters/1/proofread").json()["findings"]]

    assert "sensitive: 闷酒" in cli("word-lists", "book", "sensitive", "闷酒").out
    assert slips() == ["闷酒"]
    client.post("/books/book/prose/waivers", json={"kind": "sensitive", "text": "闷酒", "remove": True})
    assert slips() == []
    undo_change(library, "book")
    assert slips() == ["闷酒"]
    for item in (
        {"kind": "rule", "text": "dash"},
        {"kind": "word", "text": " "},
        {"kind": "word", "text": "无", "remove": True},
    ):
        assert client.post("/books/book/prose/waivers", json=item).status_code == 400


def test_anchors_give_drift_and_fill_only_the_empty_parts_of_the_style(client, cli, library):
    make_book(library, *ANCHORS, ORNATE, TOLD, style={"syntax": "我自己写的。"})
    made = client.post("/books/book/prose/calibration", json={"chapters": ["1", "2", "3", "4"]}).json()
    style = client.get("/books/book").json()["settings"]["style"]
    assert (style["syntax"], len(style["samples"])) == ("我自己写的。", 2)
    assert "比方" in style["rhetoric"]
    assert [one["drifted"] for one in cli("check", "--book", "book", "--json").json["chapters"][4:]] == [False, True]
    for chapter_id in made["anchors"]:
        client.delete(f"/books/book/chapters/{chapter_id}")
    report = client.get("/books/book/prose").json()
    assert (report["baseline"], report["chapters"][0]["drift"]) == ("default", None)
    assert "anchor chapters are gone" in report["warnings"][0]


def rewrites(*texts):
    return {"rewrites": [{"number": number, "rewrite": text} for number, text in enumerate(texts, 1)]}


def test_fixes_are_proposed_in_one_call_and_change_nothing(client, cli, library, model_server):
    make_book(library, f"{TOLD}\n{ANGRY}")
    model_server.say(rewrites("林舟把钥匙扔进河里。", "她喉咙发紧，转身回了船舱。"))
    fixes = client.post("/books/book/chapters/1/prose/fixes").json()
    assert [each["rewrite"] for each in fixes["accepted"]] == ["林舟把钥匙扔进河里。"]
    assert "身体部位" in fixes["refused"][0]["refusal"]
    (request,) = model_server.requests
    assert "老周" not in request.prompt
    assert cli("read", "book", 1).out.endswith(ANGRY + "\n")


def test_fix_applies_only_what_was_accepted_as_one_change(cli, library, model_server):
    make_book(library, f"{TOLD}\n{ANGRY}")
    model_server.say(rewrites("林舟把钥匙扔进河里。", "她哭了。"))
    assert "1 accepted, 1 refused" in cli("fix", "--book", "book", "--chapter", 1, "--yes").out
    assert cli("read", "book", 1).out.endswith("林舟把钥匙扔进河里。她很委屈，转身回了船舱。\n")
    undo_change(library, "book")
    assert cli("read", "book", 1).out.endswith(ANGRY + "\n")


def test_fix_needs_a_model_only_when_something_is_flagged(cli, write):
    assert cli("fix", write("told.txt", TOLD), "--json").json["accepted"] == []
    assert cli("fix", write("angry.txt", ANGRY), "--json").json["error"]["code"] == "no_model"
