"""The public Python API, beyond the examples that tests/docs runs."""

import asyncio
import logging
import pickle
import pkgutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, fields, is_dataclass
from pathlib import Path
from typing import get_args, get_type_hints

import pytest

import inkledger
from inkledger.actions.paste import PastedReply, list_paste_requests, reply_to_paste_request
from inkledger.llm.failures import AwaitingPaste
from inkledger.manuscript.model import Heading
from inkledger.notes.model import Note
from inkledger.prose.report import ChapterCheck, ProseFinding
from inkledger.settings import update_settings
from tests.support.auditor import purpose_of, raised
from tests.support.books import make_book
from tests.support.model_server import Reply, error

CASE = Path(inkledger.__file__).with_name("evaluation") / "cases" / "xuanhuan"
FIRST, SECOND = "Mara hid the brass key under the bell.", "Mara had never seen a key in her life."


@pytest.fixture
def shelf(library):
    with inkledger.open_library() as opened:
        yield opened


@pytest.fixture
def book(library, shelf):
    make_book(library, FIRST, SECOND)
    return shelf.book("book")


def failure_of(call):
    with pytest.raises(inkledger.InkledgerError) as failure:
        call()
    return failure.value


def assert_same(result, document):
    """Each field of a result has the value that the command gives under that name."""
    if isinstance(result, dict):
        for name in result.keys() - {"failed"}:
            assert_same(result[name], document[name])
    elif isinstance(result, tuple):
        for pair in zip(result, document, strict=True):
            assert_same(*pair)
    else:
        assert result == document


