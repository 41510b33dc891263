from playwright.sync_api import expect

from tests.browser.desk import Desk
from tests.browser.test_ledger import FACTS, catch_up
from tests.support.auditor import raised


def test_a_reader_signs_in_with_a_token_reads_one_book_and_is_signed_out_by_revoking_it(desk, browser, server):
    page, title = desk.page, f"For {desk.bring().book}"
    server.api.patch(f"/books/{desk.book}", json={"title": title}).raise_for_status()
    server.api.post("/books", json={"title": f"Not {title}"}).raise_for_status()
    desk.click("Settings", "link")
    desk.click("Team and agents")
    desk.click("New token")
    desk.dialog.get_by_label("Name").fill(desk.book)
    desk.dialog.get_by_label(title, exact=True).check()
    desk.click("Make the token")
    secret = desk.dialog.locator("code").inner_text()
    page.keyboard.press("Escape")

    with browser.new_context(locale="en-GB") as context:
        guest, refused = Desk(context.new_page(), server), []
        guest.page.on("response", lambda response: response.status == 403 and refused.append(response.url))
        guest.page.goto(server.address.partition("#")[0])
        for typed in ("ink_wrong", secret):
            guest.page.get_by_label("Token").fill(typed)
            guest.click("Sign in")
            expect(guest.page.get_by_text("wrong, or has been revoked")).to_have_count(int(typed != secret))
        expect(guest.page.locator("li.book")).to_have_count(1)
        guest.page.get_by_role("link", name=title).click()
        expect(guest.text).to_have_attribute("contenteditable", "false")
        expect(guest.page.get_by_text("Read only")).to_be_visible()
        expect(guest.page.get_by_role("button", name="New chapter")).to_have_count(0)
        server.api.put(f"/books/{desk.book}/chapters/3/body", json={"text": "集市散了。"}).raise_for_status()
        expect(guest.text).to_have_text("集市散了。")

        page.get_by_role("row", name=desk.book).get_by_role("button", name="Revoke…").click()
        desk.confirm("Revoke")
        expect(guest.page.get_by_label("Token")).to_be_visible()
        guest.accessible()
        assert refused == []


def test_a_reader_is_offered_nothing_that_writes(desk, browser, server, model):
    model.facts, model.findings = FACTS, [raised("雨下了三天", rewrite="雨下了两天")]
    catch_up(desk.bring())
    secret = server.api.post("/tokens", json={"name": desk.book, "level": "read", "books": [desk.book]}).json()[
        "secret"
    ]
    with browser.new_context(locale="en-GB") as context:
        page = context.new_page()
        guest, origin = Desk(page, server), server.address.partition("#")[0]
        page.goto(f"{origin}#token={secret}")
        expect(page.locator("li.book")).to_be_visible()

        def offered(place, landmark):
            """The buttons there, but for its tabs."""
            expect(page.locator(place)).to_contain_text(landmark)
            return page.locator(f"{place} .button:visible:not(.tabs > *)").all_text_contents()

        screens = {
            "bible": ("十九岁的镖师", ["Foreshadows and plotlines", "Intent, genre and style"]),
            "plan": ("Closing hook", ["Open"]),
            "ledger/facts": ("沈砚 持有", ["", ""]),
            "notes": ("This cannot be", ["More filters"]),
            "autopilot": ("has not run", []),
            "about": ("Context limits", []),
            "about/files": ("3 chapters", ["Export"]),
        }
        for screen, (landmark, buttons) in screens.items():
            page.goto(f"{origin}#/books/{desk.book}/{screen}")
            assert offered(".screen", landmark) == buttons, screen

        guest.go("第一章")
        for panel, landmark in (("Facts", "沈砚 持有"), ("Plan", "Closing hook")):
            guest.panel(panel)
            assert offered(".side-panel", landmark) == [], panel
        expect(page.get_by_label("Conflict")).to_be_disabled()
        expect(guest.chapters.first).to_have_attribute("draggable", "false")
