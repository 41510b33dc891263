"""Looking for many strings at once."""

from collections.abc import Collection

from ahocorasick_rs import AhoCorasick, Implementation

_MOST_TABULATED = 1000


def automaton_of(patterns: Collection[str]) -> AhoCorasick:
    """The library's choice for a few patterns takes kilobytes a character, and quadratic time on a long one."""
    is_small = sum(map(len, patterns)) <= _MOST_TABULATED
    return AhoCorasick(patterns, implementation=None if is_small else Implementation.ContiguousNFA)
