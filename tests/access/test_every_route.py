"""Every route of the application, including any added later, against every kind of token that must not pass."""

import re
from typing import NamedTuple

import pytest
from fastapi import FastAPI
from fastapi.routing import iter_route_contexts
from sqlalchemy import select

from inkledger.actions.access import revoke_token
from inkledger.actions.registry import ACTIONS
from inkledger.exchange.archive.format import TABLES
from inkledger.store.tables.base import Base
from inkledger.store.tables.manuscript import SetAsideRow
from inkledger.store.tables.work import DraftRow
from tests.support.auditor import audit_now, raised, told
from tests.support.books import entry, make_book

API = "/api/v1"
PUBLIC = {"/", "/health", "/openapi.json", "/assets", f"{API}/health", f"{API}/openapi.json"}
FILTERED = {
    "/access",
    "/genres",
    "/books",
    "/events",
    "/jobs",
    "/usage",
    "/usage/health",
    "/paste",
    "/paste/{request_id}",
}
SECRET = "Zanzibar"
"""Everything in the other book holds this word."""
SLOTS = {
    "chapter": "n chapter chapter_id chapters before after since through first last",
    "entry": "entry entry_id character subject viewpoint",
    "paragraph": "paragraph paragraph_id",
    "note": "note note_id note_ids",
    "volume": "volume volume_id",
    **{kind: f"{kind} {kind}_id" for kind in ("fact", "reference", "set_aside", "draft", "branch", "job", "change")},
}
"""The parameters and fields that can take each kind of id."""
KIND_OF = {name: kind for kind, names in SLOTS.items() for name in names.split()}


class Call(NamedTuple):
    method: str
    path: str
    operation: dict

    @property
    def only_reads(self):
        declared = ACTIONS.get(self.operation.get("operationId"))
        return not declared.writes if declared else self.method == "GET"


def calls_of(app: FastAPI):
    documented = app.openapi()["paths"]
    for route in iter_route_contexts(app.routes):
        for method in sorted(route.methods or {"GET", "POST"}):
            yield Call(method, route.path, documented.get(route.path, {}).get(method.lower(), {}))


