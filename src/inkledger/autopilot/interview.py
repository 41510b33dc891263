"""Phase 1: questions in five layers, until everything is settled in a sketch that the author approves."""

from collections.abc import Iterable

from inkledger.autopilot.gates import approval
from inkledger.autopilot.model import Asked, Gate, Settled, State
from inkledger.autopilot.pilot import Halt, Pilot, Question
from inkledger.autopilot.replies import InterviewReply, SketchReply, Topic
from inkledger.autopilot.run import OpenRun, Run
from inkledger.autopilot.story import story_before, wishes
from inkledger.messages import Message
from inkledger.text.sentences import head

LAYERS = ("feeling", "motive", "expectation", "imagination", "blind_spots")
TOPICS = {
    "hook": Message("Hook", "卖点"),
    "question": Message("The question chapter 1 raises", "首章悬念"),
    "rules": Message("The world's rules and their price", "世界规则与代价"),
    "lead": Message("What the lead wants and needs", "主角想要的与需要的"),
    "conflict": Message("The antagonist's own reasons", "对手自己的理由"),
    "ladder": Message("The ladder of escalation", "冲突的阶梯"),
    "midpoint": Message("The midpoint turn", "中点转折"),
    "foreshadow": Message("The main foreshadow", "主伏笔"),
    "theme": Message("Theme", "主题"),
    "voice": Message("Narrative voice", "叙述口吻"),
    "length": Message("Length", "篇幅"),
    "title": Message("Title", "书名"),
}
SHORT_TOPICS = ("hook", "lead", "conflict", "rules", "theme", "length")
LONGEST_SKETCH = 500
_SHORT_LAYERS = (LAYERS[:3], LAYERS[3:])
_QUESTIONS_A_ROUND = 3
_LONGEST_TOPIC = 400


async def interview(pilot: Pilot) -> None:
    while enquiry := await pilot.read(_next_round):
        reply = await pilot.ask("assistant", enquiry, InterviewReply)
        if await pilot.write(_put_questions, reply):
            raise Halt
    if request := await pilot.read(_sketching):
        question, needed = request
        sketch = await pilot.ask("writer", question, SketchReply, lambda reply: _lack(reply, needed))
        await pilot.write(_keep_sketch, sketch)
    await approval(pilot, "sketch")


def unsettled(state: State) -> list[str]:
    """A book that is under way has settled them already."""
    return [topic for topic in TOPICS if topic not in state.settled] if state.is_new else []


def _to_ask(state: State) -> list[str]:
    return [topic for topic in unsettled(state) if topic in SHORT_TOPICS or not state.order.short]


def _next_round(run: Run) -> Question | None:
    state = run.state
    rounds = _SHORT_LAYERS if state.order.short else [(layer,) for layer in LAYERS]
    if state.heard_enough or state.order.unattended or state.rounds >= len(rounds) or not _to_ask(state):
        return None
    layers = run.section("layer", *(run.prompts.render(f"layer.{layer}") for layer in rounds[state.rounds]))
    sections = [*wishes(run), _talk(run), _topics(run, _to_ask(state)), layers]
    return Question("interview", f"interview/{state.rounds}", sections)


def _put_questions(run: OpenRun, reply: InterviewReply) -> bool:
    """Returns whether there is anything to ask."""
    state = run.state
    state.rounds += 1
    _settle(state, reply.settled, assumed=False)
    asked = [
        Asked(topic=one.topic, question=one.question, suggestions=list(filter(None, one.suggestions))[:3])
        for one in reply.questions
        if one.question and _to_ask(state)
    ]
    state.asked += asked[:_QUESTIONS_A_ROUND]
    state.gate = Gate(kind="questions") if asked else None
    return bool(asked)


def open_questions(state: State) -> list[Asked]:
    return [one for one in state.asked if not one.answer]


def _sketching(run: Run) -> tuple[Question, list[str]] | None:
    state = run.state
    if state.sketch:
        return None
    sections = [
        *wishes(run),
        *story_before(run, state.first, state.order.idea),
        _talk(run),
        run.section("settled", *(f"- {topic}: {one.text}" for topic, one in state.settled.items())),
        run.section("objections", *state.objections),
        _topics(run, list(TOPICS) if state.objections and state.is_new else unsettled(state)),
        run.prompts.render("sketch.new" if state.is_new else "sketch.onward", longest=LONGEST_SKETCH),
    ]
    return Question("sketch", f"sketch/{len(state.objections)}", sections), unsettled(state)


def _lack(reply: SketchReply, needed: list[str]) -> str:
    given = {one.topic.lower() for one in reply.settled if one.text}
    if missing := [topic for topic in needed if topic not in given]:
        return f"`settled` lacks {', '.join(missing)}."
    if not head(reply.sketch, LONGEST_SKETCH) or len(reply.sketch) > 1.2 * LONGEST_SKETCH:
        return f"`sketch` must have 1 to {LONGEST_SKETCH} characters, and had {len(reply.sketch)}."
    return ""


def _keep_sketch(run: OpenRun, reply: SketchReply) -> None:
    state = run.state
    state.sketch, state.heard_enough = head(reply.sketch, LONGEST_SKETCH), True
    if state.is_new:
        free = (one for one in reply.settled if state.objections or one.topic.lower() not in state.settled)
        _settle(state, free, assumed=True)


def _settle(state: State, topics: Iterable[Topic], *, assumed: bool) -> None:
    for one in topics:
        topic, text = one.topic.lower(), one.text[:_LONGEST_TOPIC]
        if topic in TOPICS and text and (topic not in state.settled or state.settled[topic].text != text):
            state.settled[topic] = Settled(text=text, assumed=assumed)


def _talk(run: Run) -> str:
    return run.section("talk", *(f"Q: {one.question}\nA: {one.answer}" for one in run.state.asked if one.answer))


def _topics(run: Run, topics: list[str]) -> str:
    return run.section("topics", *(f"- {topic}: {TOPICS[topic].pick(run.book.language)}" for topic in topics))
