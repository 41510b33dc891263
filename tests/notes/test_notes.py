import pytest

from inkledger.actions import audits, books, chapters, editing, notes
from inkledger.errors import BadInput
from tests.support.auditor import audit_now, raised
from tests.support.books import entry, make_book

TEXT = "雨停了。林风用左手拔出了剑。\n他出了门。"


def edit(library, text):
    editing.replace_body(library, "book", "1", editing.Body(text=text))


def shown(library, decided=False):
    return [(note.quote, note.start, note.state) for note in notes.get_notes(library, "book", "1", decided)]


def decide(library, note, decision, apply=False):
    notes.decide_note(library, "book", note.id, notes.Decision(decision=decision, apply=apply))


@pytest.fixture
def note(library, model):
    make_book(library, TEXT)
    model.findings = [raised("用左手拔出了剑", rewrite="用右手拔出了剑")]
    return audit_now(library)[0]


def test_a_note_follows_its_words_lapses_without_them_and_returns_with_them(library, note):
    edit(library, "他出了门。\n𠮷日，雨停了。林风用左手拔出了剑。")
    assert shown(library) == [("用左手拔出了剑", 9, "open")]
    edit(library, "雨停了。")
    assert shown(library) == []
    edit(library, TEXT)
    assert shown(library) == [("用左手拔出了剑", 6, "open")]


def test_accepting_applies_the_rewrite_and_undo_reopens_the_note(library, note):
    decide(library, note, "accepted", apply=True)
    assert "用右手拔出了剑" in chapters.read_body(library, "book", "1").text
    assert (shown(library), shown(library, decided=True)[0][2]) == ([], "accepted")
    editing.undo_change(library, "book")
    assert shown(library) == [("用左手拔出了剑", 6, "open")]


@pytest.mark.parametrize("decision", ["ignored", "rejected"])
def test_a_dismissed_note_stays_on_record_and_does_not_return(library, model, note, decision):
    decide(library, note, decision)
    edit(library, "雨终于停了。林风用左手缓缓拔出了剑。")
    model.findings = [raised("林风用左手缓缓拔出了剑。", kind="injury", dimension="memory"), raised("雨终于停了。")]
    assert [one.quote for one in audit_now(library)] == ["雨终于停了。"]
    assert decision in [state for _, _, state in shown(library, decided=True)]


def rule_notes(library):
    return [note for note in audits.check_rules(library, "book").notes if note.source == "rule"]


@pytest.fixture
def two_faults(library):
    """Both in one sentence of chapter 3."""
    texts = "Silas had a scar on his left cheek.", "Silas died at dawn.", "Silas rubbed the scar on his right cheek."
    make_book(library, *texts, entries=[entry("Silas", gender="male")])
    found = {note.kind: note for note in rule_notes(library)}
    assert found.keys() == {"appearance", "dead_acts"}
    return found


def test_dismissing_one_rules_note_leaves_anothers_on_the_same_sentence(library, two_faults):
    decide(library, two_faults["appearance"], "ignored")
    assert [note.kind for note in rule_notes(library)] == ["dead_acts"]


def test_a_rules_note_returns_with_the_chapter_that_it_cites(library, two_faults):
    chapters.delete_chapter(library, "book", "2")
    assert [note.kind for note in rule_notes(library)] == ["appearance"]
    editing.undo_change(library, "book")
    assert {note.id for note in audits.audit_report(library, "book").notes} == {one.id for one in two_faults.values()}


def test_a_note_that_the_inspector_repeats_keeps_its_id(library, note):
    edit(library, TEXT.replace("雨停了", "雪停了"))
    assert [one.id for one in audit_now(library)] == [note.id]


def test_a_note_not_upheld_for_a_new_wording_holds_only_for_the_old(library, model, note):
    edit(library, TEXT.replace("雨停了", "伤早好了"))
    model.findings = []
    assert audit_now(library) == []
    editing.undo_change(library, "book")
    assert audits.audit_report(library, "book").notes == [note]


def test_a_note_goes_with_its_paragraph_into_another_chapter(library, model):
    make_book(library, TEXT)
    model.findings = [raised("他出了门")]
    [note] = audit_now(library)
    chapters.split_chapter(library, "book", "1", chapters.Split(paragraph_id=note.paragraph_id))
    report = audits.audit_report(library, "book")
    assert ([(one.id, one.chapter) for one in report.notes], report.unaudited) == ([(note.id, 2)], [])


def test_blocking_notes_hold_back_final_and_a_published_chapter_has_no_debt(library, note):
    with pytest.raises(BadInput, match="hold this chapter back"):
        chapters.update_chapter(library, "book", "1", chapters.ChapterChanges(status="final"))
    assert books.get_book(library, "book").debt.open == 1
    chapters.update_chapter(library, "book", "1", chapters.ChapterChanges(status="published", force=True))
    assert (books.get_book(library, "book").debt.open, len(shown(library))) == (0, 1)


@pytest.mark.parametrize(
    ("count", "level", "mood"),
    [(10, 4, "ok"), (11, 2, "remind"), (11, 4, "alarm"), (30, 2, "remind"), (31, 1, "alarm")],
)
def test_debt(library, model, count, level, mood):
    lines = [f"Line {number} ends." for number in range(count)]
    make_book(library, "\n".join(lines))
    model.findings = [raised(line, level=level, dimension="memory") for line in lines]
    audit_now(library)
    debt = books.get_book(library, "book").debt
    assert (debt.open, debt.level, debt.worst_dimension) == (count, mood, "memory")


@pytest.mark.parametrize(
    ("preset", "rest"), [("serial", ["character", "foreshadow"]), ("genre", ["foreshadow", "character"])]
)
def test_order_and_blocking_follow_the_preset(library, model, preset, rest):
    names = ["style", "foreshadow", "character", "logic", "memory"]
    make_book(library, "\n".join(f"About {name}." for name in names), preset=preset)
    model.findings = [raised(f"About {name}", dimension=name, level=2) for name in names]
    found = audit_now(library)
    assert [one.dimension for one in found] == ["memory", "logic", *rest, "style"]
    assert {one.blocking for one in found} == {preset == "genre"}
