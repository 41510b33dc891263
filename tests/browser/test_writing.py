"""Drafting, and the notes that follow."""

import threading

from playwright.sync_api import expect

from tests.browser.desk import BIBLE, DRAFT, MANUSCRIPT, MENDED, NOTE, SLIP, file
from tests.support.auditor import raised
from tests.support.model_server import Reply, error


def test_import_write_note_accept_undo_reload(desk, page, model):
    desk.book, model.prose, model.findings = "walk", DRAFT, [NOTE]
    page.goto(desk.server.address)
    page.get_by_label("Drop a manuscript").set_input_files([file("渡口.txt", MANUSCRIPT), file("bible.yaml", BIBLE)])
    desk.sees("3 chapters")
    page.get_by_label("Short name").fill(desk.book)
    page.get_by_label("Short name").press("Enter")
    desk.click("Import")
    expect(desk.text).to_have_text("对岸的集市刚刚开张。")

    desk.write("/fast 他去买米")
    expect(desk.text).to_contain_text(SLIP)
    assert model.calls == ["write"]
    desk.click("Discard")
    expect(desk.text).not_to_contain_text(SLIP)

    page.get_by_label("Characters").fill("100")
    desk.write("他去买米")
    expect(desk.notes).to_contain_text(["左臂有伤"])
    expect(desk.notes).to_contain_text(["他的左臂在那一夜受了伤"])
    desk.sees("This is a margin note")
    desk.sees("1 open note · Logic")
    assert "他去买米" in model.prompts("write")[1]

    page.keyboard.press("F8")
    page.keyboard.press("Tab")
    expect(desk.text).to_contain_text(MENDED)
    expect(desk.notes).to_have_count(0)
    desk.saves(3, MENDED)

    page.keyboard.press("ControlOrMeta+z")
    expect(desk.text).to_contain_text(SLIP)
    expect(desk.notes).to_have_count(1)
    page.reload()
    expect(desk.text).to_contain_text(SLIP)
    expect(desk.notes).to_have_count(1)
    expect(page.get_by_text("This is a margin note")).to_have_count(0)


def test_one_key_ignores_a_note_and_another_rejects_it(desk, page, model):
    model.findings = [raised("雨下了三天"), raised("他的左臂在那一夜受了伤")]
    desk.bring(chapter=1).click("Audit this chapter")
    expect(desk.notes).to_have_count(2)
    for key, left in (("Escape", 1), ("x", 0)):
        page.keyboard.press("F8")
        page.keyboard.press(key)
        expect(desk.notes).to_have_count(left)
    desk.until(
        lambda: {note["state"] for note in desk.get("/chapters/1/notes?decided=true")} == {"ignored", "rejected"}
    )
    assert desk.stored(1) in MANUSCRIPT


def test_a_decided_note_stays_away_while_its_decision_is_on_the_way(desk, page, model):
    model.findings = [raised("雨下了三天"), raised("他的左臂在那一夜受了伤")]
    desk.bring(chapter=1).click("Audit this chapter")
    expect(desk.notes).to_have_count(2)
    held = []
    page.route("**/notes/*", lambda route: held.append(route))
    page.keyboard.press("F8")
    page.keyboard.press("Escape")
    expect(desk.notes).to_have_count(1)
    other = desk.notes.get_attribute("data-note-id")
    desk.server.api.post(f"/books/{desk.book}/notes/{other}", json={"decision": "rejected"}).raise_for_status()
    expect(desk.notes).to_have_count(0)
    desk.until(lambda: held)[0].continue_()
    desk.until(lambda: not desk.get("/chapters/1/notes"))


def test_a_note_and_a_draft_wait_for_the_input_method(desk, page, model):
    gate = threading.Event()
    model.prose, model.findings = Reply(DRAFT, gate=gate), [raised("对岸的集市刚刚开张")]
    desk.bring().write("他去买米")
    desk.until(lambda: model.calls)
    desk.caret_to_end_of(0)
    keyboard = page.context.new_cdp_session(page)

    def compose(pinyin):
        keyboard.send(
            "Input.imeSetComposition", {"text": pinyin, "selectionStart": len(pinyin), "selectionEnd": len(pinyin)}
        )

    compose("ren")
    composed = desk.paragraphs.first.evaluate_handle("paragraph => paragraph.firstChild")
    gate.set()
    desk.sees("1 open note")
    compose("ren'shan")
    for key in ("Enter", "Escape", "Tab"):
        desk.text.dispatch_event("keydown", {"key": key, "code": key, "keyCode": 229, "isComposing": True})
    assert composed.evaluate("node => node.isConnected && node.data") == "对岸的集市刚刚开张。ren'shan"
    assert (desk.paragraphs.count(), desk.notes.count()) == (1, 0)
    assert "ren" not in desk.stored(3)

    keyboard.send("Input.insertText", {"text": "人山人海。"})
    expect(desk.notes).to_have_count(1)
    expect(desk.paragraphs).to_have_text(["对岸的集市刚刚开张。人山人海。", *DRAFT.splitlines()])
    desk.saves(3, f"对岸的集市刚刚开张。人山人海。\n{DRAFT}")


def test_stopping_keeps_the_draft_so_far_and_what_was_typed_meanwhile(desk, page, model):
    model.prose = Reply(DRAFT, then="hang")
    desk.bring().write("他去买米")
    expect(page.locator(".preview")).to_contain_text("米铺的伙计")
    desk.append(0, "人很多。")
    desk.saves(3, "人很多。")
    desk.click("Stop")
    desk.sees("from a draft that broke off")
    desk.until(model.server.requests[0].abandoned.is_set)
    page.keyboard.press("ControlOrMeta+Enter")
    desk.until(lambda: {one["origin"] for one in desk.get("/chapters/3")["paragraphs"]} == {"author"})
    assert desk.stored(3).startswith("对岸的集市刚刚开张。人很多。\n米铺的伙计把麻袋拖到门口。")
    expect(desk.paragraphs).to_have_text(desk.stored(3).splitlines())


def test_full_mode_inspects_before_the_draft_is_done(desk, page, model):
    model.prose = DRAFT
    desk.bring().write("/full 他去买米")
    expect(desk.text).to_contain_text(SLIP)
    assert "inspect" in model.calls
    assert "/full" not in model.prompts("write")[0]


def test_failures_are_shown_and_lose_nothing(desk, page, model):
    model.server.answer = lambda request: error(401, "bad key")
    desk.bring().write("他去买米")
    expect(page.get_by_role("alert")).to_contain_text("key")
    expect(page.get_by_label("What happens next")).to_have_value("他去买米")
    desk.click("Audit this chapter")
    expect(page.locator(".audit-state")).to_have_attribute("data-tone", "high")
    assert desk.stored(3) == "对岸的集市刚刚开张。"


def test_in_a_low_window_the_write_box_is_one_line_until_it_is_used(desk, page, model):
    page.set_viewport_size({"width": 1280, "height": 640})
    desk.bring()
    expect(page.get_by_label("Mode", exact=True)).to_be_hidden()
    page.keyboard.press("ControlOrMeta+j")
    page.get_by_label("Mode", exact=True).select_option("fast")
    desk.caret_to_end_of(0)
    model.prose = "米铺的伙计把麻袋拖到门口。"
    desk.click("Write")
    expect(desk.text).to_contain_text(model.prose)
    page.keyboard.press("ControlOrMeta+j")
    page.get_by_role("button", name="Keep").click(delay=50)
    expect(page.locator(".model-text")).to_have_count(0)
