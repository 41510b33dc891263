"""The prose check's commands. On files, only `fix` opens the library."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, NamedTuple

import typer

from inkledger.cli.files import expanded
from inkledger.cli.options import argument, option
from inkledger.cli.output import AsJson, BookName, ChapterOption, open_library, progress, show
from inkledger.cli.waiting import answered
from inkledger.errors import BadInput
from inkledger.messages import say

if TYPE_CHECKING:
    from inkledger.actions.prose_files import Work

commands = typer.Typer()

Files = Annotated[list[Path] | None, argument("Manuscript files or folders.", "书稿文件或文件夹。", metavar="FILE…")]
InBook = Annotated[str | None, option("A book, in place of files.", "用书库里的书代替文件。", "--book", metavar="BOOK")]
Encoding = Annotated[str | None, option("If it is misread.", "编码识别有误时指定。", metavar="E")]
Lists = Annotated[
    Path | None,
    option("For files: your words and waivers, in TOML.", "检查文件时使用的词表（TOML）。", metavar="FILE"),
]
BaselineOption = Annotated[
    str,
    option(
        "default, strict, or a file from `calibrate`.",
        "default、strict，或 `calibrate` 生成的文件。",
        metavar="NAME|FILE",
    ),
]


class _Source(NamedTuple):
    files: list[Path] | None
    book: str | None
    chapter: str | None = None
    encoding: str | None = None
    lists: Path | None = None

    def require_one(self) -> None:
        if bool(self.files) == bool(self.book):
            raise BadInput(
                "usage", "Give either files or --book BOOK.", "请给出文件，或用 --book 指定一本书，二者选一。"
            )
        if self.book and self.lists:
            raise BadInput(
                "usage",
                "A book keeps its own lists. Change them with `inkledger word-lists`.",
                "书库里的书有自己的词表，请用 `inkledger word-lists` 修改。",
            )


def _load(source: _Source, baseline: str = "default") -> "Work":
    from inkledger.actions.prose_files import open_files, read_baseline

    source.require_one()
    if source.book is None:
        return open_files(
            expanded(source.files or []), source.chapter, read_baseline(baseline), source.lists, source.encoding
        )
    from inkledger.actions.prose import open_prose

    with open_library() as library:
        return open_prose(library, source.book, source.chapter, read_baseline(baseline))


@commands.command(
    help=say(
        "Point at habits, repeats, slips and drift. Needs no model.", "检查文字习惯、重复、笔误和文风漂移，不需要模型。"
    )
)
def check(
    files: Files = None,
    book: InBook = None,
    chapter: ChapterOption = None,
    baseline: BaselineOption = "default",
    html: Annotated[Path | None, option("Write a report.", "另存一份网页报告。", metavar="FILE")] = None,
    length: Annotated[int | None, option("A chapter's length.", "每章的目标字数。", min=100)] = None,
    waive: Annotated[list[str] | None, option("Skip it.", "跳过这条规则。", metavar="RULE")] = None,
    findings: Annotated[bool, option("List them all.", "列出每一处发现。", "--findings")] = False,
    lists: Lists = None,
    encoding: Encoding = None,
    as_json: AsJson = False,
) -> int:
    with _no_collecting():
        from inkledger.cli.prose_views import print_report, print_values

        work = _load(_Source(files, book, chapter, encoding, lists), baseline).adjusted(waive or (), length)
        report = work.report()
        if html:
            from inkledger.prose.page import report_page

            _save(html, report_page(work.title, report, work.texts), files)
        if as_json:
            print_values(report)
        else:
            print_report(report, details=findings or len(report.chapters) == 1)
    return int(report.failed)


@commands.command(help=say("Find slips and sensitive words before posting.", "发布前校对：笔误、标点和敏感词。"))
def proofread(
    files: Files = None,
    book: InBook = None,
    chapter: ChapterOption = None,
    lists: Lists = None,
    encoding: Encoding = None,
    as_json: AsJson = False,
) -> int:
    from inkledger.cli.prose_views import print_slips, print_values
    from inkledger.prose import proofreading

    work = _load(_Source(files, book, chapter, encoding, lists))
    found = [(text, proofreading.proofread(text, work.checker.options)) for text in work.texts]
    if as_json:
        chapters = [{"file": t.file, "number": t.number, "title": t.title, "findings": slips} for t, slips in found]
        print_values({"chapters": chapters, "warnings": work.warnings})
    else:
        print_slips(found, work.warnings)
    return int(any(slips for _, slips in found))


@commands.command(
    help=say("Learn a baseline and a style profile from your own text.", "从你自己的文字建立基线和文风档案。")
)
def calibrate(
    files: Files = None,
    out: Annotated[Path | None, option("For files.", "基线文件的保存位置。", metavar="FILE")] = None,
    book: InBook = None,
    chapter: Annotated[
        list[str] | None,
        option("A book's anchor chapter; repeat it.", "书的基准章节，可多次给出。", metavar="N"),
    ] = None,
    replace_profile: Annotated[
        bool,
        option("Write over the book's style profile.", "覆盖书里已有的文风档案。", "--replace-profile"),
    ] = False,
    encoding: Encoding = None,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.prose_files import calibrate_files
    from inkledger.cli.prose_views import describe_calibration

    _Source(files, book).require_one()
    if files and out and not chapter:
        own, profile, warnings = calibrate_files(expanded(files), encoding)
        _save(out, own.as_json(), files)
        result = {"out": str(out), "length": own.length, "style": profile._asdict(), "warnings": warnings}
    elif book and chapter and not out:
        from inkledger.actions.prose import Anchors, calibrate_book

        with open_library() as library:
            anchors = Anchors(chapters=chapter, replace_profile=replace_profile)
            result = calibrate_book(library, book, anchors).model_dump()
    else:
        raise BadInput(
            "usage",
            "Give files and --out FILE, or --book BOOK and its anchor chapters with --chapter N.",
            "请给出文件和 --out，或者给出 --book 并用 --chapter 指定基准章节。",
        )
    show(result, describe_calibration(result), as_json)


@commands.command(
    help=say(
        "Have a model propose rewrites of one chapter's flagged sentences.", "让模型为一章里被指出的句子提出改写。"
    )
)
def fix(
    file: Annotated[Path | None, argument("A manuscript file.", "书稿文件。", metavar="FILE")] = None,
    book: InBook = None,
    chapter: ChapterOption = None,
    apply: Annotated[bool, option("Change the book.", "把通过的改写写进书里。", "--yes")] = False,
    lists: Lists = None,
    encoding: Encoding = None,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.prose_fixes import apply_fixes, fix_text, propose_fixes
    from inkledger.cli.prose_views import describe_fixes

    work = _load(_Source([file] if file else None, book, chapter, encoding, lists))
    if len(work.texts) != 1:
        raise BadInput("usage", "Choose one chapter with --chapter N.", "请用 --chapter 指定一章。")
    if apply and not book:
        raise BadInput("usage", "--yes needs --book: a file is never changed.", "--yes 只用于 --book：文件不会被改动。")
    with open_library() as library:
        text = work.texts[0]
        fixes = answered(
            library,
            lambda: propose_fixes(library, book, text.id or "") if book else fix_text(library, text, work.checker),
        )
        changed = apply_fixes(library, book, text.id or "", fixes.accepted) if book and apply else None
    result = vars(fixes) | {"applied": apply, "affected": changed.affected if changed else []}
    show(result, describe_fixes(fixes, applied=apply), as_json)


@commands.command(
    "word-lists",
    help=say("Show or change a book's words, waivers and catchphrases.", "查看或修改一本书的词表、豁免和口头禅。"),
)
def edit_lists(
    book: BookName,
    kind: Annotated[
        Literal["word", "sensitive", "catchphrase", "name", "rule", "passage"] | None,
        argument("Which list to change.", "哪个词表：忌用词、敏感词、口头禅、专名、豁免规则、豁免段落。"),
    ] = None,
    text: Annotated[str, argument("What to put on it.", "要加入的内容。")] = "",
    remove: Annotated[bool, option("Take it off the list.", "从词表中去掉。", "--remove")] = False,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.prose import LISTS, ListChange, change_prose_list, show_prose_lists

    with open_library() as library:
        item = ListChange(kind=kind, text=text, remove=remove) if kind else None
        options = change_prose_list(library, book, item) if item else show_prose_lists(library, book)
    lines = (f"{name}: {' | '.join(getattr(options, field))}" for name, field in LISTS.items())
    show(vars(options), "\n".join(lines), as_json)


@contextmanager
def _no_collecting() -> Iterator[None]:
    """The check makes many objects and no cycles, so looking for them only adds a tenth to its time."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def _save(path: Path, content: str, manuscripts: list[Path] | None) -> None:
    from inkledger.home import write_file

    if path.exists() and any(path.samefile(each) for each in expanded(manuscripts or ())):
        raise BadInput(
            "would_overwrite",
            f"{path} is the manuscript. Choose another name.",
            f"{path} 就是书稿本身，请换一个文件名。",
        )
    write_file(path, content.encode(errors="replace"))
    progress(say(f"Wrote {path}", f"已写入 {path}"))
