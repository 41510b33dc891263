"""What an author has said about the check."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self


@dataclass(frozen=True)
class ProseOptions:
    __pydantic_config__ = {"extra": "forbid", "json_schema_serialization_defaults_required": True}

    words: tuple[str, ...] = ()
    """Further words to point at wherever they stand."""
    waived_rules: tuple[str, ...] = ()
    """Kinds of finding to leave out. A waived measure counts as ordinary in the score."""
    waived_passages: tuple[str, ...] = ()
    """Pieces of text that are meant as they stand. A waiver follows its words, wherever they move."""
    catchphrases: tuple[str, ...] = ()
    """What a character is meant to keep saying."""
    names: tuple[str, ...] = ()
    """Names and terms, which are never habits. A book adds those in its bible."""
    sensitive: tuple[str, ...] = ()
    """Words that the proofreading pass must not let through."""
    anchors: tuple[str, ...] = ()
    """The ids of the chapters that sound as the book should. Drift is measured from them."""
    strict: bool = False
    """Hold the book to the strict limits, in place of the default baseline and its anchors."""

    def with_names(self, names: Iterable[str]) -> Self:
        return replace(self, names=(*self.names, *names))

    @property
    def spared(self) -> tuple[str, ...]:
        return self.waived_passages + self.catchphrases + self.names
