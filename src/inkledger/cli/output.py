"""What all commands share: their common arguments, the library, and how results and progress are shown."""

import json
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, Any

from inkledger.cli.options import argument, option
from inkledger.messages import say, use_language

if TYPE_CHECKING:
    from pydantic import BaseModel

    from inkledger.actions.library import Library

AsJson = Annotated[bool, option("Print one JSON document.", "输出一个 JSON 文档。", "--json")]
BookName = Annotated[str, argument("The book's short name.", "书的简称。", metavar="BOOK")]
ChapterRef = Annotated[str, argument("A chapter's number or id.", "章节的序号或 id。", metavar="N")]
ChapterOption = Annotated[
    str | None, option("A chapter's number or id.", "章节的序号或 id。", "--chapter", metavar="N")
]


@contextmanager
def open_library(*, daily_backup: bool = True, always_warn: bool = False) -> Iterator["Library"]:
    """The day's backup comes after the command's work, so that no draft waits for it."""
    from inkledger.actions.library import Library
    from inkledger.store.location import daily_warning, location_warning

    library = Library.open()
    try:
        use_language(library.settings.language)
        if (file := library.database.file) and (hazard := (location_warning if always_warn else daily_warning)(file)):
            progress(str(hazard))
        yield library
        if daily_backup and (warning := library.back_up_daily()):
            progress(warning)
    finally:
        library.close()


def show(result: "BaseModel | Mapping[str, Any]", text: str, as_json: bool) -> None:
    """A command's one result: as JSON, or as `text` for people."""
    if as_json:
        print_json(result)
    elif text:
        print(text)


def print_json(document: "BaseModel | Mapping[str, Any]") -> None:
    from pydantic_core import to_jsonable_python

    # PowerShell reads a pipe in the console's code page, where only escapes come through whole.
    is_utf8 = (sys.stdout.encoding or "").lower().replace("-", "") == "utf8"
    unicode = is_utf8 and (sys.platform != "win32" or sys.stdout.isatty())
    print(json.dumps(document, default=to_jsonable_python, ensure_ascii=not unicode, indent=2))


def progress(text: str) -> None:
    """Hints, warnings and progress go to standard error."""
    print(text, file=sys.stderr, flush=True)


def chapter_count(count: int) -> str:
    return say("1 chapter" if count == 1 else f"{count:,} chapters", f"{count} 章")
