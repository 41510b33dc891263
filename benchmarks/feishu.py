"""What a sync with Feishu costs on a long book: requests, the time they take at Feishu's pace, and processor time.

    python -m benchmarks.feishu [--chapters 300]

It runs against the tests' stand-in, whose clock counts every pause but no network delay. Processor time includes the
stand-in's own.
"""

import argparse
import os
import tempfile
import time
from pathlib import Path

import pytest

from benchmarks.books import Serial
from inkledger.actions.importing import ImportRequest, import_book
from inkledger.actions.library import Library
from inkledger.exchange.source import load_source
from inkledger.home import Home
from tests.support.feishu import Feishu
from tests.support.feishu.team import Team


def measure(name: str, team: Team) -> None:
    feishu = team.feishu
    feishu.requests.clear()
    began, processor = feishu.clock.now() + feishu.lag, time.process_time()
    team.sync_once()
    writes, seconds = sum(one.writes for one in feishu.requests), feishu.clock.now() - began
    figures = f"{len(feishu.requests):>9,}{writes:>8,}{seconds:>9,.0f}{time.process_time() - processor:>11.1f}"
    print(f"{name:<34}{figures}", flush=True)


def run(folder: Path, chapters: int, feishu: Feishu) -> None:
    for name in ("old", "new"):
        (folder / name).mkdir()
    old, new = (Team(Library.open(Home(folder / name)), feishu) for name in ("old", "new"))
    manuscript, bible = map(load_source, Serial(chapters, planned=0).write(folder))
    import_book(old.library, ImportRequest([manuscript], bible, "book"))
    print(f"{f'{chapters:,} chapters':<34}{'requests':>9}{'writes':>8}{'seconds':>9}{'processor':>11}")
    measure("First sync", old.link())
    measure("The next, which reads the tables", old)
    measure("Idle", old)
    old.write(chapters, *old.texts(chapters), "雨停了。")
    feishu.document(old.captions[0]).write(0, "天亮了。")
    measure("One chapter edited on each side", old)
    measure("Rebuild", new.rebuild())
    assert new.portrait() == old.portrait()
    for team in (old, new):
        team.library.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--chapters", type=int, default=300, choices=range(2, 5001), metavar="N")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("INKLEDGER_")]:
            patch.delenv(name)
        patch.setenv("PYTHON_KEYRING_BACKEND", "keyring.backends.fail.Keyring")
        run(Path(scratch), arguments.chapters, Feishu().stand_in(patch))
