"""The insight report."""

from fastapi import APIRouter

from inkledger.actions import insight
from inkledger.actions.tension import record_chapter_tension
from inkledger.api.expose import expose

router = APIRouter()
expose(router, "GET", "/books/{book}/insight", insight.get_insight)
expose(router, "POST", "/books/{book}/insight", insight.request_insight)
expose(router, "POST", "/books/{book}/insight/survey", insight.survey_book)
expose(router, "GET", "/books/{book}/insight/status", insight.insight_status)
expose(router, "GET", "/books/{book}/insight/price", insight.price_insight)
expose(router, "PUT", "/books/{book}/chapters/{n}/tension", record_chapter_tension)
