"""A full disk and missing rights, for this process and without privileges."""

import ctypes
import os
import stat
import sys
from contextlib import contextmanager

import pytest


@contextmanager
def no_room(size):
    """The system refuses to write any file beyond `size` bytes, after a short write, as a full disk does."""
    resource = pytest.importorskip("resource", reason="Windows has no limit on the size of files")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "dont_write_bytecode", True)  # Python would keep a compiled module that was cut short
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def read_only(*paths):
    """For this thread, and those that it starts."""
    if os.name == "nt" or (os.geteuid() == 0 and sys.platform != "linux"):
        pytest.skip("permissions would not bind here")
    for path in paths:
        path.chmod(path.stat().st_mode & ~0o222)
    try:
        with _as_anyone():
            yield
    finally:
        for path in filter(os.path.exists, paths):
            path.chmod(path.stat().st_mode | stat.S_IWUSR)


@contextmanager
def _as_anyone():
    """Root passes over permissions by a capability, which a thread may lay down and take up again."""
    if os.geteuid():
        yield
        return
    libc = ctypes.CDLL(None)
    header, held = (ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)()
    assert libc.capget(header, held) == 0
    assert libc.capset(header, (ctypes.c_uint32 * 6)(0, *held[1:])) == 0
    try:
        yield
    finally:
        assert libc.capset(header, held) == 0
