"""A report as values. Every quote in it is an exact piece of its chapter."""

from typing import Literal

from pydantic import Field

from inkledger.finding import Dimension, Severity
from inkledger.insight.judgements import ReaderName
from inkledger.manuscript.model import Value
from inkledger.notes.model import Passage

Source = Literal["heuristic", "model", "recorded"]
"""Word lists and the form of the prose; a model's reading; or the author or their agent."""


class Spot(Passage):
    at: int = Field(description="Where to draw it: its rank, or that of the numbered chapter before it.")


class Line(Value):
    chapter: int
    chapter_id: str
    label: str


class Power(Line):
    score: float = Field(description="0.4 hook + 0.3 payoff + 0.3 rewards, less the penalty; from 0 to 1.")
    hook: float
    payoff: float
    rewards: float
    penalty: float = Field(description="0.1 for each foreshadow overdue in this chapter, 0.5 at most.")
    hook_quote: str
    payoff_quotes: list[str]
    reward_quotes: list[str]
    source: Source


class ChapterTension(Line):
    opening: float
    middle: float
    end: float
    quotes: list[str] = Field(description="One for each of the three, where there is one.")
    source: Source


class StyleDrift(Line):
    distance: float = Field(description="About 1 for a chapter like the baseline's.")
    drifted: bool
    reasons: list[str]
    quote: str = Field(description="Of a drifted chapter: where its least usual stretch begins.")


class Breach(Spot):
    message: str
    source: Source
    nearby: int = Field(description="Breaches in this chapter and the four before it.")


class Drift(Value):
    style: list[StyleDrift] = Field(description="Without the baseline's own chapters, and those too short to judge.")
    style_limit: float
    baseline: Literal["anchors", "opening", "none"]
    world: list[Breach]
    world_limit: int
    rules: int = Field(description="How many red lines and world rules the bible has.")


class Thread(Value):
    name: str
    status: Literal["planned", "open", "due", "overdue", "paid"]
    note: str
    due: int | None
    plant: Spot | None
    payoff: Spot | None
    source: Literal["heuristic", "ledger"]


class Presence(Value):
    name: str
    kind: Literal["character", "plotline"]
    runs: list[tuple[int, int]] = Field(description="The first and last rank of each run of chapters that have it.")
    chapters: int
    last: Spot
    gap: int = Field(description="Chapters since.")
    absent: bool = Field(description="Too long, and not for being dead, paused or resolved.")


class Stage(Value):
    text: str
    spot: Spot | None


class Bond(Value):
    people: tuple[str, str]
    weight: int = Field(description="Paragraphs that name both.")
    stages: list[Stage] = Field(description="From the bible and the ledger, in order.")
    first: Spot | None
    last: Spot | None


class Person(Value):
    name: str
    chapters: int
    first: Spot | None


class Graph(Value):
    people: list[Person]
    ties: list[Bond]
    discovered: bool = Field(description="The bible has no characters, so names were guessed from the text.")


class Link(Value):
    kind: Literal["foreshadow", "return", "conflict", "echo", "meaning"]
    name: str = Field(description="The foreshadow, or whoever returns; for a conflict, its note.")
    earlier: Spot
    later: Spot


class Ignored(Spot):
    id: str
    dimension: Dimension
    severity: Severity
    message: str


class Response(Line):
    urge: float = Field(description="To read on, from 0 to 10.")
    stops: bool
    quote: str
    reason: str


class Reader(Value):
    reader: ReaderName
    stop: Response | None = Field(description="The first, among the chapters that were read.")
    responses: list[Response]


class Coverage(Value):
    chapters: int
    read: int = Field(description="By a model, for this report, in their present wording.")
    abridged: list[int] = Field(description="Too long for the model, which saw their opening, middle and end.")
    unfounded: int = Field(description="Claims of the model's that were left out, their quotes not being found.")
    unaudited: int = Field(description="Chapters in which only the free rules have looked for breaches.")


class Report(Value):
    created_at: float
    heuristics: list[str] = Field(description="The parts in which some figures are heuristics.")
    coverage: Coverage
    reading_power: list[Power]
    tension: list[ChapterTension]
    drift: Drift
    foreshadows: list[Thread]
    presence: list[Presence]
    graph: Graph
    links: list[Link]
    ignored_notes: list[Ignored]
    readers: list[Reader] = Field(description="Empty until a model has read some chapter.")
