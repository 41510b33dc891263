"""The web application."""

import mimetypes
from importlib.metadata import version
from pathlib import Path

from fastapi import APIRouter, Depends, FastAPI
from fastapi.responses import FileResponse, Response
from fastapi.security import HTTPBearer
from fastapi.staticfiles import StaticFiles
from starlette.routing import Route

from inkledger.actions.background import Background
from inkledger.actions.library import Library
from inkledger.api.bodies import Bodies
from inkledger.api.errors import Refusal, explain_errors, refusal
from inkledger.api.guard import API, Guard
from inkledger.api.hosts import Hosts
from inkledger.api.permissions import permit
from inkledger.api.public import MarkedApp
from inkledger.api.routes import ROUTERS
from inkledger.api.routes.agents import McpDoor
from inkledger.messages import say

STATIC = Path(__file__).with_name("static")
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
"""Python takes these from the Windows registry, where other programs often leave them wrong."""


def create_app(library: Library, host: str = "127.0.0.1", public_url: str | None = None) -> FastAPI:
    """Its background work is not started."""
    app = declare_app()
    app.state.background = Background(library)
    app.state.library = library
    for suffix, kind in _TYPES.items():
        mimetypes.add_type(kind, suffix)
    app.add_middleware(Bodies)
    app.add_middleware(Guard, library=library, hosts=Hosts(host, public_url))
    app.router.routes.append(Route("/mcp", McpDoor()))
    app.mount("/assets", StaticFiles(directory=STATIC / "assets", check_dir=False))
    return app


def declare_app() -> FastAPI:
    # The interactive documentation pages are off, since they load their scripts from another host.
    app = MarkedApp(
        title="Inkledger", version=version("inkledger"), docs_url=None, redoc_url=None, dependencies=[Depends(permit)]
    )
    explain_errors(app)
    api = APIRouter(dependencies=[Depends(HTTPBearer(auto_error=False))], responses={"4XX": {"model": Refusal}})
    for router in ROUTERS:
        api.include_router(router)
    app.include_router(api, prefix=API)
    app.add_api_route(f"{API}/openapi.json", app.openapi, include_in_schema=False)
    app.add_api_route(f"{API}/health", health, operation_id="health")
    app.add_api_route("/health", health, include_in_schema=False)
    app.add_api_route("/", _workbench, include_in_schema=False)
    return app


async def health() -> dict[str, str]:
    """Needs no token."""
    return {"status": "ok", "product": "inkledger"}


async def _workbench() -> Response:
    if (page := STATIC / "index.html").is_file():
        return FileResponse(page)
    en = "The workbench has not been built in this checkout. Start it with `python3 scripts/run.py`."
    return refusal(503, "not_built", say(en, "工作台尚未构建。请用 `python3 scripts/run.py` 启动。"))
