"""A chapter made ready to paste into a serial platform."""

from pydantic import Field

from inkledger.actions.library import Library
from inkledger.actions.opened import open_book
from inkledger.actions.prose import proofread_chapter
from inkledger.actions.registry import action
from inkledger.exchange.publishing import Selection, edition_of
from inkledger.exchange.writers.txt import body_of
from inkledger.manuscript.model import Value
from inkledger.messages import say
from inkledger.notes.queries import list_notes
from inkledger.prose.report import ProseFinding


class Posting(Value):
    heading: str
    text: str = Field(description="Without the heading, planning marks or scene titles.")
    length: int
    findings: list[ProseFinding] = Field(description="What proofreading found. None of it has been mended.")
    warnings: list[str]


@action(writes=False)
def prepare_posting(library: Library, book: str, n: str, indent: bool = True) -> Posting:
    """Proofread a chapter, and give its text as a platform takes it. `indent` is for Chinese paragraphs."""
    with open_book(library, book) as opened:
        heading = opened.contents.find(n)
        edition, problems = edition_of(
            opened.session, opened.book, Selection(heading.id, plain=True, scenes_expected=True)
        )
        blocking = sum(note.blocking for note in list_notes(*opened, heading.id))
    [section] = edition.sections
    held = say(f"Open notes that hold this chapter back: {blocking}.", f"本章还有 {blocking} 条须先处理的批注。")
    return Posting(
        heading=section.caption,
        text=body_of(section, edition.language, indent=indent),
        length=heading.length,
        findings=proofread_chapter(library, book, heading.id).findings,
        warnings=[*[held] * bool(blocking), *map(str, problems)],
    )
