"""What a script is given. These types are kept for ever, so none of them is an action's own."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal


@dataclass(frozen=True, kw_only=True)
class Chapter:
    """A line of a book's contents."""

    id: str
    number: int | None
    """Its rank among the numbered chapters, from 1; None for front matter, a prologue or an extra."""
    label: str
    title: str
    status: Literal["outline", "draft", "revising", "final", "published"]
    length: int


@dataclass(frozen=True, kw_only=True)
class Passage:
    """An exact piece of a chapter."""

    chapter: int | None
    chapter_id: str
    quote: str


@dataclass(frozen=True, kw_only=True)
class ImportedChapter:
    number: int | None
    title: str
    length: int


@dataclass(frozen=True, kw_only=True)
class ImportResult:
    book: str
    """The short name, for `Library.book`."""
    chapters: tuple[ImportedChapter, ...]
    affected: tuple[Passage, ...]
    warnings: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class EditResult:
    affected: tuple[Passage, ...]
    """Later sentences that relied on what the edit took away."""


@dataclass(frozen=True, kw_only=True)
class ExportResult:
    path: Path
    warnings: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Draft:
    """New prose, already saved in its chapter."""

    chapter: int | None
    chapter_id: str
    text: str
    length: int
    warnings: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Note:
    """A fault in the story, and the earlier words that it goes against."""

    id: str
    chapter: int | None
    chapter_id: str
    quote: str
    kind: str
    dimension: Literal["memory", "continuity", "logic", "character", "foreshadow", "pacing", "style"]
    severity: Literal["high", "medium", "low"]
    message: str
    rewrite: str | None
    against: tuple[Passage, ...]


@dataclass(frozen=True, kw_only=True)
class AuditResult:
    notes: tuple[Note, ...]
    unaudited: tuple[int | str, ...]
    """The chapters that a model has not audited as they now stand: ranks, or an unnumbered part's id."""


@dataclass(frozen=True, kw_only=True)
class Estimate:
    chapters: int
    calls: int
    cost: float | None
    """None if the model's price is unknown."""
    currency: str


@dataclass(frozen=True, kw_only=True)
class Finding:
    """A habit, repeat or slip in the prose."""

    kind: str
    severity: Literal["high", "medium", "low"]
    message: str
    quote: str
    paragraph: int
    """Among the chapter's paragraphs, from 0."""
    start: int
    """Where the quote begins in that paragraph."""
    rewrite: str | None


@dataclass(frozen=True, kw_only=True)
class CheckedChapter:
    number: int | None
    title: str
    length: int
    score: float
    """From 0 to 100; higher is more like a model's habits."""
    verdict: Literal["pass", "warn", "fail", "short"]
    drift: float | None
    """The distance from a calibrated baseline, if there is one."""
    metrics: Mapping[str, float]
    findings: tuple[Finding, ...]


@dataclass(frozen=True, kw_only=True)
class CheckResult:
    chapters: tuple[CheckedChapter, ...]
    failed: bool
    """Whether any chapter's verdict is `fail`."""
    warnings: tuple[str, ...]
