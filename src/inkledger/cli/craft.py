"""Commands for how a book is written: its genre, mode and direction, its prompts, and the coach."""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from inkledger.cli.fields import checked, describe_fields
from inkledger.cli.files import read_text
from inkledger.cli.options import argument, option
from inkledger.cli.output import AsJson, BookName, ChapterOption, open_library, progress, show
from inkledger.errors import BadInput, NotFound
from inkledger.messages import say

commands = typer.Typer()


@commands.command(
    help=say(
        "Show or change a book's mode, genre, preset, intent and style.", "查看或修改写作模式、题材、预设、意图和文风。"
    )
)
def craft(
    book: BookName,
    mode: Annotated[
        Literal["cowriter", "coach", "autopilot"] | None,
        option(
            "Who writes. A coach diagnoses, and never drafts.", "写作模式：合写、教练（只诊断，不代笔）、自动写作。"
        ),
    ] = None,
    genre: Annotated[str | None, option("Such as fantasy or suspense.", "题材，如玄幻、都市。")] = None,
    preset: Annotated[
        Literal["serial", "genre", "literary"] | None,
        option("The standards that chapters are held to.", "预设：网文、类型小说、文学。"),
    ] = None,
    length: Annotated[int | None, option("A chapter's target length.", "每章的目标字数。")] = None,
    intent: Annotated[str | None, option("What the book is for.", "创作意图。")] = None,
    focus: Annotated[str | None, option("What matters in the next few chapters.", "最近几章的重点。")] = None,
    background: Annotated[str | None, option("The story's world.", "故事背景。")] = None,
    tone: Annotated[str | None, option("The book's tone.", "全书的基调。")] = None,
    strict: Annotated[bool | None, option("The prose check's strict limits.", "文字体检用严格标准。")] = None,
    set_: Annotated[
        list[str] | None,
        option(
            "Such as style.dialogue=… or craft.closing_hook=3; no value clears it.",
            "如 style.dialogue=… 或 craft.closing_hook=3；值留空即清除。",
            "--set",
            metavar="NAME=VALUE",
        ),
    ] = None,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.books import BookChanges, get_book, update_book
    from inkledger.actions.craft import get_craft
    from inkledger.manuscript.model import BookSettings

    options = {"mode": mode, "genre": genre, "preset": preset, "target_length": length, "intent": intent}
    options |= {"focus": focus, "background": background, "tone": tone}
    given = {name: value for name, value in options.items() if value is not None}
    with open_library() as library:
        settings = get_book(library, book).settings
        if given or set_ or strict is not None:
            stored: dict[str, Any] = settings.model_dump() | given
            stored["prose"] |= {} if strict is None else {"strict": strict}
            for assignment in set_ or ():
                _assign(stored, assignment)
            settings = update_book(library, book, BookChanges(settings=checked(BookSettings, stored))).settings
        view = get_craft(library, book)
    chosen, aims = next(one for one in view.modes if one.id == view.mode), view.craft
    lines = [
        f"{chosen.name}: {chosen.meaning}",
        f"{aims.genre} ({aims.preset}): {aims.tone} {aims.pacing}",
        say(
            f"Chapters of {aims.target_length} ± {aims.tolerance:.0%}; dialogue {aims.dialogue_share:.0%}; "
            f"hook {aims.closing_hook}/5; foreshadows pay off within {aims.foreshadow_window} chapters.",
            f"每章 {aims.target_length} ± {aims.tolerance:.0%}；对话占 {aims.dialogue_share:.0%}；章末钩子 "
            f"{aims.closing_hook}/5；伏笔在 {aims.foreshadow_window} 章内回收。",
        ),
        describe_fields(say("The book's own settings:", "本书的设置："), settings.model_copy(update={"prompts": {}})),
    ]
    show(dict(view) | {"settings": settings}, "\n".join(lines), as_json)


def _assign(settings: dict[str, Any], assignment: str) -> None:
    path, equals, value = assignment.partition("=")
    group, _, name = path.strip().partition(".")
    known = [f"{one}.{key}" for one in ("style", "craft") for key in settings[one] if key not in ("samples", "weights")]
    if not equals or path.strip() not in known:
        raise BadInput(
            "bad_option",
            f"--set takes NAME=VALUE, where NAME is one of: {', '.join(known)}.",
            f"--set 的写法是 名称=值，名称可用：{'、'.join(known)}。",
        )
    settings[group][name] = value.strip() or ("" if group == "style" else None)


@commands.command(help=say("List, show or replace a book's prompts.", "列出、查看或替换本书的提示词。"))
def prompt(
    book: BookName,
    name: Annotated[str | None, argument("Default: list them all.", "提示词的名称；不写则全部列出。")] = None,
    file: Annotated[Path | None, option("Use this file's text instead.", "改用这个文件里的文字。")] = None,
    reset: Annotated[bool, option("Use the built-in one again.", "恢复内置的。", "--reset")] = False,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.craft import OwnPrompt, list_prompts, set_prompt

    if (file or reset) and not name:
        raise typer.BadParameter(say("Name the prompt to change.", "请给出要修改的提示词名称。"))
    text = read_text(file) if file else ""
    if file and not text.strip():
        raise BadInput(
            "empty_file",
            f"{file} has no text, so nothing was changed. --reset brings the built-in prompt back.",
            f"{file} 里没有文字，未作修改。如需恢复内置的提示词，请用 --reset。",
        )
    with open_library() as library:
        if name and (file or reset):
            set_prompt(library, book, name, OwnPrompt(text=text))
        found = list_prompts(library, book)
    if name is None:
        own = say("\t(this book's own)", "\t（本书自定义）")
        show(found, "\n".join(one.name + own * bool(one.own) for one in found.prompts), as_json)
    elif one := next((one for one in found.prompts if one.name == name), None):
        show(one, one.own or one.built_in, as_json)
    elif not reset:
        raise NotFound(
            "no_such_prompt",
            f"There is no prompt “{name}”. `inkledger prompt {book}` lists them.",
            f"没有名为“{name}”的提示词。可用 `inkledger prompt {book}` 查看。",
        )


@commands.command(help=say("A coach's reading of a chapter, by default the last.", "请教练诊断一章，默认是最新一章。"))
def diagnose(
    book: BookName,
    chapter: ChapterOption = None,
    question: Annotated[str, option("What you want to know.", "你想问的问题。")] = "",
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.planning import Question, diagnose_chapter
    from inkledger.cli.waiting import answered

    asked = checked(Question, {"question": question})
    with open_library() as library:
        found = answered(library, lambda: diagnose_chapter(library, book, chapter, asked))
    lines = [found.overall]
    for mark, points in (("+", found.strengths), ("-", found.problems)):
        lines += (f"\n{mark} {one.quote}\n  {one.remark}\n  {one.question}".rstrip() for one in points)
    show(found, "\n".join(lines), as_json)
    for warning in found.warnings:
        progress(warning)
