import shutil

import pytest
from hypothesis import HealthCheck, settings
from sqlalchemy import URL

from inkledger.actions.library import Library
from inkledger.home import Home
from inkledger.store.database import Database, database_url
from inkledger.store.schema import upgrade
from tests.support.isolation import isolate

pytest_plugins = [
    "tests.support.api",
    "tests.support.auditor",
    "tests.support.cli",
    "tests.support.haste",
    "tests.support.llama",
    "tests.support.model_server",
    "tests.support.novelist",
    "tests.support.postgres",
]

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[*HealthCheck]
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has its own home folder, no model, and no access to the machine's keyring."""
    isolate(tmp_path / "home", monkeypatch)
    return Home.find()


@pytest.fixture(scope="session")
def empty_library(tmp_path_factory):
    """The file of a new library. Copying it is far quicker than migrating for each test."""
    file = tmp_path_factory.mktemp("empty") / "library.db"
    database = Database(URL.create("sqlite", database=str(file)))
    upgrade(database, back_up=lambda: None)
    database.close()
    return file


@pytest.fixture
def database(request, home, empty_library):
    for choice in {"on_either", "on_postgres"} & set(request.fixturenames):
        request.getfixturevalue(choice)
    database = Database(database_url(home))
    if database.file and not database.file.exists():
        shutil.copy(empty_library, database.file)
    upgrade(database, back_up=lambda: None)
    yield database
    database.close()


@pytest.fixture
def library(home, database):
    return Library(home, database)
