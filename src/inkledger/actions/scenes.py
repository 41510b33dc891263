"""A chapter's scenes. One starts at each `## title` line."""

from pydantic import Field

from inkledger.actions.editing import Saved
from inkledger.actions.library import Library
from inkledger.actions.registry import action
from inkledger.changes.change import open_change
from inkledger.changes.text import paragraphs_in, set_paragraphs
from inkledger.errors import BadInput
from inkledger.manuscript.model import Line, Paragraph, Value


class NewScene(Value):
    title: Line
    at: str = Field(default="", description="The id, or some words, of its first paragraph; by default, the end.")


@action(writes=True)
def add_scene(library: Library, book: str, n: str, new: NewScene) -> Saved:
    """Start a scene at a paragraph, or at the end of the chapter."""
    if not (title := " ".join(new.title.split())):
        raise BadInput("no_title", "Give the scene a title.", "请给场景起个标题。")
    with open_change(library.database, book, "add scene") as change:
        row = change.chapter_row(change.contents.find(n).id)
        paragraphs = list(paragraphs_in(change, row.id))
        found = [index for index, one in enumerate(paragraphs) if new.at == one.id or new.at in one.text]
        if new.at and len(found) != 1:
            raise BadInput(
                "bad_scene_start",
                f"{len(found)} paragraphs have those words. Give words that only one has.",
                f"有 {len(found)} 段含有这些文字。请给出只在一段里出现的文字。",
            )
        paragraphs.insert(found[0] if new.at else len(paragraphs), Paragraph("", f"## {title}"))
        set_paragraphs(change, row.id, paragraphs)
    return Saved(revision=row.revision, length=row.length, affected=change.affected, change_id=change.id)
