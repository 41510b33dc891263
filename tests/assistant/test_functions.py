"""What an author can ask for, each from the request to its effect."""

from typing import get_args

import pytest

from inkledger.actions.bible import get_entry
from inkledger.actions.branches import list_branches
from inkledger.actions.chapters import get_chapter, read_body
from inkledger.actions.facts import NewFact, add_fact, list_facts
from inkledger.actions.passages import read_passage
from inkledger.assistant.cards import confirm_card
from inkledger.assistant.intent import Function
from inkledger.assistant.seat import PROMPTS
from inkledger.llm.prompts import load_prompts
from inkledger.manuscript.addresses import Address
from inkledger.manuscript.model import Plan
from tests.support.books import make_book


@pytest.fixture
def done(talk, library):
    def do(*replies, **scene):
        before = talk.owned
        card = talk("please", *replies, **scene).proposal
        assert talk.owned == before
        confirm_card(library, card.id)
        return card

    return do


def test_the_router_is_told_of_every_function_in_both_languages():
    for text in load_prompts(PROMPTS).texts["assistant.route"]:
        assert [name for name in get_args(Function) if name not in text] == []


@pytest.mark.parametrize(
    ("intent", "words"),
    [
        ({"function": "show", "target": "the ferrywoman"}, "Runs the ferry."),
        ({"function": "show", "kind": "foreshadow"}, "The brass key (planned, due Chapter 3)"),
        ({"function": "show", "kind": "character"}, "Tobin Reed  A clerk."),
        ({"function": "show_outline"}, "Goal: Mara crosses at night"),
        ({"function": "search", "target": "river"}, "“river”: 2"),
        ({"function": "progress"}, "Next is Chapter 3"),
        ({"function": "notes"}, "not fully audited, which may have more: 2"),
        ({"function": "check_prose"}, "too short"),
        ({"function": "trends"}, "Reading power"),
    ],
)
def test_a_query_is_answered_directly_with_its_sources(talk, intent, words):
    before = talk.owned
    reply = talk("please", intent)
    assert (reply.kind, len(talk.prompts), talk.owned) == ("answer", 1, before)
    assert words in reply.text and reply.sources


@pytest.mark.parametrize(("kind", "screen"), [("foreshadow", "plan"), ("character", "bible")])
def test_a_list_links_to_the_screen_that_holds_it(talk, kind, screen):
    assert talk("please", {"function": "show", "kind": kind}).sources[-1].screen == screen


def test_a_state_is_given_as_of_a_chapter(talk, library):
    for chapter, value, quote in ((1, "the bell", "under the ferry bell"), (2, "the deck", "burned the note")):
        add_fact(
            library,
            "book",
            NewFact(subject="Mara Quill", attribute="location", value=value, chapter=chapter, quote=quote),
        )
    then = talk("where was she?", {"function": "state", "target": "Mara", "chapter": "1"})
    now = talk("where is she?", {"function": "state", "target": "Mara"})
    assert "the bell" in then.text and "the deck" not in then.text and "the deck" in now.text
    assert then.sources[0].quote == "under the ferry bell"


def test_a_state_that_the_ledger_lacks_is_read_from_the_text_up_to_that_chapter(talk):
    reply = talk("how is he?", {"function": "state", "target": "Tobin Ash", "chapter": "1"}, {"answer": "Hurt."})
    assert reply.function_name == "answer"
    assert "cut his left hand" in talk.prompts[-1] and "burned the note" not in talk.prompts[-1]


def test_a_critique_keeps_only_findings_that_quote_the_chapter(talk):
    findings = [
        {"quote": "The river was loud.", "message": "Flat."},
        {"quote": "Nobody wrote this.", "message": "Odd."},
    ]
    reply = talk("thoughts?", {"function": "critique"}, {"verdict": "Brisk.", "findings": findings}, chapter="1")
    assert "1. Flat." in reply.text and "Odd." not in reply.text
    assert [(one.label, one.quote) for one in reply.sources] == [("Chapter 1", "The river was loud.")]


