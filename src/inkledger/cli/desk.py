"""Commands for work on the text: replacing, scenes, a name's card, and the text to post."""

from typing import TYPE_CHECKING, Annotated

import typer

from inkledger.cli.books import describe_change
from inkledger.cli.files import TextOut, show_text
from inkledger.cli.options import argument, option
from inkledger.cli.output import AsJson, BookName, ChapterRef, open_library, progress, show
from inkledger.messages import say

if TYPE_CHECKING:
    from inkledger.actions.cards import NameCard
    from inkledger.actions.replacing import ReplacementPreview

commands = typer.Typer()


@commands.command(
    help=say("Preview a replacement through the book; --yes makes it.", "预览全书替换；加上 --yes 才会执行。")
)
def replace(
    book: BookName,
    find: Annotated[str, argument("The words to look for.", "要查找的文字。")],
    replacement: Annotated[str, argument("What takes their place.", "替换成什么。")],
    chapters: Annotated[str, option("Such as 5-9 or 1,4-6.", "如 5-9 或 1,4-6。")] = "",
    match_case: Annotated[bool, option("Capitals must agree.", "区分大小写。", "--match-case")] = False,
    whole_words: Annotated[bool, option("Not inside a longer word.", "只匹配完整的单词。", "--whole-words")] = False,
    yes: Annotated[bool, option("Replace, as one change.", "执行替换，可一步撤销。", "--yes")] = False,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.replacing import Replacement, preview_replacement, replace_text

    wanted = Replacement(
        find=find, replacement=replacement, chapters=chapters, match_case=match_case, whole_words=whole_words
    )
    with open_library() as library:
        done = replace_text(library, book, wanted) if yes else None
        found = done or preview_replacement(library, book, wanted)
    for warning in found.warnings:
        progress(warning)
    tally = say(
        f"Places: {found.count}, in chapters: {found.chapter_count}. ",
        f"{found.chapter_count} 章，共 {found.count} 处。",
    )
    if not found.count:
        text = say("Nothing to replace.", "没有可替换的文字。")
    elif done:
        replaced = say(
            f"Replaced; `inkledger undo {book}` takes it all back.", f"已替换，可用 `inkledger undo {book}` 全部撤销。"
        )
        text = describe_change(tally + replaced, done)
    else:
        text = f"{_places(found)}\n{tally}" + say("Add --yes to replace them.", "加上 --yes 即可替换。")
    show(found, text, as_json)


@commands.command(help=say("List a chapter's scenes, or add one.", "列出一章的场景，或新增一个。"))
def scenes(
    book: BookName,
    n: ChapterRef,
    add: Annotated[str | None, option("Start a scene.", "新增场景。", metavar="TITLE")] = None,
    at: Annotated[
        str, option("Words of its first paragraph. Default: the end.", "场景首段里的文字；默认在章末。")
    ] = "",
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.passages import list_scenes
    from inkledger.actions.scenes import NewScene, add_scene

    with open_library() as library:
        if add is not None:
            add_scene(library, book, n, NewScene(title=add, at=at))
        found = list_scenes(library, book, n)
    lines = []
    for scene in found.scenes:
        lines.append(f"{scene.length}\t{scene.title or say('(untitled)', '（无标题）')}")
        lines += (f"\t{one.number}  {one.id}  {one.opening}" for one in scene.paragraphs)
    show(found, "\n".join(lines) or say("It has no text yet.", "这一章还没有正文。"), as_json)


@commands.command(help=say("Show what is known of a name by a chapter.", "显示截至某一章，一个名字的资料卡。"))
def card(
    book: BookName,
    n: ChapterRef,
    name: Annotated[str, argument("A name or alias in the bible.", "设定里的名字或别名。")],
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.cards import get_card

    with open_library() as library:
        found = get_card(library, book, n, name)
    show(found, _describe_card(found), as_json)


@commands.command(
    help=say("Proofread a chapter and print it ready for a platform.", "校对一章，并输出可直接发布的正文。")
)
def ready(
    book: BookName,
    n: ChapterRef,
    indent: Annotated[bool, option("Indent Chinese paragraphs.", "中文段首空两格。")] = True,
    out: TextOut = None,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.posting import prepare_posting

    with open_library() as library:
        posting = prepare_posting(library, book, n, indent)
    show_text(posting, posting.text, out, as_json)
    for line in () if as_json else (*(f"“{one.quote}” {one.message}" for one in posting.findings), *posting.warnings):
        progress(line)


def _places(preview: "ReplacementPreview") -> str:
    lines = [f"{one.label}\n- {one.before}\n+ {one.after}" for one in preview.paragraphs]
    return "\n".join([*lines, *["…"] * (preview.paragraph_count > len(lines))])


def _describe_card(found: "NameCard") -> str:
    seen = found.last_seen
    parts = {
        say("Also called", "别名"): ", ".join(found.aliases),
        say("Voice", "口吻"): found.voice,
        say("Motive", "动机"): found.motive,
        say("Arc", "成长阶段"): found.stage,
        **found.details,
        say("Relationships", "关系"): "; ".join(f"{tie.name}: {tie.stage}" for tie in found.relationships),
        say("As the chapter opens", "本章开始时"): "; ".join(fact.text for fact in found.state),
        say("In this chapter", "本章之中"): "; ".join(fact.text for fact in found.here),
        say("Last seen", "上次出场"): f"{seen.label} “{seen.quote}”" if seen else "",
        say("Earlier chapters not yet in the ledger", "尚未记入台账的前文章数"): str(found.unread or ""),
    }
    return "\n".join(
        filter(None, [found.name, found.profile, *(f"{key}: {text}" for key, text in parts.items() if text)])
    )
