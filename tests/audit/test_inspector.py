import pytest

from inkledger.actions import audits, chapters, editing
from inkledger.bible.model import Dated
from inkledger.llm.failures import UnusableReply
from inkledger.manuscript.model import Plan
from tests.support.auditor import audit_now, purpose_of, raised, text_of, told, verdict
from tests.support.books import entry, make_book
from tests.support.model_server import Reply

FAULT = "Ada lit the lamp with a match and climbed the stairs."
SECOND = f"The house was dark.\n{FAULT} Nobody woke.\n“Who is there?” said Ben.\nAuthor's note: sorry for the delay."


@pytest.fixture
def book(library):
    return make_book(
        library, "The lamp takes no flame but its keeper's blood.", SECOND, entries=[entry("lamp", kind="item")]
    )


def notes_for(library, model, *findings):
    """The inspector says these of chapter 2, whether or not they are in it."""
    model.server.answer = lambda request: verdict(*findings) if purpose_of(request) == "inspect" else {"facts": []}
    return audit_now(library, "book", 2)


@pytest.mark.parametrize(
    ("said", "anchored", "rewrite"),
    [
        ("with a match", "with a match", "with blood"),
        ("ＷＩＴＨ  a match.", "with a match", "with blood"),
        ("Ada lit the lamp with the match and climbed the stair", FAULT, None),
        ("Ada lit the lamp … climbed the stairs", "climbed the stairs", None),
    ],
)
def test_a_quote_is_found_by_code(library, book, model, said, anchored, rewrite):
    [note] = notes_for(library, model, raised(said, rewrite="with blood"))
    assert (note.quote, note.rewrite) == (anchored, rewrite)


@pytest.mark.parametrize(
    "finding",
    [
        raised("Ada flew over the harbour on a broom."),
        raised("sorry for the delay"),
        raised(FAULT, against=["Ada had sworn never again to touch fire."]),
        raised(""),
    ],
    ids=["invented quote", "author's note", "invented evidence", "no quote"],
)
def test_a_finding_without_real_words_is_dropped(library, book, model, finding):
    assert notes_for(library, model, finding) == []


def test_a_contradiction_shows_both_passages_and_lapses_with_its_evidence(library, book, model):
    [note] = notes_for(library, model, raised(FAULT, against="takes no flame"))
    assert [(one.chapter, one.quote) for one in note.against] == [(1, "takes no flame")]
    editing.replace_body(library, "book", "1", editing.Body(text="The lamp is an ordinary one."))
    assert audits.audit_report(library, "book").notes == []
    editing.undo_change(library, "book")
    assert audits.audit_report(library, "book").notes == [note]


def test_a_rewrite_does_not_double_the_marks_around_its_quote(library, book, model):
    [note] = notes_for(library, model, raised('"Who is there"', rewrite="“Who goes there?”"))
    assert (note.quote, note.rewrite) == ("Who is there", "Who goes there")


def test_a_passage_and_a_fact_from_a_hundred_chapters_back_are_sent(library, model):
    idle = [f"Day {day} passed in the usual way, and Ada walked on." for day in range(100)]
    first = "Ada could not read a single letter.\nThe observatory at Quillon had burned to the ground."
    make_book(
        library,
        first,
        *idle,
        "Ada studied the notice aloud, then dined in the observatory at Quillon.",
        entries=[entry("Ada")],
    )
    model.facts = [told("could not read", "Ada", "ability", "reading", phase="ends")]
    audit_now(library, "book", 1, 102)
    assert "Ada lacks the skill of reading ← “could not read”" in model.prompts("inspect")[-1]
    assert "had burned to the ground" in model.prompts("inspect")[-1]


def test_no_prompt_holds_anything_from_the_future(library, model):
    ada = entry("Ada", statements=[Dated(text="Secretly the heir.", since=3)])
    plans = {3: Plan(goal="Ada is poisoned")}
    make_book(library, "Ada woke.", "Ada ate bread.", "Ada ate poisoned bread and died.", entries=[ada], plans=plans)
    model.facts = [told("poisoned bread and died", "Ada", "death")]
    audit_now(library, "book", 3, 1, 2)
    assert "heir" in model.prompts("inspect")[0]
    for prompt in (*model.prompts("read")[1:], *model.prompts("inspect")[1:]):
        assert "poisoned" not in prompt
        assert "heir" not in prompt


