"""Calling the Open API: signed in, at the pace it allows, and again where that is safe."""

import hashlib
import json
import uuid
from collections.abc import Iterator
from contextlib import suppress
from threading import Event
from typing import Any, Generic, NamedTuple, TypeVar

import httpx2
from pydantic import BaseModel, ValidationError

from inkledger.errors import ServiceFailure
from inkledger.feishu import clock
from inkledger.feishu.account import App
from inkledger.feishu.failures import INTERNAL, TOKEN_EXPIRED, TOO_FAST, refusal, unreachable

Json = dict[str, Any]
Shape = TypeVar("Shape", bound=BaseModel)

_SIGN_IN = "auth/v3/tenant_access_token/internal"
_RENEWED_EARLY = 300
_WAITS = (0.5, 1, 2, 4, 8, 16, 30)
_TRIES_IN_DOUBT = 3
_READS = ("/search", "/batch_query", _SIGN_IN)
_GAPS = {("docx", True): 0.35, ("docx", False): 0.21, ("wiki", True): 0.61, ("wiki", False): 0.61}
"""Seconds between two calls, by service and by whether they write."""


class Nothing(BaseModel):
    pass


class Page(BaseModel, Generic[Shape]):
    items: list[Shape] | None = None
    files: list[Shape] | None = None
    has_more: bool = False
    page_token: str | None = None
    next_page_token: str | None = None


class _Token(BaseModel):
    tenant_access_token: str
    expire: int


class _Reply(NamedTuple):
    status: int
    code: int | None
    """None if no answer of Feishu's came."""
    said: str
    data: Any = None
    wait: float = 0


class Client:
    def __init__(self, app: App, stop: Event | None = None) -> None:
        self._app, self._stop, self._http = app, stop or Event(), connect(app)
        self._token, self._expires = "", 0.0
        self._free_at: dict[tuple[str, bool], float] = {}
        self.requests = 0

    def close(self) -> None:
        self._http.close()

    def sign_in(self) -> None:
        token = self.call("POST", _SIGN_IN, _Token, {"app_id": self._app.id, "app_secret": self._app.secret})
        self._token, self._expires = token.tenant_access_token, clock.now() + token.expire - _RENEWED_EARLY

    def call(self, method: str, path: str, shape: type[Shape], body: Json | None = None, **query: Any) -> Shape:
        """A write that may have been carried out is sent again only if it has a `client_token`."""
        writes = method != "GET" and not path.endswith(_READS)
        for turn, wait in enumerate((*_WAITS, None), 1):
            if path != _SIGN_IN and clock.now() >= self._expires:
                self.sign_in()
            self._keep_pace(path, writes)
            reply = self._send(method, path, body, query)
            if reply.code == 0:
                return self._read(shape, reply.data)
            in_doubt = reply.code is None or reply.code in INTERNAL or reply.status >= 500
            may_repeat = (not writes or "client_token" in query) and turn < _TRIES_IN_DOUBT
            if reply.code in TOKEN_EXPIRED and turn < _TRIES_IN_DOUBT:
                self._expires = 0
            elif wait and (reply.code in TOO_FAST or reply.status == 429 or (in_doubt and may_repeat)):
                clock.sleep(max(wait, reply.wait))
            else:
                break
        if reply.code is None:
            raise unreachable(self._app.address.root, reply.said)
        raise refusal(path, reply.code, reply.said.replace(self._app.secret, "…"))

    def pages(
        self, method: str, path: str, page: type[Page[Shape]], body: Json | None = None, **query: Any
    ) -> Iterator[Shape]:
        tokens: set[str] = set()
        while True:
            found = self.call(method, path, page, body, **query)
            yield from found.items or found.files or ()
            if not found.has_more:
                return
            if not (token := found.page_token or found.next_page_token) or token in tokens:
                raise unreachable(self._app.address.root, "page_token")
            tokens.add(token)
            query["page_token"] = token

    def _keep_pace(self, path: str, writes: bool) -> None:
        if self._stop.is_set():
            raise ServiceFailure(
                "feishu_stopped", "The sync was stopped. The next goes on from here.", "同步已停止，下次会从这里继续。"
            )
        lane = path.split("/")[0], writes
        if (wait := self._free_at.get(lane, 0) - clock.now()) > 0:
            clock.sleep(wait)
        self._free_at[lane] = clock.now() + _GAPS.get(lane, 0.21 if writes else 0.06)

    def _send(self, method: str, path: str, body: Json | None, query: Json) -> _Reply:
        headers = {"Content-Type": "application/json; charset=utf-8"}
        if path != _SIGN_IN:
            headers["Authorization"] = f"Bearer {self._token}"
        self.requests += 1
        try:
            response = self._http.request(method, self._app.address.url(path), params=query, json=body, headers=headers)
        except httpx2.RequestError as error:
            return _Reply(0, None, type(error).__name__)
        reset = response.headers.get("x-ogw-ratelimit-reset", "")
        wait = min(int(reset), 60) if reset.isdecimal() else 0
        with suppress(ValueError):
            if isinstance(answer := response.json(), dict) and isinstance(answer.get("code"), int):
                return _Reply(
                    response.status_code, answer["code"], str(answer.get("msg")), answer.get("data", answer), wait
                )
        return _Reply(response.status_code, None, f"HTTP {response.status_code}", wait=wait)

    def _read(self, shape: type[Shape], data: Any) -> Shape:
        try:
            return shape.model_validate(data or {})
        except ValidationError as error:  # its own text would repeat the reply, which may hold a token
            raise unreachable(self._app.address.root, ".".join(map(str, error.errors()[0]["loc"]))) from None


def connect(app: App) -> httpx2.Client:
    try:
        return httpx2.Client(trust_env=not app.address.nearby, timeout=httpx2.Timeout(60, connect=15))
    except (ImportError, ValueError, OSError, httpx2.InvalidURL) as error:
        raise unreachable(app.address.root, "HTTPS_PROXY, ALL_PROXY, SSL_CERT_FILE") from error


def client_token(*request: object) -> str:
    """The same for the same request, in the form of a version 4 UUID."""
    digest = hashlib.blake2b(json.dumps(request, sort_keys=True).encode(), digest_size=16).digest()
    return str(uuid.UUID(bytes=digest, version=4))
