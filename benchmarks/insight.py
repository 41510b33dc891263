"""How long `inkledger insight --offline` takes on a long book, and how well its hook tells endings from middles.

    python -m benchmarks.insight [--chapters 1000]
    python -m benchmarks.insight --hooks FILE...

Each time is a whole command in a new process. `--hooks` compares each chapter's ending with the same chapter cut off
at a paragraph break a third, half and two thirds of the way in: authors choose where to stop, so a measure of pull
should favour the real ending in a book that is written for suspense.
"""

import argparse
import json
import tempfile
from pathlib import Path

from benchmarks.books import Serial
from benchmarks.figures import figure, run_command, use_home
from inkledger.actions.library import Library
from inkledger.actions.opened import open_book
from inkledger.insight.cues import Story
from inkledger.insight.pulse import pulse_of
from inkledger.manuscript.chapters import read_chapters


def speed(chapters: int, folder: Path) -> None:
    serial = Serial(chapters)
    manuscript, bible = serial.write(folder)
    use_home(folder / "home")
    run_command("import", manuscript, "--bible", bible, "--book", "long")
    (changed := folder / "changed.txt").write_text("\n".join(serial.paragraphs(chapters + 1)), "utf-8")
    first = run_command("insight", "long", "--offline", "--json")
    figure(f"The first report on {len(json.loads(first.output)['reading_power']):,} chapters", first.seconds, "s")
    figure("Its peak memory", first.megabytes, "MB")
    run_command("edit", "long", chapters, changed)
    figure("The next, after an edit", run_command("insight", "long", "--offline", "--json").seconds, "s")


def hooks(file: Path, home: Path) -> None:
    use_home(home)
    name = json.loads(run_command("import", file, "--json").output)["book"]
    library = Library.open()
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
