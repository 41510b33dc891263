"""The library's settings."""

from inkledger.actions.library import Library
from inkledger.actions.registry import action
from inkledger.settings import Settings, update_settings


@action(writes=False)
def get_settings(library: Library) -> Settings:
    """The author's preferences for the whole library."""
    return library.settings


@action(writes=True)
def change_settings(library: Library, settings: Settings) -> Settings:
    """Change the settings that are given, and leave the rest."""
    return update_settings(library.home, **settings.model_dump(exclude_unset=True))
