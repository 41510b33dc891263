"""From a tree of text to the bible's values, guided by the values' own field types."""

import re
import tomllib
from difflib import get_close_matches
from functools import cache
from importlib.resources import files
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints
from unicodedata import normalize

from pydantic import ValidationError

from inkledger.bible.model import Dated, Entry
from inkledger.exchange.nodes import Mistake, Node
from inkledger.manuscript.model import BookSettings, ContextSettings, CraftSettings, Plan, Style, Weights
from inkledger.messages import Language, Message
from inkledger.prose.options import ProseOptions
from inkledger.text.numerals import NUMERALS, numeral_value
from inkledger.text.paragraphs import split_paragraphs

V = TypeVar("V")

SECTIONS: dict[type, str] = {
    ProseOptions: "prose",
    ContextSettings: "context",
    CraftSettings: "craft",
    Weights: "weights",
    BookSettings: "settings",
    Style: "style",
    Entry: "entry",
    Plan: "plan",
    Dated: "dated",
}
_SHORTHAND: dict[type, str] = {Style: "notes", Entry: "name", Dated: "text"}
"""The field that bare text fills."""
FREE_FIELDS: dict[type, str] = {Entry: "details", Plan: "custom"}
"""The field that takes the author's own keys."""
_NAME_LISTS = ("aliases", "cast", "people", "chapters")
_NUMBER = re.compile(rf"(?:第|chapter|ch\.?)?\s*({NUMERALS['chinese']})\s*[章回字]?", re.IGNORECASE)


@cache
def vocabulary() -> dict[str, dict[str, list[str]]]:
    return tomllib.loads(files(__package__).joinpath("bible_keys.toml").read_text("utf-8"))


def word_for(section: str, name: str, language: Language) -> str:
    return vocabulary()[section][name][0] if language == "zh" else name


def meaning_of(section: str, word: str) -> str | None:
    return _spellings(section).get(_folded(word))


@cache
def _spellings(section: str) -> dict[str, str]:
    return {_folded(word): name for name, others in vocabulary()[section].items() for word in (name, *others)}


def _folded(word: str) -> str:
    return re.sub(r"[\s_-]", "", normalize("NFKC", word)).casefold()


def unknown_key(key: str, line: int, *sections: str) -> Mistake:
    if near := _near_miss(key, *sections):
        return Mistake(line, f"“{key}” is not a known key. Did you mean “{near}”?", f"不认识“{key}”。是不是“{near}”？")
    names = [(section, name) for section in sections for name in vocabulary()[section]]
    en, zh = ", ".join(name for _, name in names), "、".join(word_for(*name, "zh") for name in names)
    return Mistake(line, f"“{key}” is not a known key. Use one of: {en}.", f"不认识“{key}”。可用的键：{zh}。")


def _near_miss(key: str, *sections: str) -> str | None:
    known = [word for section in sections for name, others in vocabulary()[section].items() for word in (name, *others)]
    return next(iter(get_close_matches(key.casefold(), known, 1, 0.82)), None) if key.isascii() else None


def as_mapping(node: Node) -> dict[str, Node]:
    if node.value is None or isinstance(node.value, dict):
        return node.value or {}
    raise Mistake(
        node.line, "“key: value” lines are expected here.", "这里应是“键: 值”的形式（半角冒号，后面加一个空格）。"
    )


def as_list(node: Node) -> list[Node]:
    return [one for one in (node.value if isinstance(node.value, list) else [node]) if one.value is not None]


def as_text(node: Node) -> str:
    if isinstance(node.value, dict):
        raise Mistake(
            node.line,
            "text is expected here. If it holds “: ”, put it in quotes.",
            "这里应是文字；含有“: ”时请加引号。",
        )
    if isinstance(node.value, list):
        return "\n".join(map(as_text, node.value))
    return "\n".join(split_paragraphs(node.value or ""))


def _as_typed(node: Node) -> str:
    """With its blank lines and indents."""
    return node.value.strip() if isinstance(node.value, str) else as_text(node)


def as_number(node: Node) -> int:
    text = as_text(node)
    if not (match := _NUMBER.fullmatch(text.replace(",", ""))):
        raise Mistake(node.line, f"“{text}” must be a whole number.", f"“{text}”应是整数。")
    return numeral_value(match[1])


