"""Branches: ways that the story could go from a chapter, kept until one is adopted."""

from typing import Literal

from pydantic import Field
from sqlalchemy import select
from sqlalchemy.orm import Session

from inkledger.errors import NotFound
from inkledger.manuscript.contents import Contents
from inkledger.manuscript.labels import following_label
from inkledger.manuscript.model import Book, Heading, Value
from inkledger.store.tables.branches import BranchRow

BranchStatus = Literal["open", "adopted", "dismissed"]


class Way(Value):
    title: str = ""
    idea: str = Field(description="What happens next.")
    leads_to: str = Field(default="", description="Where it takes the story.")
    cost: str = Field(default="", description="What the book gives up or risks by it.")
    foreshadows: list[str] = Field(default=[], description="The names of the open foreshadows that it uses.")
    beats: list[str] = Field(default=[], description="For the chapter's outline.")
    hook: str = Field(default="", description="How the chapter ends.")
    ahead: list[str] = Field(default=[], description="A goal for each of the chapters that follow.")


class Branch(Way):
    id: str
    chapter: int | None = Field(description="The rank of the chapter that it is for.")
    chapter_id: str | None = Field(description="Null while that chapter is not in the contents yet.")
    label: str
    status: BranchStatus
    source: Literal["author", "model"]
    created_at: float


def read_branches(session: Session, book: Book, contents: Contents) -> list[Branch]:
    """Oldest first. Those of a deleted chapter come back with it."""
    query = select(BranchRow).where(BranchRow.book_id == book.id).order_by(BranchRow.created_at, BranchRow.id)
    rows = (row for row in session.scalars(query) if row.chapter_id is None or row.chapter_id in contents.by_id)
    return [_branch(row, book, contents) for row in rows]


def find_branch(session: Session, book: Book, contents: Contents, branch_id: str) -> Branch:
    for branch in read_branches(session, book, contents):
        if branch.id == branch_id:
            return branch
    raise NotFound(
        "no_such_branch",
        f"There is no branch {branch_id}. `inkledger branch list` shows them with their ids.",
        f"没有分支 {branch_id}。`inkledger branch list` 会列出各分支及其 id。",
    )


def _branch(row: BranchRow, book: Book, contents: Contents) -> Branch:
    heading, last = _chapter_of(row, contents), contents.numbered(contents.count)
    if heading:
        where = {"chapter": heading.number, "chapter_id": heading.id, "label": heading.label or heading.title}
    else:
        label = following_label(last.label if last else "", contents.count + 1, book.language)
        where = {"chapter": contents.count + 1, "chapter_id": None, "label": label}
    stored = {name: getattr(row, name) for name in ("id", "status", "source", "created_at")}
    return Branch.model_validate(row.way | where | stored)


def _chapter_of(row: BranchRow, contents: Contents) -> Heading | None:
    if row.chapter_id:
        return contents.by_id[row.chapter_id]
    if row.follows_id is None:
        return contents.numbered(1)
    rank = contents.number_of(row.follows_id)
    return contents.numbered(rank + 1) if rank else None
