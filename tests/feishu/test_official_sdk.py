"""The stand-in, driven over HTTP by the official SDK, whose classes say what the Open API's shapes are.

Every request that real syncs make is sent again as the SDK builds it. A path, a query parameter or a key that the SDK
does not know, in a request or in the answer, fails the test.
"""

import json
import re
from urllib.parse import parse_qsl, urlsplit

import pytest

from inkledger.feishu import client
from inkledger.feishu.account import app_of, save_app
from inkledger.feishu.client import connect
from tests.support.feishu import APP_ID, SECRET, Feishu

CALLS = """
drive.v1.file.list ListFile
drive.v1.file.create_folder CreateFolderFile
drive.v1.meta.batch_query BatchQueryMeta
wiki.v2.space.get_node GetNodeSpace
wiki.v2.space_node.list ListSpaceNode
wiki.v2.space_node.create CreateSpaceNode
contact.v3.user.get GetUser
docx.v1.document.create CreateDocument
docx.v1.document.get GetDocument
docx.v1.document_block.list ListDocumentBlock
docx.v1.document_block.batch_update BatchUpdateDocumentBlock
docx.v1.document_block.patch PatchDocumentBlock
docx.v1.document_block_children.create CreateDocumentBlockChildren
docx.v1.document_block_children.batch_delete BatchDeleteDocumentBlockChildren
bitable.v1.app.create CreateApp
bitable.v1.app.get GetApp
bitable.v1.app_table.list ListAppTable
bitable.v1.app_table.create CreateAppTable
bitable.v1.app_table.delete DeleteAppTable
bitable.v1.app_table_field.list ListAppTableField
bitable.v1.app_table_field.create CreateAppTableField
bitable.v1.app_table_record.search SearchAppTableRecord
bitable.v1.app_table_record.batch_create BatchCreateAppTableRecord
bitable.v1.app_table_record.batch_update BatchUpdateAppTableRecord
bitable.v1.app_table_record.batch_delete BatchDeleteAppTableRecord
"""


class Sdk:
    def __init__(self, address):
        import lark_oapi as lark

        self.lark, self.used = lark, set()
        builder = lark.Client.builder().app_id(APP_ID).app_secret(SECRET).domain(address)
        self.client = builder.log_level(lark.LogLevel.CRITICAL).build()
        self.calls = dict(line.split() for line in CALLS.strip().splitlines())

    def send(self, method, url, body):
        """Returns what the SDK understood of the answer."""
        parts = urlsplit(url)
        name, builder, found = self._find(method, parts.path)
        for key, value in [*found.groupdict().items(), *parse_qsl(parts.query)]:
            getattr(builder, key)(value)
        if body:
            [shape] = [kind for key, kind in builder.request_body.__annotations__.items() if key != "return"]
            builder.request_body(typed := shape(body))
            assert self._plain(typed) == pruned(body)
        call = self.client
        for step in name.split("."):
            call = getattr(call, step)
        self.used.add(name)
        response = call(builder.build())
        assert pruned(json.loads(response.raw.content).get("data", {})) == self._plain(
            getattr(response, "data", None) or {}
        )
        return response

    def _find(self, method, path):
        for name, stem in self.calls.items():
            service, version, *_ = name.split(".")
            builder = getattr(getattr(getattr(self.lark, service), version), f"{stem}Request").builder()
            request = builder.build()
            found = re.fullmatch(re.sub(r":(\w+)", r"(?P<\1>\\w+)", request.uri), path)
            if found and request.http_method.name == method:
                return name, builder, found
        raise AssertionError(f"The SDK has no {method} {path}")

    def _plain(self, typed):
        return pruned(json.loads(self.lark.JSON.marshal(typed)))


def pruned(value):
    """The SDK leaves nulls out."""
    if isinstance(value, dict):
        return {key: pruned(one) for key, one in value.items() if one is not None}
    return [*map(pruned, value)] if isinstance(value, list) else value


