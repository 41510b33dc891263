"""The main agent: gather the input, call exactly one specialist function, and check what comes back."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from inkledger.actions.opened import Opened
from inkledger.assistant.envelope import Envelope
from inkledger.assistant.errand import Errand, Task
from inkledger.assistant.gathering import bible, queries, story
from inkledger.assistant.gathering.agenda import agenda
from inkledger.assistant.lookup import the_book
from inkledger.assistant.seat import Seat
from inkledger.assistant.stamps import stamp
from inkledger.errors import ServiceFailure
from inkledger.manuscript.contents import read_contents
from inkledger.store.acting import new_trace

_GATHERERS: dict[str, Callable[[Errand], Task]] = {
    gather.__name__: gather
    for gather in (
        queries.answer, queries.search, queries.progress, queries.notes, queries.check_prose, queries.trends,
        queries.critique, bible.show, bible.state, bible.create, bible.change, bible.delete, bible.record_state,
        story.show_outline, story.outline, story.clear_outline, story.draft, story.revise, story.rescue,
        story.adopt_branch, story.audit,
    )
}  # fmt: skip


class Delivered(NamedTuple):
    envelope: Envelope
    stamps: dict[str, str]
    """How the targets of its write stood before the specialist began."""


async def dispatch(errand: Errand) -> Delivered:
    task, stamps = await asyncio.to_thread(_gather, errand)
    envelope = await task.run(Seat(task.role, task.function, errand.library.gateway, new_trace()))
    touches = envelope.db_action.touches() if envelope.db_action else set()
    for resource, verb, _ in touches:
        task.role.require(resource, verb)
    if not touches <= set(task.scope):
        raise ServiceFailure(
            "out_of_scope",
            f"The {task.role.name} proposed a change that you did not ask for. It was dropped; ask again.",
            f"{task.role.title.zh}提出了你没有要求的修改，已丢弃。请重试。",
        )
    return Delivered(envelope, {target: stamps[target] for *_, target in touches if target in stamps})


def _gather(errand: Errand) -> tuple[Task, dict[str, str]]:
    with errand.library.database.read() as session:
        if errand.intent.function == "agenda":
            if errand.addressed:
                errand.addressed.require("agenda", "query")
            return agenda(errand, session), {}
        errand.book = book = the_book(errand, session)
        errand.opened = Opened(session, book, read_contents(session, book))
        task = _GATHERERS[errand.intent.function](errand)
        return task, {target: stamp(errand.opened, target) for *_, target in task.scope}
