"""`inkledger serve` in a process of its own."""

import re
import subprocess
import time
from contextlib import contextmanager
from dataclasses import dataclass

import httpx

from tests.support.cli import COMMAND


@dataclass(frozen=True)
class Served:
    process: subprocess.Popen
    address: str
    """Of the workbench, signed in."""
    api: httpx.Client


@contextmanager
def served(port=0, *options):
    command = [*COMMAND, "serve", "--port", str(port), "--no-browser", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            said = re.search(r"(http://\S+)/#token=(\S+)", process.stdout.readline())
            assert said, "the server did not start"
            headers = {"Authorization": f"Bearer {said[2]}"}
            with httpx.Client(base_url=f"{said[1]}/api/v1", headers=headers, timeout=120, trust_env=False) as api:
                yield Served(process, said[0], api)
        finally:
            process.terminate()
            try:
                process.wait(30)
            finally:
                process.kill()


def eventually(look, seconds=120):
    """The first true value that `look` returns."""
    deadline = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < deadline, "it did not happen in time"
        time.sleep(0.05)
    return found
