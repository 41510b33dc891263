"""Stopping a model call when whoever asked for it has gone."""

import asyncio
import inspect
from collections.abc import Callable, Coroutine
from functools import wraps
from typing import Any

from fastapi import Request, Response

_CLIENT_CLOSED = 499


def while_heard(action: Callable[..., Coroutine[Any, Any, Any]]) -> Callable[..., Any]:
    """The same action for `expose`, cancelled if the connection closes."""

    @wraps(action)
    async def run(connection: Request, **arguments: Any) -> Any:
        work, gone = asyncio.create_task(action(**arguments)), asyncio.create_task(_closed(connection))
        try:
            await asyncio.wait([work, gone], return_when=asyncio.FIRST_COMPLETED)
        finally:
            work.cancel()
            gone.cancel()
        await asyncio.wait([work])
        return Response(status_code=_CLIENT_CLOSED) if work.cancelled() else work.result()

    signature = inspect.signature(action, eval_str=True)
    extra = inspect.Parameter("connection", inspect.Parameter.KEYWORD_ONLY, annotation=Request)
    endpoint: Any = run
    endpoint.__signature__ = signature.replace(parameters=[*signature.parameters.values(), extra])
    return run


async def _closed(connection: Request) -> None:
    while (await connection.receive())["type"] != "http.disconnect":
        pass
