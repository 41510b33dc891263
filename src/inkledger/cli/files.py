"""The files that a command is given to read or write."""

import glob
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from inkledger.cli.options import option
from inkledger.cli.output import progress, show
from inkledger.messages import say

if TYPE_CHECKING:
    from pydantic import BaseModel

    from inkledger.exchange.source import Source

TextOut = Annotated[
    Path | None,
    option("Write it to this file. PowerShell's > can garble it.", "写入这个文件。PowerShell 的 > 可能造成乱码。"),
]


def read_source(file: Path) -> "Source":
    """`-` is standard input."""
    from inkledger.exchange.source import Source, load_source

    return Source("stdin", sys.stdin.buffer.read()) if str(file) == "-" else load_source(file)


def read_text(file: Path, encoding: str | None = None) -> str:
    """In any usual encoding."""
    from inkledger.exchange.encoding import decode

    decoded = decode(read_source(file), encoding)
    for warning in decoded.warnings:
        progress(str(warning))
    return decoded.text


def expanded(paths: Iterable[Path]) -> list[Path]:
    """Windows shells leave `*.txt` to the program. One that matches nothing stays, to be reported as missing."""
    from inkledger.exchange.folder import natural_key

    found = []
    for path in paths:
        pattern = str(path).replace("[", "[[]")
        is_pattern = bool({"*", "?"} & set(pattern)) and not path.exists()
        matches = sorted(glob.glob(pattern), key=natural_key) if is_pattern else []  # noqa: PTH207
        found += [*map(Path, matches)] or [path]
    return found


def show_text(result: "BaseModel", text: str, out: Path | None, as_json: bool) -> None:
    """The byte order mark keeps Notepad and Word from reading the file in the system's code page."""
    from inkledger.home import write_file

    if out:
        write_file(out, f"{text}\n".encode("utf-8-sig"))
    show(result, say(f"Wrote {out}", f"已写入 {out}") if out else text, as_json)
