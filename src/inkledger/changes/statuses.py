"""What holds a chapter back from being final."""

from inkledger.changes.record import Change
from inkledger.changes.text import paragraphs_in
from inkledger.errors import BadInput
from inkledger.manuscript.model import ChapterStatus
from inkledger.notes.queries import list_notes

_FINISHED = ("final", "published")


def refuse_blocked(change: Change, chapter_id: str, status: ChapterStatus | None) -> None:
    """A note whose words this very change has removed holds nothing back."""
    if change.force or status not in _FINISHED or change.chapter_row(chapter_id).status in _FINISHED:
        return
    body = "\n".join(paragraph.text for paragraph in paragraphs_in(change, chapter_id))
    notes = list_notes(change.session, change.book, change.contents, chapter_id)
    if blocking := sum(note.blocking and note.quote in body for note in notes):
        raise BadInput(
            "blocking_notes",
            f"Open notes that hold this chapter back: {blocking}. Settle them first, or force the change.",
            f"本章还有 {blocking} 条须先处理的批注。请先处理，或强制更改。",
        )
