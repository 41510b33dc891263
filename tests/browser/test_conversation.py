from playwright.sync_api import expect


def test_a_request_becomes_a_card_that_writes_only_once_confirmed(desk, page, model):
    desk.bring()
    desk.panel("Assistant")
    model.server.say(
        {"function": "delete", "kind": "character", "target": "小沈", "later": ["Write the next chapter"]},
    )
    page.get_by_label("Message to the assistant").fill("Take 小沈 out of the bible, and then write the next chapter")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Write the next chapter")).to_be_visible()
    desk.accessible()
    assert "沈砚" in [entry["name"] for entry in desk.get("/entries")["entries"]]

    desk.click("Confirm")
    desk.until(lambda: "沈砚" not in [entry["name"] for entry in desk.get("/entries")["entries"]])
    desk.click("Log")
    desk.sees("Take 小沈 out of the bible")
    desk.accessible()
    desk.click("Specialists")
    desk.sees("Worldkeeper")
    desk.accessible()
