import asyncio

import pytest
from fastapi.testclient import TestClient

from inkledger.actions import audits
from inkledger.actions.access import revoke_token
from inkledger.actions.background import Happening
from inkledger.api import guard
from inkledger.api.app import create_app
from inkledger.errors import BadInput
from inkledger.llm.calls import Call
from inkledger.llm.paste import open_request
from inkledger.store.tables.assistant import TurnRow
from tests.support.api import read_events
from tests.support.auditor import audit_now
from tests.support.books import make_book


@pytest.fixture
def books(library):
    return [make_book(library, f"This is {name}.", "More.", name=name) for name in ("mine", "theirs")]


def test_a_token_is_shown_once_stored_as_a_hash_and_revoked_by_name(cli, client, library, books):
    issued = cli("token", "add", "小梅", "--book", "mine", "--write", "--json").json
    headers = {"Authorization": f"Bearer {issued['secret']}"}
    assert client.get("/access", headers=headers).json() == {"name": "小梅", "level": "write"}
    [listed] = cli("token", "list", "--json").json["tokens"]
    assert (listed["books"], "secret" in listed, bool(listed["used_at"])) == (["mine"], False, True)
    assert not [
        file for file in library.home.path.glob("library.db*") if issued["secret"].encode() in file.read_bytes()
    ]
    assert cli("token", "revoke", "小梅").status == 0
    assert client.get("/books", headers=headers).json()["error"]["code"] == "bad_token"
    assert cli("token", "add", "小梅", "--all-books").out.startswith("ink_")
    assert "revoked" in cli("token", "list").out


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (["add", "Mei"], "bad_token_books"),
        (["add", "Mei", "--owner", "--book", "mine"], "bad_token_books"),
        (["add", "Mei", "--book", "none"], "no_such_book"),
        (["add", "Model", "--all-books"], "bad_token_name"),
        (["add", " ", "--all-books"], "bad_token_name"),
        (["add", "RAE", "--all-books"], "token_exists"),
        (["revoke", "Mei"], "no_such_token"),
    ],
)
def test_mistakes_are_named(cli, books, bearer, arguments, code):
    bearer("Rae", "read", "mine")
    assert cli("token", *arguments, "--json").json["error"]["code"] == code


def test_the_homes_own_token_can_be_replaced_while_the_server_runs(cli, client, home, monkeypatch):
    assert cli("token", "revoke", "author").status == 0
    assert client.get("/books").status_code == 401
    assert client.get("/books", headers={"Authorization": f"Bearer {home.token()}"}).is_success
    monkeypatch.setenv("INKLEDGER_TOKEN", "given")
    assert cli("token", "revoke", "author", "--json").json["error"]["code"] == "token_from_environment"


def test_revisions_carry_the_name_also_where_a_model_wrote(client, bearer, books, model):
    mei = bearer("Mei", "write", "mine")
    client.put("/books/mine/chapters/1/body", json={"text": "By Mei."}, headers=mei).raise_for_status()
    client.post("/books/mine/chapters/1/draft", json={"length": 100}, headers=mei).raise_for_status()
    drafted, edited, *_ = client.get("/books/mine/chapters/1/history").json()["versions"]
    assert (edited["author"], drafted["author"], "Mei" in drafted["who"]) == ("Mei", "model", True)
    assert [job["requested_by"] for job in client.get("/jobs").json()["jobs"]] == ["Mei"]


def test_lists_keep_to_the_tokens_books(either_library, client, bearer, books, model):
    library = either_library
    with library.database.write() as session:
        session.add(TurnRow(trace_id="t_chat", message={}, state={}))
        sources = [("t_1", books[0].id), ("t_1", books[1].id), ("t_1", None), ("t_chat", books[0].id)]
        asked = [open_request(session, Call("writer", "draft", "", trace, trace, one)).id for trace, one in sources]
    for book in books:
        audit_now(library, book.name, "1")
        audits.request_audit(library, book.name, "2")
    client.headers.update(bearer("Mei", "write", "mine"))
    assert [book["name"] for book in client.get("/books").json()["books"]] == ["mine"]
    assert [job["book"] for job in client.get("/jobs").json()["jobs"]] == ["mine"]
    assert client.get("/jobs?book=theirs").json()["error"]["message"].endswith("has: mine.")
    assert [request["id"] for request in client.get("/paste").json()["requests"]] == asked[:1]
    for method in ("GET", "POST", "DELETE"):
        statuses = [client.request(method, f"/paste/{one}", json={"reply": "Rain."}).status_code for one in asked]
        assert statuses == [200, 404, 404, 404]
    for query in ("", "?trace_id=t_test"):
        used = client.get(f"/usage{query}")
        assert (len(used.json()["latest"]), "theirs" in used.text, books[1].id in used.text) == (2, False, False)
    assert client.get(f"/books/{books[0].id}/search?query=This").json()["total_exact"] == 1
    other, absent = (client.get(f"/books/{name}").text.replace(name, "") for name in ("theirs", "absent"))
    assert other == absent


def test_a_stream_tells_only_of_the_tokens_books_and_ends_when_it_is_revoked(library, bearer, books, monkeypatch):
    monkeypatch.setattr(guard, "RECHECK_SECONDS", 0.01)
    app, heard = create_app(library), []
    headers = {"host": "127.0.0.1", "authorization": bearer("Rae", "read", "mine")["Authorization"]}
    scope = {"type": "http", "method": "GET", "path": "/api/v1/events", "query_string": b""}

    async def send(message):
        for name, data in read_events(message.get("body", b"").decode().splitlines()):
            heard.append(data.get("book", name))
            if name == "ready":
                [listen] = app.state.background.listeners
                listen([Happening("text", book_id, None) for book_id in (books[1].id, None, books[0].id)])
            else:
                revoke_token(library, "Rae")

    raw = [(name.encode(), value.encode()) for name, value in headers.items()]
    asyncio.run(app(scope | {"headers": raw}, asyncio.Event().wait, send))
    assert (heard, app.state.background.listeners) == (["ready", "mine"], set())


def test_behind_a_proxy_only_the_public_address_is_added(library):
    client = TestClient(create_app(library, public_url="https://Books.example.com:8443/"))

    def refusal(host, origin):
        return client.get("/health", headers={"Host": host, "Origin": origin}).json().get("error", {}).get("code")

    for host in ("books.example.com", "books.example.com:8443", "127.0.0.1:8770"):
        assert refusal(host, "https://books.example.com:8443") is None
    assert refusal("127.0.0.1:8770", "http://127.0.0.1:8770") is None
    assert refusal("books.example.com", "http://books.example.com") == "bad_origin"
    assert refusal("books.example.com", "https://other.example.com") == "bad_origin"
    assert refusal("other.example.com", "https://other.example.com") == "bad_host"
    for wrong in ("books.example.com", "https://example.com/books", "https://example.com:port"):
        with pytest.raises(BadInput):
            create_app(library, public_url=wrong)
