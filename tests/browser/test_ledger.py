"""The bible, the ledger, and changes to chapters that others rely on."""

from playwright.sync_api import expect

from tests.support.auditor import told

FOUND, DRAWN = "沈砚从井里捞起一把青铜剑", "沈砚拔出青铜剑，斩断了拦江的铁索。"
FACTS = [
    told(FOUND, "沈砚", "possession", "青铜剑", value="青铜剑"),
    told(FOUND, "青铜剑", "name", value="item"),
    told("沈砚拔出青铜剑", "沈砚", "use", "青铜剑", value="斩铁索"),
]


def catch_up(desk):
    desk.go("Ledger")
    desk.click("Catch up…")
    expect(desk.dialog).to_contain_text("minute")
    desk.confirm("Start")
    desk.until(lambda: desk.get("/catch-up")["state"] == "done")


def test_catching_up_fills_the_ledger_and_proposes_names(desk, page, model):
    model.facts = FACTS
    catch_up(desk.bring())
    desk.sees("沈砚 持有")
    page.get_by_label("As of the opening of").press("Home")
    expect(page.get_by_text("沈砚 持有")).to_have_count(0)
    page.get_by_label("As of the opening of").press("ArrowRight")
    desk.click("Correct")
    page.get_by_label("What is so").fill("生锈的青铜剑")
    desk.confirm("Save")
    desk.sees("生锈的青铜剑")

    desk.click("All facts")
    desk.sees("十九岁的镖师")
    expect(page.get_by_text("斩铁索")).to_have_count(0)
    page.get_by_label("As of the opening of").press("ArrowRight")
    desk.sees("斩铁索")

    desk.go("Bible")
    page.get_by_label("Proposed for the bible").check()
    page.get_by_role("button", name="Accept").click()
    desk.click("Items 1")
    expect(page.locator(".entries")).to_contain_text("青铜剑")

    desk.go("第一章")
    desk.panel("Facts")
    desk.click("Add a fact")
    page.get_by_label("Who or what").fill("沈砚")
    page.get_by_label("What is so").fill("一件蓑衣")
    page.get_by_label("The sentence that says so").fill("他披着蓑衣")
    desk.click("Save")
    expect(desk.dialog.get_by_role("alert")).to_be_visible()
    page.get_by_label("The sentence that says so").fill("雨下了三天")
    desk.confirm("Save")
    desk.sees("一件蓑衣")


def test_an_edit_shows_what_it_broke_and_a_repair_mends_it(desk, page, model):
    model.facts = FACTS
    catch_up(desk.bring())
    desk.go("第一章")
    desk.caret_to_end_of(1)
    page.keyboard.press("Shift+Home")
    page.keyboard.insert_text("井是干的。")
    desk.sees("This change affects 1 later sentence")
    desk.click("Show")
    expect(page.get_by_role("region", name="Affected by your edits")).to_contain_text("沈砚拔出青铜剑")
    mended = DRAWN.replace("青铜剑", "柴刀")
    model.server.say({"paragraphs": [{"number": 1, "text": mended}]})
    desk.click("Ask the model for repairs")
    expect(page.locator("ins")).to_have_text("柴刀")
    desk.click("Accept")
    desk.saves(2, mended)


def test_renaming_leaves_the_paragraphs_that_are_unticked(desk, page):
    desk.bring().go("Bible")
    page.get_by_role("button", name="沈砚").click()
    desk.click("Rename in the whole book…")
    page.get_by_label("New name").fill("陆沉")
    page.get_by_role("checkbox", name="第二章").uncheck()
    desk.confirm("Rename")
    expect(page.locator(".entries")).to_contain_text("陆沉")
    assert "陆沉从井里" in desk.stored(1)
    assert DRAWN in desk.stored(2)


def test_chapters_are_split_joined_moved_and_deleted_with_undo(desk, page):
    desk.bring(chapter=2).caret_to_end_of(1)
    desk.choose("Split at the caret's paragraph")
    expect(desk.text).to_have_text(DRAWN)
    page.keyboard.press("Alt+ArrowUp")
    expect(desk.text).to_have_text("天亮时，船夫解开了缆绳。")
    desk.choose("Join the next chapter")
    expect(desk.text).to_contain_text(DRAWN)

    desk.chapters.last.drag_to(desk.chapters.first, target_position={"x": 40, "y": 4})
    expect(desk.chapters).to_contain_text(["对岸", "断剑", "过河"])
    desk.choose("Delete this chapter")
    expect(desk.chapters).to_have_count(2)
    desk.sees("Chapter deleted")
    desk.click("Undo")
    expect(desk.chapters).to_contain_text(["对岸", "断剑", "过河"])
    desk.choose("Insert a chapter before")
    expect(desk.chapters).to_have_count(4)
    expect(desk.text).to_have_text("")


def test_text_for_a_chapter_published_meanwhile_is_offered_as_a_file(desk, page):
    desk.bring()
    page.route("**/text", lambda route: route.abort())
    desk.append(0, "人很多。")
    desk.server.api.patch(f"/books/{desk.book}/chapters/3", json={"status": "published"}).raise_for_status()
    desk.sees("so it is locked")
    page.unroute("**/text")
    with page.expect_download() as download:
        desk.click("Save as a file")
    assert download.value.path().read_text("utf-8") == "对岸的集市刚刚开张。人很多。"
    expect(desk.text).to_have_text("对岸的集市刚刚开张。")
