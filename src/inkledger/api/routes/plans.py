"""Planning a book."""

from fastapi import APIRouter

from inkledger.actions import craft, planning, plans
from inkledger.api.expose import expose
from inkledger.api.hanging_up import while_heard

router = APIRouter()
expose(router, "GET", "/books/{book}/plan", plans.get_outline)
expose(router, "POST", "/books/{book}/plan", plans.change_plan)
expose(router, "POST", "/books/{book}/plan/proposals", while_heard(planning.propose_plan))
expose(router, "GET", "/books/{book}/promises", planning.list_promises)
expose(router, "POST", "/books/{book}/chapters/{n}/diagnosis", while_heard(planning.diagnose_chapter))
expose(router, "POST", "/books/{book}/entries/{entry_id}/advance", plans.advance_stage)
expose(router, "POST", "/books/{book}/relationships", plans.relate)

expose(router, "GET", "/books/{book}/craft", craft.get_craft)
expose(router, "GET", "/books/{book}/prompts", craft.list_prompts)
expose(router, "PUT", "/books/{book}/prompts/{name}", craft.set_prompt)
