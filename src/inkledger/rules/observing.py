"""Read from one chapter what later chapters are checked against."""

from collections.abc import Sequence
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

from inkledger.bible.model import Bible
from inkledger.messages import Language
from inkledger.rules.cast import cast_of
from inkledger.rules.lexicon import Rule, data_fingerprint, rules_for
from inkledger.rules.observations import Observations
from inkledger.rules.page import Page

VERSION = f"4-{data_fingerprint()}"
"""Differs whenever the same chapter may be observed differently. Raise the number when the code is the cause."""


def observe(paragraphs: Sequence[str], bible: Bible, language: Language) -> Observations:
    """`bible` is the bible as it holds by this chapter."""
    page = Page(paragraphs, cast_of(bible, language))
    fields: dict[str, Any] = {}
    for rule in rules_for(language) if page.sentences else ():
        if observer := getattr(check_of(rule), "observe", None):
            found = observer(rule, page)
            for field in found.model_fields_set:
                value = getattr(found, field)
                fields[field] = fields[field] + value if field in fields else value  # only lists are shared
    return Observations(**fields)


@cache
def check_of(rule: Rule) -> ModuleType:
    """Each has `check(review)`, and `observe(rule, page)` if it must remember something."""
    return import_module(f"inkledger.rules.checks.{rule.check}")
