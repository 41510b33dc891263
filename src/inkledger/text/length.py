"""The one length rule: non-space characters in Chinese, words in English."""

import re

from inkledger.messages import Language

HAN = "\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003134f〇"
"""The inside of a character class that matches one Chinese character."""

_HAN_RUN = re.compile(f"[{HAN}]+")
_LATIN_WORD = re.compile("[A-Za-z]+")
_WORD = re.compile(r"\w+(?:(?:['’.,-]|[\u0300-\u036f]+['’.,-]?)\w+)*")
_SAMPLE = 20_000


def count_length(text: str, language: Language) -> int:
    return sum(map(len, text.split())) if language == "zh" else len(_WORD.findall(text))


def count_han(text: str) -> int:
    return sum(map(len, _HAN_RUN.findall(text)))


def detect_language(text: str) -> Language:
    """Judged from the middle, since a file may open with a licence in another language."""
    start = max(0, (len(text) - _SAMPLE) // 2)
    sample = text[start : start + _SAMPLE]
    return "zh" if count_han(sample) >= len(_LATIN_WORD.findall(sample)) else "en"
