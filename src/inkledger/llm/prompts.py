"""Prompts as data files: each has a text in both languages, with the same `{placeholders}`.

    draft.task:
      en: Write about {length} words.
      zh: 写约 {length} 字。

Only a lower-case name in braces is a placeholder, so a JSON example needs no escaping. Values are put in as they are
and never read as templates themselves.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Self

from pydantic import TypeAdapter

from inkledger.errors import BadInput
from inkledger.llm.datafile import read_yaml
from inkledger.messages import Language, Message

_PLACEHOLDER = re.compile(r"\{([a-z][a-z0-9_]*)\}")


@dataclass(frozen=True)
class Prompts:
    texts: Mapping[str, Message]
    language: Language = "en"
    overrides: Mapping[str, str] = field(default_factory=dict)

    def using(self, language: Language, overrides: Mapping[str, str] | None = None) -> Self:
        """The prompts for one book: in its language, with its replacements by name."""
        return replace(self, language=language, overrides=overrides or {})

    def render(self, name: str, /, **values: object) -> str:
        template = self.texts[name].pick(self.language)
        wanted = _placeholders(template)
        if wanted != values.keys():
            raise TypeError(f"The prompt {name} takes {sorted(wanted)}, not {sorted(values)}")
        if name in self.overrides:
            template = self.overrides[name]
            _check_override(name, template, wanted)
        return _PLACEHOLDER.sub(lambda found: str(values.get(found[1], found[0])), template.strip())

    def check_override(self, name: str, template: str) -> None:
        _check_override(name, template, _placeholders(self.texts[name].en))


@cache
def load_prompts(path: Path) -> Prompts:
    texts = TypeAdapter(dict[str, Message]).validate_python(read_yaml(path))
    for name, text in texts.items():
        if _placeholders(text.en) != _placeholders(text.zh):
            raise ValueError(f"{path.name}: the two languages of {name} have different placeholders")
    return Prompts(texts)


def own_prompts(language: Language) -> Prompts:
    """What the gateway itself says to a model."""
    return load_prompts(Path(__file__).with_suffix(".yaml")).using(language)


def _placeholders(template: str) -> set[str]:
    return set(_PLACEHOLDER.findall(template))


def _check_override(name: str, template: str, wanted: set[str]) -> None:
    """A replacement without a placeholder would drop that part of the context in silence."""
    if missing := " ".join(f"{{{each}}}" for each in sorted(wanted - _placeholders(template))):
        raise BadInput(
            "bad_prompt",
            f"This book's own prompt “{name}” lacks {missing}. Add that, or remove it from the book's settings.",
            f"本书自定义的提示词“{name}”缺少 {missing}。请补上，或在书籍设置中删除这条提示词。",
        )
