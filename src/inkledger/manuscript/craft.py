"""What a book aims at: its own settings, filled in from its genre's profile and that genre's preset."""

import tomllib
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Literal, get_args

from inkledger.finding import Dimension
from inkledger.manuscript.model import Book, BookSettings, PresetName, Value, Weights
from inkledger.messages import Language
from inkledger.text.names import NameFinder

LeanAddition = Literal["style", "clues", "nothing"]

_HERE = Path(__file__).parent
_FALLBACK = "general"


class _Preset(Value):
    length: dict[Language, int]
    tolerance: float
    dialogue_share: float
    payoffs_per_thousand: float
    closing_hook: int
    foreshadow_window: int
    weights: Weights
    blocking_level: int
    focus: dict[Language, str]
    focus_dimensions: tuple[Dimension, ...]


class GenreWording(Value):
    name: str
    tone: str
    pacing: str
    avoid: list[str]


class Genre(Value):
    id: str
    aliases: list[str]
    preset: PresetName
    lean_adds: LeanAddition
    zh: GenreWording
    en: GenreWording

    def wording(self, language: Language) -> GenreWording:
        return self.zh if language == "zh" else self.en


@dataclass(frozen=True, slots=True)
class Craft:
    """Words are in the book's language, and lengths in its unit."""

    genre: str
    """As the author named it, even where no profile matches."""
    preset: PresetName
    tone: str
    pacing: str
    avoid: tuple[str, ...]
    """The book's own patterns, then the genre's."""
    target_length: int
    tolerance: float
    dialogue_share: float
    payoffs_per_thousand: float
    closing_hook: int
    """From 0 (a chapter may simply stop) to 5 (it must end on a hook)."""
    foreshadow_window: int
    """Chapters within which a foreshadow with no deadline of its own should pay off."""
    weights: Weights
    blocking_level: int
    """An open note of this level or above keeps a chapter from being final."""
    focus: str
    """What a review looks hardest at."""
    focus_dimensions: tuple[Dimension, ...]
    lean_adds: LeanAddition


def craft_of(book: Book) -> Craft:
    settings, language = book.settings, book.language
    genre = find_genre(settings.genre)
    wording = genre.wording(language)
    preset_name = settings.preset or genre.preset
    preset = _presets()[preset_name]
    named = settings.genre.strip()
    craft = Craft(
        genre=wording.name if named in ("", genre.id) else named,
        preset=preset_name,
        tone=settings.tone or wording.tone,
        pacing=wording.pacing,
        avoid=tuple(dict.fromkeys([*settings.avoid, *wording.avoid])),
        target_length=settings.target_length or preset.length[language],
        tolerance=preset.tolerance,
        dialogue_share=preset.dialogue_share,
        payoffs_per_thousand=preset.payoffs_per_thousand,
        closing_hook=preset.closing_hook,
        foreshadow_window=preset.foreshadow_window,
        weights=preset.weights,
        blocking_level=preset.blocking_level,
        focus=preset.focus[language],
        focus_dimensions=preset.focus_dimensions,
        lean_adds=genre.lean_adds,
    )
    return replace(craft, **{name: value for name, value in settings.craft if value not in (None, "")})


def preset_crafts(book: Book) -> list[Craft]:
    """What each preset gives a book of this genre that has no settings of its own."""
    plain = (BookSettings(genre=book.settings.genre, preset=preset) for preset in get_args(PresetName))
    return [craft_of(replace(book, settings=settings)) for settings in plain]


@cache
def genres() -> tuple[Genre, ...]:
    """Every profile, the general one last."""
    files = sorted((_HERE / "genres").glob("*.toml"), key=lambda file: (file.stem == _FALLBACK, file.stem))
    return tuple(Genre(id=file.stem, **tomllib.loads(file.read_text("utf-8"))) for file in files)


def find_genre(name: str) -> Genre:
    """In a compound such as 都市言情 or "urban fantasy", the last part says what kind of book it is."""
    mentions = _genre_names().mentions(name.casefold())
    wanted = mentions[-1].name if mentions else _FALLBACK
    return next(genre for genre in genres() if genre.id == wanted)


@cache
def _genre_names() -> NameFinder:
    return NameFinder(
        {
            spelling.casefold(): genre.id
            for genre in genres()
            for spelling in (genre.id, genre.zh.name, genre.en.name, *genre.aliases)
        }
    )


@cache
def _presets() -> dict[str, _Preset]:
    document = tomllib.loads((_HERE / "presets.toml").read_text("utf-8"))
    return {name: _Preset.model_validate(preset) for name, preset in document.items()}
