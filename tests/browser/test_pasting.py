"""An author with no key, who carries each request to a chat page."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.desk import DRAFT, SLIP, Desk
from tests.support.isolation import isolate
from tests.support.served import served


@pytest.fixture(scope="module")
def by_paste(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        isolate(tmp_path_factory.mktemp("home"), patch)
        patch.setenv("INKLEDGER_MODEL", "paste")
        with served(0, "--no-worker") as server:
            patch.undo()
            yield server


@pytest.fixture
def desk(page, by_paste):
    for request in waiting(by_paste):
        by_paste.api.delete(f"/paste/{request['id']}")
    return Desk(page, by_paste).bring()


def waiting(server):
    return server.api.get("/paste").json()["requests"]


def hand_in(desk, reply):
    desk.page.get_by_label("Paste the whole reply").fill(reply)
    desk.click("Hand in")
    expect(desk.page.locator(".paste-panel")).to_have_count(0)


def test_a_draft_answered_after_a_reload_still_reaches_its_chapter(desk, page):
    desk.write("他去买米")
    desk.sees("Waiting for the pasted reply")
    page.reload()
    desk.sees("The page was closed")
    desk.accessible()
    hand_in(desk, DRAFT)
    desk.click("Continue")
    expect(desk.text).to_contain_text(SLIP)
    expect(page.get_by_role("button", name="Write", exact=True)).to_be_visible()
    expect(page.get_by_text("The page was closed")).to_have_count(0)


def test_stopping_withdraws_the_request(desk, page):
    desk.write("他去买米")
    desk.sees("Waiting for the pasted reply")
    desk.click("Stop")
    desk.until(lambda: not waiting(desk.server))
    desk.panel("Stuck")
    desk.click("Find three ways forward")
    desk.sees("Waiting for your pasted reply")
    desk.click("Stop")
    desk.until(lambda: not waiting(desk.server))


def test_a_suggestion_can_be_taken_with_tab_straight_after_pasting(desk, page):
    desk.caret_to_end_of(0)
    page.keyboard.press("Alt+/")
    hand_in(desk, "伙计抬起头。")
    expect(page.locator("[data-ghost]")).to_have_count(1)
    page.keyboard.press("Tab")
    desk.saves(3, "伙计抬起头。")


def test_repairs_wait_for_their_reply(desk, page):
    book = f"/books/{desk.book}"
    sword = {"subject": "沈砚", "attribute": "武器", "value": "青铜剑", "chapter": 1, "quote": "捞起一把青铜剑"}
    desk.server.api.post(f"{book}/facts", json=sword).raise_for_status()
    first = desk.get("/chapters/1")
    kept = [one for one in first["paragraphs"] if "青铜剑" not in one["text"]]
    save = {"base_revision": first["revision"], "paragraphs": kept}
    desk.server.api.put(f"{book}/chapters/1/text", json=save).raise_for_status()
    desk.go("Review")
    desk.click("Ask the model for repairs")
    hand_in(desk, json.dumps({"paragraphs": [{"number": 1, "text": "沈砚拔出柴刀，斩断了拦江的铁索。"}]}))
    expect(page.locator(".impact ins")).to_have_text("柴刀")


def test_loose_notes_outlast_a_reload(desk, page):
    desk.go("Bible")
    desk.click("Sort loose notes")
    desk.dialog.get_by_role("textbox").fill("守渡人叫老葛。")
    desk.click("Sort")
    desk.sees("Waiting for your pasted reply")
    page.reload()
    hand_in(desk, json.dumps({"entries": [{"kind": "character", "name": "老葛", "quote": "守渡人叫老葛"}]}))
    desk.click("Sort")
    desk.sees("Entries now waiting for you in the bible: 1.")
