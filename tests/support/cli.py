"""Running commands: in this process, or in one of their own."""

import json
import subprocess
import sys
from typing import NamedTuple

import pytest

from inkledger.cli import main

COMMAND = [sys.executable, "-m", "inkledger"]


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(capsys):
    def run(*arguments):
        capsys.readouterr()
        status = main([str(argument) for argument in arguments])
        return Ran(status, *capsys.readouterr())

    return run


def run_apart(*arguments, timeout=240):
    done = subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, encoding="utf-8", timeout=timeout)
    return Ran(done.returncode, done.stdout, done.stderr)
