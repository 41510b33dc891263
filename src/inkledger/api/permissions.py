"""What a token needs for each route. Nothing has to be declared: a route that names no book is the owner's."""

import asyncio
from typing import Literal, NamedTuple

from fastapi import Request
from fastapi.routing import APIRoute

from inkledger.access.grants import Grant
from inkledger.actions.access import authorize
from inkledger.actions.registry import ACTIONS

_FILTERED = {
    "get_access",
    "list_genres",
    "list_shelf",
    "events",
    "list_jobs",
    "read_usage",
    "read_health",
    "list_paste_requests",
    "show_paste_request",
    "reply_to_paste_request",
    "drop_paste_request",
}
"""They name no book, and keep to the token's books by themselves."""


class Need(NamedTuple):
    scope: Literal["owner", "book", "any"]
    writes: bool


def need_of(route: APIRoute) -> Need:
    declared = ACTIONS.get(route.operation_id or "")
    writes = declared.writes if declared else route.methods != {"GET"}
    if declared and declared.owner:
        return Need("owner", writes)
    return Need("book" if "{book}" in route.path else "any" if route.operation_id in _FILTERED else "owner", writes)


async def permit(request: Request) -> None:
    """The application runs this before every route. Only the pages that need no token come without a grant."""
    grant: Grant | None = request.scope["grant"]
    if grant is None or grant.owner:
        return
    need = need_of(request.scope["route"])
    if need.scope == "owner":
        grant.need_owner()
    elif need.scope == "book":
        library = request.app.state.library
        await asyncio.to_thread(authorize, library, grant, request.path_params["book"], writes=need.writes)
    elif need.writes:
        grant.need_writing()
