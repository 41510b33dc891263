import pytest

from inkledger.actions.context import show_context
from inkledger.changes.change import open_change
from inkledger.changes.chapters import NewChapter, add_chapters
from inkledger.changes.undo import undo
from inkledger.errors import BadInput
from inkledger.llm.calls import Limits
from tests.support.books import entry, make_book
from tests.support.context import context_of, filler, prompt_of


@pytest.fixture
def book(library):
    entries = [entry("沈舟", note="船家之子。"), entry("顾遥", note="游方郎中。"), entry("无人会飞。", kind="redline")]
    entries.append(entry("秦岳", note="后来的镖头。", since=9))
    return make_book(library, "井底沉着一面铜镜。", filler(2), f"{filler(3, 100)}\n沈舟醒了。", entries=entries)


def test_the_command_shows_the_exact_prompt_and_calls_no_model(cli, book, model_server, monkeypatch):
    monkeypatch.setenv("INKLEDGER_CONTEXT_WINDOW", "8192")
    manifest = cli("context", "book", 4, "--profile", "full", "--json").json
    assert manifest.keys() >= {"prompt", "budget", "tokens", "items", "documents", "missing", "excluded"}
    assert (manifest["budget"], model_server.requests) == (5632, [])
    assert all(document["why"] and document["fingerprint"] for document in manifest["documents"])
    shown = cli("context", "book", 4, "--profile", "full").out
    assert shown.startswith(manifest["prompt"])
    assert "Red lines (protected)" in shown


def test_bad_requests_are_explained(library, cli, client, book):
    assert cli("context", "book", 9, "--json").json["error"]["code"] == "no_such_chapter"
    for garbled in (("--guidance", "\udcff"), ("--drop", "passage:\ud800")):
        assert cli("context", "book", 4, *garbled, "--json").json["error"]["code"] == "bad_characters"
    with pytest.raises(BadInput, match="could not be decoded"):
        show_context(library, "book", "4", guidance="\udcff")
    for key in ("无人会飞。", "plan:goal", "entry:nobody", "nonsense"):
        assert cli("context", "book", 4, "--drop", key, "--json").json["error"]["code"] == "bad_context_key"
    assert client.get("/books/book/chapters/4/context", params={"length": 5}).is_client_error


@pytest.mark.parametrize("guidance", ["沈舟\x00", "…", "{length}", "İß ﬁ ㍿ " * 9, "沈舟去井底。" * 2000], ids=range(5))
def test_any_guidance_can_be_searched_for(cli, book, guidance):
    for profile in ("lean", "full"):
        assert cli("context", "book", 4, "--profile", profile, "--guidance", guidance, "--json").json["tokens"] > 0


def test_an_empty_book_opens_from_its_background_and_says_what_it_lacks(library):
    make_book(library, background="大河两岸，百年不通舟楫。")
    assert "百年不通舟楫" in prompt_of(library)
    for profile in ("lean", "full"):
        missing = {one.slot for one in context_of(library, profile=profile).manifest.missing}
        assert missing >= {"redlines", "plan", "profiles", "preceding"}


def test_pins_and_drops_last_until_taken_back_or_undone(cli, library, book):
    manifest = cli("context", "book", 4, "--pin", "顾遥", "--drop", "沈舟", "--json").json
    assert ("游方郎中" in manifest["prompt"], "船家之子" in manifest["prompt"]) == (True, False)
    assert [(one["title"], one["dropped"]) for one in manifest["excluded"]] == [("沈舟", True)]
    cli("context", "book", 4, "--auto", "顾遥")
    assert "游方郎中" not in prompt_of(library)
    with open_change(library.database, "book", "undo") as change:
        undo(change)
    assert "游方郎中" in prompt_of(library)


def test_a_pinned_passage_goes_first_but_never_into_its_own_past(client, library, book):
    key = client.get("/books/book/search", params={"query": "铜镜"}).json()["hits"][0]["key"]
    for pinned in (key, "秦岳"):
        assert client.post("/books/book/context/choices", json={"key": pinned, "choice": "pin"}).is_success
    assert "铜镜" in client.get("/books/book/chapters/4/context").json()["prompt"]
    assert "铜镜" in prompt_of(library, profile="full", limits=Limits(1100, 250))
    with open_change(library.database, "book", "test") as change:
        add_chapters(change, [NewChapter()], before=change.contents.find(1).id)
    early = context_of(library, 1).manifest
    assert not any(words in early.model_dump_json() for words in ("铜镜", "镖头"))
    assert len(early.excluded) == 2
