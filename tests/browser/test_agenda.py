from playwright.sync_api import expect


def test_planning_a_week(desk, page):
    desk.bring()
    desk.go("Agenda")
    week, box = page.get_by_role("list", name="The week"), page.get_by_label("Agenda request")

    def ask(words):
        box.fill(words)
        box.press("Enter")

    ask("Schedule a cover meeting")
    desk.sees("When is “cover meeting”?")
    ask("next Friday 3-5pm")
    desk.click("Confirm")
    ask("Write 9,000 words next week")
    expect(page.get_by_role("list", name="Before and after")).to_contain_text("to write")
    desk.accessible()
    desk.click("Confirm")
    desk.click("Next week")
    friday = week.get_by_role("listitem", name="Friday")
    expect(friday).to_contain_text("cover meeting15:00–17:00")

    friday.get_by_role("button", name="cover meeting").click()
    page.get_by_label("When", exact=True).fill("an hour later")
    desk.confirm("Save")
    expect(friday).to_contain_text("16:00–18:00")
    page.locator(".agenda header").get_by_role("button", name="Undo").click()
    expect(friday).to_contain_text("15:00–17:00")

    week.get_by_role("checkbox").first.check()
    expect(week.locator("[data-status=done]")).to_have_count(1)
    desk.accessible()
    with page.expect_download() as download:
        desk.click("Export .ics")
    assert "SUMMARY:cover meeting" in download.value.path().read_text("utf-8")
