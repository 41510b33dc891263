"""The panels beside the page, files in and out, and access to every screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.desk import MANUSCRIPT, file
from tests.support.auditor import raised


def test_the_plan_reaches_the_prompt_and_search_finds_an_alias(desk, page, model):
    desk.bring().panel("Plan")
    page.get_by_label("Conflict").fill("米价涨了三倍")
    page.get_by_label("Cast").fill("沈砚")
    desk.panel("Context")
    desk.click("Prompt")
    expect(desk.dialog).to_contain_text("米价涨了三倍")
    expect(desk.dialog).to_contain_text("十九岁的镖师")
    desk.confirm("Close")
    assert not model.calls

    page.keyboard.press("ControlOrMeta+k")
    page.get_by_label("Search the book").fill("小沈")
    page.get_by_role("button", name="Pin to the context").first.click()
    desk.until(lambda: desk.get()["settings"]["context"]["pinned"])
    page.get_by_role("button", name="斩断了拦江的铁索").click()
    expect(desk.text).to_contain_text("船夫")
    desk.until(lambda: "斩断了拦江的铁索" in page.evaluate("getSelection().toString()"))


def test_proofreading_mends_a_slip_and_the_report_draws_charts(desk, page):
    desk.bring(MANUSCRIPT.replace("刚刚开张。", "刚刚开张,人来人往。")).panel("Prose")
    page.get_by_role("region", name="Proofreading").get_by_role("button", name="Apply").click()
    desk.saves(3, "刚刚开张，人来人往。")
    desk.go("Prose report")
    expect(page.locator(".chart svg").first).to_be_visible()


def test_the_import_preview_merges_and_splits(desk, page):
    desk.book = "preview"
    page.goto(desk.server.address)
    page.get_by_label("Drop a manuscript").set_input_files(file("渡口.txt", MANUSCRIPT, "gbk"))
    expect(desk.dialog).to_contain_text("3 chapters")
    page.get_by_label("Short name").fill(desk.book)
    page.get_by_label("Short name").press("Enter")
    page.get_by_role("button", name="Join to the one before").last.click()
    expect(desk.dialog).to_contain_text("2 chapters")
    page.get_by_role("button", name="Split", exact=True).first.click()
    page.get_by_role("button", name="Here", exact=True).last.click()
    expect(desk.dialog).to_contain_text("3 chapters")
    desk.confirm("Import")
    assert desk.stored(1) == "雨下了三天，渡口的船都停了。\n沈砚从井里捞起一把青铜剑。"
    assert desk.stored(3).endswith("对岸的集市刚刚开张。")


def test_export_and_a_mirror_with_a_conflict(desk, page, tmp_path):
    desk.bring().go("Book and files")
    desk.click("Export and import")
    page.get_by_label("Chapters", exact=True).fill("2")
    with page.expect_download() as download:
        desk.click("Export")
    exported = download.value.path().read_text("utf-8-sig")
    assert download.value.suggested_filename.endswith(".txt")
    assert "船夫" in exported
    assert "集市" not in exported

    page.get_by_role("textbox", name="Folder").fill(str(tmp_path / "mirror"))
    desk.click("Sync")
    desk.sees("Read 0 files back")
    [chapter] = (tmp_path / "mirror").rglob("*对岸*.md")
    chapter.write_text(chapter.read_text("utf-8").replace("刚刚开张", "早已散了"), "utf-8")
    desk.server.api.put(f"/books/{desk.book}/chapters/3/body", json={"text": "对岸的集市还没开张。"}).raise_for_status()
    desk.click("Sync")
    expect(page.get_by_role("table")).to_contain_text(chapter.name)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_main_screens_break_no_accessibility_rule(desk, page, model, theme):
    model.findings = [raised("雨下了三天", rewrite="雨下了两天")]
    page.emulate_media(color_scheme=theme)
    model.prose = "雨下了三天三夜，船还没有来。"
    desk.bring(chapter=1).write("/fast")
    expect(desk.text).to_contain_text(model.prose)
    model.findings.append(raised("船还没有来"))
    desk.click("Audit this chapter")
    expect(desk.notes).to_have_count(2)
    desk.accessible()
    for screen, landmark in (("Bible", "十九岁的镖师"), ("Review", "This cannot be"), ("Settings", "Add a model")):
        desk.go(screen)
        desk.sees(landmark)
        desk.accessible()


def test_a_screen_whose_code_is_gone_after_an_upgrade_offers_a_reload(desk, page):
    page.route("**/assets/Charts-*", lambda route: route.abort())
    desk.bring().go("Prose report")
    desk.sees("This screen could not be shown")
    page.unroute("**/assets/Charts-*")
    desk.click("Reload")
    expect(page.locator(".chart svg").first).to_be_visible()
