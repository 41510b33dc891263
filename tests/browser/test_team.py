from playwright.sync_api import expect

from tests.browser.desk import Desk


def test_a_reader_signs_in_with_a_token_reads_one_book_and_is_signed_out_by_revoking_it(desk, browser, server):
    page, title = desk.page, f"For {desk.bring().book}"
    server.api.patch(f"/books/{desk.book}", json={"title": title}).raise_for_status()
    server.api.post("/books", json={"title": f"Not {title}"}).raise_for_status()
    desk.click("Settings", "link")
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
