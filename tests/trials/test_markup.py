"""Whatever looks like markup or a template is only text: in prompts, files, the terminal and search."""

import io
import json
import zipfile

import docx
import icalendar
import pytest
from lxml import etree

from inkledger.store.storable import storable_json
from tests.support.auditor import audit_now, raised
from tests.support.books import make_book
from tests.trials.bench import MARKUP

PLACES = ("书名", "章名", "卷名", "正文", "目标", "人物", "档案", "红线", "基调", "事实")


def marked(place):
    return f"{place}{MARKUP}"


@pytest.fixture
def book(library, client):
    """Each text is sent with a NUL and half a character, which are dropped."""

    def send(method, path, **body):
        content = json.dumps(body).replace("<script>", r"<scr\u0000\ud800ipt>")
        response = client.request(
            method, f"/books/book{path}", content=content, headers={"Content-Type": "application/json"}
        )
        assert response.is_success, response.text

    make_book(library, "雨下了一夜。", "天亮了。")
    send("PATCH", "", title=marked("书名"), settings={"tone": marked("基调")})
    send("PUT", "/chapters/2/body", text=f"{marked('正文')}。\n{marked('人物')}走了。")
    send("PATCH", "/chapters/2", title=marked("章名"), plan={"goal": marked("目标"), "cast": [marked("人物")]})
    send("POST", "/volumes", title=marked("卷名"), first="1")
    send("POST", "/entries", kind="character", name=marked("人物"), note=marked("档案"))
    send("POST", "/entries", kind="redline", name=marked("红线"))
    send("POST", "/facts", subject=marked("人物"), attribute="possession", value=marked("事实"), given=True)


def test_it_reaches_the_model_the_terminal_and_search_unchanged(on_either, book, library, model, cli):
    model.prose, model.findings = f"{marked('草稿')}。", [raised(marked("正文"), message=marked("批注"))]
    written = cli("write", "book", "--chapter", 2, "--guidance", marked("指示"), "--mode", "fast")
    assert written.out.strip() == model.prose
    prompt = cli("context", "book", 2, "--profile", "full", "--json").json["prompt"]
    assert [place for place in PLACES if place != "卷名" and marked(place) not in prompt] == []
    assert marked("指示") in model.prompts("write")[0]
    audit_now(library, "book", "2")
    assert marked("草稿") in model.prompts("inspect")[0]
    for place, *command in [
        ("书名", "books"),
        ("章名", "chapters", "book"),
        ("正文", "read", "book", 2),
        ("正文", "search", "book", marked("正文")),
        ("事实", "facts", "book"),
        ("批注", "audit", "book", "--offline"),
    ]:
        assert marked(place) in cli(*command).out, command
    assert cli("search", "book", marked("草稿"), "--json").json["total_exact"] == 1
    assert cli("search", "book", "%s_(x)s", "--json").json["total_exact"] == 0


def test_exports_hold_it_as_text_under_a_name_that_stays_in_the_folder(book, cli, tmp_path):
    (out := tmp_path / "out").mkdir()
    for kind in ("txt", "md", "docx", "epub", "archive"):
        assert cli("export", "book", "--format", kind, "--out", out).status == 0
    files = {file.suffix: file for file in out.iterdir() if file.is_file() and not set(file.name) & set('<>:"/\\|?*')}
    assert len(files) == 5
    wanted = [marked(place) for place in PLACES[1:4]]

    with zipfile.ZipFile(files[".epub"]) as epub:
        pages = [etree.fromstring(epub.read(name)) for name in epub.namelist() if name.endswith(("xhtml", "opf"))]
    assert not [element for page in pages for element in page.iter("{*}script")]
    in_epub = "".join(text for page in pages for text in page.itertext())
    in_docx = "".join(one.text for one in docx.Document(io.BytesIO(files[".docx"].read_bytes())).paragraphs)
    assert all(words in text for words in wanted for text in (in_epub, in_docx))
    assert not list(as_html(files[".md"]).iter("script"))

    for suffix, file in files.items():
        assert cli("import", file, "--book", f"from{suffix}").status == 0
        assert cli("read", f"from{suffix}", 2).out == cli("read", "book", 2).out, suffix


def as_html(markdown):
    from markdown_it import MarkdownIt

    return etree.HTML(MarkdownIt().render(markdown.read_text("utf-8-sig")))


def test_a_calendar_gains_no_lines_from_a_title(client):
    title = f"{MARKUP};a,b\r\nEND:VEVENT\r\nBEGIN:VEVENT"
    asked = {"request": {"verb": "create", "kind": "event", "title": title, "when": "明天下午三点"}}
    assert client.post("/agenda/apply", json=client.post("/agenda/propose", json=asked).json()["plan"]).is_success
    [event] = icalendar.Calendar.from_ical(client.get("/agenda/export").content).walk("VEVENT")
    assert str(event["SUMMARY"]).split() == title.split()


def test_a_bible_file_may_spell_out_a_nul(on_postgres, library, cli, tmp_path):
    odd = r'"甲\0乙"'
    (text := tmp_path / "a.txt").write_text("第一章 雨\n甲乙来了。", "utf-8")
    (bible := tmp_path / "bible.yaml").write_text(
        f"title: {odd}\ncharacters: [{{name: {odd}, profile: {odd}}}]\noutline: [{{chapter: 2, title: {odd}}}]", "utf-8"
    )
    assert cli("import", text, "--bible", bible, "--book", "book", "--json").status == 0
    assert cli("books", "--json").json["books"][0]["title"] == "甲乙"
    assert cli("context", "book", 2, "--json").json["prompt"].count("甲乙") > 2


def test_an_argument_in_another_encoding_is_refused_and_not_cut_down(library, refused):
    make_book(library, "雨下了一夜。")
    garbled = "短剑".encode("gbk").decode(errors="surrogateescape")
    fact = ("fact", "add", "book", "--subject", "沈舟", "--attribute", "持有", "--value", garbled)
    assert refused(*fact, status=2)[0] == "bad_characters"


def test_text_that_only_spells_a_nul_is_kept():
    value = {"a\0": [r"\u0000", "\\\0", "\\\\u0000\0𠮷\udc00"]}
    assert json.loads(storable_json(value)) == {"a": [r"\u0000", "\\", "\\\\u0000𠮷"]}
