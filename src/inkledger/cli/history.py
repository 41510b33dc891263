"""The `history` command."""

from typing import TYPE_CHECKING, Annotated

import typer

from inkledger.cli.books import describe_change
from inkledger.cli.context import describe_manifest
from inkledger.cli.options import argument, option
from inkledger.cli.output import AsJson, BookName, open_library, show
from inkledger.cli.tables import table
from inkledger.errors import BadInput, NotFound
from inkledger.messages import say

if TYPE_CHECKING:
    from pydantic import BaseModel

    from inkledger.actions.library import Library

commands = typer.Typer()


@commands.command(
    help=say(
        "List a chapter's versions; read, compare or restore one. Without N, list the book's latest changes.",
        "列出一章的历史版本，可查看、比较或恢复。不给 N 则列出全书最近的改动。",
    )
)
def history(
    book: BookName,
    n: Annotated[str | None, argument("A chapter's number or id.", "章节的序号或 id。", metavar="N")] = None,
    read: Annotated[int | None, option("Print its text.", "显示该版本的正文。", "--read", metavar="VERSION")] = None,
    diff: Annotated[
        int | None, option("Show what has changed since.", "显示此后的改动。", "--diff", metavar="VERSION")
    ] = None,
    restore: Annotated[int | None, option("Bring it back.", "恢复到该版本。", "--restore", metavar="VERSION")] = None,
    manifest: Annotated[
        int | None,
        option("Show what that draft was given.", "显示那次起草发送的内容。", "--manifest", metavar="VERSION"),
    ] = None,
    every: Annotated[bool, option("List each save.", "列出每一次保存。", "--all")] = False,
    force: Annotated[bool, option("Even if published.", "即使已发布。", "--force")] = False,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.history import Restore, get_version, restore_version

    if sum(one is not None for one in (read, diff, restore, manifest)) > (n is not None):
        raise BadInput(
            "bad_history_options",
            "Give a chapter, and at most one of --read, --diff, --restore and --manifest.",
            "请给出章节，并且 --read、--diff、--restore、--manifest 最多只用一个。",
        )
    with open_library() as library:
        if n is None:
            show(*_changes(library, book), as_json)
        elif read is not None:
            show(version := get_version(library, book, n, read), version.text, as_json)
        elif diff is not None:
            show(*_since(library, book, n, diff), as_json)
        elif restore is not None:
            saved = restore_version(library, book, n, Restore(revision=restore, force=force))
            done = say(
                f"Restored; `inkledger undo {book}` takes that back.", f"已恢复，可用 `inkledger undo {book}` 撤销。"
            )
            show(saved, describe_change(done, saved), as_json)
        elif manifest is not None:
            show(*_manifest(library, book, n, manifest), as_json)
        else:
            show(*_versions(library, book, n, every), as_json)


def _versions(library: "Library", book: str, n: str, every: bool) -> tuple["BaseModel", str]:
    from inkledger.actions.history import list_history

    found = list_history(library, book, n, every)
    lines = [
        f"{one.revision}\t{_time(one.created_at)}\t{one.who}\t{one.length} ({one.gained:+})\t{one.what}"
        for one in found.versions
    ]
    header = say("Version\tWhen\tWho\tLength\tWhat", "版本\t时间\t改动者\t字数\t改动")
    return found, table([header, *lines]) if lines else say("It has no text yet.", "这一章还没有正文。")


def _since(library: "Library", book: str, n: str, revision: int) -> tuple["BaseModel", str]:
    from inkledger.actions.chapters import get_chapter
    from inkledger.actions.history import get_version

    now = get_version(library, book, n, get_chapter(library, book, n).revision, revision)
    changed = (one for one in now.lines if one.before != one.after)
    lines = [f"{sign} {text}" for one in changed for sign, text in (("-", one.before), ("+", one.after)) if text]
    return now, "\n".join(lines) or say("The text is the same.", "正文没有差别。")


def _manifest(library: "Library", book: str, n: str, revision: int) -> tuple["BaseModel", str]:
    from inkledger.actions.history import get_manifest, list_history

    drafts = {one.revision: one.draft_id for one in list_history(library, book, n, every=True).versions}
    if not (draft_id := drafts.get(revision)):
        raise NotFound(
            "no_such_draft",
            f"Version {revision} is not a model's draft. `inkledger history {book} {n}` shows which are.",
            f"版本 {revision} 不是模型起草的。可用 `inkledger history {book} {n}` 查看。",
        )
    manifest = get_manifest(library, book, n, draft_id)
    return manifest, describe_manifest(manifest)


def _changes(library: "Library", book: str) -> tuple["BaseModel", str]:
    from inkledger.actions.history import list_changes

    found, undone = list_changes(library, book), say(" (undone)", "（已撤销）")
    lines = [
        f"{one.change_id}\t{_time(one.created_at)}\t{one.who}\t{one.what}{undone * one.undone}\t"
        + ", ".join([*one.chapters, *["…"] * (one.chapter_count > len(one.chapters))])
        for one in found.changes
    ]
    return found, table(lines) or say("No changes yet, apart from typing.", "除了打字，还没有别的改动。")


def _time(moment: float | None) -> str:
    import time

    return "-" if moment is None else time.strftime("%Y-%m-%d %H:%M", time.localtime(moment))
