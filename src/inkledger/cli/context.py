"""The `context` command."""

from typing import TYPE_CHECKING, Annotated, Literal

import typer

from inkledger.cli.options import option
from inkledger.cli.output import AsJson, BookName, ChapterRef, open_library, show
from inkledger.messages import say

if TYPE_CHECKING:
    from inkledger.context.manifest import DocumentAccount, Manifest

commands = typer.Typer()


@commands.command(
    help=say("Show what a draft would send, and why. Calls no model.", "查看写作时会发送什么及其原因，不调用模型。")
)
def context(
    book: BookName,
    n: ChapterRef,
    profile: Annotated[Literal["lean", "full"] | None, option("Default: the book's.", "默认按本书的设置。")] = None,
    guidance: Annotated[str, option("What happens next.", "接下来发生什么。")] = "",
    length: Annotated[int | None, option("The length of the draft.", "要写多少字。", min=100, max=100_000)] = None,
    pin: Annotated[
        list[str] | None,
        option(
            "From now on, send this key or bible entry first.",
            "今后优先发送这个 key 或设定条目。",
            "--pin",
            metavar="KEY",
        ),
    ] = None,
    drop: Annotated[
        list[str] | None, option("From now on, leave it out.", "今后不再发送。", "--drop", metavar="KEY")
    ] = None,
    auto: Annotated[
        list[str] | None, option("Take back a pin or a drop.", "取消固定或排除。", "--auto", metavar="KEY")
    ] = None,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.context import ContextChoice, choose_context, show_context

    chosen = [
        *(ContextChoice(key=key, choice="auto") for key in auto or ()),
        *(ContextChoice(key=key, choice="pin") for key in pin or ()),
        *(ContextChoice(key=key, choice="drop") for key in drop or ()),
    ]
    with open_library() as library:
        for choice in chosen:
            choose_context(library, book, choice)
        manifest = show_context(library, book, n, profile, guidance, length)
    show(manifest, describe_manifest(manifest), as_json)


def describe_manifest(manifest: "Manifest") -> str:
    """The prompt, then its account: the end is what stays on the screen."""
    size = f"{manifest.tokens:,} / {manifest.budget:,}"
    lines = [
        manifest.prompt,
        "",
        "─" * 40,
        say(f"{manifest.profile}: {size} tokens", f"{manifest.profile}：{size} token"),
    ]
    for item in manifest.items:
        lines.append(f"{item.tokens:>7,}  {item.title}" + (say(" (protected)", "（受保护）") if item.protected else ""))
        sent = (one for one in manifest.documents if one.slot == item.slot and one.state != "excluded")
        lines += [_describe_document(one) for one in sent if not one.protected or item.slot in ("canon", "foreshadows")]
    lines += [say("Left out: ", "未发送：") + f"{one.title} [{one.key}] {one.reason}" for one in manifest.excluded]
    lines += [say("Missing: ", "缺少：") + f"[{one.slot}] {one.reason}" for one in manifest.missing]
    return "\n".join([*lines, *manifest.notices])


def _describe_document(document: "DocumentAccount") -> str:
    kept = f"{document.characters_after:,} / {document.characters_before:,}"
    cut = say(f"cut to {kept} characters", f"保留 {kept} 字符") if document.state == "cut" else ""
    remarks = filter(None, [document.title, document.why, cut, say("pinned", "已固定") if document.pinned else ""])
    return f"{document.tokens:>13,}  {' · '.join(remarks)} [{document.key}]"
