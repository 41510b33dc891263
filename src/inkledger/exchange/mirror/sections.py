"""The Markdown of a mirror's sheets: headed sections, each with `- key: value` lines and free text.

# Characters
## Ada Pell <!-- e_1f0c -->
- aliases: Ada, Miss Pell (from chapter 4)
Harbour clerk.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from inkledger.exchange.markdown import escape, unescape
from inkledger.exchange.structure.marked import plain_heading
from inkledger.messages import Language
from inkledger.text.paragraphs import fingerprint, split_paragraphs

_HEADING = re.compile(r"(##?)\s+(.*)")
_ID = re.compile(r"(?<!\\)<!--\s*([\w-]+(?=\s*-->$)|[a-z]_\w+)\s*-->")
"""An editor may hide the comment, so that what is typed at the end of the heading lands after it."""
_FIELD = re.compile(r"[-*]\s+((?:\\.|[^:：\\]){1,60}?)[:：]\s*(.*)")


@dataclass
class Field:
    key: str
    value: str
    line: int = 0


@dataclass
class Section:
    level: int
    """1 or 2; 0 for what stands above the first heading."""
    title: str
    id: str = ""
    line: int = 1
    lines: list[str] = field(default_factory=list)
    """As they stand in the file, the heading first."""
    group: str = ""
    """The title of the level 1 section that it belongs to."""

    @property
    def stamp(self) -> str:
        return stamp_of([self.group, *self.lines])

    @property
    def text(self) -> str:
        return "\n".join(map(unescape, split_paragraphs("\n".join(self.lines[1:]))))

    def fields_and_text(self) -> tuple[list[Field], str]:
        """An indented line carries on the field above it."""
        fields: list[Field] = []
        text = []
        in_field = False
        for number, line in enumerate(self.lines[1:], self.line + 1):
            if found := _FIELD.fullmatch(line.rstrip()):
                fields.append(Field(unescape(found[1]).strip("* "), unescape(found[2]), number))
            elif in_field and line.startswith(("  ", "\t")):
                fields[-1].value += f"\n{unescape(line.strip())}"
                continue
            elif line.strip():
                text.append(unescape(line.strip()))
            in_field = bool(found)
        return fields, "\n".join(text)


def stamp_of(lines: Iterable[str]) -> str:
    """Equal for texts that differ only in indents, blank lines and line ends."""
    return fingerprint(*split_paragraphs("\n".join(lines)))


def caption_stamp(caption: str) -> str:
    """Equal whatever separates the label from the title."""
    heading = plain_heading(caption)
    return stamp_of([*heading.label.split(), *heading.title.split()])


def parse_sections(text: str) -> list[Section]:
    sections = [Section(0, "", line=0, lines=[""])]
    for number, line in enumerate(text.splitlines(), 1):
        if heading := _HEADING.fullmatch(line.rstrip()):
            level, marked = len(heading[1]), _ID.search(heading[2])
            words = heading[2][: marked.start()].rstrip() + heading[2][marked.end() :] if marked else heading[2]
            title = unescape(words.strip())
            group = title if level == 1 else sections[-1].group
            sections.append(Section(level, title, marked[1] if marked else "", number, group=group))
        sections[-1].lines.append(line)
    return sections


def heading_line(level: int, title: str, section_id: str = "") -> str:
    return f"{'#' * level} {escape(' '.join(title.splitlines()))}" + (f" <!-- {section_id} -->" if section_id else "")


def section_text(heading: str, fields: Iterable[Field], text: str, language: Language) -> str:
    colon = "：" if language == "zh" else ": "
    listed = [f"- {_key(one.key)}{colon}" + "\n  ".join(_escaped(one.value)) for one in fields if one.value]
    return "\n\n".join(filter(None, [heading, "\n".join(listed), *_escaped(text)]))


def _key(key: str) -> str:
    return escape(" ".join(key.split())).replace("：", ":").replace(":", "\\:")


def _escaped(text: str) -> list[str]:
    return [f"\\{line}" if _FIELD.fullmatch(line) else line for line in map(escape, split_paragraphs(text))]
