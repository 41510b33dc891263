"""The report without a model."""

import pytest

from benchmarks.books import Serial
from inkledger.actions import audits, chapters, editing, insight
from inkledger.actions.notes import Decision, decide_note
from inkledger.actions.tension import record_chapter_tension
from inkledger.bible.model import Dated
from inkledger.errors import BadInput
from inkledger.insight import power
from inkledger.insight.judgements import Tension
from tests.support.auditor import audit_now, raised, told
from tests.support.books import entry, make_book

VERSE = "Nothing that the river takes is ever given back."


def story(count=16, **extra):
    """Chapters of filler; `c3="…"` adds a paragraph to the third."""
    return [f"{extra.get(f'c{n}', '')}\nMara counted sack {n}.".strip() for n in range(1, count + 1)]


def edit(library, n, text):
    editing.replace_body(library, "book", str(n), editing.Body(text=text))


def quotes_in(value):
    if isinstance(value, dict):
        for name in ("quote", "hook_quote", "quotes", "payoff_quotes", "reward_quotes"):
            found = value.get(name) or []
            yield from ((value["chapter_id"], one) for one in ([found] if isinstance(found, str) else found))
        value = list(value.values())
    for item in value if isinstance(value, list) else ():
        yield from quotes_in(item)


@pytest.fixture
def book(either_library):
    bodies = story(
        c1=f"Mara hid the brass key under the step.\nOtto handed Mara the tin whistle.\n{VERSE}",
        c2="Otto and Mara argued about the mill debt.\nThe cracked bell hung silent.",
        c3="Petra waved to Otto.",
        c12="At last she understood: the cracked bell had been the signal all along.",
        c15=f"Petra came back up the lane.\n{VERSE}\nShe drew a pistol.",
    )
    entries = [
        *map(entry, ("Mara", "Otto", "Petra")),
        entry("brass key", kind="foreshadow", planted=1, due=4),
        entry("cracked bell", kind="foreshadow", planted=2, due=12),
        entry("tin whistle", kind="foreshadow", long_running=True),
        entry("forged will", kind="foreshadow", planted=3, due=5),
        entry("mill debt", kind="plotline"),
        entry("courtship", kind="plotline", chapters=[3], state="resolved"),
        entry("Mara and Otto", kind="relationship", people=["Mara", "Otto"], stages=[Dated(text="rivals", since=2)]),
        entry("There are no pistols.", kind="redline"),
    ]
    make_book(either_library, *bodies, entries=entries)
    return either_library


def test_the_whole_report_comes_from_the_text_and_every_quote_is_in_its_chapter(book):
    report = insight.survey_book(book, "book")
    assert {one.name: one.status for one in report.foreshadows} == {
        "brass key": "overdue",
        "cracked bell": "paid",
        "tin whistle": "open",
        "forged will": "planned",
    }
    assert {one.name: one.last.chapter for one in report.presence if one.absent} == {"Otto": 3, "mill debt": 2}
    ties = {tie.people: (tie.weight, [stage.text for stage in tie.stages]) for tie in report.graph.ties}
    assert ties == {("Mara", "Otto"): (2, ["rivals"]), ("Otto", "Petra"): (1, [])}
    links = {(one.kind, one.earlier.chapter, one.later.chapter) for one in report.links}
    assert links == {("foreshadow", 2, 12), ("return", 3, 15), ("echo", 1, 15)}
    assert [(one.chapter, one.source) for one in report.drift.world] == [(15, "heuristic")]
    assert {"reading_power", "tension", "foreshadows"} <= set(report.heuristics)
    assert (report.readers, report.coverage.read, report.coverage.unaudited) == ([], 0, 16)

    cited = list(quotes_in(report.model_dump()))
    bodies = {at: [one.text for one in chapters.get_chapter(book, "book", at).paragraphs] for at, _ in cited}
    assert len(cited) > 60
    assert all(any(quote in text for text in bodies[at]) for at, quote in cited)


def test_reading_power_follows_the_formula_and_knows_nothing_of_the_future(library):
    things = ("brass key", "tin whistle", "red kite", "oak chest", "silver comb", "glass eye")
    entries = [entry(name, kind="foreshadow", planted=1, due=2 + 2 * (name != "brass key")) for name in things]
    lively = "She had won at last, and laughed. Then someone screamed. Who had fired the shot?"
    planted = "\n".join(f"There lay the {name}." for name in things)
    make_book(library, planted, *[lively] * 8, entries=entries)
    lines = insight.survey_book(library, "book").reading_power
    assert [one.penalty for one in lines] == [0, 0, 0, 0, 0, 0.1, 0.1, 0.5, 0.5]
    assert lines[1].score > lines[0].score + 0.3
    for one in lines:
        assert one.score == pytest.approx(
            max(0, 0.4 * one.hook + 0.3 * (one.payoff + one.rewards) - one.penalty), abs=1e-3
        )


