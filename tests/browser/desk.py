"""The workbench as an author handles it, and a small book to handle."""

import uuid
from pathlib import Path

from playwright.sync_api import expect

from tests.support.auditor import raised
from tests.support.served import eventually

AXE = Path(__file__).parents[2] / "frontend/node_modules/axe-core/axe.min.js"
MANUSCRIPT = """渡口

第一章 断剑
雨下了三天，渡口的船都停了。
沈砚从井里捞起一把青铜剑。
他的左臂在那一夜受了伤。

第二章 过河
天亮时，船夫解开了缆绳。
沈砚拔出青铜剑，斩断了拦江的铁索。

第三章 对岸
对岸的集市刚刚开张。
"""
BIBLE = """title: 渡口
redlines: [人死不能复生。]
characters:
  - {name: 沈砚, aliases: [小沈], gender: male, profile: 十九岁的镖师。}
"""
SLIP, MENDED = "沈砚用左手提起了整袋米", "沈砚用右手提起了整袋米"
DRAFT = f"米铺的伙计把麻袋拖到门口。\n{SLIP}，转身走进人群。"
NOTE = raised(
    SLIP, kind="injury", message="左臂有伤，提不了重物。", rewrite=MENDED, against=["他的左臂在那一夜受了伤。"]
)


def file(name, text, encoding="utf-8"):
    return {"name": name, "mimeType": "text/plain", "buffer": text.encode(encoding)}


class Desk:
    def __init__(self, page, server, book=""):
        self.page, self.server, self.book = page, server, book
        self.text = page.get_by_role("textbox", name="Chapter text")
        self.paragraphs = self.text.locator("p")
        self.notes = page.locator("article.note")
        self.dialog = page.get_by_role("dialog")
        self.chapters = page.locator(".contents a")

    def bring(self, manuscript=MANUSCRIPT, chapter=3):
        """Import a book of this test's own, and open it."""
        self.book = f"book-{uuid.uuid4().hex[:8]}"
        files = {"file": ("渡口.txt", manuscript.encode()), "bible": ("bible.yaml", BIBLE.encode())}
        self.server.api.post("/imports", files=files, data={"book": self.book}).raise_for_status()
        return self.open(chapter)

    def open(self, chapter):
        self.page.goto(self.server.address)
        expect(self.page.get_by_role("heading", name="Inkledger")).to_be_visible()
        self.page.goto(f"{self.server.address.partition('#')[0]}#/books/{self.book}/chapters/{chapter}")
        expect(self.text).to_be_focused()
        return self

    def in_another_tab(self, chapter):
        return Desk(self.page.context.new_page(), self.server, self.book).open(chapter)

    def click(self, name, role="button"):
        self.page.get_by_role(role, name=name, exact=True).click()

    def confirm(self, name):
        self.dialog.get_by_role("button", name=name, exact=True).click()
        expect(self.dialog).to_have_count(0)

    def go(self, name):
        """To a chapter or a screen, by way of the sidebar."""
        sidebar = self.page.get_by_role("navigation", name="This book")
        expect(sidebar).to_be_visible()
        if sidebar.locator(".screens .menu a", has_text=name).count():
            sidebar.get_by_role("button", name="More", exact=True).click()
        screen = sidebar.get_by_role("link", name=name, exact=True)
        (screen if screen.count() else self.chapters.filter(has_text=name)).click()

    def panel(self, name):
        tabs = self.page.locator(".panel-tabs")
        expect(tabs).to_be_visible()
        if not tabs.get_by_role("button", name=name, exact=True).count():
            self.click("More panels")
        tabs.get_by_role("button", name=name, exact=True).click()

    def accessible(self):
        """As the page stands, axe finds no break of WCAG A or AA."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text("utf-8"))
        found = self.page.evaluate("axe.run({runOnly: ['wcag2a', 'wcag2aa']})")["violations"]
        assert not [(rule["id"], node["html"], node["failureSummary"]) for rule in found for node in rule["nodes"]]

    def choose(self, action):
        self.click("Chapter actions")
        self.click(action)

    def caret_to_end_of(self, index):
        self.paragraphs.nth(index).click()
        self.page.keyboard.press("End")

    def append(self, index, words):
        self.caret_to_end_of(index)
        self.page.keyboard.insert_text(words)

    def write(self, guidance):
        self.page.get_by_label("What happens next").fill(guidance)
        self.click("Write")

    def sees(self, words):
        expect(self.page.get_by_text(words).first).to_be_visible()

    def get(self, path=""):
        return self.server.api.get(f"/books/{self.book}{path}").raise_for_status().json()

    def stored(self, chapter):
        return "\n".join(paragraph["text"] for paragraph in self.get(f"/chapters/{chapter}")["paragraphs"])

    def until(self, look):
        """Playwright handles events and routes only while it is being called."""
        return eventually(lambda: self.page.wait_for_timeout(20) or look(), seconds=30)

    def saves(self, chapter, words):
        self.until(lambda: words in self.stored(chapter))
