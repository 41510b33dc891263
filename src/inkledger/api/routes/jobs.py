"""Background jobs."""

from fastapi import APIRouter

from inkledger.actions import jobs
from inkledger.api.expose import expose

router = APIRouter()
expose(router, "GET", "/jobs", jobs.list_jobs)
expose(router, "DELETE", "/books/{book}/jobs/{job_id}", jobs.cancel_job)
expose(router, "POST", "/books/{book}/jobs/{job_id}/resume", jobs.resume_job)
