"""The conversation as values."""

from typing import Literal

from pydantic import Field

from inkledger.manuscript.addresses import Selection
from inkledger.manuscript.model import Value

CardStatus = Literal["open", "applied", "cancelled", "expired"]
LONGEST_MESSAGE = 8000


class ChatMessage(Value):
    text: str
    book: str | None = Field(default=None, description="By default the one last spoken of, or else last changed.")
    chapter: str | None = Field(default=None, description="The open chapter; by default the last that has text.")
    selection: Selection | None = None
    now: str | None = Field(default=None, description="ISO 8601; by default the present.")


class SourceLink(Value):
    label: str
    book: str | None = None
    chapter_id: str | None = None
    quote: str = Field(default="", description="An exact piece of that chapter.")
    screen: str = Field(default="", description="Where the workbench shows it, if not in a chapter.")


class Difference(Value):
    label: str
    before: str
    after: str


class CardChange(Value):
    action: Literal["create", "update", "delete"]
    title: str
    start: str | None = Field(default=None, description="Local ISO 8601, for an item of the agenda.")
    due: str | None = None
    fields: list[Difference] = []


class WriteCard(Value):
    id: str
    status: CardStatus
    changes: list[CardChange]
    change_id: str | None = Field(description="Once applied, by which it can be undone.")


class ChatReply(Value):
    kind: Literal["answer", "question", "choice", "proposal", "error"]
    text: str
    trace_id: str = ""
    book: str | None = None
    agent_name: str | None = None
    function_name: str | None = None
    sources: list[SourceLink] = []
    choices: list[str] = Field(default=[], description="Reply with one of them, or with its number.")
    next_steps: list[str] = Field(default=[], description="Each can be sent as a message.")
    proposal: WriteCard | None = None


class ChatTurn(Value):
    trace_id: str
    message: ChatMessage
    reply: ChatReply | None = Field(description="Null while unanswered. Sending the message again resumes it.")
    created_at: float
