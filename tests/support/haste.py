"""What keeps the whole run short."""

import gc
import os
import shutil
from pathlib import Path

_MEMORY = Path("/dev/shm")
_ROOM = 4 * 2**30
_SLOWEST = ("test_real_model", "test_kills", "processes", "browser")


def pytest_configure():
    """Every commit waits for the disk, so temporary folders go in memory where the system offers that."""
    if _MEMORY.is_dir() and not os.statvfs(_MEMORY).f_flag & os.ST_NOEXEC and shutil.disk_usage(_MEMORY).free > _ROOM:
        os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", str(_MEMORY))


def pytest_collection():
    gc.set_threshold(20_000, 20, 50)


def pytest_collection_finish():
    """The modules and the tests live to the end, so the collector need not go through them again."""
    gc.freeze()


def pytest_collection_modifyitems(items):
    """The slowest files go first, so that no worker is left with one of them at the end."""
    items.sort(
        key=lambda item: next(
            (turn for turn, name in enumerate(_SLOWEST) if name in item.path.parts or name == item.path.stem),
            len(_SLOWEST),
        )
    )
