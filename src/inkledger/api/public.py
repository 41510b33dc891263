"""Which routes scripts may rely on. The rest are the workbench's own, and a new one is too until it is listed here."""

from typing import Any

from fastapi import FastAPI

PUBLIC = frozenset(
    {
        "health",
        "list_shelf",
        "create_book",
        "get_book",
        "import_book",
        "export_book",
        "get_chapter",
        "replace_body",
        "undo_change",
        "write_draft",
        "audit_report",
        "check_rules",
        "request_audit",
        "price_catch_up",
        "start_catch_up",
        "get_catch_up",
        "cancel_catch_up",
        "decide_note",
        "list_facts",
        "add_fact",
        "search_book",
        "check_chapter_prose",
        "list_jobs",
        "list_paste_requests",
        "show_paste_request",
        "reply_to_paste_request",
    }
)
"""By operation id."""

_MARK = "An operation marked `x-internal` serves the workbench, and may change in any release. The others keep working."


class MarkedApp(FastAPI):
    """Its OpenAPI document tells the two kinds apart."""

    def openapi(self) -> dict[str, Any]:
        document = super().openapi()
        document["info"]["description"] = _MARK
        for operations in document["paths"].values():
            for operation in operations.values():
                if operation["operationId"] not in PUBLIC:
                    operation["x-internal"] = True
        return document
