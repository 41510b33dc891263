"""An outside agent's audit of a chapter. Its facts and findings pass the same quote check as the auditor's."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic import Field
from sqlalchemy.orm import Session

from inkledger.actions.delivering import stale_revision
from inkledger.actions.library import Library
from inkledger.actions.opened import open_book
from inkledger.actions.registry import action
from inkledger.audit.asking import Auditor
from inkledger.audit.briefing import Briefing, brief
from inkledger.audit.inspector import FULL_MARKS, Inspection, store_inspection, uninspected_paragraphs
from inkledger.audit.replies import Raised, Scores
from inkledger.audit.target import Target
from inkledger.audit.verdicts import verified_findings
from inkledger.bible.storage import read_bible
from inkledger.changes.change import open_change
from inkledger.changes.facts import add_fact
from inkledger.errors import BadInput
from inkledger.finding import Evidence
from inkledger.jobs.status import uninspected
from inkledger.ledger.derive import story_finder
from inkledger.ledger.model import AuthorFact, Claim
from inkledger.ledger.queries import unread
from inkledger.ledger.rows import find_facts
from inkledger.llm.calls import Limits
from inkledger.manuscript.chapters import read_chapter
from inkledger.manuscript.model import Heading, Value
from inkledger.manuscript.scanning import chapters_with
from inkledger.messages import say
from inkledger.store.acting import new_trace
from inkledger.store.tables.ledger import FactRow

_AGENT = Limits(window=128_000, output_reserve=8000)
"""An agent's own model is unknown, so its material is not sized to the one set up here."""
_STOPS = "。，、；：！？.,;:!? "


class AuditStanding(Value):
    revision: int
    facts_read: bool
    inspected: bool
    audited: bool


class Recorded(AuditStanding):
    added: int
    known: int = Field(description="Those that the ledger had already.")


class CheckPack(AuditStanding):
    method: str
    material: str = Field(description="Red lines, profiles, established facts and passages; then the chapter.")
    unchecked_paragraphs: int


class Submission(Value):
    findings: list[Raised]
    scores: Scores | None = None
    checked_revision: int | None = Field(default=None, description="Says that all of this revision was checked.")


class Rejected(Value):
    index: int
    reason: str


class Submitted(AuditStanding):
    accepted: int
    rejected: list[Rejected]


@action(writes=False)
def audit_standing(library: Library, book: str, n: str) -> AuditStanding:
    """Which halves of a chapter's audit hold for its present text."""
    with open_book(library, book) as (session, found, contents):
        heading = contents.find(n)
        read, inspected = not unread(session, found, [heading]), not uninspected(session, found, [heading])
    return AuditStanding(revision=heading.revision, facts_read=read, inspected=inspected, audited=read and inspected)


@action(writes=True)
def record_facts(library: Library, book: str, n: str, claims: list[Claim]) -> Recorded:
    """Add facts to the ledger, each with its quote from the chapter: all of them, or none."""
    with open_change(library.database, book, "fact") as change:
        heading, bible = need_text(change.contents.find(n)), read_bible(change.session, change.book)
        finder = story_finder(read_chapter(change.session, heading))
        if missing := [claim.quote for claim in claims if not finder.find(claim.quote)]:
            quotes = " ".join(f"“{quote}”" for quote in missing)
            raise BadInput(
                "quote_not_found",
                f"Not in “{heading.caption}”: {quotes}. Nothing was recorded. Copy words of one paragraph exactly.",
                f"“{heading.caption}”里找不到：{quotes}。未记录任何内容。请照抄同一段里的原文。",
            )
        known = {
            _gist(fact.claim) for fact in find_facts(change.session, change.book, FactRow.chapter_id == heading.id)
        }
        count = len(known)
        for claim in claims:
            names = {"subject": bible.main_name(claim.subject), "other": bible.main_name(claim.other)}
            located = finder.find(claim.quote)
            assert located
            fact = AuthorFact(**dict(claim) | names | {"quote": located.quote.rstrip(_STOPS) or located.quote})
            if _gist(fact) not in known:
                known.add(_gist(fact))
                add_fact(change, fact, heading.id)
    added = len(known) - count
    return Recorded(**dict(audit_standing(library, book, heading.id)), added=added, known=len(claims) - added)


