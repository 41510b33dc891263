"""One call of a tool: who may, on which book, with what, and an answer that tells a model how to go on."""

from typing import Any, NamedTuple

from pydantic import ValidationError
from pydantic_core import to_jsonable_python
from rapidfuzz import process

from inkledger.access.grants import current_grant
from inkledger.actions.access import authorize
from inkledger.actions.library import Library
from inkledger.assistant.roles import Role, Verb
from inkledger.errors import BadInput, InkledgerError, NotFound
from inkledger.home import file_failure
from inkledger.manuscript.model import Value
from inkledger.mcp_server.remembered import book_meant, known_books, remember
from inkledger.mcp_server.tool import PREFIX, Caller, Tool
from inkledger.mcp_server.tools import TOOLS
from inkledger.messages import Message, say
from inkledger.settings import describe_invalid
from inkledger.store.acting import acting, new_trace

_SHELF = f"{PREFIX}manage_work"
_BOOKS_LISTED = 40
_CURES = {
    "no_such_chapter": Message(
        "novel_manage_work (query) gives the latest chapters and the next number. Chapters are written in order.",
        "novel_manage_work（query）会给出最近的章节和下一章的序号。章节须按顺序写。",
    ),
    "has_text": Message(
        "To add to it use novel_append_chapter; to change part of it, novel_revise_chapter.",
        "续写请用 novel_append_chapter；改局部请用 novel_revise_chapter。",
    ),
    "stale_revision": Message("Call novel_read_chapter, then redo the work.", "请调用 novel_read_chapter 后重做。"),
    "ambiguous_address": Message("Call again with `occurrence`.", "请加上 `occurrence` 再调用。"),
    "quote_not_found": Message(
        "novel_read_chapter with mode=keyword gives the exact wording.",
        "用 novel_read_chapter 的 keyword 模式可查到原文。",
    ),
    "coach_mode": Message(
        "Only the author can change that. Offer findings instead.", "只有作者能更改。请改为提交审稿意见。"
    ),
    "published": Message("Only the author can change its status.", "只有作者能更改章节状态。"),
    "not_permitted": Message("Report this to whoever gave you the task.", "请把这件事交回给派活的一方。"),
}


class Answer(NamedTuple):
    document: dict[str, Any]
    failed: bool = False


def offered(role: Role | None) -> list[tuple[Tool, list[Verb]]]:
    """What this role may do with the token in hand."""
    return [(tool, verbs) for tool in TOOLS.values() if (verbs := tool.verbs(role, current_grant().writes))]


def call_tool(library: Library, role: Role | None, agent: str, name: str, arguments: dict[str, Any]) -> Answer:
    """`agent` is the name under which its revisions are recorded."""
    try:
        with acting(agent, new_trace()):
            return Answer(_call(library, role, name, arguments))
    except InkledgerError as error:
        return failure(error)
    except OSError as error:
        return failure(file_failure(error))
    except ValidationError as error:
        faults = describe_invalid(error)
        return failure(BadInput("bad_arguments", f"Correct these and call again: {faults}", f"请改正后重试：{faults}"))


def failure(error: InkledgerError) -> Answer:
    message = f"{error} {_CURES.get(error.code, '')}".strip()
    return Answer({"error": {"code": error.code, "message": message}} | _lean(to_jsonable_python(error.fields)), True)


def _call(library: Library, role: Role | None, name: str, arguments: dict[str, Any]) -> dict[str, Any]:
    tool = _tool(name, role)
    arguments = {key: _cleaned(value) for key, value in arguments.items() if value is not None}
    verb = _verb(tool, arguments.pop("action", None) if tool.has_action else None, role)
    named = str(arguments.pop("book", ""))
    book = book_meant(library, named)
    if verb != "query":
        current_grant().need_writing()
    if book:
        authorize(library, current_grant(), book.name, writes=verb != "query")
    elif name != _SHELF or (named and verb == "query"):
        raise _no_book(library, named)
    given = _validated(tool, verb, arguments)
    starts_book = name == _SHELF and verb == "upsert" and not named and arguments.get("title")
    caller = Caller(library, book.name if book and not starts_book else named, role)
    result: dict[str, Any] = to_jsonable_python(tool.operations[verb].run(caller, given))
    if book := book_meant(library, result["book"]) if "book" in result else book:
        remember(library, book.id)
    return {"book": book and book.name} | {key: _lean(value) for key, value in result.items()}


def _tool(name: str, role: Role | None) -> Tool:
    if name in TOOLS:
        return TOOLS[name]
    near = ", ".join(one for one, *_ in process.extract(name, [tool.name for tool, _ in offered(role)], limit=3))
    raise NotFound("no_such_tool", f"There is no tool {name}. Nearest: {near}.", f"没有工具 {name}。相近的有：{near}。")


def _verb(tool: Tool, action: object, role: Role | None) -> Verb:
    verb = next((one for one in tool.operations if one == action or not tool.has_action), None)
    if verb is None:
        choices = " | ".join(tool.verbs(role))
        raise BadInput("bad_action", f"`action` must be: {choices}.", f"`action` 只能是：{choices}。")
    if role:
        role.require(tool.resource, verb)
    return verb


def _validated(tool: Tool, verb: Verb, arguments: dict[str, Any]) -> Value:
    """Some models fill in every field of the schema, so an empty one that this action lacks is let pass."""
    model = tool.operations[verb].arguments
    if unknown := [key for key, value in arguments.items() if value and key not in model.model_fields]:
        wrong, known = ", ".join(unknown), ", ".join(["book", *model.model_fields])
        raise BadInput(
            "bad_arguments",
            f"{tool.name} ({verb}) does not take: {wrong}. It takes: {known}.",
            f"{tool.name}（{verb}）不接受：{wrong}。可用的参数有：{known}。",
        )
    return model.model_validate({key: value for key, value in arguments.items() if key in model.model_fields})


def _no_book(library: Library, named: str) -> NotFound:
    books = known_books(library)[:_BOOKS_LISTED]
    names = ", ".join(book.name if book.title == book.name else f"{book.name} ({book.title})" for book in books)
    lead = say(f"There is no book named “{named}”. ", f"没有名为“{named}”的书。") if named else ""
    if not books:
        en, zh = (
            f"Start one with {_SHELF}: action=upsert and a title.",
            f"请用 {_SHELF} 新建：action=upsert，并给出 title。",
        )
        return NotFound("no_such_book", lead + en, lead + zh)
    return NotFound("no_such_book", f"{lead}Give `book`, one of: {names}.", f"{lead}请给出 `book`，可选：{names}。")


def _cleaned(value: Any) -> Any:
    """Without the characters that no database can store, and without nulls, which stand for “not given”."""
    if isinstance(value, dict):
        return {key: _cleaned(one) for key, one in value.items() if one is not None}
    if isinstance(value, list):
        return [_cleaned(one) for one in value]
    return value.replace("\x00", "").encode(errors="replace").decode() if isinstance(value, str) else value


def _lean(value: Any) -> Any:
    """Empty fields of nested values only cost tokens."""
    if isinstance(value, dict):
        return {key: kept for key, one in value.items() if (kept := _lean(one)) not in (None, "", [], {})}
    return [_lean(one) for one in value] if isinstance(value, list) else value
