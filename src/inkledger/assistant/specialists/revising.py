"""A rewrite of the one passage that was handed over."""

from dataclasses import dataclass

from inkledger.assistant.envelope import Envelope
from inkledger.assistant.seat import Seat
from inkledger.assistant.writes import Rewrite
from inkledger.manuscript.addresses import Address
from inkledger.manuscript.model import Heading
from inkledger.messages import say
from inkledger.writing.revising import Job, rewrite


@dataclass(frozen=True)
class Revising:
    heading: Heading
    address: Address
    job: Job


async def revise(seat: Seat, given: Revising) -> Envelope:
    heading, before = given.heading, given.job.passage
    after, warnings = await rewrite(seat.gateway, given.job)
    if after == before:
        return seat.answer(*warnings)
    write = Rewrite(chapter_id=heading.id, label=heading.caption, address=given.address, before=before, after=after)
    return seat.answer(say("Here is the passage, revised.", "这一段改成这样："), *warnings, write=write)
