"""Killing a process in the middle of its work.

Each is forked from one that has the product loaded, so a kill costs little more than the work that it cuts short.
"""

import multiprocessing
import os
import random
import shutil
import sqlite3
import threading
import time
from contextlib import closing, suppress
from dataclasses import dataclass, field

import pytest

from inkledger.actions.library import Library
from inkledger.home import Home

_PRELOADED = ["tests.trials.works", "inkledger.jobs.engine", "inkledger.jobs.running"]


@dataclass
class Tally:
    kills: int = 0
    unacknowledged: int = 0
    """Kills after which the step in hand turned out to be stored, wholly or in part."""
    steps: set[int] = field(default_factory=set)
    """Those that were in hand at some kill."""


def kill_during(kind, folder, kills, seed=0):
    """`kind` is a `Work`. Each kill falls at a seeded share of the time that it takes undisturbed."""
    chance, tally, start = random.Random(seed), Tally(), folder / "start"
    start.mkdir(parents=True)
    with closing(Library.open(Home(start))) as library:
        kind.prepare(library)
    seconds = _attempt(kind, start, None, tally)
    shares = [(turn + chance.random()) / kills for turn in range(kills)]
    for share in shares:
        while (taken := _attempt(kind, start, share * seconds, tally)) is not None:
            seconds = taken  # it was over before the kill
    return tally


def _attempt(kind, start, delay, tally):
    """Returns how long the work took, or None if it was killed."""
    home = Home(shutil.copytree(start, start.with_name("home")))
    with pytest.MonkeyPatch.context() as patch, kind().outside(patch) as work:
        taken = _run(work, home, delay)
        with closing(Library.open(home)) as library:
            assert_sound(library.database.file)
            landed = work.check(library)
            if taken is None:
                tally.kills, tally.unacknowledged = tally.kills + 1, tally.unacknowledged + bool(landed)
                tally.steps.add(work.done)
            kind.do(library, work, work.done)
            work.check(library)
            work.check_finished(library)
    assert_sound(library.database.file)
    shutil.rmtree(home.path)
    return taken


def assert_sound(file):
    with closing(sqlite3.connect(file)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert connection.execute("PRAGMA foreign_key_check").fetchall() == []


def _run(work, home, delay):
    forks = "forkserver" in multiprocessing.get_all_start_methods()
    context = multiprocessing.get_context("forkserver" if forks else "spawn")
    if forks:
        context.set_forkserver_preload(_PRELOADED)
    ours, theirs = context.Pipe()
    child = context.Process(target=_child, args=(type(work), home, dict(os.environ), theirs))
    child.start()
    theirs.close()
    killer = threading.Timer(delay, child.kill)
    try:
        ours.recv()
        began = time.perf_counter()
        killer.start()
        with suppress(EOFError, ConnectionError):
            while asked := ours.recv():
                ours.send(getattr(work, asked[0])(*asked[1:]))
            return time.perf_counter() - began
        child.join()
        assert child.exitcode < 0, "the work failed by itself"
        return None
    finally:
        killer.cancel()
        child.kill()
        child.join()
        ours.close()


class _Outside:
    """The `Work` in the parent: whatever is told to it outlives the kill."""

    def __init__(self, pipe):
        self._pipe = pipe

    def __getattr__(self, name):
        def call(*arguments):
            self._pipe.send((name, *arguments))
            return self._pipe.recv()

        return call


def _child(kind, home, environment, pipe):
    os.environ.clear()
    os.environ.update(environment)
    library = Library.open(home)
    pipe.send("ready")
    kind.do(library, _Outside(pipe), 0)
    pipe.send(None)
    pipe.recv()