def test_names_load_only_when_asked_for():
    script = """
import sys, inkledger
print([name for name in sys.modules if name.startswith("inkledger.")])
inkledger.check_text("It rained.")
print([name for name in ("sqlalchemy", "pydantic", "typer") if name in sys.modules])
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["[]", "[]"]


def test_no_module_can_shadow_a_public_name():
    assert not {module.name for module in pkgutil.iter_modules(inkledger.__path__)} & set(inkledger.__all__)
    assert not hasattr(inkledger, "dataclass")


def test_results_hold_public_types_alone_and_know_every_value():
    def leaves(hint):
        return [leaf for one in get_args(hint) for leaf in leaves(one)] or [hint]

    public = [getattr(inkledger, name) for name in inkledger.__all__]
    held = [leaf for kind in filter(is_dataclass, public) for one in fields(kind) for leaf in leaves(one.type)]
    assert all(one in public for one in held if getattr(one, "__module__", "").startswith("inkledger"))
    for own, inner, name in [
        (inkledger.Chapter, Heading, "status"),
        (inkledger.Note, Note, "dimension"),
        (inkledger.Note, Note, "severity"),
        (inkledger.Finding, ProseFinding, "severity"),
        (inkledger.CheckedChapter, ChapterCheck, "verdict"),
    ]:
        assert get_type_hints(own)[name] == get_type_hints(inner)[name]


def test_it_gives_what_the_commands_give(shelf, cli):
    files = CASE / "manuscript.txt", CASE / "bible.yaml"
    preview = shelf.import_book(files[0], book="lamp", bible=files[1], dry_run=True)
    assert shelf.books() == ()
    assert_same(asdict(preview), cli("import", files[0], "--book", "lamp", "--bible", files[1], "--json").json)

    [book] = shelf.books()
    audit, checked = book.audit(offline=True), inkledger.check(files[0], baseline="strict")
    assert any(note.against for note in audit.notes) and any(one.findings for one in checked.chapters)
    assert_same(asdict(audit), cli("audit", "lamp", "--offline", "--json").json)
    ran = cli("check", files[0], "--baseline", "strict", "--json")
    assert_same(asdict(checked), ran.json)
    assert checked.failed == bool(ran.status)
    assert checked.chapters == inkledger.check_text(files[0].read_text("utf-8"), baseline="strict").chapters
    assert_same(asdict(book.check(chapter=2)), cli("check", "--book", "lamp", "--chapter", 2, "--json").json)


def test_a_named_home_is_a_library_of_its_own(book, tmp_path):
    archive = book.export(tmp_path, format="archive").path
    with inkledger.open_library(tmp_path / "other") as other:
        assert (other.home, other.books()) == ((tmp_path / "other").resolve(), ())
        copy = other.book(other.import_book(archive).book)
        copy.edit(copy.chapters()[0].id, "Gone.")
        assert (copy.title, copy.read(1), book.read(1)) == ("book", "Gone.", FIRST)
    assert len(list((other.home / "backups").iterdir())) == 1
    other.close()
    assert failure_of(lambda: copy.read(1)).code == "library_closed"


def test_bad_input_is_one_kind_of_error(shelf, book, tmp_path):
    for code, call in [
        ("usage", inkledger.check),
        ("usage", lambda: book.write(length=0)),
        ("usage", lambda: book.write(mode="slow")),
        ("usage", lambda: book.edit(1, None)),
        ("usage", lambda: book.audit(chapter="")),
        ("usage", lambda: book.export(tmp_path, format="pdf")),
        ("empty_file", lambda: inkledger.check_text(" ")),
        ("no_such_file", lambda: shelf.import_book(tmp_path / "none.txt")),
        ("no_such_baseline", lambda: book.check(baseline="mine")),
        ("no_such_book", lambda: shelf.book("none")),
        ("no_such_chapter", lambda: book.audit(chapter=0)),
        ("no_model", book.write),
        ("no_model", book.audit),
    ]:
        failure = failure_of(call)
        assert (failure.code, failure.exit_code) == (code, 2)
    assert [book.read(one.id) for one in book.chapters()] == [FIRST, SECOND]


def test_an_error_is_in_the_librarys_language_and_can_leave_a_process(home, book):
    update_settings(home, language="zh")
    assert "没有章节" in str(failure_of(lambda: book.read(9)))
    sent = AwaitingPaste("p_1")
    arrived = pickle.loads(pickle.dumps(sent))
    assert (type(arrived), arrived.code, str(arrived)) == (AwaitingPaste, sent.code, str(sent))


def test_an_unfinished_audit_raises_and_resumes_also_inside_an_event_loop(book, model):
    model.server.answer = lambda one: error(402, "No credit") if purpose_of(one) == "inspect" else model.answer(one)
    failure = failure_of(lambda: book.audit(chapter=2))
    assert (failure.code, failure.exit_code) == ("audit_incomplete", 3)
    assert book.audit(offline=True).unaudited == (1, 2)

    model.server.answer, model.findings = model.answer, [raised(SECOND)]

    async def in_a_notebook():
        return book.write(mode="fast"), book.audit(chapter=2)

    draft, audit = asyncio.run(in_a_notebook())
    assert (draft.chapter, [note.quote for note in audit.notes], audit.unaudited) == (3, [SECOND], ())
    assert model.calls.count("read") == 1


def test_callbacks_rebuild_the_draft_when_text_is_taken_back(book, model):
    model.server.say(Reply(["Think first", "</think>", "The rain stopped."]))
    pieces, taken_back = [], []

    def reset():
        taken_back.extend(pieces)
        pieces.clear()

    draft = book.write(length=3, on_text=pieces.append, on_reset=reset)
    assert taken_back and "".join(pieces) == draft.text == book.read(3) == "The rain stopped."
    assert any("no characters" in warning for warning in draft.warnings)


def test_a_failing_callback_keeps_what_had_come(book, model):
    with pytest.raises(ZeroDivisionError):
        book.write(mode="fast", on_text=lambda text: 1 / 0)
    assert book.read(3).startswith("The rain")


def test_it_says_when_it_waits_for_a_pasted_reply(library, book, monkeypatch):
    monkeypatch.setenv("INKLEDGER_MODEL", "paste")
    said = []

    def answer(record):
        said.append(record.getMessage())
        [request] = list_paste_requests(library).requests
        reply_to_paste_request(library, request.id, PastedReply(reply="The rain stopped."))

    monkeypatch.setattr(logging.getLogger("inkledger"), "filters", [answer])
    assert book.write(length=3).text == "The rain stopped."
    assert "inkledger paste list" in said[0]


def test_two_libraries_can_be_audited_from_two_threads(book, model, tmp_path):
    with inkledger.open_library(tmp_path / "other") as other, ThreadPoolExecutor() as threads:
        copy = other.book(other.import_book(book.export(tmp_path, format="archive").path).book)
        assert [one.unaudited for one in threads.map(inkledger.Book.audit, [book, copy])] == [(), ()]
