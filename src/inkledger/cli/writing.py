"""The command that drafts."""

import sys
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from inkledger.cli.auditing import RULES_AT_ONCE, describe_report
from inkledger.cli.context import describe_manifest
from inkledger.cli.options import option
from inkledger.cli.output import AsJson, BookName, ChapterOption, open_library, print_json, progress, show
from inkledger.cli.waiting import answered, wait_for
from inkledger.messages import say

if TYPE_CHECKING:
    from collections.abc import AsyncGenerator

    from inkledger.actions.audits import AuditReport
    from inkledger.actions.library import Library
    from inkledger.writing.events import Done, DraftEvent

commands = typer.Typer()
_MODES = say(
    "sliced: audit afterwards. full: audit first, and rewrite a weak draft. fast: a short completion, no audit.",
    "sliced：写完再审。full：先审，不合格就重写。fast：简短续写，不审。",
)


@commands.command(help=say("Write the next chapter, or go on with one.", "写下一章，或续写某一章。"))
def write(
    book: BookName,
    chapter: ChapterOption = None,
    length: Annotated[int | None, option("Of the new text.", "新写多少字。", min=1, max=100_000)] = None,
    guidance: Annotated[str | None, option("What happens next.", "接下来发生什么。")] = None,
    mode: Annotated[Literal["sliced", "full", "fast"], typer.Option(help=_MODES)] = "sliced",
    wait: Annotated[bool, option("Wait for the audit.", "等待审稿结果。")] = True,
    dry_run: Annotated[bool, option("Only show the prompt.", "只显示提示词。", "--dry-run")] = False,
    as_json: AsJson = False,
) -> None:
    from inkledger.actions.drafts import preview_draft, write_draft
    from inkledger.writing.preflight import DraftRequest

    request = DraftRequest(length=length, guidance=guidance, mode=mode)
    with open_library() as library:
        if dry_run:
            preview = preview_draft(library, book, chapter, request)
            show(preview, "\n".join([describe_manifest(preview), *preview.hints]), as_json)
            return
        events = write_draft(library, book, chapter, request)
        done = answered(library, lambda: _stream(events, as_json))
        report = _audit(library, done, wait) if done.job_id else None
    if as_json:
        print_json(dict(done) | (dict(report) if report else {}))
    elif report and wait:
        progress(describe_report(report))


async def _stream(events: "AsyncGenerator[DraftEvent, None]", as_json: bool) -> "Done":
    """Standard output gets the prose alone, and with `--json` standard error does."""
    from contextlib import aclosing

    from inkledger.llm.failures import AwaitingPaste
    from inkledger.writing.events import Done, Reset, Start, Status, Text

    out = sys.stderr if as_json else sys.stdout
    async with aclosing(events):
        async for event in events:
            match event:
                case Start():
                    for hint in event.hints:
                        progress(hint)
                case Status():
                    progress(str(AwaitingPaste(event.detail)) if event.kind == "paste" else f"\n[{event.detail}]")
                case Text():
                    print(event.text, end="", file=out, flush=True)
                case Reset():
                    print(file=out, flush=True)
                    progress(say("[The text above is withdrawn.]", "[以上文字作废。]"))
                case Done():
                    done = event
    print(file=out, flush=True)
    place = f"`inkledger read {done.book} {done.chapter or done.chapter_id}`"
    saved = say(f"Saved: length {done.length} ({place}).", f"已保存，共 {done.length} 字（{place}）。")
    progress(" ".join([saved, *done.warnings]))
    return done


def _audit(library: "Library", done: "Done", wait: bool) -> "AuditReport":
    from inkledger.actions.audits import audit_report, check_rules, rules_behind
    from inkledger.jobs.worker import is_served

    if wait:
        wait_for(library, [done.job_id or ""])
        if rules_behind(library, done.book) <= RULES_AT_ONCE:
            return check_rules(library, done.book, done.chapter_id)
        once = f"inkledger audit {done.book} --offline"
        en = f"The rules were not run: they have yet to go through this book. `{once}` does that, free."
        progress(say(en, f"规则检查未运行：它还没有通读这本书。运行一次 `{once}` 即可，不花钱。"))
    elif is_served(library.home, library.database):
        progress(say("The audit goes on in the background.", "审稿在后台进行。"))
    else:
        again = f"inkledger audit {done.book} --chapter {done.chapter or done.chapter_id}"
        progress(
            say(
                f"No server is running, so the audit stays queued until `inkledger serve` or `{again}`.",
                f"服务未运行，审稿已排队；运行 `inkledger serve` 或 `{again}` 后开始。",
            )
        )
    return audit_report(library, done.book, done.chapter_id)
