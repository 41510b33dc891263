"""Printed labels: the number in one, and that of a new chapter or volume in the manner of the one before it."""

import re
from collections.abc import Callable
from functools import cache

from inkledger.manuscript.contents import Contents
from inkledger.manuscript.model import Heading
from inkledger.messages import Language

_DIGITS = "零一二三四五六七八九"
_ROMAN = list(
    zip((1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1), "M CM D CD C XC L XL X IX V IV I".split(), strict=True)  # noqa: SIM905
)
_NUMERAL = re.compile(rf"\d{{1,9}}|[{_DIGITS}两十百千]+|\b[IVXLCDM]+\b")
_UNCOUNTED = re.compile("[〇○廿卅卌壹贰叁肆伍陆柒捌玖拾佰仟]")
"""Digits beside which `_NUMERAL` would find only a part of the number."""


def following_label(previous: str, rank: int, language: Language) -> str:
    """`previous` with its number raised by one; the plain form for `rank` if it has no number that we can count on."""
    plain = f"第{_chinese(rank) if rank < 10_000 else rank}章" if language == "zh" else f"Chapter {rank}"
    return _raised(previous) or plain


def following_volume_label(previous: str, rank: int, language: Language) -> str:
    return _raised(previous) or (f"第{_chinese(rank)}卷" if language == "zh" else f"Volume {rank}")


def printed_number(label: str) -> int | None:
    """None if the label has no number that we can count on."""
    if not (found := _NUMERAL.search(label)) or _UNCOUNTED.search(label):
        return None
    numeral = found[0].replace("两", "二")
    return int(numeral) if numeral.isdecimal() else _values(_roman if numeral.isascii() else _chinese).get(numeral)


def chapter_name(heading: Heading, language: Language) -> str:
    """A chapter as a sentence names it: by what is printed over it, which its rank may not be."""
    label = heading.label.strip("【】[]（）()、.．:：☆★ ")
    if heading.number is None:
        return label or heading.title or ("前文" if language == "zh" else "an earlier part")
    number = printed_number(label)
    if label and number != heading.number and not (number and _NUMERAL.fullmatch(label)):
        return label
    return numbered_name(number or heading.number, language)


def rank_name(contents: Contents, rank: int, language: Language) -> str:
    """A chapter that the book has yet to reach is counted on from the last one's label."""
    if heading := contents.numbered(rank):
        return chapter_name(heading, language)
    last = contents.numbered(contents.count)
    printed = printed_number(last.label) if last else None
    return numbered_name(rank + (printed - contents.count if printed else 0), language)


def numbered_name(number: int, language: Language) -> str:
    return f"第{number}章" if language == "zh" else f"chapter {number}"


def _raised(label: str) -> str | None:
    if (found := _NUMERAL.search(label)) and (following := _following(found[0].replace("两", "二"))):
        return label[: found.start()] + following + label[found.end() :]
    return None


def _following(numeral: str) -> str | None:
    if numeral.isdecimal():
        return str(int(numeral) + 1).zfill(len(numeral))
    spell = _roman if numeral.isascii() else _chinese
    number = _values(spell).get(numeral)
    return spell(number + 1) if number else None


@cache
def _values(spell: Callable[[int], str]) -> dict[str, int]:
    return {spell(number): number for number in range(1, 3999)}


def _chinese(number: int) -> str:
    units = ("千", "百", "十", "")[-len(str(number)) :]
    parts = (_DIGITS[int(digit)] + unit * (digit != "0") for digit, unit in zip(str(number), units, strict=True))
    return re.sub("^一十", "十", re.sub("零+", "零", "".join(parts)).rstrip("零"))


def _roman(number: int) -> str:
    text = ""
    for value, letters in _ROMAN:
        times, number = divmod(number, value)
        text += letters * times
    return text
