from playwright.sync_api import expect

from tests.support.novelist import Novelist, number_of


def test_from_an_idea_through_every_gate_to_a_signed_book(desk, page, server, model):
    novelist = Novelist(model.server)
    novelist.points = lambda prompt: 6 if number_of(prompt) == 2 else 9
    desk.book = server.api.post("/books", json={"title": "未命名"}).json()["name"]
    page.goto(server.address)
    expect(page.get_by_role("button", name="Start from an idea")).to_be_visible()
    page.goto(f"{server.address.partition('#')[0]}#/books/{desk.book}/autopilot")
    expect(page.get_by_label("Chapters to write now")).to_have_attribute("placeholder", "5")
    page.get_by_label("Your idea").fill("一个货郎沿河查账")
    page.get_by_label("Chapters to write now").fill("2")
    page.get_by_label("Length of a chapter").fill("200")
    desk.click("See the estimate")
    desk.sees("The story ends in chapter 2")
    assert novelist.calls == []
    desk.click("Start")

    page.get_by_role("button", name="甲").first.click()
    desk.accessible()
    desk.click("Answer")
    desk.until(lambda: novelist.calls.count("interview") == 2)
    desk.click("Decide the rest for me")
    desk.sees("沿河贩货，追查一笔旧账")
    desk.click("Approve the sketch")
    expect(page.get_by_role("region", name="Is this the voice?")).to_contain_text(
        desk.until(lambda: desk.get()["length"] and desk.stored(1))[:20]
    )
    desk.click("Approve the voice")

    desk.sees("Attempt 3: rubric 48/80")
    desk.accessible()
    desk.click("Take it as it stands")
    desk.sees("中段略平")
    desk.click("Working ledger")
    desk.click("Bring into Core…")
    desk.dialog.get_by_label("What every chapter must keep in view").fill("人不能死")
    desk.dialog.get_by_label("What would settle it").fill("船靠岸")
    desk.confirm("Save")
    desk.sees("to Open")
    desk.accessible()
    desk.click("Sign off")
    expect(page.get_by_role("button", name="Write more…")).to_be_visible()
    assert [chapter["status"] for chapter in desk.get()["chapters"]] == ["final", "final"]
