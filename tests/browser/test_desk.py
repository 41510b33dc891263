"""The shelf, the tree, and the tools of the page."""

from playwright.sync_api import expect

from tests.browser.desk import MANUSCRIPT, file
from tests.support.auditor import raised


def test_arranging_the_tree_and_the_shelf(desk, page):
    rows = page.locator(".contents li")
    desk.bring(chapter=2).choose("Start a volume here…")
    page.get_by_label("Title", exact=True).fill("北行")
    desk.confirm("Save")
    expect(rows).to_contain_text(["断剑", "第一卷 北行", "过河", "对岸"])

    desk.chapters.first.drag_to(desk.chapters.last, target_position={"x": 40, "y": 26})
    expect(rows).to_contain_text(["北行", "过河", "对岸", "断剑"])
    page.keyboard.press("Alt+Shift+ArrowDown")
    expect(rows).to_contain_text(["北行", "对岸", "过河", "断剑"])
    desk.choose("Move…")
    page.get_by_label("Where").select_option("before")
    desk.dialog.get_by_role("combobox", name="Chapter").select_option(label="第三章 对岸")
    desk.confirm("Move")
    desk.choose("Renumber from here on")
    expect(rows).to_contain_text(["北行", "第二章 过河", "第三章 对岸", "第四章 断剑"])

    desk.caret_to_end_of(0)
    desk.choose("Start a scene at the caret")
    page.keyboard.insert_text("铁索")
    desk.saves(1, "缆绳。\n## 铁索\n沈砚")
    desk.caret_to_end_of(0)
    page.locator(".contents .scene", has_text="铁索").click()
    page.keyboard.insert_text("横江")
    expect(rows).to_contain_text(["过河", "铁索横江", "Add a scene"])
    desk.accessible()
    page.get_by_role("button", name="第一卷 北行").click()
    expect(desk.chapters).to_have_count(0)

    desk.server.api.patch(f"/books/{desk.book}", json={"title": desk.book}).raise_for_status()
    desk.click("Shelf", role="link")
    card = page.locator(".book", has_text=desk.book)
    expect(card).to_contain_text("3 chapters")
    desk.accessible()
    desk.click(f"Archive “{desk.book}”")
    expect(card).to_have_count(0)
    page.get_by_text("Archived (1)").click()
    desk.click("Restore")
    expect(card).to_have_count(1)


def test_a_volume_is_dragged_with_its_chapters(desk, page):
    desk.bring(MANUSCRIPT.replace("第一章", "第一卷 南岸\n\n第一章").replace("第三章", "第二卷 北岸\n\n第三章"))
    rows, volumes = page.locator(".contents li"), page.locator(".contents .volume")
    volumes.last.drag_to(volumes.first, target_position={"x": 60, "y": 4})
    expect(rows).to_contain_text(["北岸", "对岸", "南岸", "断剑", "过河"])
    assert desk.stored(1) == "对岸的集市刚刚开张。"
    volumes.first.drag_to(volumes.last, target_position={"x": 60, "y": 26})
    expect(rows).to_contain_text(["南岸", "断剑", "过河", "北岸", "对岸"])


def test_replacing_then_looking_back_and_restoring(desk, page, model):
    desk.bring(chapter=1)
    page.keyboard.press("ControlOrMeta+f")
    page.keyboard.insert_text("的")
    page.keyboard.press("Enter")
    expect(page.locator(".find-bar output")).to_have_text("2 / 2")
    page.get_by_label("Replace with").fill("那")
    desk.click("Replace")
    expect(desk.text).to_contain_text("他那左臂")
    desk.click("All here")
    expect(desk.text).not_to_contain_text("的")
    page.keyboard.press("ControlOrMeta+z")
    expect(desk.text).to_contain_text("渡口的船")

    page.get_by_label("Find in this chapter").fill("了")
    page.get_by_label("Replace with").fill("过")
    desk.click("Whole book…")
    desk.dialog.get_by_role("checkbox").first.uncheck()
    desk.accessible()
    desk.confirm("Replace 3 places")
    expect(desk.paragraphs).to_contain_text(["雨下了三天", "青铜剑", "受过伤"])
    assert "了" not in desk.stored(2)

    model.prose = "米铺的伙计把麻袋拖到门口。"
    desk.write("/fast 他去买米")
    expect(desk.text).to_contain_text("米铺")
    desk.panel("History")
    versions = page.locator(".versions button")
    expect(versions).to_contain_text(["Model", "Find and replace", "Typing", "First text"])
    versions.first.click()
    expect(desk.dialog.locator("ins")).to_have_text(model.prose)
    desk.click("What the model was told")
    expect(desk.dialog).to_contain_text("他去买米")
    desk.accessible()
    desk.confirm("Close")
    versions.last.click()
    desk.confirm("Restore this version")
    expect(desk.paragraphs).to_have_text(MANUSCRIPT.splitlines()[3:6])

    desk.click("Whole book")
    page.locator(".side-panel li").first.get_by_role("button").click()
    expect(desk.text).to_contain_text("米铺")


