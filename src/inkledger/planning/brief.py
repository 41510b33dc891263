"""What a planning model is told of a book: plain lines, the most telling first in each part."""

from pydantic import Field

from inkledger.manuscript.model import Value
from inkledger.messages import Language


class StoryBrief(Value):
    title: str
    language: Language
    book_id: str | None = None
    prompts: dict[str, str] = Field(default={}, description="The book's replacements, by name.")
    next_chapter: int = Field(default=1, description="The rank from which things are still to be planned.")
    chapter_length: int = 2500
    redlines: list[str] = Field(default=[], description="Sent whole, or the request is refused.")
    direction: list[str] = []
    people: list[str] = []
    world: list[str] = []
    threads: list[str] = Field(default=[], description="Plotlines, open foreshadows and promises, planned events.")
    story: list[str] = Field(default=[], description="What is written, the latest first.")
    state: list[str] = []
    planned: list[str] = Field(default=[], description="The volume's outline, then those of nearby chapters.")
    ending: list[str] = Field(default=[], description="The last lines written.")


PARTS = ("direction", "world", "people", "threads", "story", "state", "planned", "ending")
