"""Tools for checking and searching. None of them asks a model for its judgement: that is the agent's part."""

import asyncio
from typing import Any

from pydantic import Field

from inkledger.actions import review, submitting
from inkledger.actions.audits import check_rules
from inkledger.actions.prose import check_chapter_prose
from inkledger.actions.search import search_book
from inkledger.audit.replies import Raised, Scores
from inkledger.finding import Dimension
from inkledger.manuscript.model import Value
from inkledger.mcp_server.tool import Caller, ChapterRef, tool
from inkledger.mcp_server.tools.chapters import OneChapter
from inkledger.mcp_server.tools.plans import Nothing

_LISTED = 50
_NOTE = {"id", "chapter", "quote", "kind", "dimension", "severity", "message", "rewrite", "source"}


class Scope(Value):
    chapter: ChapterRef | None = Field(default=None, description="Default: the whole book.")
    offset: int = Field(default=0, ge=0, description="How many notes to skip.")


class Found(Value):
    quote: str = Field(description="Exact words of the chapter, one sentence at most.")
    message: str = Field(description="What is wrong.")
    against: list[str] = Field(default=[], description="The exact earlier words that it contradicts.")
    kind: str = Field(default="", description="One of the method's, such as injury or time_order.")
    dimension: Dimension = "continuity"
    level: int = Field(default=3, ge=1, le=5, description="5 breaks a red line, 4 a contradiction, 1 taste.")
    rewrite: str = Field(default="", description="The quote, mended with the smallest change.")


class Findings(OneChapter):
    findings: list[Found] = Field(max_length=40)
    scores: Scores | None = Field(default=None, description="Each from 0 to 20.")
    checked_revision: int | None = Field(
        default=None,
        description="Give the pack's revision once you have checked all of the chapter: it then counts as inspected.",
    )


class Search(Value):
    query: str
    before: ChapterRef | None = Field(default=None, description="Only the story before this chapter.")
    limit: int = Field(default=10, ge=1, le=100)
    offset: int = Field(default=0, ge=0)


@tool("run_consistency_check", "finding", "query")
def run_consistency_check(caller: Caller, given: Scope) -> dict[str, Any]:
    """Run the continuity rules, and list all open notes. Rules catch only some faults: a chapter in `unaudited` is not
    clean, it is unchecked."""
    report = check_rules(caller.library, caller.book, given.chapter)
    notes = [
        note.model_dump(include=_NOTE)
        | {"against": [{"chapter": one.chapter, "quote": one.quote} for one in note.against]}
        for note in report.notes[given.offset : given.offset + _LISTED]
    ]
    unaudited = {"unaudited": report.unaudited[-_LISTED:], "total_unaudited": len(report.unaudited)}
    return {"notes": notes, "total_notes": len(report.notes)} | unaudited


@tool("get_semantic_check_pack", "finding", "query")
def get_semantic_check_pack(caller: Caller, given: OneChapter) -> Value:
    """The method and the material with which you check a chapter yourself. Answer with novel_submit_findings."""
    return submitting.get_check_pack(caller.library, caller.book, given.chapter)


@tool("get_review_focus", "finding", "query")
def get_review_focus(caller: Caller, given: Nothing) -> Value:
    """What a review of this book's genre looks hardest at, its weights, and the patterns to avoid."""
    return review.get_review_focus(caller.library, caller.book)


@tool("submit_findings", "finding", "upsert")
def submit_findings(caller: Caller, given: Findings) -> Value:
    """Give the author your findings as margin notes; an empty list says that you found none. One whose quote or
    evidence is not in the book is rejected."""
    raised = [Raised(**dict(one)) for one in given.findings]
    submission = submitting.Submission(findings=raised, scores=given.scores, checked_revision=given.checked_revision)
    return submitting.submit_findings(caller.library, caller.book, given.chapter, submission)


@tool("check_prose", "finding", "query")
def check_prose(caller: Caller, given: OneChapter) -> dict[str, Any]:
    """How machine-like a chapter's prose reads (0 to 100, higher is worse), with the sentences to mend."""
    report = check_chapter_prose(caller.library, caller.book, given.chapter)
    checked = report.chapter
    fields = ("kind", "severity", "message", "quote", "rewrite")
    return {
        **{name: getattr(checked, name) for name in ("score", "verdict", "length", "drift", "drift_reasons")},
        "findings": [{name: getattr(one, name) for name in fields} for one in checked.findings[:_LISTED]],
        "total_findings": len(checked.findings),
        "caveat": report.caveat,
        "warnings": report.warnings,
    }


@tool("search", "chapter", "query")
def search(caller: Caller, given: Search) -> dict[str, Any]:
    """Find words in the manuscript under any alias, and passages related to them."""
    found = asyncio.run(search_book(caller.library, caller.book, **dict(given)))
    hits = [one.model_dump(include={"chapter", "label", "quote", "exact"}) for one in found.hits]
    return {"hits": hits, "total_exact": found.total_exact, "warnings": found.warnings}
