from sqlalchemy import update

from inkledger.actions import chapters, editing, history
from inkledger.manuscript.model import Paragraph
from inkledger.store.acting import acting
from inkledger.store.tables.manuscript import RevisionRow
from tests.support.books import make_book

LONG = "The tide went out and left the boats on their sides in the mud. " * 3


def type_in(library, *texts):
    """As the editor saves: the paragraphs keep their ids."""
    chapter = chapters.get_chapter(library, "book", "1")
    ids = [*(one.id for one in chapter.paragraphs), *[""] * len(texts)]
    paragraphs = [Paragraph(*one) for one in zip(ids, texts, strict=False)]
    editing.save_text(library, "book", "1", editing.Save(base_revision=chapter.revision, paragraphs=paragraphs))


def revisions(library, **options):
    return [one.revision for one in history.list_history(library, "book", "1", **options).versions]


def test_a_sitting_is_one_version_until_a_pause_or_a_large_cut(library):
    make_book(library, "Rain fell.")
    type_in(library, "Rain fell hard.")
    with library.database.write() as session:
        session.execute(update(RevisionRow).values(created_at=RevisionRow.created_at - 3600))
    type_in(library, "Rain fell hard.", "The")
    type_in(library, "Rain fell hard.", LONG)
    assert revisions(library) == [3, 1, 0]
    type_in(library, "Rain fell hard.")
    type_in(library, "Rain fell harder.")
    assert revisions(library) == [5, 3, 1, 0]
    assert revisions(library, every=True) == [5, 4, 3, 2, 1, 0]
    assert LONG.strip() in history.get_version(library, "book", "1", 3).text


def test_versions_name_their_authors_and_any_can_be_compared_and_restored(library, cli):
    make_book(library, "Rain fell.\nThe ferry waited.\nNobody came.")
    with acting("assistant"):
        editing.replace_body(library, "book", "1", editing.Body(text="Rain fell all day.\nThe ferry waited."))
    latest, first = cli("history", "book", 1, "--json").json["versions"]
    assert (latest["author"], latest["gained"], latest["previous"]) == ("assistant", 0, 0)
    assert (first["reason"], first["length"], first["created_at"]) == ("start", 7, None)
    assert cli("history", "book", 1, "--diff", 0).out == "- Rain fell.\n+ Rain fell all day.\n- Nobody came.\n"

    assert cli("history", "book", 1, "--restore", 0).status == 0
    assert cli("read", "book", 1).out == "Rain fell.\nThe ferry waited.\nNobody came.\n"
    assert cli("history", "book", 1, "--read", 1).out == "Rain fell all day.\nThe ferry waited.\n"
    cli("undo", "book")
    assert "all day" in cli("read", "book", 1).out


def test_what_cannot_be_restored_is_refused(library, cli):
    make_book(library, "Rain fell.")
    type_in(library, "Snow fell.")
    cli("chapter", "set", "book", 1, "--status", "published")
    for options, code in (
        ([1, "--restore", 0], "published"),
        ([1, "--restore", 2], "no_such_version"),
        ([1, "--read", -(10**30)], "no_such_version"),
        ([1, "--manifest", 1], "no_such_draft"),
        (["--restore", 0], "bad_history_options"),
    ):
        assert cli("history", "book", *options, "--json").json["error"]["code"] == code
    assert cli("read", "book", 1).out == "Snow fell.\n"
    assert cli("history", "book", 1, "--restore", 0, "--force").status == 0


def test_each_draft_keeps_the_prompt_that_it_sent(library, model, cli):
    make_book(library, "Rain fell.")
    for guidance in ("the ferry sinks", "a stranger knocks"):
        model.prose = f"And then {guidance}, as it always does."
        cli("write", "book", "--chapter", 1, "--mode", "fast", "--guidance", guidance)
    second, first, _ = cli("history", "book", 1, "--json").json["versions"]
    assert (first["author"], second["author"]) == ("model", "model")
    earlier, later = (cli("history", "book", 1, "--manifest", one["revision"]).out for one in (first, second))
    assert "the ferry sinks" in earlier
    assert "a stranger knocks" in later
    assert "a stranger knocks" not in earlier


def test_a_chapter_deleted_long_ago_is_found_and_brought_back(library, cli):
    make_book(library, "Rain fell.", "The ferry sank.")
    cli("chapter", "delete", "book", 2)
    type_in(library, "Snow fell.")
    [deletion] = cli("history", "book", "--json").json["changes"]
    assert (deletion["what"], deletion["chapters"]) == ("Chapter deleted", ["Chapter 2"])
    cli("undo", "book", "--change", deletion["change_id"])
    assert [cli("read", "book", n).out for n in (1, 2)] == ["Snow fell.\n", "The ferry sank.\n"]
    assert [one.undone for one in history.list_changes(library, "book").changes] == [False, True]
