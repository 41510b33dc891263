"""Tools for the book as a whole, its outline, and ways forward."""

from typing import Any, Literal

from pydantic import Field

from inkledger.access.grants import current_grant
from inkledger.actions import books, branches
from inkledger.actions.bible import list_entries
from inkledger.actions.plans import PlanChanges, change_plan, get_outline
from inkledger.actions.summaries import get_story_so_far, get_summaries
from inkledger.bible.model import Rank
from inkledger.errors import BadInput
from inkledger.manuscript.branches import BranchStatus, Way
from inkledger.manuscript.model import BookSettings, Value
from inkledger.manuscript.outlines import ChapterOutline, VolumeOutline
from inkledger.mcp_server.remembered import book_meant, known_books
from inkledger.mcp_server.tool import Caller, NextChapter, tool
from inkledger.messages import Language

_LATEST = 10
_OUTLINE_PAGE = 40
_SETTINGS = {"genre", "target_length", "tone", "intent", "focus", "background"}


class Nothing(Value):
    pass


class Work(Value):
    title: str = Field(default="", description="With no `book`, or an unknown one, this starts a new book.")
    language: Language | None = Field(default=None, description="Of a new book. Default: the title's.")
    genre: str | None = None
    target_length: int | None = Field(default=None, ge=100, le=100_000, description="Of a chapter.")
    tone: str | None = None
    intent: str | None = Field(default=None, description="What the book is about, and what it promises.")
    focus: str | None = Field(default=None, description="What matters in the coming chapters.")
    background: str | None = None


class Range(Value):
    first: Rank | None = Field(default=None, description="Query: from this chapter. Default: just before the next.")
    last: Rank | None = None


class Outlines(Value):
    chapters: list[ChapterOutline] = []
    volumes: list[VolumeOutline] = []


class Standing(Value):
    status: BranchStatus | None = None


class BranchFields(branches.BranchChanges):
    id: str | None = Field(default=None, description="Of a branch to change, from a query. Without it, one is added.")
    chapter: NextChapter = None
    status: Literal["open", "dismissed"] | None = None
    adopt: bool = Field(default=False, description="Make it the chapter's outline. Only if the author chose it.")


class Breakthrough(Value):
    chapter: NextChapter = None
    question: str = Field(default="", description="Where the story is stuck.")
    ways: list[Way] = Field(default=[], max_length=6)


@tool("manage_work", "work", "query")
def query_work(caller: Caller, given: Nothing) -> dict[str, Any]:
    """Start here. The books there are; and for the one in hand its settings, latest chapters and next number."""
    shelf = {"books": [{"name": one.name, "title": one.title} for one in known_books(caller.library)]}
    if not caller.book:
        return shelf
    book = books.get_book(caller.library, caller.book)
    shown = book.model_dump(include={"title", "language", "mode", "length", "target_length", "next_number", "debt"})
    latest = [one for one in book.chapters if one.length][-_LATEST:]
    fields = {"number", "label", "title", "status", "length", "revision", "audit", "notes"}
    summary = get_story_so_far(caller.library, caller.book) if caller.may("summary", "query") else None
    return shelf | shown | {
        "settings": book.settings.model_dump(include={*_SETTINGS, "style", "avoid"}),
        "chapters_written": book.chapter_count,
        "latest_chapters": [one.model_dump(include=fields) for one in latest],
        "summary": summary,
    }  # fmt: skip


@tool("manage_work", "work", "upsert")
def upsert_work(caller: Caller, given: Work) -> dict[str, Any]:
    """Start a book, or change the named one's title and settings."""
    library = caller.library
    known = book_meant(library, caller.book or given.title) if caller.book or given.title else None
    if known:
        name = known.name
    elif given.title:
        current_grant().need_owner()
        new = books.NewBook(title=given.title, name=caller.book or None, language=given.language)
        name = books.create_book(library, new).name
    else:
        raise BadInput(
            "no_title",
            "Give a `title` to start a book, or the `book` to change; a query lists them.",
            "新建请给出 `title`；修改请给出已有的 `book`，query 可以列出全部。",
        )
    settings = BookSettings(**given.model_dump(include=_SETTINGS, exclude_none=True))
    book = books.update_book(library, name, books.BookChanges(title=given.title * bool(caller.book), settings=settings))
    return {"book": name, "title": book.title, "language": book.language, "created": not known}


