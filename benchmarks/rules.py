"""Accuracy and speed of the rules that need no model.

python -m benchmarks.rules cases harbour xuanhuan   labelled cases, by name or folder
python -m benchmarks.rules sound BOOK.txt ...       notes on books taken to have no errors
python -m benchmarks.rules speed xuanhuan           one case repeated to 1,000 chapters
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from benchmarks.figures import figure
from inkledger.bible.model import Bible
from inkledger.evaluation.case import Case, load_cases, numbered
from inkledger.evaluation.marking import Remark, mark
from inkledger.exchange.manuscript_file import Manuscript, read_manuscript
from inkledger.manuscript.model import Chapter, Heading, Paragraph, Plan
from inkledger.rules.checking import check_chapter
from inkledger.rules.memory import Memory
from inkledger.rules.observing import observe

LONG_BOOK = 1000


def chapters_of(manuscript: Manuscript, plans: Mapping[int, Plan]) -> Iterator[Chapter]:
    for number, part in enumerate(numbered(manuscript), 1):
        heading = Heading(str(number), "chapter", number, number, part.label, part.title, "draft", 0, 1, None)
        paragraphs = tuple(Paragraph(str(index), text) for index, text in enumerate(part.paragraphs))
        yield Chapter(heading, paragraphs, plans.get(number, Plan()))


def audit(manuscript: Manuscript, case: Case | None = None) -> list[Remark]:
    """With the bible and outline of `case`, if one is given."""
    given = case.bible if case else None
    bible = Bible(given.entries if given else ())
    plans = {entry.number: entry.plan for entry in given.outline} if given else {}
    memory, remarks = Memory(bible, manuscript.language), []
    for number, chapter in enumerate(chapters_of(manuscript, plans), 1):
        for found in check_chapter(chapter, memory):
            fields = {name: getattr(found, name) for name in Remark.model_fields if name != "chapter"}
            remarks.append(Remark(chapter=number, **fields))
        memory.add(chapter.id, number, observe(chapter.texts, bible.as_of(number), manuscript.language))
    return remarks


def characters(manuscript: Manuscript) -> int:
    return sum(len(text) for part in numbered(manuscript) for text in part.paragraphs)


def show(label: str, remarks: list[Remark]) -> None:
    for one in remarks:
        print(f"    {label} {one.chapter} {one.kind} {one.severity}: {one.quote} | {one.message}")


def score_cases(names: list[str], verbose: bool) -> None:
    for case in load_cases(names):
        for setting, given in (("bible", case), ("no bible", None)):
            marking = mark(case, audit(case.manuscript, given))
            alarms = [one for one in audit(case.corrected(), given) if one.serious]
            surface = [one for one in marking.errors if one.surface]
            print(
                f"{case.name:12} {setting:9} surface {sum(bool(one.notes) for one in surface)}/{len(surface)}"
                f"  others {sum(bool(one.notes) and not one.surface for one in marking.errors)}"
                f"  decoys {sum(bool(one.notes) for one in marking.decoys)}/{len(marking.decoys)}"
                f"  corrected text: {len(alarms)} notes in {characters(case.manuscript):,} characters"
            )
            if verbose:
                for missed in (one for one in surface if not one.notes):
                    print(f"    missed {missed.chapter} {missed.kind}: {missed.quote} | {missed.note}")
                show("false", marking.false_alarms)


def score_sound(paths: list[str], verbose: bool) -> None:
    for path in map(Path, paths):
        manuscript = read_manuscript(path)
        alarms, size = [one for one in audit(manuscript) if one.serious], characters(manuscript)
        kinds = ", ".join(f"{kind} {count}" for kind, count in Counter(one.kind for one in alarms).most_common())
        print(f"{path.name:26} {size:9,} characters {len(alarms) * 1e4 / max(size, 1):5.2f} per 10,000  {kinds}")
        show("note", alarms if verbose else [])


def time_cases(names: list[str], verbose: bool) -> None:
    for case in load_cases(names):
        bible, language = Bible(case.bible.entries if case.bible else ()), case.manuscript.language
        chapters = list(chapters_of(case.manuscript, {}))
        observed = [observe(chapter.texts, bible, language) for chapter in chapters]
        start, memory = time.process_time(), Memory(bible, language)
        for number, observations in enumerate(islice(cycle(observed), LONG_BOOK), 1):
            memory.add(str(number), number, observations)
        folding, observing, checking = time.process_time() - start, [], []
        for chapter in chapters:
            start = time.process_time()
            observe(chapter.texts, bible, language)
            middle = time.process_time()
            check_chapter(chapter, memory)
            observing.append(middle - start)
            checking.append(time.process_time() - middle)
        size = characters(case.manuscript) // len(chapters)
        figure(f"Observing a chapter of `{case.name}`, {size:,} characters", median(observing) * 1e3, "ms")
        figure(f"Checking it against {LONG_BOOK:,} chapters", median(checking) * 1e3, "ms")
        figure("Folding their observations", folding * 1e3, "ms")


if __name__ == "__main__":
    measures = {"cases": score_cases, "sound": score_sound, "speed": time_cases}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("books", nargs="+")
    parser.add_argument("--verbose", "-v", action="store_true", help="list each miss and false note")
    arguments = parser.parse_args()
    measures[arguments.measure](arguments.books, arguments.verbose)
