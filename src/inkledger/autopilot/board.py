"""A run as the author sees it."""

from typing import Literal

from pydantic import Field

from inkledger.autopilot.checklists import checklist
from inkledger.autopilot.costs import Estimate, Spent, estimate, spent
from inkledger.autopilot.interview import TOPICS, open_questions
from inkledger.autopilot.model import Asked, GateKind, Grade, Order, Phase, Record, Stage, State, Stretch
from inkledger.autopilot.run import Run
from inkledger.llm.gateway import Gateway
from inkledger.manuscript.model import ChapterStatus, Heading, Value
from inkledger.settings import Settings

RunState = Literal["running", "waiting", "paste", "paused", "stopped", "cancelled", "done"]
Status = Literal["running", "waiting", "stopped", "done"]
_STATUS: dict[RunState, Status] = {"running": "running", "waiting": "waiting", "paste": "waiting", "done": "done"}
_OF_JOB: dict[str, RunState] = {"queued": "running", "running": "running", "waiting": "paste", "failed": "stopped"}


class RunChapter(Value):
    id: str
    number: int | None
    label: str
    title: str
    status: ChapterStatus
    length: int
    stage: Stage
    grade: Grade | None
    retries: int = Field(description="Attempts that were set aside.")


class Waiting(Value):
    kind: GateKind
    chapter_id: str | None
    reasons: list[str]
    questions: list[Asked]


class Check(Value):
    item: str
    holds: bool


class Topic(Value):
    name: str
    text: str
    assumed: bool


class Reported(Value):
    check: str
    chapter_id: str | None
    label: str
    quote: str
    message: str
    repaired: bool


class Board(Value):
    id: str = Field(description="Also the trace id of its calls and revisions.")
    book: str
    status: Status = Field(description="`stopped` covers paused and cancelled; `state` tells them apart.")
    state: RunState = Field(description="`waiting`: at a gate. `paste`: for a pasted reply.")
    message: str | None = Field(description="Why it is paused or stopped.")
    phase: Phase
    checklist: list[Check]
    gate: Waiting | None
    order: Order
    first: int
    sketch: str
    topics: list[Topic]
    outline: list[Stretch]
    steering: list[str]
    chapters: list[RunChapter]
    spent: Spent
    remaining: Estimate
    report: list[Reported]
    lessons: list[str]


def board_of(run: Run, gateway: Gateway, settings: Settings, job_state: str, job_message: str | None) -> Board:
    state, records = run.state, run.records(run.state.chapters)
    standing, gate = _standing(state, job_state), _waiting(state)
    finished = sum(record.stage in ("locked", "yours") for record in records.values())
    left = 0 if state.ended else state.granted - finished
    message = job_message if standing in ("paused", "stopped", "paste") else None
    labels = {one.id: one.label or one.title for one in run.contents.headings}
    return Board(
        id=run.id,
        book=run.book.name,
        status=_STATUS.get(standing, "stopped"),
        state=standing,
        message="\n".join(gate.reasons) if gate and gate.reasons else message,
        phase=state.phase,
        checklist=[Check(item=str(item), holds=holds) for item, holds in checklist(run)] if not state.ended else [],
        gate=gate,
        order=state.order,
        first=state.first,
        sketch=state.sketch,
        topics=[
            Topic(name=str(name), **dict(state.settled[key])) for key, name in TOPICS.items() if key in state.settled
        ],
        outline=state.stretches,
        steering=state.steering,
        chapters=[_chapter(heading, records[heading.id]) for heading in run.headings(state.chapters)],
        spent=spent(run, settings),
        remaining=estimate(gateway, run.book.language, left, run.length, parallel=bool(state.order.parallel)),
        report=[
            Reported(**dict(line) | {"message": str(line.message), "label": labels.get(line.chapter_id or "", "")})
            for line in state.report
        ],
        lessons=state.lessons,
    )


def _standing(state: State, job_state: str) -> RunState:
    if state.ended:
        return "cancelled" if state.cancelled else "done"
    if state.gate:
        return "stopped" if state.gate.kind == "help" else "waiting"
    return _OF_JOB.get(job_state, "paused")


def _waiting(state: State) -> Waiting | None:
    if state.gate is None or state.ended:
        return None
    gate = state.gate
    reasons = [str(reason) for reason in gate.reasons]
    return Waiting(kind=gate.kind, chapter_id=gate.chapter_id, reasons=reasons, questions=open_questions(state))


def _chapter(heading: Heading, record: Record) -> RunChapter:
    shown = {name: getattr(heading, name) for name in ("id", "number", "label", "title", "status", "length")}
    return RunChapter(**shown, stage=record.stage, grade=record.grade, retries=len(record.attempts))
