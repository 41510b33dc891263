"""Starting, following and steering autopilot."""

from pydantic import Field

from inkledger.actions.library import Library
from inkledger.actions.opened import open_book
from inkledger.actions.registry import action
from inkledger.autopilot import answering
from inkledger.autopilot.answering import GateAnswer
from inkledger.autopilot.board import Board, board_of
from inkledger.autopilot.model import Order
from inkledger.autopilot.preferences import Preferences, load_preferences, save_preferences
from inkledger.autopilot.run import OpenRun, latest_run, no_run, open_run
from inkledger.autopilot.starting import start
from inkledger.changes.change import open_change
from inkledger.jobs.requests import cancel_jobs, request_job
from inkledger.jobs.status import job_status
from inkledger.ledger.working import Line
from inkledger.manuscript.model import Value

_KIND = "autopilot"


class Flight(Value):
    run: Board | None = Field(description="The latest, finished or not.")


class Resumption(Value):
    budget: float | None = Field(default=None, gt=0, le=1e9, description="A new total for the run.")
    unattended: bool | None = None


class Steering(Value):
    text: Line


@action(writes=False)
def get_autopilot(library: Library, book: str) -> Flight:
    """The board of a book's latest run."""
    with open_book(library, book) as (session, found, _):
        if (run := latest_run(session, found)) is None:
            return Flight(run=None)
        job = job_status(session, found, _KIND)
        return Flight(run=board_of(run, library.gateway, library.settings, job.state, job.message))


@action(writes=True)
def start_autopilot(library: Library, book: str, order: Order) -> Board:
    """Set up a run. Unless it is unattended, nothing is spent until its estimate is approved."""
    with open_change(library.database, book, "autopilot") as change:
        run = start(change, library.gateway, order, load_preferences(library.home))
        if order.unattended:
            run.state.gate = None
            _request(run)
        run.save()
    return latest_board(library, book)


@action(writes=True)
def answer_autopilot(library: Library, book: str, answer: GateAnswer) -> Board:
    """Approve the gate at which the run waits, answer its questions, or say what to do differently."""
    with open_run(library.database, book) as run:
        answering.answer(run, answer)
        _request(run)
    return latest_board(library, book)


@action(writes=True)
def steer_autopilot(library: Library, book: str, steering: Steering) -> Board:
    """From the next chapter on, the outline and the drafts follow this sentence."""
    with open_run(library.database, book) as run:
        run.state.steering.append(steering.text)
    return latest_board(library, book)


@action(writes=True)
def pause_autopilot(library: Library, book: str) -> Board:
    """Stop at once. Only the calls in flight are lost."""
    with open_run(library.database, book) as run:
        cancel_jobs(run.session, run.book, _KIND)
    return latest_board(library, book)


@action(writes=True)
def resume_autopilot(library: Library, book: str, resumption: Resumption) -> Board:
    """Go on with a run that is paused or stopped. One at a gate goes on only if it is now unattended."""
    with open_run(library.database, book) as run:
        state, job = run.state, job_status(run.session, run.book, _KIND)
        state.order = state.order.model_copy(update=resumption.model_dump(exclude_none=True))
        state.failures += job.state == "failed"
        answering.try_again(run)
        if state.gate and state.order.unattended:
            answering.answer(run, GateAnswer())
        if state.gate is None and job.state != "running":
            _request(run)
    return latest_board(library, book)


@action(writes=True)
def cancel_autopilot(library: Library, book: str) -> Board:
    """End the run for good. What it has written and planned stays in the book."""
    with open_run(library.database, book) as run:
        run.state.cancelled = True
        cancel_jobs(run.session, run.book, _KIND)
    return latest_board(library, book)


@action(writes=False)
def get_autopilot_preferences(library: Library) -> Preferences:
    """What every run starts from, with the style and lessons of earlier books."""
    return load_preferences(library.home)


@action(writes=True)
def set_autopilot_preferences(library: Library, preferences: Preferences) -> Preferences:
    """Only the fields that are given change."""
    given = {name: getattr(preferences, name) for name in preferences.model_fields_set}
    save_preferences(library.home, load_preferences(library.home).model_copy(update=given))
    return load_preferences(library.home)


def autopilot_job(library: Library, book: str) -> str | None:
    with open_book(library, book) as (session, found, _):
        return job_status(session, found, _KIND).job_id


def _request(run: OpenRun) -> None:
    request_job(run.session, run.book, _KIND, {"run_id": run.id}, trace_id=run.id)


def latest_board(library: Library, book: str) -> Board:
    if board := get_autopilot(library, book).run:
        return board
    with open_book(library, book) as opened:
        raise no_run(opened.book)
