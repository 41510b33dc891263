"""The commands of the conversation."""

from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from inkledger.cli.files import read_text
from inkledger.cli.options import argument, option
from inkledger.cli.output import AsJson, ChapterOption, open_library, show
from inkledger.cli.waiting import answered
from inkledger.messages import say

if TYPE_CHECKING:
    from inkledger.assistant.replies import ChatReply, WriteCard

commands = typer.Typer()
_CardId = Annotated[str, argument("The proposal's id.", "提议的编号。", metavar="ID")]
_Limit = Annotated[int, option("How many messages.", "显示几条消息。", min=1, max=1000)]
_SIGNS = {"create": "+", "update": "~", "delete": "-"}


@commands.command(
    help=say(
        "Ask about the story, have something changed, or plan your days.", "问书里的事、改设定和正文，或安排日程。"
    )
)
def ask(
    words: Annotated[
        list[str],
        argument(
            "@name calls one specialist; - is standard input.", "可用 @名字 指定专家；- 表示标准输入。", metavar="TEXT"
        ),
    ],
    book: Annotated[str | None, option("By default the last one.", "默认是上一次的那本。")] = None,
    chapter: ChapterOption = None,
    now: Annotated[str | None, option("The present time.", "当前时间。", metavar="ISO")] = None,
    as_json: AsJson = False,
) -> None:
    from inkledger.assistant.conversation import send_message
    from inkledger.assistant.replies import ChatMessage
    from inkledger.errors import InkledgerError

    text = read_text(Path("-")) if words == ["-"] else " ".join(words)
    message = ChatMessage(text=text, book=book, chapter=chapter, now=now)
    try:
        with open_library() as library:
            reply = answered(library, lambda: send_message(library, message))
    except InkledgerError as error:
        error.fields = {"kind": "error", "text": str(error), "trace_id": None, "proposal": None} | error.fields
        raise
    show(reply, _describe(reply), as_json)


@commands.command(help=say("Apply a proposal.", "确认一项提议，使它生效。"))
def confirm(card_id: _CardId, as_json: AsJson = False) -> None:
    from inkledger.assistant.cards import confirm_card

    with open_library() as library:
        card = confirm_card(library, card_id)
    again = say("It was applied already; nothing more was done.", "此前已经生效，没有重复写入。")
    show(card, again if card.repeated else say("Applied.", "已生效。"), as_json)


@commands.command(help=say("Drop a proposal.", "取消一项提议。"))
def cancel(card_id: _CardId, as_json: AsJson = False) -> None:
    from inkledger.assistant.cards import cancel_card

    with open_library() as library:
        show(cancel_card(library, card_id), say("Dropped. Nothing was changed.", "已取消，未作任何修改。"), as_json)


@commands.command(help=say("Show the end of the conversation.", "查看最近的对话。"))
def chat(limit: _Limit = 10, as_json: AsJson = False) -> None:
    from inkledger.assistant.history import get_chat

    with open_library() as library:
        found = get_chat(library, limit)
        waiting = say("Not answered yet. Ask it again to go on.", "还没有回复。再问一遍即可继续。")
        turns = (f"> {one.message.text}\n{_describe(one.reply) if one.reply else waiting}" for one in found.turns)
        show(found, "\n\n".join(turns) or _nothing_yet(), as_json)


@commands.command(
    help=say("The conversation's audit log: calls, decisions, writes.", "对话的操作记录：调用、确认和写入。")
)
def log(
    trace_id: Annotated[str | None, argument("One message's trace id.", "某条消息的追踪号。")] = None,
    limit: _Limit = 10,
    as_json: AsJson = False,
) -> None:
    from inkledger.assistant.history import get_audit_log

    with open_library() as library:
        found = get_audit_log(library, trace_id, limit)
    lines = []
    for trace in found.traces:
        lines.append(trace.trace_id)
        for step in trace.steps:
            detail = " ".join(step.detail.split())
            lines.append(f"  {datetime.fromtimestamp(step.at):%m-%d %H:%M:%S}  {step.kind:<10}  {step.actor}: {detail}")
    show(found, "\n".join(lines) or _nothing_yet(), as_json)


@commands.command(help=say("The story specialists, and what each may do.", "七位专家，以及各自的权限。"))
def specialists(as_json: AsJson = False) -> None:
    from inkledger.assistant.history import list_specialists

    with open_library() as library:
        found = list_specialists(library)
    lines = []
    for one in found.specialists:
        lines += [f"@{one.name} ({one.title})  {one.when}"]
        lines += [f"  {verb}: {', '.join(resources)}" for verb, resources in one.may.items()]
    show(found, "\n".join(lines), as_json)


def _nothing_yet() -> str:
    return say("Nothing has been said yet. Try `inkledger ask help`.", "还没有对话。可以试试 `inkledger ask 帮助`。")


def _describe(reply: "ChatReply") -> str:
    lines = [reply.text, *(f"  {turn}. {choice}" for turn, choice in enumerate(reply.choices, 1))]
    if reply.choices:
        lines.append(say("Answer with `inkledger ask NUMBER`.", "请用 `inkledger ask 序号` 回答。"))
    lines += [f"  [{one.label}] {one.quote}" for one in reply.sources if one.quote]
    if reply.proposal:
        lines += _describe_card(reply.proposal)
    return "\n".join([*lines, *(say(f"Next: {step}", f"接下来：{step}") for step in reply.next_steps)])


def _describe_card(card: "WriteCard") -> list[str]:
    lines = []
    for change in card.changes:
        lines.append(f"{_SIGNS[change.action]} {change.title}")
        for field in change.fields:
            label = f"{field.label}: " * bool(field.label)
            lines.append(f"    {label}{' → '.join(filter(None, (field.before, field.after)))}")
    states = {
        "open": f"inkledger confirm {card.id}  |  inkledger cancel {card.id}",
        "applied": say("(applied)", "（已生效）"),
        "cancelled": say("(cancelled)", "（已取消）"),
        "expired": say("(expired)", "（已过期）"),
    }
    return [*lines, states[card.status]]
