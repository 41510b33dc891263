"""A stand-in for Feishu's Open API, with its limits, delays and errors, on a clock that never makes a test wait."""

import json
import re
import threading
import uuid
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

import httpx2

from tests.support.feishu.bitable import Bitable
from tests.support.feishu.docx import Docx
from tests.support.feishu.drive import Drive
from tests.support.feishu.parts import APP, Clock, Error, Rates

APP_ID, SECRET = "cli_a1b2c3", "s3cretOfTheStandIn"
_SCOPES = {
    "bitable": "bitable:app",
    "docx": "docx:document",
    "drive": "drive:drive",
    "wiki": "wiki:wiki",
    "contact": "contact:contact.base:readonly",
}


class Request(NamedTuple):
    method: str
    path: str
    body: str

    @property
    def writes(self):
        return self.method != "GET" and not self.path.endswith(("/search", "/batch_query", "/internal"))


class Feishu:
    def __init__(self):
        self.clock, self.lag, self.token_lasts = Clock(), 2, 7200
        self.rates, self.scopes = Rates(self.clock), set(_SCOPES.values())
        self.requests, self.refusals = [], []
        self.before = self.after = lambda request: None
        """Called around each request; either may raise."""
        self._ids, self._tokens, self._done = 0, {}, {}
        self.docx, self.bitable = Docx(self), Bitable(self)
        self.drive = Drive(self)
        own = [("GET", "contact/v3/users/*", self._user)]
        routes = [*own, *self.drive.routes(), *self.docx.routes(), *self.bitable.routes()]
        self._routes = [(method, re.compile(path.replace("*", r"(\w+)")), answer) for method, path, answer in routes]

    def new_id(self, prefix):
        self._ids += 1
        return f"{prefix}{self._ids:06}"

    def named(self, who):
        return {"name": {"ou_lin": "林编辑"}.get(who, "墨账")} if _SCOPES["contact"] in self.scopes else {}

    def _user(self, query, body, who):
        return {"user": self.named(who)}

    def files(self, kind):
        return [one for one in self.drive.files.values() if one.kind == kind and one.parent and one.meta.latest]

    @property
    def base(self):
        [file] = self.files("bitable")
        return file.content

    def document(self, title):
        [found] = [one.content for one in self.files("docx") if one.content.title == title]
        return found

    def handle(self, method, url, authorization, content):
        """Returns the HTTP status and the answer."""
        parts = urlsplit(url)
        request = Request(method, parts.path.removeprefix("/open-apis/"), content.decode())
        self.clock.sleep(0.01)
        self.requests.append(request)
        try:
            self.before(request)
            answer = self._answer(request, dict(parse_qsl(parts.query)), authorization, json.loads(content or "{}"))
            self.after(request)
        except Error as error:
            self.refusals.append(error.code)
            return error.status, {"code": error.code, "msg": error.message}
        return 200, {"code": 0, "msg": "success"} | answer

    def _answer(self, request, query, authorization, body):
        if request.path == "auth/v3/tenant_access_token/internal":
            if (body.get("app_id"), body.get("app_secret")) != (APP_ID, SECRET):
                raise Error(10014, f"app secret invalid: {body.get('app_secret')}")
            self._tokens[token := self.new_id("t-")] = self.clock.now() + self.token_lasts
            return {"tenant_access_token": token, "expire": self.token_lasts}
        if self._tokens.get((authorization or "").removeprefix("Bearer "), 0) <= self.clock.now():
            raise Error(99991663, "Invalid access token for authorization", 400)
        if request.path == "bot/v3/info":
            return {"bot": {"open_id": APP, "app_name": "墨账"}}
        if (scope := _SCOPES[request.path.split("/")[0]]) not in self.scopes:
            raise Error(99991672, f"Access denied. One of the following scopes is required: [{scope}]", 400)
        once = query.get("client_token")
        if once and uuid.UUID(once).version != 4:
            raise Error(1254037, "Invalid client token", 400)
        if once in self._done:
            return self._done[once]
        for method, path, answer in self._routes:
            if method == request.method and (found := path.fullmatch(request.path)):
                answered = {"data": answer(query, body, *found.groups())}
                self._done |= {once: answered} if once else {}
                return answered
        raise Error(404, "page not found", 404)

    def stand_in(self, monkeypatch):
        """For the network and the clock."""
        monkeypatch.setattr("inkledger.feishu.client.connect", self.connect)
        monkeypatch.setattr("inkledger.feishu.clock.now", self.clock.now)
        monkeypatch.setattr("inkledger.feishu.clock.sleep", self.clock.sleep)
        return self

    def connect(self, app):
        """No socket is opened."""

        def answer(request):
            status, body = self.handle(
                request.method, str(request.url), request.headers.get("authorization"), request.content
            )
            return httpx2.Response(status, json=body)

        return httpx2.Client(transport=httpx2.MockTransport(answer), trust_env=False)

    @contextmanager
    def served(self):
        """Over HTTP, on loopback. Gives its address."""
        feishu, turn = self, threading.Lock()

        class Handler(BaseHTTPRequestHandler):
            def answer(self):
                content = self.rfile.read(int(self.headers.get("Content-Length") or 0))
                with turn:
                    status, body = feishu.handle(self.command, self.path, self.headers.get("Authorization"), content)
                self.send_response(status)
                self.send_header("Content-Type", "application/json; charset=utf-8")
                self.end_headers()
                self.wfile.write(json.dumps(body).encode())

            do_GET = do_POST = do_PATCH = do_DELETE = answer

            def log_message(self, *_):
                pass

        with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
            threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
            try:
                yield f"http://127.0.0.1:{server.server_port}"
            finally:
                server.shutdown()
