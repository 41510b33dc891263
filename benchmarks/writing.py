"""The wait for a draft's first word, and for its notes, on a long book while audits run.

    python -m benchmarks.writing [--chapters 1000] [--rounds 10] [--catch-up] [--keep FOLDER]

A real server and Chromium work against a stand-in model that takes one second to its first word. The ledger holds 20
facts a chapter. Audits of two late chapters are requested just before each draft, so they are prepared while it is,
and insight reports start by themselves.
With --catch-up the whole book is inspected meanwhile as well, four chapters at a time.
"""

import argparse
import itertools
import json
import os
import re
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import median

import httpx
from playwright.sync_api import Page, sync_playwright

from benchmarks.books import CHARACTERS, Serial
from benchmarks.figures import figure, use_home
from inkledger.actions.library import Library
from inkledger.audit.claims import verified_claims
from inkledger.audit.replies import Told
from inkledger.audit.target import Target
from inkledger.bible.storage import read_bible
from inkledger.changes.change import open_change
from inkledger.ledger.queries import unread
from inkledger.ledger.readings import store_readings
from inkledger.ledger.summaries import store_summary
from inkledger.manuscript.chapters import read_chapters
from inkledger.text.sentences import sentences
from scripts.bootstrap.tools import whole_chromium
from tests.support.api import read_events
from tests.support.auditor import purpose_of, raised, text_of, told, verdict
from tests.support.cli import run_apart
from tests.support.judge import judged
from tests.support.model_server import ModelServer, Reply, Request
from tests.support.served import Served, eventually, served
from tests.support.tools import chromium_path

_BOOK = "/books/long"
_FIRST_WORD_SECONDS = 1.0
_FACTS_A_CHAPTER = 20
_ATTRIBUTES = ("location", "possession", "event", "knowledge", "feeling")
_NAME = re.compile("|".join(CHARACTERS))
_OBJECTION = "这里与前文不符。"
_WATCH = """([words, objection]) => {
    const seen = (window.seen = {}), now = () => Date.now() / 1000
    const has = (css, text) => [...document.querySelectorAll(css)].some((one) => one.textContent.includes(text))
    document.addEventListener("click", () => (seen.click = now()), { capture: true, once: true })
    const observer = new MutationObserver(() => {
        if (!seen.word && has("main", words)) seen.word = now()
        if (has("article.note", objection)) (seen.note = now()), observer.disconnect()
    })
    observer.observe(document.body, { childList: true, subtree: true, characterData: true })
}"""


class StandIn:
    """Writes a new chapter in about two seconds, and quotes real sentences for its facts and findings."""

    def __init__(self) -> None:
        self.prose = ""

    def __call__(self, request: Request) -> Reply:
        if purpose_of(request) == "write":
            return Reply(self.prose, delay=_FIRST_WORD_SECONDS, pace=0.01, chunk=16)
        return Reply(json.dumps(findings_for(request), ensure_ascii=False), delay=_FIRST_WORD_SECONDS)


def findings_for(request: Request) -> object:
    if purpose_of(request) == "insight":
        return judged(request.prompt)
    if purpose_of(request) == "read" and '"facts"' not in request.prompt:
        return {"summary": "商队继续北上，旧账还没有算清。"}
    said = [sentence for line in text_of(request.prompt) for sentence in sentences(line)]
    if purpose_of(request) == "inspect":
        return verdict(*(raised(quote, message=_OBJECTION) for quote in said[:1]))
    return {"facts": facts_in(said), "summary": "".join(said[:4])}


def facts_in(said: list[str]) -> list[dict[str, str]]:
    named = [(name[0], quote) for quote in said if (name := _NAME.search(quote))][:_FACTS_A_CHAPTER]
    return [
        told(quote, name, attribute, quote[-3:-1], value=quote[:4])
        for (name, quote), attribute in zip(named, itertools.cycle(_ATTRIBUTES))
    ]


def fill_ledger() -> None:
    """As a catch-up would, in one transaction and without the calls."""
    with closing(Library.open()) as library, open_change(library.database, "long", "read") as change:
        session, book, contents = change.session, change.book, change.contents
        change.traces_impact = False
        bible = read_bible(session, book)
        for chapter in read_chapters(session, unread(session, book, contents.written)):
            target = Target(book, contents, bible, chapter)
            facts = [Told(**fact) for fact in facts_in(sentences(chapter.body))]
            claims = verified_claims(target, list(target.story), facts)
            store_readings(session, book, chapter.id, {chapter.paragraphs[index]: claims[index] for index in claims})
            store_summary(session, book, chapter.heading, chapter.body[:150], partial=False)
            change.restated.add(chapter.id)


