"""The forms in which the models answer. They are lenient; what a step cannot do without, it checks itself."""

from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator

from inkledger.audit.replies import Score, Text

Texts = Annotated[list[Text], BeforeValidator(lambda value: value if isinstance(value, list) else [value or ""])]


def _as_rank(value: Any) -> int:
    """0 where none is given."""
    digits = "".join(filter(str.isdecimal, str(value or "").partition(".")[0]))
    return int(digits[:6] or 0)


Rank = Annotated[int, BeforeValidator(_as_rank)]


class Topic(BaseModel):
    topic: Text = ""
    text: Text = ""


class Enquiry(BaseModel):
    topic: Text = ""
    question: Text = ""
    suggestions: Texts = []


class InterviewReply(BaseModel):
    settled: list[Topic] = []
    questions: list[Enquiry] = []


class SketchReply(BaseModel):
    settled: list[Topic] = []
    sketch: Text


class Person(BaseModel):
    name: Text = ""
    aliases: Texts = []
    gender: Text = ""
    profile: Text = ""
    voice: Text = ""
    motive: Text = ""


class Thing(BaseModel):
    kind: Text = ""
    name: Text = ""
    note: Text = ""


class Hint(BaseModel):
    name: Text = ""
    note: Text = ""
    planted: Rank = 0
    due: Rank = 0


class Part(BaseModel):
    last: Rank = 0
    title: Text = ""
    course: Text = ""


class Voice(BaseModel):
    perspective: Text = ""
    vocabulary: Text = ""
    syntax: Text = ""
    rhetoric: Text = ""
    emotion: Text = ""
    dialogue: Text = ""


class Doubt(BaseModel):
    question: Text = ""
    settled_by: Text = ""


class PlanReply(BaseModel):
    genre: Text = ""
    characters: list[Person] = []
    things: list[Thing] = []
    red_lines: Texts = []
    foreshadows: list[Hint] = []
    parts: list[Part] = []
    style: Voice = Voice()
    goal: Text = ""
    core: Texts = []
    open: list[Doubt] = []


class Directed(BaseModel):
    number: Rank = 0
    title: Text = ""
    goal: Text = ""
    conflict: Text = ""
    cast: Texts = []
    viewpoint: Text = ""
    beats: Texts = []
    avoid: Texts = []
    hook: Text = ""
    promise: Text = ""
    payoff: Text = ""
    kind: Text = ""
    climax: bool = False
    depends_on: list[Rank] = []


class DirectionReply(BaseModel):
    so_far: Text = ""
    chapters: list[Directed]
    characters: list[Person] = []
    foreshadows: list[Hint] = []


class RouteReply(BaseModel):
    jobs: Texts
    opening: Text = ""
    scenes: Texts = []


class Mended(BaseModel):
    number: Rank = 0
    text: Text = ""


class FixReply(BaseModel):
    paragraphs: list[Mended]
    mistaken: list[Mended] = []


class Rubric(BaseModel):
    opening: Score
    plot: Score
    character: Score
    dialogue: Score
    suspense: Score
    pacing: Score
    showing: Score
    language: Score


class Answer(BaseModel):
    number: Rank = 0
    quote: Text = ""
    human: bool = False


class Complaint(BaseModel):
    quote: Text = ""
    message: Text = ""


class Checked(BaseModel):
    check: Text = ""
    passed: bool = True
    quote: Text = ""
    message: Text = ""


class Shown(BaseModel):
    text: Text = ""
    quote: Text = ""


class CoreSwap(BaseModel):
    enters: Text = ""
    leaves: Rank = 0
    quote: Text = ""
    settled_by: Text = ""


class WriteBack(BaseModel):
    verified: list[Shown] = []
    settled: list[Rank] = []
    opened: list[Doubt] = []
    swap: CoreSwap | None = None
    next: Text = ""


class GradeReply(BaseModel):
    answers: list[Answer]
    checks: list[Checked] = []
    objections: list[Complaint] = []
    rubric: Rubric
    weakest: Text = ""
    tension: Score = 3
    best: Text = ""
    ledger: WriteBack = WriteBack()


class Clash(BaseModel):
    quote: Text = ""
    against: Text = ""
    level: Score = 3
    message: Text = ""


class CrossCheckReply(BaseModel):
    clashes: list[Clash]


class LastLookReply(BaseModel):
    opening: list[Complaint] = []
    pacing: Text = ""
    goal: Text = ""
    style: Voice = Voice()
    lessons: Texts
