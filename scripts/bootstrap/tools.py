"""The programs and files that tests need and pip cannot supply, and where to find them."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

_WINDOWS_PROGRAMS = [Path(os.environ[name]) for name in ("PROGRAMFILES", "PROGRAMFILES(X86)") if name in os.environ]
_USER_CACHE = os.environ.get("LOCALAPPDATA" if sys.platform == "win32" else "XDG_CACHE_HOME")

CACHE = Path(_USER_CACHE or Path.home() / ".cache") / "inkledger-dev"
LLAMA_PREFIX = CACHE / "llama.cpp"
MODEL_FILE = CACHE / "SmolLM2-135M-Instruct-Q8_0.gguf"


@dataclass(frozen=True)
class Tool:
    name: str
    find: Callable[[], Path | None]
    debian_package: str | None = None


def under_ci() -> bool:
    return os.environ.get("CI", "").lower() not in ("", "0", "false")


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def find_program(*candidates: str | Path) -> Path | None:
    """The first that can be run, of names on PATH and full paths."""
    return next((Path(found) for candidate in candidates if (found := shutil.which(candidate))), None)


def whole_chromium() -> Path | None:
    """As an author has it."""
    on_windows = ("Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe")
    return find_program(
        "chromium",
        "google-chrome",
        "chromium-browser",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        *(folder / browser for folder in _WINDOWS_PROGRAMS for browser in on_windows),
    )


def _chromium() -> Path | None:
    """The headless shell draws no toolbar for each new window, and so takes a third less work."""
    return find_program("chromium-headless-shell") or whole_chromium()


def _chinese_font() -> Path | None:
    if sys.platform == "win32":
        return next(Path(os.environ["SYSTEMROOT"], "Fonts").glob("simsun*"), None)
    if sys.platform == "darwin":
        return next(Path("/System/Library/Fonts").rglob("Songti*"), None)
    if not (lister := find_program("fc-list")):
        return None
    files = subprocess.check_output([lister, "--format=%{file}\n", ":lang=zh-cn"]).splitlines()
    return Path(os.fsdecode(files[0])) if files else None


def _initdb() -> Path | None:
    """Debian and the Windows installer keep the server's programs off PATH, in a folder for each version."""
    homes = [Path("/usr/lib/postgresql"), *(folder / "PostgreSQL" for folder in _WINDOWS_PROGRAMS)]
    found = find_program(
        "initdb", *(file for home in homes for file in sorted(home.glob("*/bin/initdb*"), reverse=True))
    )
    return found.resolve() if found else None


def _llama_server() -> Path | None:
    if any(LLAMA_PREFIX.glob("conda-meta/llama.cpp-*.json")):  # written last, so the install was not cut short
        return find_program(LLAMA_PREFIX / "bin/llama-server", LLAMA_PREFIX / "Library/bin/llama-server.exe")
    return find_program("llama-server")


CHROMIUM = Tool("Chromium", _chromium, "chromium-headless-shell")
CJK_FONT = Tool("a Chinese font", _chinese_font, "fonts-noto-cjk")
POSTGRESQL = Tool("PostgreSQL", _initdb, "postgresql")
EPUBCHECK = Tool("epubcheck", lambda: find_program("epubcheck"), "epubcheck")
LLAMA_SERVER = Tool("llama-server", _llama_server)
SMALL_MODEL = Tool("the small model", lambda: MODEL_FILE if MODEL_FILE.exists() else None)

TOOLS = (CHROMIUM, CJK_FONT, POSTGRESQL, EPUBCHECK, LLAMA_SERVER, SMALL_MODEL)
