"""The ledger: its facts, anyone's state as of a chapter, and the author's own word."""

from collections.abc import Iterable

from pydantic import Field

from inkledger.actions.editing import Changed
from inkledger.actions.library import Library
from inkledger.actions.opened import Opened, open_book
from inkledger.actions.registry import action
from inkledger.bible.model import Bible
from inkledger.bible.storage import read_bible
from inkledger.changes import facts as changes
from inkledger.changes.change import Change, open_change
from inkledger.errors import BadInput
from inkledger.ledger import queries
from inkledger.ledger.foreshadows import foreshadow_states
from inkledger.ledger.model import AuthorFact, Fact, Phase, Source, Status, Telling
from inkledger.ledger.near_names import near_names
from inkledger.ledger.planned import given_facts, planned_facts
from inkledger.ledger.rows import HAPPENED, earlier_than, latest_facts
from inkledger.ledger.wording import describe
from inkledger.manuscript.contents import as_rank
from inkledger.manuscript.craft import craft_of
from inkledger.manuscript.model import Heading, Line, Remark, Value

_WHOLE_STATE = 200
_IN_THE_WORLD, _FACTS_SEARCHED, _OF_ONE_KIND = 12, 400, 4


class FactView(Value):
    id: str
    subject: str
    attribute: str
    other: str = Field(description="The item, body part, topic or person that it concerns.")
    value: str
    phase: Phase = Field(description="The sentence tells how it came about, takes it as so, or ends it.")
    status: Status
    telling: Telling
    source: Source
    chapter: int | None
    chapter_id: str | None
    label: str
    paragraph_id: str | None
    quote: str | None
    text: str = Field(description="The fact in one line.")


class Facts(Value):
    facts: list[FactView]
    unread: list[int | str] = Field(description="Chapters whose facts have not all been read yet.")


class StateView(Facts):
    suggestions: list[str] = Field(description="Near names, when the book knows nobody and nothing by this one.")


class Standing(Value):
    name: str
    facts: list[FactView]


class FactChanged(FactView, Changed):
    pass


class NewFact(Value):
    subject: Line
    attribute: Line
    value: Remark
    other: Line = ""
    chapter: str | int | None = None
    quote: Remark = Field(default="", description="With one, the fact is written; without, it is unwritten or given.")
    phase: Phase = "begins"
    telling: Telling = "fact"
    given: bool = Field(default=False, description="Backstory: true, though the text has not said it.")


class Correction(Value):
    subject: Line | None = None
    attribute: Line | None = None
    other: Line | None = None
    value: Remark | None = None
    phase: Phase | None = None
    telling: Telling | None = None
    quote: Remark | None = None
    status: Status | None = Field(default=None, description="`refuted` keeps it on record, and out of the story.")


class ForeshadowView(Value):
    name: str
    note: str
    status: str
    planted: int | None
    due: int | None = Field(description="As planned, or by the preset's window.")
    plant: FactView | None
    payoff: FactView | None


@action(writes=False)
def list_facts(library: Library, book: str, before: str | None = None, chapter: str | None = None) -> Facts:
    """The ledger as it stood before a chapter, or one chapter's facts: with what is only planned, and what is given."""
    with open_book(library, book) as opened:
        session, found, contents = opened
        limit, bible = _as_of(opened, before)
        if chapter:
            headings = [contents.find(chapter)]
            told = queries.list_facts(session, found, chapter_id=headings[0].id)
            facts = [*told, *planned_facts(session, found, Bible([]), headings)]
        else:
            headings = list(contents.before(limit) if limit else contents.headings)
            facts = [*given_facts(bible), *queries.list_facts(session, found, limit)]
            facts += planned_facts(session, found, bible, headings, limit)
        shown = (fact for fact in facts if fact.attribute != "plan" or fact.source != "reader")
        return _facts(opened, bible, sorted(shown, key=lambda fact: fact.place), headings)


@action(writes=False)
def get_state(library: Library, book: str, name: str, before: str | None = None) -> StateView:
    """How a person or thing stands as a chapter opens, or at the end of the book."""
    with open_book(library, book) as opened:
        session, found, contents = opened
        limit, bible = _as_of(opened, before)
        main = bible.main_name(name)
        state = queries.state_of(session, found, bible, [main], limit, most=_WHOLE_STATE)[main]
        given = (fact for fact in given_facts(bible) if fact.subject == main)
        facts = _facts(opened, bible, [*given, *state], contents.before(limit) if limit else contents.headings)
        return StateView(
            **dict(facts), suggestions=[] if facts.facts else near_names(session, found, bible, name, limit)
        )


