"""Planning a book."""

from fastapi import APIRouter

from inkledger.actions import plans
from inkledger.api.expose import expose

router = APIRouter()
expose(router, "GET", "/books/{book}/plan", plans.get_outline)
expose(router, "POST", "/books/{book}/plan", plans.change_plan)
expose(router, "POST", "/books/{book}/entries/{entry_id}/advance", plans.advance_stage)
expose(router, "POST", "/books/{book}/relationships", plans.relate)
