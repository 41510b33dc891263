"""Printed labels: the number in one, and that of a new chapter or volume in the manner of the one before it."""

import re

from inkledger.manuscript.contents import Contents
from inkledger.manuscript.model import Heading
from inkledger.messages import Language
from inkledger.text.numerals import ANY_NUMERAL, chinese_numeral, numeral_value, spelt_like

_NUMERAL = re.compile(ANY_NUMERAL, re.IGNORECASE)


def following_label(previous: str, rank: int, language: Language) -> str:
    """`previous` with its number raised by one; the plain form for `rank` if it has no number."""
    return _raised(previous) or (f"第{chinese_numeral(rank)}章" if language == "zh" else f"Chapter {rank}")


def following_volume_label(previous: str, rank: int, language: Language) -> str:
    return _raised(previous) or (f"第{chinese_numeral(rank)}卷" if language == "zh" else f"Volume {rank}")


def printed_number(label: str) -> int | None:
    return numeral_value(found[0]) if (found := _own_numeral(label)) else None


def chapter_name(heading: Heading, language: Language) -> str:
    """A chapter as a sentence names it: by what is printed over it, which its rank may not be."""
    label = heading.label.strip("【】[]（）()、.．:：☆★ ")
    if heading.number is None:
        return label or heading.title or ("前文" if language == "zh" else "an earlier part")
    number = printed_number(label)
    is_plain = number == heading.number and re.search("章|chap", label, re.IGNORECASE)
    if label and not is_plain and not (number and _NUMERAL.fullmatch(label)):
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


def _own_numeral(label: str) -> re.Match[str] | None:
    """The last, since a label may begin with its volume's."""
    return next(reversed(list(_NUMERAL.finditer(label))), None)


def _raised(label: str) -> str | None:
    if (found := _own_numeral(label)) is None:
        return None
    return label[: found.start()] + spelt_like(found[0], numeral_value(found[0]) + 1) + label[found.end() :]
