"""What a request's body may be: how large, counted as it arrives, and what its JSON may hold."""

import json
import re
from collections.abc import Callable
from typing import Any

from fastapi.params import Form
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from inkledger.api.errors import answer
from inkledger.errors import InkledgerError, OutOfRange, TooLarge
from inkledger.exchange.limits import MAX_BYTES
from inkledger.store.storable import storable_json

LARGEST_BODY = 16 << 20
LARGEST_UPLOAD = MAX_BYTES + LARGEST_BODY
MOST_VALUES = 200_000
"""A value takes far more memory than the few bytes that it is sent in."""
_LARGEST_NUMBER = 2**53
_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)


class Bodies:
    """Inside the guard, so that nothing is read from a caller without a token."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["grant"] is None or scope["method"] == "GET":  # no body is read
            return await self._app(scope, receive, send)
        if Headers(scope=scope).get("content-type", "").lower().startswith("multipart/form-data"):
            return await self._app(scope, _as_upload(scope, receive), send)
        try:
            waiting = [await _whole(_limited(scope, receive, lambda: LARGEST_BODY))]
        except InkledgerError as error:
            return await answer(error)(scope, receive, send)

        async def replay() -> Message:
            return waiting.pop() if waiting else await receive()

        return await self._app(scope, replay, send)


def _as_upload(scope: Scope, receive: Receive) -> Receive:
    """Files go to disk as they come. By the time they are asked for, the route is known."""

    def limit() -> int:
        field = getattr(scope.get("route"), "body_field", None)
        return LARGEST_UPLOAD if field and isinstance(field.field_info, Form) else LARGEST_BODY

    limited = _limited(scope, receive, limit)

    async def upload() -> Message:
        try:
            return await limited()
        except TooLarge as error:  # FastAPI reports any other exception as a body that it could not parse
            raise HTTPException(error.http_status) from error

    return upload


def _limited(scope: Scope, receive: Receive, limit: Callable[[], int]) -> Receive:
    length = Headers(scope=scope).get("content-length", "")
    declared, received = float(length) if length.isdecimal() else 0, 0

    async def counted() -> Message:
        nonlocal received
        if declared <= limit():
            message = await receive()
            received += len(message.get("body", b""))
            if received <= limit():
                return message
        raise _too_large(limit())

    return counted


async def _whole(receive: Receive) -> Message:
    body = bytearray()
    while (message := await receive())["type"] == "http.request":
        body += message.get("body", b"")
        if not message.get("more_body"):
            return {"type": "http.request", "body": _checked(bytes(body))}
    return message


def _checked(body: bytes) -> bytes:
    """JSON comes back without what cannot be stored. Anything else is left for the route to take or refuse."""
    if len(body) > MOST_VALUES and _count_values(body) > MOST_VALUES:
        raise TooLarge(
            "too_large",
            f"The request holds over {MOST_VALUES:,} values or lines. Send it in parts, or import the text as a file.",
            f"请求里的数据超过 {MOST_VALUES:,} 项（或行）。请分批发送，或把文字作为文件导入。",
        )
    try:
        document = json.loads(body, parse_int=_number(int), parse_float=_number(float), parse_constant=_number(float))
        return storable_json(document).encode()
    except (ValueError, RecursionError):
        return body


def _count_values(body: bytes) -> int:
    """About, and without building them. Each line of a text will be one."""
    if json.detect_encoding(body) not in ("utf-8", "utf-8-sig"):
        body = body.decode(json.detect_encoding(body), "replace").encode()
    outside, strings = _STRING.subn(b"", body, 2 * MOST_VALUES + 1)
    return max(strings // 2, sum(map(outside.count, (b",", b"[", b"{", b"&"))), body.count(rb"\n"))


def _number(kind: Callable[[str], Any]) -> Callable[[str], Any]:
    def read(written: str) -> Any:
        if not abs(float(written)) <= _LARGEST_NUMBER:
            raise OutOfRange(
                "out_of_range",
                f"The number {written[:24]} cannot be used. Give an ordinary one, of at most 15 digits.",
                f"无法使用数字 {written[:24]}。请给出不超过 15 位的普通数字。",
            )
        return kind(written)

    return read


def _too_large(limit: int) -> TooLarge:
    if limit == LARGEST_BODY:
        en, zh = "Import so much text as a file.", "这么多文字请作为文件导入。"
    else:
        limit, en, zh = MAX_BYTES, "Divide the manuscript into several books.", "请把稿件分成几本书。"
    return TooLarge("too_large", f"The request is over {limit >> 20} MB. {en}", f"请求超过 {limit >> 20} MB。{zh}")
