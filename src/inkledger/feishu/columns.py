"""A column of the Base: how a value of the book's becomes a cell that an editor can change, and back."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from inkledger.errors import BadInput
from inkledger.exchange.bible_fields import meaning_of
from inkledger.exchange.mirror.cards import dated_parts, dated_text
from inkledger.feishu.client import Json
from inkledger.messages import Language, Message
from inkledger.text.numerals import NUMERALS, numeral_value

Form = Literal["text", "lines", "names", "dated", "pairs", "number", "place", "choice", "check", "url", "link"]
Cell = str | float | bool | list[str] | None
"""None is blank. A link is a sorted list of record ids."""

_TYPES: dict[Form, int] = {"number": 2, "place": 2, "choice": 3, "check": 7, "url": 15, "link": 18}
_PAIR = re.compile(r"(.+?)(?:：|: ?)(.*)", re.DOTALL)
_OPEN = Message("Open", "打开")


@dataclass(frozen=True, eq=False)
class Column:
    key: str
    name: Message
    form: Form = "text"
    is_editable: bool = True
    choices: Mapping[str, Message] = field(default_factory=dict)
    target: str = ""
    """The table that it links to."""

    @property
    def type(self) -> int:
        return _TYPES.get(self.form, 1)

    def definition(self, language: Language, table_id: str = "") -> Json:
        properties: dict[Form, Json] = {
            "number": {"formatter": "0"},
            "place": {"formatter": "0.0"},
            "choice": {"options": [{"name": word.pick(language)} for word in self.choices.values()]},
            "link": {"table_id": table_id, "multiple": True},
        }
        definition: Json = {"field_name": self.name.pick(language), "type": self.type}
        return definition | ({"property": properties[self.form]} if self.form in properties else {})

    def received(self, raw: Any) -> Cell:
        """Text is read back in pieces, and a link as record ids."""
        if self.form == "link":
            lists = raw if isinstance(raw, list) else [raw or {}]
            return (
                sorted(one for part in lists for one in part.get("link_record_ids", part.get("record_ids")) or ())
                or None
            )
        if self.form == "url":
            return (raw or {}).get("link") or None
        if self.type == _TYPES["number"]:
            return None if raw in (None, "") else float(raw)
        if isinstance(raw, list):
            raw = "".join(piece.get("text") or "" for piece in raw)
        return (raw.strip() if isinstance(raw, str) else raw) or None

    def to_send(self, cell: Cell, language: Language) -> Any:
        if self.form == "url" and cell:
            return {"text": _OPEN.pick(language), "link": cell}
        return bool(cell) if self.form == "check" else cell

    def cell(self, value: Any, language: Language) -> Cell:
        if self.form in ("number", "place"):
            return None if value is None else float(value)
        if not value:
            return None
        if self.form == "check":
            return True
        if self.form == "link":
            return sorted(set(value))
        if self.form == "choice":
            return self.choices[value].pick(language)
        if self.form == "names":
            return Message("; ", "、").pick(language).join(map(str, value)).strip() or None
        if self.form == "pairs":
            value = [f"{key}{Message(': ', '：').pick(language)}{text}" for key, text in value.items()]
        elif self.form == "dated":
            value = [dated_text(one, language) for one in value]
        text = value if isinstance(value, str) else "\n".join(one.replace("\n", "\n  ") for one in value)
        return text.strip() or None

    def value(self, cell: Any) -> Any:
        """An indented line carries on the item above it."""
        if self.form in ("number", "place"):
            return int(cell) if cell is not None and cell.is_integer() else cell
        if self.form == "check":
            return bool(cell)
        if self.form == "link":
            return cell or []
        if self.form == "choice":
            return self._chosen(cell) if cell else None
        text = re.sub("[\x00\ud800-\udfff]", "", cell or "")
        if self.form in ("text", "url"):
            return text
        if self.form == "names":
            between = "[;；、，\n]" if re.search("[;；、]", text) else "[,，\n]"
            return [one.strip() for one in re.split(between, text) if one.strip()]
        items = [one.replace("\n  ", "\n").strip() for one in re.split(r"\n(?!  )", text) if one.strip()]
        if self.form == "pairs":
            pairs = ((_PAIR.fullmatch(one), one) for one in items)
            return {(pair[1] if pair else one).strip(): pair[2].strip() if pair else "" for pair, one in pairs}
        return [_dated(one) for one in items] if self.form == "dated" else items

    def _chosen(self, word: str) -> str:
        for choice, words in self.choices.items():
            if word in words or meaning_of("choices", word) == choice:
                return choice
        en, zh = ", ".join(one.en for one in self.choices.values()), "、".join(one.zh for one in self.choices.values())
        raise BadInput("feishu_bad_cell", f"“{word}” must be one of: {en}.", f"“{word}”应是以下之一：{zh}。")


def _dated(line: str) -> Json:
    text, since = dated_parts(line)
    if since and re.fullmatch(rf"\d+|{NUMERALS['chinese']}", since):
        return {"text": text, "since": numeral_value(since)}
    return {"text": line, "since": None}


KEY = Column("id", Message("Inkledger ID", "墨账 ID"), is_editable=False)
"""Written once, so that a record can be found again if the answer to its creation is lost."""
DATA = Column("data", Message("Inkledger data", "墨账数据"), is_editable=False)
"""What a rebuild needs beyond the other columns."""
