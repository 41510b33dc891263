"""Find words that almost spell a known name."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from inkledger.rules.chinese import sound_alike, tagged, word_at
from inkledger.rules.discovery import CAPITALISED, is_mid_sentence
from inkledger.rules.lexicon import Rule, lexicon_for
from inkledger.rules.page import Page
from inkledger.text.length import count_han
from inkledger.text.sentences import Span

_ESTABLISHED = 3
"""How often a name that the bible lacks must be used before others are held against it."""
_DERIVED = re.compile(r"(\w+) \1(?:s|es|an|ish)|(\w+a) \2n|(\w+)\w \3(?:ian|ies)")
"""A name and then its plural or adjective."""
_SPELT_ALIKE = [
    (re.compile(letters), sound)
    for letters, sound in (
        ("ph", "f"),
        ("ck|ch|c|q", "k"),
        ("z", "s"),
        ("dt", "t"),
        (r"(?<=.)h", ""),
        ("[aeiouy]+", "a"),
        ("a$", ""),
        (r"(.)\1", r"\1"),
    )
]


class NearMiss(NamedTuple):
    span: Span
    meant: str
    close: bool
    """It also sounds the same, so it is hardly another name."""


def chinese_near_misses(rule: Rule, page: Page, unlisted: Mapping[str, int]) -> Iterator[NearMiss]:
    cast, text = page.cast, page.plain
    people = {name for name, count in unlisted.items() if count >= _ESTABLISHED}
    people |= {spelling for spelling, name in cast.spellings.items() if name in cast.people}
    listed = [Span(one.start, one.end) for one in page.listed]
    listed += [Span(one.start, one.end) for one in page.mentions if one.name in people]
    covered = {at: span for span in listed for at in range(*span)}
    for name in sorted(people | set(cast.spellings), key=lambda name: (-len(name), name)):
        for span, at in _one_character_off(text, name):
            inside = {covered[place] for place in range(*span) if place in covered}
            if at in covered or any(one.start < span.start or one.end > span.end for one in inside):
                continue
            close = sorted(span.of(text)) == sorted(name) or sound_alike(text[at], name[at - span.start])
            inner = span.start < at < span.end - 1 and not rule.words["in_a_series"].match(text, at)
            if (close or inner or (name[2:] and name in people)) and _reads_as_name(
                rule, page, NearMiss(span, name, close), at
            ):
                covered |= dict.fromkeys(range(*span), span)
                yield NearMiss(span, name, close)


def _one_character_off(text: str, name: str) -> Iterator[tuple[Span, int]]:
    """Each place where one character differs, or the last two are swapped, with the offset of the difference."""
    size = len(name)
    if not 2 <= size <= 8:
        return
    starts = {*_offsets(text, name[0]), *(at - 1 for at in _offsets(text, name[1:]) if at)}
    for start in sorted(starts):
        written = text[start : start + size]
        if written != name and OSA.distance(written, name) == 1 and count_han(written) == size:
            differing = [at for at in range(size) if written[at] != name[at]]
            if len(differing) == 1 or size > 2:
                yield Span(start, start + size), start + differing[0]


def _offsets(text: str, piece: str) -> Iterator[int]:
    at = text.find(piece)
    while at >= 0:
        yield at
        at = text.find(piece, at + 1)


def _reads_as_name(rule: Rule, page: Page, miss: NearMiss, at: int) -> bool:
    text, span, words = page.plain, miss.span, rule.words
    word, tag = word_at(text, at)
    if word.end - word.start > 1 and not tag.startswith("nr") and (word == span or not _stands_alone(rule, page, span)):
        return False
    if at == span.start and not words["surname"].match(text, at) and word.end - at == 1 and tag.startswith("v"):
        return False  # a verb before a given name, as in 留玄德
    if miss.close and span.start < at and (at < span.end - 1 or _is_never_cut_short(page, miss)):
        return True
    if words["grammar"].fullmatch(text[at]) or words["title"].fullmatch(text, at, span.end):
        return False
    if len(miss.meant) == 2:
        return miss.close and _reads_as_short_name(rule, page, span, at)
    if miss.close:
        return True
    if span.start < at < span.end - 1 and miss.meant in page.cast.spellings:
        return _stands_alone(rule, page, span)
    if miss.meant not in page.cast.spellings and text.count(miss.meant) < _ESTABLISHED:
        return False
    if words["person_noun"].search(miss.meant, 1):
        return False
    kept = text[span.start : at] + text[at + 1 : span.end]
    if (
        len(miss.meant) > 4
        or miss.meant.endswith("儿")
        or words["title"].search(miss.meant, 1)
        or words["title"].search(text, span.start + 1, span.end)
    ):
        return False
    if at == span.start:
        return bool(words["surname"].match(text, at) and words["surname"].match(miss.meant)) and word.start == at
    ordinary = [tag for word, tag in tagged(kept) if word == kept and not tag.startswith("nr")]
    return (
        bool(words["surname"].match(miss.meant))
        and (not ordinary or at < span.end - 1)
        and _stands_alone(rule, page, span)
    )


def _is_never_cut_short(page: Page, miss: NearMiss) -> bool:
    """A listed name of three characters whose first two are no name or word, so the third is not mere grammar."""
    stem, cast = miss.meant[:-1], page.cast
    if len(stem) != 2 or cast.spellings.get(miss.meant) not in cast.people or stem in cast.spellings:
        return False
    whole = page.plain.count(miss.meant) + page.plain.count(miss.span.of(page.plain))
    ordinary = any(word == stem and not tag.startswith("nr") for word, tag in tagged(stem))
    return not ordinary and page.plain.count(stem) == whole and page.words["surname"].match(stem) is not None


def _reads_as_short_name(rule: Rule, page: Page, span: Span, at: int) -> bool:
    surname = rule.words["surname"].match(page.plain, at) is not None
    if at > span.start and surname and rule.words["familiar_prefix"].match(page.plain, span.start):
        return False  # 老刘 is not 老陆
    return _stands_alone(rule, page, span) and (at > span.start or surname)


def _stands_alone(rule: Rule, page: Page, span: Span) -> bool:
    """Whether no dictionary word runs over either end, and it stands where a name would."""
    first, last = word_at(page.plain, span.start)[0], word_at(page.plain, span.end - 1)[0]
    if first.start < span.start or last.end > span.end:
        return False
    return page.opens_clause(span.start) or page.follows(rule.words["before_name"], span.start)


def capitalised_words(page: Page) -> Counter[str]:
    """Those that must be names: in mid-sentence, or taken for a person's."""
    if page.language != "en":
        return Counter()
    words = CAPITALISED.finditer(page.plain)
    return Counter(word[0] for word in words if _must_be_name(page, word.start()))


