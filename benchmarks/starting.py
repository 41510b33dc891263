"""How soon the command answers, and the server is ready: python -m benchmarks.starting

Ready is when the workbench has its list of books, in a library of one book of 1,000 chapters.
"""

import tempfile
import time
from pathlib import Path
from statistics import median

import psutil

from benchmarks.books import Serial
from benchmarks.figures import figure, run_command, use_home
from tests.support.served import served

_ROUNDS = 9
_IDLE_SECONDS = 15


def seconds_to_serve() -> float:
    began = time.perf_counter()
    with served() as server:
        server.api.get("/books").raise_for_status()
        return time.perf_counter() - began


def idle_share() -> float:
    """Of one core, once the server has settled."""
    with served() as server:
        time.sleep(_IDLE_SECONDS)
        return psutil.Process(server.process.pid).cpu_percent(_IDLE_SECONDS)


def command_seconds(*arguments: object) -> float:
    return median(run_command(*arguments).seconds for _ in range(_ROUNDS))


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        use_home(folder / "new")
        figure("`inkledger --help`", 1000 * command_seconds("--help"), "ms", most=300)
        seconds_to_serve()  # Python compiles what it has not run before
        use_home(folder / "home")
        figure("The server's first start, which makes the library", seconds_to_serve(), "s", most=3)
        manuscript, bible = Serial().write(folder)
        run_command("import", manuscript, "--bible", bible, "--book", "long")
        figure("Later starts", median(seconds_to_serve() for _ in range(_ROUNDS)), "s", most=3)
        figure("An idle server's share of one core", idle_share(), "%")
        figure("`inkledger read`", command_seconds("read", "long", 500), "s")


if __name__ == "__main__":
    main()
