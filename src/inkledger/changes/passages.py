"""Replacing, expanding, patching or deleting one passage of a chapter."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from pydantic import Field

from inkledger.changes.alignment import align
from inkledger.errors import BadInput, Conflict
from inkledger.manuscript.addresses import Address, Layout, find_text, locate_again
from inkledger.manuscript.model import Chapter, Paragraph, Value
from inkledger.text.paragraphs import split_paragraphs
from inkledger.text.sentences import Span


class Patch(Value):
    find: str = Field(description="Exact words of the passage.")
    replace: str
    occurrence: int | None = Field(default=None, ge=1, description="Which of them, if they stand there twice.")


class PassageEdit(Value):
    operation: Literal["replace", "expand", "patch", "delete"] = Field(
        description="`replace` puts `text` in its place; `expand` keeps it and adds `text` after it; `patch` changes "
        "exact words in it; `delete` removes it, and a scene's title with the scene."
    )
    address: Address = Address()
    text: str = Field(default="", description="One paragraph a line.")
    patches: list[Patch] = Field(default=[], description="All or none. By default, the address's text becomes `text`.")
    base_revision: int | None = Field(default=None, description="Refuse if the chapter is no longer at this one.")
    expected: str | None = Field(default=None, description="Refuse if the passage no longer reads so.")
    origin: Literal["author", "model"] = Field(default="author", description="A model's text is shown dimmed.")
    dry_run: bool = False


class Outcome(NamedTuple):
    before: str
    after: str
    paragraphs: list[Paragraph]
    """All of the chapter's."""


def edited(chapter: Chapter, edit: PassageEdit) -> Outcome:
    """Paragraphs outside the passage are untouched; those in it keep their ids where they can."""
    _check(chapter, edit)
    layout = Layout(chapter)
    address = Address(whole=True) if edit.patches and edit.address == Address() else edit.address
    place = locate_again(chapter, address, edit.expected)
    span = place.span
    if edit.operation == "delete" and place.scene and place.scene.line is not None:
        span = Span(layout.span(place.scene.line, place.scene.line).start, span.end)
    first, last = layout.index_at(span.start), layout.index_at(span.end)
    lines = layout.span(first, last)
    after = _new_text(layout, span, edit)
    lead, rest = layout.body[lines.start : span.start], layout.body[span.end : lines.end]
    if span.start == span.end:  # a scene that has only its title
        lead += "\n"
    elif not after and lead.endswith(" ") and rest.startswith(" "):
        lead = lead[:-1]
    new = _aligned(chapter.paragraphs[first : last + 1], split_paragraphs(lead + after + rest), edit)
    return Outcome(span.of(layout.body), after, [*chapter.paragraphs[:first], *new, *chapter.paragraphs[last + 1 :]])


def _check(chapter: Chapter, edit: PassageEdit) -> None:
    revision = chapter.heading.revision
    if edit.base_revision not in (None, revision):
        raise Conflict(
            "stale_base",
            f"The chapter is at revision {revision}, not {edit.base_revision}. Nothing was changed; read it again.",
            f"本章已是第 {revision} 版，而不是第 {edit.base_revision} 版。未作任何修改；请重新读取。",
            revision=revision,
        )
    if edit.operation == "patch" and not edit.patches and edit.address.text is None:
        raise BadInput("no_patch", "Give the exact words to change.", "请给出要改动的原文。")
    if edit.operation != "delete" and not edit.patches and not split_paragraphs(edit.text):
        raise BadInput(
            "no_new_text", "Give the new text. To remove it, use delete.", "请给出新的文字；要删除请用 delete。"
        )
    if (edit.patches and edit.operation != "patch") or (edit.text and (edit.patches or edit.operation == "delete")):
        raise BadInput(
            "bad_edit",
            "Give `text` to replace or expand, `patches` to patch, and neither to delete.",
            "replace 和 expand 用 text，patch 用 patches，delete 两者都不用。",
        )


def _new_text(layout: Layout, span: Span, edit: PassageEdit) -> str:
    old, text = span.of(layout.body), "\n".join(split_paragraphs(edit.text))
    if edit.patches:
        return _patched(layout, span, edit.patches)
    if edit.operation != "expand" or not old:
        return text
    if layout.body[span.end : span.end + 1] in ("", "\n") and layout.body[: span.start][-1:] in ("", "\n"):
        return f"{old}\n{text}"
    spaced = text[0] < "\u2e80" and old[-1] < "\u2e80" and any(one.isascii() for one in old[-2:])
    return old + " " * (spaced and text[0] not in ",.;:!?") + text


def _patched(layout: Layout, span: Span, patches: Sequence[Patch]) -> str:
    found = [(find_text(layout, [span], Address(text=one.find, occurrence=one.occurrence)), one) for one in patches]
    pieces, at = [], span.start
    for words, patch in sorted(found, key=lambda pair: pair[0]):
        if words.start < at:
            raise BadInput(
                "patches_overlap",
                f"“{patch.find}” overlaps another patch. Make the two into one. Nothing was changed.",
                f"“{patch.find}”与另一处修改重叠，请合成一处。未作任何修改。",
            )
        pieces += [layout.body[at : words.start], _within_spaces(patch)]
        at = words.end
    return "".join(pieces) + layout.body[at : span.end]


def _within_spaces(patch: Patch) -> str:
    """Words are found without the spaces around them, which stay in the text."""
    text = patch.replace.removeprefix(" ") if patch.find.startswith(" ") else patch.replace
    return text.removesuffix(" ") if patch.find.endswith(" ") else text


def _aligned(old: Sequence[Paragraph], texts: Sequence[str], edit: PassageEdit) -> list[Paragraph]:
    new = [replace(old[0], text=texts[0])] if len(old) == len(texts) == 1 else align(old, texts)
    return [one if one in old else replace(one, origin=edit.origin) for one in new]