def test_a_card_focus_mode_and_finishing_a_chapter(desk, page, model, context):
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    model.findings = [raised("沈砚拔出青铜剑", level=5)]
    desk.bring(MANUSCRIPT.replace("天亮时，", "天亮时,"), chapter=2).click("Audit this chapter")
    expect(desk.notes).to_have_count(1)
    for chapter, value, quote in ((1, "左臂有伤", "受了伤"), (3, "后来的事", "集市")):
        fact = {"subject": "沈砚", "attribute": "injury", "value": value, "chapter": chapter, "quote": quote}
        desk.server.api.post(f"/books/{desk.book}/facts", json=fact).raise_for_status()

    card = page.get_by_role("complementary", name="沈砚")
    page.locator(".tint").hover(position={"x": 18, "y": 10})
    expect(card).to_contain_text("左臂有伤")
    expect(card).not_to_contain_text("后来的事")
    desk.accessible()
    page.locator(".tint").click(position={"x": 18, "y": 10})
    page.keyboard.press("ControlOrMeta+i")
    expect(card).to_be_focused()
    page.keyboard.press("Escape")
    expect(desk.text).to_be_focused()

    desk.click("Draft")
    desk.click("Final")
    expect(desk.dialog).to_contain_text("This cannot be")
    desk.confirm("Go to the first")
    expect(desk.text).to_be_focused()
    expect(desk.notes).to_have_attribute("aria-current", "true")
    desk.click("Draft")
    desk.click("Final")
    desk.confirm("Make it final anyway")
    desk.until(lambda: desk.get("/chapters/2")["status"] == "final")
    page.locator(".tint").click(position={"x": 90, "y": 10})
    expect(desk.notes).to_have_attribute("aria-current", "true")
    page.keyboard.press("Escape")
    expect(desk.notes).to_have_count(0)

    desk.click("Proofread and copy for posting")
    desk.click("Mend all and copy")
    desk.sees("No slips found")
    assert page.evaluate("navigator.clipboard.readText()").startswith("\u3000\u3000天亮时，船夫解开了缆绳。")
    desk.confirm("Close")

    desk.caret_to_end_of(1)
    page.keyboard.press("ControlOrMeta+\\")
    expect(page.get_by_role("navigation")).to_be_hidden()
    heights = []
    for _ in range(3):
        page.keyboard.press("Enter")
        page.keyboard.insert_text("船走了。")
        heights.append(desk.paragraphs.last.bounding_box()["y"])
    assert max(heights) - min(heights) < 8


def test_a_request_can_be_pasted_from_under_a_dialog(desk, page):
    """The server is told of no paste model, since the other tests share it."""
    request = {"id": "q_1", "role": "assistant", "purpose": "notes", "text": "请整理这些笔记。", "problem": None}
    page.route("**/api/v1/paste", lambda route: route.fulfill(json={"requests": [request]}))
    page.route("**/api/v1/paste/q_1", lambda route: route.fulfill(json=request))
    desk.bring().go("Bible")
    page.get_by_role("button", name="Sort loose notes").press("Enter")
    reply = desk.dialog.get_by_role("complementary", name="Copy and paste").get_by_role("textbox").last
    reply.click()
    page.keyboard.insert_text("回复")
    desk.confirm("Close")
    expect(page.get_by_role("complementary", name="Copy and paste").get_by_role("textbox").last).to_have_value("回复")


def test_a_dropped_folder_and_a_reference(desk, page, tmp_path):
    folder = tmp_path / "河上"
    folder.mkdir()
    for number, text in ((2, "船靠岸了。"), (10, "集市开张了。"), (1, "雨下了三天。")):
        (folder / f"第{number}章.txt").write_text(text, "utf-8")
    desk.book = "folder"
    page.goto(desk.server.address)
    zone = page.locator(".drop-zone")
    zone.scroll_into_view_if_needed()
    box, devtools = zone.bounding_box(), page.context.new_cdp_session(page)
    dragged = {"items": [], "files": [str(folder)], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        devtools.send(
            "Input.dispatchDragEvent", {"type": step, "x": box["x"] + 50, "y": box["y"] + 50, "data": dragged}
        )
    expect(desk.dialog).to_contain_text("3 chapters")
    page.get_by_label("Short name").fill(desk.book)
    page.get_by_label("Short name").press("Enter")
    desk.confirm("Import")
    assert [desk.stored(n) for n in (1, 2, 3)] == ["雨下了三天。", "船靠岸了。", "集市开张了。"]

    desk.go("Book and files")
    desk.click("References")
    page.get_by_label("Drop research").set_input_files(file("漕运.txt", "漕船每年四月北上。"))
    desk.sees("漕运")
    desk.click("Remove")
    desk.click("Undo")
    desk.until(lambda: desk.get("/references")["references"])
