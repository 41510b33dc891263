"""What the prose check reads from files. Nothing here opens the library, so that `check FILE` starts at once."""

import tomllib
from collections.abc import Sequence
from dataclasses import fields, replace
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, Self

from inkledger.errors import BadInput, NotFound
from inkledger.exchange.encoding import decode
from inkledger.exchange.manuscript_file import Manuscript, Part, ReadOptions, read_manuscript, read_source
from inkledger.exchange.source import Source, load_source
from inkledger.exchange.structure.review import NO_HEADINGS
from inkledger.prose.baseline import Baseline, Calibrated, calibrate, measured_pieces, parse_baseline
from inkledger.prose.check import Checker, require_known_rules
from inkledger.prose.options import ProseOptions
from inkledger.prose.profile import Profile, style_profile
from inkledger.prose.report import ChapterText, ProseReport, Target

_LISTS = [each.name for each in fields(ProseOptions) if each.name != "anchors"]


class Work(NamedTuple):
    """Chapters to check, from files or from a book."""

    title: str
    checker: Checker
    texts: list[ChapterText]
    earlier: list[ChapterText]
    """Chapters that are only compared with."""
    warnings: list[str]

    def adjusted(self, waived: Sequence[str], target: int | None) -> Self:
        require_known_rules(waived)
        options = replace(self.checker.options, waived_rules=(*self.checker.options.waived_rules, *waived))
        aim = Target(target) if target else self.checker.target
        return self._replace(checker=replace(self.checker, options=options, target=aim))

    def report(self) -> ProseReport:
        report = self.checker.check(self.texts, self.earlier)
        return replace(report, warnings=self.warnings + report.warnings)


def open_files(
    paths: Sequence[Path | Source], n: str | None, baseline: Baseline, lists: Path | None, encoding: str | None
) -> Work:
    """As one book, in the order given: the numbers run on from file to file."""
    checker = Checker(_read_lists(lists) if lists else ProseOptions(), baseline)
    texts: list[ChapterText] = []
    titles, warnings, ranks, options = [], [], count(1), ReadOptions(encoding=encoding)
    for path in paths:
        manuscript = read_manuscript(path, options) if isinstance(path, Path) else read_source(path, options)
        file = str(path) if isinstance(path, Path) else None
        titles.append(manuscript.title)
        warnings += [f"{path.name}: {warning}" for warning in manuscript.warnings if warning != NO_HEADINGS]
        for part in _story_parts(manuscript):
            number = next(ranks) if part.kind == "chapter" else None
            texts.append(ChapterText(part.paragraphs, manuscript.language, number, part.caption, file=file))
    title, at = titles[0] + " …" * (len(titles) > 1), None if n is None else _find(texts, n)
    return Work(title, checker, *((texts, []) if at is None else ([texts[at]], texts[:at])), warnings)


def calibrate_files(paths: Sequence[Path], encoding: str | None) -> tuple[Calibrated, Profile, list[str]]:
    """The baseline, the style profile, and any warnings."""
    work = open_files(paths, None, "default", None, encoding)
    if len({text.language for text in work.texts}) > 1:
        raise BadInput(
            "mixed_languages",
            "These files are not all in one language. Make a baseline for each.",
            "这些文件不是同一种语言。请分别建立基线。",
        )
    pieces = measured_pieces([text.paragraphs for text in work.texts], work.texts[0].language, ProseOptions())
    own = calibrate(pieces)
    return own, style_profile(pieces, own), work.warnings + own.warnings


def _find(texts: Sequence[ChapterText], n: str) -> int:
    numbers = {str(text.number): at for at, text in enumerate(texts) if text.number}
    if n not in numbers:
        raise NotFound(
            "no_such_chapter",
            f"There is no chapter {n}. Give a number from 1 to {len(numbers)}.",
            f"没有章节 {n}。请给出 1 到 {len(numbers)} 之间的序号。",
        )
    return numbers[n]


def _story_parts(manuscript: Manuscript) -> list[Part]:
    """A blurb, a contents list or a licence is not the author's prose."""
    story = [part for part in manuscript.parts if part.kind == "chapter" or (part.kind != "front" and part.caption)]
    return story or manuscript.parts


def read_baseline(name: str) -> Baseline:
    if name == "default":
        return "default"
    if name == "strict":
        return "strict"
    if not Path(name).is_file():
        raise BadInput(
            "no_such_baseline",
            f"“{name}” is no baseline. Give default, strict, or a file made by `inkledger calibrate`.",
            f"没有基线“{name}”。请填 default、strict，或由 `inkledger calibrate` 生成的文件。",
        )
    return parse_baseline(load_source(Path(name)).data, name)


def _read_lists(path: Path) -> ProseOptions:
    """A TOML file with any of the lists that a book keeps in its settings."""
    try:
        lists = tomllib.loads(decode(load_source(path)).text)
    except tomllib.TOMLDecodeError as error:
        raise _bad_lists(path, str(error)) from error
    for name, items in lists.items():
        if name not in _LISTS or not isinstance(items, list) or not all(isinstance(item, str) for item in items):
            raise _bad_lists(path, name)
    require_known_rules(lists.get("waived_rules", ()))
    given: dict[str, Any] = {name: tuple(items) for name, items in lists.items()}
    return ProseOptions(**given)


def _bad_lists(path: Path, detail: str) -> BadInput:
    return BadInput(
        "bad_lists",
        f'Cannot read {path} ({detail}). Write each list as words = ["one", "two"]. The lists: {", ".join(_LISTS)}.',
        f'无法读取 {path}（{detail}）。每个词表写成 words = ["甲", "乙"]，用半角引号和逗号。'
        f"可用的词表：{'、'.join(_LISTS)}。",
    )
