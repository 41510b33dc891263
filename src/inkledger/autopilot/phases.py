"""The six phases. Each is left only when code has gone through its list."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from inkledger.autopilot.anchor import plan
from inkledger.autopilot.batches import write_batches
from inkledger.autopilot.checklists import checklist
from inkledger.autopilot.gates import approval, ask_for_help
from inkledger.autopilot.interview import interview
from inkledger.autopilot.model import PHASES, Phase
from inkledger.autopilot.pilot import Halt, Pilot
from inkledger.autopilot.polish import polish
from inkledger.autopilot.run import OpenRun
from inkledger.autopilot.validation import validate
from inkledger.llm.failures import ModelFailure, Paused
from inkledger.messages import Message

_WORK: dict[Phase, Callable[[Pilot], Awaitable[None]]] = {
    "start": partial(approval, kind="estimate"),
    "interview": interview,
    "plan": plan,
    "write": write_batches,
    "validate": validate,
    "polish": polish,
}
_PASSES = 3
"""A phase is gone through again if its list is not met, as when the author was editing meanwhile."""


async def fly(pilot: Pilot) -> None:
    """Until the run ends or reaches a gate. After any failure it can be called again."""
    try:
        with suppress(Halt):
            while not (state := await pilot.read(lambda run: run.state)).ended and state.gate is None:
                await _go_through(pilot, state.phase)
    except ModelFailure as failure:
        if failure.code != "rate_limited":
            raise
        raise Paused(failure.code, *failure.message) from failure


async def _go_through(pilot: Pilot, phase: Phase) -> None:
    for _ in range(_PASSES):
        await _WORK[phase](pilot)
        if not (unmet := await pilot.write(_leave)):
            return
    cure = Message("These are still not so. See to them, then resume:", "以下几项仍未满足，请处理后继续：")
    raise await ask_for_help(pilot, None, [cure, *unmet])


def _leave(run: OpenRun) -> list[Message]:
    unmet = [item for item, holds in checklist(run) if not holds]
    if not unmet:
        run.state.phase = PHASES[PHASES.index(run.state.phase) + 1]
    return unmet
