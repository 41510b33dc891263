"""The names that the server answers to. A web page elsewhere must not reach it through the author's browser."""

import ipaddress
import socket
from urllib.parse import urlsplit

from inkledger.errors import BadInput

_DEFAULT_PORTS = {"http": 80, "https": 443}


class Hosts:
    def __init__(self, host: str, public_url: str | None) -> None:
        """`host` is where it listens, and `public_url` where a proxy in front of it does."""
        self.public = _origin_of(public_url) if public_url else None
        self.local_only = _is_loopback(host)
        self._names = {"localhost", host.lower()} | (set() if self.local_only else {socket.gethostname().lower()})
        if self.public:
            self._names.add(urlsplit(self.public).hostname or "")

    def is_own(self, host: str) -> bool:
        """An address cannot be pointed elsewhere, as a name can."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._names or ipaddress.ip_address(name).is_loopback or not self.local_only
        except ValueError:
            return False

    def is_own_page(self, origin: str, host: str) -> bool:
        """A proxy may pass on the name without its port, or its own name for the server."""
        origin = origin.lower()
        if self.public and urlsplit(self.public).hostname == urlsplit(f"//{host}").hostname:
            return origin == self.public
        return origin == self.public or origin.partition("://")[2] == host


def _origin_of(url: str) -> str:
    """As a browser writes it."""
    try:
        parts = urlsplit(url.strip().lower())
        name = (parts.hostname or "").encode("idna").decode()
        if name and parts.scheme in _DEFAULT_PORTS and parts.path in ("", "/") and "@" not in parts.netloc:
            port = "" if parts.port in (None, _DEFAULT_PORTS[parts.scheme]) else f":{parts.port}"
            return f"{parts.scheme}://{f'[{name}]' if ':' in name else name}{port}"
    except ValueError:
        pass
    raise BadInput(
        "bad_public_url",
        f"“{url}” cannot be the public address. Give one like https://books.example.com, with no path.",
        f"“{url}”不能用作公开地址。请写成 https://books.example.com 的形式，不带路径。",
    )


def _is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False