def test_only_changed_chapters_are_measured_again_and_the_stored_report_says_it_is_old(library, monkeypatch):
    make_book(library, *story(4))
    assert insight.get_insight(library, "book").report is None
    first = insight.survey_book(library, "book")
    assert insight.get_insight(library, "book") == insight.Insight(report=first, outdated=False)
    measured, measure = [], power.pulse_of
    monkeypatch.setattr(power, "pulse_of", lambda told: measured.append(told.text) or measure(told))
    edit(library, 2, "Who was at the door?")
    assert insight.get_insight(library, "book").outdated
    assert insight.survey_book(library, "book").reading_power[1].hook > first.reading_power[1].hook
    assert measured == ["Who was at the door?"]


def test_the_ledger_outranks_guesses_and_the_dead_are_not_missed(library, model):
    bodies = story(14, c1="Otto drowned at the weir.\nThe brass key lay there.", c4="The brass key still lay there.")
    make_book(library, *bodies, entries=[entry("Otto"), entry("brass key", kind="foreshadow", planted=1, due=4)])
    before = insight.survey_book(library, "book")
    assert [(one.status, one.source) for one in before.foreshadows] == [("paid", "heuristic")]
    assert before.presence[0].absent
    model.facts = [told("Otto drowned", "Otto", "death"), told("The brass key lay", "brass key", "foreshadow")]
    audit_now(library, facts_only=True)
    after = insight.survey_book(library, "book")
    assert [(one.status, one.source) for one in after.foreshadows] == [("overdue", "ledger")]
    assert not after.presence[0].absent


def test_ignored_notes_are_listed_and_a_rejected_breach_is_no_drift(library, model):
    bodies = story(2, c1="She drew a pistol.", c2="The well was dry.")
    make_book(library, *bodies, entries=[entry("There are no pistols.", kind="redline")])
    model.findings = [raised("The well was dry.")]
    for note in audit_now(library):
        decide_note(library, "book", note.id, Decision(decision="rejected" if note.kind == "redline" else "ignored"))
    assert not audits.audit_report(library, "book").notes
    report = insight.survey_book(library, "book")
    assert [(one.chapter, one.quote) for one in report.ignored_notes] == [(2, "The well was dry.")]
    assert report.drift.world == []


def test_a_chapter_in_another_voice_drifts_and_people_are_found_without_a_bible(library):
    serial = Serial(length=1500)
    other = "我觉得这个问题其实是非常复杂的，因为我们并不知道他们为什么会这样想，所以我也就不能够回答你了。\n" * 30
    make_book(library, *("\n".join(serial.paragraphs(n)) for n in range(1, 8)), other)
    report = insight.survey_book(library, "book")
    assert report.drift.baseline == "opening"
    assert [(one.chapter, one.drifted) for one in report.drift.style] == [(5, False), (6, False), (7, False), (8, True)]
    assert report.drift.style[-1].quote in other
    assert report.graph.discovered
    assert serial.cast(1)[0] in [one.name for one in report.graph.people]


def test_recorded_tension_holds_for_the_text_that_it_judged(library, client, cli):
    make_book(library, "Mara counted the sacks.", "")

    def shown():
        line = insight.survey_book(library, "book").tension[0]
        return line.source, line.end

    assert cli("tension", "book", 1, 1, 5, 9).status == 0
    assert shown() == ("recorded", 9)
    edit(library, 1, "Mara slept.")
    assert shown() == ("heuristic", 0)
    edit(library, 1, "Mara counted the sacks.")
    assert shown() == ("recorded", 9)
    levels = {"opening": 1, "middle": 2, "end": 3}
    assert client.put("/books/book/chapters/1/tension", json=levels | {"quotes": ["the sacks"]}).is_success
    assert cli("tension", "book", 1, 1, 5, 11).status == 2
    for n, quotes, words in (("2", [], "no text"), ("1", ["the oxen"], "not in that chapter")):
        with pytest.raises(BadInput, match=words):
            record_chapter_tension(library, "book", n, Tension(**levels, quotes=quotes))


def test_the_command_needs_no_model_offline_and_says_what_is_heuristic(library, cli):
    make_book(library, *story(3, c1="The brass key lay there."), entries=[entry("brass key", kind="foreshadow")])
    ran = cli("insight", "book", "--offline", "--json")
    assert (ran.status, [one["chapter"] for one in ran.json["reading_power"]]) == (0, [1, 2, 3])
    assert [(one["name"], one["status"]) for one in ran.json["foreshadows"]] == [("brass key", "open")]
    assert "Heuristics" in cli("insight", "book", "--offline").out
    refused = cli("insight", "book", "--json")
    assert (refused.status, refused.json["error"]["code"], len(refused.json["tension"])) == (2, "no_model", 3)
    make_book(library, "", name="empty")
    assert cli("insight", "empty", "--offline", "--json").json["reading_power"] == []
