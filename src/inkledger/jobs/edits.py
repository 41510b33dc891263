"""Auditing what an edit has changed."""

from typing import TYPE_CHECKING

from inkledger.changes.record import Change
from inkledger.changes.text import paragraphs_in
from inkledger.jobs.requests import request_audit
from inkledger.settings import Settings

if TYPE_CHECKING:
    from inkledger.llm.gateway import Gateway


def audit_changed(settings: Settings, gateway: "Gateway", change: Change) -> None:
    """With auto-audit on, ask for an audit of each chapter whose words have changed, once the editing pauses."""
    if not (settings.auto_audit and change.old_texts and gateway.configured("auditor")):
        return
    for chapter_id, old in change.old_texts.items():
        row = change.chapter_row(chapter_id, deleted_too=True)
        if row.deleted or row.kind == "front" or not row.story_hash:
            continue
        if [one.text for one in old] != [one.text for one in paragraphs_in(change, chapter_id)]:
            request_audit(change.session, change.book, chapter_id, delay=settings.audit_pause_seconds)
