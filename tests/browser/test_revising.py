"""Revising, suggestions at the caret, getting unstuck and the review."""

import threading

from playwright.sync_api import expect

from tests.browser.test_ledger import catch_up
from tests.support.auditor import raised, told
from tests.support.model_server import Reply


def test_a_selection_is_rewritten_twice_compared_accepted_and_undone(desk, page, model):
    desk.bring(chapter=1)
    original = desk.stored(1)
    desk.caret_to_end_of(1)
    for _ in "一把青铜剑。":
        page.keyboard.press("Shift+ArrowLeft")
    desk.until(lambda: page.evaluate("getSelection().toString()") == "一把青铜剑。")
    page.keyboard.press("Control+e")
    expect(page.locator(".excerpt")).to_have_text("一把青铜剑。")
    model.server.say("半截锈铁。", "一只空桶。")
    page.get_by_label("Instruction (optional)").fill("别是剑")
    page.keyboard.press("Enter")
    desk.click("Try again")
    expect(page.locator(".attempt")).to_have_count(2)
    desk.accessible()
    assert desk.stored(1) == original

    page.reload()
    desk.panel("Revise")
    desk.click("Compare")
    desk.dialog.get_by_role("region", name="Attempt 1").get_by_role("button", name="Accept").click()
    expect(desk.paragraphs.nth(1)).to_have_text("沈砚从井里捞起半截锈铁。")
    expect(desk.text).to_be_focused()
    page.keyboard.press("Control+z")
    desk.saves(1, original)


def says_ghost_text_is_on(response):
    """Opening the panel reads the settings too, and that answer may come after the click."""
    return response.url.endswith("/settings") and response.request.method == "GET" and response.json()["ghost_text"]


def test_ghost_text_is_off_at_first_waits_for_the_input_method_and_yields_to_typing(desk, page, model):
    page.clock.install()
    desk.bring().append(0, "他")
    page.clock.run_for(3000)
    desk.saves(3, "他")
    assert not model.server.requests

    desk.panel("Revise")
    switch, ghost = page.get_by_label("Suggest words as I type"), page.locator("[data-ghost]")
    with page.expect_response(says_ghost_text_is_on):
        switch.click()
    try:
        desk.caret_to_end_of(0)
        keyboard = page.context.new_cdp_session(page)
        keyboard.send("Input.imeSetComposition", {"text": "zou", "selectionStart": 3, "selectionEnd": 3})
        page.clock.run_for(3000)
        assert not model.server.requests

        model.server.say(Reply("他走远了。", gate=threading.Event()))
        model.prose = "他走进了米铺。"
        keyboard.send("Input.insertText", {"text": "走"})
        desk.until(lambda: model.server.requests)
        page.keyboard.insert_text("进")
        desk.until(model.server.requests[0].abandoned.is_set)
        expect(ghost).to_have_attribute("data-ghost", "了米铺。")
        assert "米铺" not in desk.stored(3)
        page.keyboard.press("Tab")
        desk.saves(3, "他走进了米铺。")

        model.prose = "伙计抬起头。"
        page.keyboard.press("Alt+/")
        expect(ghost).to_have_count(1)
        keyboard.send("Input.imeSetComposition", {"text": "ta", "selectionStart": 2, "selectionEnd": 2})
        expect(ghost).to_have_count(0)
        keyboard.send("Input.insertText", {"text": "她"})
        expect(desk.text).to_have_text("对岸的集市刚刚开张。他走进了米铺。她")
    finally:
        desk.server.api.put("/settings", json={"ghost_text": False})


def test_one_of_three_ways_is_adopted_into_the_outline(desk, page, model):
    ideas = {"choice": "沈砚当掉了剑", "opponent": "盐帮封锁集市", "bond": "船夫认他作义子"}
    ways = [{"driver": one, "idea": idea, "leads_to": "进城", "cost": "失了退路"} for one, idea in ideas.items()]
    model.server.answer = lambda request: {"ways": ways}
    desk.bring().panel("Stuck")
    desk.click("The next chapter")
    desk.click("Find three ways forward")
    expect(page.locator(".branch")).to_have_count(3)
    page.get_by_role("article", name="盐帮").get_by_role("button", name="Dismiss").click()
    desk.sees("Dismissed (1)")
    page.get_by_role("article", name="当掉").get_by_role("button", name="Adopt").click()
    expect(desk.dialog.locator("ins").first).to_have_text("沈砚当掉了剑")
    desk.confirm("Adopt")
    expect(page.locator(".branch[data-status=adopted]")).to_be_visible()
    assert desk.get("/chapters/4")["plan"]["goal"] == "沈砚当掉了剑"
    desk.click("Undo")
    expect(desk.chapters).to_have_count(3)


def test_notes_are_filtered_ignored_together_and_restored(desk, page, model):
    model.findings = [raised("雨下了三天"), raised("船夫解开了缆绳", level=1), raised("对岸的集市")]
    model.facts = [told("他的左臂在那一夜受了伤", "沈砚", "injury", "左臂")]
    catch_up(desk.bring())
    page.get_by_label("Whose state").fill("沈研")
    desk.click("沈砚")
    desk.sees("他的左臂在那一夜受了伤")
    desk.accessible()

    desk.go("Review")
    rows = page.locator(".reviewed")
    page.get_by_label("Severity").select_option("high")
    desk.click("More filters")
    page.get_by_label("Last chapter").fill("2")
    desk.sees("Select all 1")
    page.get_by_label("Last chapter").fill("")
    page.get_by_label("Select all 2").check()
    desk.accessible()
    page.locator(".bulk").get_by_role("button", name="Ignore").click()
    desk.click("Ignored 2")
    rows.first.get_by_role("button", name="Restore").click()
    desk.click("Open 2")
    desk.click("Undo")
    desk.click("Clear the filters")
    desk.click("Open 1")
    expect(rows).to_have_count(1)
    rows.get_by_role("button", name="船夫解开了缆绳").click()
    expect(desk.text).to_contain_text("天亮时")