@action(writes=False)
def get_check_pack(library: Library, book: str, n: str) -> CheckPack:
    """What the inspector would be given for this chapter: the story as it stood before it, and its text."""
    with library.database.read() as session:
        target = Target.load(session, book, n)
        need_text(target.heading)
        sections = brief(session, target, list(target.story), _AGENT).sections
        unchecked = len(uninspected_paragraphs(session, target))
    return CheckPack(
        **dict(audit_standing(library, book, n)) | {"revision": target.heading.revision},
        method=target.prompts.render("inspect.system"),
        material="\n\n".join(filter(None, sections)),
        unchecked_paragraphs=unchecked,
    )


@action(writes=True)
def submit_findings(library: Library, book: str, n: str, submission: Submission) -> Submitted:
    """Turn findings into margin notes. While any is rejected, the chapter does not count as inspected."""
    with library.database.read() as session:
        target = Target.load(session, book, n)
        heading, indexes = need_text(target.heading), list(target.story)
        if submission.checked_revision not in (None, heading.revision):
            raise stale_revision(heading.caption, heading.revision)
        briefing = _with_cited(session, target, brief(session, target, indexes, _AGENT), submission.findings)
    verdicts = [verified_findings(target, indexes, briefing, [raised]) for raised in submission.findings]
    rejected = [
        Rejected(index=index, reason=_reason(target, submission.findings[index]))
        for index, found in enumerate(verdicts)
        if not found
    ]
    findings = list({(one.paragraph, one.start, one.kind): one for found in verdicts for one in found}.values())
    if rejected and not findings:
        raise BadInput(
            "quote_not_found",
            "No finding passed the quote check, so none was kept. Correct them and submit again.",
            "没有一条通过引文核对，因此都未保存。请改正后重新提交。",
            rejected=rejected,
        )
    whole = submission.checked_revision is not None and not rejected
    scores = {name: min(FULL_MARKS, max(0, score)) for name, score in submission.scores or () if whole}
    auditor = Auditor(library.database, library.gateway, new_trace())
    store_inspection(auditor, target, Inspection(indexes if whole else [], findings, scores))
    return Submitted(**dict(audit_standing(library, book, heading.id)), accepted=len(findings), rejected=rejected)


def need_text(heading: Heading) -> Heading:
    if not heading.story_hash:
        raise BadInput(
            "no_text",
            f"“{heading.caption}” has no text yet. Write it first.",
            f"“{heading.caption}”还没有正文，请先写。",
        )
    return heading


def _gist(claim: Claim) -> tuple[str, ...]:
    return claim.subject, claim.attribute, claim.other, claim.value, claim.phase, claim.telling, claim.quote


def _with_cited(session: Session, target: Target, briefing: Briefing, raised: Sequence[Raised]) -> Briefing:
    """An agent can search, so its evidence may come from anywhere before the chapter."""
    wanted = {words.strip(_STOPS) for one in raised for words in one.against} - {""}
    cited: dict[str, Evidence] = {}
    for chapter in chapters_with(session, reversed(target.past), wanted):
        finder = story_finder(chapter)
        cited |= {one: Evidence(chapter.id, at.quote) for one in wanted - cited.keys() if (at := finder.find(one))}
        if len(cited) == len(wanted):
            break
    return replace(briefing, passages=[*briefing.passages, *cited.values()])


def _reason(target: Target, raised: Raised) -> str:
    if not raised.message:
        return say("It has no message.", "没有说明问题是什么。")
    if not story_finder(target.chapter).find_nearest(raised.quote, list(target.story)):
        return say(f"Its quote is not in the chapter: “{raised.quote}”", f"本章里没有这句引文：“{raised.quote}”")
    return say(
        "Nothing in `against` stands in this chapter, an earlier one or the bible. Copy the words exactly.",
        "`against` 里的文字在本章、前文和设定里都找不到。请照抄原文。",
    )
