"""What is known of the text: states, the memory of each chapter, and issues."""

from collections import defaultdict
from dataclasses import replace

from pydantic import TypeAdapter
from sqlalchemy import select

from inkledger.changes.change import Change
from inkledger.changes.facts import add_fact, correct_fact, delete_fact, put_fact
from inkledger.changes.notes import put_decision
from inkledger.errors import BadInput
from inkledger.feishu.columns import Column
from inkledger.feishu.sheets.sheet import CHAPTER, Row, Sheet, Values, View, link, only
from inkledger.finding import Evidence, Finding
from inkledger.ledger.model import AuthorFact, Claim
from inkledger.ledger.readings import audit_row, store_readings
from inkledger.ledger.summaries import chapter_summaries, store_summary
from inkledger.ledger.wording import describe
from inkledger.manuscript.chapters import read_chapter
from inkledger.manuscript.model import Chapter, Paragraph
from inkledger.messages import Message
from inkledger.notes.decisions import find_note
from inkledger.notes.model import NoteSource
from inkledger.notes.queries import list_notes
from inkledger.notes.recording import draft_note
from inkledger.store.tables.base import new_id
from inkledger.store.tables.ledger import AuditRow
from inkledger.store.tables.manuscript import AuthorFactRow
from inkledger.text.paragraphs import fingerprint, story_paragraphs

_IN_CHAPTER = replace(CHAPTER, is_editable=False)
_QUOTE = Column("quote", Message("Quote", "原句"))
_ROWS = TypeAdapter(list[list[str]])
_SCORES = TypeAdapter(dict[str, int])
_FINDING = TypeAdapter(Finding)
_SOURCE: TypeAdapter[NoteSource] = TypeAdapter(NoteSource)
_UNAUDITED: list[object] = ["", "", {}]
_CLAIMED = tuple(Claim.model_fields)


def _words(**named: tuple[str, str]) -> dict[str, Message]:
    return {name: Message(*words) for name, words in named.items()}


def _shown(key: str, en: str, zh: str) -> Column:
    return Column(key, Message(en, zh), is_editable=False)


class States(Sheet):
    key, name = "states", Message("Character states", "人物状态")
    columns = (
        Column("subject", Message("Subject", "对象")),
        _shown("told", "In a line", "概述"),
        Column("attribute", Message("Attribute", "属性")),
        Column("other", Message("Concerns", "涉及")),
        Column("value", Message("Value", "内容")),
        _QUOTE,
        Column(
            "status",
            Message("Status", "状态"),
            "choice",
            choices=_words(
                written=("✓ Written", "✓ 已写"),
                unwritten=("? Unwritten", "? 未写"),
                refuted=("✗ Refuted", "✗ 已否定"),
                given=("= Given", "= 设定"),
            ),
        ),
        _IN_CHAPTER,
        link("character", Message("Character", "人物"), "characters"),
    )
    identity = ("subject", "attribute", "other", "quote", "chapter")
    needs_text = takes_cells_together = True

    def rows(self, view: View) -> dict[str, Row]:
        """The author's own facts, then the states that were read, newest first."""
        query = select(AuthorFactRow.id, AuthorFactRow.data).filter_by(book_id=view.book.id)
        stated = dict(view.session.execute(query).all())
        own = [fact for fact in view.facts if fact.id in stated]
        rows = {}
        for fact in (*own, *(one for one in reversed(view.facts) if one.slot and one.id not in stated)):
            values = {name: getattr(fact, name) for name in (*_CLAIMED, "status")}
            values |= {"told": describe(fact, view.book.language), "chapter": [*filter(None, [fact.chapter_id])]}
            values["character"] = view.characters(fact.subject)
            is_read = fact.id not in stated
            rows[fact.id] = Row(values, {} if is_read else {"stated": stated[fact.id]}, is_derived=is_read)
        return rows

    def add(self, change: Change, values: Values) -> str | None:
        chapter_id = next(iter(values["chapter"]), None)
        if stated := values.get("stated"):
            data = AuthorFact.model_validate(stated).model_dump(exclude_defaults=True)
            put_fact(change, key := new_id("f"), {"chapter_id": chapter_id, "data": data})
            return key
        if change.is_new_book and values["told"]:
            return None
        return add_fact(change, AuthorFact(**_given(only(values, AuthorFact.model_fields))), chapter_id)

    def update(self, change: Change, key: str, values: Values) -> str:
        """A fact that was read has another id once corrected, and no row in the ledger until the change is made."""
        return correct_fact(change, key, {name: one for name, one in values.items() if one is not None})

    def remove(self, change: Change, key: str) -> None:
        delete_fact(change, key)


def _given(values: Values) -> Values:
    return {name: value for name, value in values.items() if value}


