"""Options into values, and values as indented lines."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from inkledger.cli.words import shown

if TYPE_CHECKING:
    from pydantic import BaseModel

_Model = TypeVar("_Model", bound="BaseModel")
_IN_THE_TITLE = ("id", "kind", "name", "formerly")
_CHOICES = ("gender", "state", "status", "mode", "preset", "context_profile")


def checked(model: type[_Model], options: Mapping[str, Any]) -> _Model:
    """From the options that were given."""
    return model.model_validate({name: value for name, value in options.items() if value is not None})


def describe_fields(title: str, value: "BaseModel") -> str:
    """The fields that are set, under the names that the bible file gives them."""
    lines = [title]
    for name, given in value.model_dump(exclude_defaults=True, exclude=set(_IN_THE_TITLE)).items():
        lines.append(f"  {_field(name, given)}")
    return "\n".join(lines)


def _field(name: str, value: Any) -> str:
    from inkledger.exchange.bible_fields import vocabulary

    section = next(
        (one for one in ("plan", "entry", "style", "settings", "craft") if name in vocabulary()[one]), "choices"
    )
    return f"{shown(name, section)}: {shown(value) if name in _CHOICES else _text(value)}"


def _text(value: Any) -> str:
    if isinstance(value, list):
        return "; ".join(map(_text, value))
    if isinstance(value, dict) and "text" in value:
        return f"{value['text']} @{value['since']}" if value.get("since") else str(value["text"])
    if isinstance(value, dict):
        return "; ".join(_field(name, one) for name, one in value.items())
    return str(value).replace("\n", "; ")
