"""A sync with Feishu as a job. Each one asks for the next, which is the timer."""

import asyncio
from contextlib import closing
from functools import partial
from threading import Event

from inkledger.errors import InkledgerError
from inkledger.feishu.account import load_app
from inkledger.feishu.client import Client
from inkledger.feishu.links import FeishuOptions
from inkledger.feishu.sync import sync_book
from inkledger.jobs.edits import audit_changed
from inkledger.jobs.kinds import Work
from inkledger.jobs.requests import request_job
from inkledger.manuscript.books import find_book
from inkledger.settings import load_settings
from inkledger.store.tables.feishu import FeishuLinkRow


async def run(work: Work) -> None:
    stop = Event()
    try:
        await asyncio.to_thread(_sync, work, stop)
    finally:
        stop.set()  # a thread outlives its cancelled task


def _sync(work: Work, stop: Event) -> None:
    audit = partial(audit_changed, load_settings(work.home), work.gateway)
    try:
        with closing(Client(load_app(work.home), stop)) as client:
            sync_book(work.database, client, work.book_id, whole=bool(work.payload.get("whole")), then=audit)
    except InkledgerError:
        if not stop.is_set():
            _ask_for_next(work)
        raise
    _ask_for_next(work)


def _ask_for_next(work: Work) -> None:
    with work.database.write() as session:
        link = session.get(FeishuLinkRow, work.book_id)
        if link and (minutes := FeishuOptions(**link.options).every):
            request_job(session, find_book(session, work.book_id), "feishu", delay=minutes * 60)
