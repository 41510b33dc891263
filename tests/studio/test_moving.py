from contextlib import closing

import pytest
from sqlalchemy import inspect, text

from inkledger.actions.access import NewToken, add_token, authenticate
from inkledger.actions.editing import Body, replace_body
from inkledger.actions.library import Library
from inkledger.search.fulltext import passages_with
from inkledger.store import moving
from inkledger.store.database import Database
from inkledger.store.database import postgres_url as parse_url
from inkledger.store.tables.base import Base
from tests.support.auditor import audit_now, raised, told
from tests.support.books import entry, make_book


def everything(database):
    with database.read() as session:
        return {name: sorted(map(repr, session.execute(one.select()))) for name, one in Base.metadata.tables.items()}


@pytest.fixture
def secret(library, model):
    """Of a token, in a library that has been worked in."""
    make_book(library, "沈砚捞起一把青铜剑。", "𠮷野的雨停了。", entries=[entry("沈砚")])
    model.facts, model.findings = [told("捞起一把青铜剑", "沈砚", "has", "青铜剑")], [raised("雨停了")]
    audit_now(library)
    replace_body(library, "book", "2", Body(text="𠮷野的雨停了。\n天亮了。"))
    issued = add_token(library, NewToken(name="Mei", books=["book"]))
    library.close()
    return issued.secret


def test_one_command_moves_every_row_and_leaves_the_file_as_it_was(library, secret, cli, postgres_url, monkeypatch):
    before, file = everything(library.database), library.database.file
    assert cli("studio", "move", postgres_url, "--json").json["error"]["code"] == "library_in_use"
    library.close()
    content = file.read_bytes()
    monkeypatch.setenv("INKLEDGER_DATABASE_URL", postgres_url)
    moved = cli("studio", "move", "--json").json
    assert {name: moved["rows"][name] for name in before} == {name: len(rows) for name, rows in before.items()}
    assert file.read_bytes() == content
    assert parse_url(postgres_url).password not in str(moved)
    with closing(Database(parse_url(postgres_url))) as target, target.read() as session:
        assert (everything(target), len(passages_with(session, [["青铜"]], range(1 << 62), 9)[0])) == (before, 1)
    with closing(Library.open()) as studio:
        replace_body(studio, "book", "1", Body(text="沈砚丢了青铜剑。"))
        assert authenticate(studio, secret).name == "Mei"
    assert cli("studio", "move", "--json").json["error"]["code"] == "target_not_empty"
    assert cli("search", "book", "丢了", "--json").json["hits"][0]["chapter"] == 1


@pytest.mark.usefixtures("secret")
def test_a_copy_that_reads_back_differently_is_undone(cli, postgres_url, monkeypatch):
    def spoil(source, target, version):
        copy_rows(source, target, version)
        target.execute(text("UPDATE notes SET quote = 'other'"))

    copy_rows = moving.copy_rows
    monkeypatch.setattr(moving, "copy_rows", spoil)
    assert cli("studio", "move", postgres_url, "--json").json["error"]["code"] == "move_differs"
    with closing(Database(parse_url(postgres_url))) as target:
        assert inspect(target.engine).get_table_names() == []


@pytest.mark.parametrize(
    ("url", "code"), [("", "usage"), ("mysql://host/name", "bad_database_url"), ("postgresql:///x", "nothing_to_move")]
)
def test_mistakes_are_named(cli, url, code):
    assert cli("studio", "move", url, "--json").json["error"]["code"] == code
