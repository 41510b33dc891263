import socket
import threading

import pytest
import uvicorn
from playwright.sync_api import expect

from inkledger.api.app import create_app
from tests.browser.desk import Desk
from tests.support.books import entry, make_book
from tests.support.feishu import APP_ID, SECRET, Feishu
from tests.support.feishu.team import Team
from tests.support.served import eventually


@pytest.fixture
def address(library):
    """Of a server in this process, since the stand-in's clock must be its own."""
    app = create_app(library)
    config = uvicorn.Config(app, log_config=None, lifespan="off", ws="none", timeout_graceful_shutdown=1)
    with socket.create_server(("127.0.0.1", 0)) as listener, app.state.background.running():
        server = uvicorn.Server(config)
        (thread := threading.Thread(target=server.run, args=([listener],))).start()
        eventually(lambda: server.started)
        yield f"http://127.0.0.1:{listener.getsockname()[1]}/"
        app.state.background.stopping.set()
        server.should_exit = True
        thread.join()


def test_linking_settling_and_rebuilding(library, monkeypatch, address, page):
    feishu, desk = Feishu().stand_in(monkeypatch), Desk(page, None)
    make_book(library, "雨下了一夜，河水涨过了第三级石阶。\n门开了。", entries=[entry("沈舟")])
    page.goto(f"{address}#token={library.home.token()}")
    expect(page.get_by_role("heading", name="Inkledger")).to_be_visible()
    page.goto(f"{address}#/books/book/feishu")
    page.get_by_label("App ID").fill(APP_ID)
    page.get_by_label("App Secret").fill("mistyped")
    desk.click("Check and save")
    desk.sees("does not accept the app's ID and secret")
    page.get_by_label("App Secret").fill(SECRET)
    desk.click("Check and save")
    page.get_by_label("Address of the folder").fill(feishu.drive.folder.url)
    desk.click("Link and sync")
    desk.sees("Took in 0")

    team = Team(library, feishu)
    team.write(1, "雨下了三夜，河水涨过了第三级石阶。", "门开了。")
    feishu.document("第一章").write(0, "雨下了一夜，河水漫上了码头。")
    feishu.base["人物"].edit("沈舟", None)
    feishu.clock.sleep(10)
    page.get_by_label("Timer").select_option("15")
    desk.sees("Next:")
    desk.click("Sync now")
    desk.sees("Waiting for your word (2)")
    desk.accessible()
    desk.click("Take Feishu's")
    desk.click("Put it back in Feishu")
    desk.until(lambda: team.texts(1)[0] == "雨下了一夜，河水漫上了码头。" and feishu.base["人物"].rows)
    desk.sees("Next:")

    desk.click("Unlink…")
    desk.confirm("Unlink")
    page.goto(f"{address}#/")
    desk.click("Rebuild a book from Feishu…")
    page.get_by_label("Address of the book's Base").fill(feishu.base.file.url)
    desk.click("Rebuild")
    desk.sees("Took in 3")
    assert Team(library, feishu, "book-2").texts(1) == team.texts(1)
