"""A mirror's own files, as found in a folder or a zip."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path, PurePosixPath

from inkledger.exchange.bible_file import BibleFile, OutlineEntry
from inkledger.exchange.bible_volumes import VolumeEntry
from inkledger.exchange.encoding import decode
from inkledger.exchange.folder import natural_key
from inkledger.exchange.limits import check_chapter_count, check_size
from inkledger.exchange.mirror.cards import read_entry, read_plan, with_setting
from inkledger.exchange.mirror.chapter_file import ChapterFile, part_named, read_chapter_file
from inkledger.exchange.mirror.layout import CHAPTERS, OUTLINE, REPORTS, SHEETS, Sheet
from inkledger.exchange.mirror.sections import Section
from inkledger.exchange.mirror.sheets import SheetContents, parse_sheet
from inkledger.exchange.mirror.state import STATE_FILE, State
from inkledger.exchange.nodes import Mistake
from inkledger.exchange.parts import Manuscript, Part
from inkledger.exchange.source import Source, load_source, unreadable_file
from inkledger.exchange.structure.marked import plain_heading
from inkledger.manuscript.model import BookSettings, Plan
from inkledger.messages import Language, Message


def own_files(folder: Path, language: Language) -> dict[str, bytes]:
    """By path inside the mirror. Whatever else the author keeps there is never read or touched."""
    names = [STATE_FILE, *(name.pick(language) for name in (*REPORTS, *(sheet.name for sheet in SHEETS)))]
    try:
        paths = [*(folder / name for name in names), *(folder / CHAPTERS.pick(language)).glob("[!.]*.md")]
        paths = [path for path in paths if path.is_file()]
        check_size(folder.name, sum(path.stat().st_size for path in paths))
    except OSError as error:
        raise unreadable_file(folder, error) from error
    return {path.relative_to(folder).as_posix(): load_source(path).data for path in paths}


@contextmanager
def mistakes_in(path: str) -> Iterator[None]:
    try:
        yield
    except Mistake as mistake:
        raise mistake.in_file(path) from mistake


class Files:
    """A file with nothing in it counts as missing."""

    def __init__(self, files: Mapping[str, bytes], language: Language) -> None:
        self._files, self._language = files, language
        self.warnings: list[Message] = []

    def text(self, path: str) -> str:
        decoded = decode(Source(path, self._files.get(path, b"")))
        self.warnings += [Message(f"{path}: {en}", f"{path}：{zh}") for en, zh in decoded.warnings]
        return decoded.text if decoded.text.strip() else ""

    def chapters(self) -> Iterator[tuple[str, ChapterFile]]:
        folder = CHAPTERS.pick(self._language)
        paths = [path for path in self._files if path.startswith(f"{folder}/") and path.endswith(".md")]
        check_chapter_count(len(paths))
        for path in sorted(paths, key=lambda path: natural_key(PurePosixPath(path).stem)):
            if text := self.text(path):
                with mistakes_in(path):
                    file = read_chapter_file(path, text)
                yield path, file

    def sheets(self) -> Iterator[tuple[str, Sheet, SheetContents]]:
        for sheet in SHEETS:
            if text := self.text(path := sheet.name.pick(self._language)):
                yield path, sheet, parse_sheet(sheet, text)


def read_mirror(found: Mapping[str, bytes], state: State) -> tuple[Manuscript, BibleFile]:
    """A mirror as something to import: its chapters, and its sheets as a bible file."""
    files = Files(found, state.language)
    chapters = [file for _, file in files.chapters()]
    parts = [file.part for file in chapters]
    bible = BibleFile(state.title, state.language, BookSettings(), [], [])
    for path, sheet, contents in files.sheets():
        with mistakes_in(path):
            bible.entries += map(read_entry, contents.entries)
            for key, section in contents.settings.items():
                bible.settings = with_setting(bible.settings, key, section)
            if sheet is OUTLINE:
                parts, bible.outline = _with_outline(chapters, contents.plans)
                bible.volumes = [_volume(section, state) for section in contents.volumes]
    return Manuscript(state.title, state.language, "utf-8", parts, files.warnings, "files"), bible


def _volume(section: Section, state: State) -> VolumeEntry:
    heading = plain_heading(section.title)
    return VolumeEntry(heading.label, heading.title, state.volume_starts.get(section.id), read_plan(section))


def _with_outline(chapters: list[ChapterFile], sections: list[Section]) -> tuple[list[Part], list[OutlineEntry]]:
    """A chapter that is only planned has no file, and may stand between two that have."""
    with_files = {file.id for file in chapters if file.id}
    ahead_of: dict[str, list[tuple[Part, Plan]]] = {}
    plans: dict[str, Plan] = {}
    waiting: list[tuple[Part, Plan]] = []
    for section in sections:
        if section.id in with_files:
            plans[section.id], ahead_of[section.id], waiting = read_plan(section), waiting, []
        else:
            waiting.append((part_named(section.title), read_plan(section)))
    placed: list[tuple[Part, Plan]] = []
    for file in chapters:
        placed += [(replace(part, volume=file.part.volume), plan) for part, plan in ahead_of.pop(file.id, [])]
        placed.append((file.part, plans.get(file.id, Plan())))
    numbered = [(part, plan) for part, plan in placed + waiting if part.kind == "chapter"]
    outline = [OutlineEntry(number, part.title, plan) for number, (part, plan) in enumerate(numbered, 1)]
    return [part for part, _ in placed], outline
