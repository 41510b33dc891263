"""Who may talk to the server. Every path needs a token, except the few that are listed here."""

import asyncio
from contextlib import suppress

from fastapi.responses import JSONResponse
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from inkledger.access.grants import OWNER, Grant, holding
from inkledger.actions.access import authenticate, is_home_token
from inkledger.actions.library import Library
from inkledger.api.errors import answer, refusal
from inkledger.api.hosts import Hosts
from inkledger.errors import InkledgerError, Unauthorized
from inkledger.home import file_failure
from inkledger.messages import Language, say, use_language

API = "/api/v1"
OPEN = ("/", "/health", "/openapi.json", f"{API}/health", f"{API}/openapi.json")
RECHECK_SECONDS = 1.0
_ASSETS = "/assets/"
_RESPONSE_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; "
    "base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}


class Guard:
    """It leaves the caller's grant in `scope["grant"]`, and holds it while the request is answered."""

    def __init__(self, app: ASGIApp, library: Library, hosts: Hosts) -> None:
        self._app, self._library, self._hosts = app, library, hosts

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_RESPONSE_HEADERS)
                headers.setdefault("Cache-Control", "no-cache" if scope["path"].startswith(_ASSETS) else "no-store")
            await send(message)

        headers = Headers(scope=scope)
        use_language(_language(headers.get("accept-language", "")))
        scope["grant"] = None
        refused = self._foreign(headers) or await self._admit(scope, _secret(headers))
        if refused or scope["grant"] is None:
            return await (refused or self._app)(scope, receive, send_guarded)
        with holding(scope["grant"]):
            return await self._answer(scope, receive, send_guarded, _secret(headers))

    def _foreign(self, headers: Headers) -> JSONResponse | None:
        host = headers.get("host", "").lower()
        if not self._hosts.is_own(host):
            en = "The server does not answer to that name. Use the address that `inkledger serve` printed"
            zh = "服务器不接受这个域名。请使用 `inkledger serve` 显示的地址；若经过代理，请用 --public-url 启动。"
            return refusal(403, "bad_host", say(f"{en}; behind a proxy, start it with --public-url.", zh))
        if (origin := headers.get("origin")) and not self._hosts.is_own_page(origin, host):
            en = "Requests from other sites are refused. Behind a proxy, start the server with --public-url."
            return refusal(403, "bad_origin", say(en, "不接受其他网站的请求。若经过代理，请用 --public-url 启动。"))
        return None

    async def _admit(self, scope: Scope, secret: str) -> JSONResponse | None:
        if scope["path"] in OPEN or scope["path"].startswith(_ASSETS):
            return None
        try:
            scope["grant"] = await self._grant(secret)
        except OSError as error:
            return answer(file_failure(error))
        except InkledgerError as error:
            response = answer(error)
            if isinstance(error, Unauthorized):
                response.headers["WWW-Authenticate"] = "Bearer"
            return response
        return None

    async def _grant(self, secret: str) -> Grant:
        if is_home_token(self._library, secret):
            return OWNER
        return await asyncio.to_thread(authenticate, self._library, secret)

    async def _answer(self, scope: Scope, receive: Receive, send: Send, secret: str) -> None:
        """An event stream is ended once its token is revoked."""
        watchers: list[asyncio.Task[None]] = []

        async def watch() -> None:
            with suppress(InkledgerError):  # a token that cannot be checked counts as revoked; a page connects again
                while await self._grant(secret):
                    await asyncio.sleep(RECHECK_SECONDS)
            cut.reschedule(0)

        async def send_watched(message: Message) -> None:
            if message["type"] == "http.response.start" and _is_stream(message):
                watchers.append(asyncio.create_task(watch()))
            await send(message)

        try:
            async with asyncio.timeout(None) as cut:
                await self._app(scope, receive, send_watched)
        except TimeoutError:
            if not cut.expired():
                raise
            await send({"type": "http.response.body"})
        finally:
            for watcher in watchers:
                watcher.cancel()


def _is_stream(start: Message) -> bool:
    return Headers(raw=start.get("headers", [])).get("content-type", "").startswith("text/event-stream")


def _secret(headers: Headers) -> str:
    scheme, _, token = headers.get("authorization", "").partition(" ")
    return token.encode("latin-1").strip().decode(errors="replace") if scheme.lower() == "bearer" else ""


def _language(accepted: str) -> Language | None:
    return "zh" if accepted.lower().startswith("zh") else "en" if accepted[:1].isalpha() else None
