"""Autopilot and its working ledger."""

from fastapi import APIRouter

from inkledger.actions import autopilot, working
from inkledger.api.expose import expose

router = APIRouter()
_RUN = "/books/{book}/autopilot"

expose(router, "GET", _RUN, autopilot.get_autopilot)
expose(router, "POST", _RUN, autopilot.start_autopilot)
expose(router, "DELETE", _RUN, autopilot.cancel_autopilot)
expose(router, "POST", f"{_RUN}/answer", autopilot.answer_autopilot)
expose(router, "POST", f"{_RUN}/steer", autopilot.steer_autopilot)
expose(router, "POST", f"{_RUN}/pause", autopilot.pause_autopilot)
expose(router, "POST", f"{_RUN}/resume", autopilot.resume_autopilot)
expose(router, "GET", "/books/{book}/working-ledger", working.get_working_ledger)
expose(router, "PATCH", "/books/{book}/working-ledger", working.steer_working_ledger)
expose(router, "GET", "/autopilot/preferences", autopilot.get_autopilot_preferences)
expose(router, "PATCH", "/autopilot/preferences", autopilot.set_autopilot_preferences)
