"""How long `inkledger insight --offline` takes on a long book, and how well its hook tells endings from middles.

    python -m benchmarks.insight [--chapters 1000]
    python -m benchmarks.insight --hooks FILE...

Each time is a whole command in a new process. `--hooks` compares each chapter's ending with the same chapter cut off
at a paragraph break a third, half and two thirds of the way in: authors choose where to stop, so a measure of pull
should favour the real ending in a book that is written for suspense.
"""

import argparse
import tempfile
from pathlib import Path

from benchmarks.books import Serial
from benchmarks.importing import run
from inkledger.actions.library import Library
from inkledger.actions.opened import open_book
from inkledger.home import Home
from inkledger.insight.cues import Story
from inkledger.insight.pulse import pulse_of
from inkledger.manuscript.chapters import read_chapters


def speed(chapters: int, folder: Path) -> None:
    serial, home = Serial(chapters), folder / "home"
    manuscript, bible = serial.write(folder)
    run(home, "import", manuscript, "--bible", bible, "--book", "long")
    (changed := folder / "changed.txt").write_text("\n".join(serial.paragraphs(chapters + 1)), "utf-8")
    first = run(home, "insight", "long", "--offline")
    run(home, "edit", "long", chapters, changed)
    again = run(home, "insight", "long", "--offline")
    for label, one in (("first report", first), ("after an edit", again)):
        size = f"{len(one.output['reading_power']):,} chapters"
        print(f"{label:14} {size} {one.seconds:6.1f} s ({one.processor_seconds:.1f} s CPU) {one.megabytes:5.0f} MB")


def hooks(file: Path, home: Path) -> None:
    name = run(home, "import", file).output["book"]
    library = Library.open(Home(home))
    with open_book(library, name) as (session, book, contents):
        texts = [one.texts for one in read_chapters(session, contents.written) if one.heading.number]
    library.close()
    wins = []
    for paragraphs in (one for one in texts if len(one) >= 6):
        ending, *cuts = (
            pulse_of(Story(paragraphs[: len(paragraphs) * sixths // 6], book.language)).hook for sixths in (6, 2, 3, 4)
        )
        wins += [(ending > cut) + (ending == cut) / 2 for cut in cuts]
    print(f"{file.name}: the ending outscores a cut in {sum(wins) / len(wins):.0%} of {len(wins)} comparisons")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--chapters", type=int, default=1000)
    parser.add_argument("--hooks", type=Path, nargs="+", default=[])
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for turn, path in enumerate(options.hooks):
            hooks(path, Path(scratch) / str(turn))
        if not options.hooks:
            speed(options.chapters, Path(scratch))
