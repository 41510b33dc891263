import pytest

from tests.support.books import make_book
from tests.trials.bench import Bench


@pytest.fixture
def book(library):
    """Closed, as between two commands."""
    book = make_book(library, "雨下了一夜。\n船没有开。", "天亮了。")
    library.close()
    return book


@pytest.fixture
def refused(cli, monkeypatch):
    """Runs a command that must fail, in each language. Gives the error's code and its English message."""

    def run(*arguments, status=3):
        errors = {}
        for language in ("zh", "en"):
            monkeypatch.setenv("INKLEDGER_LANGUAGE", language)
            ran = cli(*arguments, "--json")
            assert ran.status == status, ran
            errors[language] = ran.json["error"]
        assert "。" in errors["zh"]["message"] and "。" not in errors["en"]["message"]
        return errors["en"]["code"], errors["en"]["message"]

    return run


@pytest.fixture
def bench(library, client, model, monkeypatch):
    return Bench(library, client, model, monkeypatch)
