"""Markup in a book is shown as text on every screen, and a library in a synced folder is warned of."""

from pathlib import Path

from playwright.sync_api import expect

from tests.support.auditor import raised

MARKUP = '<img class="smuggled" src=x onerror="window.ran=1"><script class="smuggled">window.ran=1</script>{{x}}'


def marked(place):
    return f"{place}{MARKUP}"


def test_nothing_in_a_book_is_executed_or_becomes_an_element(desk, model):
    """The page's policy would stop an inline script anyway, so the elements are looked for as well."""
    desk.bring(chapter=1)
    model.findings = [raised(marked("正文"), message=marked("批注"), rewrite=marked("改写"))]
    for method, path, body in [
        ("PATCH", "", {"title": marked("书名")}),
        ("PUT", "/chapters/1/body", {"text": f"{marked('正文')}。"}),
        ("PATCH", "/chapters/1", {"title": marked("章名"), "plan": {"goal": marked("目标")}}),
        ("POST", "/entries", {"kind": "character", "name": marked("人物"), "note": marked("档案")}),
        (
            "POST",
            "/facts",
            {"subject": marked("人物"), "attribute": "possession", "value": marked("事实"), "given": True},
        ),
        ("POST", "/chapters/1/audit", None),
    ]:
        desk.server.api.request(method, f"/books/{desk.book}{path}", json=body).raise_for_status()

    def shows_as_text(*places):
        for place in places:
            desk.sees(marked(place))
        assert desk.page.evaluate("[document.querySelectorAll('.smuggled').length, 'ran' in window]") == [0, False]

    shows_as_text("正文", "章名", "批注")
    for screen, place in {"Bible": "人物", "Plan": "目标", "Ledger": "人物", "Review": "批注"}.items():
        desk.go(screen)
        shows_as_text(place)
    desk.page.goto(desk.server.address)
    shows_as_text("书名")


def test_the_shelf_warns_of_a_synced_folder(desk):
    home = Path(desk.server.api.get("/backups").json()["folder"]).parent
    (marker := home / ".dropbox.cache").mkdir()
    try:
        desk.page.goto(desk.server.address)
        expect(desk.page.get_by_role("status").filter(has_text="Dropbox")).to_contain_text(str(home))
    finally:
        marker.rmdir()
