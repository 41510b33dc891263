import pytest


@pytest.fixture
def library(on_either, library):
    """Every test here that has a library runs on both kinds of database."""
    return library