def as_choice(node: Node, choices: tuple[str, ...]) -> str:
    text = as_text(node)
    if (choice := meaning_of("choices", text)) is None or choice not in choices:
        zh = "、".join(word_for("choices", choice, "zh") for choice in choices)
        raise Mistake(node.line, f"“{text}” must be one of: {', '.join(choices)}.", f"“{text}”应是以下之一：{zh}。")
    return choice


class FieldReader:
    def __init__(self) -> None:
        self.warnings: list[Message] = []

    def read(self, model: type[V], node: Node, **given: Any) -> V:
        if isinstance(node.value, str) and model in _SHORTHAND:
            node = Node(node.line, {_SHORTHAND[model]: node})
        nodes, own = self._sorted_out(model, as_mapping(node))
        kinds = _field_types(cast(type, model))
        values = {name: self._value(kinds[name], name, one) for name, one in nodes.items()}
        if own:
            values[FREE_FIELDS[model]] = values.get(FREE_FIELDS[model], {}) | own
        try:
            return model(**given | values)
        except ValidationError as error:
            raise _invalid(error, SECTIONS[model], nodes, node) from error

    def _sorted_out(self, model: type, mapping: dict[str, Node]) -> tuple[dict[str, Node], dict[str, str]]:
        section = SECTIONS[model]
        nodes: dict[str, Node] = {}
        own = {}
        for key, node in mapping.items():
            name = meaning_of(section, key)
            if name in nodes:
                raise Mistake(
                    node.line, f"“{key}” repeats an earlier key. Keep one.", f"“{key}”与前面的键同义，请只保留一处。"
                )
            if name is None and (model not in FREE_FIELDS or _near_miss(key, section)):
                raise unknown_key(key, node.line, section)
            if name is None:
                own[key] = as_text(node)
                self.warnings.append(
                    Message(
                        f"Line {node.line}: “{key}” is not a standard key, and was kept as a field of your own.",
                        f"第 {node.line} 行：“{key}”不是标准的键，已作为自定义字段保留。",
                    )
                )
            elif node.value is not None:
                nodes[name] = node
        return nodes, own

    def _value(self, kind: Any, name: str, node: Node) -> Any:
        origin, arguments = get_origin(kind), get_args(kind)
        if origin in (Union, UnionType):
            return self._value(next(one for one in arguments if one is not NoneType), name, node)
        if origin is Literal:
            return as_choice(node, arguments)
        if origin in (list, tuple):
            return origin(self._value(arguments[0], name, one) for one in _items(name, node))
        if origin is dict:
            read = _as_typed if name == "prompts" else as_text
            return {key: read(one) for key, one in as_mapping(node).items()}
        if kind is bool:
            return as_choice(node, ("true", "false")) == "true"
        if kind in SECTIONS:
            return self.read(kind, node)
        return as_number(node) if kind is int else as_text(node)


@cache
def _field_types(model: type) -> dict[str, Any]:
    return get_type_hints(model)


def _items(name: str, node: Node) -> list[Node]:
    """Names may be listed on one line, with commas of either width; YAML knows only the narrow one."""
    if name not in _NAME_LISTS:
        return as_list(node)
    commas = "[、，]" if isinstance(node.value, list) else "[、，,]"
    return [
        piece
        for one in as_list(node)
        for piece in (
            [Node(one.line, text) for text in re.split(commas, one.value) if text.strip()]
            if isinstance(one.value, str)
            else [one]
        )
    ]


def _invalid(error: ValidationError, section: str, nodes: dict[str, Node], whole: Node) -> Mistake:
    first = error.errors()[0]
    name = str(first["loc"][0])
    line, zh = nodes.get(name, whole).line, word_for(section, name, "zh")
    limits = first.get("ctx", {})
    if first["type"] == "float_parsing":
        return Mistake(line, f"“{name}” must be a number such as 0.2.", f"“{zh}”应是小数，如 0.2。")
    if "ge" in limits:
        return Mistake(line, f"“{name}” must be at least {limits['ge']}.", f"“{zh}”不能小于 {limits['ge']}。")
    if "le" in limits:
        return Mistake(line, f"“{name}” must be at most {limits['le']}.", f"“{zh}”不能大于 {limits['le']}。")
    return Mistake(line, f"“{name}” is missing. Add it.", f"缺少“{zh}”，请补上。")
