"""Rows as columns that line up on a terminal, whether their text is Chinese or not. A pipe gets them with tabs."""

import sys
from collections.abc import Iterable
from itertools import zip_longest

_WIDEST_COLUMN = 44


def table(lines: Iterable[str]) -> str:
    """A line without tabs is left alone, and a cell that is too wide pushes only its own row out of line."""
    if not sys.stdout.isatty():
        return "\n".join(lines)
    from rich.cells import cell_len

    rows = [line.split("\t") for line in lines]
    columns = zip_longest(*(row[:-1] for row in rows), fillvalue="")
    widths = [min(max(map(cell_len, column)), _WIDEST_COLUMN) for column in columns]
    padded = (
        [*(cell + " " * (width - cell_len(cell)) for cell, width in zip(row[:-1], widths, strict=False)), row[-1]]
        for row in rows
    )
    return "\n".join("  ".join(row).rstrip() for row in padded)
