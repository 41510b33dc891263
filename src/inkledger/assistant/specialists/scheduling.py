"""The agenda's answers and plans."""

from inkledger.agenda.model import Outcome
from inkledger.assistant.envelope import Envelope
from inkledger.assistant.replies import SourceLink
from inkledger.assistant.seat import Seat
from inkledger.assistant.writes import ChangeAgenda
from inkledger.messages import say


async def schedule(seat: Seat, outcome: Outcome) -> Envelope:
    if outcome.plan:
        return seat.answer(outcome.text, write=ChangeAgenda(plan=outcome.plan))
    return seat.answer(outcome.text, sources=[SourceLink(label=say("Agenda", "日程"), screen="agenda")])
