"""Models, what they have cost, and requests answered by paste."""

from fastapi import APIRouter

from inkledger.actions import models, paste, usage
from inkledger.api.expose import expose

router = APIRouter()
expose(router, "GET", "/models", models.list_models)
expose(router, "POST", "/models", models.add_model)
expose(router, "GET", "/models/presets", models.list_providers)
expose(router, "POST", "/models/test", models.try_form)
expose(router, "POST", "/models/available", models.offered_models)
expose(router, "PUT", "/models/roles/{role}", models.assign_role)
expose(router, "DELETE", "/models/{name}", models.remove_model)
expose(router, "GET", "/usage", usage.read_usage)
expose(router, "GET", "/usage/health", usage.read_health)
expose(router, "POST", "/usage/resume", usage.resume_capped)
expose(router, "GET", "/paste", paste.list_paste_requests)
expose(router, "GET", "/paste/{request_id}", paste.show_paste_request)
expose(router, "POST", "/paste/{request_id}", paste.reply_to_paste_request)
expose(router, "DELETE", "/paste/{request_id}", paste.drop_paste_request)
