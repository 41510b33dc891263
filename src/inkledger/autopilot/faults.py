"""What code finds wrong with a chapter, and what keeps it from being locked."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from inkledger.autopilot.run import Run
from inkledger.bible.model import NAMED_KINDS
from inkledger.exchange.planning_marks import without_marks
from inkledger.manuscript.chapters import prose_text, read_chapters
from inkledger.manuscript.model import Chapter, Heading
from inkledger.messages import Message
from inkledger.notes.anchoring import notes_of
from inkledger.notes.likeness import REMINDERS
from inkledger.notes.model import Note
from inkledger.notes.queries import list_notes
from inkledger.prose.check import Checker
from inkledger.prose.report import ChapterCheck
from inkledger.store.tables.ledger import AuditRow

_COMPARED_WITH = 3
_WORTH_A_FIX = 3
_MOST_HABITS, _OF_A_KIND, _SHORTEST_HABIT = 10, 4, 4
_REPEATS = ("repeated_paragraph", "near_repeat", "same_opening", "same_closing")


class Fault(NamedTuple):
    check: str
    message: str
    """In the book's language."""
    paragraph_id: str | None = None
    """None for a fault of the whole chapter."""
    quote: str = ""
    hard: bool = True
    """The chapter cannot be locked with it."""
    doubtful: str | None = None
    """The id of a rule's note in a paragraph that the inspector has passed."""

    @property
    def line(self) -> str:
        return f"“{self.quote}” {self.message}" if self.quote else self.message


def is_audited(run: Run, heading: Heading) -> bool:
    row = run.session.get(AuditRow, heading.id)
    return bool(row and heading.story_hash and row.read_hash == row.inspected_hash == heading.story_hash)


def obstacles(run: Run, chapter_id: str) -> list[Fault]:
    """Every lock goes through this."""
    heading = run.heading(chapter_id)
    message = Message("Its audit has not finished.", "审稿尚未完成。").pick(run.book.language)
    return hard_faults(run, chapter_id) + ([] if is_audited(run, heading) else [Fault("audit", message)])


def hard_faults(run: Run, chapter_id: str) -> list[Fault]:
    chapter = run.chapter(chapter_id)
    length = [] if run.record(chapter_id).accepted else length_faults(run, chapter.heading)
    return [fault for fault in (*noted(run, chapter_id), *_marks(run, chapter), *length) if fault.hard]


def to_fix(run: Run, chapter_id: str) -> list[Fault]:
    """After the audit. Notes that hold nothing back get the first round only."""
    record = run.record(chapter_id)
    lesser = [] if record.fixes or record.accepted else [one for one in noted(run, chapter_id) if not one.hard]
    return [*hard_faults(run, chapter_id), *lesser]


def all_faults(run: Run, chapter_id: str) -> list[Fault]:
    """With those that are worth one round of fixes, but hold nothing back."""
    heading = run.heading(chapter_id)
    [check] = prose_checks(run, [heading])
    length = [fault for fault in length_faults(run, heading) if not fault.hard]
    return [*hard_faults(run, chapter_id), *length, *repeats(check), *_habits(check)]


def _habits(check: ChapterCheck) -> list[Fault]:
    """A few of each kind. A tally of tiny words, such as numerals, is left: no one of them is at fault."""
    kinds: defaultdict[str, dict[str | None, Fault]] = defaultdict(dict)
    for one in check.findings:
        if check.verdict == "fail" and one.group == "habit" and len(one.quote) >= _SHORTEST_HABIT:
            kinds[one.kind][one.paragraph_id] = Fault("prose", one.message, one.paragraph_id, one.quote, hard=False)
    return [fault for own in kinds.values() for fault in list(own.values())[:_OF_A_KIND]][:_MOST_HABITS]


def repeats(check: ChapterCheck) -> list[Fault]:
    found = (one for one in check.findings if one.kind in _REPEATS)
    return [Fault("repetition", one.message, one.paragraph_id, one.quote, hard=False) for one in found]


def prose_checks(run: Run, headings: Sequence[Heading]) -> list[ChapterCheck]:
    """Each is compared with those before it, and with the last few ahead of the first."""
    language = run.book.language
    earlier = [one for one in run.contents.written if one.position < headings[0].position][-_COMPARED_WITH:]
    names = (spelling for entry in run.bible.of_kind(*NAMED_KINDS) for spelling in entry.spellings)
    texts = [prose_text(chapter, language) for chapter in read_chapters(run.session, [*earlier, *headings])]
    checker = Checker(run.book.settings.prose.with_names(names))
    return checker.check(texts[len(earlier) :], texts[: len(earlier)]).chapters


def length_faults(run: Run, heading: Heading) -> list[Fault]:
    """Outside the preset's tolerance it is worth a fix; outside twice that, the chapter cannot stand."""
    gap, allowed = heading.length - run.length, run.length * run.craft.tolerance
    if abs(gap) <= allowed:
        return []
    message = run.prompts.render("fault.long" if gap > 0 else "fault.short", gap=abs(gap), length=run.length)
    return [Fault("length", message, hard=abs(gap) > 2 * allowed)]


def noted(run: Run, chapter_id: str, least: int = _WORTH_A_FIX) -> list[Fault]:
    """Its blocking notes, and others from the level `least`: a lenient preset still wants a plain slip mended."""
    faults = []
    for note in list_notes(run.session, run.book, run.contents, chapter_id):
        is_reminder = note.kind in REMINDERS
        if note.blocking or (note.level >= least and note.source != "prose" and not is_reminder):
            against = (run.prompts.render("fault.against", label=one.label, quote=one.quote) for one in note.against)
            message, check = " ".join([note.message, *against]), "reminder" if is_reminder else "continuity"
            guessed = note.source == "rule" and note.kind != "plan_leak" and not is_reminder
            doubtful = note.id if guessed and _is_passed(run, note) else None
            faults.append(Fault(check, message, note.paragraph_id, note.quote, note.blocking, doubtful))
    return faults


def _is_passed(run: Run, note: Note) -> bool:
    own = (one for one in notes_of(run.session, note.chapter_id) if one.paragraph_id == note.paragraph_id)
    objects = any(one.source == "inspector" and one.state == "open" and one.standing != "lapsed" for one in own)
    return not objects and is_audited(run, run.heading(note.chapter_id))


def _marks(run: Run, chapter: Chapter) -> Iterator[Fault]:
    for paragraph in chapter.paragraphs:
        for mark in without_marks(paragraph.text)[1]:
            yield Fault("marks", run.prompts.render("fault.mark"), paragraph.id, mark)
