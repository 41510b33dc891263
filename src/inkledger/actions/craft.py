"""What a book's genre, preset and mode mean, and the prompts that it replaces."""

from functools import cache
from pathlib import Path

from pydantic import Field

from inkledger.actions.library import Library
from inkledger.actions.opened import open_book
from inkledger.actions.registry import action
from inkledger.changes.books import update_book
from inkledger.changes.change import open_change
from inkledger.errors import NotFound
from inkledger.llm.datafile import read_yaml
from inkledger.llm.prompts import Prompts, load_prompts
from inkledger.manuscript.craft import Craft, GenreWording, craft_of, find_genre, preset_crafts
from inkledger.manuscript.model import Book, PresetName, Value, WritingMode
from inkledger.manuscript.modes import MODES
from inkledger.messages import Message

_PACKAGE = Path(__file__).parents[1]
_BOOKLESS = ("llm", "evaluation")


class ModeChoice(Value):
    id: WritingMode
    name: str
    meaning: str


class CraftView(Value):
    mode: WritingMode
    modes: list[ModeChoice]
    profile: GenreWording = Field(description="The genre's own, before the book's settings.")
    genre_preset: PresetName
    presets: list[Craft] = Field(description="What each preset would give, before the book's settings.")
    craft: Craft = Field(description="What is in force.")


class PromptView(Value):
    name: str
    built_in: str
    own: str | None


class PromptList(Value):
    prompts: list[PromptView]


class OwnPrompt(Value):
    text: str = Field(description="Empty: go back to the built-in one.")


@action(writes=False)
def get_craft(library: Library, book: str) -> CraftView:
    """The book's writing mode, genre profile and preset, with the numbers that they set."""
    with open_book(library, book) as (_, found, _):
        genre = find_genre(found.settings.genre)
    return CraftView(
        mode=found.settings.mode,
        modes=[ModeChoice(id=mode, name=str(name), meaning=str(meaning)) for mode, (name, meaning) in MODES.items()],
        profile=genre.wording(found.language),
        genre_preset=genre.preset,
        presets=preset_crafts(found),
        craft=craft_of(found),
    )


@action(writes=False)
def list_prompts(library: Library, book: str) -> PromptList:
    """Every prompt that a book can replace, in its language, with its own text where it has one."""
    with open_book(library, book) as opened:
        return _listed(opened.book)


@action(writes=True)
def set_prompt(library: Library, book: str, name: str, own: OwnPrompt) -> PromptList:
    """Replace a prompt for this book. The text must keep the built-in one's `{placeholders}`."""
    with open_change(library.database, book, "settings") as change:
        settings, prompts = change.book.settings, _built_in().using(change.book.language)
        if name not in prompts.texts and (own.text.strip() or name not in settings.prompts):
            raise NotFound(
                "no_such_prompt",
                f"There is no prompt “{name}”. `inkledger prompt {change.book.name}` lists them.",
                f"没有名为“{name}”的提示词。可用 `inkledger prompt {change.book.name}` 查看。",
            )
        overrides = {key: text for key, text in settings.prompts.items() if key != name}
        if (text := own.text.strip()) and text != prompts.texts[name].pick(prompts.language).strip():
            prompts.check_override(name, text)
            overrides[name] = text
        update_book(change, settings=settings.model_copy(update={"prompts": overrides}))
    return _listed(change.book)


def _listed(book: Book) -> PromptList:
    texts = {name: text.pick(book.language).strip() for name, text in _built_in().texts.items()}
    own = book.settings.prompts
    return PromptList(
        prompts=[PromptView(name=one, built_in=texts.get(one, ""), own=own.get(one)) for one in texts | own]
    )


@cache
def _built_in() -> Prompts:
    """A prompt file is one in which everything is a text in both languages."""
    texts: dict[str, Message] = {}
    for path in sorted(_PACKAGE.glob("*/*.yaml")):
        data = None if path.parent.name in _BOOKLESS else read_yaml(path)
        if isinstance(data, dict) and all(map(_is_prompt, data.values())):
            texts.update(load_prompts(path).texts)
    return Prompts(texts)


def _is_prompt(value: object) -> bool:
    return isinstance(value, dict) and value.keys() == {"en", "zh"} and isinstance(value["en"], str)
