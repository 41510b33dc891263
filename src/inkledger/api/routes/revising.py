"""Passages, their revision, completions and branches."""

from fastapi import APIRouter

from inkledger.actions import branches, passages, revising
from inkledger.api.expose import expose
from inkledger.api.hanging_up import while_heard

router = APIRouter()
expose(router, "GET", "/books/{book}/chapters/{n}/scenes", passages.list_scenes)
expose(router, "POST", "/books/{book}/chapters/{n}/passage/read", passages.read_passage)
expose(router, "POST", "/books/{book}/chapters/{n}/passage", passages.edit_passage)
expose(router, "POST", "/books/{book}/chapters/{n}/revision", while_heard(revising.propose_revision))
expose(router, "POST", "/books/{book}/chapters/{n}/completion", while_heard(revising.complete_text))

expose(router, "POST", "/books/{book}/stuck", while_heard(branches.propose_branches))
expose(router, "GET", "/books/{book}/branches", branches.list_branches)
expose(router, "POST", "/books/{book}/branches", branches.add_branch)
expose(router, "PATCH", "/books/{book}/branches/{branch_id}", branches.update_branch)
expose(router, "POST", "/books/{book}/branches/{branch_id}/adopt", branches.adopt_branch)
