"""A throw-away PostgreSQL server on loopback."""

import secrets
import shutil
import subprocess
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import psycopg
import pytest

from inkledger.jobs.kinds import per_worker
from inkledger.settings import Settings
from inkledger.store.database import Database
from inkledger.store.database import postgres_url as parse_url
from inkledger.store.schema import upgrade
from scripts.bootstrap.tools import POSTGRESQL, is_root
from tests.support.tools import free_port, require

_USER = "inkledger"


@contextmanager
def running_server():
    """Its URL, without a database name."""
    programs = require(POSTGRESQL).parent
    port, password = free_port(), secrets.token_hex(16)
    # Not tmp_path: pytest's folder is closed to other users, and PostgreSQL refuses to run as root.
    with tempfile.TemporaryDirectory(prefix="inkledger-postgres-") as name:
        folder = Path(name)
        if is_root():
            shutil.chown(folder, "nobody")
        (folder / "password").write_text(password, "ascii")
        (folder / "password").chmod(0o644)
        account = ["--username", _USER, "--pwfile=password", "--auth=scram-sha-256"]
        _run(folder, programs / "initdb", *account, "--encoding=UTF8", "--no-locale", "--no-sync")
        options = f"-h 127.0.0.1 -p {port} -c unix_socket_directories= -c fsync=off -c full_page_writes=off"
        _run(folder, programs / "pg_ctl", "start", "--options", options)
        try:
            yield f"postgresql://{_USER}:{password}@127.0.0.1:{port}"
        finally:
            _run(folder, programs / "pg_ctl", "stop", "--mode=immediate")


@contextmanager
def new_database(server, template="template1"):
    """Its URL, in the form that INKLEDGER_DATABASE_URL takes."""
    name = f"test_{secrets.token_hex(6)}"
    with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        yield f"{server}/{name}"
        connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(scope="session")
def postgres_server():
    with running_server() as url:
        yield url


@pytest.fixture(scope="session")
def postgres_template(postgres_server):
    """The name of a database with the library's tables and queues, which each test copies."""
    from inkledger.jobs.engine import open_engine

    with new_database(postgres_server) as url:
        with closing(Database(parse_url(url))) as database:
            upgrade(database, back_up=lambda: None)
        with open_engine(database.url, "template", work=None) as engine:
            engine.limit(per_worker(Settings()))
        yield url.rpartition("/")[2]


@pytest.fixture
def postgres_url(postgres_server):
    """Of a new database with no tables."""
    with new_database(postgres_server) as url:
        yield url


@pytest.fixture
def on_postgres(postgres_server, postgres_template, home, monkeypatch):
    """Whatever opens the library after this, in any process, opens an empty one on PostgreSQL."""
    with new_database(postgres_server, postgres_template) as url:
        monkeypatch.setenv("INKLEDGER_DATABASE_URL", url)
        yield url


@pytest.fixture(params=["sqlite", "postgresql"])
def on_either(request):
    """The test runs once on each kind of database. The `database` fixture follows it."""
    if request.param == "postgresql":
        request.getfixturevalue("on_postgres")


@pytest.fixture
def either_library(on_either, library):
    return library


def _run(folder, program, *arguments):
    log = folder / "log"
    with log.open("ab") as output:  # a pipe would stay open for as long as the server runs
        result = subprocess.run(
            [program, "--pgdata=data", *arguments],
            cwd=folder,
            user="nobody" if is_root() else None,
            stdout=output,
            stderr=subprocess.STDOUT,
        )
    if result.returncode:
        pytest.fail(f"{program.name} failed:\n{log.read_text('utf-8', 'replace')}")