def _must_be_name(page: Page, at: int) -> bool:
    return is_mid_sentence(page.plain, at) or page.text[at] != page.lower[at]


def english_near_misses(rule: Rule, page: Page, capitals: Mapping[str, int]) -> Iterator[NearMiss]:
    listed = {word for spelling in page.cast.spellings for word in CAPITALISED.findall(spelling)}
    known = listed | {word for word, count in capitals.items() if count >= _ESTABLISHED}
    names = sorted(filter(_may_be_name, known))
    empty = page.words.plain_set("empty_word")
    for word in CAPITALISED.finditer(page.plain):
        written, span = word[0], Span(*word.span())
        if written in known or len(written) < 3 or written.lower() in empty:
            continue
        for meant, distance, _ in process.extract(written, names, scorer=OSA.distance, score_cutoff=3, limit=2):
            partnered = _partnered(page, span, meant)
            if partnered is None and page.follows(rule.words["before_name"], span.start):
                partnered = True
            if distance > 1 and meant not in listed and not partnered:
                continue
            if (
                partnered is not False
                and _is_slip(written, meant, distance, partnered)
                and (partnered or _is_name(rule, page, span, meant))
            ):
                yield NearMiss(span, meant, bool(partnered) or _sounds_like(written, meant))
                break
        else:
            if surname := _usual_surname(page, span):
                yield NearMiss(span, surname, close=False)


@lru_cache(maxsize=16384)
def _may_be_name(word: str) -> bool:
    return not lexicon_for("en")["no_name"].fullmatch(word.lower())


def _usual_surname(page: Page, span: Span) -> str | None:
    """The surname that the bible gives to the first name before this word."""
    before = re.search(r"\b[A-Z][a-z]+ $", page.plain[max(0, span.start - 20) : span.start])
    name = page.cast.spellings.get(before[0].strip(), "") if before else ""
    parts, word = name.split(), span.of(page.lower)
    if not before or name not in page.cast.people or len(parts) != 2 or parts[0] != before[0].strip():
        return None
    longer = re.match(r"[ -][A-Z]", page.plain[span.end : span.end + 2])
    return (
        None
        if longer or page.words["no_name"].fullmatch(word) or page.words["place_word"].fullmatch(word)
        else parts[1]
    )


def _partnered(page: Page, span: Span, meant: str) -> bool | None:
    """Whether the other half of a full name confirms the name or rules it out. None: it stands alone."""
    before = re.search(r"\b[A-Z][a-z]+ $", page.plain[max(0, span.start - 20) : span.start])
    after = re.match(r" [A-Z][a-z]+", page.plain[span.end : span.end + 20])
    if (
        before
        and not is_mid_sentence(page.plain, span.start - len(before[0]))
        and before[0][:-1] not in page.cast.spellings
    ):
        before = None
    fulls = [before[0] + meant] if before and not page.words["no_name"].fullmatch(before[0].strip().lower()) else []
    fulls += [meant + after[0]] if after else []
    if not fulls:
        return None
    return any(full in page.plain or any(full in spelling for spelling in page.cast.spellings) for full in fulls)


def _is_slip(written: str, meant: str, distance: int, partnered: bool | None) -> bool:
    short, long = sorted((written, meant), key=len)
    if long == written and _DERIVED.fullmatch(f"{meant} {written}"):
        return False
    if _sounds_like(written, meant) and (len(short) > 3 or partnered):
        return distance <= 1 + (len(short) > 5) + (len(short) > 6)
    if written[0] != meant[0] and not partnered:
        return distance == 1 and len(short) > 5
    return distance <= (len(long) > 3) + (bool(partnered) and len(short) > 4)


def _is_name(rule: Rule, page: Page, span: Span, meant: str) -> bool:
    word = span.of(page.lower)
    if page.words["no_name"].fullmatch(word) or word in page.words.plain_set("empty_word"):
        return False
    if re.search(rf"\b{word}\b", page.plain):
        return False
    if _sounds_like(word, meant) and rule.words["after_subject"].match(page.text, span.end):
        return True
    titled = page.follows(rule.words["before_name"], span.start)
    return titled or _must_be_name(page, span.start) or rule.words["after_name"].match(page.text, span.end) is not None


def _sounds_like(written: str, meant: str) -> bool:
    """In a long name, a lost vowel makes no difference."""
    one, other = _sound(written), _sound(meant)
    return one == other or (len(meant) > 6 and one[0] == other[0] and one.replace("a", "") == other.replace("a", ""))


@lru_cache(maxsize=4096)
def _sound(name: str) -> str:
    sound = name.lower()
    for letters, heard in _SPELT_ALIKE:
        sound = letters.sub(heard, sound)
    return sound
