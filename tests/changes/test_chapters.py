import pytest

from inkledger.actions import bible, books, chapters, editing, facts
from inkledger.errors import BadInput, Conflict
from inkledger.manuscript.labels import chapter_name, following_label
from inkledger.manuscript.model import Heading
from tests.support.books import entry, make_book


def ids(library):
    return [one.id for one in books.get_book(library, "book").chapters]


def test_inserting_again_and_again_at_one_place_keeps_order_and_facts(library):
    make_book(library, "Ada took the key.", "Ada lost the key.")
    for rank, quote in enumerate(["took the key", "lost the key"], 1):
        facts.add_fact(
            library, "book", facts.NewFact(subject="Ada", attribute="key", value=quote, chapter=rank, quote=quote)
        )
    first, last = ids(library)
    added = [chapters.add_chapter(library, "book", chapters.NewChapter(before=last)).id for _ in range(25)]
    assert ids(library) == [first, *added, last]
    assert [one.value for one in facts.list_facts(library, "book", before=last).facts] == ["took the key"]
    assert [one.value for one in facts.get_state(library, "book", "Ada").facts] == ["lost the key"]


def test_the_bible_follows_a_chapter_that_moves(library):
    make_book(library, "One.", "Two.", "Three.", entries=[entry("The debt", kind="foreshadow", planted=1, due=3)])
    chapters.move_chapter(library, "book", "3", chapters.Move(before="2"))
    assert bible.get_entry(library, "book", "The debt").due == 2
    chapters.delete_chapter(library, "book", "1")
    moved = bible.get_entry(library, "book", "The debt")
    assert (moved.planted, moved.due) == (1, 1)
    editing.undo_change(library, "book")
    editing.undo_change(library, "book")
    assert bible.get_entry(library, "book", "The debt").due == 3


def test_an_authors_fact_goes_with_its_paragraph_through_split_and_merge(library):
    make_book(library, "Rain fell.\nAda took the brass key.")
    fact = facts.NewFact(subject="Ada", attribute="has", value="brass key", chapter=1, quote="took the brass key")
    facts.add_fact(library, "book", fact)
    second = chapters.get_chapter(library, "book", "1").paragraphs[1]
    assert chapters.split_chapter(library, "book", "1", chapters.Split(paragraph_id=second.id)).paragraphs == [second]
    assert [(one.status, one.chapter) for one in facts.list_facts(library, "book").facts] == [("written", 2)]
    assert chapters.merge_chapters(library, "book", "1").affected == []
    assert [(one.status, one.chapter) for one in facts.list_facts(library, "book").facts] == [("written", 1)]


@pytest.mark.parametrize(
    ("previous", "following"),
    [
        ("第九章", "第十章"),
        ("第一百零九回", "第一百一十回"),
        ("第两百章", "第二百零一章"),
        ("第009章", "第010章"),
        ("Chapter XXXIX", "Chapter XL"),
        ("第拾贰回", "第十三回"),
        ("第一〇九章", "第一一〇章"),
        ("第二卷 第三章", "第二卷 第四章"),
        ("Chapter Twelve", "Chapter 13"),
        ("Interlude", "第七章"),
        ("", "第七章"),
    ],
)
def test_a_new_label_follows_the_one_before(previous, following):
    assert following_label(previous, 7, "zh") == following


def test_book_names_are_safe_and_distinct(library):
    assert [books.create_book(library, books.NewBook(title="Who? Me!")).name for _ in range(2)] == [
        "who-me",
        "who-me-2",
    ]
    with pytest.raises(Conflict):
        books.create_book(library, books.NewBook(title="Other", name="who-me"))
    with pytest.raises(BadInput):
        books.create_book(library, books.NewBook(title="Other", name="../up"))


def test_deleting_a_book_backs_it_up_and_leaves_the_others(library, home):
    make_book(library, "Ada took the key.", name="gone")
    make_book(library, "Rain fell.")
    facts.add_fact(library, "gone", facts.NewFact(subject="Ada", attribute="has", value="key", chapter=1, quote="key"))
    assert [one.name for one in books.delete_book(library, "gone").books] == ["book"]
    assert any((home.path / "backups").iterdir())


@pytest.mark.parametrize(
    ("label", "name"), [("第七章", "第7章"), ("第七回", "第七回"), ("第九章", "第九章"), ("九", "第9章"), ("", "第7章")]
)
def test_a_message_names_a_chapter_by_what_is_printed_over_it(label, name):
    assert chapter_name(Heading("c", "chapter", 7, 0, label, "", "draft", 0, 0, None), "zh") == name
