"""How a benchmark reports. Each figure is a row of a Markdown table, which `python -m benchmarks` gathers."""

import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

import psutil

ROW = "| "
MISSED = "**missed**"


def figure(name: str, value: float, unit: str = "", *, most: float | None = None, least: float | None = None) -> None:
    """`most` or `least` is its target."""
    target = verdict = ""
    if most is not None:
        target, verdict = f"≤ {_shown(most, unit)}", "met" if value <= most else MISSED
    elif least is not None:
        target, verdict = f"≥ {_shown(least, unit)}", "met" if value >= least else MISSED
    print(f"{ROW}{name} | {_shown(value, unit)} | {target} | {verdict} |", flush=True)


def _shown(value: float, unit: str) -> str:
    number = f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
    return number + (unit if unit in ("", "%", "×") else f" {unit}")


def milliseconds(runs: Iterable[Callable[[], object]], after: Callable[[], object] = lambda: None) -> list[float]:
    """By the clock. `after` follows each run, and is not timed."""
    taken = []
    for run in runs:
        start = time.perf_counter()
        run()
        taken.append((time.perf_counter() - start) * 1000)
        after()
    return taken


def use_home(home: Path | str) -> None:
    """And nothing of the author's own set-up."""
    for name in [name for name in os.environ if name.startswith("INKLEDGER_")]:
        del os.environ[name]
    os.environ["INKLEDGER_HOME"] = str(home)


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output: bytes


def run_command(*arguments: object, accepted: tuple[int, ...] = (0,)) -> Run:
    """A whole `inkledger` command in a new process, with its peak memory."""
    command = [sys.executable, "-m", "inkledger", *map(str, arguments)]
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        start, peak = time.perf_counter(), 0
        process = psutil.Popen(command, stdout=output, stderr=errors)
        while process.poll() is None:
            try:
                peak = max(peak, process.memory_info().rss)
            except psutil.NoSuchProcess:
                break
            time.sleep(0.01)
        status, seconds = process.wait(), time.perf_counter() - start
        output.seek(0)
        errors.seek(0)
        if status not in accepted:
            sys.exit(f"{' '.join(command)} exited with {status}:\n{(output.read() + errors.read()).decode()}")
        return Run(seconds, peak / 1e6, output.read())