@action(writes=False)
def get_world(library: Library, book: str, before: str | None = None) -> list[Standing]:
    """The state of those whom the story has touched most lately, as a chapter opens or at the end of the book."""
    with open_book(library, book) as opened:
        session, found, _ = opened
        limit, bible = _as_of(opened, before)
        latest = latest_facts(session, found, _FACTS_SEARCHED, HAPPENED, earlier_than(limit))
        names = list(dict.fromkeys(bible.main_name(fact.subject) for fact in latest if fact.slot))[:_IN_THE_WORLD]
        states = queries.state_of(session, found, bible, names, limit, most=_OF_ONE_KIND)
        return [Standing(name=name, facts=[_view(opened, fact) for fact in own]) for name, own in states.items() if own]


@action(writes=False)
def list_foreshadows(library: Library, book: str, before: str | None = None) -> list[ForeshadowView]:
    """Each foreshadow: planned, open or paid, and the chapter by which it is due."""
    with open_book(library, book) as opened:
        limit, bible = _as_of(opened, before)
        states = foreshadow_states(*opened, bible, limit)
    window = craft_of(opened.book).foreshadow_window
    return [
        ForeshadowView(
            name=one.name,
            note=one.note,
            status=one.status,
            planted=one.planted,
            due=one.deadline(window),
            plant=one.plant and _view(opened, one.plant),
            payoff=one.payoff and _view(opened, one.payoff),
        )
        for one in states
    ]


@action(writes=True)
def add_fact(library: Library, book: str, fact: NewFact) -> FactChanged:
    """State a fact. It is written only while its quote is found in its chapter."""
    _need_words(fact.subject, fact.attribute, fact.value)
    words = {name: getattr(fact, name).strip() for name in ("subject", "attribute", "other", "value", "quote")}
    stated = AuthorFact(**words, phase=fact.phase, telling=fact.telling, status="given" if fact.given else "written")
    with open_change(library.database, book, "fact") as change:
        chapter_id = None if fact.chapter is None else change.contents.find(fact.chapter).id
        fact_id = changes.add_fact(change, stated, chapter_id)
    return _changed(library, change, fact_id)


@action(writes=True)
def correct_fact(library: Library, book: str, fact_id: str, correction: Correction) -> FactChanged:
    """Correct or refute a fact. The correction stands however often its sentence is read again."""
    _need_words(*(words for words in (correction.subject, correction.attribute) if words is not None))
    with open_change(library.database, book, "fact") as change:
        fact_id = changes.correct_fact(change, fact_id, correction.model_dump(exclude_none=True))
    return _changed(library, change, fact_id)


@action(writes=True)
def delete_fact(library: Library, book: str, fact_id: str) -> Changed:
    """Remove a fact of the author's own. If it was a correction, what was read comes back."""
    with open_change(library.database, book, "fact") as change:
        changes.delete_fact(change, fact_id)
    return Changed(change_id=change.id, affected=change.affected)


def _as_of(opened: Opened, before: str | None) -> tuple[Heading | None, Bible]:
    """A rank past the last chapter means the whole book."""
    session, book, contents = opened
    bible = read_bible(session, book)
    if before is None or (rank := as_rank(before) or 0) > contents.count:
        return None, bible if before is None else bible.as_of(rank - 1)
    heading = contents.find(before)
    return heading, bible.as_of(contents.rank_at(heading) - bool(heading.number))


def _facts(opened: Opened, bible: Bible, facts: Iterable[Fact], headings: Iterable[Heading]) -> Facts:
    missing = queries.unread(opened.session, opened.book, (one for one in headings if one.kind != "front"))
    named = (
        fact if fact.source == "author" or fact.attribute == "name" else queries.named(fact, bible) for fact in facts
    )
    return Facts(facts=[_view(opened, fact) for fact in named], unread=[one.number or one.id for one in missing])


def _view(opened: Opened, fact: Fact) -> FactView:
    heading = opened.contents.by_id.get(fact.chapter_id or "")
    fields = {name: getattr(fact, name) for name in FactView.model_fields if hasattr(fact, name)}
    where = {"chapter": heading and heading.number, "label": heading.label or heading.title if heading else ""}
    text = fact.value if fact.source in ("outline", "bible") and fact.attribute != "profile" else ""
    words = {"value": fact.value or fact.other, "quote": fact.quote or None}
    return FactView.model_validate(fields | where | words | {"text": text or describe(fact, opened.book.language)})


def _changed(library: Library, change: Change, fact_id: str) -> FactChanged:
    with open_book(library, change.book.id) as opened:
        view = _view(opened, changes.find_fact(opened.session, opened.book, fact_id))
    return FactChanged(**dict(view), change_id=change.id, affected=change.affected)


def _need_words(*parts: str) -> None:
    if not all(part.strip() for part in parts):
        raise BadInput(
            "incomplete_fact", "A fact needs a subject, an attribute and a value.", "一条事实需要主体、属性和值。"
        )
