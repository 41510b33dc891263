"""Requests about the agenda."""

from functools import partial

from sqlalchemy.orm import Session

from inkledger.agenda.deciding import decide
from inkledger.agenda.situation import gather
from inkledger.agenda.wording import item_line
from inkledger.assistant.errand import Errand, Task, Unclear
from inkledger.assistant.roles import Role
from inkledger.assistant.specialists.scheduling import schedule
from inkledger.messages import Message, say

_KEEPS = Message("Keeps the agenda: events, to-dos and goals.", "掌管日程：事件、待办和目标。")
SCHEDULER = Role(
    name="scheduler",
    title=Message("Scheduler", "日程"),
    persona=_KEEPS,
    when=_KEEPS,
    example=Message("Meeting tomorrow at 3pm", "明天下午三点开项目会"),
    may={"query": ["agenda"], "upsert": ["agenda"]},
)


def agenda(errand: Errand, session: Session) -> Task:
    if not (request := errand.intent.agenda):
        raise Unclear(say("What should I do on the agenda, and when?", "要在日程里做什么？什么时间？"), "agenda")
    outcome = decide(request, gather(session, errand.now, errand.message.book), errand.picks.get("item"))
    if outcome.kind == "question":
        raise Unclear(outcome.text, outcome.missing or "target")
    if outcome.kind == "choice":
        raise Unclear(outcome.text, "item", {item.id: item_line(item, errand.now) for item in outcome.items})
    return Task(SCHEDULER, request.verb, partial(schedule, outcome=outcome), [("agenda", "upsert", "new")])
