"""Waiting at the command line: for jobs, and for a pasted reply."""

from collections import Counter
from collections.abc import Awaitable, Callable, Collection
from typing import TYPE_CHECKING, TypeVar

from inkledger.cli.output import progress
from inkledger.messages import say

if TYPE_CHECKING:
    from inkledger.actions.library import Library

_Result = TypeVar("_Result")


def wait_for(library: "Library", job_ids: Collection[str]) -> None:
    """With a progress bar on a terminal."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from inkledger.actions.audits import wait_for_jobs
    from inkledger.jobs.requests import PENDING

    console, told = Console(stderr=True), set[str]()
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(say("Working", "处理中"), total=len(job_ids))

        def report(states: dict[str, str]) -> None:
            counts = Counter(states.values())
            bar.update(task, completed=sum(count for state, count in counts.items() if state not in PENDING))
            if counts["waiting"] and not told:
                told.add("waiting")
                progress(
                    say(
                        "Waiting for pasted replies: see `inkledger paste list`. You may stop and resume later.",
                        "正在等待粘贴回复，见 `inkledger paste list`。可以先退出，稍后再运行同一命令继续。",
                    )
                )

        wait_for_jobs(library, job_ids, report)


def answered(library: "Library", ask: Callable[[], Awaitable[_Result]]) -> _Result:
    """Run an action that calls a model, again and again while its request waits for a pasted reply."""
    import asyncio
    from contextlib import aclosing

    from inkledger.llm.failures import AwaitingPaste

    async def persist() -> _Result:
        told = ""
        async with aclosing(library.gateway):
            while True:
                try:
                    return await ask()
                except AwaitingPaste as waiting:
                    if told != str(waiting):
                        progress(told := str(waiting))
                    await asyncio.sleep(0.5)

    return asyncio.run(persist())
