"""A book's settings, bible and outline as the YAML file that an import reads."""

from dataclasses import fields, is_dataclass
from typing import Any

import yaml
from pydantic import BaseModel
from sqlalchemy.orm import Session

from inkledger.bible.model import Dated, Entry
from inkledger.bible.storage import read_entries
from inkledger.exchange.bible_fields import SECTIONS, vocabulary, word_for
from inkledger.manuscript.chapters import read_plans
from inkledger.manuscript.contents import Contents
from inkledger.manuscript.model import Book, Plan
from inkledger.messages import Language

_CHOICE_FIELDS = ("gender", "state", "preset", "mode", "context_profile")
_Fields = dict[str, Any]


def bible_text(session: Session, book: Book, contents: Contents) -> str:
    """In the book's language. Proposed and dismissed entries are not the author's, and are left out."""
    language = book.language
    document = _keyed("book", {"title": book.title, "language": language}, language) | _stated(book.settings, language)
    for entry in (one for one in read_entries(session, book) if one.status == "accepted"):
        section = word_for("kinds", entry.kind, language) + "s" * (language == "en")
        document.setdefault(section, []).append(_entry(entry, language))
    plans = {"volumes": _volumes(contents, language), "outline": _outline(session, contents, language)}
    document |= _keyed("book", plans, language)
    return yaml.dump(document, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=10**9)


def _entry(entry: Entry, language: Language) -> _Fields:
    """A foreshadow that does not say otherwise would be taken for imported."""
    always = {word_for("entry", "imported", language): entry.imported} if entry.kind == "foreshadow" else {}
    return _stated(entry, language) | always


def _volumes(contents: Contents, language: Language) -> list[_Fields]:
    starts = {one.volume_id: one.number for one in reversed(contents.headings) if one.number}
    return [
        _keyed("volume", {"label": one.label, "title": one.title, "since": starts[one.id]}, language)
        | _stated(contents.volume_plans[one.id], language)
        for one in contents.volumes
        if one.id in starts and (one.label or one.title)
    ]


def _outline(session: Session, contents: Contents, language: Language) -> list[_Fields]:
    numbered = [one for one in contents.headings if one.number]
    plans = read_plans(session, numbered)
    return [
        _keyed("chapter", {"chapter": one.number, "title": one.title}, language) | _stated(plans[one.id], language)
        for one in numbered
        if plans[one.id] != Plan() or not one.story_hash
    ]


def _keyed(section: str, values: _Fields, language: Language) -> _Fields:
    return {word_for(section, name, language): value for name, value in values.items() if value}


def _stated(value: Any, language: Language) -> _Fields:
    """The fields that the file has a word for, and that are not as they would be if it said nothing."""
    section = SECTIONS[type(value)]
    if isinstance(value, BaseModel):
        defaults = {name: field.default for name, field in type(value).model_fields.items()}
    else:
        defaults = {field.name: field.default for field in fields(value)}
    stated = {
        word_for(section, name, language): _plain(name, getattr(value, name), language)
        for name, default in defaults.items()
        if name in vocabulary()[section] and getattr(value, name) != default
    }
    return {key: one for key, one in stated.items() if one != {}}


def _plain(name: str, value: Any, language: Language) -> Any:
    """A list of names is divided at Chinese commas when it is read, so a name that has one is spelt out."""
    if isinstance(value, Dated) and value.since is None and not {"、", "，"} & set(value.text):
        return value.text
    if isinstance(value, BaseModel) or is_dataclass(value):
        return _stated(value, language)
    if isinstance(value, list | tuple):
        return [_plain(name, one, language) for one in value]
    return word_for("choices", value, language) if name in _CHOICE_FIELDS else value


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        """Unquoted, `名称：甲` would be mended into a key and its value."""
        style = "|" if "\n" in data else '"' if "：" in data else None
        return self.represent_scalar("tag:yaml.org,2002:str", data, style)

    def ignore_aliases(self, data: Any) -> bool:
        return True


_Dumper.add_representer(str, _Dumper.represent_str)
