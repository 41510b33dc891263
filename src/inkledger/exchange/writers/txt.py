"""Plain text as serial platforms take it: a heading line, then one paragraph a line."""

from inkledger.exchange.edition import Edition, Section
from inkledger.exchange.file_names import numbered_name
from inkledger.messages import Language, Message

MEDIA_TYPE = "text/plain; charset=utf-8"


def write(edition: Edition) -> bytes:
    pieces = []
    if edition.whole and (edition.sections[0].caption or edition.sections[0].volume):  # else it has its own title page
        pieces.append(Message(f"Title: {edition.title}", f"《{edition.title}》").pick(edition.language))
    for volume, section in edition.with_volume_openings():
        pieces += [volume, _section(section, edition.language)]
    return ("\n\n\n".join(filter(None, pieces)) + "\n").encode()


def write_each(edition: Edition) -> dict[str, bytes]:
    """One file a chapter, by relative path; a volume is a folder."""
    files = {}
    folder = ""
    for volume, section in edition.with_volume_openings():
        if volume or not section.volume:
            folder = f"{numbered_name(section.place, volume)}/" if volume else ""
        name = numbered_name(section.place, section.caption or Message("Foreword", "前言").pick(edition.language))
        files[f"{folder}{name}.txt"] = f"{_section(section, edition.language)}\n".encode()
    return files


def _section(section: Section, language: Language) -> str:
    return "\n\n".join(filter(None, [section.caption, body_of(section, language)]))


def body_of(section: Section, language: Language, *, indent: bool = True) -> str:
    lead, between = ("\u3000\u3000" * indent, "\n") if language == "zh" else ("", "\n\n")
    lines = [
        f"{lead}{block.text}" if block.kind == "prose" else block.text and f"## {block.text}"
        for block in section.blocks
    ]
    return between.join(lines)
