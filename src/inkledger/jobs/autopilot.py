"""The job that carries an autopilot run to its next gate."""

from inkledger.autopilot.phases import fly
from inkledger.autopilot.pilot import Pilot
from inkledger.jobs.kinds import Work


async def run(work: Work) -> None:
    await fly(Pilot(work.home, work.database, work.gateway, work.book_id, work.payload["run_id"]))
