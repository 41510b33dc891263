"""Numbers as headings print them: reading one, and writing another in its manner."""

import re

_DIGITS = {
    character: value
    for value, forms in enumerate(
        ["零〇○", "一壹", "二两兩贰貳", "三叁參", "四肆", "五伍", "六陆陸", "七柒", "八捌", "九玖"]
    )
    for character in forms
}
_UNITS = {"十": 10, "拾": 10, "百": 100, "佰": 100, "千": 1000, "仟": 1000}
_CONTRACTIONS = str.maketrans({"廿": "二十", "卅": "三十", "卌": "四十", "萬": "万"})
_ROMAN = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100}
_ROMAN_STEPS = {100: "C", 90: "XC", 50: "L", 40: "XL", 10: "X", 9: "IX", 5: "V", 4: "IV", 1: "I"}
_LAST_ROMAN = 399
_PLAIN_DIGITS = "零一二三四五六七八九"
_SMALL = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
)
_ORDINAL = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = (
    {word: value for words in (_SMALL, _ORDINAL) for value, word in enumerate(words.split(), 1)}
    | {form: 10 * value for value, word in enumerate(_TENS.split(), 2) for form in (word, f"{word[:-1]}ieth")}
    | {"zero": 0}
)


def _either(words: list[str]) -> str:
    return f"(?:{'|'.join(sorted(words, key=len, reverse=True))})"


_UNDER_100 = (
    f"(?:{_either(_TENS.split())}[ -]{_either(_SMALL.split()[:9] + _ORDINAL.split()[:9])}|{_either([*_WORDS])})"
)

NUMERALS = {
    "arabic": r"\d{1,6}(?!\d)",
    "chinese": rf"[{''.join([*_DIGITS, *_UNITS])}廿卅卌万萬\d]{{1,12}}",
    "roman": r"(?=[ivxlc])c{0,3}(?:xc|xl|l?x{0,3})(?:ix|iv|v?i{0,3})(?<=[ivxlc])(?![a-z'’])",
    "words": rf"(?:{_either(_SMALL.split()[:9])}[ -]hundred(?:[ -](?:and[ -])?{_UNDER_100})?|{_UNDER_100})(?![a-z'’])",
}
"""Regular expressions, to be matched without regard to case."""
ANY_NUMERAL = rf"{NUMERALS['chinese']}|\b(?:{NUMERALS['words']}|{NUMERALS['roman']})"


def numeral_value(numeral: str) -> int:
    """The value of text that one of `NUMERALS` matched."""
    numeral = numeral.lower()
    if numeral.isdecimal():
        return int(numeral)
    if not re.match("[a-zıſ]", numeral):
        return _chinese(numeral.translate(_CONTRACTIONS))
    if set(numeral) <= set(_ROMAN):
        values = [_ROMAN[letter] for letter in numeral]
        return sum(-one if one < after else one for one, after in zip(values, [*values[1:], 0], strict=True))
    total = 0
    for word in re.split("[ -]", numeral):
        total = total * 100 if word == "hundred" else total + _WORDS.get(word, 0)
    return total


def _chinese(numeral: str) -> int:
    """With units (两百零三) or digit by digit (一〇五). 一百一 is 101, as in the old novels."""
    total = digits = 0
    for character in numeral:
        if character == "万":
            total, digits = (total + digits or 1) * 10_000, 0
        elif character in _UNITS:
            total, digits = total + (digits or 1) * _UNITS[character], 0
        else:
            digits = digits * 10 + (int(character) if character.isdecimal() else _DIGITS.get(character, 0))
    return total + digits


def chinese_numeral(number: int) -> str:
    """In figures from 10,000 on."""
    if number >= 10_000:
        return str(number)
    units = ("千", "百", "十", "")[-len(str(number)) :]
    parts = (_PLAIN_DIGITS[int(digit)] + unit * (digit != "0") for digit, unit in zip(str(number), units, strict=True))
    return re.sub("^一十", "十", re.sub("零+", "零", "".join(parts)).rstrip("零"))


def spelt_like(numeral: str, number: int) -> str:
    """`number` in the manner of `numeral`. English words give way to figures."""
    if numeral.isdecimal():
        return str(number).zfill(len(numeral))
    if not numeral.isascii():
        by_digit = len(numeral) > 1 and set(numeral) <= set(_DIGITS)
        return "".join("〇一二三四五六七八九"[int(one)] for one in str(number)) if by_digit else chinese_numeral(number)
    if not set(numeral.lower()) <= set(_ROMAN) or number > _LAST_ROMAN:
        return str(number)
    text = ""
    for value, letters in _ROMAN_STEPS.items():
        times, number = divmod(number, value)
        text += letters * times
    return text if numeral.isupper() else text.lower()