@tool("manage_outline", "outline", "query")
def query_outline(caller: Caller, given: Range) -> dict[str, Any]:
    """Volume plans; and for up to 40 chapters their plans, summaries and planned events. A plan has not happened."""
    library, book = caller.library, caller.book
    first = given.first or max(1, (given.last or books.get_book(library, book).next_number) - _LATEST)
    last = min(given.last or first + _OUTLINE_PAGE, first + _OUTLINE_PAGE - 1)
    outline = get_outline(library, book, first, last)
    summaries = get_summaries(library, book, first, last)
    events = [one for one in list_entries(library, book).entries if one.kind == "event"]
    return {
        "first": first,
        "last": last,
        "volumes": outline.volumes,
        "chapters": [dict(one) | {"summary": summaries.get(one.number or 0)} for one in outline.chapters],
        "planned_events": [
            {"event": one.name, "due": one.due} for one in events if first <= (one.due or first) <= last
        ],
    }


@tool("manage_outline", "outline", "upsert")
def upsert_outline(caller: Caller, given: Outlines) -> dict[str, Any]:
    """Plan chapters or volumes, several at once. Fields left empty stay; chapters that are missing are added."""
    if not (given.chapters or given.volumes):
        raise BadInput("nothing_given", "Give `chapters` or `volumes`.", "请给出 `chapters` 或 `volumes`。")
    changed = change_plan(caller.library, caller.book, PlanChanges(**dict(given)))
    return {"chapters": changed.chapters, "volumes": [one.volume for one in given.volumes]}


@tool("manage_branch", "branch", "query")
def query_branch(caller: Caller, given: Standing) -> dict[str, Any]:
    """The alternative ways forward that have been kept."""
    return {"branches": branches.list_branches(caller.library, caller.book, given.status)}


@tool("manage_branch", "branch", "upsert")
def upsert_branch(caller: Caller, given: BranchFields) -> dict[str, Any]:
    """Keep a way forward (it needs an `idea`), or reword or dismiss one. The outline changes only with `adopt`."""
    library, book, branch_id = caller.library, caller.book, given.id
    if given.adopt:
        caller.require("outline", "upsert")
    if not branch_id:
        way = Way(**given.model_dump(include=set(Way.model_fields), exclude_none=True))
        branch_id = branches.keep_ways(library, book, given.chapter, [way])[0].id
    fields = given.model_dump(include=set(branches.BranchChanges.model_fields))
    branch = branches.update_branch(library, book, branch_id, branches.BranchChanges(**fields))
    adopted = branches.adopt_branch(library, book, branch_id) if given.adopt else None
    return {"branch": branch.model_dump(exclude={"change_id", "affected"}), "adopted": adopted}


@tool("breakthrough_planning", "branch", "upsert")
def breakthrough_planning(caller: Caller, given: Breakthrough) -> dict[str, Any]:
    """For a story that is stuck. First call without `ways`, for the material and the method. Then call with three
    really different `ways`, which are kept as branches for the author to choose from."""
    if given.ways:
        return {"branches": branches.keep_ways(caller.library, caller.book, given.chapter, given.ways)}
    stuck = branches.Stuck(chapter=given.chapter, question=given.question)
    _, impasse, warnings = branches.impasse_of(caller.library, caller.book, stuck)
    return {
        "chapter": impasse.chapter,
        "method": impasse.asker.prompts.render("stuck.system", title=impasse.asker.title),
        "material": "\n\n".join(map(str, impasse.sections)),
        "open_foreshadows": impasse.foreshadows,
        "ways_already_seen": [way.idea for way in impasse.known],
        "warnings": warnings,
    }
