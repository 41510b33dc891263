"""Running the web application."""

import errno
import logging
import os
import socket
import sys
from collections.abc import Callable
from types import FrameType
from typing import NamedTuple
from urllib.parse import quote

import uvicorn

from inkledger.actions.background import Background
from inkledger.actions.library import Library
from inkledger.api.app import create_app
from inkledger.errors import BadInput

DEFAULT_PORT = 8770
_PORTS_TRIED = 20
_CLOSING_SECONDS = 2
_SWITCH_SECONDS = 0.001 if sys.platform == "win32" else 0.0001  # Windows cannot wait for less than a millisecond


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, background: Background, ready: Callable[[], None]) -> None:
        super().__init__(config)
        self._background, self._ready = background, ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._ready()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """The signal is not raised again afterwards, so that running jobs are handed back first."""
        self._background.stopping.set()
        self.force_exit, self.should_exit = self.should_exit, True


class Serving(NamedTuple):
    host: str
    port: int | None
    public_url: str | None = None
    jobs: bool = True


def serve(library: Library, serving: Serving, ready: Callable[[str], None]) -> None:
    """Until interrupted. `ready` is given the address, signed in."""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(message)s")
    sys.setswitchinterval(_SWITCH_SECONDS)  # a request should not wait 5 ms behind background work at every turn
    host, port, public_url, jobs = serving
    with _listen(host, port) as listener:
        shown = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}.get(host, f"[{host}]" if ":" in host else host)
        address = f"http://{shown}:{listener.getsockname()[1]}/#token={quote(library.home.token())}"
        app = create_app(library, host, public_url)
        config = uvicorn.Config(
            app,
            log_config=None,
            access_log=False,
            lifespan="off",
            ws="none",
            loop="asyncio:SelectorEventLoop",  # Windows' default stops listening if a client hangs up as it connects
            timeout_graceful_shutdown=_CLOSING_SECONDS,
        )
        with app.state.background.running(jobs=jobs):
            _Server(config, app.state.background, lambda: ready(address)).run([listener])


def _listen(host: str, port: int | None) -> socket.socket:
    """Without a port, the first free one from the default; or any, since Windows reserves ports by the hundred."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    ports = [*range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TRIED), 0] if port is None else [port]
    for candidate in ports:
        try:
            listener = socket.create_server((host, candidate), family=family)
        except OSError as error:
            if error.errno in (errno.EADDRINUSE, errno.EACCES) and candidate != ports[-1]:
                continue
            cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
            raise BadInput(
                "cannot_listen",
                f"Cannot listen on {host}:{candidate} ({cause}). Choose another with --port or --host.",
                f"无法监听 {host}:{candidate}（{cause}）。请用 --port 或 --host 另选一个。",
            ) from error
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        break
    return listener
