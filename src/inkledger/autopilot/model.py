"""A run as it is stored. Every field has a default, so a later version can carry on an earlier one's run."""

from typing import Literal, get_args

from pydantic import BaseModel, ConfigDict, Field, computed_field

from inkledger.ledger.working import Beliefs
from inkledger.manuscript.model import Plan, Style, Value
from inkledger.messages import Message

Phase = Literal["start", "interview", "plan", "write", "validate", "polish", "done"]
PHASES: tuple[Phase, ...] = get_args(Phase)
GateKind = Literal["estimate", "questions", "sketch", "anchor", "help", "sign_off"]
Stage = Literal["planned", "drafted", "checking", "ready", "locked", "stuck", "yours"]
"""`yours`: the author had written there before the run arrived, so it is only read."""
Confidence = Literal["shaky", "thin", "steady"]
SceneKind = Literal["action", "dialogue", "emotion", "discovery", "daily", "travel", "setpiece"]
Milestone = Literal["opening", "midpoint", "climax", "volume_end", "ending"]
Special = Literal["dialogue", "mood", "pacing"]
WayOut = Literal["first", "anchor", "route"]
BATCH = 5


class Standard(Value):
    """Where the grades begin: the rubric is out of 80, and the answers that say "human" out of 11."""

    steady_rubric: int = Field(default=70, ge=0, le=80)
    thin_rubric: int = Field(default=65, ge=0, le=80)
    steady_answers: int = Field(default=7, ge=0, le=11)
    thin_answers: int = Field(default=4, ge=0, le=11)


class Order(Value):
    """What the author grants. Whatever is unset comes from their preferences, then from the book."""

    idea: str = Field(default="", max_length=20_000, description="For an existing book: where it should go next.")
    chapters: int | None = Field(default=None, ge=1, le=2000, description="The most that it may write.")
    volume: bool = Field(default=False, description="Write the planned rest of this volume, or else a new volume.")
    ending: int | None = Field(
        default=None, ge=1, le=20_000, description="The chapter that ends the story. A new book ends with the run."
    )
    length: int | None = Field(default=None, ge=100, le=20_000, description="Of a chapter.")
    budget: float | None = Field(default=None, gt=0, le=1e9, description="By default, twice the estimate.")
    parallel: bool | None = None
    short: bool | None = Field(default=None, description="The short interview; by default, for up to 10 chapters.")
    unattended: bool = Field(default=False, description="Approve every gate without asking.")


class _Stored(BaseModel):
    model_config = ConfigDict(json_schema_serialization_defaults_required=True)


class Asked(_Stored):
    topic: str
    question: str
    suggestions: list[str] = []
    answer: str = ""


class Settled(_Stored):
    text: str
    assumed: bool = False
    """The author has not said this."""


class Gate(_Stored):
    kind: GateKind
    chapter_id: str | None = None
    reasons: list[Message] = []


class Stretch(_Stored):
    """A part of the outline that is not yet in detail."""

    first: int
    last: int
    title: str = ""
    course: str = ""
    is_volume: bool = False


class Remark(_Stored):
    """A complaint whose quote code has found."""

    check: str = "objection"
    quote: str = ""
    message: str


class Grade(_Stored):
    confidence: Confidence
    rubric: dict[str, int]
    human: int
    """How many of the eleven answers say so, with a quote that is in the text."""
    objections: list[Remark] = []
    specials: list[Special] = []
    weakest: str = ""
    tension: int = 3
    best: str = ""
    story_hash: str = ""
    step: str = ""
    """Under which the whole reply is kept."""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def total(self) -> int:
        return sum(self.rubric.values())


class Route(_Stored):
    jobs: list[str] = []
    opening: str = ""
    scenes: list[str] = []


class Attempt(_Stored):
    """One that was set aside."""

    way: WayOut
    paragraphs: list[tuple[str, str]] = []
    grade: Grade | None = None
    faults: list[str] = []
    hard: int = 0
    """How many of the faults would have kept it from being locked."""


class Record(_Stored):
    """How one chapter is getting on."""

    stage: Stage = "planned"
    kind: SceneKind = "dialogue"
    milestones: list[Milestone] = []
    depends_on: list[str] = []
    plan: Plan | None = None
    """As the run wrote it. A plan that differs is the author's, and stays."""
    own: list[str] = []
    """The fingerprints of the paragraphs that the run wrote."""
    drafts: int = 0
    retries: int = 0
    """Since the author was last asked."""
    fixes: int = 0
    """Of the present attempt."""
    attempts: list[Attempt] = []
    route: Route | None = None
    guidance: list[str] = []
    grade: Grade | None = None
    accepted: bool = False
    """The author takes the text whatever its grade."""
    seen: Beliefs | None = None
    """The working ledger as its grader saw it."""
    booked: bool = False
    """The working ledger has been written back for it."""

    @property
    def way(self) -> WayOut:
        return "first" if not self.retries else "anchor" if self.retries == 1 else "route"


class ReportLine(_Stored):
    check: str
    chapter_id: str | None = None
    quote: str = ""
    message: Message
    repaired: bool = False


class State(_Stored):
    order: Order = Order()
    """With nothing left unset but the ending of a serial, and the budget of a model whose price is unknown."""
    standard: Standard = Standard()
    likes: str = ""
    """The author's standing preferences, and the lessons of earlier books."""
    earlier_style: Style | None = None
    """That of the author's last book, which a new one starts from where it fits."""
    is_new: bool = False
    first: int = 1
    phase: Phase = "start"
    gate: Gate | None = None
    approved: list[GateKind] = []
    cancelled: bool = False
    failures: int = 0
    """How often it has been resumed after one. Pasted replies that failed are then asked for afresh."""

    asked: list[Asked] = []
    rounds: int = 0
    heard_enough: bool = False
    settled: dict[str, Settled] = {}
    sketch: str = ""
    objections: list[str] = []
    """What the author has said against earlier sketches."""

    stretches: list[Stretch] = []
    foreshadows: list[str] = []
    """The ids of the entries that the run made, whose deadlines it may move."""
    anchor_id: str | None = None
    so_far: str = ""
    steering: list[str] = []
    steered: int = 0
    """How much of `steering` the outline has taken in."""
    chapters: list[str] = []
    batch: list[str] = []
    sample: str = ""

    read_through: bool = False
    report: list[ReportLine] = []
    style: Style | None = None
    lessons: list[str] = []

    @property
    def granted(self) -> int:
        return self.order.chapters or 0

    @property
    def last(self) -> int:
        return self.first + self.granted - 1

    @property
    def ended(self) -> bool:
        return self.cancelled or self.phase == "done"
