"""Asking for the smallest rewrites that settle some notes. Nothing is changed here."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pydantic import BaseModel
from sqlalchemy.orm import Session

from inkledger.audit.relevance import overlaps
from inkledger.audit.replies import Text
from inkledger.llm.calls import Call, Limits
from inkledger.manuscript.chapters import read_chapter
from inkledger.manuscript.contents import Contents
from inkledger.manuscript.model import Book, Heading, Paragraph
from inkledger.notes.model import Note
from inkledger.store.acting import new_trace
from inkledger.text.paragraphs import story_paragraphs
from inkledger.writing.judging import prompts_of

_MOST_PARAGRAPHS = 12


class _Rewritten(BaseModel):
    number: int
    text: Text


class Rewrites(BaseModel):
    paragraphs: list[_Rewritten]


@dataclass
class Site:
    """A paragraph to mend. For a note on a published chapter it is one in the next chapter that can still change."""

    heading: Heading
    paragraph: Paragraph
    notes: list[Note] = field(default_factory=list)


def sites_of(session: Session, contents: Contents, notes: Sequence[Note]) -> tuple[list[Site], list[Note]]:
    """Also the notes that have no such place."""
    sites: dict[tuple[str, str], Site] = {}
    homeless = []
    for note in notes:
        heading = contents.by_id[note.chapter_id]
        later = (one for one in (heading, *contents.after(heading)) if one.story_hash and one.status != "published")
        if (home := next(later, None)) is None:
            homeless.append(note)
            continue
        chapter = read_chapter(session, home)
        story = [chapter.paragraphs[index] for index, _ in story_paragraphs(chapter.texts)]
        scores = overlaps(note.quote, [paragraph.text for paragraph in story])
        paragraph = next((one for one in story if one.id == note.paragraph_id), story[scores.index(max(scores))])
        sites.setdefault((home.id, paragraph.id), Site(home, paragraph)).notes.append(note)
    return list(sites.values()), homeless


def repair_call(book: Book, sites: Sequence[Site], limits: Limits) -> tuple[Call, int]:
    """For as many of the sites as fit in one reply, and how many those are."""
    prompts, items = prompts_of(book), list[str]()
    room = min(limits.budget, limits.output_reserve) // 2
    for number, site in enumerate(sites[:_MOST_PARAGRAPHS], 1):
        faults = " ".join(" ".join([note.message, *(f"“{one.quote}”" for one in note.against)]) for note in site.notes)
        fields = {"number": number, "paragraph": site.paragraph.text, "faults": faults}
        elsewhere = next((note for note in site.notes if note.chapter_id != site.heading.id), None)
        item = prompts.render("repair.published", **fields, quote=elsewhere.quote) if elsewhere else None
        item = item or prompts.render("repair.item", **fields)
        if (room := room - limits.tokens(item)) < 0 and items:
            break
        items.append(item)
    return Call("writer", "repair", prompts.render("repair.system"), "\n\n".join(items), new_trace(), book.id), len(
        items
    )
