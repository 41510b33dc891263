"""What the inspector is given beside the text. It grows with the text under inspection, not with the book."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sqlalchemy.orm import Session

from inkledger.audit.asking import NOMINAL
from inkledger.audit.content_rules import content_rules
from inkledger.audit.established import established_facts
from inkledger.audit.relevance import Allowance, by_overlap
from inkledger.audit.target import Target
from inkledger.errors import BadInput
from inkledger.finding import Evidence
from inkledger.ledger.foreshadows import foreshadow_states
from inkledger.ledger.marks import parse_mark
from inkledger.ledger.model import Fact
from inkledger.ledger.planned import planned_facts
from inkledger.ledger.queries import unread
from inkledger.ledger.rows import earlier_than, latest_facts
from inkledger.ledger.summaries import chapter_summaries
from inkledger.ledger.wording import describe
from inkledger.llm.calls import Limits
from inkledger.manuscript.chapters import read_chapter
from inkledger.manuscript.craft import craft_of
from inkledger.manuscript.scanning import chapters_with
from inkledger.search.related import related_passages
from inkledger.store.tables.ledger import FactRow
from inkledger.text.paragraphs import story_paragraphs
from inkledger.text.sentences import tail

_PER_CHARACTER = 4
_LEAST, _MOST = 400, 10_000
_ANSWER_FORM = 700
"""Tokens kept for the schema that the gateway adds, and for the estimate's error."""
_SUMMARIES = 12
_PREVIOUS_END = {"zh": 300, "en": 900}


@dataclass(frozen=True)
class Briefing:
    sections: list[str]
    passages: list[Evidence]
    """Every piece of the manuscript in it, so that a finding can be traced to the one it cites."""


def brief(session: Session, target: Target, indexes: Sequence[int], limits: Limits) -> Briefing:
    """Red lines, content rules and the contract are sent whole; the rest is chosen by relevance."""
    text, whole = target.shown(indexes), target.is_mostly(indexes)
    limiting = [
        target.section(
            "inspect.redlines", (f"- {one.name} {one.note}".strip() for one in target.bible.of_kind("redline"))
        ),
        target.section("inspect.content", _content_rules(target)),
    ]
    contract = target.section("inspect.contract", _contract(target, finished=len(indexes) == len(target.story)))
    allowance = _allowance(target, "\n".join([*limiting, contract, text]), indexes, limits)

    profiles = allowance.take(_profiles(target, text), 0.25 if whole else 0.4)
    unwritten = allowance.take(by_overlap(text, list(_unwritten(session, target, text)), shared_only=True), 0.06)
    previous = allowance.take(_previous_end(session, target) if indexes[0] == min(target.story) else (), 0.1, _quote)
    summaries = allowance.take(_summaries(session, target) if whole else (), 0.15)
    facts = allowance.take(established_facts(session, target, indexes, text), 0.4, lambda one: _line(target, one))
    passages = allowance.take(_passages(session, target, indexes, allowance, previous), 1, _quote)

    facts.sort(key=lambda fact: fact.place)
    sections = [
        *limiting,
        target.section("inspect.bible", profiles),
        target.section("inspect.summaries", reversed(summaries)),
        target.section("inspect.facts", (_line(target, fact) for fact in facts)),
        target.section("inspect.passages", (target.label(one.chapter_id) + one.quote for one in passages)),
        target.section("inspect.previous", map(_quote, previous)),
        target.section("inspect.unwritten", unwritten),
        contract,
        text,
    ]
    cited = [Evidence(fact.chapter_id, fact.quote) for fact in facts if fact.chapter_id and fact.quote]
    ends = [Evidence(one.chapter_id, line) for one in (*passages, *previous) for line in one.quote.splitlines()]
    return Briefing(sections, [*ends, *cited])


def _allowance(target: Target, fixed: str, indexes: Sequence[int], limits: Limits) -> Allowance:
    fixed += target.prompts.render("inspect.system")
    spare = limits.budget - limits.tokens(fixed) - _ANSWER_FORM
    if spare < -_ANSWER_FORM // 2:
        raise BadInput(
            "context_too_large",
            "The red lines, the chapter's contract and one passage do not fit in the auditor's context window. "
            "Shorten them, or give the auditor a model with a larger window.",
            "红线、本章约定加上一段正文已超出审稿模型的上下文窗口。请精简它们，或给审稿换一个窗口更大的模型。",
        )
    wanted = _PER_CHARACTER * sum(NOMINAL.tokens(target.story[index]) for index in indexes)
    return Allowance(min(max(wanted, _LEAST), _MOST, spare * NOMINAL.tokens(fixed) / limits.tokens(fixed) * 0.9))


def _quote(passage: Evidence) -> str:
    return passage.quote


def _line(target: Target, fact: Fact) -> str:
    proof = f" ← “{fact.quote}”" if fact.quote else ""
    return f"{target.label(fact.chapter_id)}{describe(fact, target.book.language)}{proof}"


