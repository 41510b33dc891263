"""Finding the time words in a text."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from inkledger.agenda.times import chinese, english
from inkledger.agenda.times.parts import Clock, Piece, View

_QUOTED = re.compile(r"《[^》]*》|“[^”]*”|「[^」]*」|\"[^\"]*\"")
_TRADITIONAL = str.maketrans("週禮點兩後個號時鐘內這過來從鍾", "周礼点两后个号时钟内这过来从钟")
_NUMERAL = "0123456789零〇一二两三四五六七八九十百千"
_SOME = re.compile(r"[一两几]点(?![半钟整\d二三四五十一零差过])")
"""一点 is also “a little”, and 两点 “two points”."""


class Token(NamedTuple):
    start: int
    end: int
    piece: Piece | None
    """None for words of a time that cannot be, such as 30 February."""


def folded(text: str) -> str:
    """Half-width and lower-case, character for character, so that places in it are places in the text."""
    characters = (unicodedata.normalize("NFKC", one).lower() for one in text.translate(_TRADITIONAL))
    return "".join(new if len(new) == 1 else old for old, new in zip(text, characters, strict=True))


def scan(text: str, view: View) -> list[Token]:
    """Names in quotation or title marks are passed over. So are linking words that touch no time."""
    text = _QUOTED.sub(lambda match: "□" * len(match[0]), folded(text))
    tokens: list[Token] = []
    at = 0
    while at < len(text):
        follows_time = bool(tokens) and not text[tokens[-1].end : at].strip()
        found = _longest(text, at, view) if _may_begin(text, at, follows_time) else []
        tokens += found
        at = found[-1].end if found else at + 1
    return [token for run in runs(text, tokens) for token in run]


def runs(text: str, tokens: list[Token]) -> list[list[Token]]:
    """Tokens that touch each other, where one of them at least is a time."""
    groups: list[list[Token]] = []
    for token in tokens:
        if groups and not text[groups[-1][-1].end : token.start].strip():
            groups[-1].append(token)
        else:
            groups.append([token])
    return [group for group in groups if any(not isinstance(token.piece, str) for token in group)]


def _may_begin(text: str, at: int, follows_time: bool) -> bool:
    before = text[at - 1 : at] or " "
    if follows_time:
        return True
    if _SOME.match(text, at):
        return before in " ,到在成为至从"
    if text[at] in _NUMERAL and (before in _NUMERAL or before in "第每.:"):
        return False
    return before != "每" and not (_is_latin(before) and _is_latin(text[at]))


def _longest(text: str, at: int, view: View) -> list[Token]:
    matches = [(match, meaning) for pattern, meaning in _rules() if (match := pattern.match(text, at)) and match[0]]
    if not matches:
        return []
    end = max(match.end() for match, _ in matches)
    for match, meaning in (one for one in matches if one[0].end() == end):
        try:
            meant = meaning(match, view)
        except (ValueError, OverflowError):
            continue
        pieces = meant if isinstance(meant, list) else [meant]
        return [Token(at, end, piece if _is_possible(piece) else None) for piece in pieces]
    return [Token(at, end, None)]


def _is_possible(piece: Piece) -> bool:
    return not isinstance(piece, Clock) or (piece.hour <= 24 and abs(piece.minutes) < 60)


def _is_latin(character: str) -> bool:
    return character.isascii() and character.isalnum()


@cache
def _rules() -> list[tuple[re.Pattern[str], Callable[[re.Match[str], View], Piece | list[Piece]]]]:
    whole_words = [
        (f"(?:{pattern})(?:(?<![a-z0-9])|(?![a-z0-9])|(?<=\\dt))", meaning) for pattern, meaning in english.RULES
    ]
    return [(re.compile(pattern), meaning) for pattern, meaning in (*chinese.RULES, *whole_words)]
