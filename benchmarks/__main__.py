"""Run the benchmarks one after another, and print each figure beside its target.

python -m benchmarks [NAME ...] [--prose BOOK.txt ...]

Exits with 1 if a target is missed or a benchmark fails. Give it an idle machine.
"""

import argparse
import os
import subprocess
import sys
import time
from pathlib import Path

from benchmarks.figures import MISSED, ROW

_BENCHMARKS = {
    "starting": [],
    "writing": [],
    "desk": [],
    "context": [],
    "ledger": [],
    "rules": ["speed", "xuanhuan", "harbour"],
    "prose": [],
    "importing": [],
    "planning": [],
    "insight": [],
    "agents": [],
    "autopilot": [],
    "feishu": [],
    "studio": [],
    "kills": [],
}


def rows_of(name: str, prose: list[str]) -> list[str]:
    command = [sys.executable, "-m", f"benchmarks.{name}", *_BENCHMARKS[name]]
    command += ["--prose", *prose] * (name == "context")
    environment = os.environ | {"PYTHONUTF8": "1", "PYTHONDONTWRITEBYTECODE": ""}  # an installed package is compiled
    rows, began = [], time.perf_counter()
    print(f"== {name}", file=sys.stderr, flush=True)
    with subprocess.Popen(
        command, cwd=Path(__file__).parents[1], env=environment, stdout=subprocess.PIPE, encoding="utf-8"
    ) as process:
        for line in process.stdout:
            print(line, end="", file=sys.stderr, flush=True)
            rows += [line.rstrip()] * line.startswith(ROW)
    print(f"({time.perf_counter() - began:.0f} s)", file=sys.stderr)
    if process.returncode or not rows:
        rows.append(f"{ROW}The benchmark failed, with status {process.returncode} | | | {MISSED} |")
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"default: all of {', '.join(_BENCHMARKS)}")
    parser.add_argument("--prose", type=os.path.abspath, nargs="+", default=[], help="Chinese novels, for context")
    arguments = parser.parse_args()
    names = arguments.names or list(_BENCHMARKS)
    if unknown := set(names) - set(_BENCHMARKS):
        parser.error(f"no benchmark is called {', '.join(sorted(unknown))}")
    tables = {name: rows_of(name, arguments.prose) for name in names}
    for name, rows in tables.items():
        print(f"\n## {name}\n\n| Figure | Measured | Target | |\n| --- | --- | --- | --- |", *rows, sep="\n")
    missed = sum(MISSED in row for rows in tables.values() for row in rows)
    print(f"\nMissed: {missed}")
    sys.exit(bool(missed))


if __name__ == "__main__":
    main()
