"""Autopilot with a stand-in model: parallel against serial, calls for a clean chapter, and growth over a long run.

python -m benchmarks.autopilot [--latency 3] [--chapters 100] [--length 2500]
"""

import argparse
import json
import os
import tempfile
import time
from collections import Counter
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from sqlalchemy import func, select

from benchmarks.figures import figure, use_home
from inkledger.actions.books import BookChanges, update_book
from inkledger.actions.library import Library
from inkledger.autopilot.model import BATCH
from inkledger.home import Home
from inkledger.manuscript.model import BookSettings
from inkledger.prose.options import ProseOptions
from inkledger.prose.rules import load_rules
from inkledger.store.tables.models import CallRow
from tests.autopilot.flying import Flight
from tests.support.books import make_book
from tests.support.model_server import ModelServer, Reply
from tests.support.novelist import Novelist, purpose_of

# The stand-in's sentences come from templates, which the prose check rightly takes for a machine's.
_CLEAN = replace(ProseOptions(), waived_rules=(*load_rules("zh"), "near_repeat", "same_opening", "same_closing"))


def batch(
    library: Library, server: ModelServer, latency: float, length: int, *, parallel: bool
) -> tuple[float, Counter[str]]:
    """From the request for its outline to the end of phase 3, and the calls made meanwhile."""
    novelist, name = Novelist(server), f"parallel-{parallel}"

    def slowly(request):
        reply = novelist.answer(request)
        return Reply(reply if isinstance(reply, str) else json.dumps(reply), delay=latency, chunk=200)

    server.answer = slowly
    server.requests.clear()
    make_book(library, "天亮了，他上了船。", name=name, prose=_CLEAN)
    board = Flight(library, name).start(chapters=BATCH, length=length, parallel=parallel).fly()
    assert board.status == "done", board.message
    purposes = [purpose_of(request) for request in server.requests]
    own = server.requests[purposes.index("direct") : purposes.index("cross") + parallel]
    return own[-1].answered_at - own[0].received_at, Counter(map(purpose_of, own))


def long_run(library: Library, server: ModelServer, chapters: int, length: int) -> None:
    Novelist(server)
    flight = Flight.new(library, "long", chapters=chapters, ending=10 * chapters, length=length)
    update_book(library, "long", BookChanges(settings=BookSettings(prose=_CLEAN)))
    server.requests.clear()
    started = time.perf_counter()
    board = flight.fly()
    assert board.status == "done", board.message
    print(f"{chapters} chapters in {time.perf_counter() - started:.0f} s, {board.spent.calls} calls")
    totals = CallRow.chapter_id, func.count(), func.sum(CallRow.input_tokens + CallRow.output_tokens)
    with library.database.read() as session:
        by_chapter = {row[0]: row[1:] for row in session.execute(select(*totals).group_by(CallRow.chapter_id))}
        query = select(CallRow.input_tokens).where(CallRow.purpose == "direct", CallRow.trace_id == board.id)
        outlines = session.scalars(query.order_by(CallRow.id)).all()
    early, late = (by_chapter[board.chapters[number - 1].id] for number in (min(30, chapters), chapters))
    figure(f"Calls for chapter {chapters}, against chapter 30", late[0] / early[0], "×", most=1.2)
    figure("Tokens, the same", late[1] / early[1], "×", most=1.2)
    figure("Tokens for its batch's outline, the same", outlines[-1] / outlines[min(30, chapters) // BATCH - 1], "×")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--latency", type=float, default=3, help="seconds for each call")
    parser.add_argument("--chapters", type=int, default=100)
    parser.add_argument("--length", type=int, default=2500)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, ModelServer() as server:
        use_home(folder)
        os.environ.update(server.environment, INKLEDGER_CONTEXT_WINDOW="128000")
        with closing(Library.open(Home(Path(folder)))) as library:
            times = {}
            for parallel in (False, True):
                times[parallel], calls = batch(library, server, arguments.latency, arguments.length, parallel=parallel)
                print(f"{parallel=}: {times[parallel]:.1f} s, {calls.total()} calls {dict(calls)}")
            figure(f"A batch of {BATCH} in parallel, against serial", times[False] / times[True], "×", least=3)
            figure("Calls for that batch, all clean", calls.total(), most=4 * BATCH + 2)
            long_run(library, server, arguments.chapters, arguments.length)


if __name__ == "__main__":
    main()
