import pytest

from inkledger.actions import chapters, editing, review
from inkledger.actions.review import Decisions, NoteFilter
from tests.support.auditor import audit_now, raised, told
from tests.support.books import entry, make_book

BODIES = ("The lamp was lit. The door was red.\nShe laughed at him.", "A key lay there.\nIt was noon again.")
FINDINGS = [
    raised("The lamp was lit.", kind="quantity", dimension="continuity", level=3, rewrite="Both lamps were lit."),
    raised("The door was red.", kind="appearance", dimension="continuity", level=3, rewrite="The door was blue."),
    raised("She laughed at him.", kind="out_of_character", dimension="character", level=5),
    raised("A key lay there.", kind="unplanted_payoff", dimension="foreshadow", level=2),
]


def audited(library, model, **settings):
    make_book(library, *BODIES, **settings)
    model.findings = FINDINGS
    audit_now(library)


def notes(library, **wanted):
    return review.review_notes(library, "book", NoteFilter(**wanted)).notes


def words(library, **wanted):
    return [note.quote.split()[1] for note in notes(library, **wanted)]


@pytest.mark.parametrize(
    ("preset", "order", "in_focus"),
    [
        ("serial", "door lamp laughed key", "key"),
        ("genre", "lamp door key laughed", "key"),
        ("literary", "door lamp laughed key", "laughed"),
    ],
)
def test_the_preset_orders_the_notes_and_sets_the_focus(library, model, cli, preset, order, in_focus):
    audited(library, model, preset=preset)
    assert (words(library), words(library, focus=True)) == (order.split(), [in_focus])
    assert notes(library, focus=True)[0].dimension in cli("review-focus", "book", "--json").json["dimensions"]


def test_filters(library, model, client):
    audited(library, model, preset="serial")
    assert words(library, sort="severity")[0] == "laughed"
    assert words(library, severity="high") == ["laughed"]
    assert words(library, first=2) == words(library, dimension="foreshadow") == words(library, text="KEY") == ["key"]
    assert words(library, last=1) == words(library, blocking=True) == ["door", "lamp", "laughed"]
    assert client.post("/books/book/review", json={"source": "impact"}).json() == {"notes": [], "states": {"open": 4}}


def test_ignoring_in_bulk_is_one_undo_and_ignored_notes_can_be_restored(library, model, cli):
    audited(library, model)
    before = notes(library)
    assert cli("review", "book", "--to", 1, "--decide", "ignore", "--json").json["decided"] == 3
    assert (words(library), len(notes(library, state="ignored"))) == (["key"], 3)
    editing.undo_change(library, "book")
    assert notes(library) == before
    editing.redo_change(library, "book")
    cli("review", "book", "--state", "ignored", "--decide", "reopen")
    assert notes(library) == before


def test_accepting_in_bulk_rewrites_and_undoes_text_and_notes_together(library, model):
    audited(library, model)
    before = notes(library)
    accept = Decisions(note_ids=[note.id for note in before], decision="accepted", apply=True)
    assert review.decide_notes(library, "book", accept).rewritten == 2
    assert chapters.read_body(library, "book", "1").text.startswith("Both lamps were lit. The door was blue.")
    assert not notes(library)
    editing.undo_change(library, "book")
    assert (chapters.read_body(library, "book", "1").text, notes(library)) == (BODIES[0], before)

    chapters.update_chapter(library, "book", "1", chapters.ChapterChanges(status="published", force=True))
    assert len(review.decide_notes(library, "book", accept).warnings) == 2
    assert sorted(words(library)) == ["door", "lamp"]


def test_deadlines_put_the_overdue_first(library, model, cli):
    due = {"key": 40, "lamp": 1, "door": 3, "noon": 1, "ring": 4}
    make_book(library, *BODIES, entries=[entry(name, kind="foreshadow", due=rank) for name, rank in due.items()])
    model.facts = [told(name, name, "foreshadow") for name in ("key", "lamp", "door")]
    model.facts.append(told("noon", "noon", "foreshadow", phase="ends"))
    audit_now(library, facts_only=True)
    found = cli("foreshadows", "book", "--json").json["foreshadows"]
    assert [(one["name"], one["standing"], one["chapters_left"], bool(one["plant"])) for one in found] == [
        ("lamp", "overdue", -1, True),
        ("door", "due", 1, True),
        ("ring", "due", 2, False),
        ("key", "later", 38, True),
    ]


@pytest.mark.parametrize(
    ("typed", "near"),
    [
        ("沈研", ["沈砚"]),
        ("Marta", ["Martha Quill"]),
        ("quill", ["Martha Quill"]),
        ("沈砚", []),
        ("Zed", []),
        ("黑衣入", []),
    ],
)
def test_a_mistyped_name_gets_the_near_ones_but_none_from_the_future(library, cli, typed, near):
    make_book(library, *BODIES, entries=[entry("沈砚"), entry("Martha Quill"), entry("黑衣人", since=2)])
    assert cli("state", "book", typed, "--before", 2, "--json").json["suggestions"] == near
    assert ("Did you mean" in cli("state", "book", typed, "--before", 2).out) == bool(near)


def test_the_world_as_of_a_chapter_has_the_most_recent_first(library, model, cli):
    make_book(library, *BODIES)
    model.facts = [told("The lamp", "Ada", "location", value="hall"), told("A key", "Ben", "possession", "key")]
    audit_now(library, facts_only=True)
    worlds = (cli("state", "book", "--before", rank, "--json").json["world"] for rank in (1, 2, 3))
    assert [[one["name"] for one in world] for world in worlds] == [[], ["Ada"], ["Ben", "Ada"]]
