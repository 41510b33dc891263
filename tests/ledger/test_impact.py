"""What an edit breaks, found with no model."""

import pytest

from inkledger.actions import audits, bible, chapters, editing, facts, notes
from tests.support.auditor import audit_now, told
from tests.support.books import entry, make_book

GAINED, USED = "他从石棺里取出了一柄青铜剑。", "林风拔出青铜剑，挡在门前。"
SECOND = f"林风走进古墓。{GAINED}火把快灭了。\n外面下起了雨。"


def edit(library, n, text):
    return [
        (one.chapter, one.quote)
        for one in editing.replace_body(library, "book", str(n), editing.Body(text=text)).affected
    ]


def written(library):
    return [(one.chapter, one.quote) for one in facts.list_facts(library, "book").facts if one.status == "written"]


def impact_notes(library):
    return [(one.chapter, one.quote) for one in audits.audit_report(library, "book").notes if one.source == "impact"]


@pytest.fixture(params=["read", "stated"])
def sword(request, library, model):
    """Gained in 2 and used in 5; known from a reading, or only from the author."""
    make_book(library, "林风下山了。", SECOND, "雨停了。", "林风赶了一天路。", f"夜里有人敲门。\n{USED}")
    if request.param == "read":
        model.facts = [told(GAINED, "林风", "possession", "青铜剑")]
        audit_now(library, facts_only=True)
    else:
        facts.add_fact(
            library, "book", facts.NewFact(subject="林风", attribute="武器", value="青铜剑", chapter=2, quote=GAINED)
        )
    model.server.answer = None
    return written(library)


@pytest.mark.parametrize(
    ("change", "listed_in"),
    [
        (lambda library: editing.replace_body(library, "book", "2", editing.Body(text="林风走进古墓，空手而回。")), 5),
        (lambda library: chapters.delete_chapter(library, "book", "2"), 4),
        (lambda library: chapters.move_chapter(library, "book", "2", chapters.Move()), 4),
        (lambda library: chapters.move_chapter(library, "book", "5", chapters.Move(before="2")), 2),
    ],
    ids=["edited", "deleted", "moved later", "overtaken"],
)
def test_the_sentence_that_relied_on_it_is_listed_and_undo_restores_all(library, sword, change, listed_in):
    assert (
        [(one.chapter, one.quote) for one in change(library).affected] == [(listed_in, USED)] == impact_notes(library)
    )
    assert facts.get_state(library, "book", "林风", before=str(listed_in)).facts == []
    editing.undo_change(library, "book")
    assert (written(library), impact_notes(library)) == (sword, [])


@pytest.mark.parametrize(
    "text",
    [
        SECOND.replace("火把快灭了", "火把早就灭了"),
        "\n".join(reversed(SECOND.split("\n"))),
        SECOND.replace(GAINED, f"\n{GAINED}\n"),
        SECOND.replace("\n", ""),
    ],
    ids=["elsewhere in the paragraph", "paragraph moved", "paragraph split", "paragraphs joined"],
)
def test_an_edit_that_leaves_the_quote_withdraws_nothing(library, sword, text):
    assert (edit(library, 2, text), written(library)) == ([], sword)


@pytest.mark.parametrize("paste_first", [True, False])
def test_a_paragraph_moved_to_another_chapter_takes_its_facts_along(library, sword, paste_first):
    moved, rest = SECOND.split("\n")
    for n, text in sorted([(2, rest), (3, moved)], reverse=paste_first):
        edit(library, n, text)
    assert (written(library), impact_notes(library)) == ([(3, sword[0][1])], [])


def test_putting_the_sentence_back_by_hand_drops_the_note(library, sword):
    edit(library, 2, "林风空手而回。")
    edit(library, 2, f"林风折了回去。{GAINED}")
    assert (written(library), impact_notes(library)) == (sword, [])


def test_a_rewording_gives_only_a_low_note(library, sword):
    edit(library, 2, SECOND.replace("取出了", "捧出了"))
    assert [one.severity for one in audits.audit_report(library, "book").notes] == ["low"]


@pytest.mark.parametrize(
    ("now", "stays"),
    [
        ("林风拔出青铜剑，守在门前。", True),
        ("林风咬咬牙，拔出青铜剑，挡在门前。", True),
        ("林风拔出柴刀，挡在门前。", False),
        ("要是当初找到青铜剑就好了，他想。", False),
    ],
)
def test_a_note_stays_on_a_reworded_sentence_that_still_relies(library, sword, now, stays):
    edit(library, 2, "林风空手而回。")
    edit(library, 5, f"夜里有人敲门。\n灯灭了。{now}")
    assert impact_notes(library) == [(5, now)] * stays
    editing.undo_change(library, "book")
    assert impact_notes(library) == [(5, USED)]


@pytest.mark.parametrize(("kind", "old", "new"), [("character", "林风", "沈墨"), ("item", "青铜剑", "寒霜")])
def test_a_renaming_mends_nothing(library, sword, cli, kind, old, new):
    cli("bible", "set", "book", old, "--kind", kind)
    edit(library, 2, "林风空手而回。")
    assert cli("rename", "book", old, new, "--yes").status == 0
    assert impact_notes(library) == [(5, USED.replace(old, new))]
    editing.undo_change(library, "book")
    assert impact_notes(library) == [(5, USED)]


def test_an_ignored_impact_note_does_not_return(library, sword):
    edit(library, 2, "林风空手而回。")
    [note] = audits.audit_report(library, "book").notes
    notes.decide_note(library, "book", note.id, notes.Decision(decision="ignored"))
    editing.undo_change(library, "book")
    assert edit(library, 2, "林风两手空空。") == [(5, USED)]
    assert impact_notes(library) == []


