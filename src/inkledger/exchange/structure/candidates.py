"""What one line could be, judged from that line alone."""

import re
import tomllib
from collections import Counter
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Literal

from inkledger.exchange.parts import VolumeName
from inkledger.text.numerals import NUMERALS, numeral_value

Role = Literal["chapter", "volume", "prologue", "extra", "front"]

LONGEST_HEADING = 160
_LONG_LINE = 30
_STRONG_WORD = re.compile("[第☆★]|ch", re.IGNORECASE)
_PAIRS = {"【": "】", "[": "]", "（": "）", "(": ")", "〔": "〕", "〖": "〗", "《": "》", "<": ">"}
_ORNAMENT = "#*=_~-—–☆★◆◇■□●○§ \t\u3000\xa0\u200b\ufeff"
_LEAD_IN = re.compile(r"(?:正文卷?|VIP章[节節]|VIP卷)[\s:：_-]*(?=\S)|\d{1,5}[\s.、]+(?=第)|[☆★]、\s*(?=第|番外|楔子)")
_SEPARATOR = re.compile(r"\s*(?:[:：、．·|_，,]|\.(?!\.)|[-—–]+)?\s*")
_SENTENCE = re.compile(r"[。．；;，,：:]$|[。！？，…][”」』\"]$|。.|[a-z]\.[”\"’]?$|[,?!][”\"]$")
_PUNCTUATED = re.compile("[，。！？；…—,]")
_THE_END = re.compile(r"[(（]?(?:完|终|終|完[结結]|[结結]束|ends?)[)）。.！!]?", re.IGNORECASE)


@dataclass(frozen=True)
class Pattern:
    name: str
    label: str
    role: Role = "chapter"
    strong: bool = False
    title: Literal["spaced", "glued", "none"] = "spaced"
    opening: bool = False


@dataclass(slots=True)
class Candidate:
    pattern: Pattern
    number: int | None
    label: str
    title: str
    doubtful: bool = False
    """It also reads as a sentence, so only its place in a run of numbers can make it a heading."""
    set_off: bool = True
    """The label stands apart from what follows, instead of being the first words of it."""
    volume: VolumeName | None = None
    """A volume named on the same line."""
    line: int = 0

    @property
    def role(self) -> Role:
        return self.pattern.role

    @property
    def caption(self) -> str:
        return f"{self.label} {self.title}".strip()


@cache
def patterns() -> tuple[Pattern, ...]:
    data = tomllib.loads(files(__package__).joinpath("headings.toml").read_text("utf-8"))
    return tuple(Pattern(**pattern) for pattern in data["pattern"])


def template_pattern(template: str) -> Pattern:
    """The author's own pattern: literal text around `{n}`."""
    pieces = (r"\s*".join(map(re.escape, piece.split())) for piece in template.split("{n}"))
    return Pattern(
        template, r"\s*{n}\s*".join(pieces).removeprefix(r"\s*").removesuffix(r"\s*"), strong=True, title="glued"
    )


def parse_heading(line: str, first: Pattern | None = None) -> Candidate | None:
    """`first` is tried before the built-in patterns."""
    if (
        not first
        and len(line) > _LONG_LINE
        and line.endswith(("。", "”", "」"))
        and not _STRONG_WORD.search(line, 0, 24)
    ):
        return None
    if len(line) > LONGEST_HEADING * 2 or len(text := _undecorated(line)) > LONGEST_HEADING:
        return None
    if first and (found := _match(first, text)):
        return found
    if not _any_label().match(text):
        return None
    found = next(filter(None, (_match(pattern, text) for pattern in patterns())), None)
    return _with_chapter(found) if found and found.role == "volume" else found


def lead_in(line: str, heading: Candidate) -> str:
    """Words such as 正文 that a download site put in front of the heading on this line."""
    found = _LEAD_IN.match(line.strip())
    return found[0].strip() if found and found[0].strip() not in heading.caption else ""


def marks_around(line: str, heading: Candidate) -> frozenset[str]:
    """Brackets and ornaments on this line that the heading does without."""
    text = line.strip().removeprefix(lead_in(line, heading))
    lost = (Counter(text) - Counter(_undecorated(text))) & (Counter(text) - Counter(heading.caption))
    return frozenset(mark for mark in lost if mark.isprintable() and not mark.isspace())


def reads_as_sentence(text: str) -> bool:
    return bool(_SENTENCE.search(text))


@cache
def _compiled(label: str) -> re.Pattern[str]:
    numerals = NUMERALS | {"n": "|".join(NUMERALS[name] for name in ("arabic", "words", "roman", "chinese"))}
    return re.compile(re.sub(r"\{([a-z]+)\}", lambda name: _group(numerals, name), label), re.IGNORECASE)


def _group(numerals: dict[str, str], name: re.Match[str]) -> str:
    return f"({numerals[name[1]]})" if name[1] in numerals else name[0]


@cache
def _any_label() -> re.Pattern[str]:
    return _compiled("|".join(f"(?:{pattern.label})" for pattern in patterns()))


def _undecorated(line: str) -> str:
    text = line.strip()
    if found := _LEAD_IN.match(text):
        text = text[found.end() :]
    if text[:1] in _ORNAMENT and not re.match(r"[☆★]\s*、|[-*] \S.*[^-*]$", text):
        opening = set(text[: len(text) - len(text.lstrip(_ORNAMENT))])
        text = text.lstrip(_ORNAMENT).rstrip("".join(opening)).strip()
    if (closing := _PAIRS.get(text[:1])) and not re.match(r"《[^第》]+》\s*第", text):
        inside, closed, after = text[1:].partition(closing)
        return f"{inside.strip()} {after.strip()}".strip() if closed else text
    return text


def _match(pattern: Pattern, text: str) -> Candidate | None:
    match = _compiled(pattern.label).match(text)
    if not match:
        return None
    rest = text[match.end() :]
    separator = _SEPARATOR.match(rest)
    title = rest[separator.end() :] if separator else rest
    glued = bool(title) and title == rest and title[0] not in "(（【[《「“"
    if (title and pattern.title == "none") or (glued and pattern.title != "glued"):
        return None
    numeral = next(filter(None, match.groups()), None)
    runs_on = rest.startswith(("，", ",")) or (rest[:1] == " " and rest[1:2].islower() and " " in title)
    ends_part = bool(_THE_END.fullmatch(title))
    doubtful = (
        reads_as_sentence(title)
        or ends_part
        or (runs_on and not (pattern.strong and rest[0] == "，"))
        or (glued and bool(_PUNCTUATED.search(title) or len(title) > 30))
    )
    number = numeral_value(numeral) if numeral else None
    return Candidate(pattern, number, match[0].strip(), title, doubtful, not (glued or runs_on or ends_part))


def _with_chapter(volume: Candidate) -> Candidate:
    """`第一卷 北行 第三章 雨` is a chapter that names its volume."""
    for word in re.finditer(r"第|\bchapter\b", volume.title, re.IGNORECASE):
        for pattern in patterns():
            if pattern.strong and (chapter := _match(pattern, volume.title[word.start() :])):
                chapter.volume = VolumeName(volume.label, volume.title[: word.start()].strip(" \u3000,，:：-—"))
                return chapter
    return volume