def test_the_contract_and_red_lines_are_checked_in_the_same_call(library, model):
    plans = {1: Plan(goal="Cross the river", beats=["The ferryman refuses"], avoid=["No flying"])}
    make_book(
        library,
        "They gambled all night in Leeds.",
        entries=[entry("The dead stay dead.", kind="redline")],
        plans=plans,
        content_rules=True,
    )
    model.findings = [raised("gambled", kind="gambling", level=1), raised("Leeds", kind="real_places", level=5)]
    assert [(one.kind, one.level) for one in audit_now(library)] == [
        ("content_gambling", 4),
        ("content_real_places", 1),
    ]
    [prompt] = model.prompts("inspect")
    assert all(words in prompt for words in ("The dead stay dead.", "The ferryman refuses", "No flying", "gambling:"))


def test_only_changed_paragraphs_are_sent_with_their_neighbours_for_sense(library, model):
    lines = [f"Paragraph number {number} tells of the weather." for number in range(9)]
    make_book(library, "\n".join(lines))
    audit_now(library)
    lines[4] = "A stranger knocked."
    editing.replace_body(library, "book", "1", editing.Body(text="\n".join(lines)))
    audit_now(library)
    for prompt in (model.prompts("read")[1], model.prompts("inspect")[1]):
        assert text_of(prompt) == ["A stranger knocked."]
        assert [number for number in range(9) if f"(context only) Paragraph number {number}" in prompt] == [3, 5]
    editing.undo_change(library, "book")
    editing.replace_body(library, "book", "1", editing.Body(text="\n".join(reversed(lines[1:]))))
    assert chapters.get_chapter(library, "book", "1").audit.state == "audited"


def test_a_reply_that_is_cut_off_is_asked_again_in_halves(library, book, model):
    model.server.say(Reply('{"facts":[{"subject":"Ada"},{"subject":', finish="length"))
    audit_now(library, "book", 2)
    assert [len(text_of(prompt)) for prompt in model.prompts("read")] == [3, 2, 1]
    assert audits.audit_report(library, "book", "2").unaudited == []


@pytest.mark.parametrize("reply", ["No problems found.", '{"findings": []}', '{"findings":[{"quote":'])
def test_an_unusable_inspection_leaves_the_chapter_unaudited(library, book, model, reply):
    model.server.answer = lambda request: reply if purpose_of(request) == "inspect" else {"facts": []}
    with pytest.raises(UnusableReply):
        audit_now(library, "book", 2)
    assert audits.audit_report(library, "book", "2").unaudited == [2]
    assert len(model.prompts("inspect")) == 3


def test_a_reading_with_only_invented_quotes_is_a_failure_but_the_inspection_is_made(library, book, model):
    invented = {"facts": [told(f"Invention number {number} of the model", "Ada", "event") for number in range(3)]}
    model.server.answer = lambda request: verdict(raised(FAULT)) if purpose_of(request) == "inspect" else invented
    with pytest.raises(UnusableReply, match="quotes"):
        audit_now(library, "book", 2)
    report = audits.audit_report(library, "book", "2")
    assert (len(report.notes), report.unaudited) == (1, [2])


def test_a_long_chapter_is_taken_in_parts_that_fit_the_window(library, model, monkeypatch):
    monkeypatch.setenv("INKLEDGER_CONTEXT_WINDOW", "8192")
    lines = [f"第{number}天，" + "他沿着河走了很远，一路上没有遇见任何人。" * 5 for number in range(60)]
    make_book(library, "\n".join(lines))
    audit_now(library)
    limits = library.gateway.limits("auditor")
    assert [line for prompt in model.prompts("inspect") for line in text_of(prompt)] == lines
    assert max(limits.tokens(request.prompt) for request in model.server.requests) <= limits.budget
