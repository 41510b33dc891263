import pytest

from inkledger.actions.importing import ImportRequest, import_book
from inkledger.errors import ServiceFailure
from inkledger.exchange import importer
from inkledger.exchange.source import Source
from tests.support.manuscripts import EN, text_with


def test_a_manuscript_and_its_bible_become_a_book(desk):
    files = desk.file("draft.txt", desk.manuscript), "--bible", desk.file("bible.yaml", desk.bible)
    report = desk.run("import", *files, "--book", "ferry")
    assert (report["book"], report["warnings"], report["volumes"]) == ("ferry", [], ["第一卷 南岸"])
    assert [(one["number"], one["title"], one["length"]) for one in report["chapters"]] == [
        (1, "雨", 47),
        (2, "灯", 30),
        (3, "渡", 28),
    ]
    assert [(one.heading.caption, one.heading.status, one.plan.goal) for one in desk.chapters()] == [
        ("第一章 雨", "draft", "得剑。"),
        ("第二章 灯", "draft", ""),
        ("第三章 渡", "draft", ""),
        ("第四章 岸", "outline", "上岸。"),
    ]
    assert (desk.book().title, desk.book().settings.genre) == ("夜渡", "武侠")
    assert desk.entries()["铜铃"].imported
    assert desk.run("search", "ferry", "斗笠")["hits"][0]["chapter"] == 2


def test_length_and_voice_come_from_the_recent_chapters(desk):
    early, late = ["天亮了。" * 20], [f"第{n}个人上了船，船往下沉了一寸，没有人说话。" for n in range(10, 50)]
    desk.take(text_with(*(f"第{n}章" for n in range(1, 21)), body=early) + text_with(*["第21章"] * 6, body=late))
    settings = desk.book().settings
    assert settings.target_length == 900
    assert [(sample in "\n".join(late), 80 < len(sample) <= 160) for sample in settings.style.samples] == [(True, True)]


def test_what_the_bible_says_of_length_and_voice_wins(desk):
    bible = "title: A\ntarget_length: 2500\nstyle: {samples: [Short.]}"
    desk.take(text_with("Chapter 1", "Chapter 2", body=EN * 9), bible)
    assert (desk.book().settings.target_length, desk.book().settings.style.samples) == (2500, ["Short."])


def test_a_bible_alone_starts_a_book_that_the_manuscript_later_fills(desk):
    desk.run("import", desk.file("bible.yaml", desk.bible), "--book", "ferry")
    planned = desk.chapters()
    assert (desk.book().language, desk.story(), desk.entries()["铜铃"].imported) == ("zh", [], False)
    desk.take(desk.manuscript)
    assert [(one.id, one.plan) for one in desk.chapters()] == [(one.id, one.plan) for one in planned]
    assert desk.captions() == ["第一章 雨", "第二章 灯", "第三章 渡", "第四章 岸"]


def test_a_dry_run_shows_the_reading_and_stores_nothing(desk):
    ran = desk.cli("import", desk.file("a.txt", "楔子\n天黑了。\n" + desk.manuscript), "--dry-run")
    assert all(
        words in ran.out
        for words in ("utf-8", "--pattern zhang", "第一卷 南岸", "1\t-\t4\t楔子", "3\t2\t30\t第二章 灯")
    )
    assert desk.names() == []


def test_a_mistake_in_the_bible_imports_nothing(desk):
    bible = desk.file("b.yaml", desk.bible + "genres: x\n")
    error = desk.refusal("import", desk.file("a.txt", desk.manuscript), "--bible", bible)
    assert ("line 13" in error["message"], desk.names()) == (True, [])


def test_a_failure_half_way_leaves_no_book(desk, monkeypatch):
    def fail(*_):
        raise ServiceFailure("disk_full", "The disk is full.", "磁盘已满。")

    monkeypatch.setattr(importer, "update_index", fail)
    assert desk.cli("import", desk.file("a.txt", desk.manuscript)).status == 3
    assert desk.names() == []


def test_progress_rises_to_the_end(library):
    shares = []
    source = Source("a.txt", text_with(*(f"第{n}章" for n in range(1, 121))).encode())
    import_book(library, ImportRequest([source]), shares.append)
    assert (len(shares) > 4, shares == sorted(shares), shares[-1]) == (True, True, 1)


def test_without_a_name_only_a_copy_of_the_same_book_updates_it(desk):
    assert desk.run("import", desk.file("book.txt", desk.manuscript))["action"] == "created"
    assert desk.run("import", desk.file("book.txt", desk.manuscript + "天亮了。"))["action"] == "updated"
    assert desk.run("import", desk.file("book.txt", text_with("Chapter 1", body=EN)))["book"] == "book-2"


@pytest.mark.parametrize(
    ("arguments", "code"), [(["nowhere.txt"], "no_such_file"), (["a.txt", "--book", "a/b"], "bad_book_name")]
)
def test_refusals(desk, monkeypatch, arguments, code):
    monkeypatch.chdir(desk.file("a.txt", desk.manuscript).parent)
    assert desk.refusal("import", *arguments)["code"] == code


def test_the_sample_is_added_once_and_keeps_its_edits(desk, client):
    report = client.post("/books/sample").json()
    assert len(report["chapters"]) == 12
    desk.run("edit", report["book"], 1, desk.file("one.txt", "改过了。"))
    assert desk.run("sample", "--language", "zh")["book"] == report["book"]
    assert (desk.names(), desk.story(report["book"])[0][2]) == ([report["book"]], ["改过了。"])


def test_there_is_a_sample_in_english(client):
    book = client.post("/books/sample", params={"language": "en"}).json()["book"]
    assert client.get(f"/books/{book}").json()["language"] == "en"


def test_the_browser_previews_adjusts_and_imports(desk, client):
    files = {"file": ("稿子.txt", desk.manuscript.encode("gbk")), "bible": ("b.yaml", desk.bible.encode())}
    preview = client.post("/imports", files=files, data={"dry_run": True, "show": 3, "book": ""}).json()
    assert (preview["encoding"], preview["paragraphs"][0], desk.names()) == (
        "gb18030",
        "对岸的狗叫了三声，又停了。",
        [],
    )
    report = client.post("/imports", files=files, data={"adjustments": ["merge:3", "split:2:2"]}).json()
    assert [one["title"] for one in report["chapters"]] == ["雨", "灯", "渡口"]
    assert desk.names() == ["夜渡"]


def test_the_browser_uploads_a_folder(desk, client):
    files = [("file", (f"ferry/{name}.txt", f"Text {name}.".encode())) for name in ("10", "9")]
    assert client.post("/imports", files=files).json()["book"] == "ferry"
    assert [texts for _, _, texts in desk.story()] == [["Text 9."], ["Text 10."]]
    many = [("file", (f"long/{number}.txt", b"Text.")) for number in range(1001)]
    assert len(client.post("/imports", files=many, data={"dry_run": True}).json()["chapters"]) == 1001


def test_the_browser_is_told_why_a_file_is_refused(client):
    reply = client.post("/imports", files={"file": ("a.txt", b"")}, headers={"Accept-Language": "zh"})
    assert (reply.status_code, "是空的" in reply.json()["error"]["message"]) == (400, True)
