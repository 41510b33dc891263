"""What a sync with Feishu costs on a long book: requests, and the time they take at Feishu's pace.

    python -m benchmarks.feishu [--chapters 1000]

It runs against the tests' stand-in, whose clock counts every pause but no network delay.
"""

import argparse
import tempfile
from pathlib import Path

import pytest

from benchmarks.books import Serial
from benchmarks.figures import figure, use_home
from inkledger.actions.importing import ImportRequest, import_book
from inkledger.actions.library import Library
from inkledger.exchange.source import load_source
from inkledger.home import Home
from tests.support.feishu import Feishu
from tests.support.feishu.team import Team


def measure(name: str, team: Team) -> int:
    """Returns how many of its requests were writes."""
    feishu = team.feishu
    feishu.requests.clear()
    began = feishu.clock.now() + feishu.lag
    team.sync_once()
    figure(f"{name}: {len(feishu.requests):,} requests", feishu.clock.now() - began, "s")
    return sum(one.writes for one in feishu.requests)


def run(folder: Path, chapters: int, feishu: Feishu) -> None:
    for name in ("old", "new"):
        (folder / name).mkdir()
    old, new = (Team(Library.open(Home(folder / name)), feishu) for name in ("old", "new"))
    manuscript, bible = map(load_source, Serial(chapters, planned=0).write(folder))
    import_book(old.library, ImportRequest([manuscript], bible, "book"))
    measure(f"The first sync of {chapters:,} chapters", old.link())
    old.sync_once()  # it reads the tables that the first wrote to
    figure("Writes when nothing has changed", measure("Nothing changed", old), most=0)
    old.write(chapters, *old.texts(chapters), "雨停了。")
    feishu.document(old.captions[0]).write(0, "天亮了。")
    measure("One chapter edited on each side", old)
    measure("A rebuild", new.rebuild())
    assert new.portrait() == old.portrait()
    for team in (old, new):
        team.library.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--chapters", type=int, default=1000, choices=range(2, 5001), metavar="N")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, pytest.MonkeyPatch.context() as patch:
        use_home(scratch)
        patch.setenv("PYTHON_KEYRING_BACKEND", "keyring.backends.fail.Keyring")
        run(Path(scratch), arguments.chapters, Feishu().stand_in(patch))
