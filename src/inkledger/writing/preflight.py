"""Before a draft: what the author should know, and the prompt. No model is called."""

from dataclasses import dataclass
from typing import Literal

from pydantic import Field
from sqlalchemy.orm import Session

from inkledger.bible.storage import read_bible
from inkledger.context.assemble import Context, Request, assemble
from inkledger.errors import BadInput
from inkledger.ledger.queries import unread
from inkledger.llm.calls import Limits
from inkledger.manuscript.books import find_book
from inkledger.manuscript.chapters import chapter_to_write
from inkledger.manuscript.contents import read_contents
from inkledger.manuscript.model import Book, Chapter, Plan, Value
from inkledger.manuscript.modes import refuse_coach
from inkledger.messages import say

Mode = Literal["sliced", "full", "fast"]


class DraftRequest(Value):
    length: int | None = Field(default=None, ge=1, le=100_000, description="Of the new text; by default the book's.")
    guidance: str | None = Field(default=None, description="What happens next.")
    mode: Mode | None = Field(
        default=None,
        description="`sliced` (the default): the audit follows in the background. `full`: it comes first, and a weak "
        "draft is rewritten, twice at most. `fast`: a short completion, with no audit.",
    )


@dataclass(frozen=True)
class Prepared:
    book: Book
    chapter: Chapter
    mode: Mode
    guidance: str
    context: Context
    hints: list[str]


def prepare(session: Session, book_name: str, n: str | None, request: DraftRequest, limits: Limits) -> Prepared:
    book = find_book(session, book_name)
    refuse_coach(book)
    contents = read_contents(session, book)
    chapter = chapter_to_write(session, book, contents, n)
    heading, bible = chapter.heading, read_bible(session, book)
    past = [one for one in contents.before(heading)[-3:] if one.kind != "front"]
    guidance, settings = (request.guidance or "").strip(), book.settings
    sources = (guidance, chapter.paragraphs, heading.title, bible.entries, settings.intent, settings.background)
    if not (any(sources) or chapter.plan != Plan() or any(one.position < heading.position for one in contents.written)):
        raise BadInput(
            "nothing_to_write_from",
            "There is nothing to write from yet. Say what happens (--guidance), or add an outline or a bible.",
            "还没有可依据的内容。请说明这一章发生什么（--guidance），或先写大纲、设定。",
        )
    if heading.status == "published":
        raise BadInput(
            "published",
            f"“{heading.caption}” is published. Write the next chapter, or set this one's status to “revising” first.",
            f"“{heading.caption}”已发布。请写下一章，或先把它的状态改为“修改中”。",
        )
    hints = []
    if not bible.of_kind("character"):
        en = "The bible has no characters yet. With a few profiles, drafts keep people consistent."
        hints.append(say(en, "设定里还没有人物。补几条人物档案，写出来的人会更前后一致。"))
    if past and not past[-1].story_hash:
        hints.append(
            say(f"“{past[-1].caption}”, just before, has no text yet.", f"上一章“{past[-1].caption}”还没有正文。")
        )
    elif past and unread(session, book, past[-1:]):
        en = "The previous chapter's facts have not been read yet, so the cast's state may be out of date."
        hints.append(say(en, "上一章的事实还没有读入台账，人物的当前状态可能不是最新的。"))
    mode = request.mode or "sliced"
    context = assemble(session, book, chapter, Request(guidance=guidance, length=request.length, mode=mode), limits)
    return Prepared(book, chapter, mode, guidance, context, hints)
