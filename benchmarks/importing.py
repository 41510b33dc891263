"""How long `inkledger import` takes, and how much memory, for a long book and for one ten times as long.

    python -m benchmarks.importing [--chapters 1000] [--format txt]

Each figure is a whole command in a new process and a new library: start-up, the bible and the search index included.
"""

import argparse
import json
import sys
import tempfile
from pathlib import Path

from benchmarks.books import Serial
from benchmarks.figures import Run, figure, run_command, use_home


def measure(chapters: int, format_name: str) -> tuple[Run, Run]:
    """The import, and the same file again."""
    serial = Serial(chapters)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        manuscript, bible = serial.write(folder)
        if format_name != "txt":
            use_home(folder / "other")
            run_command("import", manuscript, "--book", "long")
            manuscript = folder / f"book.{format_name}"
            run_command("export", "long", "--format", format_name, "--out", manuscript)
        use_home(folder / "home")
        first = run_command("import", manuscript, "--bible", bible, "--book", "long", "--json")
        found = run_command("search", "long", serial.paragraphs(chapters)[-1][:40], "--json")
        hits = [hit["chapter"] for hit in json.loads(found.output)["hits"]]
        if len(json.loads(first.output)["chapters"]) != chapters or chapters not in hits:
            sys.exit("The book did not arrive whole, or its last paragraph cannot be found.")
        return first, run_command("import", manuscript, "--book", "long", "--json")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--chapters", type=int, default=1000)
    parser.add_argument("--format", default="txt", choices=["txt", "md", "docx", "epub"])
    options = parser.parse_args()
    short, again = measure(options.chapters, options.format)
    figure(f"Importing {json.loads(short.output)['length']:,} characters", short.seconds, "s", most=10)
    figure("Its peak memory", short.megabytes, "MB", most=500)
    figure("The same file again", again.seconds, "s")
    long, _ = measure(options.chapters * 10, options.format)
    figure("Ten times the text, against that", long.seconds / short.seconds, "×", most=12)
    figure("Its peak memory", long.megabytes, "MB")
