from playwright.sync_api import expect


def test_a_question_a_revision_and_an_appointment_in_one_conversation(desk, page, model):
    desk.bring(chapter=1).panel("Assistant")
    box, latest = page.get_by_role("textbox", name="Message to the assistant"), page.locator(".chat-turn").last

    def send(words, *replies):
        model.server.say(*replies)
        box.press_sequentially(words)
        box.press("Enter")

    box.press_sequentially("@rev")
    expect(page.get_by_role("listbox").get_by_role("option")).to_have_count(1)
    box.press("Tab")
    expect(box).to_have_value("@reviser ")
    send("plainer", {"function": "revise", "paragraph": 1}, "雨下了三天，船都停了。")
    expect(latest.locator("del")).to_contain_text("渡口的")
    expect(desk.paragraphs.first).to_contain_text("渡口的船")
    desk.accessible()
    latest.get_by_role("button", name="Confirm").dblclick()
    expect(desk.paragraphs.first).to_have_text("雨下了三天，船都停了。")

    send("The chain?", {"function": "answer", "target": "铁索"}, {"answer": "Cut.", "quotes": ["斩断了拦江的铁索"]})
    latest.get_by_role("button", name="斩断了拦江的铁索").click()
    expect(desk.paragraphs.first).to_contain_text("天亮时")
    latest.get_by_role("button", name="Trace").click()
    expect(page.locator(".chat-log li", has_text="Model call")).to_have_count(2)
    desk.click("Specialists")
    expect(page.locator(".chat-card")).to_have_count(7)

    desk.go("Agenda")
    desk.click("Assistant")
    send("lunch tomorrow at noon")
    latest.get_by_role("button", name="Cancel").click()
    expect(latest).to_contain_text("Cancelled")
    expect(page.locator(".chat-said", has_text="The chain?")).to_have_count(1)

    desk.bring(chapter=1).panel("Assistant")
    expect(page.locator(".chat-turn", has_text="The chain?").locator(".badge")).to_have_text("渡口")
