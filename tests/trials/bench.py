"""The whole API in this process, with a book that has one of everything, and no way out.

Whatever address a request names, a model call goes to the scripted server and a Feishu call to the stand-in. Every
folder that a request names is replaced by one in the scratch folder.
"""

import json
import os
import re
import shutil
import socket
import tempfile
import traceback
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

import httpx2
from sqlalchemy import select, text

from inkledger.search.fulltext import fill_terms
from inkledger.store.backups.rows import copy_rows
from inkledger.store.backups.snapshot import open_file, take_snapshot
from inkledger.store.tables.base import Base
from tests.support.auditor import audit_now, purpose_of, raised, told
from tests.support.books import entry, make_book
from tests.support.feishu import APP_ID, SECRET, Feishu
from tests.support.feishu.team import Team

MARKUP = "<script>alert(1)</script>[/b][red]{x}{{x}}${x}{% x %}%s%(x)s\\1"
QUOTE = "沈舟摸出一把短剑"
BODIES = [f"雨下了一夜。\n{QUOTE}。\n## 渡口\n阿青把灯放在门边。", "灯芯爆了一下。\n沈舟拔出短剑。", "狗叫了三声。", ""]
_MOMENTS = {"date": "2030-01-02", "date-time": "2030-01-02T09:00:00+08:00"}
_TABLES = {
    "entry_id entry": "bible_entries",
    "fact_id": "facts",
    "reference": "reference_files",
    "branch_id": "branches",
    "volume volume_id": "volumes",
    "draft_id": "drafts",
    "job_id": "jobs",
    "item_id goal_id": "agenda_items",
    "request_id": "paste_requests",
    "token": "tokens",
}