def _content_rules(target: Target) -> Iterator[str]:
    for name, rule in content_rules().items() if target.book.settings.content_rules else ():
        yield f"{name}: {getattr(rule, target.book.language)}"


def _contract(target: Target, *, finished: bool) -> list[str]:
    """What a chapter must achieve can be judged only from all of it."""
    plan, craft = target.chapter.plan, craft_of(target.book)
    beats = [text for mark, text in map(parse_mark, plan.beats) if mark != "refuted"]
    aims = {"goal": parse_mark(plan.goal)[1], "beats": "; ".join(beats), "promise": plan.promise, "payoff": plan.payoff}
    aims |= {"tone": craft.tone, "focus": craft.focus}
    avoid = "; ".join([*plan.avoid, *(craft.avoid if finished else target.book.settings.avoid)])
    terms = {name: text * finished for name, text in aims.items()} | {"viewpoint": plan.viewpoint, "avoid": avoid}
    lines = target.prompts.render("inspect.terms", **terms).splitlines()
    return [line for line in lines if not line.rstrip().endswith(":")]


def _profiles(target: Target, text: str) -> Iterator[str]:
    """Those named in the text, then the world's rules, then the rest of the chapter's cast."""
    bible = target.bible
    mentioned = [bible.named(name) for name, _ in bible.names.count(text).most_common()]
    cast = [bible.named(name) for name in (target.chapter.plan.viewpoint, *target.chapter.plan.cast)]
    present = {entry.name for entry in mentioned if entry}
    pairs = [one for one in bible.of_kind("relationship") if bible.pair_of(one) <= present and (one.stage or one.note)]
    entries = {entry.id: entry for entry in (*mentioned, *bible.of_kind("rule", "progression"), *pairs, *cast) if entry}
    for entry in entries.values():
        planned = {"voice": entry.voice, "motive": entry.motive, "ranks": " < ".join(entry.ranks)}
        planned["stage"] = entry.stage.text if entry.stage else ""
        details = (f"{name}: {value}" for name, value in (planned | entry.details).items() if value)
        yield " | ".join(filter(None, [" = ".join(entry.spellings), entry.gender, entry.profile, *details]))
    if background := target.book.settings.background:
        yield background


def _summaries(session: Session, target: Target) -> list[str]:
    """The nearest first."""
    headings = target.past[-_SUMMARIES:]
    current = chapter_summaries(session, headings)
    return [target.label(one.id) + current[one.id] for one in reversed(headings) if one.id in current]


def _previous_end(session: Session, target: Target) -> list[Evidence]:
    if not target.past:
        return []
    chapter = read_chapter(session, target.past[-1])
    end = tail("\n".join(text for _, text in story_paragraphs(chapter.texts)), _PREVIOUS_END[target.book.language])
    return [Evidence(chapter.id, end)] if end else []


def _passages(
    session: Session, target: Target, indexes: Sequence[int], allowance: Allowance, sent: Sequence[Evidence]
) -> list[Evidence]:
    texts = [target.story[index] for index in indexes]
    limit = max(2, int(allowance.left / 80))
    found = related_passages(session, target.book, target.contents, texts, before=target.heading, limit=limit)
    return [Evidence(one.heading.id, one.text) for one in found if not any(one.text in other.quote for other in sent)]


def _unwritten(session: Session, target: Target, text: str) -> Iterator[str]:
    """That a thing was never written is known only where everything before has been read."""
    book, prompts = target.book, target.prompts
    stated = FactRow.attribute != "plan", FactRow.status == "unwritten", earlier_than(target.heading)
    yield from (describe(fact, book.language) for fact in latest_facts(session, book, 20, *stated))
    yield from (prompts.render("inspect.never_met", name=name) for name in _strangers(session, target, text))
    if unread(session, book, target.past):
        return
    for one in foreshadow_states(session, book, target.contents, target.bible, target.heading):
        if one.status == "planned":
            yield prompts.render("inspect.never_planted", name=one.name, note=one.note)
    skipped = [one for one in target.contents.before(target.heading)[-_SUMMARIES:] if not one.story_hash]
    plans = planned_facts(session, book, target.bible, skipped, target.heading)
    yield from (fact.value for fact in plans if fact.status != "written")


def _strangers(session: Session, target: Target, text: str) -> list[str]:
    """Characters whom the text names for the first time in the book."""
    bible = target.bible
    people = {entry.name for entry in bible.of_kind("character")}
    strangers = people & set(bible.names.count(text)) if target.past else set()
    earlier = target.past
    while strangers:  # looking only for those still missing, or a lead's name would have every chapter parsed
        found = chapters_with(session, earlier[::-1], (one for name in strangers for one in bible.filed_under(name)))
        chapter = next((one for one in found if strangers & bible.names.count(one.body).keys()), None)
        if chapter is None:
            break
        strangers -= bible.names.count(chapter.body).keys()
        earlier = earlier[: earlier.index(chapter.heading)]
    return sorted(strangers)
