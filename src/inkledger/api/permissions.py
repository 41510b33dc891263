"""What a token needs for each route. Nothing has to be declared: a route that names no book is the owner's."""

import asyncio

from fastapi import Request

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


async def permit(request: Request) -> None:
    """The application runs this before every route. Only the pages that need no token come without a grant."""
    grant: Grant | None = request.scope["grant"]
    if grant is None or grant.owner:
        return
    name = request.scope["route"].operation_id
    declared = ACTIONS.get(name)
    writes = declared.writes if declared else request.method != "GET"
    if name not in _FILTERED:
        book = None if declared and declared.owner else request.path_params.get("book")
        await asyncio.to_thread(authorize, request.app.state.library, grant, book, writes=writes)
    elif writes:
        grant.need_writing()
