"""Finding and replacing literal words. The workbench's `find/matching.ts` follows the same rules."""

import re

from inkledger.text.length import HAN

_LETTER = rf"[^\W{HAN}]"
"""Chinese has no word edges, so a whole word may stand right beside a Chinese character."""


class Replacer:
    def __init__(self, find: str, replacement: str, *, match_case: bool, whole_words: bool) -> None:
        opens = rf"(?<!{_LETTER})" * bool(whole_words and re.match(_LETTER, find[0]))
        closes = rf"(?!{_LETTER})" * bool(whole_words and re.match(_LETTER, find[-1]))
        self._pattern = re.compile(opens + re.escape(find) + closes, re.NOFLAG if match_case else re.IGNORECASE)
        self._replacement = replacement
        self._follows_case = not match_case and (find + replacement).islower()

    def apply(self, text: str) -> tuple[str, int]:
        """The new text, and how many places were found."""
        return self._pattern.subn(self._instead, text)

    def _instead(self, found: re.Match[str]) -> str:
        """A word typed in lower case keeps the capital of a sentence's start."""
        new = self._replacement
        return new[:1].upper() + new[1:] if self._follows_case and found[0][0].isupper() else new