def direct_call(client: httpx.Client) -> float:
    body = {"model": "scripted", "stream": True, "messages": [{"role": "user", "content": "写" * 2000}]}
    started = time.perf_counter()
    with client.stream("POST", "/chat/completions", json=body) as response:
        next(line for line in response.iter_lines() if '"content": "' in line)
        return time.perf_counter() - started


def draft_by_http(server: Served, number: int) -> float:
    started = time.perf_counter()
    with server.api.stream("POST", f"{_BOOK}/chapters/{number}/draft", json={"length": 3000}) as response:
        arrivals = [(name, time.perf_counter()) for name, _ in read_events(response.iter_lines())]
    assert arrivals[-1][0] == "done", arrivals
    return next(moment for name, moment in arrivals if name == "text") - started


def open_chapter(page: Page, address: str) -> None:
    """And take a second to think, as even the quickest author does."""
    page.goto(address)
    page.locator("article.note").first.wait_for(state="detached")
    page.get_by_label("What happens next").wait_for()
    page.wait_for_timeout(1000)


def draft_in_page(page: Page, model: ModelServer, prose: str) -> tuple[float, float]:
    """From the click to the first word, and from the inspector's reply to its note."""
    page.evaluate(_WATCH, [prose[:8], _OBJECTION])
    page.get_by_role("button", name="Write", exact=True).click()
    seen = eventually(lambda: page.wait_for_timeout(200) or page.evaluate("() => seen.note && seen"))
    opening = prose.partition("\n")[0]
    own = (one for one in model.requests if purpose_of(one) == "inspect" and text_of(one.prompt)[0] == opening)
    answered = next(own).answered_at + time.time() - time.perf_counter()
    return seen["word"] - seen["click"], seen["note"] - answered


def measure(server: Served, model: ModelServer, rounds: int) -> Iterator[tuple[float, ...]]:
    stand_in, book = model.answer, server.api.get(_BOOK).json()
    numbers = itertools.count(book["next_number"])
    unaudited = [chapter["id"] for chapter in book["chapters"] if chapter["audit"] in ("unaudited", "queued")]

    def next_chapter() -> int:
        stand_in.prose = "\n".join(Serial().paragraphs(number := next(numbers)))
        return number

    def start_audits() -> None:
        for _ in range(2):
            server.api.post(f"{_BOOK}/chapters/{unaudited.pop()}/audit").raise_for_status()

    with (
        httpx.Client(base_url=model.base_url, trust_env=False) as client,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=whole_chromium() or chromium_path()) as browser,
    ):
        page = browser.new_page(locale="en-GB")
        page.set_default_timeout(120_000)
        page.goto(server.address)
        page.get_by_role("heading", name="Inkledger").wait_for()
        chapter_at = f"{server.address.partition('#')[0]}#{_BOOK}/chapters/"
        for _ in range(rounds):
            number = next_chapter()
            open_chapter(page, f"{chapter_at}{number}")
            direct = direct_call(client)
            start_audits()
            by_http = draft_by_http(server, number)
            page.locator("article.note", has_text=_OBJECTION).wait_for()
            open_chapter(page, f"{chapter_at}{next_chapter()}")
            start_audits()
            yield direct, by_http, *draft_in_page(page, model, stand_in.prose)


def run(folder: Path, chapters: int, rounds: int, catch_up: bool) -> None:
    with ModelServer(StandIn()) as model:
        use_home(folder / "home")
        os.environ |= model.environment
        if not (folder / "home").exists():
            manuscript, bible = Serial(chapters, planned=200).write(folder)
            assert run_apart("import", manuscript, "--bible", bible, "--book", "long").status == 0
        fill_ledger()
        with served() as server:
            server.api.delete(f"{_BOOK}/catch-up")  # one that an earlier run left
            if catch_up:
                server.api.post(f"{_BOOK}/catch-up", json={}).raise_for_status()
            direct, by_http, in_page, notes = zip(*measure(server, model, rounds), strict=True)
        audits = sum(purpose_of(request) != "write" for request in model.requests)
    print(f"{chapters} chapters, {rounds} rounds, {audits} audit calls meanwhile")
    for name, seconds in [("through the draft route", by_http), ("from the click in the page", in_page)]:
        figure(f"First word {name}, against a direct call", median(seconds) / median(direct), "×", most=1.1)
    figure("From the inspector's reply to its note in the page, at worst", max(notes), "s", most=1)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--chapters", type=int, default=1000)
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--catch-up", action="store_true")
    parser.add_argument("--keep", type=Path, help="keep the library here, so that the next run need not read it again")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        run(arguments.keep or Path(scratch), arguments.chapters, arguments.rounds, arguments.catch_up)
