"""The manuscript as values."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from inkledger.messages import Language
from inkledger.prose.options import ProseOptions

ChapterKind = Literal["chapter", "front", "prologue", "extra"]
"""Only a `chapter` is numbered. `extra` covers epilogues and side stories; `front` is no story, wherever it stands."""
ChapterStatus = Literal["outline", "draft", "revising", "final", "published"]
Origin = Literal["author", "model", "partial"]
"""`model` text is dimmed until the author accepts or touches it; `partial` is from a draft that broke off."""
PresetName = Literal["serial", "genre", "literary"]
WritingMode = Literal["cowriter", "coach", "autopilot"]
Line = Annotated[str, Field(max_length=1000)]
"""A title or a name, as a request may give it."""
Remark = Annotated[str, Field(max_length=20_000)]
"""A quote or a statement, as a request may give it."""


class Value(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", json_schema_serialization_defaults_required=True)


class Plan(Value):
    """A chapter's or volume's outline. A line may carry a state mark: `✓` written, `?` unwritten, `✗` refuted."""

    goal: str = ""
    conflict: str = ""
    cast: list[str] = []
    viewpoint: str = ""
    beats: list[str] = []
    avoid: list[str] = []
    hook: str = ""
    promise: str = ""
    payoff: str = ""
    custom: dict[str, str] = {}


class Style(Value):
    vocabulary: str = ""
    syntax: str = ""
    rhetoric: str = ""
    perspective: str = ""
    emotion: str = ""
    dialogue: str = ""
    samples: list[str] = []
    notes: str = ""


class ContextSettings(Value):
    lean_ceiling: int = Field(default=24_000, ge=500, description="The most tokens a lean prompt may take.")
    full_ceiling: int = Field(default=40_000, ge=500, description="The most tokens a full prompt may take.")
    style_share: float = Field(default=0.12, ge=0.01, le=0.5, description="Style's share of a full context.")
    pinned: list[str] = Field(default=[], description="Keys of documents that go before all other optional ones.")
    dropped: list[str] = Field(default=[], description="Keys of documents that are never sent.")


class Weights(Value):
    """How much each kind of slip matters, from 0 to 1."""

    setting: float = Field(ge=0, le=1)
    character: float = Field(ge=0, le=1)
    foreshadow: float = Field(ge=0, le=1)
    timeline: float = Field(ge=0, le=1)
    presence: float = Field(ge=0, le=1)


class CraftSettings(Value):
    """Null: as the genre's profile or the preset has it."""

    pacing: str | None = None
    focus: str | None = Field(default=None, description="What a review looks hardest at.")
    tolerance: float | None = Field(default=None, ge=0.01, le=1)
    dialogue_share: float | None = Field(default=None, ge=0, le=1)
    payoffs_per_thousand: float | None = Field(default=None, ge=0.1, le=10)
    closing_hook: int | None = Field(default=None, ge=0, le=5)
    foreshadow_window: int | None = Field(default=None, ge=1, le=10_000)
    blocking_level: int | None = Field(default=None, ge=1, le=5)
    weights: Weights | None = None


class BookSettings(Value):
    """What the author has said about the book as a whole. Unset values come from its genre."""

    genre: str = ""
    preset: PresetName | None = None
    mode: WritingMode = Field(default="cowriter", description="A coach diagnoses, and never drafts.")
    target_length: int | None = Field(default=None, ge=100, le=100_000)
    craft: CraftSettings = CraftSettings()
    tone: str = ""
    avoid: list[str] = []
    intent: str = ""
    focus: str = ""
    background: str = ""
    style: Style = Style()
    prose: ProseOptions = ProseOptions()
    content_rules: bool = Field(default=False, description="Check a serial platform's content rules in the audit.")
    context_profile: Literal["lean", "full"] = "lean"
    context: ContextSettings = ContextSettings()
    prompts: dict[str, str] = Field(default={}, description="Replacements for the built-in prompts, by name.")


@dataclass(frozen=True, slots=True)
class Book:
    id: str
    name: str
    title: str
    language: Language
    settings: BookSettings
    changed_at: float = field(default=0, compare=False)
    archived: bool = False


@dataclass(frozen=True, slots=True)
class Paragraph:
    id: str
    text: str
    origin: Origin = "author"


@dataclass(frozen=True, slots=True)
class Volume:
    id: str
    label: str
    title: str


@dataclass(frozen=True, slots=True)
class Heading:
    """A chapter without its text."""

    id: str
    kind: ChapterKind
    number: int | None
    """Its rank among the numbered chapters, from 1, across volumes."""
    position: int
    """Its place in reading order among all the book's chapters; comparable, not consecutive."""
    label: str
    """As printed, such as `第十二章`; it may differ from the rank."""
    title: str
    status: ChapterStatus
    length: int
    revision: int
    volume_id: str | None
    story_hash: str = ""
    """The fingerprint of its story paragraphs; empty while it has none."""

    @property
    def caption(self) -> str:
        return f"{self.label} {self.title}".strip()


@dataclass(frozen=True, slots=True)
class Chapter:
    heading: Heading
    paragraphs: tuple[Paragraph, ...]
    plan: Plan

    @property
    def id(self) -> str:
        return self.heading.id

    @property
    def texts(self) -> list[str]:
        return [paragraph.text for paragraph in self.paragraphs]

    @property
    def body(self) -> str:
        return "\n".join(self.texts)