def filled(schema, schemas, text, wanted=None):
    """A value that fits the schema. `text` gives each string, by the name of its field.

    It has every field; or, with `wanted`, those and the required ones.
    """

    def fill(schema, name, depth):
        schema = schemas[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema
        if choices := [one for one in schema.get("anyOf", schema.get("oneOf", ())) if one.get("type") != "null"]:
            return fill(choices[0], name, depth)
        match schema.get("type"):
            case "object" if isinstance(values := schema.get("additionalProperties"), dict) and depth < 8:
                return {text(name): fill(values, name, depth + 1)}
            case "object":
                fields = schema.get("properties", {})
                kept = fields if wanted is None else {*wanted, *schema.get("required", ())}
                return {key: fill(one, key, depth + 1) for key, one in fields.items() if key in kept}
            case "array":
                return [fill(schema.get("items", {}), name, depth + 1)] * schema.get("minItems", 1)
            case "integer" | "number":
                return schema.get("default", max(1, int(schema.get("minimum", 1))))
            case "boolean":
                return False
        choices = schema.get("enum") or [schema.get("const") or _MOMENTS.get(schema.get("format"))]
        return choices[0] or text(name)

    return fill(schema, "", 0)


class Bench:
    def __init__(self, library, client, model, patch):
        self.library, self.client, self.model = library, client, model
        self.folder = library.home.path.parent
        self.faults, self.statuses = {}, {}
        self.says = "雨停了。"
        """What the model puts in each text of its replies."""
        self._feishu = Feishu().stand_in(patch)
        self._fence(patch)
        client.app.state.background.stopping.set()  # so that the stream of events ends
        self.real = self._furnish(patch)
        """A value that exists, by the name of the parameter or field that takes it."""
        model.server.answer = self._answer
        take_snapshot(library.database, self.folder / "furnished.db")
        self._files = {file: file.read_bytes() for file in library.home.path.glob("*.toml")}

    def _fence(self, patch):
        port, connect = int(self.model.server.origin.rpartition(":")[2]), socket.socket.connect

        class ToTheStandIn(httpx2.AsyncHTTPTransport):
            async def handle_async_request(self, request):
                request.url = request.url.copy_with(scheme="http", host="127.0.0.1", port=port)
                return await super().handle_async_request(request)

        def connect_on_loopback(connection, address):
            assert address[0] in ("127.0.0.1", "::1"), f"the product tried to reach {address}"
            return connect(connection, address)

        def make_folder_in_scratch(path, *rest, make=os.mkdir, **options):
            inside = Path(path).resolve().is_relative_to(self.folder) or "__pycache__" in str(path)
            assert inside, f"the product tried to write in {path}"
            return make(path, *rest, **options)

        patch.setattr(
            "inkledger.llm.wire.http._new_client",
            lambda direct: httpx2.AsyncClient(transport=ToTheStandIn(verify=False), trust_env=False),
        )
        patch.setattr(socket.socket, "connect", connect_on_loopback)
        patch.setattr(os, "mkdir", make_folder_in_scratch)
        patch.setattr(tempfile, "tempdir", str(self.folder))
        patch.chdir(self.folder)

    def _furnish(self, patch):
        library, model = self.library, self.model
        make_book(library, *BODIES, entries=[entry("沈舟"), entry("阿青"), entry("铜铃", kind="foreshadow")])
        model.facts, model.findings = [told(QUOTE, "沈舟", "possession", "短剑")], [raised(QUOTE, rewrite="他摸出剑")]
        [note, *_] = audit_now(library, "book", "1")

        def made(path, **body):
            response = self.client.post(path, json=body)
            assert response.is_success, response.text
            return response

        made("/books/book/references", name="船", text="船有三桅。")
        made("/books/book/branches", idea="船翻了。")
        made("/books/book/chapters/1/draft", length=5)
        made("/tokens", name="Kai", all_books=True)
        made("/models", profile={"provider": "paste"})
        asked = made("/chat", text="明天下午三点开会").json()
        plan = made("/agenda/propose", text="后天上午十点交稿").json()["plan"]
        made("/agenda/apply", **plan)
        Team(library, self._feishu).link()
        with patch.context() as pasting:
            pasting.setenv("INKLEDGER_MODEL", "paste")
            self.client.post("/books/book/stuck", json={})
        self.client.put("/books/book/chapters/1/text", json={"base_revision": 99, "paragraphs": []})
        change_id = made("/books/book/volumes", title="南岸", first="1").json()["change_id"]
        chapter = self.client.get("/books/book/chapters/1").json()
        named = {
            "book books": "book",
            "n chapter chapters chapter_id first": chapter["id"],
            "paragraph_id": chapter["paragraphs"][1]["id"],
            "set_aside_id": chapter["set_aside"][0]["id"],
            "note_id note_ids": note.id,
            "change_id": change_id,
            "card_id": asked["proposal"]["id"],
            "trace_id": asked["trace_id"],
            "quote quotes find": QUOTE,
            "people subject viewpoint": "沈舟",
            "address": self._feishu.drive.folder.url,
            "app_id": APP_ID,
            "secret": SECRET,
            "domain": "feishu",
            "provider": "deepseek",
            "now": _MOMENTS["date-time"],
            "day": _MOMENTS["date"],
            "time_zone": "Asia/Shanghai",
        }
        with library.database.read() as session:
            for names, table in _TABLES.items():
                named[names] = str(session.scalars(select(Base.metadata.tables[table].c.id)).all()[0])
        return {name: value for names, value in named.items() for name in names.split()}

    def _answer(self, request):
        if purpose_of(request) == "write":
            return self.says
        schema, _ = json.JSONDecoder().raw_decode(request.prompt.rpartition("JSON Schema")[2].lstrip("：:\n "))
        return json.dumps(filled(schema, schema.get("$defs"), lambda name: QUOTE if "quote" in name else self.says))

    def reset(self):
        """Back to the furnished library."""
        database, furnished = self.library.database, self.folder / "furnished.db"
        if database.file:
            database.close()
            shutil.copy(furnished, database.file)
        else:
            with closing(open_file(furnished)) as copy, copy.read() as source, database.write() as target:
                target.execute(text("DELETE FROM passage_terms"))
                copy_rows(source.connection(), target.connection(), "head")
                fill_terms(target)
        for file in self.library.home.path.glob("*.toml"):
            file.unlink()
        for file, content in self._files.items():
            file.write_bytes(content)
        for name in ("backups", "mirrors", "named"):
            shutil.rmtree(self.library.home.path / name, ignore_errors=True)
        self.model.server.requests.clear()

    def has_grown(self):
        """By hundreds of planned chapters, which would slow all that follows."""
        with self.library.database.read() as session:
            return session.scalar(text("SELECT count(*) FROM chapters")) > 200

    def real_path(self, path):
        """The parameters of a path that leads to something."""
        by_route = {"prompts": "writer", "models": "paste", "roles": "auditor", "history": "1", "delegation": "drafter"}
        found = re.findall(r"([\w-]+)/{(\w+)}", path)
        return {name: by_route.get(before) or self.real[name] for before, name in found}

    def send(self, method, path, parameters, query=None, body=None, *, form=False):
        """Notes any answer that is neither a success nor a refusal with a cause. Returns the response, if any."""
        url = "http://127.0.0.1" + path.format(
            **{name: quote(str(one)[:5000], safe="", errors="surrogatepass") for name, one in parameters.items()}
        )
        request = {"url": f"{url}?{_query_string(query or {})}", **(_as_form(body) if form else self._as_json(body))}
        try:
            response = self.client.request(method, **request)
            self.statuses.setdefault((method.upper(), path), set()).add(response.status_code)
            assert response.status_code != 500
            assert response.status_code < 400 or response.json()["error"]["message"]
        except Exception as error:  # noqa: BLE001 (each is reported when the trial ends)
            while isinstance(error, ExceptionGroup):
                error = error.exceptions[0]
            frames = [one for one in traceback.extract_tb(error.__traceback__) if "inkledger" in one.filename][-3:]
            cause = " < ".join(
                [type(error).__name__, *(f"{Path(one.filename).name}:{one.lineno}" for one in frames[::-1])]
            )
            self.faults.setdefault(cause, f"{str(error)[:200]!a} from {method} {request!a:.700}")
            return None
        return response

    def _as_json(self, body):
        if isinstance(body, dict):
            folders = {name for name, value in body.items() if "folder" in name and isinstance(value, str)}
            body = body | dict.fromkeys(folders, str(self.library.home.path / "named"))
        content = body if isinstance(body, bytes) else json.dumps(body, default=repr)
        return {} if body is None else {"content": content, "headers": {"Content-Type": "application/json"}}

    def read_everything(self):
        """What was stored must not break what reads it. A thing may be gone, but no read is invalid or impossible."""
        reads = [
            ("/api/v1/books/{book}/export", {"format": kind}) for kind in ("md", "docx", "epub", "folder", "archive")
        ]
        for path, operations in self.client.app.openapi()["paths"].items():
            if "get" in operations:
                asked = [one for one in operations["get"].get("parameters", ()) if one["in"] == "query"]
                reads.append((path, {one["name"]: "沈舟" for one in asked if one["required"]}))
        for path, query in reads:
            response = self.send("GET", path, self.real_path(path), query)
            if response and response.status_code in (422, 503):
                self.faults.setdefault(f"{path} cannot be read", response.text)

    def assert_sound(self):
        assert not self.faults, "\n\n".join(f"{cause}\n{example}" for cause, example in self.faults.items())

    def share_reached(self):
        """Of the operations that were called, those that succeeded at least once."""
        return sum(min(seen) < 300 for seen in self.statuses.values()) / len(self.statuses)


def _pairs(fields):
    for name, value in fields.items() if isinstance(fields, dict) else ():
        for one in value if isinstance(value, list) else [value]:
            data = getattr(one, "data", one)
            if data is not None:
                yield name, data if isinstance(data, bytes) else str(data).encode(errors="surrogatepass")


def _query_string(query):
    return "&".join(f"{quote(name, errors='replace')}={quote(value[:20_000])}" for name, value in _pairs(query))


def _as_form(body):
    return {"files": [(name, ("a.txt" if name in ("file", "bible") else None, one)) for name, one in _pairs(body)]}
