"""Sync with Feishu or Lark."""

from fastapi import APIRouter

from inkledger.actions import feishu
from inkledger.api.expose import expose

router = APIRouter()
expose(router, "GET", "/feishu/app", feishu.get_feishu_app)
expose(router, "PUT", "/feishu/app", feishu.set_feishu_app)
expose(router, "DELETE", "/feishu/app", feishu.forget_feishu_app)
expose(router, "POST", "/feishu/rebuild", feishu.rebuild_from_feishu)
expose(router, "GET", "/books/{book}/feishu", feishu.get_feishu)
expose(router, "POST", "/books/{book}/feishu", feishu.link_feishu)
expose(router, "DELETE", "/books/{book}/feishu", feishu.unlink_feishu)
expose(router, "PUT", "/books/{book}/feishu/options", feishu.set_feishu_options)
expose(router, "POST", "/books/{book}/feishu/sync", feishu.sync_feishu)
expose(router, "POST", "/books/{book}/feishu/answers", feishu.answer_feishu)
