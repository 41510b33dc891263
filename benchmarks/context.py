"""Speed, size, recall and memory of context assembly in a long book.

    python -m benchmarks.context [--chapters 1000] [--prose BOOK.txt ...]

The made-up serial has few distinct words, which flatters search. `--prose` puts real novels behind the planted facts.
"""

import argparse
import multiprocessing
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from operator import truediv
from pathlib import Path
from statistics import median

import psutil

from benchmarks.context_book import Planted, build, open_database, planted_facts
from benchmarks.figures import figure, milliseconds
from inkledger.changes.change import open_change
from inkledger.changes.text import paragraphs_in, set_body
from inkledger.context.assemble import Request, assemble
from inkledger.context.manifest import Manifest
from inkledger.context.slots import Profile
from inkledger.llm.calls import Limits
from inkledger.manuscript.books import find_book
from inkledger.manuscript.chapters import chapter_to_write
from inkledger.manuscript.contents import read_contents
from inkledger.store.database import Database

PROFILES: tuple[Profile, ...] = ("lean", "full")
TARGET_MS = {"lean": 25, "full": 50}
WINDOWS = (4096, 8192, 16_384, 32_768, 128_000, 1_000_000)


def manifest_of(
    database: Database, book: str, profile: Profile, guidance: str = "", window: int = 128_000, rank: int | None = None
) -> Manifest:
    """All that a draft does between its request and the model call."""
    with database.read() as session:
        found = find_book(session, book)
        chapter = chapter_to_write(session, found, read_contents(session, found), rank)
        limits = Limits(window, min(window // 4, 8192))
        return assemble(session, found, chapter, Request(profile, guidance), limits).manifest


def speed(database: Database, chapters: int, planted: Sequence[Planted]) -> None:
    for profile in PROFILES:
        for book, kind in (("unread", "no ledger"), ("read", "with a ledger")):
            manifest_of(database, book, profile)
            taken = milliseconds(partial(manifest_of, database, book, profile, one.goal) for one in planted[:40])
            figure(f"Assembly, {profile}, {kind}", median(taken), "ms", most=TARGET_MS[profile])
    ranks = range(chapters // 30, chapters, chapters // 30)
    elsewhere = (partial(manifest_of, database, "unread", "full", planted[0].goal, rank=rank) for rank in ranks)
    figure("Assembly, full, of another chapter each time", median(milliseconds(elsewhere)), "ms")
    figure("Saving a paragraph, index included", median(milliseconds([partial(_save, database)] * 20)), "ms")


def size(database: Database) -> None:
    for profile in PROFILES:
        growth, used = [], []
        unbounded = manifest_of(database, "read", profile, window=WINDOWS[-1]).tokens
        for window in WINDOWS:
            young, old = (manifest_of(database, book, profile, window=window) for book in ("young read", "read"))
            plain = (manifest_of(database, book, profile, window=window).tokens for book in ("unread", "young unread"))
            growth += [old.tokens / young.tokens, truediv(*plain)]
            used += [100 * min(young.tokens, old.tokens) / old.budget] * (unbounded > old.budget)
        figure(f"Tokens, {profile}, in a large window", unbounded)
        figure(f"Against chapter 30, the worst of {len(WINDOWS)} windows", max(growth), "×", most=1.2)
        if used:
            figure("Budget used under pressure, the worst", min(used), "%", least=90)


def recall(database: Database, planted: Sequence[Planted]) -> None:
    """In the book with no ledger, so that search alone finds them."""
    shares = defaultdict(list)
    for profile, window in (("lean", 128_000), ("full", 128_000), ("full", 8192)):
        for listed in (True, False):
            things = [one for one in planted if one.listed == listed]
            found: Counter[str] = Counter()
            for one in things:
                prompt = manifest_of(database, "unread", profile, one.goal, window).prompt
                found["introduction"] += one.introduction in prompt
                found["latest change of hands"] += one.change in prompt
                asked = manifest_of(database, "unread", profile, one.question, window).prompt
                found["detail, when the guidance touches on it"] += one.detail in asked
            for name, count in found.items():
                shares[name].append(100 * count / len(things))
    for name, each in shares.items():
        figure(f"Recall, at worst, of a thing's {name}", min(each), "%", least=90)


def _save(database: Database) -> None:
    with open_change(database, "unread", "edit") as change:
        chapter_id = change.contents.find(3).id
        set_body(change, chapter_id, [*(one.text for one in paragraphs_in(change, chapter_id)), "雨停了，天也亮了。"])


def _build_all(file: Path, chapters: int, prose: Sequence[Path]) -> None:
    database = open_database(file)
    start = time.perf_counter()
    build(database, "unread", chapters - 1, prose)
    print(f"made and indexed {chapters - 1:,} chapters in {time.perf_counter() - start:.1f} s")
    build(database, "read", chapters - 1, prose, read=True)
    build(database, "young unread", 29, prose)
    build(database, "young read", 29, prose, read=True)
    database.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--chapters", type=int, default=1000, help="The chapter to be written; at least 250.")
    parser.add_argument("--prose", type=Path, nargs="*", default=[])
    parser.add_argument("--library", type=Path, help="Keep the books in this file, and use them again.")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        file = arguments.library or Path(folder, "library.db")
        if not file.exists():  # in another process, so that the memory measured is that of assembly
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
                pool.submit(_build_all, file, arguments.chapters, arguments.prose).result()
        database, planted = open_database(file), planted_facts(arguments.chapters - 1)
        speed(database, arguments.chapters, planted)
        size(database)
        recall(database, planted)
        figure("Resident memory after all of it", psutil.Process().memory_info().rss / 1e6, "MB", most=400)
        database.close()


if __name__ == "__main__":
    main()
