"""The prose check on files and strings. It opens no library."""

import os
from pathlib import Path

from inkledger.actions.prose_files import Work, open_files, read_baseline
from inkledger.errors import BadInput
from inkledger.exchange.source import Source
from inkledger.scripting.copying import copies, copy
from inkledger.scripting.results import CheckedChapter, CheckResult, Finding


def check(
    *files: str | os.PathLike[str], baseline: str | os.PathLike[str] = "default", encoding: str | None = None
) -> CheckResult:
    """Look for a model's habits, repeats and slips in manuscript files, read as one book. No model is called.

    `baseline` is `default`, `strict`, or a file made by `inkledger calibrate`.
    """
    if not files:
        raise BadInput("usage", "Give at least one file to check.", "请至少给出一个要检查的文件。")
    return checked(open_files([*map(Path, files)], None, read_baseline(os.fspath(baseline)), None, encoding))


def check_text(text: str, *, baseline: str | os.PathLike[str] = "default") -> CheckResult:
    """As `check`, for a string that holds what a TXT file would."""
    source = Source("text.txt", text.encode(errors="replace"))
    return checked(open_files([source], None, read_baseline(os.fspath(baseline)), None, "utf-8"))


def checked(work: Work) -> CheckResult:
    report = work.report()
    chapters = [copy(CheckedChapter, one, findings=copies(Finding, one.findings)) for one in report.chapters]
    return copy(CheckResult, report, chapters=chapters)
