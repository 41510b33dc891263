"""The agenda."""

from fastapi import APIRouter, Response

from inkledger.actions import agenda
from inkledger.api.expose import CurrentLibrary, expose

router = APIRouter()
expose(router, "GET", "/agenda", agenda.list_agenda)
expose(router, "GET", "/agenda/week", agenda.get_week)
expose(router, "POST", "/agenda/propose", agenda.propose_agenda)
expose(router, "POST", "/agenda/apply", agenda.apply_agenda)
expose(router, "PATCH", "/agenda/items/{item_id}", agenda.tick_item)
expose(router, "POST", "/agenda/undo", agenda.undo_agenda)
expose(router, "POST", "/agenda/redo", agenda.redo_agenda)


@router.get("/agenda/export", operation_id="export_agenda", response_class=Response)
def export_agenda(library: CurrentLibrary) -> Response:
    """Download the agenda as an iCalendar file."""
    headers = {"Content-Disposition": "attachment; filename=agenda.ics"}
    return Response(agenda.export_agenda(library), media_type="text/calendar", headers=headers)
