"""How soon the command answers, and the server is ready: python -m benchmarks.starting

Ready is when the workbench has its list of books, in a library of one book of 1,000 chapters.
"""

import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks.books import Serial
from benchmarks.figures import figure, run_command, use_home
from tests.support.served import served

_ROUNDS = 9


def seconds_to_serve() -> float:
    began = time.perf_counter()
    with served() as server:
        server.api.get("/books").raise_for_status()
        return time.perf_counter() - began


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
        figure("`inkledger read`", command_seconds("read", "long", 500), "s")


if __name__ == "__main__":
    main()
