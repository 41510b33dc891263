"""Refresh the snapshots and the generated references. A change that would break a script is refused."""

import argparse
import os
import sys

from . import ROOT
from .references import pages
from .snapshots import DOORS, record

_CURE = """
Nothing was written. Keep the old form working beside the new one. If only the workbench's own routes have changed,
marked (internal), and the workbench with them, add --internal."""


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m scripts.surface", description=__doc__)
    parser.add_argument("--internal", action="store_true", help="record a break in the workbench's own routes")
    parser.add_argument("--stale", action="store_true", help="only name the references that are out of date")
    options = parser.parse_args()
    os.environ["INKLEDGER_LANGUAGE"] = "en"
    files = {ROOT / "docs" / name: text for name, text in pages().items()}
    if options.stale:
        stale = [file.name for file, text in files.items() if not file.exists() or file.read_text("utf-8") != text]
        if stale:
            print(f"Out of date: {', '.join(stale)}. Run `{parser.prog}`.", file=sys.stderr)
        return int(bool(stale))
    if breaks := record({door: describe() for door, describe in DOORS.items()}, internal_may_break=options.internal):
        print(*breaks, _CURE, sep="\n", file=sys.stderr)
        return 1
    for file, text in files.items():
        file.write_text(text, "utf-8", newline="\n")
    return 0


if __name__ == "__main__":
    sys.exit(main())
