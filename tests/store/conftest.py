import pytest


@pytest.fixture
def either(on_either, database):
    """An empty library on each kind of database."""
    return database
