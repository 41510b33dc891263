"""Numbers as prose writes them."""

import re

_DIGITS = dict(zip("零〇一二两三四五六七八九", (0, 0, 1, 2, 2, 3, 4, 5, 6, 7, 8, 9), strict=True))
_UNITS = {"十": 10, "百": 100, "千": 1000}
_SMALL = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen"
_ORDINAL = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_ENGLISH = (
    {word: value for value, word in enumerate(f"{_SMALL} eighteen nineteen".split(), 1)}
    | {word: value for value, word in enumerate(_ORDINAL.split(), 1)}
    | {
        f"{stem}ty": 10 * tens
        for tens, stem in enumerate(("twen", "thir", "for", "fif", "six", "seven", "eigh", "nine"), 2)
    }
)
_SCALES = {"thousand": 1000, "million": 1_000_000}
_FIGURE = re.compile(r"(\d{1,15})(?:st|nd|rd|th)?")
_ROUGH = re.compile("[一二两三四五六七八九]{2}|十十|百百|千千|万万|[十百]千|十百|^[百千万]")


def number_in(words: str) -> int | None:
    """None for what is no exact number, such as 七八个 (seven or eight)."""
    words = words.replace(",", "").strip()
    if figure := _FIGURE.fullmatch(words):
        return int(figure[1])
    return _english(words) if words.isascii() else _chinese(words)


def _chinese(words: str) -> int | None:
    words = words.replace("廿", "二十").replace("卅", "三十").replace("有", "").removeprefix("初")
    if len(words) > 2 and all(character in _DIGITS for character in words):
        return int("".join(str(_DIGITS[character]) for character in words))
    if _ROUGH.search(words):
        return None
    total = section = digit = 0
    unit = 10
    for character in words:
        if character in _DIGITS or character.isdecimal():
            digit = _DIGITS[character] if character in _DIGITS else digit * 10 + int(character)
            unit = 10 if character in "零〇" else unit
        elif character in _UNITS:
            unit = _UNITS[character]
            section, digit = section + (digit or 1) * unit, 0
        elif character in "万亿":
            unit = 10_000 if character == "万" else 100_000_000
            total, section, digit = total + (section + digit) * unit, 0, 0
        else:
            return None
    return total + section + digit * unit // 10  # 三百五 is 350


def _english(words: str) -> int | None:
    total = section = 0
    for word in re.findall(r"[a-z]+|\d{1,15}", words.lower()):
        stem = word if word in _ENGLISH else word.replace("ieth", "y").removesuffix("th")
        if stem in _ENGLISH or stem.isdecimal():
            section += _ENGLISH.get(stem) or int(stem)
        elif stem == "hundred":
            section = (section or 1) * 100
        elif stem in _SCALES:
            total, section = total + (section or 1) * _SCALES[stem], 0
        elif word not in ("and", "a"):
            return None
    return total + section or None