class Memory(Sheet):
    """Its data holds what the models read in each chapter, so that a rebuilt book need not pay for it again."""

    key, name = "memory", Message("Memory index", "记忆索引")
    columns = (
        _shown("caption", "Title", "章名"),
        _shown("summary", "Summary", "摘要"),
        Column("subjects", Message("About", "涉及"), "names", is_editable=False),
        _IN_CHAPTER,
        link("characters", Message("Characters", "关联人物"), "characters"),
    )
    needs_text = True

    def rows(self, view: View) -> dict[str, Row]:
        summaries = chapter_summaries(view.session, view.contents.written)
        marks = AuditRow.chapter_id, AuditRow.read_hash, AuditRow.inspected_hash, AuditRow.scores
        audits = {key: rest for key, *rest in view.session.execute(select(*marks).filter_by(book_id=view.book.id))}
        read = defaultdict(list)
        for fact in view.facts:
            if fact.source == "reader":
                read[fact.chapter_id].append([getattr(fact, name) for name in _CLAIMED])
        rows = {}
        for heading in view.contents.written:
            key, audit = heading.id, audits.get(heading.id) or _UNAUDITED
            if key in summaries or key in read or any(audit):
                subjects = list(dict.fromkeys(claim[0] for claim in read[key]))
                values = {"caption": heading.caption, "summary": summaries.get(key), "subjects": subjects}
                values |= {"chapter": [key], "characters": view.characters(*subjects)}
                extras = dict(zip(("read", "inspected", "scores"), audit, strict=True))
                rows[key] = Row(values, extras | {"text": heading.story_hash, "claims": read[key]}, is_derived=True)
        return rows

    def add(self, change: Change, values: Values) -> str | None:
        if not (chapter := _restored_chapter(change, values, "claims")):
            return None
        session, current = change.session, chapter.heading.story_hash
        claims = [Claim(**dict(zip(_CLAIMED, one, strict=False))) for one in _ROWS.validate_python(values["claims"])]
        scores = _SCORES.validate_python(values.get("scores", {}))
        story = [chapter.paragraphs[index] for index, _ in story_paragraphs(chapter.texts)]
        if values.get("read") == current:
            read = {one: [claim for claim in claims if claim.quote in one.text] for one in story}
        else:  # filed under no paragraph, they hold wherever their quotes are until the chapter is read again
            read = {Paragraph("", chapter.id): claims}
        store_readings(session, change.book, chapter.id, read)
        row = audit_row(session, change.book, chapter.id)
        row.scores = scores
        if values.get("inspected") == current:
            row.inspected = [fingerprint(one.text) for one in story]
        if values["summary"] and values.get("text") == current:
            store_summary(session, change.book, chapter.heading, values["summary"])
        change.restated.add(chapter.id)
        return chapter.id


class Issues(Sheet):
    key, name = "issues", Message("Issues", "问题")
    columns = (
        _shown("message", "Issue", "问题"),
        Column(
            "state",
            Message("State", "处理"),
            "choice",
            choices=_words(
                open=("Open", "待处理"),
                accepted=("Accepted", "已采纳"),
                ignored=("Ignored", "已忽略"),
                rejected=("False alarm", "误报"),
            ),
        ),
        Column(
            "severity",
            Message("Severity", "严重程度"),
            "choice",
            False,
            _words(high=("High", "高"), medium=("Medium", "中"), low=("Low", "低")),
        ),
        replace(_QUOTE, is_editable=False),
        _shown("rewrite", "Rewrite", "改写建议"),
        Column("evidence", Message("Against", "依据"), "lines", is_editable=False),
        _IN_CHAPTER,
        link("cited", Message("Chapters cited", "依据章节"), "chapters"),
    )
    needs_text = True

    def rows(self, view: View) -> dict[str, Row]:
        """Open ones first. The prose check's notes are too many and too slight for a team's list."""
        notes = list_notes(view.session, view.book, view.contents, decided=True)
        rows = {}
        for note in sorted(
            (one for one in reversed(notes) if one.source != "prose"), key=lambda one: one.state != "open"
        ):
            cited = {"evidence": [one.quote for one in note.against], "cited": [one.chapter_id for one in note.against]}
            extras = note.model_dump(include={"kind", "dimension", "level", "source"})
            rows[note.id] = Row(dict(note) | cited | {"chapter": [note.chapter_id]}, extras, is_derived=True)
        return rows

    def add(self, change: Change, values: Values) -> str | None:
        chapter, quote = _restored_chapter(change, values, "dimension"), values["quote"]
        at = next((index for index, text in enumerate(chapter.texts if chapter else ()) if quote in text), None)
        if chapter is None or at is None or not quote:
            return None
        cited = [read_chapter(change.session, change.contents.by_id[key]) for key in values["cited"]]
        homes = ((next((one.id for one in cited if said in one.body), None), said) for said in values["evidence"])
        against = tuple(Evidence(home, said) for home, said in homes if home)
        where = {"paragraph": at, "start": chapter.texts[at].index(quote), "against": against}
        finding = _FINDING.validate_python(values | where | {"rewrite": values["rewrite"] or None})
        note = draft_note(change.book, chapter, finding, _SOURCE.validate_python(values.get("source")))
        note.state = values["state"] or "open"
        change.session.add(note)
        return note.id

    def update(self, change: Change, key: str, values: Values) -> str:
        note = find_note(change.session, change.book, key)
        if values["state"] == "accepted" and note.rewrite:
            raise BadInput(
                "feishu_bad_cell",
                "Accepting a note changes the text. Make the change in the document, or accept it in Inkledger.",
                "采纳批注会改动正文。请直接在文档里修改，或在墨账里采纳。",
            )
        put_decision(change, key, values["state"] or "open")
        return key


def _restored_chapter(change: Change, values: Values, needed: str) -> Chapter | None:
    """Only a rebuild takes records from these tables, and only those that Inkledger wrote."""
    if change.is_new_book and needed in values and values["chapter"]:
        return read_chapter(change.session, change.contents.by_id[values["chapter"][0]])
    return None