def test_reading_the_new_wording_clears_the_note(library, model):
    make_book(library, SECOND, USED)
    model.facts = [told(quote, "林风", "possession", "青铜剑") for quote in (GAINED, "他捡到了青铜剑")]
    audit_now(library, facts_only=True)
    assert edit(library, 1, "他捡到了青铜剑。") == [(2, USED)]
    audit_now(library, facts_only=True)
    assert impact_notes(library) == []


def test_a_sentence_relies_by_its_fact_though_it_shares_no_words(library, model):
    make_book(library, "Ada learnt that the mayor had forged the will.", "She could not look at him.", "Rain fell.")
    model.facts = [
        told("Ada learnt", "Ada", "knowledge", "forgery"),
        told("could not look", "Ada", "knowledge", "forgery", phase="holds"),
    ]
    audit_now(library, facts_only=True)
    assert edit(library, 1, "Ada went home.") == [(2, "She could not look at him.")]


def test_nothing_is_listed_after_the_thing_is_gained_again(library, model):
    chapter = (
        "Ada found a brass key.",
        "The brass key was cold.",
        "Ben gave Ada a brass key.",
        "Ada turned the brass key.",
    )
    make_book(library, *chapter)
    model.facts = [told(quote, "Ada", "possession", "brass key") for quote in ("found a brass key", "gave Ada")]
    audit_now(library, facts_only=True)
    assert (4, chapter[3]) not in (affected := edit(library, 1, "Ada found nothing."))
    assert affected[0] == (2, chapter[1])


def test_a_common_word_counts_only_where_the_subject_is_meant(library):
    people = [entry("Ada"), entry("Ben")]
    make_book(
        library,
        "Ada bought a sword.",
        "Ben polished his sword.\nAda woke. She drew the sword.\nThe password failed.",
        entries=people,
    )
    facts.add_fact(
        library,
        "book",
        facts.NewFact(subject="Ada", attribute="owns", value="a sword", chapter=1, quote="bought a sword"),
    )
    assert edit(library, 1, "Ada bought bread.") == [(2, "She drew the sword.")]


def test_losing_an_introduction_is_noticed_with_no_facts_at_all(library):
    make_book(library, "苏晚是镇上的郎中。", "天亮了。苏晚来敲门。", "苏晚又来了。", entries=[entry("苏晚")])
    assert edit(library, 3, "没有人来。") == []
    assert edit(library, 1, "镇上没有郎中。") == [(2, "苏晚来敲门。")]
    editing.undo_change(library, "book")
    assert impact_notes(library) == []


def test_changing_an_entry_lists_the_sentences_that_follow_the_old_one(library):
    text = "Ada shook out her auburn hair.\nBen had an auburn beard.\nThe Captain laughed."
    make_book(library, text, entries=[entry("Ada", "Captain", note="She has auburn hair."), entry("Ben")])
    changed = bible.update_entry(library, "book", "Ada", entry("Ada", note="She has black hair."))
    assert [one.quote for one in changed.affected] == ["Ada shook out her auburn hair.", "The Captain laughed."]
    editing.undo_change(library, "book")
    assert impact_notes(library) == []


@pytest.mark.parametrize(
    ("fact", "source", "relying", "idle"),
    [
        (("Tom", "injury", "broken left leg"), "Tom broke his left leg", "Tom's leg ached.", "Tom left at noon."),
        (
            ("Tom", "owns", "a brass compass"),
            "Ada gave Tom a brass compass",
            "Tom shook the compass.",
            "Tom heard a brass band.",
        ),
        (
            ("Tom", "knows", "where it is"),
            "It was hidden in the chapel organ",
            "Tom opened the organ.",
            "Tom passed the chapel.",
        ),
        (("Captain Hale", "status", "dead"), "Captain Hale drowned", "They buried Hale.", "They buried a dog."),
        (("陆青", "生死", "已死"), "陆青被人毒死在柴房", "她在小陆的坟前烧纸。", "柴房里堆着柴。"),
        (("陆青", "伤势", "左臂骨折"), "陆青摔断了左臂", "陆青的断臂长好了。", "陆青打断了她的话。"),
        (("陆青", "债务", "欠苏晚三十两"), "苏晚借给陆青三十两银子", "陆青还清了欠苏晚的钱。", "陆青朝苏晚点点头。"),
    ],
)
def test_a_fact_in_the_authors_own_words(library, fact, source, relying, idle):
    entries = [entry("Tom"), entry("Captain Hale"), entry("陆青", "小陆"), entry("苏晚")]
    everyone = "Tom, Captain Hale, 陆青, 苏晚"
    make_book(library, f"{everyone}\n{source}", f"{idle}\n{relying}", entries=entries)
    subject, attribute, value = fact
    facts.add_fact(
        library, "book", facts.NewFact(subject=subject, attribute=attribute, value=value, chapter=1, quote=source)
    )
    assert edit(library, 1, everyone) == [(2, relying)]


@pytest.mark.parametrize("by_undo", [True, False])
def test_moving_a_chapter_back_leaves_no_notes(library, by_undo):
    make_book(library, "苏晚是郎中。", "天亮了。", "苏晚来敲门。", entries=[entry("苏晚")])
    assert len(chapters.move_chapter(library, "book", "3", chapters.Move(before="1")).affected) == 1
    back = (
        editing.undo_change(library, "book")
        if by_undo
        else chapters.move_chapter(library, "book", "1", chapters.Move())
    )
    assert (back.affected, impact_notes(library)) == ([], [])
