"""Running a command: language, encodings, exit codes, and failures without a traceback."""

import gc
import io
import os
import re
import sys
import tomllib
from collections.abc import Sequence
from contextlib import suppress

import typer

from inkledger.errors import BadInput, InkledgerError
from inkledger.home import file_failure, home_path
from inkledger.messages import use_language

_PIPE_CLOSED = 141


class _Interrupted(InkledgerError):
    exit_code = 130


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if arguments is None else arguments) or ["help"]
    if arguments[0] in ("help", "/?"):
        arguments = [*arguments[1:], "--help"]
    gc.set_threshold(20_000, 20, 50)  # a full collection slows the imports, and stops a server for a tenth of a second
    _settle_encodings()
    _settle_language()
    from inkledger.cli.output import print_json, progress  # help is worded on import, so the language comes first

    try:
        return _run(arguments)
    except InkledgerError as error:
        if "--json" in arguments:
            print_json(error.fields | {"error": {"code": error.code, "message": str(error)}})
        else:
            progress(str(error))
        return error.exit_code


def _run(arguments: list[str]) -> int:
    from inkledger.cli.app import app_for
    from inkledger.cli.usage import describe_misuse

    try:
        _refuse_garbled(arguments)
        status = typer.main.get_command(app_for(arguments[0])).main(arguments, "inkledger", standalone_mode=False)
    except typer.Abort as error:
        raise _Interrupted("interrupted", "Stopped.", "已停止。") from error
    except SystemExit as error:
        if isinstance(error.__context__, BrokenPipeError):  # typer would exit with 1, which says that a check failed
            return _PIPE_CLOSED
        raise
    except typer.TyperException as error:
        words = describe_misuse(error)
        raise BadInput("usage", words, words) from error
    except (OSError, ValueError) as error:
        if explained := _explained(error):
            raise explained from error
        raise
    if status == _Interrupted.exit_code:
        raise _Interrupted(
            "interrupted", "Stopped. Any text that had arrived is kept.", "已停止。已经收到的文字都已保留。"
        )
    return status if isinstance(status, int) else 0


def _refuse_garbled(arguments: list[str]) -> None:
    """Bytes in another encoding stand for words, which storing would drop. A file or folder may be named with them."""
    for argument in arguments:
        garbled = re.match(r"(?:--[\w-]+=)?(.*[\ud800-\udfff][^/\\]*)", argument, re.DOTALL)
        if garbled and not os.path.lexists(garbled[1]):
            argument.encode()  # raises what `_explained` words


def _explained(error: OSError | ValueError) -> InkledgerError | None:
    from pydantic import ValidationError

    from inkledger.cli.usage import reworded
    from inkledger.settings import describe_invalid

    if isinstance(error, ValidationError):
        faults = reworded(describe_invalid(error))
        return BadInput("usage", f"A value is not valid ({faults}).", f"参数有误（{faults}）。")
    if isinstance(error, UnicodeEncodeError):
        words = ascii(error.object[error.start : error.end])
        return BadInput(
            "bad_characters",
            f"This system's encoding cannot carry {words} in a name or an argument. Set PYTHONUTF8=1, and use a "
            "UTF-8 terminal.",
            f"系统当前的编码无法表示名称或参数里的 {words}。请设置 PYTHONUTF8=1，并使用 UTF-8 终端。",
        )
    return file_failure(error) if isinstance(error, OSError) else None


def _settle_encodings() -> None:
    """A file or pipe gets UTF-8 whatever the console's code page, and no character can make printing fail."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            own = stream.isatty() or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=stream.encoding if own else "utf-8", errors="backslashreplace")


def _settle_language() -> None:
    """Read without the settings' model, which is slow to load. A command that needs a damaged file reports it."""
    with suppress(OSError, ValueError):
        language = tomllib.loads((home_path() / "settings.toml").read_text("utf-8-sig")).get("language")
        if language in ("zh", "en"):
            use_language(language)
