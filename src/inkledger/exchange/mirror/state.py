"""What a mirror held when it was last written. It lives in the folder, so it travels with the files through git."""

from pydantic import BaseModel, ValidationError

from inkledger.errors import BadInput
from inkledger.messages import Language

STATE_FILE = ".inkledger-mirror"


class State(BaseModel):
    book_id: str
    title: str
    language: Language
    volume_starts: dict[str, int] = {}
    """Each volume's first chapter, by id. One that is only planned has no chapter file to name it."""
    stamps: dict[str, str] = {}
    """Of each text, caption, status, plan, entry and setting, and of each derived file."""


def parse_state(data: bytes) -> State:
    try:
        return State.model_validate_json(data)
    except ValidationError as error:
        raise BadInput(
            "bad_mirror",
            f"The mirror's {STATE_FILE} is damaged. Delete it and sync again: where the sides differ, both stay.",
            f"镜像里的 {STATE_FILE} 已损坏。请删除它再同步；两边不一致的内容都会保留。",
        ) from error
