"""The kinds of background job, and the queues they wait in."""

from typing import TYPE_CHECKING, Any, NamedTuple

from inkledger.home import Home
from inkledger.messages import Message
from inkledger.settings import Settings
from inkledger.store.database import Database

if TYPE_CHECKING:
    from inkledger.llm.gateway import Gateway


class Kind(NamedTuple):
    queue: str
    label: Message
    runner: str
    """The module whose `async def run(work: Work)` does it. It is loaded when the first such job starts."""


class Work(NamedTuple):
    """What a runner is given. It may be run again from the start, so it must skip what it has already stored."""

    home: Home
    database: Database
    gateway: "Gateway"
    job_id: str
    book_id: str
    payload: dict[str, Any]
    trace_id: str


CATCH_UP = "catch-up"
"""The queue of every job that is part of a batch."""
KINDS = {
    "read": Kind("audit", Message("Reading facts", "提取事实"), "inkledger.jobs.auditing"),
    "audit": Kind("audit", Message("Audit", "审稿"), "inkledger.jobs.auditing"),
    "insight": Kind("insight", Message("Insight report", "洞察报告"), "inkledger.jobs.insight"),
    "feishu": Kind("feishu", Message("Feishu sync", "飞书同步"), "inkledger.jobs.feishu"),
    "autopilot": Kind("autopilot", Message("Autopilot", "自动写作"), "inkledger.jobs.autopilot"),
}


def per_worker(settings: Settings) -> dict[str, int]:
    """Jobs at once, by queue. A queue of their own keeps long jobs from holding up audits."""
    long_jobs = {"insight": 1, "feishu": 2, "autopilot": 4}
    return long_jobs | {"audit": settings.audits_per_worker, CATCH_UP: settings.catch_up_concurrency}


def per_book(settings: Settings) -> dict[str, int]:
    """Jobs at once, by queue, in all workers together."""
    return dict.fromkeys(per_worker(settings), 1) | {"audit": 2, CATCH_UP: settings.catch_up_concurrency}
