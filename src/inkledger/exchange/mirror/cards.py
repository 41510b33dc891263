"""Entries, plans and settings as sections of a sheet, and back. Keys and checks are those of the bible file."""

import re
from collections.abc import Iterator
from typing import Any, TypeVar

from inkledger.bible.model import Dated, Entry
from inkledger.exchange.bible_fields import FREE_FIELDS, SECTIONS, FieldReader, meaning_of, word_for
from inkledger.exchange.mirror.sections import Field, Section, heading_line, section_text
from inkledger.exchange.nodes import Mistake, Node
from inkledger.manuscript.model import BookSettings, Plan, Style
from inkledger.messages import Language, Message

Card = TypeVar("Card", Entry, Plan)

_IN_THE_HEADING = {"id", "kind", "name", "formerly"}
_FREE_TEXT: dict[type, str] = {Entry: "note", Plan: "goal"}
_ON_ONE_LINE = ("aliases", "cast", "people", "chapters")
_SINCE = re.compile(r"(.+?)\s*[(（](?:第\s*(\w+?)\s*章起|from chapter (\d+))[)）]", re.DOTALL)
_BETWEEN_SAMPLES = "* * *"


def title_of(section: str, name: str, language: Language) -> str:
    word = word_for(section, name, language).replace("_", " ").capitalize()
    return f"{word}s" if section == "kinds" and language == "en" else word


def entry_text(entry: Entry, language: Language) -> str:
    return section_text(heading_line(2, entry.name, entry.id), _fields(entry, language), entry.note, language)


def plan_text(caption: str, owner_id: str, plan: Plan, language: Language) -> str:
    return section_text(heading_line(2, caption, owner_id), _fields(plan, language), plan.goal, language)


def setting_text(section: str, name: str, value: str | int | list[str] | None, language: Language) -> str:
    between = f"\n{_BETWEEN_SAMPLES}\n" if name == "samples" else "\n"
    text = between.join(value) if isinstance(value, list) else str(value or "")
    return section_text(heading_line(1, title_of(section, name, language)), [], text, language)


def _fields(card: Entry | Plan, language: Language) -> Iterator[Field]:
    model = type(card)
    for name, info in model.model_fields.items():
        value = getattr(card, name)
        if name in _IN_THE_HEADING or name == _FREE_TEXT[model] or value == info.default:
            continue
        if name == FREE_FIELDS[model]:
            yield from (Field(key, text) for key, text in value.items())
            continue
        texts = [_worded(name, one, language) for one in (value if isinstance(value, list) else [value])]
        if name in _ON_ONE_LINE:
            texts = [Message("; ", "、").pick(language).join(texts)]
        yield from (Field(word_for(SECTIONS[model], name, language), text) for text in texts)


def dated_text(dated: Dated, language: Language) -> str:
    since = Message(f" (from chapter {dated.since})", f"（第{dated.since}章起）").pick(language)
    return dated.text + (since if dated.since else "")


def dated_parts(line: str) -> tuple[str, str]:
    """Its text, and the numeral of the chapter from which it holds, if it names one."""
    found = _SINCE.fullmatch(line.strip())
    return (found[1], found[2] or found[3]) if found else (line, "")


def _worded(name: str, value: object, language: Language) -> str:
    if isinstance(value, Dated):
        return dated_text(value, language)
    if name in ("gender", "status", "state") or isinstance(value, bool):
        return word_for("choices", str(value).lower(), language)
    return str(value)


def read_entry(section: Section) -> Entry:
    kind = meaning_of("kinds", section.group)
    if kind is None:
        raise Mistake(
            section.line,
            f"“{section.title}” needs a heading above it that says what it is, such as “# Characters”.",
            f"“{section.title}”上方需要一个说明类别的标题，如“# 人物”。",
        )
    return _read(Entry, section, id=section.id, kind=kind, name=section.title)


def read_plan(section: Section) -> Plan:
    return _read(Plan, section)


def _read(model: type[Card], section: Section, **given: Any) -> Card:
    fields, text = section.fields_and_text()
    values: dict[str, list[Node]] = {_FREE_TEXT[model]: [Node(section.line, text)]}
    own: dict[str, list[Node]] = {}
    for one in fields:
        name = meaning_of(SECTIONS[model], one.key)
        if name is None or name in (FREE_FIELDS[model], *_IN_THE_HEADING):
            own.setdefault(one.key, []).append(Node(one.line, one.value))
        elif one.value.strip():
            values.setdefault(name, []).extend(_nodes(name, one))
    tree = {name: Node(nodes[0].line, nodes) for name, nodes in values.items()}
    tree[FREE_FIELDS[model]] = Node(section.line, {key: Node(nodes[0].line, nodes) for key, nodes in own.items()})
    return FieldReader().read(model, Node(section.line, tree), **given)


def _nodes(name: str, one: Field) -> Iterator[Node]:
    commas = "[;；、，]" if re.search("[;；、]", one.value) else "[,，]"
    for text in filter(str.strip, re.split(commas, one.value) if name in _ON_ONE_LINE else [one.value]):
        words, since = dated_parts(text)
        if since and name in ("aliases", "statements", "stages"):
            yield Node(one.line, {"text": Node(one.line, words), "since": Node(one.line, since)})
        else:
            yield Node(one.line, text)


def with_setting(settings: BookSettings, key: str, section: Section) -> BookSettings:
    part, name = key.split(".")
    text = section.text
    items = {"samples": text.split(_BETWEEN_SAMPLES), "avoid": re.sub("(?m)^[-*] ", "", text).splitlines()}.get(name)
    value = text or None if items is None else [Node(section.line, one) for one in items if one.strip()]
    node = Node(section.line, {name: Node(section.line, value)})
    if part == "settings":
        return settings.model_copy(update={name: getattr(FieldReader().read(BookSettings, node), name)})
    style = settings.style.model_copy(update={name: getattr(FieldReader().read(Style, node), name)})
    return settings.model_copy(update={"style": style})
