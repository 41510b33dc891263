"""Commands for background jobs."""

from typing import TYPE_CHECKING, Annotated

import typer

from inkledger.cli.options import argument, option
from inkledger.cli.output import AsJson, BookName, open_library, show
from inkledger.cli.tables import table
from inkledger.messages import say

if TYPE_CHECKING:
    from inkledger.actions.jobs import JobList
    from inkledger.jobs.listing import Job

commands = typer.Typer(name="jobs", help=say("List, cancel and resume background jobs.", "查看、取消和继续后台任务。"))
_JobId = Annotated[str, argument("A job's id.", "任务的 id。", metavar="JOB")]
_STATES = {
    "queued": "排队中",
    "running": "进行中",
    "waiting": "等待粘贴",
    "paused": "已暂停",
    "failed": "失败",
    "done": "已完成",
    "cancelled": "已取消",
}


@commands.callback(invoke_without_command=True)
def _bare(context: typer.Context, as_json: AsJson = False) -> None:
    if context.invoked_subcommand is None:
        list_jobs(as_json=as_json)


@commands.command("list", help=say("List the jobs that are not over.", "列出尚未结束的任务。"))
def list_jobs(
    book: Annotated[str | None, argument("Default: all books.", "书的简称；默认全部的书。", metavar="BOOK")] = None,
    finished: Annotated[bool, option("Finished ones too.", "包括已结束的。", "--all")] = False,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions import jobs

    with open_library() as library:
        _show(jobs.list_jobs(library, book, finished), as_json)


@commands.command(help=say("Stop a job. What it has stored is kept.", "停止任务；已保存的结果保留。"))
def cancel(book: BookName, job: _JobId, as_json: AsJson = False) -> None:
    from inkledger.actions.jobs import cancel_job

    with open_library() as library:
        _show(cancel_job(library, book, job), as_json)


@commands.command(help=say("Go on with a job that paused or failed, and wait.", "继续已暂停或失败的任务，并等待完成。"))
def resume(
    book: BookName,
    job: _JobId,
    wait: Annotated[bool, option("Wait until it ends.", "等到任务结束。")] = True,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions import jobs
    from inkledger.cli.waiting import wait_for
    from inkledger.errors import ServiceFailure

    with open_library() as library:
        job_ids = jobs.resume_job(library, book, job).job_ids
        if wait:
            wait_for(library, job_ids)
        left = jobs.list_jobs(library, book)
    if why := next((one.message for one in left.jobs if one.id == job and wait), None):
        raise ServiceFailure("job_stopped", why, why)
    _show(left, as_json)


def _show(listed: "JobList", as_json: bool) -> None:
    show(listed, table(map(_describe, listed.jobs)) or say("No jobs.", "没有任务。"), as_json)


def _describe(job: "Job") -> str:
    subject = job.chapter_label or (f"{job.done}/{job.total}" if job.total else "")
    cells = (job.id, job.book, f"{job.label} {subject}".strip(), say(job.state, _STATES[job.state]), job.message)
    return "\t".join(filter(None, cells))
