"""What autopilot remembers of the author from one book to the next, as TOML in the home folder."""

from pydantic import Field

from inkledger.autopilot.model import Standard
from inkledger.home import Home
from inkledger.manuscript.model import Style, Value
from inkledger.messages import Language
from inkledger.settings import load_toml, save_toml

_BOOKS_KEPT = 20


class Learned(Value):
    title: str
    language: Language
    style: Style = Style()
    lessons: list[str] = []


class Preferences(Value):
    likes: str = Field(default="", max_length=4000, description="What you want, or never want, in any book.")
    chapters: int = Field(default=5, ge=1, le=2000)
    parallel: bool = False
    standard: Standard = Standard()
    learned: list[Learned] = Field(default=[], description="From finished runs, the newest last.")


def load_preferences(home: Home) -> Preferences:
    return load_toml(home.path / "autopilot.toml", Preferences)


def save_preferences(home: Home, preferences: Preferences) -> None:
    save_toml(home.path / "autopilot.toml", preferences)


def remember(home: Home, learned: Learned) -> None:
    """In place of what an earlier run on the same book left."""
    preferences = load_preferences(home)
    others = [one for one in preferences.learned if one.title != learned.title]
    save_preferences(home, preferences.model_copy(update={"learned": [*others, learned][-_BOOKS_KEPT:]}))
