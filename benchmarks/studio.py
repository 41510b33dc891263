"""Workers on PostgreSQL: python -m benchmarks.studio [SECONDS_A_CALL]

One worker audits a chapter of each of 50 books. Then three workers audit three more of each. Halfway, one of them is
killed in the middle of its jobs, and another is started, as a service manager would do.

Every reply of the stand-in model is numbered, and triggers record each reply and each ending that is ever committed,
so a result that was applied twice would show even if the second replaced the first.
"""

import itertools
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial

from sqlalchemy import func, select, text

from benchmarks.figures import figure, use_home
from inkledger.actions.audits import audit_report
from inkledger.actions.library import Library
from inkledger.actions.opened import open_book
from inkledger.actions.studio import get_studio
from inkledger.jobs.requests import PENDING, request_audit
from inkledger.settings import update_settings
from inkledger.store.tables.work import JobRow
from tests.support.auditor import purpose_of, raised, text_of, told, verdict
from tests.support.books import entry, make_book
from tests.support.cli import COMMAND
from tests.support.model_server import ModelServer, Reply, Request
from tests.support.postgres import new_database, running_server
from tests.support.served import eventually

_BOOKS = [f"book-{number}" for number in range(50)]
_CHAPTERS, _WORKERS, _AUDITS_PER_WORKER = 4, 3, 4
_REPLIES = itertools.count()
_WATCH = """
    CREATE TABLE applied (source text, chapter_id text, mark text);
    CREATE FUNCTION record() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        INSERT INTO applied VALUES (TG_TABLE_NAME, NEW.chapter_id, CASE TG_TABLE_NAME
            WHEN 'jobs' THEN clock_timestamp()::text ELSE substring(to_jsonb(NEW)::text FROM 'reply [0-9]+') END);
        RETURN NULL;
    END $$;
    CREATE TRIGGER watch AFTER INSERT OR UPDATE ON notes FOR EACH ROW EXECUTE FUNCTION record();
    CREATE TRIGGER watch AFTER INSERT OR UPDATE ON facts FOR EACH ROW EXECUTE FUNCTION record();
    CREATE TRIGGER watch AFTER UPDATE ON jobs FOR EACH ROW WHEN (NEW.state = 'done') EXECUTE FUNCTION record();
"""


def answer(seconds: float, request: Request) -> Reply:
    quote, mark = text_of(request.prompt)[0].rstrip("."), f"reply {next(_REPLIES)}"
    reading = {"facts": [told(quote, "Ada", "event", value=mark)], "summary": quote}
    inspection = verdict(raised(quote, message=mark))
    return Reply(json.dumps(reading if purpose_of(request) == "read" else inspection), delay=seconds, chunk=400)


def build(library: Library) -> None:
    update_settings(library.home, audits_per_worker=_AUDITS_PER_WORKER, auto_insight=False)
    for name in _BOOKS:
        bodies = [
            "\n".join(f"On day {day} of {name}, Ada walked to milestone {mile} and rested." for mile in range(30))
            for day in range(_CHAPTERS)
        ]
        make_book(library, *bodies, name=name, entries=[entry("Ada")])
    with library.database.write() as session:
        session.connection().exec_driver_sql(_WATCH)


def ask(library: Library, chapters: slice) -> int:
    """Book by book, and all in one commit. Returns how many."""
    wanted = []
    for name in _BOOKS:
        with open_book(library, name) as (_, book, contents):
            wanted += [(book, heading.id) for heading in contents.written[chapters]]
    with library.database.write() as session:
        return len([request_audit(session, book, chapter_id) for book, chapter_id in wanted])


def jobs_where(library: Library, *conditions: object) -> int:
    time.sleep(0.05)  # watching must not take the workers' processor
    with library.database.read() as session:
        return session.scalar(select(func.count()).select_from(JobRow).where(*conditions))


@contextmanager
def worker() -> Iterator[subprocess.Popen]:
    with subprocess.Popen([*COMMAND, "worker"], stdout=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.kill()


def muster(library: Library, start: Callable[[], object], size: int) -> None:
    for _ in range(size - len(get_studio(library).workers)):
        start()
    eventually(lambda: len(get_studio(library).workers) == size)
    time.sleep(2)  # each has counted the others


def kill(library: Library, process: subprocess.Popen) -> tuple[list[str], float]:
    """Returns the jobs that it was running, and when it died."""
    own = select(JobRow.id).where(JobRow.state == "running", JobRow.worker.contains(f":{process.pid}:"))
    with library.database.read() as session:
        eventually(lambda: session.scalar(own))
        process.kill()
        process.wait()
        return list(session.scalars(own)), time.time()


def measure(library: Library, stack: ExitStack) -> None:
    processes: list[subprocess.Popen] = []
    left = partial(jobs_where, library, JobRow.state.in_(PENDING))

    def start() -> None:
        processes.append(stack.enter_context(worker()))

    muster(library, start, 1)
    count, began = ask(library, slice(1)), time.time()
    eventually(lambda: not left(), seconds=3600)
    alone = count / (time.time() - began)
    print(f"1 worker: {count} audits, {alone:.2f} a second")

    muster(library, start, _WORKERS)
    count, began = ask(library, slice(1, None)), time.time()
    eventually(lambda: left() <= count // 2, seconds=3600)
    orphans, killed = kill(library, processes[0])
    start()
    eventually(lambda: not left(), seconds=3600)
    together = count / (time.time() - began)
    with library.database.read() as session:
        again = session.scalar(select(func.max(JobRow.started_at)).where(JobRow.id.in_(orphans))) or killed
    print(f"{_WORKERS} workers, one killed and replaced: {count} audits, {together:.2f} a second")
    figure(f"Throughput of {_WORKERS} workers, one killed and replaced, against one", together / alone, "×", least=2.5)
    figure(f"Until the jobs that it was running ({len(orphans)}) had all started again", again - killed, "s", most=60)


def check(library: Library) -> None:
    lost = sum(len(audit_report(library, name).unaudited) for name in _BOOKS)
    query = "SELECT count(DISTINCT mark) FROM applied WHERE mark IS NOT NULL GROUP BY source, chapter_id"
    with library.database.read() as session:
        times = session.scalars(text(query)).all()
    expected, twice = 3 * _CHAPTERS * len(_BOOKS), sum(count > 1 for count in times)
    figure("Audits lost", lost, most=0)
    figure("Readings, inspections and endings applied", len(times), least=expected)
    figure("Applied twice", twice, most=0)


def main() -> None:
    seconds = float(sys.argv[1]) if sys.argv[1:] else 3.0
    with ExitStack() as stack:
        url = stack.enter_context(new_database(stack.enter_context(running_server())))
        server = stack.enter_context(ModelServer(partial(answer, seconds)))
        home = stack.enter_context(tempfile.TemporaryDirectory())
        use_home(home)
        os.environ.update(server.environment, INKLEDGER_DATABASE_URL=url)
        library = stack.enter_context(closing(Library.open()))
        build(library)
        print(f"{len(_BOOKS)} books; two calls of {seconds} s an audit; {_AUDITS_PER_WORKER} audits at once a worker")
        measure(library, stack)
        check(library)


if __name__ == "__main__":
    main()
