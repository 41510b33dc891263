"""When two notes are about one thing."""

from collections.abc import Sequence

from rapidfuzz import fuzz
from rapidfuzz.distance import LCSseq

from inkledger.store.tables.ledger import NoteRow
from inkledger.text.quotes import fold

REMINDERS = ("foreshadow_due", "foreshadow_overdue")
"""These are about the sentence they cite. They stand at the end of whichever chapter is newest."""
_SAME_WORDS = 80
_LEADING_SOURCE = {"inspector": 0, "rule": 1, "impact": 2, "prose": 3}


def same_matter(one: NoteRow, other: NoteRow) -> bool:
    """A model names one fault differently from run to run, so all faults of story in one place count as one."""
    return _family(one) == _family(other) and one.paragraph_id == other.paragraph_id and _overlap(one, other)


def dismisses(decided: NoteRow, new: NoteRow) -> bool:
    """A decision goes by the words, so that it survives edits around and inside them."""
    if _family(decided) != _family(new) or (decided.source == "impact") != (new.source == "impact"):
        return False
    if new.kind in REMINDERS:
        return True
    if decided.source == new.source == "rule" and decided.kind != new.kind:  # a rule always names its fault alike
        return False
    if decided.standing != "lapsed":
        return same_matter(decided, new)
    if decided.state == "accepted":  # the fault that it was about went with its words
        return False
    old, now = fold(decided.quote), fold(new.quote)
    if decided.paragraph_id == new.paragraph_id:
        alike = LCSseq.similarity(old, now) / max(1, min(len(old), len(now)))
        return 100 * alike >= _SAME_WORDS and fuzz.partial_ratio(old, now) >= _SAME_WORDS * 0.75
    return fuzz.ratio(old, now) >= _SAME_WORDS


def merge(rows: Sequence[NoteRow]) -> None:
    """Among the notes of one chapter, let one stand for those from other sources that say the same."""
    leaders: list[NoteRow] = []
    standing = [row for row in rows if row.state == "open" and row.standing != "lapsed"]
    for row in sorted(standing, key=lambda row: (-row.level, _LEADING_SOURCE[row.source], row.id)):
        said = any(leader.source != row.source and same_matter(leader, row) for leader in leaders)
        row.standing = "merged" if said else "live"
        if not said:
            leaders.append(row)


def _family(row: NoteRow) -> str:
    if row.kind in REMINDERS:
        return f"{row.kind} {[cited['quote'] for cited in row.against]}"
    return row.kind if row.dimension in ("style", "pacing") and row.level < 2 else "story"


def _overlap(one: NoteRow, other: NoteRow) -> bool:
    return one.start < other.start + len(other.quote) and other.start < one.start + len(one.quote)