def example(schema, schemas, ids, name=""):
    """The least that the schema accepts, with `ids` in every field that has one of their names."""
    schema = schemas[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema
    if choices := [one for one in schema.get("anyOf", schema.get("oneOf", ())) if one.get("type") != "null"]:
        return example(max(choices, key=lambda one: one.get("type") == "string"), schemas, ids, name)
    match schema.get("type"):
        case "object":
            wanted = {*schema.get("required", ()), *ids}
            fields = schema.get("properties", {}).items()
            return {key: example(one, schemas, ids, key) for key, one in fields if key in wanted}
        case "array":
            return [example(schema.get("items", {}), schemas, ids, name)]
        case "integer" | "number":
            return int(schema.get("minimum", 1))
        case "boolean":
            return False
    return schema.get("const") or schema.get("enum", [ids.get(name, "1")])[0]


def send(client, call, headers, book, ids=None):
    ids, schemas = ids or {}, client.app.openapi()["components"]["schemas"]
    path = re.sub(r"{(\w+)(:\w+)?}", lambda name: (ids | {"book": book}).get(name[1], "1"), call.path)
    asked = [one for one in call.operation.get("parameters", ()) if one["in"] == "query"]
    query = {one["name"]: ids.get(one["name"], "1") for one in asked if one.get("required") or one["name"] in ids}
    body = call.operation.get("requestBody", {}).get("content", {}).get("application/json")
    document = body and example(body["schema"], schemas, ids)
    return client.request(call.method, f"http://127.0.0.1{path}", params=query, json=document, headers=headers)


def slots_of(client, call):
    schemas = client.app.openapi()["components"]["schemas"]
    body = call.operation.get("requestBody", {}).get("content", {}).get("application/json")
    filled = repr(example(body["schema"], schemas, {name: f"<{name}>" for name in KIND_OF})) if body else ""
    named = {
        one["name"] for one in call.operation.get("parameters", ()) if one["in"] == "path" or one["name"] in KIND_OF
    }
    return sorted((named | set(re.findall(r"<(\w+)>", filled))) - {"book"})


def rows_of(library, book, chapter_ids):
    """All that is stored about a book."""
    marks = {book.id, *chapter_ids}
    with library.database.read() as session:
        rows = ((table.name, row) for table in Base.metadata.sorted_tables for row in session.execute(table.select()))
        return {(name, repr(row)) for name, row in rows if any(isinstance(one, str) and one in marks for one in row)}


@pytest.fixture
def mine(library):
    return make_book(library, "Ada has a lamp.\nShe lights it.", "It rains.", name="mine", entries=[entry("Ada")])


@pytest.fixture
def theirs(library, client, model):
    """The other book, and the id of one of each kind of thing in it."""
    sentence = f"{SECRET} has a key."
    book = make_book(library, sentence, f"{SECRET} waits.", name="theirs", entries=[entry(SECRET)])
    model.facts, model.findings = [told("has a key", SECRET, "has", "key")], [raised("has a key", message=SECRET)]
    [note, *_] = audit_now(library, "theirs", "1")

    def made(path, **body):
        response = client.post(f"/books/theirs{path}", json=body or None)
        assert response.is_success, response.text
        return response.json()

    chapter = client.get("/books/theirs/chapters/1").json()
    made("/references", name=SECRET, text=sentence)
    made("/branches", idea=sentence)
    ids = {
        "chapter": chapter["id"],
        "paragraph": chapter["paragraphs"][0]["id"],
        "note": note.id,
        "job": made("/chapters/2/audit")["job_ids"][0],
        "change": made("/volumes", title=SECRET, first="1")["change_id"],
        "set_aside": "s_1",
        "draft": "d_1",
    }
    tables = {"entry": "bible_entries", "fact": "facts", "reference": "reference_files", "branch": "branches"}
    with library.database.write() as session:
        session.add(SetAsideRow(id="s_1", chapter_id=chapter["id"], base_revision=1, body=sentence))
        session.add(DraftRow(id="d_1", chapter_id=chapter["id"], mode=SECRET, manifest={}, trace_id="t_1"))
        for kind, name in (tables | {"volume": "volumes"}).items():
            table = Base.metadata.tables[name]
            ids[kind] = str(session.scalars(select(table.c.id).where(table.c.book_id == book.id)).one())
    model.server.requests.clear()
    return book, ids


def test_no_route_answers_a_missing_revoked_read_only_or_other_books_token(library, client, bearer, mine, model):
    make_book(library, "Other.", name="theirs")
    client.app.add_api_route(f"{API}/added-later", lambda: "open", methods=["GET"])
    client.app.add_api_route(f"{API}/books/{{book}}/added-later", lambda book: book, methods=["POST"])
    revoked, reader, stranger = bearer("Gone", "owner"), bearer("Rae", "read", "mine"), bearer("Sam", "write", "theirs")
    assert client.get("/settings", headers=revoked).is_success
    revoke_token(library, "Gone")
    calls = [call for call in calls_of(client.app) if call.path not in PUBLIC]
    assert len(calls) > 100
    client.post("/books/mine/rules")
    before = rows_of(library, mine, ())
    for call in calls:
        for headers in ({"Authorization": ""}, revoked):
            assert send(client, call, headers, "mine").status_code == 401, call[:2]
        if call.path.startswith("/mcp"):  # one route for many tools, each of which is tried in its own tests
            continue
        filtered = call.path.removeprefix(API) in FILTERED and call[:2] != ("POST", f"{API}/books")
        if not filtered:
            assert send(client, call, stranger, "mine").status_code == 403, call[:2]
        if not call.only_reads or not (filtered or "{book}" in call.path):
            assert send(client, call, reader, "mine").status_code == 403, call[:2]
        elif call.method != "GET":
            assert send(client, call, reader, "mine").status_code not in (401, 403), call[:2]
    changed = {table for table, _ in rows_of(library, mine, ()) ^ before}
    assert (changed & {"jobs", *(table.name for table in TABLES)}, model.calls) == (set(), [])


def test_another_books_ids_reach_nothing_through_ones_own_book(library, client, bearer, mine, theirs, model):
    (book, ids), writer, tried = theirs, bearer("Wen", "write", "mine"), set()
    before = rows_of(library, book, [ids["chapter"]])
    for call in calls_of(client.app):
        for slot in slots_of(client, call) if "{book}" in call.path else ():
            for kind in [KIND_OF[slot]] if slot in KIND_OF else ids:
                response = send(client, call, writer, "mine", {slot: ids[kind]})
                assert SECRET not in response.text, (*call[:2], slot)
                if slot in KIND_OF and f"{{{slot}}}" in call.path and call.method == "GET":
                    assert response.is_client_error, (*call[:2], slot)
                tried |= {kind} if response.status_code != 422 else set()
    assert tried == set(ids)
    assert rows_of(library, book, [ids["chapter"]]) == before
    assert not [row for row in rows_of(library, mine, ()) if SECRET in row[1]]
    assert not [request for request in model.server.requests if SECRET in request.prompt]
    assert SECRET in client.get(f"/books/theirs/entries/{ids['entry']}").text
