"""Commands that bring a book in and take it out."""

import os
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from inkledger.cli.asking import agrees, can_ask
from inkledger.cli.files import read_source
from inkledger.cli.options import argument, option
from inkledger.cli.output import AsJson, BookName, chapter_count, open_library, progress, show
from inkledger.cli.tables import table
from inkledger.cli.waiting import answered
from inkledger.cli.words import shown
from inkledger.errors import BadInput
from inkledger.messages import interface_language, say

if TYPE_CHECKING:
    from inkledger.exchange.report import ImportReport

commands = typer.Typer()

_FORMAT_OF_SUFFIX: dict[str, Any] = {
    "": "txt",
    ".txt": "txt",
    ".md": "md",
    ".docx": "docx",
    ".epub": "epub",
    ".zip": "archive",
    ".yaml": "bible",
    ".yml": "bible",
}


@commands.command(
    "import",
    help=say(
        "Import a TXT, Markdown, DOCX or EPUB file, a folder of chapters, a bible file or an archive.",
        "导入 TXT、Markdown、DOCX、EPUB、章节文件夹、设定文件或存档。",
    ),
)
def import_book(
    file: Annotated[Path, argument("The file or folder.", "文件或文件夹。")],
    book: Annotated[str | None, option("Its short name. An existing book is updated.", "简称；已有则更新。")] = None,
    bible: Annotated[Path | None, option("The bible and outline.", "设定和大纲。", metavar="YAML")] = None,
    encoding: Annotated[str | None, option("Such as gbk or big5.", "如 gbk、big5；默认自动识别。")] = None,
    pattern: Annotated[str | None, option("A heading pattern, or “Day {n}”.", "标题格式，或“第{n}夜”。")] = None,
    adjust: Annotated[list[str] | None, option("merge:PART, split:PART:PARAGRAPH", "merge:序号、split:序号:段")] = None,
    overwrite: Annotated[bool, option("The file wins over later edits.", "以文件为准。", "--overwrite")] = False,
    dry_run: Annotated[bool, option("Only show how the file reads.", "只预览，不导入。", "--dry-run")] = False,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions import importing
    from inkledger.exchange.parts import ReadOptions
    from inkledger.exchange.source import load_source

    with open_library() as library, _progress_bar() as advance:
        options = ReadOptions(encoding, pattern, tuple(adjust or ()))
        request = importing.ImportRequest(
            file, load_source(bible) if bible else None, book, options, dry_run, overwrite
        )
        report = importing.import_book(library, request, advance)
    show(report, table([*(_preview(report) if dry_run else ()), *_outcome(report)]), as_json)
    _warn(report.warnings, as_json)
    if report.action == "created" and not (dry_run or as_json):
        steps = f"`inkledger audit {report.book} --offline`", f"`inkledger write {report.book}`"
        progress(say("Next: {} checks it for free; {} goes on.", "下一步：{} 免费查错，{} 接着写。").format(*steps))


@commands.command(help=say("Add the sample book, to try things on.", "添加示例书，供试用。"))
def sample(
    language: Annotated[
        Literal["zh", "en"] | None, option("Default: the interface's.", "示例的语言；默认同界面。")
    ] = None,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.importing import open_sample

    with open_library() as library:
        report = open_sample(library, language or interface_language())
    text = say(
        f"“{report.title}” has errors planted in it. Find some: inkledger audit {report.book} --offline",
        f"《{report.title}》里埋了一些错误。找找看：inkledger audit {report.book} --offline",
    )
    show(report, text, as_json)


@commands.command(
    help=say("Write out a book, its bible, or an archive of everything.", "导出书稿、设定文件或完整存档。")
)
def export(
    context: typer.Context,
    book: BookName,
    out: Annotated[
        str,
        option(
            "The file or folder to write. Without it, one named after the book is made.",
            "要写入的文件或文件夹；不写则以书名新建一个。",
            metavar="PATH",
        ),
    ] = ".",
    format: Annotated[
        Literal["txt", "md", "docx", "epub", "folder", "archive", "bible"] | None,
        option("Default: by the suffix of PATH, else txt.", "默认看 PATH 的后缀，否则为 txt。"),
    ] = None,
    chapters: Annotated[str, option("Such as 5-9, 12- or 1,4-6.", "如 5-9、12- 或 1,4-6。", metavar="RANGE")] = "",
    split: Annotated[bool, option("TXT: one file a chapter.", "TXT：每章一个文件。", "--split")] = False,
    comments: Annotated[bool, option("DOCX: open notes as comments.", "DOCX：附上批注。", "--comments")] = False,
    verbatim: Annotated[bool, option("Keep planning marks.", "保留写作标记。", "--verbatim")] = False,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.exporting import ExportOptions, export_book

    path, source = Path(out).expanduser(), context.get_parameter_source("out")
    is_named = source is not None and source.name != "DEFAULT"
    into_folder = out.endswith(("/", os.sep)) or path.is_dir()
    chosen = format or ("txt" if into_folder or split else _format_by_name(path))
    options = ExportOptions(format=chosen, chapters=chapters, split=split, comments=comments, verbatim=verbatim)
    with open_library() as library:
        done = export_book(library, book, options, path if is_named else None, into_folder=into_folder)
    what = say("the bible and outline", "设定和大纲") if chosen == "bible" else chapter_count(done.chapters)
    show(done, say(f"Wrote {what} to {done.path}", f"已导出 {what}：{done.path}"), as_json)
    _warn(done.warnings, as_json)


def _format_by_name(path: Path) -> Any:
    if (suffix := path.suffix.lower()) not in _FORMAT_OF_SUFFIX:
        known = " ".join(filter(None, _FORMAT_OF_SUFFIX))
        raise BadInput(
            "unsupported_format",
            f"No format goes with {suffix}. End the name in one of {known}, or give --format.",
            f"无法导出为 {suffix}。文件名请用 {known} 之一结尾，或用 --format 指定格式。",
        )
    return _FORMAT_OF_SUFFIX[suffix]


@commands.command(help=say("Keep a folder of Markdown files in step with a book.", "让 Markdown 文件夹与书保持同步。"))
def sync(
    book: BookName,
    folder: Annotated[str | None, argument("Default: the one used last.", "默认为上次用的。")] = None,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.exporting import SyncRequest, sync_mirror

    with open_library() as library:
        done = sync_mirror(library, book, SyncRequest(folder=folder))
    lines = [say(f"Read {path}", f"已读入 {path}") for path in done.read]
    lines += [
        say(
            f"Conflict in {one.file}: {one.reason}. Your version is kept as {one.kept_as}",
            f"冲突：{one.file}，{one.reason}。你的版本保存在 {one.kept_as}",
        )
        for one in done.conflicts
    ]
    lines += [say(f"Check {one.label}: {one.quote}", f"请核对{one.label}：{one.quote}") for one in done.affected]
    count = len(done.written)
    lines.append(
        say(f"{done.folder} is in step; {count} files written.", f"{done.folder} 已同步，写入 {count} 个文件。")
    )
    show(done, "\n".join(lines), as_json)
    _warn(done.warnings, as_json)


@commands.command(
    help=say("Have the model sort loose notes into a bible and outline.", "让模型把零散笔记整理成设定和大纲。")
)
def loose_notes(
    book: BookName,
    file: Annotated[Path, argument("TXT, Markdown or DOCX; - for standard input.", "- 表示标准输入。")],
    outline: Annotated[bool, option("Accept the proposed outline.", "同时采纳提出的大纲。", "--outline")] = False,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.loose_notes import LooseNotes, Outline, accept_outline, propose_from_notes
    from inkledger.exchange.manuscript_file import read_plain_text

    text = read_plain_text(read_source(file))
    with open_library() as library:
        found = answered(library, lambda: propose_from_notes(library, book, LooseNotes(text=text)))
        lines = [f"? {shown(one.kind, 'kinds')}\t{one.name}\t{one.note}" for one in found.entries]
        lines += [f"{'+' if outline else '?'} {one.chapter or '…'}\t{one.title}\t{one.goal}" for one in found.outline]
        if found.outline and not outline and not as_json and can_ask():
            progress("\n".join(lines))
            lines, outline = [], agrees(say("Add these chapters to the outline?", "把这些章节加入大纲？"))
        if outline:
            accept_outline(library, book, Outline(outline=found.outline))
    count = len(found.entries)
    lines.append(
        say(
            f"{count} entries are proposed. Review them in the workbench, or with `inkledger bible proposals {book}`.",
            f"提出了 {count} 条设定。请在工作台里确认，或运行 `inkledger bible proposals {book}`。",
        )
    )
    show(found, "\n".join(lines), as_json)
    _warn(found.warnings, as_json)


@contextmanager
def _progress_bar() -> Iterator[Callable[[float], None]]:
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(say("Importing", "正在导入"), total=None)
        yield lambda share: bar.update(task, total=1, completed=share)


def _warn(warnings: list[str], as_json: bool) -> None:
    for warning in () if as_json else warnings:
        progress(say(f"Warning: {warning}", f"注意：{warning}"))


def _preview(report: "ImportReport") -> Iterator[str]:
    if report.encoding:
        yield say(f"Encoding: {report.encoding}", f"编码：{report.encoding}")
    for one in report.patterns:
        mark = "*" if one.name == report.pattern else " "
        yield f"{mark} --pattern {one.name}\t{one.headings}\t{one.example}"
    yield say("part\tchapter\tlength\theading", "序号\t章\t字数\t标题")
    volume = ""
    for chapter in report.chapters:
        if chapter.volume != volume:
            yield (volume := chapter.volume)
        caption = f"{chapter.label} {chapter.title}".strip() or f"{chapter.opening[:30]}…"
        change = f"\t{chapter.change}" * (report.action == "updated")
        yield f"{chapter.part}\t{chapter.number or '-'}\t{chapter.length}\t{caption}{change}"


def _outcome(report: "ImportReport") -> Iterator[str]:
    count, changes = (
        sum(one.kind == "chapter" for one in report.chapters),
        Counter(one.change for one in report.chapters),
    )
    unit = say("characters", "字") if report.language == "zh" else say("words", "词")
    done = say("Would import", "将导入") if report.dry_run else say("Imported", "已导入")
    yield say(
        f"{done} “{report.title}” as {report.book}: {chapter_count(count)}, {report.length:,} {unit}.",
        f"{done}《{report.title}》（简称 {report.book}）：{count} 章，{report.length:,} {unit}。",
    )
    if report.entries or report.planned:
        yield say(
            f"Bible: {report.entries} entries, and an outline of {report.planned} chapters.",
            f"设定 {report.entries} 条，大纲 {report.planned} 章。",
        )
    if report.action == "updated" and report.chapters:
        new, changed, same = changes["new"], changes["changed"], changes["same"] + changes["kept"]
        yield say(f"{new} new, {changed} changed, {same} as they were.", f"新增 {new}，修改 {changed}，未变 {same}。")
    for one in report.affected:
        yield say(f"Check {one.label}: {one.quote}", f"请核对{one.label}：{one.quote}")
