"""The insight screen, and usage with its jobs."""

import json
import threading

from playwright.sync_api import expect

from tests.support.judge import is_judging, judged
from tests.support.model_server import Reply

VERSE = "河水带走的东西从来不会还回来。"
BOOK = "渡口\n\n" + "".join(
    f"第{number}章 行路\n{VERSE if number in (1, 60) else '船到了岸。'}\n沈砚数到了第{number}袋米。\n\n"
    for number in range(1, 61)
)


def test_an_author_reads_the_report_follows_a_quote_and_pays_for_readers(desk, page, model):
    desk.bring(BOOK, 1).go("Insight")
    chosen = page.get_by_role("complementary", name="The chosen chapter")
    expect(chosen).to_contain_text("Heuristic")
    page.locator(".recharts-wrapper").first.click(position={"x": 42, "y": 80})
    expect(chosen).to_contain_text("第1章")
    expect(page.get_by_label("Chapters shown")).to_have_value("1")
    desk.accessible()
    desk.click("People")
    expect(page.get_by_role("button", name="沈砚", exact=True)).to_have_attribute("aria-pressed", "true")
    desk.accessible()
    desk.click("Distant links")
    page.get_by_role("button", name=VERSE).last.click()
    expect(desk.text).to_contain_text("第60袋米")
    desk.until(lambda: page.evaluate("getSelection().toString()") == VERSE)
    assert not model.calls

    gate = threading.Event()
    stop = {"quote": VERSE, "reason": "又是这句。", "urge": 1, "stops": True}
    model.server.answer = lambda request: Reply(json.dumps(judged(request.prompt, picky=stop)), gate=gate, chunk=999)
    page.go_back()
    expect(page.get_by_role("button", name="Distant links")).to_have_attribute("aria-pressed", "true")
    desk.click("Readers")
    desk.click("Invite the readers…")
    expect(desk.dialog.get_by_role("cell", name="13", exact=True)).to_be_visible()
    desk.confirm("Start")
    desk.until(lambda: any(map(is_judging, model.server.requests)))
    desk.go("Usage and jobs")
    expect(page.locator(".job")).to_contain_text("Running")
    desk.click("Cancel")
    desk.sees("Nothing is running or waiting")
    expect(page.locator(".gauge")).to_have_count(5)

    gate.set()
    desk.go("Insight")
    desk.click("Have a model read…")
    desk.confirm("Start")
    desk.click("Readers")
    expect(page.locator("article", has_text="Picky reader")).to_contain_text("又是这句。")
    desk.accessible()
    desk.go("Usage and jobs")
    expect(page.locator(".shares").last.get_by_role("link")).to_have_count(13)
    desk.accessible()
