"""Speed and memory of `inkledger check`, as a whole process, and the time for one chapter. A short run is
the best of five.

python -m benchmarks.prose [TEXT ...] [--millions 1 10]

The books are made of the clauses of the given texts (default: the samples in data/prose) in a shuffled order, so that
they have the density of real prose at any length without repeating a paragraph.
"""

import argparse
import random
import re
import tempfile
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count, islice
from pathlib import Path
from statistics import median

from benchmarks.figures import figure, milliseconds, run_command, use_home
from inkledger.exchange.manuscript_file import read_manuscript
from inkledger.messages import Language
from inkledger.prose.baseline import calibrate, measured_pieces
from inkledger.prose.check import Checker
from inkledger.prose.options import ProseOptions
from inkledger.prose.report import ChapterText

SAMPLES = Path(__file__).parents[1] / "data" / "prose"
CHAPTER: dict[Language, int] = {"zh": 3000, "en": 12_000}
LANGUAGES: dict[Language, str] = {"zh": "Chinese", "en": "English"}
_CLAUSE = re.compile(r"(?<=[“”「」\"，。！？,.!?])|(?=[“”「」\"，。！？,.!?])")


def chapters_from(paragraphs: Sequence[str], language: Language) -> Iterator[list[str]]:
    """Each paragraph keeps a real one's punctuation, with other clauses between the marks."""
    chance = random.Random(1)
    frames = [_CLAUSE.split(paragraph) for paragraph in paragraphs]
    clauses = [piece for frame in frames for piece in frame if len(piece) > 1]
    while True:
        chapter, size = [], 0
        while size < CHAPTER[language]:
            chapter.append("".join(chance.choice(clauses) if len(p) > 1 else p for p in chance.choice(frames)).strip())
            size += len(chapter[-1])
        yield chapter


def write_book(path: Path, chapters: Iterator[list[str]], language: Language, characters: int) -> None:
    with path.open("w", encoding="utf-8") as file:
        for number in count(1):
            heading = f"第{number}章" if language == "zh" else f"Chapter {number}"
            characters -= file.write("\n\n".join([heading, *next(chapters), ""]))
            if characters <= 0:
                break


def time_books(paragraphs: Sequence[str], language: Language, millions: Sequence[float]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        use_home(folder)
        book, baseline = Path(folder, "book.txt"), Path(folder, "baseline.json")
        write_book(book, chapters_from(paragraphs, language), language, 60_000)
        run_command("calibrate", book, "--out", baseline)
        check = partial(run_command, "check", book, "--baseline", baseline, "--json", accepted=(0, 1))
        for size in (int(each * 1e6) for each in millions):
            write_book(book, chapters_from(paragraphs, language), language, size)
            best = min(check() for _ in range(5 if size < 2e6 else 1))
            figure(f"{LANGUAGES[language]}, {size:,} characters", best.seconds, "s", most=size / 500_000)
        figure("Its peak memory", best.megabytes, "MB", most=500)


def time_chapter(paragraphs: Sequence[str], language: Language) -> None:
    chapters, options = list(islice(chapters_from(paragraphs, language), 60)), ProseOptions()
    checker = Checker(options, calibrate(measured_pieces(chapters[:10], language, options)))
    taken = milliseconds(partial(checker.check, [ChapterText(chapter, language)]) for chapter in chapters[10:])
    figure(f"{LANGUAGES[language]}, a chapter of {CHAPTER[language]:,} characters", median(taken), "ms", most=20)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("texts", type=Path, nargs="*", default=sorted(SAMPLES.rglob("*.txt")))
    parser.add_argument("--millions", type=float, nargs="+", default=[1, 10])
    arguments = parser.parse_args()
    sources: dict[Language, list[str]] = {}
    for manuscript in map(read_manuscript, arguments.texts):
        sources.setdefault(manuscript.language, []).extend(t for part in manuscript.parts for t in part.paragraphs)
    for language, paragraphs in sources.items():
        time_chapter(paragraphs, language)
        time_books(paragraphs, language, arguments.millions)


if __name__ == "__main__":
    main()
