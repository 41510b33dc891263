"""The points at which a run waits for the author."""

from collections.abc import Sequence

from inkledger.autopilot.model import Gate, GateKind
from inkledger.autopilot.pilot import Halt, Pilot
from inkledger.autopilot.run import OpenRun
from inkledger.messages import Message


async def approval(pilot: Pilot, kind: GateKind, chapter_id: str | None = None) -> None:
    """Returns once the author has given it, or has said to go on without asking."""

    def passes(run: OpenRun) -> bool:
        state = run.state
        if kind not in state.approved and state.order.unattended:
            state.approved.append(kind)
        if kind not in state.approved:
            state.gate = Gate(kind=kind, chapter_id=chapter_id)
        return kind in state.approved

    if not await pilot.write(passes):
        raise Halt


async def ask_for_help(pilot: Pilot, chapter_id: str | None, reasons: Sequence[Message]) -> Halt:
    """No standing approval passes this one."""

    def stop(run: OpenRun) -> None:
        run.state.gate = Gate(kind="help", chapter_id=chapter_id, reasons=list(reasons))

    await pilot.write(stop)
    return Halt()
