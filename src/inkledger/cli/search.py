"""Commands for search, its index, and reference material."""

from collections.abc import Awaitable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from inkledger.cli.options import argument, option
from inkledger.cli.output import AsJson, BookName, open_library, progress, show
from inkledger.cli.tables import table
from inkledger.messages import say

if TYPE_CHECKING:
    from inkledger.actions.library import Library
    from inkledger.actions.memory import Memory

_Result = TypeVar("_Result")

commands = typer.Typer()
references = typer.Typer(help=say("Research and notes that are searched with a book.", "随书检索的参考资料。"))
commands.add_typer(references, name="reference")


@commands.command(help=say("Search a book and its references.", "在书和参考资料中查找。"))
def search(
    book: BookName,
    query: Annotated[list[str], argument("Words, a name, or a description.", "词语、名字或一句描述。")],
    limit: Annotated[int, option("The most hits to show.", "最多显示几处。", min=1, max=1000)] = 20,
    offset: Annotated[int, option("Exact hits to skip.", "跳过前几处原文匹配。", min=0)] = 0,
    before: Annotated[str | None, option("Only before this chapter.", "只查这一章之前。", metavar="N")] = None,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.search import search_book

    with open_library() as library:
        found = _run(library, search_book(library, book, " ".join(query), limit, offset, before))
    for warning in found.warnings:
        progress(warning)
    lines = [f"{' ' if hit.exact else '~'} {hit.label}\t{hit.quote}" for hit in found.hits]
    total = say(
        f"{found.total_exact:,} exact; ~ marks related passages.",
        f"原文匹配 {found.total_exact:,} 处；~ 表示相关段落。",
    )
    show(found, table([*lines, total]) if lines else say("Nothing found.", "没有找到。"), as_json)


@commands.command(
    help=say("Show or complete a book's index, vectors and long summaries.", "查看或补全索引、向量和长段梗概。")
)
def index(
    book: BookName,
    vectors: Annotated[bool, option("Make those due. Calls a model.", "补全向量，会调用模型。", "--vectors")] = False,
    summaries: Annotated[
        bool, option("Make those due. Calls a model.", "补全梗概，会调用模型。", "--summaries")
    ] = False,
    rebuild: Annotated[bool, option("Index the text anew.", "重建全文索引。", "--rebuild")] = False,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.memory import MemoryWork, build_reporting, rebuild_index

    with open_library() as library:
        if rebuild:
            rebuild_index(library, book)
        work = MemoryWork(vectors=vectors, summaries=summaries)
        memory = _run(library, build_reporting(library, book, work, lambda done, total: progress(f"{done}/{total}")))
    show(memory, _describe_memory(memory), as_json)


@references.command(
    "add", help=say("Add a TXT, Markdown, DOCX or EPUB file.", "添加 TXT、Markdown、DOCX 或 EPUB 文件。")
)
def add_reference(
    book: BookName,
    file: Annotated[Path, argument("The file to add.", "要添加的文件。")],
    name: Annotated[str | None, option("Default: the file's.", "默认用文件名。")] = None,
    encoding: Annotated[str | None, option("Default: detected.", "文件编码；默认自动识别。")] = None,
    replace: Annotated[bool, option("Replace one of the same name.", "替换同名的资料。", "--replace")] = False,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.references import add_reference_file
    from inkledger.exchange.source import load_source

    with open_library() as library:
        added = add_reference_file(library, book, load_source(file), name, encoding, replace=replace)
    for warning in added.warnings:
        progress(warning)
    show(added, say(f"Added “{added.name}”.", f"已添加“{added.name}”。"), as_json)


@references.command("list", help=say("List a book's references.", "列出本书的参考资料。"))
def list_references(book: BookName, as_json: AsJson = False) -> None:
    from inkledger.actions import references

    with open_library() as library:
        listed = references.list_references(library, book)
    text = "\n".join(f"{one.name}\t{one.length:,}" for one in listed.references)
    empty = say(
        f"None yet. Try `inkledger reference add {book} FILE`.",
        f"还没有。请运行 `inkledger reference add {book} 文件`。",
    )
    show(listed, text or empty, as_json)


@references.command("delete", help=say("Delete the book's copy of a reference.", "删除书中保存的一份参考资料。"))
def remove_reference(
    book: BookName,
    name: Annotated[str, argument("From `reference list`.", "资料的名称，见 `reference list`。")],
    as_json: AsJson = False,
) -> None:
    from inkledger.actions import references

    with open_library() as library:
        removed = references.remove_reference(library, book, name)
    show(removed, say(f"Removed “{removed.name}”.", f"已删除“{removed.name}”。"), as_json)


def _run(library: "Library", work: Awaitable[_Result]) -> _Result:
    import asyncio

    async def closing() -> _Result:
        try:
            return await work
        finally:
            await library.gateway.aclose()

    return asyncio.run(closing())


def _describe_memory(memory: "Memory") -> str:
    if memory.vectors_due is None:
        vectors = say("Vectors: no embedding model is set.", "向量：未设置向量模型。")
    else:
        vectors = say(
            f"Vectors due: {memory.vectors_due:,} (--vectors)", f"待生成的向量：{memory.vectors_due:,}（--vectors）"
        )
    return say(
        f"Passages indexed: {memory.passages:,}\n{vectors}\nLong summaries due: {memory.summaries_due} (--summaries)",
        f"已索引的段落：{memory.passages:,}\n{vectors}\n待生成的长段梗概：{memory.summaries_due}（--summaries）",
    )
