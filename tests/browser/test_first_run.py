"""A newcomer's first minutes, with no model set up."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.desk import DRAFT, SLIP, Desk
from tests.support.auditor import Model, verdict
from tests.support.model_server import ModelServer, error
from tests.support.served import served

KEY = "sk-typed-in-the-browser"


@pytest.fixture
def desk(page):
    with served() as server:
        page.goto(server.address)
        yield Desk(page, server)


@pytest.mark.parametrize("locale", ["zh-CN"])
def test_a_key_is_tested_and_kept_and_the_sample_opens(desk, page):
    with ModelServer() as provider:
        Model(provider)
        page.get_by_label("服务商").select_option("custom")
        page.get_by_label("接口地址").fill(provider.base_url)
        page.get_by_label("API 密钥").fill(KEY)
        desk.click("获取模型列表")
        page.get_by_label("可用的模型").select_option("scripted")
        provider.say(error(401, "bad key"))
        desk.click("测试连接")
        expect(page.get_by_role("alert")).to_contain_text("密钥")
        desk.click("测试连接")
        desk.sees("连接成功")
        assert KEY in str(provider.requests[-1].headers)
    desk.click("使用这个模型")
    page.get_by_role("button", name="打开示例书").click()
    expect(page.get_by_role("textbox", name="正文")).to_contain_text("纪寒川")
    assert "token" not in page.url
    assert KEY not in page.evaluate("JSON.stringify(localStorage)")

    desk.click("设置", "link")
    page.get_by_label("审稿", exact=True).and_(page.get_by_role("combobox")).select_option("custom")
    desk.click("审稿与花费")
    page.get_by_label("我停笔后").check()
    page.get_by_label("每日上限").fill("5")
    desk.click("备份")
    desk.click("立即备份")
    expect(page.get_by_role("cell", name="手动")).to_be_visible()
    api = desk.server.api
    desk.until(lambda: api.get("/settings").json()["daily_cap"] == 5)
    assert api.get("/settings").json()["auto_audit"]
    assert api.get("/models").json()["roles"] == {"writer": "custom", "auditor": "custom"}
    desk.click("模型")
    desk.click("移除…")
    assert api.get("/models").json()["models"]
    desk.confirm("移除")
    desk.sees("起草和模型审稿需要一个模型")
    desk.click("外观与快捷键")
    page.get_by_label("主题").select_option("dark")
    page.get_by_label("Language").select_option("en")
    expect(page.get_by_role("heading", name="Settings")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


def test_an_empty_book_is_written_by_copy_and_paste(desk, page):
    page.get_by_label("Provider").select_option("paste")
    desk.click("Use this model")
    page.get_by_role("button", name="Start an empty book").click()
    page.get_by_label("Title").fill("米铺")
    page.get_by_label("Written in").select_option("zh")
    desk.click("Create")
    desk.click("Start the first chapter")
    desk.write("他去买米")

    request, answer = page.get_by_label("The request"), page.get_by_label("Paste the whole reply")
    assert "他去买米" in request.input_value()
    answer.fill(DRAFT)
    desk.click("Hand in")
    expect(desk.text).to_contain_text(SLIP)
    for _ in ("facts", "inspection"):
        expect(answer).to_have_value("")
        answer.fill(
            json.dumps(verdict() if '"findings"' in request.input_value() else {"facts": [], "summary": "买米"})
        )
        desk.click("Hand in")
    expect(page.locator(".audit-state")).to_have_text("Audited")


def test_a_page_without_the_token_says_how_to_sign_in(page, server):
    page.goto(f"{server.address.partition('#')[0]}#token=stale")
    expect(page.get_by_role("heading", name="Sign in to Inkledger")).to_be_visible()
