"""A sheet's sections, sorted by what they stand for."""

from dataclasses import dataclass, field

from inkledger.exchange.bible_fields import meaning_of
from inkledger.exchange.mirror.layout import OUTLINE, Sheet
from inkledger.exchange.mirror.sections import Section, parse_sections, stamp_of


@dataclass
class SheetContents:
    settings: dict[str, Section] = field(default_factory=dict)
    """By `settings.NAME` or `style.NAME`."""
    entries: list[Section] = field(default_factory=list)
    plans: list[Section] = field(default_factory=list)
    volumes: list[Section] = field(default_factory=list)
    has_stray_text: bool = False

    @property
    def stamps(self) -> dict[str, str]:
        return (
            {key: section.stamp for key, section in self.settings.items()}
            | {f"entry:{section.id}": section.stamp for section in self.entries}
            | {f"plan:{section.id}": stamp_of(section.lines[1:]) for section in self.plans}
            | {f"volume:{section.id}": stamp_of(section.lines[1:]) for section in self.volumes}
        )


def parse_sheet(sheet: Sheet, text: str) -> SheetContents:
    contents = SheetContents()
    for section in parse_sections(text):
        if key := _setting(sheet, section.group):
            first = contents.settings.setdefault(key, section)
            first.lines += section.lines if first is not section else []
        elif section.level < 2:
            contents.has_stray_text |= bool(section.text)
        elif sheet is OUTLINE:
            is_volume = meaning_of("book", section.group) == "volumes"
            (contents.volumes if is_volume else contents.plans).append(section)
        else:
            only_kind = sheet.kinds[0] if sheet.kinds and not sheet.settings else section.group
            section.group = meaning_of("kinds", section.group) or only_kind
            contents.entries.append(section)
    return contents


def _setting(sheet: Sheet, title: str) -> str | None:
    for part, names in (("settings", sheet.settings), ("style", sheet.style)):
        if (name := meaning_of(part, title)) in names:
            return f"{part}.{name}"
    return None
