"""File names made from an author's words, safe on Windows, macOS and Linux."""

import re
from itertools import chain, count
from pathlib import Path

_LOOK_ALIKES = str.maketrans('<>:"/\\|?*', "＜＞：＂／＼｜？＊")
_INVISIBLE = re.compile("[\x00-\x1f\x7f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_DEVICE = re.compile(r"(?:CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(?:COM|LPT)[0-9¹²³]) *(?:\.|$)", re.IGNORECASE)
_MOST_BYTES = 150


def safe_name(text: str) -> str:
    """Without a suffix. Forbidden marks become their full-width forms, so the name still reads as the title."""
    name = _INVISIBLE.sub("", text).translate(_LOOK_ALIKES)
    name = name.encode()[:_MOST_BYTES].decode(errors="ignore").strip(". ")
    return f"_{name}" if not name or _DEVICE.match(name) else name


def numbered_name(place: int, caption: str) -> str:
    """Sorts in reading order, and differs from every other place's."""
    return safe_name(f"{place:04d} {caption}")


def free_path(folder: Path, stem: str, suffix: str) -> Path:
    """`name.txt`, or else `name (2).txt` and so on."""
    names = chain([stem], (f"{stem} ({number})" for number in count(2)))
    return next(path for name in names if not (path := folder / f"{name}{suffix}").exists())