def test_entries_are_made_several_at_once_renamed_and_related(done, library):
    made = {"entries": [{"name": "Ila", "gender": "female"}, {"name": "Osk", "aliases": ["Old Osk"]}]}
    done({"function": "create", "kind": "character", "count": 2, "request": "two smugglers"}, made)
    done({"function": "change", "target": "Old Osk", "request": "call him Brann"}, {"entries": [{"name": "Brann"}]})
    pair = {"function": "create", "kind": "relationship", "target": "Ila", "other": "Brann", "chapter": "1"}
    done(pair, {"entries": [{"stage": "partners"}]})
    done(pair | {"function": "change", "chapter": "3"}, {"entries": [{"stage": "rivals"}]})
    stages = get_entry(library, "book", "Ila & Brann").stages
    assert [(one.text, one.since) for one in stages] == [("partners", 1), ("rivals", 3)]


@pytest.mark.parametrize(("quote", "status"), [("cut his left hand on the rope", "written"), ("He bled.", "unwritten")])
def test_a_recorded_state_is_written_only_if_its_quote_is_found(done, library, quote, status):
    said = {"attribute": "injury", "other": "left hand", "value": "cut", "quote": quote}
    done({"function": "record_state", "target": "Tobin Ash", "request": "his hand is cut"}, said)
    assert [one.status for one in list_facts(library, "book").facts if one.attribute == "injury"] == [status]


def test_outlines_are_changed_planned_ahead_and_cleared(done, library):
    card = done({"function": "outline", "chapter": "3"}, {"hook": "A bell"})
    assert [(one.label, one.before, one.after) for one in card.changes[0].fields] == [("Hook", "A lamp", "A bell")]
    assert get_chapter(library, "book", "3").plan == Plan(goal="Mara crosses at night", hook="A bell")
    chapters = [{"chapter": rank, "title": "Fog", "goal": f"They reach lock number {rank}"} for rank in (4, 5, 9)]
    done({"function": "outline", "chapter": "4", "through": "5"}, {"chapters": chapters})
    assert get_chapter(library, "book", "5").plan.goal == "They reach lock number 5"
    done({"function": "clear_outline", "chapter": "3"})
    assert get_chapter(library, "book", "3").plan == Plan()


def test_a_draft_is_read_first_then_added_and_audited(done, library):
    for rank in ("3", "4"):
        card = done({"function": "draft", "length": 4}, f"The ferry left at {rank}.")
        chapter = get_chapter(library, "book", rank)
        assert [(one.text, one.origin) for one in chapter.paragraphs] == [(card.changes[0].fields[0].after, "model")]
        assert chapter.audit.state == "queued"


def test_a_revision_takes_the_selection_or_a_quotation_and_otherwise_asks(talk, done, library):
    assert talk("polish", {"function": "revise"}).kind == "question"
    selection = read_passage(library, "book", "1", Address(text="The river was loud.")).selection
    done({"function": "revise"}, "The river roared.", book="book", chapter="1", selection=selection)
    done({"function": "revise", "passage": "the river was loud"}, "The river slept")
    assert "\nThe river roared.\n" in read_body(library, "book", "1").text
    assert "\nThe river slept.\n" in read_body(library, "book", "2").text


def test_ways_forward_are_kept_and_one_is_adopted(done, library):
    ideas = ("A flood sweeps the landing away", "Tobin confesses his forgery", "Soldiers requisition every boat")
    ways = [{"title": idea[:7], "idea": idea, "leads_to": "Trouble", "cost": "Time"} for idea in ideas]
    done({"function": "rescue"}, {"ways": ways})
    done({"function": "adopt_branch", "target": "2"})
    assert [one.status for one in list_branches(library, "book")] == ["open", "adopted", "open"]
    assert ideas[1] in get_chapter(library, "book", "3").plan.goal


def test_an_audit_is_queued_only_once_confirmed(done, library):
    done({"function": "audit", "chapter": "previous"})
    assert get_chapter(library, "book", "1").audit.state == "queued"


def test_the_book_is_the_one_named_or_open_or_last_spoken_of(talk, library):
    make_book(library, "雨停了。", name="rain")
    progress = {"function": "progress"}
    assert talk("how long?", progress).book == "rain"
    assert talk("how long?", progress, book="book").book == "book"
    assert talk("how long?", progress).book == "book"
    assert "已写 1 章" in talk("那本写了多少？", progress | {"book": "rain"}, book="book").text
