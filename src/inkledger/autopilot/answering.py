"""The author's word at a gate."""

from pydantic import Field

from inkledger.autopilot.interview import open_questions
from inkledger.autopilot.model import Gate, GateKind
from inkledger.autopilot.run import OpenRun
from inkledger.autopilot.ways_out import start_afresh
from inkledger.errors import BadInput, Conflict
from inkledger.manuscript.model import Value


class GateAnswer(Value):
    """With nothing set, it approves. At `questions` that leaves the rest to the model; at `help` it takes the draft."""

    gate: GateKind | None = Field(default=None, description="If given, the run must be waiting at this gate.")
    text: str = Field(default="", max_length=4000, description="What to do differently.")
    answers: list[str] = Field(default=[], max_length=10, description="To the open questions, in order.")


def answer(run: OpenRun, given: GateAnswer) -> None:
    state, text = run.state, given.text.strip()
    gate = state.gate
    if gate is None or given.gate not in (None, gate.kind):
        raise Conflict(
            "not_waiting",
            "The run is not waiting for that any more. Look at its board again.",
            "自动写作已不在这一步等待。请重新查看进度。",
        )
    if gate.kind == "questions":
        _hear(run, [one.strip() for one in given.answers] or [text])
    elif gate.kind == "help":
        _help(run, gate, text)
    elif not text:
        state.approved.append(gate.kind)
    elif gate.kind == "sketch":
        state.objections.append(f"{state.sketch}\n→ {text}")
        state.sketch = ""
    elif gate.kind == "anchor" and gate.chapter_id:
        start_afresh(run.record(gate.chapter_id), text)
    else:
        raise BadInput(
            "only_approval",
            "This step can only be approved. To change the run, start it anew; to change the text, edit it first.",
            "这一步只能确认。要改安排，请重新开始；要改正文，请先直接修改。",
        )
    state.gate = None


def try_again(run: OpenRun) -> None:
    """Resuming past a request for help, without a word: three more attempts, or a check of what the author changed."""
    gate = run.state.gate
    if gate and gate.kind == "help":
        if gate.chapter_id in run.contents.by_id and gate.chapter_id:
            start_afresh(run.record(gate.chapter_id), "")
        run.state.gate = None


def _hear(run: OpenRun, answers: list[str]) -> None:
    """A question that is passed over is left to the sketch."""
    state = run.state
    for asked, said in zip(open_questions(state), answers, strict=False):
        asked.answer = said[:4000]
    state.asked = [one for one in state.asked if one.answer]
    state.heard_enough = not any(answers)


def _help(run: OpenRun, gate: Gate, text: str) -> None:
    if gate.chapter_id is None or gate.chapter_id not in run.contents.by_id:
        run.state.steering += filter(None, [text])
    elif text:
        start_afresh(run.record(gate.chapter_id), text)
    else:
        record = run.record(gate.chapter_id)
        record.stage, record.accepted, record.retries, record.fixes = "checking", True, 0, 0
