"""A chapter's scenes, and finding one by its title."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from inkledger.text.paragraphs import paragraph_kinds, scene_title
from inkledger.text.quotes import fold

_HAN_NUMBER = "[零〇一二两三四五六七八九十百]+"
_NUMBER = re.compile(
    rf"""\s*(?: 第\s*(?:\d+|{_HAN_NUMBER})\s*[场幕节]
    | (?:场景|scene|part)\s*(?:\d+|{_HAN_NUMBER}|(?:[ivx]+|one|two|three|four|five|six|seven|eight|nine|ten)\b)
    | [(（\[【](?:\d+|{_HAN_NUMBER})[)）\]】]
    | (?:\d+(?:\.\d+)*|{_HAN_NUMBER})(?=[\s、.．,，:：)）·—-])
    | [ivx]+(?=[.:)])
    | [①-⑳]
    )[\s、.．,，:：)）·—-]*""",
    re.VERBOSE | re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Scene:
    title: str
    """Empty for the text ahead of the first `## title` line."""
    line: int | None
    """The index of that line among the chapter's paragraphs."""
    prose: list[int] = field(default_factory=list)
    """The indexes of its paragraphs, without an author's note."""


def scenes_of(texts: Sequence[str]) -> list[Scene]:
    scenes: list[Scene] = []
    for index, kind in enumerate(paragraph_kinds(texts)):
        if kind == "scene":
            scenes.append(Scene(scene_title(texts[index]) or "", index))
        elif kind == "prose":
            scenes = scenes or [Scene("", None)]
            scenes[-1].prose.append(index)
    return scenes


def scenes_titled(scenes: Sequence[Scene], title: str) -> list[Scene]:
    """Those with exactly this title; else with this title apart from its number; else with a title that holds it."""
    wanted = title.strip().removeprefix("##").strip()
    bare, part = _unnumbered(wanted), fold(wanted)
    return (
        [scene for scene in scenes if wanted and scene.title == wanted]
        or [scene for scene in scenes if bare and _unnumbered(scene.title) == bare]
        or [scene for scene in scenes if part and part in fold(scene.title)]
    )


def _unnumbered(title: str) -> str:
    number = _NUMBER.match(title)
    return fold(title[number.end() :] if number else title)
