import subprocess
import sys

from scripts.surface import ROOT


def test_the_generated_references_are_current():
    """In a process of its own, since the commands' help takes its language when it is first imported."""
    command = [sys.executable, "-m", "scripts.surface", "--stale"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
