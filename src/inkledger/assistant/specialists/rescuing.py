"""Ways forward for an author who is stuck."""

from inkledger.assistant.envelope import Envelope
from inkledger.assistant.seat import Seat
from inkledger.assistant.writes import KeepBranches
from inkledger.messages import say
from inkledger.writing.ways import Impasse, find_ways


async def rescue(seat: Seat, impasse: Impasse, chapter: str) -> Envelope:
    ways, warnings = await find_ways(seat.gateway, impasse)
    en = f"Ways on from {impasse.chapter}. Confirm to keep them as branches; then you can adopt one."
    text = say(en, f"{impasse.chapter}可以这样往下走。确认后存为分支，再挑一条采用。")
    return seat.answer(text, *warnings, write=KeepBranches(chapter=chapter, ways=ways))