@pytest.fixture
def sdk(feishu, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with feishu.served() as address:
        sdk = Sdk(address)
        sdk.address = address
        sdk.lark.core.token.TokenManager.cache = sdk.lark.core.cache.LocalCache()
        yield sdk


def test_the_sdk_builds_every_request_and_reads_every_answer(unlinked, feishu, sdk, monkeypatch):
    class ThroughSdk(Feishu):
        def handle(self, method, url, authorization, content):
            if url.endswith(("/internal", "bot/v3/info")):  # the SDK signs in by itself, and has no class for bots
                return feishu.handle(method, url, authorization, content)
            raw = sdk.send(method, url, json.loads(content or "{}")).raw
            return raw.status_code, json.loads(raw.content)

    monkeypatch.setattr(client, "connect", ThroughSdk().connect)
    team = unlinked.link()
    team.sync_once()
    team.write(1, "雨下了三夜。", "## 渡口")
    feishu.document("第二章 灯").retitle("第二章　残灯")
    feishu.base["事件"].edit("断缆", None)
    feishu.base["作品"].edit("夜渡", None)
    assert (team.sync_once().pulled, team.captions[1]) == (1, "第二章 残灯")
    page = f"/open-apis/wiki/v2/spaces/{feishu.drive.space.node}/nodes"
    node = sdk.send("POST", page, {"obj_type": "docx", "node_type": "origin", "title": "章"}).data.node
    feishu.clock.sleep(feishu.lag)
    assert sdk.send("GET", f"/open-apis/wiki/v2/spaces/get_node?token={node.node_token}", {}).data.node.title == "章"
    assert sdk.send("GET", f"{page}?page_size=50", {}).data.items[0].obj_token == node.obj_token
    assert sdk.used == sdk.calls.keys()


def test_the_stand_in_enforces_the_limits_and_delays(unlinked, feishu, sdk, monkeypatch):
    monkeypatch.setattr(client, "connect", connect)
    save_app(unlinked.library.home, sdk.address, app_of(sdk.address, APP_ID, SECRET))
    unlinked.link()
    base, document = (feishu.drive.add(feishu.drive.folder, "试", kind).content for kind in ("bitable", "docx"))
    table = base["数据表"]
    records = f"/open-apis/bitable/v1/apps/{base.file.token}/tables/{table.id}/records"
    children = f"/open-apis/docx/v1/documents/{document.id}/blocks/{document.id}/children"

    def outcome(url, body, after=0):
        feishu.clock.sleep(after)
        response = sdk.send("POST", url, body)
        return response.raw.status_code, response.code

    def rows(count):
        return {"records": [{"fields": {"文本": "行"}}] * count}

    def blocks(count):
        return {"children": [{"block_type": 2, "text": {"elements": [{"text_run": {"content": "行"}}]}}] * count}

    once = f"{records}/batch_create?client_token=fe599b60-450f-46ff-b2ef-9f6675625b97"
    assert outcome(f"{records}/batch_create", rows(501), after=2) == (200, 1254104)
    assert [outcome(once, rows(2), after=1), outcome(once, rows(2)), len(table.rows)] == [(200, 0), (200, 0), 2]
    assert outcome(f"{records}/batch_create", rows(1)) == (200, 1254291)
    assert sdk.send("POST", f"{records}/search", {"automatic_fields": True}).data.items == []
    feishu.clock.sleep(2)
    assert sdk.send("POST", f"{records}/search", {"automatic_fields": True}).data.total == 2
    assert [outcome(f"{records}/search", {"automatic_fields": False}) for _ in range(20)][-1] == (200, 1254290)
    assert outcome(f"{records}/search?page_size=501", {"automatic_fields": False}, after=1) == (400, 99992402)
    feishu.bitable.most_records = 2
    assert outcome(f"{records}/batch_create", rows(1), after=1) == (200, 1254103)
    assert outcome(children, blocks(51)) == (400, 99992402)
    feishu.clock.sleep(1)
    assert [outcome(children, blocks(1)) for _ in range(4)] == [(200, 0)] * 3 + [(400, 99991400)]
    assert outcome(children, blocks(1), after=7200) == (400, 99991663)
