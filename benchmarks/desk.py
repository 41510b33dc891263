"""Opening a chapter, typing, and scrolling the tree, in Chromium against a real server.

    python -m benchmarks.desk [--chapters 1000] [--keep FOLDER]

The book has that many written chapters and as many planned ones, so the tree has twice as many rows. One chapter has
20,000 characters and 100 open notes. "Work" is the processor time of the page's main thread; "painted" is by the
clock, up to the end of the next frame, and so includes the wait for that frame.
"""

import argparse
import itertools
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Page, expect, sync_playwright

from benchmarks.books import Serial
from benchmarks.figures import figure, use_home
from inkledger.actions.audits import check_rules
from inkledger.actions.editing import Body, replace_body
from inkledger.actions.library import Library
from inkledger.actions.opened import open_book
from inkledger.finding import Finding
from inkledger.manuscript.chapters import read_chapter
from inkledger.notes.recording import draft_note
from scripts.bootstrap.tools import whole_chromium
from tests.support.cli import run_apart
from tests.support.served import served
from tests.support.tools import chromium_path

_LONG, _SHORT = 50, 49
"""The ranks of the chapters that are typed in."""
_NOTES = 100
_FRAME = 1000 / 60
_TYPED = "雨停了以后，他沿着河堤往回走，心里还在盘算那笔旧账。" * 3
_HELPERS = """
window.painted = () => new Promise((done) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel()
    port1.onmessage = () => done(performance.now())
    port2.postMessage(0)
}))
addEventListener("beforeinput", ({ timeStamp }) => (window.took = painted().then((now) => now - timeStamp)), true)
"""
_OPEN = """async (opening) => {
    const started = performance.now()
    document.querySelector(".contents [aria-current]").closest("li").nextElementSibling.querySelector("a").click()
    while (!document.querySelector(".prose")?.textContent.startsWith(opening)) await painted()
    return (await painted()) - started
}"""
_SCROLL = """async (pixels) => {
    const started = performance.now()
    document.querySelector(".contents").scrollTop += pixels
    return (await painted()) - started
}"""

Sample = tuple[float, float]
"""Milliseconds of work, and until painted."""


def make_library(folder: Path, chapters: int) -> None:
    manuscript, bible = Serial(chapters, planned=chapters).write(folder)
    assert run_apart("import", manuscript, "--bible", bible, "--book", "long").status == 0
    with closing(Library.open()) as library:
        replace_body(library, "long", str(_LONG), Body(text="\n".join(Serial(length=20_000).paragraphs(_LONG))))
        check_rules(library, "long")  # or the server would be going through the new book meanwhile
        with open_book(library, "long") as (session, book, contents):
            chapter = read_chapter(session, contents.find(_LONG))
        places = itertools.islice(enumerate(chapter.texts), 0, None, len(chapter.texts) // _NOTES)
        findings = [
            Finding("logic", "logic", 2 + index % 3, "这里与前文不符，请核对当时的去向。", index, 0, text[:10])
            for index, text in itertools.islice(places, _NOTES)
        ]
        with library.database.write() as session:
            session.add_all(draft_note(book, chapter, finding, "inspector") for finding in findings)


class Bench:
    def __init__(self, page: Page, address: str) -> None:
        self.page, self.address = page, address.partition("#")[0]
        page.add_init_script(_HELPERS)
        page.goto(address)
        page.get_by_role("heading", name="Inkledger").wait_for()
        self.devtools = page.context.new_cdp_session(page)
        self.devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def timed(self, step: Callable[[], float]) -> Sample:
        before = self._work()
        painted = step()
        return self._work() - before, painted

    def go(self, rank: int) -> None:
        self.page.goto(f"{self.address}#/books/long/chapters/{rank}")
        self.page.locator(".chapter-title", has_text=f"第{rank}章").wait_for()
        self.page.wait_for_timeout(1000)

    def opening(self, first: int) -> Iterator[Sample]:
        """Chapters that the page has not seen, by a click with no time for fetching early."""
        self.go(first)
        for rank in range(first + 1, first + 21):
            yield self.timed(lambda rank=rank: self.page.evaluate(_OPEN, Serial().paragraphs(rank)[0]))
            self.page.wait_for_timeout(300)

    def typing(self, rank: int, notes: int, *, composing: bool = False) -> Iterator[Sample]:
        """Near the top, so that each new line moves all the notes below."""
        self.go(rank)
        self.page.wait_for_function("(notes) => document.querySelectorAll('article.note').length >= notes", arg=notes)
        self.page.locator(".prose p").nth(1).click()
        for character in _TYPED:
            if composing:
                pinyin = {"text": "zi", "selectionStart": 2, "selectionEnd": 2}
                yield self.timed(lambda pinyin=pinyin: self._key("Input.imeSetComposition", pinyin))
            yield self.timed(lambda character=character: self._key("Input.insertText", {"text": character}))
        expect(self.page.locator(".save-state")).to_have_text("Saved", timeout=120_000)

    def saving(self) -> Iterator[Sample]:
        """All that the page does after a pause: the save, and fetching what it changed."""

        def pause() -> float:
            with self.page.expect_response(lambda response: response.url.endswith("/books/long")):
                painted = self._key("Input.insertText", {"text": "嗯"})
            self.page.wait_for_timeout(700)
            return painted

        return (self.timed(pause) for _ in range(5))

    def scrolling(self) -> Iterator[Sample]:
        """Ten rows a frame, as a fast wheel does."""
        self.go(1)
        return (self.timed(lambda: self.page.evaluate(_SCROLL, 300)) for _ in range(150))

    def _key(self, command: str, fields: dict[str, object]) -> float:
        self.devtools.send(command, fields)
        return self.page.evaluate("took")

    def _work(self) -> float:
        metrics = self.devtools.send("Performance.getMetrics")["metrics"]
        return next(one["value"] for one in metrics if one["name"] == "TaskDuration") * 1000


def report(name: str, samples: Iterable[Sample], most: float | None = None) -> None:
    work, painted = zip(*samples, strict=True)
    slow = quantiles(painted, n=20, method="inclusive")[-1]
    print(f"{name}: {median(work):.1f} ms of work; 95th percentile painted after {slow:.1f} ms")
    figure(name, median(painted), "ms", most=most)


def run(folder: Path, chapters: int) -> None:
    use_home(folder / "home")
    if not (folder / "home").exists():
        make_library(folder, chapters)
    with (
        served() as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=whole_chromium() or chromium_path()) as browser,
    ):
        page = browser.new_page(locale="en-GB", viewport={"width": 1440, "height": 900})
        page.set_default_timeout(120_000)
        bench = Bench(page, server.address)
        report(f"Opening a chapter, of {chapters:,}", bench.opening(chapters - 30), 150)
        report(f"Scrolling the tree of {2 * chapters:,}, a frame", bench.scrolling())
        report("A keystroke, in 3,000 characters", bench.typing(_SHORT, 0), _FRAME)
        report(f"A keystroke, in 20,000 characters with {_NOTES} notes", bench.typing(_LONG, _NOTES), _FRAME)
        report("The same through an input method", bench.typing(_LONG, _NOTES, composing=True), _FRAME)
        report("The first keystroke there after a save", bench.saving())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--chapters", type=int, default=1000, choices=range(100, 5001), metavar="N")
    parser.add_argument("--keep", type=Path, help="keep the library here, so that the next run need not import it")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        run(arguments.keep or Path(scratch), arguments.chapters)
