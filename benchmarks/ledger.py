"""The ledger on a long book: python -m benchmarks.ledger [CHAPTERS]

Each chapter gets 50 facts, as readings of its own sentences. A stand-in model answers over HTTP in the same way, so
the calls and tokens are those that the product really sends.
"""

import os
import re
import sys
import tempfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import redirect_stderr, redirect_stdout
from functools import partial
from pathlib import Path
from statistics import median

from sqlalchemy import func, select

from benchmarks.books import CHARACTERS, ITEMS, PLACES, Serial
from benchmarks.figures import figure, milliseconds, use_home
from inkledger.actions import audits, chapters, editing
from inkledger.actions.library import Library
from inkledger.actions.opened import open_book
from inkledger.bible.storage import read_bible
from inkledger.changes.change import open_change
from inkledger.cli import main as command
from inkledger.exchange.bible_file import read_bible as read_bible_file
from inkledger.exchange.importer import create_book
from inkledger.exchange.manuscript_file import read_manuscript
from inkledger.ledger.model import Claim
from inkledger.ledger.queries import state_of
from inkledger.ledger.readings import store_readings
from inkledger.manuscript.chapters import read_chapters
from inkledger.store.tables.ledger import FactRow
from inkledger.store.tables.models import CallRow
from inkledger.text.sentences import sentences
from tests.support.auditor import purpose_of, text_of, verdict
from tests.support.model_server import ModelServer, Request

_FACTS_A_CHAPTER = 50
_SHARE_OF_SENTENCES = 0.4
_WHO, _ITEM, _PLACE = (re.compile("|".join(names)) for names in (CHARACTERS, ITEMS, PLACES))
_ROUNDS = 15


def claims_in(text: str) -> Iterator[Claim]:
    for sentence in sentences(text):
        if who := _WHO.search(sentence):
            luck = zlib.crc32(sentence.encode())
            told = partial(Claim, subject=who[0], quote=sentence.rstrip("。"), phase=("begins", "holds")[luck % 2])
            if item := _ITEM.search(sentence):
                yield told(attribute="possession", other=item[0])
            elif place := _PLACE.search(sentence):
                yield told(attribute="location", value=place[0])
            elif luck % 5:
                yield told(attribute=("event", "feeling")[luck % 3 % 2], value=sentence[3:11])
            else:
                yield told(attribute="knowledge", other=f"秘密{luck % 2000}", value=sentence[3:11])


def answer(request: Request) -> object:
    if purpose_of(request) == "write":
        return "\n".join(Serial().paragraphs(10**6))
    if purpose_of(request) == "inspect":
        return verdict()
    claims = list(claims_in("\n".join(text_of(request.prompt))))
    kept = claims[: 1 + int(len(claims) * _SHARE_OF_SENTENCES)]
    return {"facts": [claim.model_dump(exclude_defaults=True) for claim in kept], "summary": "梗概。" * 40}


def build(library: Library, folder: Path, count: int) -> int:
    """Returns how many facts there are."""
    manuscript, bible = Serial(count).write(folder)
    create_book(library.database, read_manuscript(manuscript), read_bible_file(bible), "long")
    with open_change(library.database, "long", "read") as change:
        for chapter in list(read_chapters(change.session, change.contents.written)):
            read, left = {}, _FACTS_A_CHAPTER
            for paragraph in chapter.paragraphs:
                read[paragraph] = list(dict.fromkeys(claims_in(paragraph.text)))[:left]
                left -= len(read[paragraph])
            store_readings(change.session, change.book, chapter.id, read)
            change.restated.add(chapter.id)
    with library.database.read() as session:
        return session.scalar(select(func.count()).select_from(FactRow)) or 0


def speed(library: Library, count: int) -> None:
    ranks = [1 + (count - 1) * turn // (_ROUNDS - 1) for turn in range(_ROUNDS)]
    bodies = {rank: chapters.read_body(library, "long", str(rank)).text.split("\n") for rank in ranks}

    def state(rank: int, names: list[str]) -> None:
        with open_book(library, "long") as (session, book, contents):
            state_of(session, book, read_bible(session, book).as_of(rank), names, contents.find(rank))

    def cut(rank: int) -> None:
        """The paragraph with the most facts."""
        lines = list(bodies[rank])
        lines.remove(max(lines[:15], key=lambda line: len(list(claims_in(line)))))
        editing.replace_body(library, "long", str(rank), editing.Body(text="\n".join(lines)))

    undo = partial(editing.undo_change, library, "long")
    state(count, CHARACTERS[:1])
    cut(1)
    undo()
    lead = milliseconds(partial(state, n, CHARACTERS[:1]) for n in ranks)
    figure("The lead's state as of a chapter, at worst", max(lead), "ms", most=20)
    figure(
        "The state of a cast of five", median(milliseconds(partial(state, n, Serial().cast(n)) for n in ranks)), "ms"
    )
    cuts = milliseconds((partial(cut, n) for n in ranks), undo)
    figure("Cutting a paragraph, with its impact and notes", median(cuts), "ms", most=200)
    figure("The same, at worst", max(cuts), "ms", most=200)
    deletions = (partial(chapters.delete_chapter, library, "long", str(rank)) for rank in ranks)
    figure("Deleting a chapter, with its impact and notes", median(milliseconds(deletions, undo)), "ms")


def spent(library: Library, work: Callable[[], object]) -> tuple[int, int]:
    """Calls and tokens."""
    query = select(func.count(), func.coalesce(func.sum(CallRow.input_tokens + CallRow.output_tokens), 0))
    with library.database.read() as session:
        before = session.execute(query).one()
    work()
    with library.database.read() as session:
        after = session.execute(query).one()
    return after[0] - before[0], after[1] - before[1]


def cost(library: Library, count: int) -> None:
    def audit(rank: int) -> None:
        audits.wait_for_jobs(library, audits.request_audit(library, "long", str(rank)).job_ids, lambda _: None)

    with Path(os.devnull).open("w", encoding="utf-8") as quiet, redirect_stdout(quiet), redirect_stderr(quiet):
        drafted = spent(library, lambda: command(["write", "long", "--length", "3000", "--no-wait"]))
    whole = spent(library, partial(audit, count + 1))
    figure("Calls for a new chapter, its draft included", drafted[0] + whole[0], most=3)
    figure("Tokens to audit it", whole[1])
    figure("Tokens to audit it again, unchanged", spent(library, partial(audit, count + 1))[1], most=0)
    lines, shares = chapters.read_body(library, "long", str(count + 1)).text.split("\n"), []
    for index in range(0, len(lines), len(lines) // 6):
        lines[index] += "他想了想，还是没有开口。"
        editing.replace_body(library, "long", str(count + 1), editing.Body(text="\n".join(lines)))
        shares.append(spent(library, partial(audit, count + 1))[1] / whole[1])
    figure("Tokens to audit a one-paragraph edit, against that, at worst", 100 * max(shares), "%", most=100 / 3)


def main() -> None:
    count = int(sys.argv[1]) if sys.argv[1:] else 1000
    with tempfile.TemporaryDirectory() as folder, ModelServer(answer) as server:
        use_home(folder)
        os.environ.update(server.environment)
        library = Library.open()
        print(f"{count} chapters, {build(library, Path(folder), count)} facts")
        speed(library, count)
        cost(library, count)
        library.close()


if __name__ == "__main__":
    main()
