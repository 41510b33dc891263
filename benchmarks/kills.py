"""Kill a process at seeded moments in saves, drafts, imports and syncs, and look at what it left.

    python -m benchmarks.kills [--kills 200] [--seed 0]

After each kill the database must be sound and hold all that was acknowledged, nothing twice, and the work must then
finish. The first kill after which that fails ends the run with its assertion.
"""

import argparse
import os
import tempfile
from pathlib import Path

from benchmarks.figures import figure, use_home
from tests.trials.killing import kill_during
from tests.trials.works import WORKS


def run(folder: Path, kills: int, seed: int) -> None:
    survived = 0
    for turn, work in enumerate(WORKS):
        tally = kill_during(work, folder / work.__name__, len(range(turn, kills, len(WORKS))), seed)
        name = f"{work.__name__}: of {tally.kills} kills, in {len(tally.steps)} steps"
        figure(f"{name}, those that left more stored than acknowledged", tally.unacknowledged)
        survived += tally.kills
    figure("Kills with nothing lost, doubled or damaged", survived, least=kills)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        use_home(scratch)
        os.environ["PYTHON_KEYRING_BACKEND"] = "keyring.backends.fail.Keyring"
        run(Path(scratch), arguments.kills, arguments.seed)
