"""The one shape in which every specialist answers."""

from typing import Self

from pydantic import model_validator

from inkledger.assistant.replies import SourceLink
from inkledger.assistant.writes import Write
from inkledger.manuscript.model import Value


class Result(Value):
    text: str
    sources: list[SourceLink] = []
    next_steps: list[str] = []


class Envelope(Value):
    agent_name: str
    function_name: str
    isNeedUser: bool = False
    isDisplayResult: bool = True
    isError: bool = False
    result: Result | None = None
    db_action: Write | None = None
    error_message: str | None = None

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.db_action and self.isError:
            raise ValueError("an error carries no db_action")
        if bool(self.db_action) != self.isNeedUser:
            raise ValueError("a db_action needs isNeedUser, and nothing else does")
        if self.isError != bool(self.error_message):
            raise ValueError("an error, and only an error, has an error_message")
        if not (self.isError or self.result):
            raise ValueError("a result is missing")
        return self
