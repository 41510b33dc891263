"""Impact notes: raised on the sentences that a change leaves unsupported, and dropped when the support returns."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain

from sqlalchemy import select

from inkledger.bible.storage import read_bible
from inkledger.changes.losses import Losses
from inkledger.changes.record import Change
from inkledger.changes.rewording import follow_rewording
from inkledger.finding import Finding, severity_of
from inkledger.ledger.causes import Cause, is_restored
from inkledger.ledger.impact import Impact, Reliance
from inkledger.ledger.model import Fact
from inkledger.ledger.wording import describe
from inkledger.manuscript.model import Chapter
from inkledger.messages import Message
from inkledger.notes.anchoring import notes_of
from inkledger.notes.likeness import merge
from inkledger.notes.model import Affected
from inkledger.notes.queries import passage_of
from inkledger.notes.recording import add_notes, draft_note
from inkledger.store.tables.ledger import NoteRow


def note_impact(change: Change, edited: Sequence[Chapter], lost: Sequence[Fact]) -> set[str]:
    """Fills `change.affected`. Returns the chapters whose notes changed."""
    impact = Impact(change.session, change.book, change.contents, read_bible(change.session, change.book))
    follow_rewording(change, impact, edited)
    dropped = _drop_restored(change, impact)
    relieved = {chapter_id for chapter_id, _ in dropped}
    reintroduced = {cause.claim.subject for _, cause in dropped if cause.kind == "introduction"}
    if not change.traces_impact:
        return relieved
    losses = Losses(change, impact.contents, impact.bible)
    found: dict[tuple[int, int, int], Reliance] = {}
    for causes, later in chain(losses.of_text(edited, lost), losses.of_order(), losses.of_bible()):
        causes = [cause for cause in causes if not _only_goes_back(change, cause, reintroduced)]
        for one in impact.reliances(causes, later) if causes else ():
            found.setdefault((one.chapter.heading.position, one.paragraph, one.span.start), one)
    reliances = [found[place] for place in sorted(found)]
    drafts = [
        draft_note(change.book, one.chapter, _finding(change, one), "impact", one.cause.model_dump())
        for one in reliances
    ]
    add_notes(change.session, drafts)
    change.affected = [
        Affected(
            **dict(passage_of(one.chapter.heading, one.quote)), severity=severity_of(note.level), message=note.message
        )
        for one, note in zip(reliances, drafts, strict=True)
    ]
    return relieved | {one.chapter.id for one in reliances}


def _only_goes_back(change: Change, cause: Cause, reintroduced: set[str]) -> bool:
    """Returning to an earlier order, or to an earlier first mention, breaks nothing."""
    if cause.kind == "introduction" and cause.claim.subject in reintroduced:
        return True
    return change.reason == "undo" and (cause.moved or cause.kind == "introduction")


def _drop_restored(change: Change, impact: Impact) -> set[tuple[str, Cause]]:
    """Returns the chapter and the cause of each note that went."""
    by_id = impact.contents.by_id
    touched = [by_id[one].position for one in (*change.old_texts, *change.restated) if one in by_id]
    start = 0 if change.moved or change.old_entries else min(touched, default=None)
    if start is None:
        return set()
    query = select(NoteRow).where(NoteRow.book_id == change.book.id, NoteRow.state == "open")
    by_cause: defaultdict[Cause, list[NoteRow]] = defaultdict(list)
    for row in change.session.scalars(query.where(NoteRow.source == "impact")):
        if row.chapter_id in by_id and by_id[row.chapter_id].position >= start:
            by_cause[Cause.model_validate(row.cause)].append(row)
    relieved = set()
    for cause, rows in by_cause.items():
        for row in sorted(rows, key=lambda row: -by_id[row.chapter_id].position):
            if not is_restored(
                change.session, change.book, impact.contents, impact.bible, cause, by_id[row.chapter_id]
            ):
                break  # what a later chapter lacks, the earlier ones lack too
            change.session.delete(row)
            relieved.add((row.chapter_id, cause))
    change.session.flush()
    for chapter_id in {chapter_id for chapter_id, _ in relieved}:
        merge(notes_of(change.session, chapter_id))
    return relieved


def _finding(change: Change, reliance: Reliance) -> Finding:
    cause = reliance.cause
    level = 1 if cause.reworded or cause.kind == "introduction" else 3 if cause.kind == "fact" else 2
    message = _message(change, cause).pick(change.book.language)
    return Finding("impact", "continuity", level, message, reliance.paragraph, reliance.span.start, reliance.quote)


def _message(change: Change, cause: Cause) -> Message:
    name, words, quote = cause.claim.subject, cause.claim.value, cause.claim.quote
    if cause.kind == "entry":
        return Message(
            f"The bible's entry for {name} no longer says “{words}”, but this sentence does. Bring them into line.",
            f"设定里的“{name}”已不再有“{words}”，这一句却还在用。请改成一致。",
        )
    row = change.chapter_row(cause.chapter_id or "", deleted_too=True)
    where = f"{row.label} {row.title}".strip()
    if cause.kind == "introduction":
        return Message(
            f"Readers used to meet {name} in {where}; now this is the first they hear. Add an introduction.",
            f"读者原本在{where}初见“{name}”，现在这里成了第一次出现。请补上交代。",
        )
    fact = describe(cause.claim, change.book.language)
    if cause.moved:
        return Message(
            f"This relies on “{quote}” ({fact}), in {where}, which now comes later. Mend the order or this sentence.",
            f"这一句依赖{where}的“{quote}”（{fact}），而那一章现在排在后面。请调整顺序或改写这一句。",
        )
    if cause.reworded:
        return Message(
            f"This relies on “{quote}” ({fact}), which was reworded in {where}. Check that it still holds.",
            f"这一句依赖{where}的“{quote}”（{fact}），那句话已改写。请确认前后仍然对得上。",
        )
    return Message(
        f"This relies on “{quote}” ({fact}), which {where} no longer bears out. Rewrite this, or put that back.",
        f"这一句依赖{where}的“{quote}”（{fact}），现在已没有这个依据。请改写这一句，或把依据补回去。",
    )
