"""The bible file: a book's settings, bible and outline in YAML."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from inkledger.bible.model import Entry
from inkledger.exchange.bible_fields import (
    FieldReader,
    as_choice,
    as_list,
    as_mapping,
    as_number,
    as_text,
    meaning_of,
    unknown_key,
)
from inkledger.exchange.bible_volumes import VolumeEntry
from inkledger.exchange.encoding import decode
from inkledger.exchange.limits import MAX_CHAPTERS
from inkledger.exchange.nodes import Mistake, Node, parse_yaml
from inkledger.exchange.source import Source, empty_file, load_source
from inkledger.exchange.typed_yaml import mended
from inkledger.manuscript.model import BookSettings, Plan
from inkledger.messages import Language, Message
from inkledger.text.length import detect_language


class OutlineEntry(NamedTuple):
    number: int
    title: str
    plan: Plan


@dataclass
class BibleFile:
    title: str
    language: Language | None
    settings: BookSettings
    """Its `model_fields_set` tells what the file states."""
    entries: list[Entry]
    outline: list[OutlineEntry]
    warnings: list[Message] = field(default_factory=list)
    volumes: list[VolumeEntry] = field(default_factory=list)

    @property
    def apparent_language(self) -> Language:
        words = [
            self.title,
            *(entry.name + entry.note for entry in self.entries),
            *(one.plan.goal for one in self.outline),
        ]
        return detect_language(" ".join(words))


def read_bible(path: Path) -> BibleFile:
    return read_bible_source(load_source(path))


def read_bible_source(source: Source) -> BibleFile:
    if not source.data.strip():
        raise empty_file(source.name)
    decoded = decode(source)
    try:
        bible = _mended_or_as_typed(decoded.text)
    except Mistake as mistake:
        raise mistake.in_file(source.name) from mistake
    bible.warnings = [
        Message(f"{source.name}: {en}", f"{source.name}：{zh}") for en, zh in decoded.warnings + bible.warnings
    ]
    return bible


def _mended_or_as_typed(text: str) -> BibleFile:
    """A beat such as `- 目标：过河` only looks like a key."""
    try:
        return _bible(parse_yaml(mended(text)))
    except Mistake:
        with suppress(Mistake):
            return _bible(parse_yaml(text))
        raise


def _bible(root: Node) -> BibleFile:
    reader = FieldReader()
    book: dict[str, Node] = {}
    settings: dict[str, Node] = {}
    entries: dict[tuple[str, str], Entry] = {}
    for key, node in as_mapping(root).items():
        if name := meaning_of("book", key):
            if book.setdefault(name, node) is not node:
                raise Mistake(
                    node.line, f"“{key}” repeats an earlier key. Keep one.", f"“{key}”与前面的键同义，请只保留一处。"
                )
        elif meaning_of("settings", key):
            settings[key] = node
        elif kind := meaning_of("kinds", key):
            _add_entries(entries, kind, node, reader)
        else:
            raise unknown_key(key, node.line, "book", "settings", "kinds")
    absent = Node(root.line, None)
    if not (title := as_text(book.get("title", absent))):
        raise Mistake(
            root.line,
            "“title” is missing. Add a line such as “title: My Book”.",
            "缺少书名。请加一行，如“书名: 我的书”。",
        )
    return BibleFile(
        " ".join(title.split("\n")),
        _language(book.get("language", absent)),
        reader.read(BookSettings, Node(root.line, settings)),
        list(entries.values()),
        _outline(book.get("outline", absent), reader),
        reader.warnings,
        [_volume(node, reader) for node in _listed(book.get("volumes", absent), "volume", "label", "goal")],
    )


def _language(node: Node) -> Language | None:
    if node.value is None:
        return None
    return "zh" if as_choice(node, ("zh", "en")) == "zh" else "en"


def _add_entries(entries: dict[tuple[str, str], Entry], kind: str, section: Node, reader: FieldReader) -> None:
    for node in _listed(section, "entry", "name", "note"):
        if kind == "redline":
            node = _as_sentence(node)
        elif kind == "relationship":
            node = _named_pair(node, reader)
        entry = reader.read(Entry, node, kind=kind)
        if entries.setdefault((kind, entry.name.casefold()), entry) is not entry:
            raise Mistake(
                node.line, f"“{entry.name}” is listed twice. Join the two.", f"“{entry.name}”列了两次，请合为一条。"
            )


def _named_pair(node: Node, reader: FieldReader) -> Node:
    """Its two people are enough to name it."""
    given = as_mapping(node)
    people = {key: one for key, one in given.items() if meaning_of("entry", key) == "people"}
    names = reader.read(Entry, Node(node.line, people), kind="relationship", name="&").people
    if len(set(names)) != 2:
        raise Mistake(
            node.line,
            "a relationship needs two people, as in “people: Ada, Tom”.",
            "关系需要两个人，如“双方: 甲、乙”。",
        )
    is_named = any(meaning_of("entry", key) == "name" for key in given)
    return node if is_named else Node(node.line, given | {"name": Node(node.line, " & ".join(names))})


def _volume(node: Node, reader: FieldReader) -> VolumeEntry:
    fields = as_mapping(node)
    head = {meaning_of("volume", key): one for key, one in fields.items()}
    label, title = (as_text(head[name]).replace("\n", " ") if name in head else "" for name in ("label", "title"))
    since = as_number(head["since"]) if "since" in head else None
    if not (label or title) or not 1 <= (1 if since is None else since) <= MAX_CHAPTERS:
        raise Mistake(
            node.line,
            f"a volume needs a label or a title, and starts at a chapter from 1 to {MAX_CHAPTERS:,}.",
            f"分卷需要卷号或卷名，起始章应在 1 到 {MAX_CHAPTERS:,} 之间。",
        )
    rest = {key: one for key, one in fields.items() if not meaning_of("volume", key)}
    return VolumeEntry(label, title, since, reader.read(Plan, Node(node.line, rest)))


def _as_sentence(node: Node) -> Node:
    """YAML takes `- No magic: it is gone` for a key and its value."""
    if isinstance(node.value, dict) and len(node.value) == 1:
        [(key, value)] = node.value.items()
        if not meaning_of("entry", key):
            return Node(node.line, f"{key}: {as_text(value)}")
    return node


def _listed(section: Node, fields: str, key_field: str, text_field: str) -> list[Node]:
    """A section is a list, or a mapping from each name or chapter number to the rest."""
    if not isinstance(section.value, dict) or any(
        meaning_of(fields, key) in (key_field, "people") for key in section.value
    ):
        return as_list(section)
    return [
        Node(
            node.line,
            {key_field: Node(node.line, key)} | (node.value if isinstance(node.value, dict) else {text_field: node}),
        )
        for key, node in section.value.items()
    ]


def _outline(section: Node, reader: FieldReader) -> list[OutlineEntry]:
    outline: dict[int, OutlineEntry] = {}
    number = 0
    for node in _listed(section, "chapter", "chapter", "goal"):
        fields = {"goal": node} if isinstance(node.value, str) else as_mapping(node)
        head = {meaning_of("chapter", key): one for key, one in fields.items()}
        number = as_number(head["chapter"]) if "chapter" in head else number + 1
        line = head.get("chapter", node).line
        if not 1 <= number <= MAX_CHAPTERS:
            raise Mistake(
                line, f"a chapter number runs from 1 to {MAX_CHAPTERS:,}.", f"章号应在 1 到 {MAX_CHAPTERS:,} 之间。"
            )
        if number in outline:
            raise Mistake(
                line,
                f"chapter {number} is outlined twice. Join the two.",
                f"第 {number} 章的大纲写了两次，请合为一条。",
            )
        plan = reader.read(
            Plan, Node(node.line, {key: one for key, one in fields.items() if not meaning_of("chapter", key)})
        )
        title = as_text(head["title"]).replace("\n", " ") if "title" in head else ""
        outline[number] = OutlineEntry(number, title, plan)
    return [outline[number] for number in sorted(outline)]
