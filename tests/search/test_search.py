import asyncio

import pytest

from inkledger.actions.search import search_book
from inkledger.manuscript.contents import read_contents
from inkledger.search.related import related_passages
from tests.support.books import entry, make_book
from tests.support.context import filler


@pytest.fixture
def book(library):
    return make_book(
        library,
        "纪寒川提着剑上了山。山上有雾。",
        "纪师弟把铜镜藏在枯井里。\n井沿上长满青苔。",
        "雨停了。寒川回头看了一眼。\n作者有话说：铜镜是道具。",
        entries=[entry("纪寒川", "纪师弟", "寒川")],
    )


def hits(cli, *arguments):
    return [(hit["chapter"], hit["quote"], hit["match"]) for hit in cli("search", *arguments, "--json").json["hits"]]


def test_a_name_is_found_under_every_alias_in_reading_order(cli, book):
    assert hits(cli, "book", "寒川") == [
        (1, "纪寒川提着剑上了山。", "纪寒川"),
        (2, "纪师弟把铜镜藏在枯井里。", "纪师弟"),
        (3, "寒川回头看了一眼。", "寒川"),
    ]


def test_one_character_several_words_and_a_description(cli, book):
    assert hits(cli, "book", "剑") == [(1, "纪寒川提着剑上了山。", "剑")]
    assert hits(cli, "book", "青苔", "铜镜")[0][0] == 2
    assert hits(cli, "book", "那面铜镜到底藏在哪儿") == [(2, "纪师弟把铜镜藏在枯井里。", "")]


def test_before_and_paging(cli, book):
    assert [hit[0] for hit in hits(cli, "book", "寒川", "--before", "3")] == [1, 2]
    page = cli("search", "book", "寒川", "--limit", "1", "--offset", "1", "--json").json
    assert (page["total_exact"], [hit["chapter"] for hit in page["hits"]]) == (3, [2])


def test_english_ignores_case_and_finds_other_forms_as_related(cli, library):
    make_book(library, "It rained all day.", "Maud carried the Lantern home.", name="en")
    assert hits(cli, "en", "lantern") == [(2, "Maud carried the Lantern home.", "Lantern")]
    assert hits(cli, "en", "who carries lanterns") == [(2, "Maud carried the Lantern home.", "")]


def test_query_syntax_is_only_text(either_library):
    make_book(either_library, "山上有雾。", "It is 100 dry.")
    for query in ['"', "AND OR NOT", "a:b*", "%", "_", "\\", "'; --", "(", "😀", "NEAR(雨 风)", "雨\x00", "x" * 400]:
        assert asyncio.run(search_book(either_library, "book", query)).total_exact == 0


@pytest.mark.parametrize("query", [" ", "雨" * 501])
def test_an_empty_or_endless_query_is_refused(client, book, query):
    assert client.get("/books/book/search", params={"query": query}).json()["error"]["code"] == "bad_query"


def test_a_reference_file_is_added_searched_replaced_and_removed(cli, book, tmp_path):
    file = tmp_path / "铸镜考.txt"
    file.write_bytes("汉代的铜镜多用高锡青铜铸成，镜背有钮，可以穿绳悬挂。".encode("gbk"))
    assert cli("reference", "add", "book", file).status == 0
    assert [hit["label"] for hit in cli("search", "book", "铜镜", "--json").json["hits"]] == ["第二章", "铸镜考"]
    file.write_text("唐代多菱花形。", "utf-8")
    assert cli("reference", "add", "book", file, "--json").json["error"]["code"] == "reference_exists"
    assert cli("reference", "add", "book", file, "--replace").status == 0
    assert (hits(cli, "book", "高锡"), len(hits(cli, "book", "菱花"))) == ([], 1)
    assert cli("reference", "delete", "book", "铸镜考", "--json").json["text"] == "唐代多菱花形。"
    assert (hits(cli, "book", "菱花"), cli("reference", "list", "book", "--json").json) == ([], {"references": []})
    assert cli("reference", "delete", "book", "铸镜考").status == 2


def test_references_over_http(client, book):
    added = client.post("/books/book/references/file", files={"file": ("notes.md", b"# Tides\nTwo a day.")}).json()
    assert client.get("/books/book/search", params={"query": "tides"}).json()["hits"][0]["reference"] == added["id"]
    removed = client.delete(f"/books/book/references/{added['id']}").json()
    assert client.post("/books/book/references", json=removed).json()["name"] == "notes"
    assert client.post("/books/book/references", json={"name": "x", "text": " "}).status_code == 400


def test_related_passages_reach_far_back_and_never_forward(either_library):
    bodies = [filler(number) for number in range(1, 41)]
    bodies[1] += "\n阮青禾的左眉梢有一颗红痣。"
    bodies[5] += "\n阮青禾在药堂里晒药。"
    bodies[39] += "\n阮青禾眉梢的红痣被点掉了。"
    book = make_book(either_library, *bodies, entries=[entry("阮青禾", "师姐")])
    with either_library.database.read() as session:
        contents = read_contents(session, book)
        texts = ["师姐抬起头，右眉梢那颗红痣动了动。"]
        found = related_passages(session, book, contents, texts, before=contents.find(39), limit=3)
    assert [one.heading.number for one in found] == [2, 6]
    assert "阮青禾的左眉梢有一颗红痣。" in found[0].text
    assert found[0].text in bodies[1]
