"""Calling actions from a script: plain blocking calls that fail only with `InkledgerError`."""

import asyncio
import logging
import threading
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, contextmanager
from contextvars import copy_context
from typing import TYPE_CHECKING, TypeVar

from pydantic import ValidationError

from inkledger.actions.library import Library
from inkledger.errors import BadInput
from inkledger.messages import say
from inkledger.settings import describe_invalid

if TYPE_CHECKING:
    from collections.abc import AsyncGenerator

    from inkledger.writing.events import Done, DraftEvent

_Result = TypeVar("_Result")
log = logging.getLogger("inkledger")
_ENGINE = threading.Lock()
"""A process has one job engine, however many libraries it opens."""


@contextmanager
def checking_arguments() -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        faults = describe_invalid(error)
        raise BadInput("usage", f"A value is not valid ({faults}).", f"参数有误（{faults}）。") from error


def wait_for(library: Library, job_ids: Collection[str]) -> None:
    from inkledger.actions.audits import wait_for_jobs

    told = False

    def report(states: dict[str, str]) -> None:
        nonlocal told
        if not told and (told := "waiting" in states.values()):
            _ask_for_paste()

    with _ENGINE:
        _outside_any_loop(lambda: wait_for_jobs(library, job_ids, report))


def follow_draft(
    library: Library,
    events: "AsyncGenerator[DraftEvent, None]",
    on_text: Callable[[str], object] | None,
    on_reset: Callable[[], object] | None,
) -> "Done":
    """The draft's warnings are given the hints that came before it."""
    from inkledger.writing.events import Done, Reset, Start, Status, Text

    async def follow() -> Done:
        async with aclosing(library.gateway), aclosing(events):
            hints: list[str] = []
            async for event in events:
                match event:
                    case Start():
                        hints = event.hints
                    case Status(kind="paste"):
                        _ask_for_paste()
                    case Text() if on_text:
                        on_text(event.text)
                    case Reset() if on_reset:
                        on_reset()
                    case Done():
                        done = event
        return done.model_copy(update={"warnings": [*hints, *done.warnings]})

    return _outside_any_loop(lambda: asyncio.run(follow()))


def _ask_for_paste() -> None:
    log.warning(
        say("Waiting for a pasted reply: see `inkledger paste list`.", "正在等待粘贴回复，见 `inkledger paste list`。")
    )


def _outside_any_loop(work: Callable[[], _Result]) -> _Result:
    """Model work needs an event loop of its own, and a notebook's thread already runs one."""
    if not _in_a_loop():
        return work()
    with ThreadPoolExecutor(1) as apart:
        return apart.submit(copy_context().run, work).result()


def _in_a_loop() -> bool:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return False
    return True
