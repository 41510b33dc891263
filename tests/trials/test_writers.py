"""A command, an agent and two tabs write one chapter at once, each with connections of its own."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Barrier

from inkledger.actions.chapters import get_chapter
from inkledger.actions.history import get_version
from inkledger.actions.library import Library
from inkledger.cli import main
from inkledger.mcp_server.calling import call_tool
from tests.support.books import make_book
from tests.trials.works import times_found

CHAPTER = "/books/book/chapters/1"
ROUNDS = 4


def tab(client, name):
    """Each round it adds a paragraph to what it read before the others wrote; every third, it types in the first."""

    def write(turn, together):
        chapter = client.get(CHAPTER).json()
        together.wait()
        words, paragraphs = f"〔{name}{turn}〕", chapter["paragraphs"]
        if turn % 3:
            paragraphs.append({"id": f"p_{name}{turn}", "text": words})
        else:
            paragraphs[0]["text"] += words
        response = client.put(f"{CHAPTER}/text", json={"base_revision": chapter["revision"], "paragraphs": paragraphs})
        assert response.is_success or response.json()["error"]["code"] == "stale_save"
        return words, "text" if response.is_success else "aside"

    return write


def agent(library):
    def write(turn, together):
        together.wait()
        words = f"〔代理{turn}〕"
        answer = call_tool(library, None, "MCP", "novel_append_chapter", {"book": "book", "chapter": 1, "text": words})
        assert not answer.failed, answer
        return words, "text"

    return write


def test_every_writers_words_are_in_the_chapter_once_or_set_aside(either_library, client, tmp_path):
    library = either_library
    make_book(library, "雨下了一夜。\n甲在门外。")

    def command(turn, together):
        together.wait()
        words = f"〔命令{turn}〕"
        assert main(["replace", "book", "在门外。", f"在门外。{words}", "--yes"]) == 0
        return words, "text"

    with closing(Library.open()) as own, ThreadPoolExecutor(4) as pool:
        writers, together, written = (
            [tab(client, "左"), tab(client, "右"), agent(own), command],
            Barrier(4, timeout=60),
            [],
        )
        for turn in range(ROUNDS):
            written += pool.map(lambda write, turn=turn: write(turn, together), writers)
    chapter = get_chapter(library, "book", "1")
    text, aside = "\n".join(one.text for one in chapter.paragraphs), "\n".join(one.body for one in chapter.set_aside)
    for words, where in written:
        assert (text.count(words), times_found(library, words)) == ((1, 1) if where == "text" else (0, 0)), words
        assert where == "text" or words in aside
    assert len(chapter.set_aside) == len(range(0, ROUNDS, 3))

    (file := tmp_path / "new.txt").write_text("全都换了。", "utf-8")
    assert main(["edit", "book", "1", str(file)]) == 0
    assert get_version(library, "book", "1", chapter.revision).text == text


def test_settings_that_are_changed_at_once_all_stay(client):
    names = ("daily_cap", "backups_kept", "catch_up_concurrency", "audits_per_worker")
    together = Barrier(len(names))

    def change(name, value):
        together.wait()
        client.put("/settings", json={name: value}).raise_for_status()

    with ThreadPoolExecutor(len(names)) as pool:
        for value in range(5, 15):
            list(pool.map(change, names, [value] * len(names)))
            settings = client.get("/settings").json()
            assert {name: settings[name] for name in names} == dict.fromkeys(names, value)
