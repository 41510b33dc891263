"""Inkledger: a workbench for writing long novels with a language model.

    with inkledger.open_library() as library:
        for note in library.book("novel").audit(offline=True).notes:
            print(note.chapter, note.quote, note.message)

The names in `__all__`, imported from here, are the public Python API. Every module and subpackage is private, and may
change in any release.
"""

from typing import TYPE_CHECKING

__version__ = "0.1.0"
__all__ = [
    "AuditResult",
    "Book",
    "Chapter",
    "CheckResult",
    "CheckedChapter",
    "Draft",
    "EditResult",
    "Estimate",
    "ExportResult",
    "Finding",
    "ImportResult",
    "ImportedChapter",
    "InkledgerError",
    "Library",
    "Note",
    "Passage",
    "__version__",
    "check",
    "check_text",
    "open_library",
]

if TYPE_CHECKING:
    from inkledger.errors import InkledgerError
    from inkledger.scripting.checking import check, check_text
    from inkledger.scripting.library import Book, Library, open_library
    from inkledger.scripting.results import (
        AuditResult,
        Chapter,
        CheckedChapter,
        CheckResult,
        Draft,
        EditResult,
        Estimate,
        ExportResult,
        Finding,
        ImportedChapter,
        ImportResult,
        Note,
        Passage,
    )
else:
    # Every command imports this file, so a name is loaded only when it is asked for.
    _SOURCES = {
        "errors": ["InkledgerError"],
        "scripting.checking": ["check", "check_text"],
        "scripting.library": ["Book", "Library", "open_library"],
    }

    def __getattr__(name):
        from importlib import import_module

        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        source = next((source for source, names in _SOURCES.items() if name in names), "scripting.results")
        return getattr(import_module(f"{__name__}.{source}"), name)

    def __dir__():
        return __all__
