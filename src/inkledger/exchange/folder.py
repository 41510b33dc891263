"""A folder of chapter files, in natural order. A subfolder is a volume."""

import re
from collections.abc import Callable, Iterable, Sequence
from math import inf
from pathlib import Path, PurePosixPath

from inkledger.exchange.limits import check_chapter_count, check_size
from inkledger.exchange.package import Package
from inkledger.exchange.parts import Document, Manuscript, Part, ReadOptions, VolumeName
from inkledger.exchange.readers import read_document, readable_suffixes
from inkledger.exchange.source import Source, load_source
from inkledger.exchange.structure.candidates import Candidate, parse_heading
from inkledger.exchange.structure.division import divide, marks_left_out
from inkledger.exchange.structure.marked import plain_heading
from inkledger.exchange.structure.wrapping import Layout
from inkledger.exchange.wording import properties_left_out, quoted
from inkledger.messages import Message
from inkledger.text.length import detect_language
from inkledger.text.numerals import NUMERALS, numeral_value

_PLACE_OF_ROLE = {"front": 0, "prologue": 1, "chapter": 2, "volume": 2, "extra": 3}
_NUMBER = re.compile(rf"(\d{{1,18}}|{NUMERALS['chinese']})")
_IN_THREE_PARTS = str.maketrans("上中下", "123")
_SORTING_PREFIX = re.compile(r"\d+[\s._、-]+")
_LITTER = re.compile(r"\.|~\$|__MACOSX$|Thumbs\.db$|desktop\.ini$")


def read_folder(folder: Path, options: ReadOptions) -> Manuscript:
    files = {PurePosixPath(path.relative_to(folder).as_posix()): path for path in _files_in(folder)}
    check_size(folder.name, sum(path.stat().st_size for name, path in files.items() if _is_readable(name)))
    return _read_files(files, lambda name: load_source(files[name]), options)


def read_zipped_folder(package: Package, options: ReadOptions) -> Manuscript:
    members = _inside(package.members)
    package.expect([member for name, member in members.items() if _is_readable(name)])
    return _read_files(members, lambda name: Source(name.name, package.read(members[name])), options)


def read_uploaded_folder(sources: Sequence[Source], options: ReadOptions) -> Manuscript:
    data = {source.name: source.data for source in sources}
    members = _inside(data)
    return _read_files(members, lambda name: Source(name.name, data[members[name]]), options)


def _inside(paths: Iterable[str]) -> dict[PurePosixPath, str]:
    """Each path as it runs from the book's own folder."""
    members = {PurePosixPath(member): member for member in paths}
    members = {name: member for name, member in members.items() if not any(map(_LITTER.match, name.parts))}
    if len({name.parts[0] for name in members if name.parts}) == 1 and all(len(name.parts) > 1 for name in members):
        members = {PurePosixPath(*name.parts[1:]): member for name, member in members.items()}
    return members


def _files_in(folder: Path) -> Iterable[Path]:
    for path in folder.iterdir():
        if _LITTER.match(path.name):
            continue
        if path.is_dir() and not path.is_symlink():
            yield from _files_in(path)
        elif path.is_file():
            yield path


def _is_readable(name: PurePosixPath) -> bool:
    return name.suffix.lower().lstrip(".") in readable_suffixes()


def _read_files(
    names: Iterable[PurePosixPath], load: Callable[[PurePosixPath], Source], options: ReadOptions
) -> Manuscript:
    ordered = sorted(names, key=lambda name: [*map(natural_key, name.parent.parts), natural_key(name.stem)])
    check_chapter_count(sum(map(_is_readable, ordered)))
    whole = Manuscript("", "en", "", [], [], pattern="files")
    encodings, properties = [], []
    for name in filter(_is_readable, ordered):
        source = load(name)
        document = read_document(source, options.encoding) if source.data else Document([])
        one = _read_file(document, source.stem, options.pattern)
        for part in one.parts:
            part.volume = part.volume or _volume(name)
        whole.parts += one.parts
        whole.warnings += [Message(f"{name}: {en}", f"{name}：{zh}") for en, zh in one.warnings]
        encodings.append(document.encoding)
        properties.append(document.properties)
    whole.warnings += properties_left_out(properties)
    check_chapter_count(len(whole.parts))
    whole.encoding = ", ".join(dict.fromkeys(filter(None, encodings)))
    whole.language = detect_language("\n".join(text for part in whole.parts for text in part.paragraphs[:20]))
    if skipped := [str(name) for name in ordered if not _is_readable(name)]:
        shown = quoted(skipped)
        whole.warnings.append(
            Message(
                f"These files are not manuscripts and were skipped: {shown.en}.",
                f"以下文件不是稿件，已跳过：{shown.zh}。",
            )
        )
    return whole


def natural_key(stem: str) -> tuple[int, float, list[tuple[int, str]], str]:
    prefix = re.match(r"\d{1,18}", stem)
    heading = None if prefix else parse_heading(stem)
    pieces = _NUMBER.split(stem.casefold().translate(_IN_THREE_PARTS))
    words = [(numeral_value(piece), "") if index % 2 else (0, piece) for index, piece in enumerate(pieces)]
    number = int(prefix[0]) if prefix else heading.number if heading else None
    return _PLACE_OF_ROLE[heading.role if heading else "chapter"], inf if number is None else number, words, stem


def heading_in_name(stem: str) -> Candidate:
    """A number in front of a heading is only there to sort the files."""
    prefix = _SORTING_PREFIX.match(stem)
    rest = parse_heading(stem[prefix.end() :]) if prefix else None
    return rest or plain_heading(stem)


def _volume(name: PurePosixPath) -> VolumeName | None:
    heading = heading_in_name(" ".join(name.parent.parts))
    return VolumeName(heading.label, heading.title) if name.parent.parts else None


def _read_file(document: Document, stem: str, pattern: str | None) -> Manuscript:
    """A file is one chapter, unless it has unmistakable chapter headings of its own."""
    found = (parse_heading(line) for line in document.lines)
    if pattern not in (None, "files", "none") or any(one and one.pattern.strong and not one.doubtful for one in found):
        return divide(document, None if pattern in ("files", "none") else pattern, names_book=False)
    first = next((index for index, line in enumerate(document.lines) if line.strip()), None)
    heading = heading_in_name(stem)
    if document.title:
        heading = plain_heading(document.title)
    elif first is not None and _heads_file(document, first, heading):
        heading = plain_heading(document.lines[first])
        document.warnings += marks_left_out([(document.lines[first], heading)])
        document.lines[first] = ""
    lines = [f"## {line}" if index in document.levels and line else line for index, line in enumerate(document.lines)]
    kind = "chapter" if heading.role == "volume" else heading.role
    part = Part(kind, heading.label, heading.title, None, Layout.of(document).paragraphs(lines), heading.number)
    return Manuscript("", "en", document.encoding, [part], document.warnings)


def _heads_file(document: Document, index: int, named: Candidate) -> bool:
    line = document.lines[index].strip()
    found = parse_heading(line)
    agrees = (
        found and not found.doubtful and (found.role != "chapter" or (found.number == named.number and found.title))
    )
    return document.levels.get(index) == 1 or line in (named.caption, named.title) or bool(agrees)
