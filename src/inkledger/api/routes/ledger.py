"""Audits, notes, the bible and the ledger."""

from fastapi import APIRouter

from inkledger.actions import audits, bible, facts, notes, repairs, review
from inkledger.api.expose import expose

router = APIRouter()
expose(router, "GET", "/books/{book}/audit", audits.audit_report)
expose(router, "POST", "/books/{book}/rules", audits.check_rules)
expose(router, "POST", "/books/{book}/chapters/{n}/audit", audits.request_audit)
expose(router, "DELETE", "/books/{book}/chapters/{n}/audit", audits.cancel_audit)
expose(router, "GET", "/books/{book}/catch-up/price", audits.price_catch_up)
expose(router, "GET", "/books/{book}/catch-up", audits.get_catch_up)
expose(router, "POST", "/books/{book}/catch-up", audits.start_catch_up)
expose(router, "DELETE", "/books/{book}/catch-up", audits.cancel_catch_up)
expose(router, "POST", "/books/{book}/notes/{note_id}", notes.decide_note)
expose(router, "POST", "/books/{book}/review", review.review_notes)
expose(router, "GET", "/books/{book}/review/focus", review.get_review_focus)
expose(router, "POST", "/books/{book}/review/decisions", review.decide_notes)
expose(router, "GET", "/books/{book}/review/deadlines", review.list_deadlines)

expose(router, "GET", "/books/{book}/entries", bible.list_entries)
expose(router, "POST", "/books/{book}/entries", bible.add_entry)
expose(router, "GET", "/books/{book}/entries/{entry_id}", bible.get_entry)
expose(router, "PUT", "/books/{book}/entries/{entry_id}", bible.update_entry)
expose(router, "DELETE", "/books/{book}/entries/{entry_id}", bible.delete_entry)
expose(router, "GET", "/books/{book}/proposals", bible.list_proposals)
expose(router, "POST", "/books/{book}/proposals", bible.choose_proposals)

expose(router, "GET", "/books/{book}/facts", facts.list_facts)
expose(router, "POST", "/books/{book}/facts", facts.add_fact)
expose(router, "PATCH", "/books/{book}/facts/{fact_id}", facts.correct_fact)
expose(router, "DELETE", "/books/{book}/facts/{fact_id}", facts.delete_fact)
expose(router, "GET", "/books/{book}/state", facts.get_state)
expose(router, "GET", "/books/{book}/world", facts.get_world)
expose(router, "GET", "/books/{book}/foreshadows", facts.list_foreshadows)

expose(router, "POST", "/books/{book}/repairs", repairs.propose_repairs)
expose(router, "POST", "/books/{book}/repairs/accept", repairs.accept_repair)
expose(router, "POST", "/books/{book}/rename/preview", repairs.preview_rename)
expose(router, "POST", "/books/{book}/rename", repairs.rename)
